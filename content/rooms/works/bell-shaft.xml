<!-- Ladders: down through a hatch, up one that must be jumped for, then from ladder to ladder over spikes. -->
<room id="bell-shaft" name="The Bell Shaft" mood="lamplit" backdrop="harbour-skyline">
  <tiles>
    TTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTTT
    TT................TT
    TT................TT
    ..................TT
    ..................TT
    ..................TT
    TTTTTTTTTTTTTTTLTTTT
    TTTTTTTTTTTTTTTLTTTT
    TT.............L..TT
    TT.............L..TT
    TT....LTTL.....L..TT
    TT....LTTL.....L..TT
    TT....LTTL.....L..TT
    TT....LTT......L..TT
    TT....LTT......L..TT
    TTTLTTTTTTTTTTTTTTTT
    TTTLTTTTTTTTTTTTTTTT
    TT.L....L...L...L.TT
    TT.L....L...L...L.TT
    TT.L....L...L...L.TT
    TT.L....L...L...L.TT
    TTTTTT..L...L...L.TT
    TTTTTT..L.......L.TT
    TTTTTT..........L.TT
    TTTTTT^^^^^^^^^TLTTT
    TTTTTTTTTTTTTTTTLTTT
    TTTTTTTTTTTTTTTTLTTT
    TT......L.......L.TT
    TT......L.......L.TT
    TTTTT...L.......L...
    TTTTT...L.......L...
    TTTTT...........L...
    ####################
    ####################
    ####################
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuu....u....u....uuu
    uuu....u....u....uuu
    uuu....u....u....uuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuu..uuuuuu..uuuuuuu
    uuu..uuuuuu..uuuuuuu
    uuu..uuuuuu..uuuuuuu
    uuu..uuuuuu..uuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuu...u...uuuu
    uuuuuuuuu...u...uuuu
    uuuuuuuuu...u...uuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuu
  </scenery>
  <entity type="checkpoint" x="2" y="6" id="entrance"/>
  <entity type="checkpoint" x="4" y="21" id="ledge"/>
  <entity type="coin" x="2" y="29" id="cellar-1"/>
  <entity type="coin" x="3" y="29" id="cellar-2"/>
  <entity type="coin" x="4" y="29" id="cellar-3"/>
  <hint x="9" y="8" dy="-4" reach="136" text="{down} and {up} climb ladders"/>
  <hint x="10" y="17" dy="-4" reach="104" text="Jump, and hold {up} to catch on"/>
  <prop sprite="open-arch" x="2" y="4" dx="8" dy="-4"/>
  <prop sprite="open-arch" x="7" y="4" dx="8" dy="-4"/>
  <prop sprite="open-arch" x="12" y="4" dx="8" dy="-4"/>
  <prop sprite="coping" x="3" y="6" dy="-8"/>
  <prop sprite="coping" x="8" y="6" dy="-8"/>
  <prop sprite="coping" x="13" y="6" dy="-8"/>
  <prop sprite="short-pier" x="2" y="7" dx="-8" dy="8"/>
  <prop sprite="short-pier" x="7" y="7" dx="-8" dy="8"/>
  <prop sprite="short-pier" x="12" y="7" dx="-8" dy="8"/>
  <prop sprite="short-pier" x="17" y="7" dx="-8" dy="8"/>
  <prop sprite="tenor-bell" x="8" y="5" dx="3" dy="-4"/>
  <prop sprite="bell" x="4" y="3" dy="4"/>
  <prop sprite="bell" x="14" y="3" dy="4"/>
  <prop sprite="tall-window" x="10" y="14" dx="8" dy="-8"/>
  <prop sprite="tall-window" x="2" y="14" dx="8" dy="-8"/>
  <prop sprite="window-light" x="10" y="15" dx="8"/>
  <prop sprite="wall-lantern" x="17" y="12" facing="left"/>
  <prop sprite="hanging-lantern" x="7" y="10" dx="8" dy="-10"/>
  <prop sprite="wall-lantern" x="2" y="5" dy="-12"/>
  <prop sprite="wall-lantern" x="2" y="20" dy="-4"/>
  <prop sprite="wall-lantern" x="17" y="20" facing="left"/>
  <prop sprite="cobweb" x="2" y="10" dy="-8"/>
  <prop sprite="cobweb" x="2" y="19" dy="-8"/>
  <prop sprite="mill-window" x="9" y="21"/>
  <prop sprite="mill-window" x="13" y="21"/>
  <prop sprite="coping" x="8" y="22" dx="8" dy="-8"/>
  <prop sprite="coping" x="12" y="22" dx="8" dy="-8"/>
  <prop sprite="yard-banner" x="16" y="11" dx="8" dy="-8"/>
  <prop sprite="rib-arch" x="10" y="30" dy="-8"/>
  <prop sprite="smugglers-store" x="10" y="32" dx="11"/>
  <prop sprite="wall-lantern" x="17" y="29" facing="left"/>
  <prop sprite="hanging-lantern" x="6" y="29"/>
  <prop sprite="casks" x="5" y="32" dx="2"/>
  <prop sprite="sign-right" x="17" y="32"/>
  <prop sprite="wave-frieze" x="7" y="35" dy="-8" front="true"/>
</room>
