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

  <!-- It opens for good when what it links to is destroyed. -->
  <type id="gate">
    <body width="16" height="48"/>
    <look sprite="gate"/>
    <platform solid="true"/>
    <lasting/>
    <behaviour>
      <param id="opens" default="link.destroyed"/>
      <wait until="$opens"/>
      <wait clip="open" ticks="22"/>
      <vanish/>
    </behaviour>
  </type>

  <type id="dummy">
    <body width="14" height="22"/>
    <look sprite="dummy"/>
    <health points="100"/>
    <behaviour>
      <wait until="hit or health below 50"/>
      <wait clip="struck" do="health = 100" ticks="20"/>
    </behaviour>
  </type>
</content>
