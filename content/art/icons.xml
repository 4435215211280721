<sheet image="icons.png">
  <sprite id="icon-clock" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="0" frames="1" ticks="7"/>
  </sprite>
  <sprite id="icon-gem" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="10" frames="1" ticks="7"/>
  </sprite>
  <sprite id="icon-skull" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="20" frames="1" ticks="7"/>
  </sprite>
  <sprite id="icon-ghost" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="30" frames="1" ticks="7"/>
  </sprite>
  <sprite id="icon-cursor" width="10" height="10" origin-x="0" origin-y="0">
    <clip id="idle" x="0" y="40" frames="4" ticks="7"/>
  </sprite>
</sheet>
