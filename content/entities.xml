<content>
  <type id="lamplighter">
    <body width="10" height="14"/>
    <look sprite="hero"/>
  </type>

  <type id="start">
    <start/>
  </type>

  <!-- These two are taller than they look, so that a jump does not miss them. -->
  <type id="checkpoint">
    <body width="16" height="72"/>
    <look sprite="checkpoint"/>
    <checkpoint/>
  </type>

  <type id="goal">
    <body width="16" height="72"/>
    <look sprite="goal"/>
    <goal/>
  </type>

  <type id="gem">
    <look sprite="gem"/>
    <pickup gems="1"/>
  </type>

  <gear id="wall-jump" name="Grip Gloves" grants="wall-slide wall-jump"/>

  <type id="grip-gloves">
    <look sprite="grip-gloves"/>
    <pickup gear="wall-jump"/>
  </type>

  <type id="slime">
    <body width="12" height="10"/>
    <look sprite="slime"/>
    <weight/>
    <patrol speed="0.4"/>
    <hazard/>
  </type>

  <type id="hopping-slime" extends="slime">
    <look sprite="spring-slime"/>
    <patrol speed="0.3" hop-speed="4.5" hop-ticks="100"/>
  </type>

  <type id="lift">
    <body width="48" height="16"/>
    <look sprite="lift"/>
    <platform to-x="4" ticks="110" wait-ticks="30"/>
  </type>

  <type id="small-lift" extends="lift">
    <body width="32"/>
    <look sprite="lift-small"/>
  </type>

  <type id="ram">
    <body width="32" height="32"/>
    <look sprite="ram"/>
    <platform solid="true" eases="false" to-y="3" ticks="18" back-ticks="60" wait-ticks="36"/>
  </type>
</content>
