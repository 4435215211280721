<sheet image="terrain-effects.png">
  <sprite id="rubble" width="6" height="6" origin-x="3" origin-y="3">
    <clip id="idle" x="0" y="0" frames="4" ticks="4"/>
  </sprite>
  <sprite id="splinter" width="6" height="6" origin-x="3" origin-y="3">
    <clip id="idle" x="0" y="6" frames="4" ticks="3"/>
  </sprite>
  <sprite id="potsherd" width="6" height="6" origin-x="3" origin-y="3">
    <clip id="idle" x="0" y="12" frames="4" ticks="4"/>
  </sprite>
  <sprite id="grit" width="3" height="3" origin-x="1" origin-y="1">
    <clip id="idle" x="0" y="18" frames="2" ticks="5"/>
  </sprite>
  <sprite id="droplet" width="4" height="4" origin-x="2" origin-y="2">
    <clip id="idle" x="0" y="21" frames="3" ticks="5"/>
  </sprite>
  <sprite id="bubble" width="5" height="5" origin-x="2" origin-y="2">
    <clip id="idle" x="0" y="25" frames="3" ticks="9"/>
  </sprite>
  <sprite id="ripple" width="24" height="8" origin-x="12" origin-y="4">
    <clip id="idle" x="0" y="30" frames="4" ticks="5" once="true"/>
  </sprite>
  <sprite id="hollow-cracks" width="16" height="16" origin-x="8" origin-y="8">
    <clip id="idle" x="0" y="38" frames="4" ticks="8" once="true"/>
  </sprite>
  <sprite id="echo" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="54" frames="4" ticks="5" once="true"/>
  </sprite>
  <sprite id="tile-ghost" width="16" height="16" origin-x="8" origin-y="8">
    <clip id="idle" x="0" y="86" frames="2" ticks="16"/>
  </sprite>
  <sprite id="warp-mote" width="5" height="5" origin-x="2" origin-y="2">
    <clip id="idle" x="0" y="102" frames="4" ticks="5"/>
  </sprite>
</sheet>
