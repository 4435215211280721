<!-- Dropping through planks, and the first spikes. The near hatch is a short cut between two beds of them. -->
<room id="net-loft" name="The Net Loft" mood="lamplit">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHH
    ....................HH
    ....................HH
    ....................HH
    HHHHHHHH==HHHHH=====HH
    HH..................HH
    HH..................HH
    HH..................HH
    HH....^^...^^.......HH
    HH===HHHHHHHHHHHHHHHHH
    HH..................##
    ##..................##
    ##..................##
    ##............HH....##
    ##===#################
    ##...#################
    ##...#################
  </tiles>
  <scenery>
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    :::::..::::...::::::::
    :::::..::::...::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::::::::
    ::::::::::::::::...:::
    ::::::::::::::::...:::
    ::::::::::::::::::::::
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
    ....|.........|.......
    ....|.........|.......
    ....|.........|.......
    ......................
    ..............|.......
    ..............|.......
    ..............|.......
    ..............|.......
    ......................
    .......|.....|........
    .......|.....|........
    .......|.....|........
    .......|.....|........
    ......................
    ..!...................
    ..!...................
  </scenery>
  <entity type="checkpoint" x="1" y="4" id="entrance"/>
  <entity type="slime" x="10" y="14"/>
  <entity type="gem" x="18" y="13" id="cellar"/>
  <entity type="slime" x="17" y="14" facing="left"/>
  <hint x="16" y="3" text="{down} + {jump} Drop"/>
  <prop sprite="barrel" x="3" y="4"/>
  <prop sprite="hanging-lantern" x="7" y="3"/>
  <prop sprite="fishing-net" x="9" y="3"/>
  <prop sprite="hanging-lantern" x="19" y="3"/>
  <prop sprite="crate-stack" x="18" y="9"/>
  <prop sprite="fishing-net" x="4" y="7" dx="8"/>
  <prop sprite="hanging-lantern" x="11" y="7"/>
  <prop sprite="wall-lantern" x="2" y="8"/>
  <prop sprite="round-window" x="13" y="7" dx="-4"/>
  <prop sprite="anchor" x="8" y="14"/>
  <prop sprite="hanging-lantern" x="16" y="12"/>
  <prop sprite="barrel" x="6" y="14"/>
  <prop sprite="fishing-net" x="10" y="12"/>
  <prop sprite="wall-lantern" x="2" y="13"/>
</room>
