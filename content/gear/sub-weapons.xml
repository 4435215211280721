<content>
  <!-- It slows to a hover and saws away until it is pulled back. Only then can it be thrown again. -->
  <gear id="cog-disc" name="Cog Disc" about="Toss again to pull it back." icon="item-cog-disc">
    <sub-weapon charge-ticks="30" on-release="true" most-out="1">
      <attack shot="cog-disc" speed="4.5" ticks="12"/>
      <charged shot="cog-disc" speed="6.5" ticks="12"/>
    </sub-weapon>
    <wear sprite="cog-disc" at="hand"/>
  </gear>
  <type id="cog-disc" extends="missile">
    <body width="10" height="10"/>
    <look sprite="cog-disc"/>
    <shot pierces="30000" at-wall="stick"/>
    <harm damage="2" knockback="0" again-ticks="40"/>
    <end ticks="240" leaves="returning-disc"/>
    <behaviour>
      <fly speed="0" acceleration="0.13" until="pulling"/>
      <vanish/>
    </behaviour>
  </type>
  <type id="returning-disc" extends="missile">
    <body width="10" height="10"/>
    <look sprite="cog-disc"/>
    <shot pierces="30000" at-wall="pass"/>
    <harm damage="3" knockback="1.5"/>
    <end ticks="600"/>
    <behaviour>
      <fly toward="hero" speed="6" acceleration="0.9" until="touching"/>
      <vanish/>
    </behaviour>
  </type>

  <gear id="axe" name="Axe" about="Arcs high, and through walls." icon="item-axe">
    <sub-weapon charge-ticks="40" on-release="true" most-out="1">
      <attack shot="axe" speed="1.6" lift="5.6" ticks="16"/>
      <charged shot="heavy-axe" speed="3" lift="6.2" ticks="20"/>
    </sub-weapon>
    <wear sprite="throwing-axe" at="hand"/>
  </gear>
  <type id="axe" extends="missile">
    <body width="10" height="10"/>
    <look sprite="throwing-axe"/>
    <shot gravity="0.2" pierces="4" at-wall="pass"/>
    <harm damage="4"/>
    <end ticks="80"/>
  </type>
  <type id="heavy-axe" extends="axe">
    <harm damage="6" knockback="3"/>
  </type>

  <gear id="bomb" name="Bomb" about="Checkpoints refill these." icon="item-bomb" most="9" restock="3">
    <sub-weapon charge-ticks="30" on-release="true" spends="true">
      <attack shot="lit-bomb" speed="1.6" lift="2.4" ticks="16"/>
      <charged shot="lit-bomb" speed="3" lift="3.4" ticks="16"/>
    </sub-weapon>
    <wear sprite="bomb" at="hand"/>
  </gear>
  <type id="lit-bomb">
    <body width="10" height="10"/>
    <look sprite="bomb" layer="1"/>
    <rigid round="true" lifts="true" mass="0.3" gravity="0.2" friction="1" bounce="0.4"/>
    <end ticks="80" leaves="blast" effect="quake"/>
    <transient/>
    <behaviour>
      <coast ticks="50"/>
      <coast clip="flash"/>
    </behaviour>
  </type>
  <type id="blast">
    <body width="44" height="40"/>
    <look sprite="blast" layer="2"/>
    <harm damage="8" knockback="4" shield="break" blast="true"/>
    <end ticks="24"/>
    <transient/>
  </type>
</content>
