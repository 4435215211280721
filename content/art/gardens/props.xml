<sheet image="props.png" anchored="ink flame brass wood">
  <sprite id="beetle" width="16" height="16">
    <clip id="idle" x="64" y="212" frames="4" ticks="7"/>
    <clip id="idle-up" x="128" y="212" frames="4" ticks="7"/>
    <clip id="idle-down" x="192" y="212" frames="4" ticks="7"/>
  </sprite>
  <sprite id="garden-bench" width="32" height="20">
    <clip id="idle" x="128" y="188"/>
  </sprite>
  <sprite id="garden-boat" width="40" height="20">
    <clip id="idle" x="160" y="188" frames="2" ticks="40"/>
  </sprite>
  <sprite id="garden-cottage" width="64" height="64">
    <clip id="idle" x="144" y="0" halo="garden-lamplight" halo-y="-2"/>
  </sprite>
  <sprite id="garden-fence" width="16" height="16">
    <clip id="idle" x="0" y="212"/>
  </sprite>
  <sprite id="garden-flowers" width="16" height="16">
    <clip id="idle" x="16" y="212"/>
  </sprite>
  <sprite id="garden-fountain" width="48" height="48">
    <clip id="idle" x="40" y="80" frames="4" ticks="7" halo="lamp-glow" halo-y="-38"/>
  </sprite>
  <sprite id="garden-gate" width="32" height="24">
    <clip id="idle" x="112" y="128"/>
    <clip id="opening" x="0" y="164" frames="4" ticks="3" once="true"/>
    <clip id="lit" x="128" y="164"/>
    <clip id="closing" x="0" y="188" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="garden-lamp" width="16" height="36">
    <clip id="idle" x="0" y="128" frames="4" ticks="9" halo="garden-lamplight" halo-y="-4"/>
  </sprite>
  <sprite id="garden-lamplight" width="64" height="64" origin-x="32" origin-y="46">
    <clip id="idle" x="80" y="0"/>
  </sprite>
  <sprite id="garden-ledge" width="32" height="16">
    <clip id="idle" x="32" y="212"/>
  </sprite>
  <sprite id="garden-pier" width="16" height="24">
    <clip id="idle" x="96" y="128"/>
  </sprite>
  <sprite id="garden-pine" width="40" height="48">
    <clip id="idle" x="0" y="80"/>
  </sprite>
  <sprite id="garden-sign" width="16" height="18">
    <clip id="idle" x="240" y="188"/>
  </sprite>
  <sprite id="garden-statue" width="20" height="40">
    <clip id="idle" x="232" y="80"/>
  </sprite>
  <sprite id="garden-tree" width="40" height="48">
    <clip id="idle" x="208" y="0"/>
  </sprite>
  <sprite id="garden-well" width="32" height="36">
    <clip id="idle" x="64" y="128"/>
  </sprite>
  <sprite id="garden-works" width="80" height="80">
    <clip id="idle" x="0" y="0" halo="garden-lamplight" halo-y="-2"/>
  </sprite>
  <sprite id="shadow" width="12" height="5" origin-x="6" origin-y="2">
    <clip id="idle" x="0" y="228"/>
  </sprite>
</sheet>
