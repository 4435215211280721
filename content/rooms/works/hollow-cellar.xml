<!-- A weak wall sounds hollow: first the only wall, then one of three. A secret passage leads to the store above. -->
<room id="hollow-cellar" name="The Hollow Cellar" mood="undercroft" backdrop="yard-cistern">
  <tiles>
    ####################################
    ####################################
    ###CDAB########CD..AB###############
    ##F....7#####CD......AB#############
    ##......?????...........##CD..AB####
    ##......?????...........W.......7###
    #############==.........W........###
    #############...==..HHHH#===.....###
    ####CDAB#####...........#........###
    ##CD....7####...........#........###
    .........W........==HHHH#===........
    .........W..............#...........
    .........W..............#...........
    ####################################
    ##############CDAB#########CDAB#####
    ##############....#########....#####
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuukkkkuuuuuuuuuuuu
    uuuuuuuuuuuuuu.....ukkkkuuuuuuuuuuuu
    uuuuuuuuuuuuuu.....ukkkkuuuuuuuuuuuu
    uuuuuuuuuuuuuu.....ukkkkuuu.....uuuu
    uuuuuuuuuuuuuu.....ukkkkuuu.....uuuu
    uuuuuuuuuuuuuu.....ukkkkuuu.....uuuu
    uuuuuuuuuuuuuu.....ukkkkuuu.....uuuu
    uuuuuuuuuuuuuu.....ukkkkuuu.....uuuu
    uuuuuuuuuuuuuuuuuuuukkkkuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ..............~~~~.........~~~~.....
  </scenery>
  <scenery>
    ....................................
    ....................................
    .................'..................
    ....................................
    ............................'.......
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ...........'........................
    ....................................
    ..........,...............,.........
    ....................................
    ....................................
    ....................................
  </scenery>
  <entity type="checkpoint" x="2" y="12" id="entrance"/>
  <entity type="checkpoint" x="12" y="12" id="hall"/>
  <entity type="chest" x="3" y="5" id="contraband"/>
  <entity type="coin" x="13" y="5" id="trail-1"/>
  <entity type="coin" x="11" y="5" id="trail-2"/>
  <entity type="purse" x="9" y="5" id="hidden-purse"/>
  <hint x="6" y="14" dy="-8" reach="64" text="{attack} taps. Bomb hollow walls"/>
  <hint x="13" y="14" dy="-8" reach="40" text="Lamp posts refill bombs"/>
  <hint x="20" y="14" dy="-8" reach="72" text="Which wall is hollow?"/>
  <waypoint x="6" y="12">
    30 right
    2 attack   # it is hollow
    20
  </waypoint>
  <waypoint x="6" y="12">
    2 right
    2 toss
    110
  </waypoint>
  <waypoint x="21" y="6">
    2 right
    2 toss
    110
  </waypoint>
  <prop sprite="open-arch" x="14" y="6"/>
  <prop sprite="open-arch" x="27" y="8"/>
  <prop sprite="coping" x="14" y="11" dy="7" dx="8"/>
  <prop sprite="coping" x="27" y="11" dy="7" dx="8"/>
  <prop sprite="pier" x="13" y="13" dx="0" dy="16"/>
  <prop sprite="pier" x="18" y="13" dx="8" dy="16"/>
  <prop sprite="pier-foot" x="13" y="12"/>
  <prop sprite="pier-foot" x="18" y="12" dx="8"/>
  <prop sprite="short-pier" x="26" y="12" dx="0"/>
  <prop sprite="short-pier" x="31" y="12" dx="8"/>
  <prop sprite="pier-foot" x="26" y="12"/>
  <prop sprite="pier-foot" x="31" y="12" dx="8"/>
  <prop sprite="chain-80" x="16" y="6" dx="-3" dy="2"/>
  <prop sprite="chain-80" x="17" y="6" dx="2" dy="2"/>
  <prop sprite="store-shelves" x="5" y="5" dx="-4"/>
  <prop sprite="hanging-lantern" x="4" y="3" dx="6"/>
  <prop sprite="hanging-lantern" x="6" y="9" dx="-8"/>
  <prop sprite="casks" x="3" y="12" dx="8"/>
  <prop sprite="niche" x="6" y="12" dy="-10" dx="8"/>
  <prop sprite="casks" x="21" y="12" dy="8"/>
  <prop sprite="flour-sacks" x="21" y="9"/>
  <prop sprite="dried-fish" x="21" y="8" dy="-2"/>
  <prop sprite="barrel" x="21" y="6"/>
  <prop sprite="barrel" x="20" y="6" dx="4"/>
  <prop sprite="cobweb" x="13" y="4" dy="0" dx="-4"/>
  <prop sprite="hanging-lantern" x="21" y="4" dx="4"/>
  <prop sprite="hanging-lantern" x="29" y="5" dx="-8"/>
  <prop sprite="wall-lantern" x="25" y="12" dy="2"/>
  <prop sprite="wall-lantern" x="13" y="8" dy="6"/>
  <prop sprite="sign-right" x="33" y="12"/>
  <prop sprite="drip" x="15" y="11"/>
  <prop sprite="drip" x="30" y="11"/>
  <prop sprite="ivy" x="0" y="7" front="true"/>
  <prop sprite="ivy" x="33" y="8" front="true"/>
  <prop sprite="wave-frieze" x="19" y="15" front="true" dy="-6" dx="12"/>
</room>
