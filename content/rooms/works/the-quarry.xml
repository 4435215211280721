<!-- The sword cuts through soft stone and digs down to the powder store, whose bombs break the hard stone. -->
<room id="the-quarry" name="The Quarry">
  <tiles>
    ##..............................####
    ##..............................####
    ###............................#####
    ####cd.........................#####
    ########......................######
    ########...%%................#######
    ...AB###...%%%...........###########
    ...........%%%...........###########
    ...........%%%%.........%%##########
    ################.......%%%##########
    ################%%%%%%Z%############
    ################%%%Z%%%#############
    #################%%%%Z##############
    #################%%%################
    ###F..##..%%%####%%%################
    ###...##...%%.AB#...######CD...AB###
    ###...ZZ............7####F.......###
    ###...ZZ.............####........Z..
    ###...ZZ.........................Z..
    ########.........................Z..
    #########%%%########################
    ####################################
    ####################################
  </tiles>
  <scenery>
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    uuuuuuuu............................
    uuuuuuuu............................
    uuuuuuuu............................
    uuuuuuuu............................
    ....................................
    ................uuuuuuuuuuuu........
    ................uuuuuuuuuuuu........
    ................uuuuuuuuuuuu........
    ..uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ..uuuuuuuuuuuuuuuuuuuuuuu::::::::uuu
    ....................................
    ....................................
  </scenery>
  <scenery>
    ....................................
    ....................................
    ....,...............................
    ....................................
    ....................................
    ............................,.......
    .'..................................
    ....................................
    .........,.....,....................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ........'...........................
    ....................................
    ................'...................
    ....................................
    ....................................
    ...............,....................
    ....................................
    ....................................
    ....................................
  </scenery>
  <entity type="checkpoint" x="2" y="8" id="entrance"/>
  <entity type="gift" x="6" y="8" id="short-sword" dy="-4" dx="8">
    <pickup gear="short-sword"/>
  </entity>
  <entity type="bombs" x="22" y="19" id="bombs" dy="-4" dx="8"/>
  <entity type="checkpoint" x="26" y="19" id="powder-store"/>
  <entity type="coin" x="12" y="8" id="stack-1"/>
  <entity type="apple" x="13" y="8" id="stack-lunch"/>
  <entity type="coin" x="12" y="6" id="stack-2"/>
  <entity type="coin" x="17" y="11" id="pit-1"/>
  <entity type="coin" x="18" y="12" id="pit-2"/>
  <entity type="coin" x="21" y="11" id="pit-3"/>
  <entity type="roast-fish" x="25" y="9" id="pit-supper"/>
  <entity type="purse" x="11" y="14" id="roof-seam"/>
  <entity type="coin" x="10" y="20" id="floor-seam"/>
  <entity type="chest" x="4" y="18" id="wages"/>
  <hint x="9" y="10" reach="72" needs="short-sword" text="{attack} cuts soft stone"/>
  <hint x="19" y="6" reach="72" needs="short-sword" text="{down} + {attack} digs"/>
  <hint x="28" y="21" dy="-8" reach="96" needs="bomb" text="{toss} lobs a bomb at hard stone"/>
  <waypoint x="6" y="8"/>
  <waypoint x="9" y="8">
    20 right   # cut through the stack
    2 right attack
    30 right
    2 right attack
    30 right
    2 right attack
    30 right
    2 right attack
    20
  </waypoint>
  <waypoint x="18" y="9">
    2 down attack   # dig down
    30
    2 down attack
    30
    2 down attack
    30
    2 down attack
    30
    2 down attack
    40
  </waypoint>
  <waypoint x="22" y="19"/>
  <waypoint x="30" y="19">
    2 right
    2 toss
    110
  </waypoint>
  <prop sprite="broken-wall" x="16" y="9"/>
  <prop sprite="broken-wall" x="20" y="9" facing="left"/>
  <prop sprite="broken-wall" x="24" y="9"/>
  <prop sprite="crane" x="24" y="5" dx="4" facing="left"/>
  <prop sprite="wall-lantern" x="8" y="6"/>
  <prop sprite="ivy" x="0" y="4" front="true"/>
  <prop sprite="ivy" x="30" y="7" front="true"/>
  <prop sprite="ivy" x="14" y="11" front="true" dx="4"/>
  <prop sprite="ivy" x="22" y="16" front="true"/>
  <prop sprite="gull" x="7" y="3"/>
  <prop sprite="flying-gull" x="15" y="3"/>
  <prop sprite="flying-gull" x="17" y="2"/>
  <prop sprite="millstone" x="14" y="8" dx="2"/>
  <prop sprite="smith-tools" x="3" y="7" dx="2" dy="4"/>
  <prop sprite="sign-right" x="31" y="19" dx="-6"/>
  <prop sprite="blind-arcade" x="2" y="11" front="true" dy="4"/>
  <prop sprite="cave-pillar" x="14" y="19" dy="2" dx="4"/>
  <prop sprite="cave-pillar" x="8" y="19" dy="2" dx="2"/>
  <prop sprite="stalagmites" x="16" y="19" dx="6" dy="4"/>
  <prop sprite="stalactites" x="8" y="15" dy="4"/>
  <prop sprite="hanging-lantern" x="4" y="15"/>
  <prop sprite="cobweb" x="3" y="16" dy="-6" dx="-4"/>
  <prop sprite="store-shelves" x="27" y="19" dx="8"/>
  <prop sprite="hanging-lantern" x="31" y="17" dy="-6" dx="-4"/>
  <prop sprite="wall-lantern" x="20" y="18" facing="left"/>
  <prop sprite="drip" x="16" y="18"/>
</room>
