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
      <point id="head" at="12,4 12,4"/>
      <point id="back" at="8,16 8,16"/>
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
    <clip id="shimmy" x="48" y="144" frames="4" ticks="6">
      <point id="head" at="12,4 12,4 12,4 12,3"/>
      <point id="back" at="7,16 8,16 9,16 8,15"/>
      <point id="chest" at="11,17 12,17 13,17 12,16"/>
    </clip>
    <clip id="climb" x="144" y="144" frames="4" ticks="6">
      <point id="head" at="12,4 12,3 12,4 12,3"/>
    </clip>
    <clip id="pole" x="144" y="24" frames="4" ticks="6">
      <point id="head" at="8,4 8,5 8,3 8,4"/>
      <point id="back" at="5,16 5,17 5,15 5,16"/>
      <point id="chest" at="9,17 9,18 9,16 9,17"/>
    </clip>
    <clip id="swim" x="48" y="48" frames="4" ticks="7">
      <point id="head" at="15,7 15,7 15,8 15,8"/>
      <point id="back" at="9,16 9,16 9,17 9,17"/>
      <point id="chest" at="13,19 13,19 13,20 13,20"/>
    </clip>
    <clip id="push" x="48" y="72" frames="4" ticks="8">
      <point id="head" at="11,4 11,5 11,4 11,5"/>
      <point id="back" at="6,15 6,16 6,15 6,16"/>
      <point id="chest" at="9,17 9,18 9,17 9,18"/>
    </clip>
    <clip id="pull" x="144" y="72" frames="4" ticks="9">
      <point id="head" at="7,5 6,5 7,5 6,5"/>
      <point id="back" at="5,17 4,17 5,17 4,17"/>
      <point id="chest" at="9,18 8,18 9,18 8,18"/>
    </clip>
    <clip id="carry" x="48" y="96" frames="2" ticks="24">
      <point id="head" at="12,5 12,6"/>
      <point id="back" at="8,17 8,18"/>
      <point id="chest" at="12,18 12,19"/>
    </clip>
    <clip id="carry-run" x="96" y="96" frames="6" ticks="5">
      <point id="head" at="12,5 12,6 12,5 12,5 12,6 12,5"/>
      <point id="back" at="8,17 8,18 8,17 8,17 8,18 8,17"/>
      <point id="chest" at="12,18 12,19 12,18 12,18 12,19 12,18"/>
    </clip>
    <clip id="swing" x="48" y="120" frames="2" ticks="5">
      <point id="hand" at="22,7 22,7"/>
      <point id="head" at="11,2 11,2"/>
      <point id="back" at="7,14 7,14"/>
      <point id="chest" at="11,15 11,15"/>
    </clip>
    <!-- Views from the front and from behind have no back point: the wings are drawn side-on. -->
    <clip id="idle-down" x="144" y="120" frames="6" ticks="14">
      <point id="hand" at="18,19 18,19 18,20 18,20 18,19 18,19"/>
      <point id="head" at="12,5 12,5 12,6 12,6 12,5 12,5"/>
      <point id="chest" at="12,18 12,18 12,19 12,19 12,18 12,18"/>
    </clip>
    <clip id="run-down" x="72" y="168" frames="6" ticks="4">
      <point id="hand" at="17,18 17,19 18,18 18,17 18,19 18,18"/>
      <point id="head" at="12,5 12,6 12,4 12,5 12,6 12,4"/>
      <point id="chest" at="12,18 12,19 12,17 12,18 12,19 12,17"/>
    </clip>
    <clip id="attack-down" x="216" y="168" frames="3" ticks="4" once="true">
      <point id="hand" at="20,10 12,22 9,20"/>
      <point id="head" at="11,4 12,7 12,6"/>
      <point id="chest" at="12,17 12,20 12,19"/>
    </clip>
    <clip id="push-down" x="24" y="192" frames="4" ticks="8">
      <point id="head" at="12,5 12,6 12,5 12,6"/>
      <point id="chest" at="12,18 12,19 12,18 12,19"/>
    </clip>
    <clip id="carry-down" x="240" y="144" frames="2" ticks="24">
      <point id="head" at="12,5 12,6"/>
      <point id="chest" at="12,18 12,19"/>
    </clip>
    <clip id="carry-run-down" x="120" y="216" frames="4" ticks="7">
      <point id="head" at="12,5 12,6 12,5 12,6"/>
      <point id="chest" at="12,18 12,19 12,18 12,19"/>
    </clip>
    <clip id="idle-up" x="96" y="240" frames="4" ticks="14">
      <point id="hand" at="19,19 19,19 19,20 19,20"/>
      <point id="head" at="12,5 12,5 12,6 12,6"/>
    </clip>
    <clip id="run-up" x="48" y="264" frames="6" ticks="4">
      <point id="hand" at="19,19 19,19 19,17 19,16 19,18 19,17"/>
      <point id="head" at="12,4 12,5 12,3 12,4 12,5 12,3"/>
    </clip>
    <clip id="attack-up" x="192" y="264" frames="3" ticks="4" once="true">
      <point id="hand" at="21,20 17,3 19,9"/>
      <point id="head" at="13,6 11,4 12,5"/>
    </clip>
    <clip id="push-up" x="120" y="192" frames="4" ticks="8">
      <point id="head" at="12,4 12,5 12,4 12,5"/>
    </clip>
    <clip id="carry-up" x="240" y="96" frames="2" ticks="24">
      <point id="head" at="12,5 12,6"/>
    </clip>
    <clip id="carry-run-up" x="192" y="240" frames="4" ticks="7">
      <point id="head" at="12,5 12,6 12,5 12,6"/>
    </clip>
  </sprite>
</sheet>
