<!-- Three keys and three locks. Warps lead to the sealed stores, and the last key is itself locked up. -->
<room id="customs-house" name="The Customs House" mood="lamplit" backdrop="harbour-rooftops">
  <tiles>
    SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
    HH.........HH......H............HHHH
    HH.........HH......H............HHHH
    HH.........HH......H............HHHH
    HHHHHHHHHHHHH......HhhHHHHHHHHHHHHHH
    HH.........HH..................HHHHH
    HH.........H...................HHHHH
    ....................................
    ....................................
    ....................................
    ####################################
    ############CD............AB########
    ############................########
    ############................########
    ################^^###^^#############
    ####################################
  </tiles>
  <scenery>
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llkkkkkkkkklllllllllkkkkkkkkkkkkllll
    llkkkkkkkkklllllllllkkkkkkkkkkkkllll
    llkkkkkkkkkllll..lllkkkkkkkkkkkkllll
    lllllllllllllll..lllllllllllllllllll
    lllllllllllllll..lllllllllllllllllll
    lllllllllllllll..llllll..lllllllllll
    lllllllllllllllllllllll..lllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    ....................................
    ............uuuuuuuuuuuuuuuu........
    ............uuuuuuuuuuuuuuuu........
    ............uuuuuuuuuuuuuuuu........
    ............uuuuuuuuuuuuuuuu........
    ....................................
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
    ::::::::::::::::::::::::::::::::::::
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
  </scenery>
  <entity type="checkpoint" x="2" y="10" id="entrance"/>
  <entity type="warp" x="7" y="10" id="to-loft"><link to="loft"/></entity>
  <entity type="warp" x="4" y="4" id="loft"><link to="to-loft"/></entity>
  <entity type="red-key" x="9" y="4" id="red-key"/>
  <entity type="red-lock" x="11" y="10" id="red-lock"/>
  <entity type="warp" x="18" y="10" id="to-cellar"><link to="cellar"/></entity>
  <entity type="warp" x="13" y="14" id="cellar"><link to="to-cellar"/></entity>
  <entity type="blue-key" x="24" y="14" id="blue-key"/>
  <entity type="warp" x="26" y="14" id="cellar-end"><link to="to-cellar"/></entity>
  <entity type="warp" x="27" y="10" id="to-strongroom"><link to="strongroom"/></entity>
  <entity type="warp" x="30" y="4" id="strongroom"><link to="to-strongroom"/></entity>
  <entity type="blue-lock" x="26" y="4" id="blue-lock"/>
  <entity type="green-key" x="23" y="4" id="green-key"/>
  <entity type="green-lock" x="31" y="10" id="green-lock"/>
  <entity type="coin" x="2" y="4" id="eaves"/>
  <entity type="coin" x="19" y="13" id="cellar-coin" without="weight"/>
  <entity type="coin" x="20" y="7" dx="8" id="hatch" without="weight"/>
  <hint x="7" y="12" dy="-4" reach="80" text="Each lock takes its own key"/>
  <hint x="21" y="6" dy="4" reach="48" needs="green-key" text="{down} + {jump} drops through"/>
  <waypoint x="9" y="4"/>
  <waypoint x="9" y="10">
    60 right
  </waypoint>
  <waypoint x="24" y="14"/>
  <waypoint x="28" y="4">
    80 left
  </waypoint>
  <waypoint x="29" y="10">
    50 right
  </waypoint>
  <prop sprite="tall-window" x="14" y="8" dx="8" dy="-8"/>
  <prop sprite="window-light" x="15" y="10" dx="-4" dy="2"/>
  <prop sprite="yard-banner" x="13" y="5" dx="2"/>
  <prop sprite="yard-banner" x="18" y="5" dx="-2"/>
  <prop sprite="hanging-lantern" x="15" y="3" dx="8" dy="-8"/>
  <prop sprite="mill-window" x="22" y="8" dx="8" dy="8"/>
  <prop sprite="store-shelves" x="3" y="10" dx="4"/>
  <prop sprite="hanging-lantern" x="4" y="7" dx="4"/>
  <prop sprite="wall-shields" x="6" y="7" dx="8" dy="4"/>
  <prop sprite="wall-lantern" x="10" y="7" dy="8" facing="left"/>
  <prop sprite="wall-lantern" x="30" y="7" dy="8" facing="left"/>
  <prop sprite="hanging-lantern" x="26" y="7" dx="-8"/>
  <prop sprite="flour-sacks" x="24" y="10" dx="4"/>
  <prop sprite="casks" x="13" y="10" dx="-6"/>
  <prop sprite="anchor" x="21" y="10" dx="-4"/>
  <prop sprite="sunset-window" x="6" y="4" dx="4" dy="-8"/>
  <prop sprite="cobweb" x="2" y="3" dy="-8"/>
  <prop sprite="hanging-lantern" x="8" y="3"/>
  <prop sprite="cobweb" x="9" y="3" dx="8" dy="-8" facing="left"/>
  <prop sprite="sunset-window" x="28" y="4" dx="-4" dy="-8"/>
  <prop sprite="hanging-lantern" x="24" y="3" dx="4"/>
  <prop sprite="fishing-net" x="20" y="3" dx="4"/>
  <prop sprite="cobweb" x="30" y="3" dx="8" dy="-8" facing="left"/>
  <prop sprite="blind-arcade" x="18" y="14" dx="-4" dy="-8"/>
  <prop sprite="hanging-lantern" x="15" y="13"/>
  <prop sprite="hanging-lantern" x="25" y="13" dy="-4"/>
  <prop sprite="drip" x="20" y="14"/>
  <prop sprite="mill-cellar" x="1" y="15" dx="8" dy="4" front="true"/>
  <prop sprite="ivy" x="29" y="14" front="true"/>
</room>
