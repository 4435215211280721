<!-- Turret to turret over slimes, then a lift over spikes. -->
<room id="gulls-walk" name="Gulls' Walk" backdrop="harbour-rooftops">
  <tiles>
    TT....................................HH
    TT....................................HH
    TT....................................HH
    TT....................................HH
    TT....................................HH
    TT....................................HH
    TT....................................HH
    TT....................................HH
    ........................................
    ..................KKK...KKK.............
    ..................KKK...KKK....KKK......
    SSSSS.............KKK...KKK....SSSSSSSSS
    SSSSS^^^^^^^^^^^^^SSSSSSSSSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSSSSSSSSCDABSSSCDABSSSCDABS
    SSSSS.............SSS....SSS....SSS....S
  </tiles>
  <scenery>
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ::....................................::
    ::....................................::
    ::....................................::
    ........................................
    ........................................
    ........................................
    .....::::::::::::::::::::::::::::::::::.
    .....::::::::::::::::::::::::::::::::::.
  </scenery>
  <scenery>
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    .....-------------......................
    ........................................
    .....................sssssssssssssssssss
    gggggggggggggggggggggggggggggggggggggggg
    tttttttttttttttttttttttttttttttttttttttt
  </scenery>
  <entity type="checkpoint" x="38" y="10" id="entrance" facing="left"/>
  <entity type="slime" x="28" y="11"/>
  <entity type="hopping-slime" x="22" y="11" facing="left">
    <patrol hop-speed="3.5" hop-phase="20"/>
  </entity>
  <entity type="lift" x="15" y="11">
    <platform to-x="-10" ticks="80" wait-ticks="30" phase="55"/>
  </entity>
  <prop sprite="flying-gull" x="15" y="4" dx="9" dy="-10"/>
  <prop sprite="flying-gull" x="14" y="3" dx="1" dy="-8"/>
  <prop sprite="flying-gull" x="8" y="5" dx="1" dy="-12"/>
  <prop sprite="flying-gull" x="26" y="3" dx="3" dy="-6"/>
  <prop sprite="flying-gull" x="32" y="4" dx="7" dy="-8"/>
  <prop sprite="flying-gull" x="33" y="3" dx="11" dy="-4"/>
  <prop sprite="wall-lantern" x="37" y="7" facing="left"/>
  <prop sprite="wall-lantern" x="2" y="7"/>
  <prop sprite="sign-right" x="33" y="9" facing="left"/>
  <prop sprite="washing" x="7" y="9" dx="12" dy="-2"/>
  <prop sprite="gable-roof" x="4" y="12" dx="12"/>
  <prop sprite="hip-roof" x="11" y="12"/>
  <prop sprite="chimney-nest" x="15" y="12" dx="12"/>
  <prop sprite="chimney-nest" x="34" y="11" dx="12" dy="-12"/>
  <prop sprite="dormer-house" x="27" y="13" dy="-12"/>
  <prop sprite="chimney-nest" x="22" y="12" dy="-8" facing="left"/>
  <prop sprite="chimney-pots" x="18" y="8" dx="15"/>
  <prop sprite="chimney-pots" x="25" y="8" dx="3"/>
  <prop sprite="chimney-pots" x="31" y="9" dx="1"/>
  <prop sprite="nest" x="6" y="6" dx="4" dy="-1"/>
  <prop sprite="skylight" x="2" y="12" dx="2" dy="-2" front="true"/>
  <prop sprite="skylight" x="22" y="13" dy="-8" front="true"/>
  <prop sprite="skylight" x="28" y="13" dx="6" dy="-8" front="true"/>
  <prop sprite="skylight" x="33" y="12" dx="10" front="true"/>
  <prop sprite="skylight" x="36" y="12" dx="12" front="true"/>
</room>
