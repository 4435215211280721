<sheet image="machines.png" anchored="ink flame brass wood">
  <sprite id="turret" width="36" height="22" origin-x="14" origin-y="22">
    <clip id="idle" x="0" y="0" frames="2" ticks="24"/>
    <clip id="wind-up" x="72" y="0" frames="3" ticks="10" once="true"/>
    <clip id="fire" x="180" y="0" frames="3" ticks="5" once="true">
      <point id="muzzle" at="24,15 24,15 24,15"/>
    </clip>
  </sprite>
  <sprite id="cannon-ball" width="8" height="8" origin-x="4" origin-y="7">
    <clip id="idle" x="0" y="22" frames="2" ticks="4"/>
  </sprite>
  <sprite id="stoker" width="72" height="28" origin-x="14" origin-y="28">
    <clip id="idle" x="0" y="30" frames="4" ticks="9"/>
    <clip id="wind-up" x="0" y="58" frames="3" ticks="10" once="true"/>
    <clip id="ignite" x="0" y="86" frames="3" ticks="4" once="true">
      <box kind="hit" x="7" y="8" width="14" height="20"/>
      <box kind="hit" frames="0" x="27" y="16" width="9" height="5"/>
      <box kind="hit" frames="1" x="27" y="16" width="22" height="6"/>
      <box kind="hit" frames="2" x="27" y="16" width="35" height="6"/>
    </clip>
    <clip id="jet" x="0" y="114" frames="3" ticks="4">
      <box kind="hit" x="7" y="8" width="14" height="20"/>
      <box kind="hit" x="27" y="16" width="36" height="6"/>
    </clip>
    <clip id="cool" x="0" y="142" frames="2" ticks="14"/>
  </sprite>
  <sprite id="bearer" width="32" height="32" origin-x="16" origin-y="32">
    <clip id="idle" x="0" y="170" frames="4" ticks="11">
      <point id="arm" at="25,32 25,31 26,32 25,31"/>
    </clip>
    <clip id="wind-up" x="128" y="170" frames="2" ticks="12" once="true">
      <point id="arm" at="23,31 21,29"/>
    </clip>
    <clip id="bash" x="192" y="170" frames="2" ticks="6">
      <point id="arm" at="29,32 30,32"/>
    </clip>
    <clip id="reel" x="0" y="202" frames="2" ticks="10">
      <point id="arm" at="5,13 4,14"/>
    </clip>
  </sprite>
  <sprite id="tower-shield" width="20" height="22" origin-x="10" origin-y="22">
    <clip id="idle" x="0" y="234" frames="1" ticks="8"/>
    <clip id="aside" x="20" y="234" frames="1" ticks="8"/>
  </sprite>
  <sprite id="dummy" width="28" height="26" origin-x="14" origin-y="26">
    <clip id="idle" x="0" y="256" frames="1" ticks="8"/>
    <clip id="struck" x="28" y="256" frames="4" ticks="5" once="true"/>
  </sprite>
  <sprite id="gate" width="16" height="48" origin-x="8" origin-y="48">
    <clip id="idle" x="0" y="282" frames="1" ticks="8"/>
    <clip id="open" x="16" y="282" frames="4" ticks="6" once="true"/>
  </sprite>
</sheet>
