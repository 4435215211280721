<!-- A shield to bash, with a gallery over it, then the disc. The high door is the short cut from the Gun Tower. -->
<room id="guardhouse" name="Guardhouse" mood="lamplit">
  <tiles>
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH
    TT............................
    TT............................
    TT............................
    TT........................TTTT
    TT..........................TT
    .....................===....TT
    ........====................TT
    ............................TT
    TTTTT..........TTTTTTTT.....TT
    TTTTTTTTTTTTTTTTTTTTTTTT...TTT
    TTTTTTTTTTTTTTTTTTTTTTTT...TTT
    TTTTTTTTTTTTTTTTTTTTTTTThhhTTT
  </tiles>
  <scenery>
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    lllll..llllll..lll..llllllllll
    lllll..llllll..lll..llllllllll
    lllll..llllll..lll..llllllllll
    lllll..llllll..lll..llllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllll
  </scenery>
  <scenery>
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
    ::::::::::::::::::::::::::::::
  </scenery>
  <entity type="checkpoint" x="2" y="9" id="entrance"/>
  <entity type="bearer" x="12" y="10" facing="left"/>
  <entity type="gift" x="16" y="9" id="cog-disc" dy="-4">
    <pickup gear="cog-disc"/>
  </entity>
  <entity type="dummy" x="21" y="9" facing="left"/>
  <entity type="coin" x="22" y="6" id="shelf"/>
  <hint x="7" y="12" dy="-6" reach="104" text="Charge {attack} to bash a shield aside"/>
  <hint x="18" y="12" dy="-6" reach="56" needs="cog-disc" text="{toss} throws, {toss} again pulls back"/>
  <hint x="25" y="9" dy="-4" reach="44" text="{down} + {jump} to drop"/>
  <prop sprite="tall-window" x="4" y="7" dx="8" dy="-8"/>
  <prop sprite="tall-window" x="12" y="7" dx="8" dy="-8"/>
  <prop sprite="tall-window" x="18" y="7" dx="-8" dy="-8"/>
  <prop sprite="gun-rack" x="24" y="7" dy="8"/>
  <prop sprite="pier" x="2" y="10" dx="8"/>
  <prop sprite="pier-foot" x="2" y="9" dx="8"/>
  <prop sprite="pier" x="16" y="10" dx="-8"/>
  <prop sprite="pier-foot" x="16" y="9" dx="-8"/>
  <prop sprite="wall-shields" x="9" y="5" dy="-2"/>
  <prop sprite="yard-banner" x="3" y="5" dy="-4"/>
  <prop sprite="yard-banner" x="16" y="5" dy="-4"/>
  <prop sprite="chain-96" x="8" y="7" dx="-3"/>
  <prop sprite="chain-96" x="11" y="7" dx="2"/>
  <prop sprite="chain-80" x="21" y="6" dx="-3"/>
  <prop sprite="chain-80" x="23" y="6" dx="2"/>
  <prop sprite="yard-banner" x="22" y="4" dy="4"/>
  <prop sprite="weapon-rack" x="17" y="9" dx="12"/>
  <prop sprite="wall-lantern" x="27" y="8" facing="left"/>
  <prop sprite="crest" x="0" y="12" front="true" dx="4" dy="6"/>
  <prop sprite="window-light" x="5" y="9" dx="-4" dy="2"/>
  <prop sprite="window-light" x="13" y="9" dx="-4" dy="2"/>
  <prop sprite="window-light" x="18" y="9" dx="-4" dy="2"/>
  <prop sprite="hanging-lantern" x="10" y="3" dx="-8"/>
  <prop sprite="hanging-lantern" x="25" y="3" dx="-4"/>
  <prop sprite="wall-lantern" x="4" y="7" dx="-1" dy="8"/>
  <prop sprite="wall-lantern" x="15" y="7" dx="1" dy="8" facing="left"/>
</room>
