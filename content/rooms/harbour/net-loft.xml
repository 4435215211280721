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
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkk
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
  <entity type="checkpoint" x="1" y="4" id="entrance"/>
  <entity type="slime" x="10" y="14"/>
  <entity type="gem" x="19" y="13" id="cellar" dx="-4"/>
  <entity type="slime" x="17" y="14" facing="left"/>
  <hint x="10" y="3" dy="-2" text="{down} + {jump} to drop"/>
  <prop sprite="loft-wall" x="0" y="14"/>
  <prop sprite="loft-light" x="0" y="14"/>
  <prop sprite="hanging-lantern" x="17" y="12" dx="4"/>
</room>
