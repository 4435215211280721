<sheet image="actors.png" anchored="ink flame">
  <sprite id="checkpoint" width="16" height="32">
    <clip id="idle" x="0" y="0" frames="1" ticks="8"/>
    <clip id="lit" x="0" y="32" frames="4" ticks="6" halo="star-glow" halo-y="-24"/>
  </sprite>
  <sprite id="goal" width="32" height="48">
    <clip id="idle" x="0" y="64" frames="4" ticks="10"/>
    <clip id="lit" x="0" y="112" frames="6" ticks="5" halo="glow" halo-y="-33"/>
  </sprite>
  <sprite id="gem" width="16" height="16">
    <clip id="idle" x="0" y="160" frames="6" ticks="7"/>
  </sprite>
  <sprite id="slime" width="16" height="16">
    <clip id="idle" x="0" y="176" frames="4" ticks="9"/>
    <clip id="crouch" x="0" y="192" frames="2" ticks="8" once="true"/>
    <clip id="rise" x="0" y="208" frames="1" ticks="8"/>
    <clip id="fall" x="0" y="224" frames="1" ticks="8"/>
  </sprite>
  <sprite id="spring-slime" width="16" height="24">
    <clip id="idle" x="80" y="176" frames="2" ticks="12"/>
    <clip id="crouch" x="112" y="176" frames="2" ticks="8" once="true"/>
    <clip id="rise" x="144" y="176" frames="1" ticks="8"/>
    <clip id="fall" x="160" y="176" frames="1" ticks="8"/>
  </sprite>
  <sprite id="grip-gloves" width="16" height="16">
    <clip id="idle" x="0" y="240" frames="4" ticks="10" halo="gift-glow" halo-y="-8"/>
  </sprite>
  <sprite id="item-gloves" width="16" height="16">
    <clip id="idle" x="0" y="240"/>
  </sprite>
  <sprite id="lift" width="48" height="16">
    <clip id="idle" x="0" y="256" frames="4" ticks="4"/>
  </sprite>
  <sprite id="lift-small" width="32" height="16">
    <clip id="idle" x="0" y="272" frames="4" ticks="4"/>
  </sprite>
  <sprite id="ram" width="32" height="32">
    <clip id="idle" x="0" y="288" frames="1" ticks="8"/>
    <clip id="move" x="0" y="320" frames="2" ticks="6"/>
  </sprite>
  <sprite id="side-ram" width="32" height="32">
    <clip id="idle" x="64" y="288" frames="1" ticks="8"/>
    <clip id="move" x="64" y="320" frames="2" ticks="6"/>
  </sprite>
</sheet>
