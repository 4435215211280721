<!-- The boss. Both doors are too high for it, and its charge passes under the planks. -->
<room id="dredge-shed" name="Dredge Shed" mood="undercroft" backdrop="yard-dock">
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
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuu.....u.....u.....uuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuu
  </scenery>
  <scenery>
    ..........................
    ..........................
    .............'..'.........
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
  </scenery>
  <entity type="checkpoint" x="1" y="8" id="entrance"/>
  <entity type="dredger" x="20" y="11" id="dredger" facing="left"/>
  <hint x="3" y="10" dy="8" reach="28" text="Strike its core when it vents"/>
  <prop sprite="wide-arch" x="5" y="6" dx="8"/>
  <prop sprite="wide-arch" x="11" y="6" dx="8"/>
  <prop sprite="wide-arch" x="17" y="6" dx="8"/>
  <prop sprite="coping" x="6" y="10" dy="7"/>
  <prop sprite="coping" x="10" y="10" dy="7"/>
  <prop sprite="coping" x="14" y="10" dy="7"/>
  <prop sprite="coping" x="18" y="10" dy="7"/>
  <prop sprite="coping" x="19" y="10" dy="7"/>
  <prop sprite="pier" x="5" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="5" y="11" dx="-8"/>
  <prop sprite="pier" x="11" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="11" y="11" dx="-8"/>
  <prop sprite="pier" x="17" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="17" y="11" dx="-8"/>
  <prop sprite="pier" x="23" y="13" dx="-8" dy="28"/>
  <prop sprite="pier-foot" x="23" y="11" dx="-8"/>
  <prop sprite="tie-beam" x="6" y="3" dx="8" dy="-2"/>
  <prop sprite="tie-beam" x="14" y="3" dx="8" dy="-2"/>
  <prop sprite="chain-80" x="9" y="8" dx="-3" dy="2"/>
  <prop sprite="chain-block" x="9" y="3" dx="-3" dy="1"/>
  <prop sprite="chain-80" x="11" y="8" dx="2" dy="2"/>
  <prop sprite="chain-block" x="11" y="3" dx="2" dy="1"/>
  <prop sprite="chain-80" x="17" y="8" dx="-3" dy="2"/>
  <prop sprite="chain-block" x="17" y="3" dx="-3" dy="1"/>
  <prop sprite="chain-80" x="19" y="8" dx="2" dy="2"/>
  <prop sprite="chain-block" x="19" y="3" dx="2" dy="1"/>
  <prop sprite="wall-lantern" x="5" y="6" dy="-6"/>
  <prop sprite="wall-lantern" x="23" y="6" facing="left" dy="-6"/>
  <prop sprite="crest" x="1" y="4" front="true" dx="8"/>
  <prop sprite="ivy" x="24" y="3" front="true"/>
  <prop sprite="wave-frieze" x="12" y="13" front="true" dy="-4"/>
</room>
