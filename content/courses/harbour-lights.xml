<content>
  <map id="harbour-lights">
    <place room="home-quay" x="0" y="0"/>
    <place room="old-pier" x="32" y="0"/>
    <place room="crane-dock" x="66" y="-4"/>
    <place room="fish-market" x="94" y="-6"/>
    <place room="net-loft" x="124" y="-4"/>
    <place room="undercroft" x="124" y="14"/>
    <place room="the-well" x="156" y="-12"/>
    <place room="tide-mill" x="124" y="-18"/>
    <place room="gulls-walk" x="84" y="-23"/>
    <place room="bell-tower" x="68" y="-38"/>
    <place room="the-beacon" x="84" y="-43"/>
  </map>
  <course id="harbour-lights" name="Harbour Lights" start="home-quay"/>
</content>
