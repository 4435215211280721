<!-- A rest before the boss: a trader, a meal, and how to take a mistake back. -->
<room id="chandlery" name="The Chandlery" mood="lamplit" backdrop="harbour-rooftops">
  <tiles>
    HHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHH
    HH................HH
    ..................HH
    ..................HH
    ..................HH
    HHHHH===..........HH
    HH................HH
    HH....==............
    HHHH................
    HHHHHH..............
    ####################
    ####################
    ####################
  </tiles>
  <scenery>
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkk...kkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkk
  </scenery>
  <scenery>
    ....................
    ....................
    ........|....|......
    ........|....|......
    ........|....|......
    ..mmm...|....|......
    ........|....|......
    ........|....|......
    ........|....|......
    ........|....|......
    ........|....|......
    ....................
    ....................
    ....................
  </scenery>
  <entity type="checkpoint" x="2" y="5" id="entrance"/>
  <entity type="trader" x="10" y="10" id="trader" dx="4"/>
  <entity type="roast-fish" x="15" y="10" id="supper"/>
  <entity type="coin" x="2" y="8" id="nook-1"/>
  <entity type="coin" x="3" y="8" id="nook-2"/>
  <hint x="4" y="8" reach="56" dy="-4" text="Lamp posts heal, and refill bombs"/>
  <hint x="15" y="12" dy="-6" reach="72" text="F5 quick saves, F9 quick loads"/>
  <prop sprite="chain-32" x="6" y="7" dx="-3" dy="2"/>
  <prop sprite="chain-32" x="7" y="7" dx="2" dy="2"/>
  <prop sprite="chandlers-shelves" x="9" y="10" dx="3"/>
  <prop sprite="mill-window" x="14" y="6"/>
  <prop sprite="hanging-lantern" x="6" y="3"/>
  <prop sprite="hanging-lantern" x="11" y="3" dx="-8"/>
  <prop sprite="wall-lantern" x="17" y="8" facing="left" dy="-4"/>
  <prop sprite="fishing-net" x="3" y="3" dx="8"/>
  <prop sprite="dried-fish" x="9" y="5" dx="12" dy="-2"/>
  <prop sprite="life-ring" x="13" y="7"/>
  <prop sprite="anchor" x="6" y="10" dx="2"/>
  <prop sprite="flour-sacks" x="16" y="10" dx="4"/>
  <prop sprite="bunting" x="14" y="2" dx="-2"/>
  <prop sprite="wave-frieze" x="1" y="12" front="true"/>
  <prop sprite="board-spandrels" x="14" y="5" dy="-8"/>
</room>
