<!-- Water: float and jump out, dive under two walls, then ride a crate down the race to a quay that is too high to reach from the water. -->
<room id="wet-dock" name="The Wet Dock" mood="undercroft" backdrop="harbour-dusk">
  <tiles>
    ######################################################
    ######################################################
    ####CD..........AB#########CD....................AB###
    ##CD..............#########...........................
    ..................###...###...........................
    ..................###...###...........................
    ..................###...###......................#####
    ####cd.......###..###=..###...##.................#####
    ######.......###..###...###...######.............#####
    ######eeeeeee###ee###eee###eee######jjjjjjjjjjjjj#####
    ######EEEEEEE###EE###EEE###EEE######JJJJJJJJJJJJJ#####
    #######EEEEE####EEEEEEEE###EEE######EEEEEEEEEEEEE#####
    ################EEEEEEEEEEEEEE#######EEEEEEEEEEE######
    #################EEEEEEEEEEEE#########################
    ######################EEEEEE##########################
    ######################################################
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuu......uuuuuuuuuuuuuuuuuuuuuuuuu............uuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......ooooooooooooooooooooooooooooooooooooooooooo.....
    ......................................................
  </scenery>
  <scenery>
    ......................................................
    ......................................................
    ........'........................'......'....'........
    ......................................................
    ......................'...............................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    ......................................................
    .......,..,,.......'..................................
    .........................'............,..,,....,......
    ..................,..,................................
    .......................,..,,..........................
    ......................................................
  </scenery>
  <entity type="checkpoint" x="2" y="6" id="entrance"/>
  <entity type="checkpoint" x="31" y="6" id="slip"/>
  <entity type="crate" x="35" y="7" id="raft"/>
  <entity type="coin" x="21" y="6" id="pocket"/>
  <entity type="coin" x="23" y="14" id="deep-1"/>
  <entity type="coin" x="25" y="14" id="deep-2"/>
  <entity type="coin" x="43" y="4" dy="4" id="aloft" without="weight"/>
  <hint x="9" y="12" dy="4" reach="64" text="{jump} leaps out of the water"/>
  <hint x="19" y="7" dx="8" reach="80" text="{down} dives"/>
  <hint x="40" y="13" dy="-4" reach="120" text="Push the crate in, and ride it"/>
  <waypoint x="3" y="6">
    200 right       # swim to the bank, and bob up
    24 right jump
  </waypoint>
  <waypoint x="33" y="7">
    90 right   # push the crate into the race
    480        # and drift after it to the quay
  </waypoint>
  <prop sprite="wide-arch" x="6" y="4" dy="8"/>
  <prop sprite="wide-arch" x="37" y="4" dy="8"/>
  <prop sprite="wide-arch" x="43" y="4" dy="8"/>
  <prop sprite="pier" x="5" y="12"/>
  <prop sprite="pier" x="11" y="12"/>
  <prop sprite="pier" x="36" y="12"/>
  <prop sprite="pier" x="42" y="12"/>
  <prop sprite="pier" x="48" y="12"/>
  <prop sprite="waterwheel" x="30" y="11" dx="8"/>
  <prop sprite="anchor" x="8" y="11" dx="4" dy="4"/>
  <prop sprite="anchor" x="26" y="14" dy="4" facing="left"/>
  <prop sprite="rowboat" x="44" y="12" dy="2"/>
  <prop sprite="lobster-pot" x="19" y="13"/>
  <prop sprite="lobster-pot" x="39" y="12"/>
  <prop sprite="fishing-net" x="14" y="5" dy="-4"/>
  <prop sprite="life-ring" x="16" y="6" dx="8"/>
  <prop sprite="niche" x="22" y="6" dx="2"/>
  <prop sprite="bollard" x="14" y="6"/>
  <prop sprite="bollard" x="50" y="5"/>
  <prop sprite="hanging-lantern" x="9" y="4" dx="-8" dy="-4"/>
  <prop sprite="hanging-lantern" x="40" y="4" dx="-8" dy="-4"/>
  <prop sprite="hanging-lantern" x="46" y="4" dx="-8" dy="-4"/>
  <prop sprite="wall-lantern" x="17" y="5" facing="left"/>
  <prop sprite="wall-lantern" x="27" y="6"/>
  <prop sprite="wall-lantern" x="3" y="5" dy="-4"/>
  <prop sprite="drip" x="23" y="6"/>
  <prop sprite="drip" x="29" y="5"/>
  <prop sprite="lamp-reflection" x="8" y="10" dy="-6" front="true"/>
  <prop sprite="lamp-reflection" x="39" y="10" dy="-6" front="true"/>
  <prop sprite="lamp-reflection" x="45" y="10" dy="-6" front="true"/>
  <prop sprite="crest" x="18" y="5" dx="10" front="true"/>
  <prop sprite="ivy" x="24" y="4" dx="8" front="true"/>
  <prop sprite="carved-fish" x="1" y="10" dx="8" front="true"/>
  <prop sprite="wave-frieze" x="7" y="14" dy="4" front="true"/>
  <prop sprite="ivy" x="31" y="11" front="true"/>
</room>
