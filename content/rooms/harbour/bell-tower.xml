<!-- A lift, or the walls beside it, and then a shaft that a ram sweeps. -->
<room id="bell-tower" name="The Bell Tower" mood="nightfall" tileset="harbour-tower" backdrop="harbour-rooftops">
  <tiles>
    ################
    ################
    ##F....7F....7##
    ##............##
    ##..............
    ##..............
    ##..............
    ##...........###
    ##...........###
    ##...........###
    ##########===###
    ##########...###
    ##########...###
    ##########.....#
    ##########.....#
    ##CD..AB##...###
    ##...........###
    ##...........###
    ##...........###
    ##....##########
    ##....##########
    ##....##########
    ##....7#########
    ##..............
    ##..............
    ##..............
    ##....##########
    ##^^^^##########
    ################
    ################
  </tiles>
  <scenery>
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnn..nnnnnn..nnn
    nnn..nnnnnn..nnn
    nnn..nnnnnn..nnn
    nnn..nnnnnn..nnn
    nnn..nnnnnn..nnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
  </scenery>
  <scenery>
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ..........-----.
    ..........-----.
    ................
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ...!!...........
    ................
    ................
    ................
  </scenery>
  <entity type="checkpoint" x="14" y="25" id="entrance" facing="left"/>
  <entity type="checkpoint" x="7" y="18" id="landing"/>
  <entity type="lift" x="2" y="26" dx="8">
    <platform to-x="0" to-y="-7" ticks="60" wait-ticks="40" phase="140"/>
  </entity>
  <entity type="ram" x="13" y="14">
    <platform to-x="-3" to-y="0" ticks="20" back-ticks="30" wait-ticks="50" phase="95"/>
    <look sprite="side-ram"/>
  </entity>
  <prop sprite="belfry-arch" x="3" y="8"/>
  <prop sprite="belfry-arch" x="11" y="8"/>
  <prop sprite="lancet" x="8" y="25" dx="3" dy="-2"/>
  <prop sprite="lancet" x="10" y="25" dx="3" dy="-2"/>
  <prop sprite="bell-pull" x="9" y="9" dx="-4" dy="-8"/>
  <prop sprite="bell-pull" x="6" y="19" dx="-2" dy="-8"/>
  <prop sprite="bell-pull" x="7" y="25" dx="-4" dy="-4" facing="left"/>
  <prop sprite="big-gear" x="3" y="17" dy="-6"/>
  <prop sprite="bell" x="8" y="17" dx="2" dy="-1"/>
  <prop sprite="lancet" x="10" y="18" dx="8" dy="-12"/>
  <prop sprite="gull" x="3" y="8" dx="4" dy="-3"/>
  <prop sprite="wall-lantern" x="2" y="8" dy="-4"/>
  <prop sprite="banner" x="12" y="24" dx="12"/>
  <prop sprite="sign-right" x="13" y="6"/>
  <prop sprite="bell-beam" x="2" y="5" dy="-14"/>
  <prop sprite="wall-gears" x="3" y="14" dx="4" dy="-14" front="true"/>
  <prop sprite="beam-end" x="10" y="28" dx="2" dy="-14" front="true"/>
  <prop sprite="beam-end" x="12" y="28" dx="10" dy="-14" front="true"/>
  <prop sprite="beam-end" x="1" y="12" dx="12" dy="-12" front="true"/>
  <prop sprite="beam-end" x="8" y="12" dy="-12" front="true"/>
  <prop sprite="beam-end" x="7" y="21" dx="10" dy="-12" front="true"/>
  <prop sprite="beam-end" x="10" y="21" dx="2" dy="-12" front="true"/>
  <prop sprite="beam-end" x="12" y="21" dx="10" dy="-12" front="true"/>
  <prop sprite="beam-end" x="7" y="28" dx="6" dy="-14" front="true"/>
  <prop sprite="great-bell" x="5" y="7" dx="8" dy="-12"/>
</room>
