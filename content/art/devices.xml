<sheet image="devices.png" anchored="ink flame brass wood">
  <sprite id="spring" width="16" height="16">
    <clip id="idle" x="64" y="272"/>
    <clip id="lit" x="32" y="292" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="side-spring" width="16" height="16">
    <clip id="idle" x="80" y="272"/>
    <clip id="lit" x="0" y="308" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="lever" width="16" height="20">
    <clip id="idle" x="48" y="272"/>
    <clip id="lit" x="32" y="272"/>
  </sprite>
  <sprite id="timed-lever" width="16" height="24">
    <clip id="idle" x="96" y="300"/>
    <clip id="lit" x="0" y="324" frames="8" ticks="5"/>
  </sprite>
  <sprite id="plate" width="24" height="8">
    <clip id="idle" x="64" y="316"/>
    <clip id="lit" x="64" y="308"/>
  </sprite>
  <sprite id="door-shutter" width="16" height="48">
    <clip id="idle" x="64" y="144"/>
    <clip id="opening" x="0" y="144" frames="4" ticks="3" once="true"/>
    <clip id="lit" x="80" y="96"/>
    <clip id="closing" x="0" y="192" frames="4" ticks="3" once="true"/>
  </sprite>
  <sprite id="red-lock" width="16" height="48">
    <clip id="idle" x="80" y="0"/>
    <clip id="open" x="0" y="0" frames="5" ticks="4" once="true"/>
  </sprite>
  <sprite id="blue-lock" width="16" height="48">
    <clip id="idle" x="80" y="144"/>
    <clip id="open" x="0" y="96" frames="5" ticks="4" once="true"/>
  </sprite>
  <sprite id="green-lock" width="16" height="48">
    <clip id="idle" x="80" y="48"/>
    <clip id="open" x="0" y="48" frames="5" ticks="4" once="true"/>
  </sprite>
  <sprite id="warp" width="24" height="32">
    <clip id="idle" x="0" y="240" frames="4" ticks="6"/>
  </sprite>
  <sprite id="doorway" width="24" height="32">
    <clip id="idle" x="64" y="192"/>
  </sprite>
  <sprite id="to-front" width="16" height="32">
    <clip id="idle" x="0" y="272"/>
  </sprite>
  <sprite id="to-back" width="16" height="32">
    <clip id="idle" x="16" y="272"/>
  </sprite>
  <sprite id="balcony" width="32" height="56" origin-x="16" origin-y="16">
    <clip id="idle" x="96" y="0"/>
  </sprite>
  <sprite id="garden-plate" width="16" height="16" origin-x="8" origin-y="14">
    <clip id="idle" x="96" y="56"/>
    <clip id="lit" x="112" y="56"/>
  </sprite>
</sheet>
