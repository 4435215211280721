<!-- The dagger, against a nest in a shallow pen and a red one in a deep pen. The key is on the shelf above. -->
<room id="crab-cellar" name="Crab Cellar" mood="undercroft">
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
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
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
  <prop sprite="chain-64" x="24" y="6" dx="-3"/>
  <prop sprite="chain-80" x="26" y="6" dx="2"/>
  <prop sprite="knee-brace" x="31" y="5" dx="1" dy="3" facing="left"/>
  <prop sprite="vault" x="8" y="12"/>
  <prop sprite="vault" x="13" y="11" dx="8"/>
  <prop sprite="vault" x="19" y="12"/>
  <prop sprite="vault" x="24" y="11" dx="8"/>
  <prop sprite="casks" x="30" y="9" dx="10"/>
  <prop sprite="wall-lantern" x="31" y="7" facing="left" dy="-2"/>
  <prop sprite="hanging-lantern" x="6" y="4" dx="6" dy="-6"/>
  <prop sprite="hanging-lantern" x="21" y="5"/>
  <prop sprite="hanging-lantern" x="28" y="3"/>
  <prop sprite="fishing-net" x="20" y="8" dx="8"/>
  <prop sprite="niche" x="15" y="8" dx="4" dy="-4"/>
  <prop sprite="hanging-lantern" x="12" y="5"/>
  <prop sprite="drip" x="14" y="6" dy="-8"/>
  <prop sprite="drip" x="23" y="7" dy="-8"/>
  <prop sprite="carved-fish" x="2" y="11" front="true"/>
  <prop sprite="ivy" x="1" y="7" front="true" dy="-6"/>
  <prop sprite="wave-frieze" x="1" y="12" front="true" dx="-6" dy="6"/>
  <prop sprite="crest" x="10" y="1" front="true" dy="8" dx="2"/>
</room>
