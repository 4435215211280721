<sheet image="effects.png">
  <sprite id="dust" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="0" frames="5" ticks="4" once="true"/>
  </sprite>
  <sprite id="spark" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="8" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="twinkle" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="16" frames="5" ticks="4" once="true"/>
  </sprite>
  <sprite id="cog" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="0" y="24" frames="4" ticks="3"/>
  </sprite>
  <sprite id="ring" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="32" frames="5" ticks="3" once="true"/>
  </sprite>
  <sprite id="mote" width="4" height="4" origin-x="2" origin-y="2">
    <clip id="idle" x="0" y="64" frames="4" ticks="12"/>
  </sprite>
  <sprite id="glow" width="48" height="48" origin-x="24" origin-y="24">
    <clip id="idle" x="0" y="68" frames="2" ticks="14"/>
  </sprite>
  <sprite id="lamp-glow" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="116" frames="2" ticks="14"/>
  </sprite>
  <sprite id="star-glow" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="148" frames="2" ticks="14"/>
  </sprite>
  <sprite id="gift-glow" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="180" frames="2" ticks="14"/>
  </sprite>
</sheet>
