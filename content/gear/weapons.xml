<content>
  <!-- A swing stands on the hero's feet, and hits with the boxes of its sprite's frames. -->
  <type id="swing">
    <body width="2" height="14"/>
    <look sprite="short-slash" layer="2"/>
    <end ticks="12"/>
    <transient/>
  </type>

  <type id="missile">
    <body width="8" height="4"/>
    <look sprite="arrow" layer="2"/>
    <shot/>
    <end ticks="120" effect="fizzle"/>
    <transient/>
  </type>

  <gear id="dagger" name="Dagger" about="Quick. Charged, it poisons." icon="item-dagger">
    <weapon charge-ticks="30">
      <attack swing="dagger-stab" ticks="8"/>
      <charged swing="dagger-lunge" dash="4" ticks="18"/>
    </weapon>
    <wear sprite="held-dagger" at="hand"/>
  </gear>
  <type id="dagger-stab" extends="swing">
    <look sprite="dagger-stab"/>
    <harm damage="2" knockback="0"/>
    <end ticks="8"/>
  </type>
  <type id="dagger-lunge" extends="swing">
    <look sprite="dagger-lunge"/>
    <harm damage="3" knockback="2" poison="360"/>
    <end ticks="16"/>
  </type>

  <gear id="short-sword" name="Short Sword" about="Charged, it bashes shields." icon="item-short-sword">
    <weapon charge-ticks="26">
      <attack swing="short-slash" ticks="17"/>
      <charged swing="short-bash" dash="2.5" ticks="18"/>
    </weapon>
    <wear sprite="held-short-sword" at="hand"/>
  </gear>
  <type id="short-slash" extends="swing">
    <harm damage="3" knockback="1.5"/>
  </type>
  <type id="short-bash" extends="swing">
    <look sprite="short-bash"/>
    <harm damage="3" knockback="1.5" stun="70" shield="bash"/>
    <end ticks="16"/>
  </type>

  <gear id="long-sword" name="Long Sword" about="Slow, but it cuts armour." icon="item-long-sword">
    <weapon charge-ticks="60">
      <attack swing="long-slash" ticks="38"/>
      <charged swing="long-cleave" ticks="40"/>
    </weapon>
    <wear sprite="held-long-sword" at="hand"/>
  </gear>
  <type id="long-slash" extends="swing">
    <look sprite="long-slash"/>
    <harm damage="6" knockback="2"/>
    <end ticks="24"/>
  </type>
  <type id="long-cleave" extends="swing">
    <look sprite="long-cleave"/>
    <harm damage="8" knockback="4.5" shield="pierce"/>
    <end ticks="24"/>
  </type>

  <gear id="flail" name="Flail" about="Hits all round; breaks shields." icon="item-flail">
    <weapon charge-ticks="55">
      <attack swing="flail-whirl" ticks="28"/>
      <charged swing="flail-smash" ticks="34"/>
    </weapon>
    <wear sprite="held-flail" at="hand"/>
  </gear>
  <type id="flail-whirl" extends="swing">
    <look sprite="flail-whirl"/>
    <harm damage="2" knockback="2"/>
    <end ticks="24"/>
  </type>
  <type id="flail-smash" extends="swing">
    <look sprite="flail-smash"/>
    <harm damage="5" knockback="3" shield="break"/>
    <end ticks="24"/>
  </type>

  <gear id="bow" name="Bow" about="Far. Charged, it stuns a row." icon="item-bow">
    <weapon charge-ticks="45" on-release="true">
      <attack swing="bow-loose" shot="arrow" speed="6" ticks="18"/>
      <charged swing="bow-loose" shot="great-arrow" speed="8" ticks="24"/>
    </weapon>
    <wear sprite="held-bow" at="hand"/>
  </gear>
  <type id="bow-loose" extends="swing">
    <look sprite="bow-loose"/>
  </type>
  <type id="arrow" extends="missile">
    <harm damage="2" knockback="1"/>
  </type>
  <type id="great-arrow" extends="missile">
    <body width="10" height="6"/>
    <look sprite="great-arrow"/>
    <shot pierces="8"/>
    <harm damage="4" knockback="2" stun="90"/>
  </type>

  <gear id="wand" name="Ember Wand" about="Its burn ignores armour." icon="item-wand">
    <weapon charge-ticks="50">
      <attack swing="wand-flick" shot="fire-bolt" speed="3.5" ticks="30"/>
      <charged swing="wand-flick" shot="fire-ball" speed="3" ticks="36"/>
    </weapon>
    <wear sprite="held-wand" at="hand"/>
  </gear>
  <type id="wand-flick" extends="swing">
    <look sprite="wand-flick"/>
  </type>
  <type id="fire-bolt" extends="missile">
    <body width="8" height="8"/>
    <look sprite="fire-bolt"/>
    <harm damage="1" knockback="0" burn="60"/>
    <end ticks="30"/>
  </type>
  <type id="fire-ball" extends="missile">
    <body width="12" height="12"/>
    <look sprite="fire-ball"/>
    <shot pierces="3"/>
    <harm damage="2" knockback="1" burn="160"/>
    <end ticks="45"/>
  </type>
</content>
