<content>
  <!-- Its flame is painted in an anchored ramp, and hits with the boxes of its frames. -->
  <type id="stoker">
    <body width="14" height="20"/>
    <look sprite="stoker"/>
    <weight/>
    <harm damage="2" knockback="2.5"/>
    <health points="8" armour="2" gives-way="0.4" immune="burn" loot="machine"/>
    <behaviour>
      <param id="jet" default="50"/>
      <selector>
        <sequence id="breathe" when="ahead > 0 and distance below 64 and sees-hero">
          <wait clip="wind-up" ticks="34"/>
          <wait clip="ignite" ticks="12"/>
          <wait clip="jet" ticks="$jet"/>
          <show effect="steam"/>
          <wait clip="cool" ticks="60"/>
        </sequence>
        <face toward="hero" when="hit"/>
        <use tree="patrol" speed="0.35"/>
      </selector>
    </behaviour>
  </type>

  <type id="blue-stoker" extends="stoker">
    <look offset="24"/>
    <harm damage="1" burn="40"/>
    <health points="12"/>
    <behaviour jet="90"/>
  </type>

  <!-- It is slow to turn, so its back is open too. -->
  <type id="bearer">
    <body width="14" height="22"/>
    <look sprite="bearer"/>
    <weight/>
    <harm damage="2" knockback="3.5" stun="24"/>
    <health points="12" gives-way="0.5" loot="large"/>
    <shield open-ticks="110"/>
    <attach type="tower-shield" at="arm"/>
    <behaviour>
      <param id="speed" default="0.35"/>
      <selector>
        <sequence id="bash" when="ahead > 0 and distance below 44" rest="130">
          <wait clip="wind-up" ticks="30"/>
          <walk clip="bash" speed="2.2" turns="never" ticks="16" until="ledge or touching"/>
          <wait ticks="36"/>
        </sequence>
        <sequence id="turn" when="ahead below 0 and distance below 80 and sees-hero">
          <wait ticks="40"/>
          <face toward="hero"/>
        </sequence>
        <wait id="guard" when="ahead >= 0 and distance below 26" while="ahead >= 0 and distance below 34"/>
        <use tree="patrol" speed="$speed"/>
      </selector>
    </behaviour>
  </type>

  <type id="tower-shield">
    <body width="6" height="18"/>
    <look sprite="tower-shield" layer="1"/>
    <behaviour>
      <selector>
        <vanish when="not owner.shielded"/>
        <wait clip="aside" when="owner.stunned" while="owner.stunned"/>
        <wait/>
      </selector>
    </behaviour>
  </type>

  <type id="red-bearer" extends="bearer">
    <look offset="24"/>
    <health points="18"/>
    <shield open-ticks="80"/>
    <behaviour speed="0.6"/>
  </type>
</content>
