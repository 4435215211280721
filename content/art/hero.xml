<sheet image="hero.png" anchored="flame">
  <sprite id="hero" width="24" height="24">
    <clip id="idle" x="0" y="0" frames="12" ticks="9"/>
    <clip id="run" x="0" y="24" frames="6" ticks="4"/>
    <clip id="rise" x="0" y="48" frames="2" ticks="5"/>
    <clip id="fall" x="0" y="72" frames="2" ticks="5"/>
    <clip id="land" x="0" y="96" frames="2" ticks="4" once="true"/>
    <clip id="wall" x="0" y="120" frames="2" ticks="6"/>
    <clip id="hang" x="0" y="144" frames="2" ticks="20"/>
    <clip id="attack" x="0" y="168" frames="3" ticks="4" once="true"/>
    <clip id="hurt" x="0" y="192" frames="1" ticks="8"/>
    <clip id="death" x="0" y="216" frames="5" ticks="4" once="true"/>
    <clip id="cheer" x="0" y="240" frames="4" ticks="8"/>
  </sprite>
</sheet>
