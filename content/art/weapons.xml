<sheet image="weapons.png">
  <!-- The spin clip of worn-steam is one empty frame, so that it does not cover the face. -->
  <sprite id="held-dagger" width="17" height="11" origin-x="3" origin-y="7">
    <clip id="idle" x="0" y="0" frames="1" ticks="8"/>
    <clip id="charge" x="17" y="0" frames="2" ticks="6"/>
    <clip id="ready" x="51" y="0" frames="4" ticks="4"/>
  </sprite>
  <sprite id="held-short-sword" width="14" height="20" origin-x="3" origin-y="17">
    <clip id="idle" x="119" y="0" frames="1" ticks="8"/>
    <clip id="charge" x="133" y="0" frames="2" ticks="6"/>
    <clip id="ready" x="161" y="0" frames="4" ticks="4"/>
  </sprite>
  <sprite id="held-long-sword" width="19" height="27" origin-x="4" origin-y="23">
    <clip id="idle" x="217" y="0" frames="1" ticks="8"/>
    <clip id="charge" x="236" y="0" frames="2" ticks="6"/>
    <clip id="ready" x="274" y="0" frames="4" ticks="4"/>
  </sprite>
  <sprite id="held-bow" width="20" height="25" origin-x="2" origin-y="18">
    <clip id="idle" x="350" y="0" frames="1" ticks="8"/>
    <clip id="charge" x="370" y="0" frames="2" ticks="8" once="true"/>
    <clip id="ready" x="410" y="0" frames="4" ticks="4"/>
    <clip id="charge-high" x="0" y="27" frames="2" ticks="8" once="true"/>
    <clip id="ready-high" x="40" y="27" frames="4" ticks="4"/>
  </sprite>
  <sprite id="held-flail" width="19" height="24" origin-x="3" origin-y="18">
    <clip id="idle" x="120" y="27" frames="1" ticks="8"/>
    <clip id="charge" x="139" y="27" frames="2" ticks="5"/>
    <clip id="ready" x="177" y="27" frames="4" ticks="3"/>
  </sprite>
  <sprite id="held-wand" width="19" height="21" origin-x="3" origin-y="18">
    <clip id="idle" x="253" y="27" frames="1" ticks="8"/>
    <clip id="charge" x="272" y="27" frames="2" ticks="6"/>
    <clip id="ready" x="310" y="27" frames="4" ticks="4"/>
    <clip id="charge-high" x="386" y="27" frames="2" ticks="6"/>
    <clip id="ready-high" x="424" y="27" frames="4" ticks="4"/>
  </sprite>
  <sprite id="dagger-stab" width="20" height="13" origin-x="1" origin-y="12">
    <clip id="idle" x="0" y="52" frames="3" ticks="3" once="true">
      <box kind="hit" frames="0 1" x="5" y="0" width="15" height="12"/>
    </clip>
  </sprite>
  <sprite id="dagger-lunge" width="50" height="15" origin-x="24" origin-y="14">
    <clip id="idle" x="60" y="52" frames="4" ticks="4" once="true">
      <box kind="hit" frames="0 1 2" x="28" y="0" width="22" height="14"/>
    </clip>
  </sprite>
  <sprite id="short-slash" width="27" height="27" origin-x="1" origin-y="26">
    <clip id="idle" x="260" y="52" frames="4" ticks="3" once="true">
      <box kind="hit" frames="1" x="1" y="0" width="17" height="8"/>
      <box kind="hit" frames="1" x="5" y="6" width="22" height="20"/>
      <box kind="hit" frames="2" x="15" y="3" width="10" height="7"/>
      <box kind="hit" frames="2" x="5" y="10" width="22" height="16"/>
    </clip>
  </sprite>
  <sprite id="short-bash" width="29" height="23" origin-x="1" origin-y="22">
    <clip id="idle" x="368" y="52" frames="4" ticks="4" once="true">
      <box kind="hit" frames="0 1 2" x="5" y="2" width="24" height="20"/>
    </clip>
  </sprite>
  <sprite id="long-slash" width="46" height="34" origin-x="6" origin-y="33">
    <clip id="idle" x="0" y="79" frames="6" ticks="4" once="true">
      <box kind="hit" frames="2" x="8" y="1" width="24" height="8"/>
      <box kind="hit" frames="2" x="16" y="7" width="25" height="8"/>
      <box kind="hit" frames="2" x="10" y="15" width="36" height="18"/>
      <box kind="hit" frames="3" x="28" y="5" width="13" height="12"/>
      <box kind="hit" frames="3" x="10" y="17" width="36" height="16"/>
    </clip>
  </sprite>
  <sprite id="long-cleave" width="61" height="37" origin-x="9" origin-y="36">
    <clip id="idle" x="0" y="113" frames="6" ticks="4" once="true">
      <box kind="hit" frames="1" x="9" y="0" width="34" height="8"/>
      <box kind="hit" frames="1" x="21" y="7" width="34" height="9"/>
      <box kind="hit" frames="1 2 3" x="13" y="16" width="48" height="20"/>
      <box kind="hit" frames="2" x="25" y="0" width="20" height="8"/>
      <box kind="hit" frames="2 3" x="33" y="7" width="22" height="9"/>
    </clip>
  </sprite>
  <sprite id="flail-whirl" width="61" height="39" origin-x="31" origin-y="38">
    <clip id="idle" x="0" y="150" frames="8" ticks="3" once="true">
      <box kind="hit" frames="0" x="35" y="22" width="25" height="16"/>
      <box kind="hit" frames="1" x="39" y="7" width="20" height="31"/>
      <box kind="hit" frames="2" x="24" y="0" width="29" height="20"/>
      <box kind="hit" frames="3" x="7" y="1" width="26" height="20"/>
      <box kind="hit" frames="4" x="1" y="9" width="22" height="29"/>
      <box kind="hit" frames="5" x="2" y="22" width="25" height="16"/>
      <box kind="hit" frames="6" x="9" y="26" width="40" height="12"/>
      <box kind="hit" frames="7" x="31" y="25" width="29" height="13"/>
    </clip>
  </sprite>
  <sprite id="flail-smash" width="54" height="31" origin-x="5" origin-y="30">
    <clip id="idle" x="0" y="189" frames="6" ticks="4" once="true">
      <box kind="hit" frames="1" x="11" y="16" width="32" height="14"/>
      <box kind="hit" frames="2" x="11" y="15" width="42" height="15"/>
      <box kind="hit" frames="3" x="11" y="16" width="37" height="14"/>
    </clip>
  </sprite>
  <sprite id="bow-loose" width="24" height="16" origin-x="1" origin-y="15">
    <clip id="idle" x="324" y="189" frames="3" ticks="4" once="true"/>
  </sprite>
  <sprite id="wand-flick" width="26" height="22" origin-x="1" origin-y="21">
    <clip id="idle" x="396" y="189" frames="3" ticks="4" once="true"/>
  </sprite>
  <sprite id="arrow" width="13" height="10" origin-x="8" origin-y="7">
    <clip id="idle" x="474" y="189" frames="1" ticks="8"/>
    <clip id="rise" x="487" y="189" frames="1" ticks="8"/>
    <clip id="fall" x="0" y="220" frames="1" ticks="8"/>
  </sprite>
  <sprite id="great-arrow" width="22" height="20" origin-x="15" origin-y="13">
    <clip id="idle" x="13" y="220" frames="2" ticks="3"/>
    <clip id="rise" x="57" y="220" frames="2" ticks="3"/>
    <clip id="fall" x="101" y="220" frames="2" ticks="3"/>
  </sprite>
  <sprite id="fire-bolt" width="13" height="9" origin-x="9" origin-y="8">
    <clip id="idle" x="145" y="220" frames="3" ticks="4"/>
  </sprite>
  <sprite id="fire-ball" width="21" height="14" origin-x="14" origin-y="13">
    <clip id="idle" x="184" y="220" frames="3" ticks="4"/>
  </sprite>
  <sprite id="cog-disc" width="14" height="14" origin-x="7" origin-y="12">
    <clip id="idle" x="247" y="220" frames="4" ticks="2"/>
    <clip id="stuck" x="303" y="220" frames="1" ticks="8"/>
  </sprite>
  <sprite id="throwing-axe" width="14" height="14" origin-x="7" origin-y="12">
    <clip id="idle" x="317" y="220" frames="4" ticks="4"/>
  </sprite>
  <sprite id="bomb" width="14" height="17" origin-x="7" origin-y="16">
    <clip id="idle" x="373" y="220" frames="2" ticks="5"/>
    <clip id="flash" x="401" y="220" frames="2" ticks="3"/>
  </sprite>
  <sprite id="blast" width="46" height="45" origin-x="23" origin-y="44">
    <clip id="idle" x="0" y="240" frames="6" ticks="4" once="true">
      <box kind="hit" frames="0 1 2" x="1" y="4" width="44" height="40"/>
    </clip>
  </sprite>
  <sprite id="worn-gloves" width="6" height="5" origin-x="3" origin-y="3">
    <clip id="idle" x="276" y="240" frames="1" ticks="8"/>
  </sprite>
  <sprite id="worn-wings" width="32" height="32" origin-x="16" origin-y="16">
    <clip id="idle" x="0" y="306" frames="2" ticks="18"/>
    <clip id="spin" x="64" y="306" frames="4" ticks="3"/>
  </sprite>
  <sprite id="worn-plate" width="10" height="10" origin-x="5" origin-y="5">
    <clip id="idle" x="168" y="285" frames="1" ticks="8"/>
    <clip id="spin" x="178" y="285" frames="4" ticks="3"/>
  </sprite>
  <sprite id="worn-plume" width="18" height="18" origin-x="9" origin-y="9">
    <clip id="idle" x="218" y="285" frames="4" ticks="9"/>
    <clip id="spin" x="290" y="285" frames="4" ticks="3"/>
  </sprite>
  <sprite id="worn-steam" width="7" height="13" origin-x="3" origin-y="12">
    <clip id="idle" x="362" y="285" frames="4" ticks="9"/>
    <clip id="spin" x="192" y="306" frames="1" ticks="8"/>
  </sprite>
</sheet>
