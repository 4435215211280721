<!-- The wand, from a firing step, then the axe, against a turret that aims. The gate is a short cut back. -->
<room id="gun-tower" name="Gun Tower" mood="lamplit">
  <tiles>
    TTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT
    TT................TT
    TT................TT
    TT................TT
    TT................TT
    TTTTT...====........
    TT..................
    TT..................
    TT...........TTTTTTT
    TT...........TTTTTTT
    TT................TT
    TTTT......===.....TT
    TT................TT
    TT............TTTTTT
    TTT...........TTTTTT
    ..................TT
    ..........===.....TT
    ..................TT
    TTTTTTTTT.........TT
    TTTTT.......===...TT
    TT..................
    TT..................
    TTTTT....TT.........
    TTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuu....u....uuu
    uuuuuuuu....u....uuu
    uuuuuuuu....u....uuu
    uuuuuuuu....u....uuu
    uuuuuuuu....u....uuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuu..uuuuuuuu
    uuuuuuuuuu..uuuuuuuu
    uuuuu..uuu..uuuuuuuu
    uuuuu..uuu..uuuuuuuu
    uuuuu..uuuuuuuuuuuuu
    uuuuu..uuuuuuuuuuuuu
    uuuuuuuuuuuuuuu..uuu
    uuuuuuuuuuuuuuu..uuu
    uuuuuuuuuuuuuuu..uuu
    uuuuuuuuuuuuuuu..uuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    .........:::::::::::
    .........:::::::::::
    .........:..::::::::
    .........:..::::::::
    .........:..::::::::
    .........:..::::::::
    .........:::::::::::
    .........:::::::::::
    .........::::::..:::
    .........::::::..:::
    :::::::::::::::..:::
    :::::::::::::::..:::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
  </scenery>
  <scenery>
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ............|.|.....
    ............|.|.....
    ............|.|.....
    ............|.|.....
    ....................
    ....................
    ....................
    ....................
  </scenery>
  <entity type="checkpoint" x="18" y="23" id="entrance" facing="left"/>
  <entity type="gift" x="15" y="23" id="wand" dy="-4" dx="8">
    <pickup gear="wand"/>
  </entity>
  <entity type="turret" x="3" y="22"/>
  <entity type="gift" x="11" y="16" id="axe" dy="-4">
    <pickup gear="axe"/>
  </entity>
  <entity type="red-turret" x="3" y="11"/>
  <entity type="gate" x="2" y="18" id="short-cut">
    <link to="entrance"/>
    <behaviour opens="link.lit"/>
  </entity>
  <entity type="gem" x="3" y="5" id="loft" dy="-2"/>
  <entity type="dummy" x="15" y="13" facing="left"/>
  <entity type="apple" x="17" y="13" id="apple"/>
  <hint x="11" y="25" dy="8" reach="96" needs="wand" text="The wand burns through armour"/>
  <hint x="11" y="18" reach="96" needs="axe" dy="4" text="The axe arcs up, and through walls"/>
  <prop sprite="open-arch" x="8" y="4" dx="-8"/>
  <prop sprite="coping" x="8" y="7" dy="7"/>
  <prop sprite="open-arch" x="12" y="4" dx="8"/>
  <prop sprite="coping" x="13" y="7" dy="7"/>
  <prop sprite="rib-arch" x="2" y="4" dx="8"/>
  <prop sprite="coping" x="3" y="7" dy="7"/>
  <prop sprite="tall-window" x="5" y="17" dx="-8" dy="-8"/>
  <prop sprite="gun-rack" x="6" y="22" dx="-8" dy="-2"/>
  <prop sprite="tall-window" x="14" y="21" dx="8" dy="-8"/>
  <prop sprite="short-pier" x="2" y="9" dx="-8" dy="-8"/>
  <prop sprite="short-pier" x="6" y="9" dx="8" dy="-8"/>
  <prop sprite="short-pier" x="12" y="9" dx="-8" dy="-8"/>
  <prop sprite="short-pier" x="16" y="9" dx="8" dy="-8"/>
  <prop sprite="tie-beam" x="2" y="9" dy="-6"/>
  <prop sprite="tie-beam" x="10" y="9" dy="-6"/>
  <prop sprite="pier" x="8" y="18" dx="-8" dy="-6"/>
  <prop sprite="pier-foot" x="8" y="18" dx="-8"/>
  <prop sprite="knee-brace" x="7" y="10" dx="1" dy="-7" facing="left"/>
  <prop sprite="knee-brace" x="9" y="10" dx="-1" dy="-7"/>
  <prop sprite="tall-window" x="10" y="15" dx="-8" dy="-8"/>
  <prop sprite="cannon" x="13" y="8" dx="6"/>
  <prop sprite="gun-rack" x="14" y="12" dy="-3"/>
  <prop sprite="shot-pile" x="6" y="18" dx="3"/>
  <prop sprite="yard-banner" x="4" y="5" dx="8" dy="-4"/>
  <prop sprite="chain-64" x="8" y="5" dx="-3"/>
  <prop sprite="chain-64" x="11" y="5" dx="2"/>
  <prop sprite="chain-48" x="10" y="11" dx="-3" dy="2"/>
  <prop sprite="chain-48" x="12" y="11" dx="2" dy="2"/>
  <prop sprite="chain-80" x="10" y="16" dx="-3" dy="2"/>
  <prop sprite="chain-80" x="12" y="16" dx="2" dy="2"/>
  <prop sprite="knee-brace" x="13" y="20" dx="-6" dy="3"/>
  <prop sprite="knee-brace" x="13" y="20" dx="6" dy="3" facing="left"/>
  <prop sprite="wall-lantern" x="17" y="12" facing="left" dy="2"/>
  <prop sprite="wall-lantern" x="2" y="4" dy="-4"/>
  <prop sprite="wall-lantern" x="2" y="14" dy="0"/>
  <prop sprite="sign-up" x="11" y="23" dx="2"/>
  <prop sprite="sign-right" x="17" y="8"/>
  <prop sprite="crest" x="1" y="26" front="true"/>
  <prop sprite="low-clockwork" x="14" y="27" front="true" dx="8" dy="-8"/>
  <prop sprite="window-light" x="10" y="17" dx="-4" dy="2"/>
  <prop sprite="wall-lantern" x="9" y="21" dy="-8"/>
</room>
