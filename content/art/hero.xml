<sheet image="hero.png" anchored="flame">
  <sprite id="hero" width="24" height="24">
    <clip id="idle" x="0" y="0" frames="12" ticks="9">
      <point id="hand" at="17,18 17,18 17,18 17,19 17,19 17,19 17,18 17,18 17,18 17,19 17,19 17,19"/>
      <point id="head" at="12,5 12,5 12,5 12,6 12,6 12,6 12,5 12,5 12,5 12,6 12,6 12,6"/>
      <point id="back" at="8,16 8,16 8,16 8,17 8,17 8,17 8,16 8,16 8,16 8,17 8,17 8,17"/>
      <point id="chest" at="12,18 12,18 12,18 12,19 12,19 12,19 12,18 12,18 12,18 12,19 12,19 12,19"/>
    </clip>
    <clip id="run" x="0" y="24" frames="6" ticks="4">
      <point id="hand" at="18,18 17,19 18,17 17,18 17,19 18,17"/>
      <point id="head" at="13,5 13,6 13,4 13,5 13,6 13,4"/>
      <point id="back" at="9,16 9,17 9,15 9,16 9,17 9,15"/>
      <point id="chest" at="12,18 12,19 12,17 12,18 12,19 12,17"/>
    </clip>
    <clip id="rise" x="0" y="48" frames="2" ticks="5">
      <point id="hand" at="18,14 18,14"/>
      <point id="head" at="12,2 12,2"/>
      <point id="back" at="9,14 9,14"/>
      <point id="chest" at="12,16 12,16"/>
    </clip>
    <clip id="fall" x="0" y="72" frames="2" ticks="5">
      <point id="hand" at="18,15 18,16"/>
      <point id="head" at="12,5 12,5"/>
      <point id="back" at="8,16 8,16"/>
      <point id="chest" at="12,18 12,18"/>
    </clip>
    <clip id="land" x="0" y="96" frames="2" ticks="4" once="true">
      <point id="hand" at="17,20 17,20"/>
      <point id="head" at="12,9 12,7"/>
      <point id="back" at="7,18 8,18"/>
      <point id="chest" at="12,20 12,19"/>
    </clip>
    <clip id="wall" x="0" y="120" frames="2" ticks="6">
      <point id="hand" at="16,15 16,15"/>
      <point id="head" at="10,5 10,5"/>
      <point id="back" at="8,16 8,16"/>
      <point id="chest" at="11,18 11,18"/>
    </clip>
    <clip id="hang" x="0" y="144" frames="2" ticks="20">
      <point id="hand" at="17,10 17,10"/>
      <point id="head" at="10,4 10,4"/>
      <point id="back" at="8,15 8,15"/>
      <point id="chest" at="12,17 12,17"/>
    </clip>
    <clip id="attack" x="0" y="168" frames="3" ticks="4" once="true">
      <point id="hand" at="17,16 21,17 19,19"/>
      <point id="head" at="10,5 14,6 13,7"/>
      <point id="back" at="7,16 9,17 8,17"/>
      <point id="chest" at="11,18 12,18 12,19"/>
    </clip>
    <clip id="hurt" x="0" y="192" frames="1" ticks="8">
      <point id="hand" at="17,15"/>
      <point id="head" at="10,4"/>
      <point id="back" at="8,15"/>
      <point id="chest" at="12,17"/>
    </clip>
    <clip id="death" x="0" y="216" frames="5" ticks="4" once="true"/>
    <clip id="cheer" x="0" y="240" frames="4" ticks="8">
      <point id="hand" at="17,20 19,9 20,11 19,13"/>
      <point id="head" at="12,7 12,1 12,1 12,5"/>
      <point id="back" at="8,18 8,12 8,12 8,16"/>
      <point id="chest" at="12,19 12,14 12,14 12,18"/>
    </clip>
    <clip id="throw" x="0" y="264" frames="2" ticks="5" once="true">
      <point id="hand" at="17,17 21,14"/>
      <point id="head" at="12,5 14,6"/>
      <point id="back" at="8,16 9,17"/>
      <point id="chest" at="12,18 12,18"/>
    </clip>
    <clip id="spin" x="0" y="288" frames="4" ticks="3">
      <!-- No hand point: a held weapon does not turn with the hero, and would cover the face. -->
      <point id="head" at="12,5 20,13 12,21 4,13"/>
      <point id="back" at="10,14 11,11 14,12 13,15"/>
      <point id="chest" at="12,18 7,13 12,8 17,13"/>
    </clip>
  </sprite>
</sheet>
