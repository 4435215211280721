<!-- Vases: throw them at slimes, then at a lever on a ledge, then carry one to a higher lever. The kiln never runs out. -->
<room id="the-pottery" name="The Pottery" mood="lamplit" backdrop="yard-foundry">
  <tiles>
    KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKK..........K.............KKKK
    KKKKKKKKKKKKKKK..........K.............KKKK
    KK.......................K.............KKKK
    KK.......................K........===..KKKK
    KK.......................K.............KKKK
    KK.....................==K.............KKKK
    KK===......===...........K.................
    ...........................................
    ...........................................
    ................................TTTTTTTTTTT
    TTTTTTTTT.....TTTTTTTTTTTTTT....TTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuu....uuuuuuuuuuuu
    uuuuuu....u....uuuuuuuuuuuu....uuuuuuuuuuuu
    uuuuuu....u....uuuuuuuuuuuu....uuuuuuuuuuuu
    uuuuuu....u....uuuuuuuuuuuu....uuuuuuuuuuuu
    uuuuuu....u....uuuuuuuuuuuu....uuuuuuuuuuuu
    uuuuuu....u....uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ...........................................
    ...........................................
    ..................pp.......................
    ..................pp.......................
    ..................pp.......................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
    ...........................................
  </scenery>
  <entity type="checkpoint" x="2" y="11" id="entrance"/>
  <entity type="vase" x="5" y="11"/>
  <entity type="vase" x="7" y="11"/>
  <entity type="vase" x="2" y="7" dx="2"/>
  <entity type="vase" x="3" y="7" dx="4"/>
  <entity type="slime" x="11" y="12" facing="left"/>
  <entity type="slime" x="13" y="12"/>
  <entity type="kiln" x="18" y="11" dx="8"/>
  <entity type="latching-lever" x="23" y="6" id="low-lever"/>
  <entity type="exit-door" x="25" y="11"><link to="low-lever"/></entity>
  <entity type="slime" x="30" y="12"/>
  <entity type="latching-lever" x="35" y="4" id="high-lever"/>
  <entity type="exit-door" x="39" y="10"><link to="high-lever"/></entity>
  <entity type="coin" x="12" y="7" id="rack-1" dx="-6"/>
  <entity type="coin" x="12" y="7" id="rack-2" dx="6"/>
  <hint x="6" y="14" dy="-8" reach="72" text="{use} lifts a vase, and throws it"/>
  <hint x="20" y="13" reach="64" text="Jump and throw at the lever"/>
  <hint x="34" y="13" reach="72" text="Jump, then {up} + {use} to lob"/>
  <waypoint x="17" y="11">
    10 right
    2 use   # lift the kiln's vase
    20 right
    10
    18 jump
    2 jump use   # throw it at the lever
    150
  </waypoint>
  <waypoint x="17" y="11">
    10 right
    2 use   # fetch another
    10
  </waypoint>
  <waypoint x="33" y="10">
    2 right
    10 jump
    2 jump up use   # lob it at the high lever
    70
  </waypoint>
  <prop sprite="open-arch" x="5" y="6" dx="8"/>
  <prop sprite="open-arch" x="10" y="6" dx="8"/>
  <prop sprite="open-arch" x="26" y="5" dx="8"/>
  <prop sprite="coping" x="6" y="9" dy="7"/>
  <prop sprite="coping" x="11" y="9" dy="7"/>
  <prop sprite="coping" x="27" y="8" dy="7"/>
  <prop sprite="short-pier" x="5" y="10" dx="-2" dy="6"/>
  <prop sprite="short-pier" x="5" y="11" dx="-2"/>
  <prop sprite="pier-foot" x="5" y="11" dx="-2"/>
  <prop sprite="short-pier" x="10" y="10" dx="-2" dy="6"/>
  <prop sprite="short-pier" x="10" y="12" dx="-2"/>
  <prop sprite="pier-foot" x="10" y="12" dx="-2"/>
  <prop sprite="short-pier" x="15" y="10" dx="-2" dy="6"/>
  <prop sprite="short-pier" x="15" y="11" dx="-2"/>
  <prop sprite="pier-foot" x="15" y="11" dx="-2"/>
  <prop sprite="short-pier" x="26" y="9" dx="-2" dy="6"/>
  <prop sprite="short-pier" x="26" y="11" dx="-2"/>
  <prop sprite="pier-foot" x="26" y="11" dx="-2"/>
  <prop sprite="short-pier" x="31" y="9" dx="-2" dy="6"/>
  <prop sprite="short-pier" x="31" y="12" dx="-2"/>
  <prop sprite="pier-foot" x="31" y="12" dx="-2"/>
  <prop sprite="furnace" x="16" y="11" dx="8"/>
  <prop sprite="tie-beam" x="15" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="26" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="31" y="2" dy="-8"/>
  <prop sprite="chain-48" x="34" y="4" dx="-3" dy="2"/>
  <prop sprite="chain-48" x="36" y="4" dx="2" dy="2"/>
  <prop sprite="chain-64" x="11" y="7" dx="-3" dy="2"/>
  <prop sprite="chain-64" x="13" y="7" dx="2" dy="2"/>
  <prop sprite="chain-64" x="4" y="7" dx="2" dy="2"/>
  <prop sprite="knee-brace" x="2" y="9" dy="-10"/>
  <prop sprite="hanging-lantern" x="22" y="3" dx="4"/>
  <prop sprite="hanging-lantern" x="16" y="3"/>
  <prop sprite="hanging-lantern" x="37" y="3" dx="8"/>
  <prop sprite="wall-lantern" x="26" y="8" dy="-8"/>
  <prop sprite="hanging-lantern" x="8" y="5" dx="-8"/>
  <prop sprite="wall-lantern" x="38" y="7" dy="4" facing="left"/>
  <prop sprite="knee-brace" x="24" y="8" dy="-10" facing="left"/>
  <prop sprite="smith-tools" x="35" y="8" dy="-4"/>
  <prop sprite="millstone" x="32" y="10" dx="8"/>
  <prop sprite="flour-sacks" x="21" y="11" dx="4"/>
  <prop sprite="cobweb" x="2" y="5" dy="-8"/>
  <prop sprite="big-gear" x="32" y="3" dy="4"/>
  <prop sprite="dead-gears" x="17" y="15" dy="-8" front="true"/>
</room>
