<!-- Crates: one to push, one to pull from its alcove, and a stack whose lower half drops on to a plate. -->
<room id="bonded-store" name="The Bonded Store" mood="lamplit" backdrop="harbour-dusk">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHH...................HHHHH
    HHHHHHHHHH.............................HHHHH
    HHHHHHHHHH..................................
    HH..........................................
    HH..........................===.............
    HH...................................HHHHHHH
    HH..................HHHH.............HHHHHHH
    HH..................HHHH.............HHHHHHH
    HH..................HHHH.............HHHHHHH
    HH===......HH........HHHTTTTTTTTT.TTTTTTTTTT
    ...........HHHHHHHHHHHHHTTTTTTTTTTTTTTTTTTTT
    ...........HHTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    ...........HHTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTT....TTT....TTT....TTTTTTTT
    TTTTTTTTTTTTTTTTTT....TTT....TTT....TTTTTTTT
    TTTTTTTTTTTTTTTTTT....TTT....TTT....TTTTTTTT
  </tiles>
  <scenery>
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkk...kkkk...kkkkkkkkk
    kkkkkkkkkkkkkk...kkkkkkkk...kkkk...kkkkkkkkk
    kkkkkkkkkkkkkk...kkkkkkkk...kkkk...kkkkkkkkk
    kkkkkkkkkkkkkk...kkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkk...kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkk...kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkk...kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    ............................................
    ............................................
    ............................................
  </scenery>
  <scenery>
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ..................~~~~...~~~~...~~~~........
    ..................wwww...wwww...wwww........
  </scenery>
  <entity type="checkpoint" x="2" y="14" id="entrance"/>
  <entity type="crate" x="6" y="14"/>
  <entity type="crate" x="20" y="11"/>
  <entity type="crate" x="28" y="10"/>
  <entity type="crate" x="28" y="9"/>
  <entity type="plate" x="33" y="11" id="scale"/>
  <entity type="exit-door" x="39" y="6"><link to="scale"/></entity>
  <entity type="coin" x="2" y="10" id="loft-1"/>
  <entity type="coin" x="3" y="10" id="loft-2"/>
  <entity type="coin" x="29" y="5" id="hoist-1" dx="-6"/>
  <entity type="coin" x="29" y="5" id="hoist-2" dx="6"/>
  <hint x="7" y="16" dy="-4" reach="72" text="Walk into a crate to push it"/>
  <hint x="17" y="13" reach="64" text="Hold {use} and back away to pull"/>
  <waypoint x="4" y="14">
    150 right   # push the crate to the ledge
  </waypoint>
  <waypoint x="18" y="11">
    30 right
    4 use
    34 left use   # pull it out of the alcove
    10
  </waypoint>
  <waypoint x="26" y="10">
    330 right   # the lower crate drops on to the plate, and the upper one goes on
  </waypoint>
  <prop sprite="cargo-rack" x="20" y="11" dy="2" front="true"/>
  <prop sprite="mill-window" x="6" y="10"/>
  <prop sprite="board-spandrels" x="6" y="9" dy="-8"/>
  <prop sprite="mill-window" x="14" y="7"/>
  <prop sprite="board-spandrels" x="14" y="6" dy="-8"/>
  <prop sprite="mill-window" x="25" y="6"/>
  <prop sprite="board-spandrels" x="25" y="5" dy="-8"/>
  <prop sprite="mill-window" x="32" y="6"/>
  <prop sprite="board-spandrels" x="32" y="5" dy="-8"/>
  <prop sprite="open-arch" x="17" y="16" dx="8" dy="-8"/>
  <prop sprite="open-arch" x="24" y="16" dx="8" dy="-8"/>
  <prop sprite="open-arch" x="31" y="16" dx="8" dy="-8"/>
  <prop sprite="tie-beam" x="2" y="5" dy="-8"/>
  <prop sprite="tie-beam" x="10" y="3" dy="-8"/>
  <prop sprite="tie-beam" x="20" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="28" y="2" dy="-8"/>
  <prop sprite="tie-beam" x="35" y="2" dy="-8"/>
  <prop sprite="chain-96" x="4" y="10" dx="2" dy="2"/>
  <prop sprite="chain-64" x="28" y="5" dx="-3" dy="2"/>
  <prop sprite="chain-64" x="30" y="5" dx="2" dy="2"/>
  <prop sprite="hanging-lantern" x="9" y="6" dx="4"/>
  <prop sprite="hanging-lantern" x="18" y="4"/>
  <prop sprite="wall-lantern" x="19" y="9" facing="left"/>
  <prop sprite="hanging-lantern" x="22" y="3"/>
  <prop sprite="hanging-lantern" x="36" y="3"/>
  <prop sprite="wall-lantern" x="24" y="9" dy="2"/>
  <prop sprite="wall-lantern" x="2" y="8"/>
  <prop sprite="fishing-net" x="11" y="5" dx="4"/>
  <prop sprite="dried-fish" x="28" y="7" dx="4" dy="-8"/>
  <prop sprite="life-ring" x="13" y="8"/>
  <prop sprite="anchor" x="13" y="11" dx="8"/>
  <prop sprite="cobweb" x="2" y="6" dy="-4"/>
  <prop sprite="cobweb" x="20" y="3" dy="-8"/>
  <prop sprite="big-gear" x="20" y="5" dx="8"/>
  <prop sprite="chain-32" x="21" y="3"/>
  <prop sprite="flour-sacks" x="41" y="6" dx="4"/>
  <prop sprite="sign-up" x="36" y="9" dy="-4"/>
  <prop sprite="bunting" x="31" y="3" dx="8" dy="-8"/>
  <prop sprite="crest" x="39" y="13" dx="8" dy="4" front="true"/>
</room>
