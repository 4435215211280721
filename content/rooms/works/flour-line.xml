<!-- Belts: ride one, walk against one, then jump with a belt's speed, first over a safe pit and then over spikes. -->
<room id="flour-line" name="The Flour Line" mood="lamplit" backdrop="harbour-rooftops">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    HH.........................HHHH...................HH
    HH.........................HHHH...................HH
    HH................................................HH
    HHHHH((((((((.......................................
    HH..................................................
    ....................................................
    ..............)))))......TTTTT((((..))))))......TTTT
    ..........((((TTTTT......TTTTTTTTT^^TTTTTT......TTTT
    TTTT)))))TTTTTTTTTTT.....TTTTTTTTTTTTTTTTT^^^^^^TTTT
    TTTTTTTTTTTTTTTTTTTT.....TTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT(((((TTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    llllllllllllll...kkkkkkkkkkuuuulllllllllll...l...lll
    llllllllllllll...kkkkkkkkkkuuuull...llllll...l...lll
    llllllllllllll...kkkkkkkkkkuuuull...llllll...l...lll
    lllllllllllllllllkkkkkkkkkkuuuull...llllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
    lllllllllllllllllkkkkkkkkkkuuuulllllllllllllllllllll
  </scenery>
  <scenery>
    ....................................................
    ....................................................
    .................|........|....|.........|.......|..
    .................|........|....|.........|.......|..
    .................|........|....|.........|.......|..
    .................|........|....|.........|.......|..
    ...|.............|........|....|.........|.......|..
    ...|.............|........|....|.........|.......|..
    ...|..............................uu......uuuuuu....
    ...|..............................uu......uuuuuu....
    ..........................................uuuuuu....
    ....................................................
    ....................................................
    ....................................................
    ....................................................
  </scenery>
  <entity type="checkpoint" x="2" y="9" id="entrance"/>
  <entity type="checkpoint" x="27" y="7" id="landing"/>
  <entity type="coin" x="2" y="4" id="loft-1"/>
  <entity type="coin" x="3" y="4" id="loft-2"/>
  <entity type="coin" x="4" y="4" id="loft-3"/>
  <hint x="7" y="11" dy="2" reach="72" text="Belts carry you along"/>
  <hint x="19" y="3" dy="-12" reach="72" text="Jump with the belt to go far"/>
  <prop sprite="waterwheel" x="17" y="11" dx="12" dy="-8"/>
  <prop sprite="mill-window" x="14" y="5"/>
  <prop sprite="mill-window" x="33" y="6"/>
  <prop sprite="mill-window" x="42" y="5"/>
  <prop sprite="mill-window" x="46" y="5"/>
  <prop sprite="mill-drive" x="4" y="4" dx="8"/>
  <prop sprite="chain-48" x="5" y="4" dy="2"/>
  <prop sprite="chain-48" x="12" y="4" dy="2"/>
  <prop sprite="knee-brace" x="4" y="6" dx="-6" dy="-1"/>
  <prop sprite="sunset-window" x="6" y="8" dy="-4"/>
  <prop sprite="sunset-window" x="8" y="8" dy="-4"/>
  <prop sprite="flour-sacks" x="3" y="9" dx="-2"/>
  <prop sprite="flour-sacks" x="28" y="7" dx="2"/>
  <prop sprite="millstone" x="2" y="4" dx="6"/>
  <prop sprite="big-gear" x="37" y="4" dy="-4"/>
  <prop sprite="big-gear" x="38" y="5" dx="10" dy="-2" facing="left"/>
  <prop sprite="tie-beam" x="31" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="39" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="42" y="2" dy="-8"/>
  <prop sprite="millstone" x="36" y="7" dx="10"/>
  <prop sprite="hanging-lantern" x="13" y="3"/>
  <prop sprite="hanging-lantern" x="32" y="3" dy="4"/>
  <prop sprite="hanging-lantern" x="45" y="3" dy="4"/>
  <prop sprite="hanging-lantern" x="25" y="3"/>
  <prop sprite="wall-lantern" x="2" y="7" dy="2"/>
  <prop sprite="wall-lantern" x="24" y="10" facing="left"/>
  <prop sprite="cobweb" x="2" y="3" dy="-8"/>
  <prop sprite="mill-cellar" x="26" y="12" dx="12" dy="4" front="true"/>
  <prop sprite="wave-frieze" x="3" y="13" dy="-4" front="true"/>
</room>
