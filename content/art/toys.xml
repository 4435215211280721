<sheet image="toys.png" anchored="ink flame brass wood">
  <sprite id="crate" width="16" height="16">
    <clip id="idle" x="140" y="108"/>
  </sprite>
  <sprite id="metal-crate" width="16" height="16">
    <clip id="idle" x="160" y="28"/>
  </sprite>
  <sprite id="keg" width="14" height="14">
    <clip id="idle" x="156" y="108"/>
  </sprite>
  <sprite id="brick" width="8" height="24">
    <clip id="idle" x="168" y="0"/>
  </sprite>
  <sprite id="vase" width="12" height="14">
    <clip id="idle" x="156" y="122"/>
  </sprite>
  <sprite id="seesaw" width="80" height="6">
    <clip id="idle" x="28" y="128"/>
  </sprite>
  <sprite id="seesaw-stand" width="20" height="16">
    <clip id="idle" x="120" y="108"/>
  </sprite>
  <sprite id="crawler" width="20" height="20" origin-x="10" origin-y="16">
    <clip id="idle" x="0" y="108" frames="4" ticks="6"/>
    <clip id="idle-slant" x="80" y="88" frames="4" ticks="6"/>
    <clip id="fall" x="80" y="108" frames="2" ticks="5"/>
  </sprite>
  <sprite id="rail-saw" width="20" height="20" origin-x="10" origin-y="16">
    <clip id="idle" x="0" y="28" frames="4" ticks="2"/>
  </sprite>
  <sprite id="magnet-plus" width="20" height="20" origin-x="10" origin-y="18">
    <clip id="idle" x="0" y="48" frames="4" ticks="10"/>
    <clip id="lit" x="80" y="28" frames="4" ticks="3"/>
  </sprite>
  <sprite id="magnet-minus" width="20" height="20" origin-x="10" origin-y="18">
    <clip id="idle" x="0" y="88" frames="4" ticks="10"/>
    <clip id="lit" x="80" y="68" frames="4" ticks="3"/>
  </sprite>
  <sprite id="magnet-mixed" width="20" height="20" origin-x="10" origin-y="18">
    <clip id="idle" x="0" y="68" frames="4" ticks="10"/>
    <clip id="lit" x="80" y="48" frames="4" ticks="3"/>
  </sprite>
  <sprite id="magnet-marker" width="28" height="28" origin-x="14" origin-y="14">
    <clip id="idle" x="0" y="0" frames="4" ticks="7"/>
    <clip id="lit" x="112" y="0" frames="2" ticks="3"/>
  </sprite>
  <sprite id="pull-beam" width="7" height="7" origin-x="3" origin-y="3">
    <clip id="idle" x="0" y="128" frames="4" ticks="3"/>
  </sprite>
  <sprite id="push-beam" width="7" height="7" origin-x="3" origin-y="3">
    <clip id="idle" x="120" y="124" frames="4" ticks="3"/>
  </sprite>
  <sprite id="item-magnet" width="16" height="16">
    <clip id="idle" x="160" y="60"/>
  </sprite>
  <sprite id="worn-magnet" width="8" height="8" origin-x="4" origin-y="4">
    <clip id="idle" x="168" y="122"/>
  </sprite>
  <sprite id="item-red-key" width="16" height="16">
    <clip id="idle" x="160" y="44"/>
  </sprite>
  <sprite id="item-blue-key" width="16" height="16">
    <clip id="idle" x="160" y="92"/>
  </sprite>
  <sprite id="item-green-key" width="16" height="16">
    <clip id="idle" x="160" y="76"/>
  </sprite>
</sheet>
