<content>
  <type id="crawler">
    <body width="12" height="12"/>
    <look sprite="crawler"/>
    <weight/>
    <clings/>
    <harm damage="2" knockback="2.5"/>
    <health points="4" loot="small"/>
    <behaviour tree="patrol" speed="0.6"/>
  </type>

  <!-- It turns at the end of its pole. With turns="walls" it runs off, and falls. -->
  <type id="rail-saw">
    <body width="12" height="12"/>
    <look sprite="rail-saw"/>
    <weight/>
    <rides/>
    <harm damage="2" knockback="2.5"/>
    <health points="6" gives-way="0" loot="machine"/>
    <behaviour tree="patrol" speed="0.8"/>
  </type>

  <!-- For top-down rooms. -->
  <type id="beetle">
    <body width="12" height="10"/>
    <look sprite="beetle"/>
    <weight/>
    <harm damage="1" knockback="2.5"/>
    <health points="3" loot="small"/>
    <behaviour>
      <walk speed="0.5" ticks="50" vary="60"/>
      <wait ticks="24"/>
      <random>
        <face toward="left"/>
        <face toward="right"/>
        <face toward="up"/>
        <face toward="down"/>
      </random>
    </behaviour>
  </type>
</content>
