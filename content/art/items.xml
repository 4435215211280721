<sheet image="items.png">
  <sprite id="item-dagger" width="16" height="16">
    <clip id="idle" x="0" y="0"/>
  </sprite>
  <sprite id="item-short-sword" width="16" height="16">
    <clip id="idle" x="16" y="0"/>
  </sprite>
  <sprite id="item-long-sword" width="16" height="16">
    <clip id="idle" x="32" y="0"/>
  </sprite>
  <sprite id="item-bow" width="16" height="16">
    <clip id="idle" x="48" y="0"/>
  </sprite>
  <sprite id="item-flail" width="16" height="16">
    <clip id="idle" x="64" y="0"/>
  </sprite>
  <sprite id="item-wand" width="16" height="16">
    <clip id="idle" x="80" y="0"/>
  </sprite>
  <sprite id="item-cog-disc" width="16" height="16">
    <clip id="idle" x="96" y="0"/>
  </sprite>
  <sprite id="item-axe" width="16" height="16">
    <clip id="idle" x="112" y="0"/>
  </sprite>
  <sprite id="item-bomb" width="16" height="16">
    <clip id="idle" x="128" y="0"/>
  </sprite>
  <sprite id="item-wings" width="16" height="16">
    <clip id="idle" x="0" y="16"/>
  </sprite>
  <sprite id="item-plate" width="16" height="16">
    <clip id="idle" x="16" y="16"/>
  </sprite>
  <sprite id="item-plume" width="16" height="16">
    <clip id="idle" x="32" y="16"/>
  </sprite>
  <sprite id="item-whetstone" width="16" height="16">
    <clip id="idle" x="48" y="16"/>
  </sprite>
  <sprite id="item-mainspring" width="16" height="16">
    <clip id="idle" x="64" y="16"/>
  </sprite>
  <sprite id="item-key" width="16" height="16">
    <clip id="idle" x="80" y="16"/>
  </sprite>
  <sprite id="item-pearl" width="16" height="16">
    <clip id="idle" x="96" y="16"/>
  </sprite>
  <sprite id="item-coffee" width="16" height="16">
    <clip id="idle" x="0" y="32" frames="4" ticks="10"/>
  </sprite>
  <sprite id="item-scrap" width="16" height="16">
    <clip id="idle" x="64" y="32"/>
  </sprite>
  <sprite id="coin" width="8" height="8">
    <clip id="idle" x="80" y="32" frames="5" ticks="6"/>
  </sprite>
  <sprite id="purse" width="16" height="16">
    <clip id="idle" x="120" y="32"/>
  </sprite>
  <sprite id="apple" width="12" height="12">
    <clip id="idle" x="0" y="48"/>
  </sprite>
  <sprite id="roast-fish" width="24" height="16">
    <clip id="idle" x="12" y="48"/>
  </sprite>
  <sprite id="chest" width="24" height="20">
    <clip id="idle" x="36" y="48"/>
    <clip id="open" x="0" y="68" frames="4" ticks="5" once="true"/>
    <clip id="lit" x="96" y="68"/>
  </sprite>
  <sprite id="locked-chest" width="24" height="20">
    <clip id="idle" x="120" y="68"/>
    <clip id="open" x="0" y="88" frames="4" ticks="5" once="true"/>
    <clip id="lit" x="96" y="88"/>
  </sprite>
  <sprite id="scales" width="24" height="28">
    <clip id="idle" x="0" y="108" frames="2" ticks="36"/>
  </sprite>
</sheet>
