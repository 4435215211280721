<sheet image="creatures.png" anchored="ink flame brass wood">
  <sprite id="spitter" width="26" height="20" origin-x="12" origin-y="20">
    <clip id="idle" x="0" y="0" frames="4" ticks="12"/>
    <clip id="swell" x="104" y="0" frames="3" ticks="10" once="true"/>
    <clip id="spit" x="182" y="0" frames="2" ticks="8" once="true">
      <point id="mouth" at="19,11"/>
    </clip>
  </sprite>
  <sprite id="acid" width="14" height="12" origin-x="7" origin-y="9">
    <clip id="idle" x="0" y="20" frames="3" ticks="5"/>
  </sprite>
  <sprite id="hive" width="22" height="24" origin-x="11" origin-y="20">
    <clip id="idle" x="0" y="32" frames="2" ticks="40"/>
    <clip id="shake" x="44" y="32" frames="4" ticks="4"/>
    <clip id="open" x="132" y="32" frames="3" ticks="5" once="true">
      <point id="mouth" at="11,19"/>
    </clip>
  </sprite>
  <sprite id="wasp" width="16" height="14" origin-x="8" origin-y="11">
    <clip id="idle" x="0" y="56" frames="3" ticks="3"/>
    <clip id="wind-up" x="48" y="56" frames="2" ticks="3"/>
    <clip id="dart" x="80" y="56" frames="2" ticks="3"/>
  </sprite>
  <sprite id="spider" width="24" height="20" origin-x="12" origin-y="16">
    <clip id="idle" x="0" y="70" frames="2" ticks="36"/>
    <clip id="wind-up" x="48" y="70" frames="2" ticks="4"/>
    <clip id="drop" x="96" y="70" frames="2" ticks="4"/>
    <clip id="climb" x="144" y="70" frames="4" ticks="6"/>
  </sprite>
  <sprite id="thread" width="1" height="4" origin-x="0" origin-y="2">
    <clip id="idle" x="0" y="90" frames="1" ticks="8"/>
  </sprite>
  <sprite id="moth" width="22" height="18" origin-x="11" origin-y="14">
    <clip id="idle" x="0" y="94" frames="4" ticks="7"/>
  </sprite>
  <sprite id="nest" width="28" height="22">
    <clip id="idle" x="0" y="112" frames="4" ticks="14"/>
    <clip id="bulge" x="112" y="112" frames="3" ticks="10" once="true"/>
    <clip id="hatch" x="0" y="134" frames="3" ticks="6" once="true">
      <point id="mouth" at="14,18"/>
    </clip>
  </sprite>
  <sprite id="crab" width="18" height="14">
    <clip id="idle" x="0" y="156" frames="4" ticks="5"/>
    <clip id="rise" x="72" y="156" frames="1" ticks="8"/>
    <clip id="fall" x="90" y="156" frames="1" ticks="8"/>
  </sprite>
  <sprite id="bat" width="20" height="16" origin-x="10" origin-y="12">
    <clip id="idle" x="0" y="170" frames="4" ticks="5"/>
    <clip id="dive" x="80" y="170" frames="2" ticks="4"/>
  </sprite>
  <sprite id="bat-roost" width="36" height="18" origin-x="18" origin-y="14">
    <clip id="idle" x="0" y="186" frames="2" ticks="36"/>
    <clip id="stir" x="72" y="186" frames="3" ticks="8" once="true"/>
  </sprite>
</sheet>
