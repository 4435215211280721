<sheet image="hud.png">
  <sprite id="icon-heart" width="9" height="9" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="0"/>
    <clip id="half" x="9" y="0"/>
    <clip id="empty" x="18" y="0"/>
  </sprite>
  <sprite id="icon-coin" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="27" y="0"/>
  </sprite>
  <sprite id="icon-saved" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="10" frames="4" ticks="8"/>
  </sprite>
  <sprite id="icon-rewind" width="12" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="40" y="10"/>
  </sprite>
  <sprite id="icon-slot" width="18" height="16" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="20"/>
    <clip id="ready" x="18" y="20" frames="2" ticks="12"/>
  </sprite>
</sheet>
