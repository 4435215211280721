<content>
  <type id="spitter">
    <body width="14" height="14"/>
    <look sprite="spitter"/>
    <weight/>
    <harm damage="2" knockback="2.5"/>
    <health points="6" gives-way="0.5" immune="poison" loot="large"/>
    <behaviour>
      <param id="globs" default="1"/>
      <wait id="watch" until="dx below 96 and sees-hero and time >= 30"/>
      <use tree="wind-up" pose="swell"/>
      <repeat times="$globs">
        <sequence clip="spit">
          <wait ticks="1"/>
          <spawn type="acid" at="mouth" toward="hero" arc-ticks="55"/>
          <wait ticks="15"/>
        </sequence>
      </repeat>
      <wait ticks="60" vary="40"/>
    </behaviour>
  </type>

  <type id="acid">
    <body width="6" height="6"/>
    <look sprite="acid" layer="2"/>
    <shot gravity="0.12"/>
    <harm damage="1" knockback="1.5" poison="60"/>
    <end ticks="240" effect="splash"/>
    <transient/>
  </type>

  <type id="violet-spitter" extends="spitter">
    <look offset="56"/>
    <health points="9"/>
    <behaviour globs="3"/>
  </type>

  <type id="turret">
    <body width="14" height="14"/>
    <look sprite="turret"/>
    <harm damage="1" knockback="2.5"/>
    <health points="4" armour="3" immune="poison" loot="machine"/>
    <behaviour>
      <param id="aim" default="ahead"/>
      <param id="reload" default="70"/>
      <repeat id="track" ticks="$reload"><face toward="hero"/></repeat>
      <set if="dx below 104 and sees-hero"/>
      <use tree="wind-up"/>
      <sequence clip="fire">
        <wait ticks="1"/>
        <spawn type="cannon-ball" at="muzzle" toward="$aim" speed="2"/>
        <wait ticks="14"/>
      </sequence>
    </behaviour>
  </type>

  <type id="cannon-ball">
    <body width="6" height="6"/>
    <look sprite="cannon-ball" layer="2"/>
    <shot/>
    <harm damage="2" knockback="2.5"/>
    <end ticks="180" effect="fizzle"/>
    <transient/>
  </type>

  <type id="red-turret" extends="turret">
    <look offset="-24"/>
    <behaviour aim="hero" reload="50"/>
  </type>
</content>
