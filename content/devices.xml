<content>
  <type id="spring">
    <body width="14" height="8"/>
    <look sprite="spring"/>
    <spring up="9.5"/>
    <behaviour>
      <wait until="lit"/>
      <wait clip="lit" do="lit = false" ticks="12"/>
    </behaviour>
  </type>

  <type id="side-spring" extends="spring">
    <body width="16" height="16"/>
    <look sprite="side-spring"/>
    <spring up="5" ahead="6"/>
  </type>

  <!-- A hand, a blow or a thrown thing turns it on or off. -->
  <type id="lever">
    <body width="16" height="20"/>
    <look sprite="lever"/>
    <prompt text="{use} Pull"/>
    <target/>
    <behaviour>
      <param id="on" default=""/>
      <param id="off" default=""/>
      <set if="not lit" do="$off" optional="true"/>
      <wait until="not struck"/>
      <wait until="used or struck"/>
      <show effect="click" do="lit = not lit"/>
      <set if="lit" do="$on" optional="true"/>
      <wait ticks="1"/>
    </behaviour>
  </type>

  <type id="timed-lever" extends="lever">
    <look sprite="timed-lever"/>
    <behaviour>
      <param id="time" default="240"/>
      <wait until="used or struck"/>
      <show effect="click" do="lit = true"/>
      <parallel ticks="$time">
        <every period="30"><show effect="click"/></every>
      </parallel>
      <set do="lit = false"/>
    </behaviour>
  </type>

  <!-- It is lit while the hero, an enemy or a loose thing is on it. -->
  <type id="plate">
    <body width="16" height="4"/>
    <look sprite="plate" layer="-1"/>
    <behaviour>
      <param id="on" default=""/>
      <param id="off" default=""/>
      <wait do="$off" until="weighed"/>
      <show effect="click" do="lit = true; $on"/>
      <wait until="not weighed"/>
      <show effect="click" do="lit = false"/>
    </behaviour>
  </type>

  <type id="garden-plate" extends="plate"><look sprite="garden-plate"/></type>

  <!-- It is open for as long as its condition holds, and never shuts on anything. -->
  <type id="door">
    <body width="16" height="48"/>
    <look sprite="door-shutter"/>
    <platform solid="true" opens="true"/>
    <behaviour>
      <param id="opens" default="link.lit"/>
      <wait until="$opens"/>
      <show effect="shutter"/>
      <wait clip="opening" ticks="12"/>
      <wait do="lit = true" until="not ($opens) and not weighed"/>
      <show effect="shutter" do="lit = false"/>
      <wait clip="closing" ticks="12"/>
    </behaviour>
  </type>

  <!-- It also opens to a hero on the side that it faces, so that a puzzle can be walked back through. -->
  <type id="exit-door" extends="door">
    <behaviour opens="link.lit or (ahead > 8 and gap below 12)"/>
  </type>

  <type id="garden-gate" extends="door">
    <body width="32" height="16"/>
    <look sprite="garden-gate"/>
  </type>

  <!-- It takes its key, and is open for good. -->
  <type id="red-lock">
    <body width="16" height="48"/>
    <look sprite="red-lock"/>
    <platform solid="true"/>
    <lasting/>
    <behaviour>
      <param id="key" default="red-key"/>
      <wait until="$key and gap below 6"/>
      <show effect="unlock" do="$key -= 1; lit = true"/>
      <wait clip="open" ticks="20"/>
      <vanish/>
    </behaviour>
  </type>

  <type id="blue-lock" extends="red-lock">
    <look sprite="blue-lock"/>
    <behaviour key="blue-key"/>
  </type>

  <type id="green-lock" extends="red-lock">
    <look sprite="green-lock"/>
    <behaviour key="green-key"/>
  </type>

  <gear id="red-key" name="Red Key" about="Opens a round lock." icon="item-red-key" most="9"/>
  <gear id="blue-key" name="Blue Key" about="Opens a square lock." icon="item-blue-key" most="9"/>
  <gear id="green-key" name="Green Key" about="Opens a three-sided lock." icon="item-green-key" most="9"/>
  <type id="red-key"><pickup gear="red-key"/></type>
  <type id="blue-key"><pickup gear="blue-key"/></type>
  <type id="green-key"><pickup gear="green-key"/></type>

  <!-- A placement names where each of these leads: <link room="cellar" to="stairs"/>. -->
  <type id="warp">
    <body width="16" height="24"/>
    <look sprite="warp" layer="-1"/>
    <prompt text="{use} Warp"/>
    <warp asks="true"/>
  </type>

  <type id="doorway" extends="warp">
    <look sprite="doorway"/>
    <prompt text="{use} Enter"/>
  </type>

  <!-- It is walked into, and is not seen: a prop is its door. -->
  <type id="entrance">
    <body width="8" height="8" hangs="true"/>
    <warp/>
  </type>

  <!-- Somewhere for a warp to lead. -->
  <type id="arrival"/>

  <type id="to-front">
    <body width="16" height="80"/>
    <look sprite="to-front" layer="-1"/>
    <marker plane="front"/>
  </type>

  <type id="to-back" extends="to-front">
    <look sprite="to-back"/>
    <marker plane="back"/>
  </type>

  <!-- These two are not seen, and fill one cell unless they are given a <body>. -->
  <type id="front-marker"><marker plane="front"/></type>
  <type id="back-marker"><marker plane="back"/></type>

  <type id="balcony">
    <body width="32" height="16"/>
    <look sprite="balcony" layer="-1"/>
    <prompt text="{down} + {jump} Drop"/>
    <marker plane="back" balcony="true"/>
  </type>

  <type id="garden-ledge" extends="balcony" without="prompt">
    <look sprite="garden-ledge"/>
  </type>
</content>
