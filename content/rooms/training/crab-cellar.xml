<!-- The dagger, against a nest in a shallow pen and a red one in a deep pen. The key is on the shelf above. -->
<room id="crab-cellar" name="Crab Cellar" tileset="yard" mood="undercroft" backdrop="yard-cistern">
  <tiles>
    ##...#############################
    ##...#############################
    ##==..AB######CDAB######CD....AB##
    ##......AB##CD....AB##CD........7#
    ##...............................#
    ######\......................===##
    #######\........................##
    ########\...............===.......
    #########\........................
    ##########\.......................
    #############.......###.......####
    #######################......#####
    ##################################
    ##################################
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuu.....u.....u.....u.....uuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ..................................
    ..................................
    ...............'...........'......
    ..................................
    .............'......'.............
    ..................................
    ..................................
    ..................................
    ..................................
    ...........,.........,..........,.
    ..................................
    ..................................
    ..................................
    ..................................
  </scenery>
  <entity type="checkpoint" x="4" y="4" id="entrance"/>
  <entity type="gift" x="11" y="9" id="dagger" dy="-4" dx="4">
    <pickup gear="dagger"/>
  </entity>
  <entity type="nest" x="18" y="10" facing="left"/>
  <entity type="red-nest" x="27" y="11" facing="left"/>
  <entity type="gift" x="31" y="4" id="brass-key" dy="-2">
    <pickup gear="brass-key"/>
  </entity>
  <entity type="apple" x="21" y="9" id="apple"/>
  <hint x="4" y="8" reach="64" text="Tab opens your inventory"/>
  <hint x="13" y="12" dy="-6" reach="60" needs="dagger" text="Get close, and stab fast"/>
  <hint x="20" y="7" reach="48" needs="dagger" text="{swap} changes weapon"/>
  <hint x="27" y="8" dy="6" reach="60" needs="dagger" text="A charged dagger poisons"/>
  <prop sprite="wide-arch" x="6" y="6" dx="8"/>
  <prop sprite="wide-arch" x="12" y="6" dx="8"/>
  <prop sprite="wide-arch" x="18" y="6" dx="8"/>
  <prop sprite="wide-arch" x="24" y="6" dx="8"/>
  <prop sprite="coping" x="7" y="9" dy="7"/>
  <prop sprite="coping" x="11" y="9" dy="7"/>
  <prop sprite="coping" x="15" y="9" dy="7"/>
  <prop sprite="coping" x="19" y="9" dy="7"/>
  <prop sprite="coping" x="23" y="9" dy="7"/>
  <prop sprite="coping" x="27" y="9" dy="7"/>
  <prop sprite="pier" x="6" y="13" dx="-8" dy="28"/>
  <prop sprite="pier" x="12" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="12" y="9" dx="-8"/>
  <prop sprite="pier" x="18" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="18" y="10" dx="-8"/>
  <prop sprite="pier" x="24" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="24" y="11" dx="-8"/>
  <prop sprite="pier" x="30" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="30" y="9" dx="-8"/>
  <prop sprite="chain-64" x="24" y="6" dx="-3"/>
  <prop sprite="chain-80" x="26" y="6" dx="2"/>
  <prop sprite="knee-brace" x="31" y="5" dx="1" dy="3" facing="left"/>
  <prop sprite="casks" x="30" y="9" dx="10"/>
  <prop sprite="wall-lantern" x="31" y="7" facing="left" dy="-2"/>
  <prop sprite="hanging-lantern" x="6" y="4" dx="6" dy="-6"/>
  <prop sprite="hanging-lantern" x="21" y="6" dy="-6"/>
  <prop sprite="hanging-lantern" x="28" y="3"/>
  <prop sprite="hanging-lantern" x="15" y="6" dy="-6"/>
  <prop sprite="drip" x="14" y="6" dy="-8"/>
  <prop sprite="drip" x="23" y="7" dy="-8"/>
  <prop sprite="carved-fish" x="2" y="11" front="true"/>
  <prop sprite="ivy" x="1" y="7" front="true" dy="-6"/>
  <prop sprite="wave-frieze" x="1" y="12" front="true" dx="-6" dy="6"/>
  <prop sprite="crest" x="10" y="1" front="true" dy="8" dx="2"/>
</room>
