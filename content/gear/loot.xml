<content>
  <loot id="small">
    <drop weight="4"/>
    <drop type="coin" weight="5"/>
    <drop type="apple" weight="1"/>
  </loot>

  <loot id="large">
    <drop type="coin" count="2" always="true"/>
    <drop type="coin" weight="2"/>
    <drop type="apple" weight="1"/>
  </loot>

  <loot id="machine">
    <drop type="scrap" weight="2"/>
    <drop type="coin" count="2"/>
  </loot>

  <!-- Moths never stop coming, so their coins do. -->
  <loot id="moth">
    <drop type="coin" if="moth-coins below 5" do="moth-coins += 1"/>
  </loot>

  <loot id="chest" toss="3.5">
    <drop type="coin" count="6"/>
  </loot>

  <loot id="treasure" toss="3.5">
    <drop type="pearl" always="true"/>
    <drop type="purse"/>
  </loot>
</content>
