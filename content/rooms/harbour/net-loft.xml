<!-- Dropping through planks, and the first spikes. The near hatch is a short cut for those who steer as they fall. -->
<room id="net-loft" name="The Net Loft" mood="lamplit">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHH
    ....................HH
    ....................HH
    ....................HH
    HHHHHHH==HHHHHHH====HH
    HH..................HH
    HH..................HH
    HH..................HH
    HH.....^^...^^......HH
    HH===HHHHHHHHHHHHHHHHH
    HH..................HH
    HH..................HH
    HH..................HH
    HH....H.......HH....HH
    ##===#################
    ##...#################
    ##...#################
  </tiles>
  <scenery>
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::....::
    ::::::::::::::::....::
    ::::::::::::::::....::
    ::::::::::::::::....::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
  </scenery>
  <scenery>
    ......................
    ......................
    .....|.........|......
    .....|.........|......
    .....|.........|......
    ......................
    .....|.........|......
    .....|.........|......
    .....|.........|......
    .....|.........|mmmm..
    ......................
    ......|........|......
    ......|........|......
    ......|........|......
    ......................
    ..!...................
    ..!...................
    ..!...................
  </scenery>
  <entity type="checkpoint" x="1" y="4" id="entrance"/>
  <entity type="slime" x="10" y="14"/>
  <entity type="gem" x="19" y="13" id="cellar" dx="-4"/>
  <entity type="slime" x="17" y="14" facing="left"/>
  <hint x="16" y="3" text="{down} + {jump} to drop"/>
  <prop sprite="barrel" x="3" y="4"/>
  <prop sprite="hanging-lantern" x="10" y="3"/>
  <prop sprite="fishing-net" x="6" y="3" dx="8"/>
  <prop sprite="window" x="12" y="3" dx="8" dy="2"/>
  <prop sprite="barrel" x="14" y="4"/>
  <prop sprite="wall-lantern" x="19" y="8" dy="-8" facing="left"/>
  <prop sprite="fishing-net" x="12" y="7" dx="8"/>
  <prop sprite="hanging-lantern" x="10" y="7" dx="8"/>
  <prop sprite="wall-lantern" x="2" y="8"/>
  <prop sprite="round-window" x="4" y="3" dx="-10" dy="-8"/>
  <prop sprite="anchor" x="7" y="14" dx="4"/>
  <prop sprite="hanging-lantern" x="17" y="12"/>
  <prop sprite="crate-stack" x="12" y="14"/>
  <prop sprite="fishing-net" x="9" y="12" dx="8"/>
  <prop sprite="wall-lantern" x="2" y="13"/>
  <prop sprite="barrel" x="14" y="13"/>
</room>
