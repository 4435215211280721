<content>
  <type id="slime">
    <body width="12" height="10"/>
    <look sprite="slime"/>
    <weight/>
    <harm damage="2" knockback="2.5"/>
    <health points="3" loot="small"/>
    <behaviour tree="patrol"/>
  </type>

  <type id="green-slime" extends="slime">
    <look offset="-24"/>
    <harm damage="1" poison="120"/>
    <health points="5" immune="poison"/>
  </type>

  <!-- It keeps to the room's clock, so a runner can learn its beat. -->
  <type id="hopping-slime" extends="slime">
    <look sprite="spring-slime"/>
    <behaviour>
      <param id="speed" default="0.3"/>
      <param id="leap" default="4.5"/>
      <param id="period" default="100"/>
      <param id="phase" default="18"/>
      <parallel>
        <use tree="patrol" speed="$speed"/>
        <every period="$period" phase="$phase">
          <coast clip="crouch" ticks="18"/>
          <jump speed="$leap" if="floor"/>
        </every>
      </parallel>
    </behaviour>
  </type>
</content>
