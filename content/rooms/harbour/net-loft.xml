<!-- Dropping through planks, and the first spikes. The near hatch is a short cut that lands between them. -->
<room id="net-loft" name="The Net Loft" mood="lamplit">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHH
    ....................HH
    ....................HH
    ....................HH
    HHHHHHHHH===HHHH====HH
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
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    uuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuu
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
    .....|.........|......
    ......................
    ......|........|......
    ......|........|......
    ......|........|......
    ......................
    ......................
    ......................
    ......................
  </scenery>
  <entity type="checkpoint" x="1" y="4" id="entrance"/>
  <entity type="slime" x="10" y="14"/>
  <entity type="gem" x="19" y="13" id="cellar" dx="-4"/>
  <entity type="slime" x="17" y="14" facing="left"/>
  <hint x="13" y="3" text="{down} + {jump} to drop"/>
  <prop sprite="loft-window" x="16" y="8"/>
  <prop sprite="trawl-net" x="6" y="4" dx="2" dy="-7"/>
  <prop sprite="drape-net" x="2" y="4" dx="6" dy="-3"/>
  <prop sprite="hanging-lantern" x="11" y="3" dx="10"/>
  <prop sprite="floats" x="13" y="3" dx="-1" dy="-2"/>
  <prop sprite="rope-coil" x="14" y="3" dy="-2"/>
  <prop sprite="dried-fish" x="16" y="2" dx="4" dy="-2"/>
  <prop sprite="life-ring" x="18" y="3" dx="10"/>
  <prop sprite="lobster-pot" x="12" y="4" dx="8"/>
  <prop sprite="drift-net" x="6" y="8" dy="-15"/>
  <prop sprite="floats" x="10" y="7" dx="5" dy="-2"/>
  <prop sprite="trawl-net" x="11" y="8" dy="-11" facing="left"/>
  <prop sprite="rope-coil" x="3" y="7" dx="10"/>
  <prop sprite="wall-lantern" x="2" y="8" dy="-8"/>
  <prop sprite="drape-net" x="12" y="13" dx="6" dy="-3" facing="left"/>
  <prop sprite="drift-net" x="7" y="13" dx="10" dy="-15"/>
  <prop sprite="anchor" x="7" y="14" dx="4"/>
  <prop sprite="lobster-pot" x="10" y="14" dx="12"/>
  <prop sprite="hanging-lantern" x="17" y="12"/>
  <prop sprite="dried-fish" x="3" y="11" dx="-2" dy="-2"/>
  <prop sprite="life-ring" x="4" y="13" dx="4" dy="-10"/>
  <prop sprite="floats" x="18" y="12" dx="11" dy="-2"/>
</room>
