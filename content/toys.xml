<content>
  <type id="crate">
    <look sprite="crate"/>
    <rigid solid="true"/>
    <end effect="splinters"/>
  </type>

  <type id="metal-crate" extends="crate">
    <look sprite="metal-crate"/>
    <rigid mass="1.5" friction="0.3" buoyancy="0.5"/>
    <magnet charge="mixed"/>
  </type>

  <type id="keg">
    <body width="14" height="14"/>
    <look sprite="keg"/>
    <rigid round="true" turns="true" lifts="true" mass="0.8" bounce="0.25"/>
    <harm damage="3" knockback="3"/>
  </type>

  <type id="timber">
    <body width="8" height="24"/>
    <look sprite="brick"/>
    <rigid turns="true" mass="0.06" friction="0.25"/>
  </type>

  <type id="vase">
    <body width="12" height="14"/>
    <look sprite="vase"/>
    <rigid solid="true" lifts="true" mass="0.6" smash-speed="4.5"/>
    <health points="1" loot="vase"/>
    <harm damage="4" knockback="3"/>
    <end effect="potsherds"/>
  </type>

  <!-- It is a little shorter than it looks, so that it swings clear of a pit 5 tiles wide. -->
  <type id="seesaw">
    <body width="76" height="6" hangs="true"/>
    <look sprite="seesaw" stand="seesaw-stand"/>
    <rigid hinge="20" mass="1" fling="11" friction="1.5"/>
  </type>

  <type id="magnet">
    <look sprite="magnet-plus"/>
    <magnet charge="positive"/>
  </type>

  <type id="negative-magnet" extends="magnet">
    <look sprite="magnet-minus"/>
    <magnet charge="negative"/>
  </type>

  <type id="mixed-magnet" extends="magnet">
    <look sprite="magnet-mixed"/>
    <magnet charge="mixed"/>
  </type>

  <gear id="magnet" name="Lodestone" about="Pull at plus, push from minus." icon="item-magnet" grants="magnet">
    <wear sprite="worn-magnet" at="chest"/>
  </gear>
</content>
