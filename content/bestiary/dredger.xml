<!-- The boss. Its count tells its parts what to do: 1 and 2 send a claw, and 3 opens the core. -->
<content>
  <type id="dredger">
    <body width="44" height="38"/>
    <look sprite="dredger"/>
    <weight/>
    <harm damage="2" knockback="3.5"/>
    <health points="60" sealed="true" gives-way="0" loot="dredger" title="The Dredger"/>
    <attach type="dredger-core" at="core"/>
    <attach type="dredger-claw" at="near-arm"/>
    <attach type="far-dredger-claw" at="far-arm"/>
    <lasting/>
    <behaviour>
      <routine>
        <dormant clip="sleep" until="distance below 104"/>
        <state id="claws">
          <use tree="dredger-roar"/>
          <repeat>
            <use tree="dredger-slam" claw="1"/>
            <use tree="dredger-slam" claw="2"/>
            <use tree="dredger-vent" time="170"/>
          </repeat>
        </state>
        <state id="cinders" when="health below 41">
          <use tree="dredger-roar"/>
          <repeat>
            <use tree="dredger-cinders"/>
            <random>
              <use tree="dredger-slam" claw="1"/>
              <use tree="dredger-slam" claw="2"/>
            </random>
            <use tree="dredger-vent" time="150"/>
          </repeat>
        </state>
        <state id="rampage" when="health below 21">
          <use tree="dredger-roar"/>
          <repeat>
            <use tree="wind-up" time="44"/>
            <walk id="charge" clip="charge" speed="2.8" turns="never" until="wall" ticks="200"/>
            <show effect="quake" at="core"/>
            <walk speed="-1.5" turns="never" ticks="10"/>
            <face toward="back"/>
            <use tree="dredger-cinders" number="2"/>
            <use tree="dredger-vent" time="130"/>
          </repeat>
        </state>
      </routine>
    </behaviour>
  </type>

  <tree id="dredger-roar">
    <set do="lit = true; count = 0"/>
    <show effect="quake"/>
    <wait clip="vent" ticks="20"/>
    <show effect="steam" at="funnel"/>
    <use tree="wind-up" time="50"/>
  </tree>

  <tree id="dredger-slam">
    <param id="claw"/>
    <face toward="hero"/>
    <walk clip="walk" speed="0.6" turns="never" ticks="50" until="dx below 64"/>
    <wait do="count = $claw" ticks="2"/>
    <wait do="count = 0" ticks="108"/>
  </tree>

  <tree id="dredger-cinders">
    <param id="number" default="3"/>
    <sequence clip="wind-up">
      <wait ticks="26"/>
      <repeat times="$number">
        <spawn type="cinder" at="funnel" toward="hero" arc-ticks="75"/>
        <show effect="steam" at="funnel"/>
        <wait ticks="28"/>
      </repeat>
    </sequence>
  </tree>

  <tree id="dredger-vent">
    <param id="time"/>
    <face toward="hero"/>
    <parallel clip="vent" do="count = 3" ticks="$time">
      <wait/>
      <every period="20"><show effect="steam" at="funnel"/></every>
    </parallel>
    <wait do="count = 0" clip="vent" ticks="30"/>
  </tree>

  <type id="dredger-core">
    <body width="14" height="14"/>
    <look sprite="dredger-core" layer="1"/>
    <health shares="true" immune="stun"/>
    <behaviour>
      <wait until="owner.count == 3"/>
      <wait clip="open" until="owner.count != 3"/>
    </behaviour>
  </type>

  <type id="dredger-claw">
    <body width="18" height="16"/>
    <look sprite="dredger-claw" layer="1" tether="chain-link"/>
    <harm damage="2" knockback="3"/>
    <health points="24" immune="stun" loot="claw"/>
    <behaviour>
      <param id="turn" default="1"/>
      <wait until="owner.count == $turn"/>
      <fly id="rise" toward="hero" y="-62" speed="3" ticks="40"/>
      <wait clip="wind-up" ticks="26"/>
      <fly clip="slam" toward="floor" speed="6"/>
      <show effect="quake"/>
      <sequence if="owner.health below 41" optional="true">
        <spawn type="shockwave" y="3" toward="left" speed="1.8"/>
        <spawn type="shockwave" y="3" toward="right" speed="1.8"/>
      </sequence>
      <wait ticks="14"/>
      <fly toward="home" speed="4"/>
    </behaviour>
  </type>

  <type id="far-dredger-claw" extends="dredger-claw">
    <look sprite="dredger-far-claw" layer="-1"/>
    <behaviour turn="2"/>
  </type>

  <type id="cinder">
    <body width="8" height="8"/>
    <look sprite="cinder" layer="2"/>
    <shot gravity="0.11"/>
    <harm damage="1" burn="20"/>
    <end ticks="200" effect="fizzle"/>
    <transient/>
  </type>

  <type id="shockwave">
    <body width="10" height="10"/>
    <look sprite="shockwave" layer="2"/>
    <shot/>
    <harm damage="1"/>
    <end ticks="55" effect="fizzle"/>
    <transient/>
  </type>

  <type id="dredger-wreck">
    <body width="44" height="38"/>
    <look sprite="dredger" layer="-1"/>
    <end ticks="100" effect="wreckage"/>
    <transient/>
    <behaviour>
      <every clip="die" period="12"><show effect="steam" at="funnel"/><show effect="puff" at="core"/></every>
    </behaviour>
  </type>

  <loot id="claw">
    <drop type="apple"/>
  </loot>

  <loot id="dredger" toss="4.5">
    <drop type="dredger-wreck" always="true"/>
    <drop type="mainspring" always="true"/>
    <drop type="coin" count="12"/>
  </loot>
</content>
