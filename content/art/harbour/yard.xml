<sheet image="yard.png">
  <sprite id="weapon-rack" width="32" height="28">
    <clip id="idle" x="0" y="0"/>
  </sprite>
  <sprite id="archery-butt" width="24" height="24">
    <clip id="idle" x="32" y="0"/>
  </sprite>
  <sprite id="anvil" width="20" height="14">
    <clip id="idle" x="56" y="0"/>
  </sprite>
  <sprite id="hay-bales" width="32" height="18">
    <clip id="idle" x="76" y="0"/>
  </sprite>
  <sprite id="cobweb" width="24" height="24">
    <clip id="idle" x="108" y="0"/>
  </sprite>
  <sprite id="wall-shields" width="32" height="18">
    <clip id="idle" x="0" y="28"/>
  </sprite>
  <sprite id="yard-banner" width="16" height="40">
    <clip id="idle" x="32" y="28" frames="4" ticks="14"/>
  </sprite>
  <sprite id="dredge-buckets" width="32" height="48">
    <clip id="idle" x="96" y="28"/>
  </sprite>
  <sprite id="boiler" width="48" height="56">
    <clip id="idle" x="0" y="76" frames="2" ticks="24"/>
  </sprite>
</sheet>
