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
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
    llllllllllllllllllll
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
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ::::::::::::::::::::
    ....................
    ....................
    ....................
    ....................
    ::::::::::::::::::::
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
    ........r..r........
    ........r..r........
    ........r..r........
    ........r..r........
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ..........r.r.......
    ..........r.r.......
    ..........r.r.......
    ..........r.r.......
    ....................
    ....................
    ....................
    ............|.|.....
    ............|x|.....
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
  <prop sprite="sunset-window" x="13" y="5"/>
  <prop sprite="sunset-window" x="15" y="5"/>
  <prop sprite="sunset-window" x="14" y="18" dy="-2"/>
  <prop sprite="weapon-rack" x="14" y="8"/>
  <prop sprite="yard-banner" x="6" y="12"/>
  <prop sprite="yard-banner" x="8" y="12"/>
  <prop sprite="yard-banner" x="16" y="19" dy="-6"/>
  <prop sprite="yard-banner" x="6" y="4" dy="-2"/>
  <prop sprite="wall-shields" x="5" y="17" dy="-2"/>
  <prop sprite="barrel" x="6" y="23"/>
  <prop sprite="barrel" x="7" y="23" dx="-2"/>
  <prop sprite="wall-lantern" x="17" y="21" facing="left" dy="-6"/>
  <prop sprite="wall-lantern" x="17" y="12" facing="left" dy="2"/>
  <prop sprite="wall-lantern" x="2" y="4" dy="-4"/>
  <prop sprite="wall-lantern" x="2" y="14" dy="0"/>
  <prop sprite="hanging-lantern" x="7" y="21" dx="10"/>
  <prop sprite="sign-up" x="11" y="23" dx="2"/>
  <prop sprite="sign-right" x="17" y="8"/>
  <prop sprite="barrel" x="7" y="18"/>
  <prop sprite="crest" x="1" y="26" front="true"/>
  <prop sprite="low-clockwork" x="14" y="27" front="true" dx="8" dy="-8"/>
</room>
