<!-- A keg to bowl through timbers on to a plate, then two seesaws: one weight drops on a beat, and one after a lever. -->
<room id="pile-yard" name="The Pile Yard" backdrop="harbour-dusk">
  <tiles>
    ............................................TT
    ............................................TT
    ............................................TT
    ............................................TT
    KK..........................................TT
    KK..............................======........
    KK............................................
    KK............................................
    KK..................HHHHHH...............#####
    KK..................HH...................#####
    KK..................HH...................#####
    KK..................HH...................#####
    ....................HH...................#####
    ....................HH.......###.........#####
    ....................HH.......###.........#####
    ######cd.....................#######.....#####
    ########cd...................#################
    ##########cd.................#################
    ################\./#####.....#################
    #################################CDAB##CDAB###
    #################################....##....###
    #################################....##....###
  </tiles>
  <scenery>
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ................................|..|........::
    ................................|..|........::
    ................................|..|.....mmm::
    ................................|..|..........
    ................................|..|..........
    ................................|..|..........
    ................................|..|..........
    ::..............................|..|..........
    ::..............................|..|..........
    ::..............................|..|..........
    ....................kk........................
    ....................kk........................
    ....................kk........................
    ................uuu...........................
    ..............................................
    ..............................................
    ..............................................
  </scenery>
  <scenery>
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..........................................,...
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    ..............................,...............
    ..............................................
    ....,.........................................
    ..............................................
    ..............................................
    ...................,...,......................
    ..............................................
    ..............................................
    .................................~~~~..~~~~...
    .................................wwww..wwww...
  </scenery>
  <entity type="checkpoint" x="2" y="14" id="entrance"/>
  <entity type="keg" x="5" y="14"/>
  <entity type="bombs" x="10" y="15" id="bombs"/>
  <entity type="timber" x="14" y="17" dx="4"/>
  <entity type="timber" x="14" y="17" dx="4" dy="-24"/>
  <entity type="timber" x="15" y="17" dx="3"/>
  <entity type="timber" x="15" y="17" dx="3" dy="-24"/>
  <entity type="timber" x="15" y="17" dx="3" dy="-48"/>
  <entity type="plate" x="17" y="18" id="scale"/>
  <entity type="exit-door" x="20" y="17"><link to="scale"/></entity>
  <entity type="seesaw" x="24" y="18"/>
  <entity type="pile-hoist" x="24" y="9" dx="4" dy="-5"/>
  <entity type="timed-lever" x="33" y="14" id="trip" dx="8"><behaviour time="150"/></entity>
  <entity type="seesaw" x="36" y="15"><rigid fling="13"/></entity>
  <entity type="pile-hoist" x="36" y="6" dx="4" dy="-20">
    <link to="trip"/>
    <behaviour arms="link.lit" drops="not link.lit"/>
  </entity>
  <entity type="coin" x="23" y="7" id="gantry-1"/>
  <entity type="coin" x="24" y="7" id="gantry-2"/>
  <entity type="coin" x="35" y="4" id="derrick-1"/>
  <entity type="coin" x="36" y="4" id="derrick-2"/>
  <hint x="5" y="16" dy="4" reach="56" text="{use} lifts and throws the keg"/>
  <hint x="12" y="19" dy="6" reach="36" text="Timber weighs too: {toss} bombs it"/>
  <hint x="17" y="20" reach="36" text="{down} + {use} sets a thing down"/>
  <hint x="25" y="19" dy="8" reach="56" text="Wait at the very end of the plank"/>
  <hint x="36" y="16" dy="8" reach="64" text="Pull, then run to the far end"/>
  <waypoint x="4" y="14">
    2 right
    2 use   # lift the keg
    10
  </waypoint>
  <waypoint x="16" y="18">
    2 right
    2 down use   # set it on the plate
    60
  </waypoint>
  <waypoint x="23" y="17">
    400 right   # wait at the far end for the weight
  </waypoint>
  <waypoint x="33" y="14">
    2 use
    230 right
  </waypoint>
  <prop sprite="board-house" x="19" y="17"/>
  <prop sprite="wide-brace" x="32" y="9"/>
  <prop sprite="wide-brace" x="32" y="12" dy="-4"/>
  <prop sprite="crane" x="2" y="14"/>
  <prop sprite="knee-brace" x="22" y="9" dy="-1"/>
  <prop sprite="wall-lantern" x="2" y="11" dy="-4"/>
  <prop sprite="wall-lantern" x="22" y="13"/>
  <prop sprite="wall-lantern" x="43" y="4" facing="left"/>
  <prop sprite="gull" x="20" y="7"/>
  <prop sprite="gull" x="32" y="4" facing="left"/>
  <prop sprite="flying-gull" x="9" y="8"/>
  <prop sprite="flying-gull" x="10" y="7" dx="6" dy="4"/>
  <prop sprite="flying-gull" x="29" y="5"/>
  <prop sprite="red-flag" x="21" y="7" dx="4"/>
  <prop sprite="bunting" x="33" y="7" dx="-8" dy="2"/>
  <prop sprite="bollard" x="31" y="12"/>
  <prop sprite="knee-brace" x="36" y="6" dx="-5" dy="-10"/>
  <prop sprite="life-ring" x="32" y="13" dy="2"/>
  <prop sprite="ivy" x="30" y="15" dx="4" dy="-8" front="true"/>
  <prop sprite="ivy" x="41" y="10" dx="6" dy="-8" front="true"/>
  <prop sprite="ivy" x="4" y="17" dy="-8" front="true"/>
  <prop sprite="sundial" x="43" y="11" dx="-2" front="true"/>
  <prop sprite="cellar-light" x="42" y="15" dx="8" front="true"/>
  <prop sprite="brick-patch" x="40" y="17" dx="-10" dy="2" front="true"/>
  <prop sprite="wall-tie" x="44" y="13" front="true"/>
  <prop sprite="outfall" x="31" y="18" front="true"/>
  <prop sprite="plaque-up" x="29" y="16" dx="3" front="true"/>
  <prop sprite="plaque-up" x="41" y="12" dx="3" front="true"/>
  <prop sprite="low-clockwork" x="25" y="21" dx="-8" dy="-4" front="true"/>
  <prop sprite="wave-frieze" x="9" y="20" dy="-4" front="true"/>
  <prop sprite="blind-arcade" x="1" y="19" front="true"/>
  <prop sprite="niche" x="37" y="18" dx="8" front="true"/>
</room>
