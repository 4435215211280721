<content>
  <!-- It hangs from a ceiling, and is set off by passing beneath it. -->
  <type id="hive">
    <body width="14" height="20" hangs="true"/>
    <look sprite="hive"/>
    <harm damage="1"/>
    <health points="8" loot="large"/>
    <behaviour>
      <param id="brood" default="wasp"/>
      <param id="most" default="3"/>
      <routine>
        <dormant until="hit or (dx below 20 and dy > 0 and sees-hero)"/>
        <state id="angry">
          <wait until="young below $most and dx below 96"/>
          <wait clip="shake" ticks="36"/>
          <sequence clip="open">
            <wait ticks="10"/>
            <spawn type="$brood" at="mouth" y="10" toward="down" speed="1.8"/>
            <wait ticks="20"/>
          </sequence>
          <wait ticks="50"/>
        </state>
      </routine>
    </behaviour>
  </type>

  <type id="wasp">
    <body width="8" height="8"/>
    <look sprite="wasp" layer="1"/>
    <weight gravity="0"/>
    <harm damage="1"/>
    <health points="1"/>
    <behaviour>
      <fly id="hover" toward="hero" y="-30" speed="0.8" acceleration="0.05" ticks="70" vary="50"/>
      <use tree="wind-up" time="26" if="distance below 72"/>
      <fly toward="hero" speed="2.2" ticks="1"/>
      <coast id="sting" clip="dart" ticks="24"/>
      <fly toward="up" speed="1" acceleration="0.15" ticks="24"/>
    </behaviour>
  </type>

  <type id="blue-hive" extends="hive">
    <look offset="24"/>
    <behaviour brood="blue-wasp" most="2"/>
  </type>

  <type id="blue-wasp" extends="wasp">
    <look offset="24"/>
    <harm stun="24"/>
    <health points="3"/>
  </type>

  <!-- It keeps up a brood, and replaces each one that dies. -->
  <type id="nest">
    <body width="22" height="16"/>
    <look sprite="nest"/>
    <health points="20" loot="large"/>
    <behaviour>
      <param id="brood" default="crab"/>
      <param id="most" default="3"/>
      <wait id="full" until="young below $most and dx below 160"/>
      <use tree="wind-up" pose="bulge"/>
      <sequence clip="hatch">
        <wait ticks="6"/>
        <spawn type="$brood" at="mouth" y="-1" most="$most"/>
        <wait ticks="12"/>
      </sequence>
      <wait ticks="70"/>
    </behaviour>
  </type>

  <type id="crab">
    <body width="10" height="8"/>
    <look sprite="crab" layer="1"/>
    <weight/>
    <harm damage="1"/>
    <health points="2"/>
    <behaviour>
      <param id="speed" default="0.7"/>
      <random>
        <use tree="patrol" speed="$speed" ticks="60" vary="40" weight="3"/>
        <face toward="hero" if="sees-hero and dx below 96" weight="2"/>
        <face toward="home" if="from-home > 64" weight="4"/>
        <wait ticks="24"/>
      </random>
    </behaviour>
  </type>

  <type id="red-nest" extends="nest">
    <look offset="16"/>
    <behaviour brood="red-crab" most="2"/>
  </type>

  <type id="red-crab" extends="crab">
    <look offset="16"/>
    <health points="4"/>
    <behaviour speed="1.1"/>
  </type>
</content>
