<!-- Iron out of reach: pull a step down, push a crate along a duct, then do both in a cage. Low friction lets a steep pull move them. -->
<room id="iron-store" name="Iron Store" mood="undercroft" backdrop="yard-dock">
  <tiles>
    ##############################################
    ##############################################
    ####CD.........AB#########CD......AB##########
    ##F.................7##F............7#########
    ##............................................
    ##.........####...............................
    ##............#...............................
    ##........################.......#############
    ..........#########......#.......#....########
    ..........################==...==#.###########
    ..........################.......#.....#######
    ##############################################
    ##############################################
    ##############################################
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuu.....uuuuuu.....uuuuuuu.....uuuuuuuu.....u
    uuuu.....uuuuuu.....uuuuuuu.....uuuuuuuu.....u
    uuuu.....uuuuuuuuuuuuuuuuuu.....uuuuuuuuuuuuuu
    uuuu.....uuuuuuuuuuuuuuuuuu.....uuuuuuuuuuuuuu
    uuuu.....uuuuuuuuuukkkkkkuu.....uukkkkkuuuuuuu
    uuuu.....uuuuuuuuuuuuuuuuuu.....uukkkkkuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuukkkkkuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <entity type="checkpoint" x="2" y="10" id="entrance"/>
  <entity type="metal-crate" x="11" y="6" id="step"/>
  <entity type="metal-crate" x="22" y="8" id="duct-crate"/>
  <entity type="plate" x="24" y="8" id="duct-plate" dx="-4"/>
  <entity type="exit-door" x="21" y="6" id="duct-door">
    <link to="duct-plate"/>
  </entity>
  <entity type="metal-crate" x="37" y="8" id="cage-crate"/>
  <entity type="plate" x="38" y="10" id="cage-plate" dx="-4"/>
  <entity type="exit-door" x="37" y="6" id="cage-door">
    <link to="cage-plate"/>
  </entity>
  <entity type="coin" x="42" y="6" id="sill-1"/>
  <entity type="coin" x="43" y="6" id="sill-2"/>
  <hint x="8" y="12" reach="64" dy="-6" text="Stand back, and {pull} drags iron"/>
  <hint x="20" y="10" reach="56" text="{push} drives it away"/>
  <hint x="31" y="12" reach="56" dy="-6" text="First {pull}, then {push}"/>
  <waypoint x="6" y="10">
    90 pull
    30
    90 right
    90 pull
    30
  </waypoint>
  <waypoint x="17" y="6">
    60 right
    90 push
    20
  </waypoint>
  <waypoint x="29" y="10">
    50 right
    120 pull
    20
    120 push
    20
  </waypoint>
  <prop sprite="wide-arch" x="3" y="6" dx="8"/>
  <prop sprite="coping" x="4" y="9" dy="7"/>
  <prop sprite="coping" x="5" y="9" dy="7"/>
  <prop sprite="wide-arch" x="26" y="6" dx="8"/>
  <prop sprite="coping" x="27" y="9" dy="7"/>
  <prop sprite="coping" x="28" y="9" dy="7"/>
  <prop sprite="wide-arch" x="14" y="6" dx="8" dy="-8"/>
  <prop sprite="coping" x="15" y="5" dy="7"/>
  <prop sprite="coping" x="16" y="5" dy="7"/>
  <prop sprite="wide-arch" x="39" y="6" dx="8" dy="-8"/>
  <prop sprite="coping" x="40" y="5" dy="7"/>
  <prop sprite="coping" x="41" y="5" dy="7"/>
  <prop sprite="pier" x="3" y="14" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="3" y="10" dx="-8"/>
  <prop sprite="pier" x="9" y="14" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="9" y="10" dx="-8"/>
  <prop sprite="pier" x="26" y="14" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="26" y="10" dx="-8"/>
  <prop sprite="pier" x="32" y="14" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="32" y="10" dx="-8"/>
  <prop sprite="tie-beam" x="2" y="2" dy="-2"/>
  <prop sprite="tie-beam" x="10" y="2" dy="-2"/>
  <prop sprite="tie-beam" x="23" y="2" dy="-2"/>
  <prop sprite="tie-beam" x="31" y="2" dy="-2"/>
  <prop sprite="hanging-lantern" x="12" y="3"/>
  <prop sprite="wall-lantern" x="2" y="7"/>
  <prop sprite="hanging-lantern" x="24" y="4"/>
  <prop sprite="hanging-lantern" x="35" y="4"/>
  <prop sprite="sign-right" x="44" y="6"/>
  <prop sprite="hanging-lantern" x="39" y="5"/>
  <prop sprite="brick-patch" x="4" y="13" dy="-6" front="true"/>
  <prop sprite="ivy" x="16" y="9" front="true"/>
  <prop sprite="wave-frieze" x="19" y="12" front="true"/>
  <prop sprite="wall-pipe" x="40" y="10" dx="8" front="true"/>
  <prop sprite="ivy" x="43" y="3" dy="-6" front="true"/>
  <prop sprite="ivy" x="0" y="5" front="true"/>
</room>
