<!-- Dropping through planks, and the first spikes. The near hatch is a short cut that lands between them. -->
<room id="net-loft" name="The Net Loft" mood="lamplit">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHH
    ....................HH
    ....................HH
    ....................HH
    HHHHHHHHHhhhHHHHhhhhHH
    HH..................HH
    HH..................HH
    HH..................HH
    HH.....^^...^^......HH
    HHhhhHHHHHHHHHHHHHHHHH
    HH..................HH
    HH..................HH
    HH..................HH
    HH....H.......HH....HH
    ##hhh#################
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
    ...............|......
    ...............|......
    ...............|......
    ...............|......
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
  <hint x="10" y="3" dy="4" text="{down} + {jump} to drop"/>
  <prop sprite="trawl-net" x="14" y="4" dx="2" dy="-7"/>
  <prop sprite="loft-window" x="16" y="8"/>
  <prop sprite="drape-net" x="2" y="4" dx="6" dy="-3"/>
  <prop sprite="wall-lantern" x="2" y="8" dy="-8"/>
  <prop sprite="drift-net" x="7" y="13" dx="10" dy="-15"/>
  <prop sprite="lobster-pot" x="10" y="14" dx="12"/>
  <prop sprite="hanging-lantern" x="17" y="12"/>
  <prop sprite="great-sail" x="6" y="9" dx="8" dy="-12"/>
  <prop sprite="hanging-lantern" x="18" y="3" dx="8" dy="-4"/>
</room>
