<!-- Seen from above: under the bridge, through the pond and the gate, then over the bridge and off its ledge. -->
<room id="fountain-garden" name="Fountain Garden" view="top-down" tileset="gardens">
  <tiles>
    ################################
    ################################
    ##OOOO##F..OO.7###......OOOOO###
    ##OOOO#F.......7##......OOOOO###
    #FOOOO..O......O##......OOOOO7##
    #.O..O..........##..##..OOOOO.7#
    #....................#..OO.OO..#
    #O.........OO........#.........#
    #..........OO........#.........#
    #\................../#\........#
    ###\.O...O....O...O/####\....O.#
    ##########%%%%###########\..../#
    ###F..7###....############..%%##
    ##F...HHHO....OOOOOOHHHHH#....7#
    #F....attO....OOOOOOtttOH#....O#
    #.....attO....OO..OOttttH#.....#
    #O....HHHO....OO..OOHHHHHF.....#
    #....OHHHO...O##...OHHHHHO.....#
    #\.../###.....##...............#
    ###..####.....##\...........OO/#
    #F.....7#eeeeee####\...O.../####
    #.......eeeeeeeee###############
    #.......eee~~~eee.7####F.....7##
    #.......eee~~~eee...%%........7#
    #\.......eeeeeee....%%........O#
    ##.....O.........O./##\..OO.../#
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  </tiles>
  <front>
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    .........nnnnnnnnnnn............
    .........===========............
    .........===========............
    .........uuuuuuu==uu............
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
  </front>
  <scenery>
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    ggggggggffggggffgggggggggggggggg
    ggggggggffggggffgggggggggggggggg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    ggggggggggggggggggggggffgggggggg
    gfffggggggggggggggggggffgggggggg
    ggggggggggggggggfffggggggggggggg
    gggggfffggggggggfffggggggggggggg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    ggffgggggggggggggggggggggggggggg
    ggffgggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggffg
    gggggggggggggggggggggggggggggffg
    gggggggggggggggggggggggggggggffg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    gffggggggggggggggggggfffffgggggg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggggggggggggggggg
    gggggggggggggggggffggggfffffffgg
    gggggggggggggggggffggggfffffffgg
    ggqqqqqqqqqqqqqqqqqqgggggggggggg
    qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq
    qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq
  </scenery>
  <scenery>
    ................................
    ................................
    ................................
    ...........,......pppppp........
    ..................pp...p........
    ..........pppp....pp...p........
    ...pp....pppppp.,.pp...p........
    ...ppppppppppppppppp...ppppp....
    ......,..pppppp...........pp....
    .........pppppp...........pp.,..
    ..........pppp............pp....
    ...........pp.............pp....
    ...........pp.............pp....
    ...........pp.............pp....
    ...ppp.....pp.............pp,...
    ...ppp.....pp.............pp....
    .,.pp......pp.............pp....
    ...pp......pp...pp........pp....
    ...pp....,.pp...pppppppppppp....
    ...pp......pp...........,.......
    ...pp...........................
    ...pp...........................
    .ppppppp........................
    ................................
    ......,.........................
    ..........................,.....
    ................................
    ................................
  </scenery>
  <entity type="checkpoint" x="3" y="6" id="entrance" dx="8" dy="6">
    <body width="96" height="16"/>
  </entity>
  <entity type="arrival" x="3" y="6" id="from-lodge" dx="8" dy="6"/>
  <entity type="entrance" x="3" y="5" id="lodge-door">
    <body width="24"/>
    <link room="garden-lodge" to="garden-door"/>
  </entity>
  <entity type="entrance" x="26" y="6" id="engine-door">
    <link room="engine-house" to="garden-door"/>
  </entity>
  <entity type="arrival" x="26" y="7" id="from-engine-house" dy="6"/>
  <entity type="back-marker" x="5" y="15">
    <body height="32"/>
  </entity>
  <entity type="front-marker" x="6" y="15">
    <body height="32"/>
  </entity>
  <entity type="garden-ledge" x="16" y="16" plane="front"/>
  <entity type="crate" x="5" y="22"/>
  <entity type="plate" x="1" y="22" id="plate" dx="4" dy="-2">
    <look sprite="garden-plate"/>
  </entity>
  <entity type="garden-gate" x="3" y="19" id="gate">
    <link to="plate"/>
  </entity>
  <entity type="lever" x="21" y="2" id="lever">
    <lasting/>
  </entity>
  <entity type="garden-gate" x="18" y="5" id="short-cut">
    <link to="lever"/>
  </entity>
  <entity type="vase" x="10" y="2"/>
  <entity type="vase" x="13" y="2"/>
  <entity type="vase" x="13" y="18"/>
  <entity type="vase" x="24" y="22"/>
  <entity type="vase" x="28" y="22"/>
  <entity type="vase" x="18" y="17"/>
  <entity type="vase" x="30" y="6"/>
  <entity type="beetle" x="16" y="8"/>
  <entity type="beetle" x="18" y="24"/>
  <entity type="beetle" x="26" y="24"/>
  <entity type="beetle" x="28" y="16"/>
  <entity type="coin" x="25" y="22" id="arbour-1"/>
  <entity type="coin" x="26" y="22" id="arbour-2"/>
  <entity type="coin" x="27" y="22" id="arbour-3"/>
  <entity type="coin" x="21" y="14" id="terrace-1" plane="front"/>
  <entity type="coin" x="22" y="15" id="terrace-2" plane="front"/>
  <entity type="coin" x="23" y="15" id="terrace-3" plane="front"/>
  <hint x="11" y="8" dx="8" reach="56" text="{attack} cuts bushes"/>
  <hint x="4" y="24" reach="56" dy="8" text="Push the crate on to the plate"/>
  <waypoint x="11" y="10">
    10 down
    4 down attack
    24 down
    4 down attack
    24 down
  </waypoint>
  <waypoint x="6" y="22">
    120 left
    20
  </waypoint>
  <waypoint x="8" y="15"/>
  <waypoint x="16" y="15">
    50 down
  </waypoint>
  <prop sprite="garden-deep" x="11" y="20" dx="-8" dy="8"/>
  <prop sprite="garden-cottage" x="2" y="5"/>
  <prop sprite="garden-works" x="24" y="6"/>
  <prop sprite="garden-fountain" x="11" y="8" dx="-8"/>
  <prop sprite="garden-statue" x="23" y="14" dx="-8"/>
  <prop sprite="garden-tree" x="7" y="4"/>
  <prop sprite="garden-tree" x="14" y="4"/>
  <prop sprite="garden-tree" x="4" y="10"/>
  <prop sprite="garden-tree" x="17" y="10"/>
  <prop sprite="garden-tree" x="0" y="16"/>
  <prop sprite="garden-tree" x="28" y="10"/>
  <prop sprite="garden-tree" x="22" y="20"/>
  <prop sprite="garden-tree" x="29" y="24"/>
  <prop sprite="garden-pine" x="0" y="7"/>
  <prop sprite="garden-pine" x="29" y="14"/>
  <prop sprite="garden-lamp" x="9" y="10"/>
  <prop sprite="garden-lamp" x="14" y="10"/>
  <prop sprite="garden-lamp" x="25" y="11"/>
  <prop sprite="garden-lamp" x="5" y="17"/>
  <prop sprite="garden-lamp" x="17" y="25"/>
  <prop sprite="garden-lamp" x="7" y="25"/>
  <prop sprite="garden-lamp" x="25" y="17"/>
  <prop sprite="garden-bench" x="11" y="2"/>
  <prop sprite="garden-well" x="28" y="19"/>
  <prop sprite="garden-bench" x="25" y="25"/>
  <prop sprite="garden-pier" x="9" y="17"/>
  <prop sprite="garden-pier" x="13" y="17"/>
  <prop sprite="garden-pier" x="19" y="17"/>
  <prop sprite="garden-flowers" x="9" y="2" flat="true"/>
  <prop sprite="garden-flowers" x="16" y="6" flat="true"/>
  <prop sprite="garden-flowers" x="20" y="6" flat="true"/>
  <prop sprite="garden-flowers" x="4" y="12" flat="true"/>
  <prop sprite="garden-flowers" x="5" y="12" flat="true"/>
  <prop sprite="garden-flowers" x="6" y="20" flat="true"/>
  <prop sprite="garden-flowers" x="29" y="6" flat="true"/>
  <prop sprite="garden-flowers" x="2" y="24" flat="true"/>
  <prop sprite="garden-flowers" x="3" y="24" flat="true"/>
  <prop sprite="garden-flowers" x="20" y="18" flat="true"/>
  <prop sprite="garden-flowers" x="21" y="18" flat="true"/>
  <prop sprite="garden-flowers" x="23" y="2" flat="true"/>
  <prop sprite="garden-flowers" x="7" y="9" flat="true"/>
  <prop sprite="garden-flowers" x="26" y="20" flat="true"/>
  <prop sprite="garden-boat" x="10" y="27" dy="-4"/>
</room>
