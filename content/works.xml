<!-- The machinery of the Training Works. -->
<content>
  <!-- It stays on, so that a second throw cannot shut the hero away from the kiln. -->
  <type id="latching-lever" extends="lever">
    <behaviour>
      <wait until="used or struck"/>
      <show effect="click" do="lit = true"/>
      <wait/>
    </behaviour>
  </type>

  <!-- It holds nothing, as there is no end to them. -->
  <type id="kiln-vase" extends="vase" without="health">
    <health points="1"/>
    <transient/>
  </type>

  <!-- It is not seen. It fires a new vase once the last is gone and the hero stands clear. -->
  <type id="kiln">
    <behaviour>
      <wait until="young below 1 and distance > 18"/>
      <show effect="steam"/>
      <spawn type="kiln-vase"/>
      <wait ticks="2"/>
      <wait until="young below 1"/>
      <wait ticks="30"/>
    </behaviour>
  </type>

  <!-- It lets its weight fall for as long as it is lit. -->
  <type id="pile-hoist">
    <look sprite="chain-block"/>
    <behaviour>
      <param id="arms" default="1"/>
      <param id="drops" default="time % 180 == 120"/>
      <spawn type="pile-weight" y="48"/>
      <repeat>
        <wait until="$arms"/>
        <wait until="$drops"/>
        <show effect="click"/>
        <wait do="lit = true" ticks="50"/>
        <wait do="lit = false" ticks="60"/>
      </repeat>
    </behaviour>
  </type>

  <type id="pile-weight">
    <look sprite="metal-crate" tether="chain-link"/>
    <rigid mass="1.5" friction="2"/>
    <transient/>
    <behaviour>
      <repeat until="owner.lit"><fly toward="owner" y="48" speed="2"/></repeat>
      <coast until="not owner.lit"/>
    </behaviour>
  </type>
</content>
