<!-- The boss. Both doors are too high for it, and its charge passes under the planks. -->
<room id="dredge-shed" name="Dredge Shed" mood="undercroft" backdrop="harbour-rooftops">
  <tiles>
    ##########################
    ##########################
    #######CD..........AB#####
    #####CD..............AB###
    #####..................7##
    #####...................##
    ..........................
    ..........................
    ..........................
    #####....===.....===....##
    #####...................##
    #####...................##
    ##########################
    ##########################
  </tiles>
  <scenery>
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ..........................
    ..........................
    .........r.r.'..'r.r......
    .........r.r.....r.r......
    .........r.r.....r.r......
    .........r.r.....r.r......
    .........r.r.....r.r......
    .........r.r.....r.r......
    .........r.r.....r.r......
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
  </scenery>
  <entity type="checkpoint" x="1" y="8" id="entrance"/>
  <entity type="dredger" x="20" y="11" id="dredger" facing="left"/>
  <hint x="3" y="10" dy="8" reach="28" text="Strike its core when it vents"/>
  <prop sprite="vault" x="6" y="11" dx="-6"/>
  <prop sprite="vault" x="18" y="11" dx="6"/>
  <prop sprite="vault" x="12" y="11"/>
  <prop sprite="sunset-window" x="14" y="6" dx="-2"/>
  <prop sprite="anchor" x="13" y="11" dx="8" dy="2"/>
  <prop sprite="dredge-buckets" x="6" y="5" dx="4" dy="-2"/>
  <prop sprite="dredge-buckets" x="20" y="4" dx="8" dy="6"/>
  <prop sprite="hanging-lantern" x="12" y="3"/>
  <prop sprite="hanging-lantern" x="16" y="3"/>
  <prop sprite="wall-lantern" x="5" y="6" dy="-6"/>
  <prop sprite="wall-lantern" x="23" y="6" facing="left" dy="-6"/>
  <prop sprite="drip" x="8" y="6"/>
  <prop sprite="drip" x="22" y="7"/>
  <prop sprite="crest" x="1" y="4" front="true" dx="8"/>
  <prop sprite="ivy" x="24" y="3" front="true"/>
  <prop sprite="wave-frieze" x="12" y="13" front="true" dy="-4"/>
</room>
