<!-- Crawlers go round islands, the roof and a lift, and fall with their footing. The last one holds the gate. -->
<room id="crawler-grotto" name="Crawler Grotto" mood="undercroft" backdrop="yard-cavern">
  <tiles>
    #################################################
    ############CD.......AB#########CD...AB##########
    ######CD...............AB###CD..........AB#######
    ####CD....................................AB#####
    ###F........................................#####
    ###.........................................#####
    .................................................
    ............../##\...............................
    ............./####\.....................%........
    ####\...###..######..QQ..###.........##...#######
    #####\..###..7####F......###.........##...#######
    ######\..................###.........##...#######
    #######\.................###.........##...#######
    ########cd.............ab###^^^^^^^^^##...#######
    #######################################...#######
    #######################################...#######
  </tiles>
  <scenery>
    .................................................
    .................................................
    .................................................
    .................................................
    .................................................
    .................................................
    uuu.........................................uuuuu
    uuu.........................................uuuuu
    uuu.........................................uuuuu
    .................................................
    .................................................
    .................................................
    .................................................
    .................................................
    .................................................
    .................................................
  </scenery>
  <scenery>
    .................................................
    ................''.................'.............
    .........''......................................
    ..........................'......................
    .................................................
    .................................................
    .................................................
    .................................................
    ...,.......................,..............,......
    .................................................
    .................................................
    ...............''................................
    .................................................
    ...........,,......,.............................
    .................................................
    .................................................
  </scenery>
  <entity type="checkpoint" x="2" y="8" id="entrance"/>
  <entity type="crawler" x="10" y="8"/>
  <entity type="crawler" x="16" y="6" facing="left"/>
  <entity type="crawler" x="11" y="2" facing="left"/>
  <entity type="crawler" x="21" y="10"/>
  <entity type="checkpoint" x="26" y="8" id="stack"/>
  <entity type="lift" x="29" y="9"><platform to-x="4" ticks="110" wait-ticks="70"/></entity>
  <entity type="crawler" x="30" y="8"/>
  <entity type="crawler" x="40" y="7" id="keeper"/>
  <entity type="gate" x="45" y="8" id="gate"><link to="keeper"/></entity>
  <entity type="coin" x="15" y="3" dx="8" id="summit" without="weight"/>
  <entity type="coin" x="15" y="12" id="under-1" without="weight"/>
  <entity type="coin" x="16" y="12" id="under-2" without="weight"/>
  <entity type="apple" x="22" y="13" id="apple"/>
  <hint x="4" y="11" reach="72" text="Crawlers cling to every side"/>
  <hint x="40" y="5" reach="64" text="{attack} breaks its block"/>
  <waypoint x="3" y="8">
    10 right
    24 right jump
    8 right
  </waypoint>
  <waypoint x="38" y="8">
    3 right
    6
    2 attack
    20
    2 attack
    20
    2 attack
    120
  </waypoint>
  <prop sprite="cave-pillar" x="8" y="14" dx="8"/>
  <prop sprite="cave-pillar" x="15" y="14" dx="8" dy="-4"/>
  <prop sprite="cave-column" x="15" y="8" dy="-4"/>
  <prop sprite="cave-pillar" x="21" y="14" dy="-6"/>
  <prop sprite="cave-column" x="25" y="9" dy="4"/>
  <prop sprite="stalactites" x="9" y="4" dy="-8"/>
  <prop sprite="stalactites" x="18" y="3" dy="-6" facing="left"/>
  <prop sprite="stalactites" x="32" y="3" dy="-4"/>
  <prop sprite="stalagmites" x="11" y="13" dy="2"/>
  <prop sprite="stalagmites" x="18" y="13" dy="2" facing="left"/>
  <prop sprite="stalagmites" x="31" y="13" dy="2"/>
  <prop sprite="chain-96" x="40" y="7" dy="2"/>
  <prop sprite="chain-16" x="29" y="2" dy="-4"/>
  <prop sprite="short-pier" x="1" y="8" dy="4"/>
  <prop sprite="pier-foot" x="1" y="8"/>
  <prop sprite="short-pier" x="47" y="8" dy="4"/>
  <prop sprite="pier-foot" x="47" y="8"/>
  <prop sprite="hanging-lantern" x="5" y="5" dy="-8"/>
  <prop sprite="chain-16" x="5" y="3" dy="-8"/>
  <prop sprite="hanging-lantern" x="20" y="3"/>
  <prop sprite="chain-16" x="20" y="1"/>
  <prop sprite="hanging-lantern" x="29" y="4" dy="-6"/>
  <prop sprite="hanging-lantern" x="36" y="3"/>
  <prop sprite="chain-16" x="36" y="1"/>
  <prop sprite="wall-lantern" x="43" y="5" dy="8" facing="left"/>
  <prop sprite="drip" x="12" y="4"/>
  <prop sprite="drip" x="33" y="4"/>
  <prop sprite="ivy" x="2" y="12" front="true"/>
  <prop sprite="ivy" x="26" y="12" front="true"/>
  <prop sprite="ivy" x="46" y="3" front="true"/>
  <prop sprite="carved-fish" x="44" y="12" front="true"/>
  <prop sprite="ivy" x="1" y="3" front="true"/>
</room>
