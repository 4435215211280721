<!-- Poles and bars: a bowsprit over safe water, two masts with saws, then running ropes and a rusted span. -->
<room id="school-ship" name="The School Ship" backdrop="harbour-dusk">
  <tiles>
    ##..............................................##
    ##..............................................##
    ##.......................1......................##
    ##............1..........1.......5..............##
    ##............1..........1.......+33333388888222##
    ##.........222+2222..+222+2222...5................
    ##............1......6...1.......5................
    ##............1......6...1.......5................
    ##222222222222+22....6...1.......5............####
    ##............1......6.22+22.....5............####
    ..............1..........1....HHHHHH4444444444####
    ..............1..........1....HHHHHHL.........####
    ............HHHHHH.......1....HHHHHHL.........####
    #####L......HHHHHH.......1....HHHHHHL.........####
    #####L.......HHHHHHHHHHHHHHHHHHHHHHHL.........####
    #####L.......HHHHHHHHHHHHHHHHHHHHHHHL.........####
    ######eeeeeeeeHHHHHHHHHHHHHHHHHHHHHHHeeeeeeeee####
    ######EEEEEEEEEHHHHHHHHHHHHHHHHHHHHHHEEEEEEEEE####
    ######EEEEEEEEEEHHHHHHHHHHHHHHHHHHHHEEEEEEEEE#####
    ##################################################
  </tiles>
  <scenery>
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ................................................::
    .............x.x........x.x.....................::
    .............x.x........x.x.....................::
    .............x.x........x.x.......................
    .............x.x........x.x.......................
    ::...........x.x........x.x.......................
    ::...........x.x........x.x.......................
    ::......................x.x.......................
    ..................kkkkkkkkkkkk....................
    ..................................................
    ..................................................
    ..................................................
    .....ooooooooooooooooooooooooooooooooooooooooo....
    .....ooooooooooooooooooooooooooooooooooooooooo....
    ..................................................
  </scenery>
  <scenery>
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..............................................,...
    ..................................................
    ..............................mmmmmm..............
    ..................................................
    ............mmmmmm................................
    ....,.............mmmmmmmmmmmm....................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    .......,,...,.......................,,....,.......
    ..................................................
  </scenery>
  <entity type="checkpoint" x="2" y="12" id="entrance"/>
  <entity type="checkpoint" x="31" y="9" id="stern"/>
  <entity type="rail-saw" x="16" y="5" id="runaway">
    <behaviour>
      <wait until="dx below 90"/>
      <walk speed="0.8" turns="walls" until="falling"/>
      <wait until="floor"/>
      <set do="health = 0"/>
    </behaviour>
  </entity>
  <entity type="rail-saw" x="25" y="11" id="mast-saw"/>
  <entity type="coin" x="12" y="3" id="fore-top" without="weight"/>
  <entity type="coin" x="19" y="4" dx="8" id="leap" without="weight"/>
  <entity type="coin" x="27" y="3" id="main-top" without="weight"/>
  <entity type="coin" x="42" y="6" id="rust" without="weight"/>
  <entity type="coin" x="45" y="11" id="upstream" without="weight"/>
  <hint x="7" y="14" reach="88" text="Jump to the bar; {down} lets go"/>
  <hint x="17" y="12" dy="4" reach="64" text="{up} climbs, {jump} leaps off"/>
  <prop sprite="ship-bow" x="10" y="18" dx="5"/>
  <prop sprite="ship-stern" x="36" y="18" dy="-3"/>
  <prop sprite="ship-foresail" x="12" y="7" dy="4"/>
  <prop sprite="ship-mainsail" x="23" y="8" dy="4"/>
  <prop sprite="ship-shrouds" x="12" y="11" dx="-5" dy="-7"/>
  <prop sprite="ship-shrouds" x="14" y="11" dx="5" dy="-7" facing="left"/>
  <prop sprite="ship-shrouds" x="23" y="12" dx="-5" dy="-7"/>
  <prop sprite="ship-shrouds" x="25" y="12" dx="5" dy="-7" facing="left"/>
  <prop sprite="ship-furled-sail" x="13" y="8" dx="-7" dy="4"/>
  <prop sprite="ship-furled-sail" x="24" y="9" dx="-7" dy="4"/>
  <prop sprite="red-flag" x="25" y="3" dx="4"/>
  <prop sprite="blue-flag" x="14" y="4" dx="4"/>
  <prop sprite="bunting" x="2" y="9" dx="2" dy="-8"/>
  <prop sprite="bunting" x="5" y="9" dx="2" dy="-8"/>
  <prop sprite="bunting" x="8" y="9" dx="2" dy="-8"/>
  <prop sprite="hanging-lantern" x="16" y="10" dy="-6"/>
  <prop sprite="hanging-lantern" x="23" y="11" dy="-6"/>
  <prop sprite="hanging-lantern" x="28" y="7" dx="8" dy="-6"/>
  <prop sprite="fishing-net" x="31" y="15" dy="8" front="true"/>
  <prop sprite="wall-lantern" x="2" y="10" dy="-2"/>
  <prop sprite="wall-lantern" x="47" y="7" dy="-8" facing="left"/>
  <prop sprite="wall-lantern" x="29" y="12" dy="-4" facing="left"/>
  <prop sprite="hanging-lantern" x="10" y="10" dx="8" dy="-6"/>
  <prop sprite="window" x="31" y="13" dy="-4" front="true"/>
  <prop sprite="window" x="33" y="13" dx="-8" dy="-4" front="true"/>
  <prop sprite="window" x="34" y="13" dy="-4" front="true"/>
  <prop sprite="round-window" x="16" y="15" dy="4" front="true"/>
  <prop sprite="round-window" x="19" y="15" dy="4" front="true"/>
  <prop sprite="round-window" x="22" y="15" dy="4" front="true"/>
  <prop sprite="round-window" x="25" y="15" dy="4" front="true"/>
  <prop sprite="round-window" x="28" y="15" dy="4" front="true"/>
  <prop sprite="anchor" x="8" y="18" dx="4" dy="2"/>
  <prop sprite="life-ring" x="16" y="13" dx="-4" dy="-2" front="true"/>
  <prop sprite="cannon" x="19" y="13" dx="4"/>
  <prop sprite="shot-pile" x="27" y="13"/>
  <prop sprite="bollard" x="4" y="12"/>
  <prop sprite="gull" x="12" y="10"/>
  <prop sprite="gull" x="35" y="8" facing="left"/>
  <prop sprite="flying-gull" x="8" y="4"/>
  <prop sprite="flying-gull" x="6" y="3" dx="4"/>
  <prop sprite="flying-gull" x="40" y="1" dy="8"/>
  <prop sprite="rowboat" x="8" y="16" dy="-8"/>
  <prop sprite="rowboat" x="40" y="18" dy="2"/>
  <prop sprite="ivy" x="47" y="12" front="true"/>
  <prop sprite="ivy" x="0" y="6" front="true"/>
  <prop sprite="carved-fish" x="47" y="15" front="true"/>
  <prop sprite="lobster-pot" x="11" y="18"/>
</room>
