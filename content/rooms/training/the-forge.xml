<!-- A shield for the flail, a stoker on the hearth for the long sword, and one in the ash pit for bombs. -->
<room id="the-forge" name="The Forge" tileset="yard" mood="lamplit" backdrop="yard-foundry">
  <tiles>
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TT..............................TTTTTTTTTTTTTT
    TT..............................TTTTTTTTTTTTTT
    TT..........................................TT
    TTHHHHH..===................................TT
    TT............===...........................TT
    ..............................................
    .......====.........................==........
    ....................TTTTTTT...................
    TTTTT.........TTTTTTTTTTTTTTTTTTT........TTTTT
    TTTTTT.......TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuu....u....uuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuu....u....uuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuu....u....uuuu
    uuuuuuu....u....uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ..............................................
    ..............................................
    ..................p.........p.................
    ..................p.........p.................
    ..................p.........p.................
    ..................p.........p.................
    ..................p.........p.................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
  </scenery>
  <entity type="checkpoint" x="43" y="9" id="entrance" facing="left"/>
  <entity type="red-bearer" x="34" y="10"/>
  <entity type="gift" x="30" y="9" id="long-sword" dy="-4">
    <pickup gear="long-sword"/>
  </entity>
  <entity type="stoker" x="21" y="8"/>
  <entity type="bombs" x="16" y="9" id="bombs" dy="-4"/>
  <entity type="blue-stoker" x="8" y="11"/>
  <entity type="locked-chest" x="3" y="4" id="strongbox"/>
  <entity type="scrap" x="5" y="4" id="scrap" dx="8"/>
  <hint x="38" y="12" dy="-6" reach="96" needs="flail" text="A charged flail breaks shields"/>
  <hint x="26" y="12" dy="-6" reach="88" needs="long-sword" text="The long sword cuts armour"/>
  <hint x="17" y="12" dy="-6" reach="48" needs="bomb" text="{toss} lobs a bomb"/>
  <hint x="8" y="9" dy="4" reach="88" needs="bomb" text="{down} + {swap} changes sub-weapon"/>
  <prop sprite="open-arch" x="6" y="4" dx="8"/>
  <prop sprite="open-arch" x="12" y="4" dx="-8"/>
  <prop sprite="open-arch" x="32" y="6" dx="8"/>
  <prop sprite="open-arch" x="38" y="6" dx="-8"/>
  <prop sprite="coping" x="7" y="8" dy="7"/>
  <prop sprite="coping" x="12" y="8" dy="7"/>
  <prop sprite="coping" x="33" y="7" dy="7"/>
  <prop sprite="coping" x="38" y="7" dy="7"/>
  <prop sprite="pier" x="6" y="13" dx="-8"/>
  <prop sprite="pier-foot" x="6" y="11" dx="-8"/>
  <prop sprite="pier" x="10" y="13" dx="8"/>
  <prop sprite="pier-foot" x="10" y="11" dx="8"/>
  <prop sprite="pier" x="16" y="13" dx="-8"/>
  <prop sprite="pier-foot" x="16" y="9" dx="-8"/>
  <prop sprite="short-pier" x="32" y="10" dx="-8" dy="6"/>
  <prop sprite="pier-foot" x="32" y="9" dx="-8"/>
  <prop sprite="short-pier" x="36" y="10" dx="8" dy="6"/>
  <prop sprite="pier-foot" x="36" y="10" dx="8"/>
  <prop sprite="short-pier" x="42" y="10" dx="-8" dy="6"/>
  <prop sprite="pier-foot" x="42" y="9" dx="-8"/>
  <prop sprite="tie-beam" x="18" y="2" dx="8" dy="4"/>
  <prop sprite="tie-beam" x="26" y="2" dx="8" dy="4"/>
  <prop sprite="anvil" x="30" y="9" dx="4"/>
  <prop sprite="big-gear" x="19" y="3" dx="4" dy="2"/>
  <prop sprite="big-gear" x="26" y="3" dx="-4" dy="2" facing="left"/>
  <prop sprite="furnace" x="21" y="8"/>
  <prop sprite="smith-tools" x="29" y="6" dx="3" dy="-1"/>
  <prop sprite="chain-48" x="9" y="4" dx="-3"/>
  <prop sprite="chain-48" x="11" y="4" dx="2"/>
  <prop sprite="chain-64" x="14" y="5" dx="-3"/>
  <prop sprite="chain-64" x="16" y="5" dx="2"/>
  <prop sprite="chain-64" x="36" y="7" dx="-3"/>
  <prop sprite="chain-64" x="37" y="7" dx="2"/>
  <prop sprite="chain-96" x="7" y="7" dx="-3"/>
  <prop sprite="chain-48" x="10" y="7" dx="2" dy="2"/>
  <prop sprite="boiler" x="17" y="9" dx="0"/>
  <prop sprite="boiler" x="27" y="9"/>
  <prop sprite="casks" x="2" y="9" dx="4"/>
  <prop sprite="weapon-rack" x="41" y="9" dx="-4"/>
  <prop sprite="wall-lantern" x="2" y="7"/>
  <prop sprite="low-clockwork" x="35" y="3" front="true" dy="-10"/>
  <prop sprite="crest" x="0" y="12" front="true" dx="6" dy="4"/>
  <prop sprite="hanging-lantern" x="13" y="3" dx="-6"/>
  <prop sprite="hanging-lantern" x="5" y="3" dx="-6" dy="-6"/>
  <prop sprite="hanging-lantern" x="30" y="4" dy="2"/>
  <prop sprite="hanging-lantern" x="32" y="5"/>
  <prop sprite="hanging-lantern" x="42" y="5"/>
</room>
