<content>
  <type id="spider">
    <body width="14" height="12" hangs="true"/>
    <look sprite="spider" tether="thread"/>
    <harm damage="2"/>
    <health points="4" loot="small"/>
    <behaviour>
      <routine>
        <dormant until="hit or (dx below 36 and dy > 0 and sees-hero)"/>
        <state id="drop">
          <wait clip="wind-up" ticks="22"/>
          <fly clip="drop" toward="floor" speed="3.5"/>
          <wait clip="climb" ticks="36"/>
        </state>
        <state id="climb"><fly clip="climb" toward="home" speed="0.9"/></state>
        <state id="lurk">
          <wait ticks="20"/>
          <wait until="dx below 36 and dy > 0 and sees-hero"/>
          <goto state="drop"/>
        </state>
      </routine>
    </behaviour>
  </type>

  <type id="green-spider" extends="spider">
    <look offset="-56"/>
    <harm damage="1" poison="120"/>
    <health immune="poison"/>
  </type>

  <!-- Unseen itself, it sends moths at the hero from beyond the screen's edge. -->
  <type id="moth-timer">
    <behaviour>
      <param id="brood" default="moth"/>
      <param id="period" default="170"/>
      <param id="phase" default="90"/>
      <param id="range" default="30000"/>
      <every period="$period" phase="$phase">
        <spawn type="$brood" near-hero="true" x="176" y="-12" most="3" if="dx below $range"/>
      </every>
    </behaviour>
  </type>

  <type id="moth">
    <body width="12" height="10"/>
    <look sprite="moth" layer="2"/>
    <harm damage="1"/>
    <health points="1" loot="moth"/>
    <end ticks="440" effect="fizzle"/>
    <transient/>
    <behaviour>
      <param id="height" default="18"/>
      <face toward="hero"/>
      <wave speed="0.9" height="$height" period="120"/>
    </behaviour>
  </type>

  <type id="rose-moth" extends="moth">
    <look offset="8"/>
    <health points="3"/>
    <behaviour height="34"/>
  </type>

  <type id="bat-swarm">
    <body width="28" height="14" hangs="true"/>
    <look sprite="bat-roost"/>
    <health points="12"/>
    <behaviour>
      <param id="brood" default="bat"/>
      <routine>
        <dormant until="hit or (dx below 56 and sees-hero)"/>
        <state id="scatter">
          <wait clip="stir" ticks="36"/>
          <repeat times="5" clip="stir"><spawn type="$brood" y="4" toward="down" speed="1" spread="1.8"/></repeat>
          <vanish/>
        </state>
      </routine>
    </behaviour>
  </type>

  <!-- Each picks its own side, so a swarm comes from all round. -->
  <type id="bat">
    <body width="10" height="8"/>
    <look sprite="bat" layer="1"/>
    <weight gravity="0" bounce="0.8"/>
    <harm damage="1"/>
    <health points="1"/>
    <transient/>
    <behaviour>
      <param id="speed" default="1.4"/>
      <random>
        <fly id="before" toward="hero" x="36" y="-26" speed="$speed" acceleration="0.06" ticks="30" vary="40" weight="2"/>
        <fly id="behind" toward="hero" x="-36" y="-26" speed="$speed" acceleration="0.06" ticks="30" vary="40" weight="2"/>
        <fly id="above" toward="hero" y="-44" speed="$speed" acceleration="0.06" ticks="30" vary="30"/>
        <fly id="dive" clip="dive" toward="hero" speed="$speed" acceleration="0.08" ticks="45" rest="150" if="age > 60" weight="2"/>
      </random>
    </behaviour>
  </type>

  <type id="violet-swarm" extends="bat-swarm">
    <look offset="32"/>
    <behaviour brood="violet-bat"/>
  </type>

  <type id="violet-bat" extends="bat">
    <look offset="32"/>
    <health points="2"/>
    <behaviour speed="1.8"/>
  </type>
</content>
