<!-- The magnet: pull up a wall, swing over a pit with a floor, then from one to the next over spikes. -->
<room id="engine-house" name="Engine House" mood="lamplit" backdrop="harbour-skyline">
  <tiles>
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTT................................................TT
    TTTTTTTTTT................................................TT
    TTTTTTTTTT................................................TT
    TTTTTTTTTT................................................TT
    TT......TT................................................TT
    TT......TT..................................................
    TT......TT..................................................
    TT......TT..................................................
    TT......TT.....TTTTTT.......TTTTTTT...............TTTTTTTTTT
    TT......TT.....TTTTTT.......TTTTTTT...............TTTTTTTTTT
    TT.............TTTTTTT......TTTTTTT...............TTTTTTTTTT
    TT.............TTTTTTTT.....TTTTTTT^^^^^^^^^^^^^^^TTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuu.....uuuuuu.....u.....u.....uuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <entity type="doorway" x="3" y="13" id="garden-door">
    <link room="fountain-garden" to="from-engine-house"/>
  </entity>
  <entity type="checkpoint" x="5" y="13" id="entrance"/>
  <entity type="gift" x="8" y="13" id="magnet" dx="8" dy="-4">
    <body height="28"/>
    <pickup gear="magnet"/>
  </entity>
  <entity type="magnet" x="14" y="7"/>
  <entity type="magnet" x="26" y="5"/>
  <entity type="magnet" x="37" y="3"/>
  <entity type="magnet" x="43" y="3"/>
  <entity type="magnet" x="49" y="3"/>
  <entity type="checkpoint" x="29" y="9" id="spikes" dx="8"/>
  <entity type="coin" x="24" y="7" id="air-1" without="weight"/>
  <entity type="coin" x="40" y="6" id="air-2" without="weight"/>
  <entity type="coin" x="46" y="6" id="air-3" without="weight"/>
  <hint x="12" y="14" needs="magnet" reach="48" dy="6" text="Hold {pull} to reel in"/>
  <hint x="18" y="11" needs="magnet" reach="64" dy="2" text="Jump, hold {pull}, let go just past"/>
  <hint x="31" y="11" needs="magnet" reach="64" dy="2" text="Let go, then {pull} again"/>
  <waypoint x="10" y="13"/>
  <prop sprite="chain-80" x="14" y="6" dy="2"/>
  <prop sprite="chain-block" x="14" y="2" dy="-6"/>
  <prop sprite="chain-48" x="26" y="4" dy="2"/>
  <prop sprite="chain-block" x="26" y="2" dy="-6"/>
  <prop sprite="chain-16" x="37" y="2" dy="2"/>
  <prop sprite="chain-block" x="37" y="2" dy="-6"/>
  <prop sprite="chain-16" x="43" y="2" dy="2"/>
  <prop sprite="chain-block" x="43" y="2" dy="-6"/>
  <prop sprite="chain-16" x="49" y="2" dy="2"/>
  <prop sprite="chain-block" x="49" y="2" dy="-6"/>
  <prop sprite="wide-arch" x="23" y="5" dx="8"/>
  <prop sprite="coping" x="24" y="10" dy="7"/>
  <prop sprite="coping" x="25" y="10" dy="7"/>
  <prop sprite="wide-arch" x="34" y="5" dx="8"/>
  <prop sprite="coping" x="35" y="10" dy="7"/>
  <prop sprite="coping" x="36" y="10" dy="7"/>
  <prop sprite="wide-arch" x="40" y="5" dx="8"/>
  <prop sprite="coping" x="41" y="10" dy="7"/>
  <prop sprite="coping" x="42" y="10" dy="7"/>
  <prop sprite="wide-arch" x="46" y="5" dx="8"/>
  <prop sprite="coping" x="47" y="10" dy="7"/>
  <prop sprite="coping" x="48" y="10" dy="7"/>
  <prop sprite="pier" x="23" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="23" y="13" dx="-8"/>
  <prop sprite="pier" x="29" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="29" y="9" dx="-8"/>
  <prop sprite="pier" x="34" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="34" y="9" dx="-8"/>
  <prop sprite="pier" x="40" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="40" y="13" dx="-8"/>
  <prop sprite="pier" x="46" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="46" y="13" dx="-8"/>
  <prop sprite="pier" x="52" y="13" dx="-8" dy="-4"/>
  <prop sprite="pier-foot" x="52" y="9" dx="-8"/>
  <prop sprite="clockwork" x="2" y="9" dy="-8"/>
  <prop sprite="wall-lantern" x="7" y="11" dy="-6" facing="left"/>
  <prop sprite="boiler" x="10" y="13" dx="4"/>
  <prop sprite="smith-tools" x="10" y="8" dx="8"/>
  <prop sprite="furnace" x="16" y="9" dx="-4"/>
  <prop sprite="big-gear" x="11" y="4"/>
  <prop sprite="big-gear" x="12" y="5" dx="6" dy="2" facing="left"/>
  <prop sprite="boiler" x="30" y="9" dx="4"/>
  <prop sprite="big-gear" x="30" y="4"/>
  <prop sprite="big-gear" x="31" y="5" dx="8" facing="left"/>
  <prop sprite="furnace" x="53" y="9"/>
  <prop sprite="sign-right" x="58" y="9"/>
  <prop sprite="tie-beam" x="10" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="18" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="26" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="34" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="42" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="50" y="2" dy="-8"/>
  <prop sprite="hanging-lantern" x="21" y="3"/>
  <prop sprite="hanging-lantern" x="33" y="3"/>
  <prop sprite="hanging-lantern" x="52" y="3"/>
  <prop sprite="wall-lantern" x="10" y="11" dy="-8"/>
  <prop sprite="wall-lantern" x="57" y="5" facing="left"/>
  <prop sprite="shot-pile" x="25" y="13"/>
  <prop sprite="cobweb" x="2" y="7" dx="-4" dy="-8"/>
  <prop sprite="dead-gears" x="29" y="13" dy="-4" front="true"/>
</room>
