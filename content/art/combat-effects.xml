<sheet image="combat-effects.png">
  <sprite id="hit-spark" width="16" height="16" origin-x="8" origin-y="8">
    <clip id="idle" x="0" y="0" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="clink" width="12" height="12" origin-x="6" origin-y="6">
    <clip id="idle" x="64" y="0" frames="3" ticks="3" once="true"/>
  </sprite>
  <sprite id="puff" width="24" height="24" origin-x="12" origin-y="12">
    <clip id="idle" x="0" y="16" frames="6" ticks="4" once="true"/>
  </sprite>
  <sprite id="splash" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="40" frames="4" ticks="4" once="true"/>
  </sprite>
  <sprite id="shard" width="6" height="6" origin-x="3" origin-y="3">
    <clip id="idle" x="32" y="40" frames="4" ticks="4"/>
  </sprite>
  <sprite id="feather-puff" width="16" height="8" origin-x="8" origin-y="4">
    <clip id="idle" x="56" y="40" frames="4" ticks="4" once="true"/>
  </sprite>
  <sprite id="heal-mote" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="48" frames="4" ticks="6" once="true"/>
  </sprite>
  <sprite id="steam" width="12" height="12" origin-x="6" origin-y="6">
    <clip id="idle" x="32" y="48" frames="5" ticks="5" once="true"/>
  </sprite>
  <sprite id="stun-stars" width="16" height="8" origin-x="8" origin-y="4">
    <clip id="idle" x="0" y="60" frames="4" ticks="5"/>
  </sprite>
  <sprite id="poison-bubbles" width="12" height="14" origin-x="6" origin-y="7">
    <clip id="idle" x="64" y="60" frames="4" ticks="8"/>
  </sprite>
  <sprite id="burn-flames" width="14" height="16" origin-x="7" origin-y="8">
    <clip id="idle" x="0" y="74" frames="4" ticks="5"/>
  </sprite>
</sheet>
