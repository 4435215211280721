<!-- Three floors of doors: levers that stay, a lever that runs out, and a plate that needs a weight. -->
<room id="winch-house" name="The Winch House" mood="lamplit" backdrop="harbour-rooftops">
  <tiles>
    TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TT...................TTTTTTT
    TT...................TTTTTTT
    TT..........................
    TT..........................
    TT...T......................
    TTTLTT))TTTTTT.TTTTTTTTTTTTT
    TT.L....TTT..TTT..........TT
    TT.L.....T................TT
    TT.L......................TT
    TT.L.........HH...........TT
    TT.L........HHH...........TT
    TTTTTTTTTTTTTTTTTTTTTTTTLTTT
    TT......TTT.........TTT.L.TT
    TT.......T...........T..L.TT
    TT.......T...........T..L.TT
    ...............===......L.TT
    ........................L.TT
    ........................L.TT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTTTTTTTTTT
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uullllllllllllllllllllllllll
    uullllllllllllllllllllllllll
    uullllll..lllllll..lllllllll
    uullllll..lllllll..lllllllll
    uullllllllllllllllllllllllll
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuu....uuuuuuu
    uuuuuuuuuuuuuuuuu....uuuuuuu
    uuuuuuuuuuuuuuuuu....uuuuuuu
    uuuuuuuuuuuuuuuuu....uuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuu....uuuuuuuuuuuuuuuuuuuuu
    uuu....uuuuuuuuuuuuuuuuuuuuu
    uuu....uuuuuuuuuuuuuuuuuuuuu
    uuu....uuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ..::::::::::::::::::::::::::
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
    ............................
  </scenery>
  <entity type="checkpoint" x="2" y="19" id="entrance"/>
  <entity type="lever" x="6" y="19" id="first-lever"/>
  <entity type="door" x="9" y="19" id="first-door">
    <link to="first-lever"/>
    <behaviour opens="link.lit or (ahead > 8 and distance below 32)"/>
  </entity>
  <entity type="lever" x="16" y="16" id="high-lever"/>
  <entity type="door" x="21" y="19" id="second-door">
    <link to="high-lever"/>
    <behaviour opens="link.lit or (ahead > 8 and distance below 32)"/>
  </entity>
  <entity type="timed-lever" x="18" y="12" id="timed-lever"><behaviour time="180"/></entity>
  <entity type="door" x="9" y="12" id="timed-door" facing="left">
    <link to="timed-lever"/>
    <behaviour opens="link.lit or (ahead > 8 and distance below 32)"/>
  </entity>
  <entity type="crate" x="10" y="6" id="weight"/>
  <entity type="plate" x="14" y="7" id="plate"/>
  <entity type="door" x="21" y="6" id="last-door">
    <link to="plate"/>
    <behaviour opens="link.lit or (ahead > 8 and distance below 32)"/>
  </entity>
  <entity type="coin" x="12" y="15" id="rafter" without="weight"/>
  <entity type="coin" x="14" y="9" id="hurdle-1" without="weight"/>
  <entity type="coin" x="11" y="10" id="hurdle-2" without="weight"/>
  <hint x="8" y="21" dy="-4" reach="96" text="{use} or {attack} throws a lever"/>
  <hint x="14" y="3" reach="88" text="A plate needs a weight"/>
  <waypoint x="6" y="19">
    2 use
    20
  </waypoint>
  <waypoint x="16" y="16">
    2 use
    20
  </waypoint>
  <waypoint x="18" y="12">
    2 use
    30 left
    20 left jump
    70 left
  </waypoint>
  <waypoint x="8" y="6">
    150 right
  </waypoint>
  <prop sprite="mill-window" x="7" y="5" dx="8" dy="8"/>
  <prop sprite="mill-window" x="16" y="5" dx="8" dy="8"/>
  <prop sprite="open-arch" x="16" y="10" dx="8"/>
  <prop sprite="open-arch" x="2" y="16" dx="8"/>
  <prop sprite="stub-pier" x="16" y="12" dx="-2" dy="4"/>
  <prop sprite="stub-pier" x="20" y="12" dx="2" dy="4"/>
  <prop sprite="short-pier" x="2" y="20" dx="-2" dy="4"/>
  <prop sprite="short-pier" x="6" y="20" dx="2" dy="4"/>
  <prop sprite="pier-foot" x="2" y="19" dx="-2"/>
  <prop sprite="pier-foot" x="6" y="19" dx="2"/>
  <prop sprite="pier-foot" x="16" y="12" dx="-2"/>
  <prop sprite="pier-foot" x="20" y="12" dx="2"/>
  <prop sprite="coping" x="3" y="19" dy="-9"/>
  <prop sprite="big-gear" x="12" y="3" dx="4" dy="6"/>
  <prop sprite="big-gear" x="14" y="3" dy="-4" facing="left"/>
  <prop sprite="hanging-lantern" x="5" y="3"/>
  <prop sprite="hanging-lantern" x="11" y="3" dx="-4"/>
  <prop sprite="hanging-lantern" x="20" y="3" dx="-4"/>
  <prop sprite="hanging-lantern" x="24" y="5"/>
  <prop sprite="yard-banner" x="22" y="6" dx="8" dy="-8"/>
  <prop sprite="smith-tools" x="22" y="11" dx="8"/>
  <prop sprite="hanging-lantern" x="23" y="9" dx="-4"/>
  <prop sprite="hanging-lantern" x="5" y="9"/>
  <prop sprite="big-gear" x="4" y="11" dx="8" dy="8"/>
  <prop sprite="big-gear" x="6" y="12" dx="2" dy="4" facing="left"/>
  <prop sprite="hanging-lantern" x="12" y="9" dx="-4"/>
  <prop sprite="boiler" x="11" y="19" dx="4"/>
  <prop sprite="chain-32" x="14" y="15"/>
  <prop sprite="chain-block" x="14" y="16" dy="-6"/>
  <prop sprite="smith-tools" x="15" y="15" dx="8" dy="-8"/>
  <prop sprite="knee-brace" x="15" y="18" dy="-10"/>
  <prop sprite="knee-brace" x="17" y="18" dy="-10" facing="left"/>
  <prop sprite="anvil" x="19" y="19"/>
  <prop sprite="hanging-lantern" x="19" y="15"/>
  <prop sprite="wall-lantern" x="8" y="17" dy="-4" facing="left"/>
  <prop sprite="hanging-lantern" x="23" y="15" dx="-4" dy="12"/>
  <prop sprite="dead-gears" x="22" y="2" dx="4" front="true"/>
  <prop sprite="dark-slit" x="27" y="11" dx="-4" front="true"/>
</room>
