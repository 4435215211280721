<content>
  <gear id="wall-jump" name="Grip Gloves" about="Slide on walls, and kick off."
        icon="item-gloves" grants="wall-slide wall-jump">
    <wear sprite="worn-gloves" at="hand"/>
  </gear>

  <gear id="double-jump" name="Brass Wings" about="Jump again in the air." icon="item-wings" grants="double-jump">
    <wear sprite="worn-wings" at="back" behind="true"/>
  </gear>

  <gear id="coffee" name="Coffee" about="Ten seconds of speed." icon="item-coffee" ticks="600">
    <change what="run.speed" times="1.4"/>
    <change what="run.acceleration" times="1.4"/>
    <change what="run.air-acceleration" times="1.4"/>
    <change what="weapon.charge-ticks" times="0.5"/>
    <wear sprite="worn-steam" at="head"/>
  </gear>

  <gear id="breastplate" name="Breastplate" about="Softens every blow." icon="item-plate">
    <change what="combat.armour" add="1"/>
    <wear sprite="worn-plate" at="chest"/>
  </gear>

  <gear id="plume" name="Gull Plume" about="You fall more gently." icon="item-plume">
    <change what="fall.speed" times="0.75"/>
    <change what="fall.apex-gravity" times="0.7"/>
    <wear sprite="worn-plume" at="head"/>
  </gear>

  <gear id="whetstone" name="Whetstone" about="Every weapon bites deeper." icon="item-whetstone" most="3">
    <change what="harm.damage" add="1"/>
  </gear>

  <gear id="mainspring" name="Mainspring" about="One more heart." icon="item-mainspring" most="3">
    <change what="combat.health" add="2"/>
  </gear>

  <gear id="brass-key" name="Brass Key" about="Opens a locked chest." icon="item-key" most="9"/>

  <gear id="pearl" name="Pearl" about="A trader will pay well." icon="item-pearl" most="99" price="25"/>
  <gear id="scrap" name="Scrap" about="A trader will buy it." icon="item-scrap" most="99" price="4"/>
</content>
