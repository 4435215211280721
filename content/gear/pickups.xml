<content>
  <!-- A placement says which gear: <pickup gear="bow"/>. -->
  <type id="gift">
    <pickup gear="short-sword"/>
  </type>

  <type id="grip-gloves">
    <look sprite="grip-gloves"/>
    <pickup gear="wall-jump"/>
  </type>

  <type id="coffee">
    <pickup gear="coffee" renews="true"/>
  </type>

  <type id="bombs">
    <pickup gear="bomb" count="3" renews="true"/>
  </type>

  <type id="loose">
    <body width="12" height="12"/>
    <weight gravity="0.2" friction="0.1" bounce="0.45"/>
  </type>

  <type id="coin" extends="loose">
    <body width="8" height="8"/>
    <look sprite="coin"/>
    <pickup coins="1"/>
  </type>

  <type id="purse" extends="loose">
    <look sprite="purse"/>
    <pickup coins="10"/>
  </type>

  <type id="apple" extends="loose">
    <body width="10" height="10"/>
    <look sprite="apple"/>
    <pickup health="2"/>
  </type>

  <type id="roast-fish" extends="loose">
    <body width="16"/>
    <look sprite="roast-fish"/>
    <pickup health="10"/>
  </type>

  <type id="scrap" extends="loose">
    <look sprite="item-scrap"/>
    <pickup gear="scrap"/>
  </type>

  <type id="pearl" extends="loose">
    <look sprite="item-pearl"/>
    <pickup gear="pearl"/>
  </type>

  <type id="mainspring" extends="loose">
    <pickup gear="mainspring"/>
  </type>

  <!-- What must not be lost, such as a key, goes in "gives" and not in the loot. -->
  <type id="chest">
    <body width="16" height="14"/>
    <look sprite="chest" layer="-1"/>
    <prompt text="{use} Open"/>
    <lasting/>
    <behaviour>
      <param id="loot" default="chest"/>
      <param id="gives" default=""/>
      <param id="needs" default="true"/>
      <param id="takes" default=""/>
      <wait until="used and not lit"/>
      <show effect="clink" if="not ($needs)" optional="true"/>
      <set if="$needs"/>
      <set do="lit = true; $takes; $gives"/>
      <drop loot="$loot"/>
      <wait clip="open" ticks="20"/>
    </behaviour>
  </type>

  <type id="locked-chest" extends="chest">
    <look sprite="locked-chest"/>
    <prompt text="{use} Unlock (needs a Brass Key)"/>
    <behaviour loot="treasure" needs="brass-key" takes="brass-key -= 1"/>
  </type>

  <type id="trader">
    <body width="24" height="24"/>
    <look sprite="scales" layer="-1"/>
    <prompt text="{use} Sell"/>
    <trader/>
  </type>
</content>
