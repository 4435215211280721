<content>
  <map id="training">
    <place room="drill-yard" x="0" y="0"/>
    <place room="guardhouse" x="40" y="0"/>
    <place room="crab-cellar" x="62" y="14"/>
    <place room="long-butts" x="96" y="14"/>
    <place room="bat-hollow" x="136" y="0"/>
    <place room="the-forge" x="90" y="0"/>
    <place room="gun-tower" x="70" y="-14"/>
    <place room="moth-walk" x="90" y="-18"/>
    <place room="chandlery" x="136" y="-18"/>
    <place room="dredge-shed" x="156" y="-16"/>
    <place room="the-lookout" x="182" y="-16"/>
  </map>
  <course id="training" name="Training Yard" mode="training" start="drill-yard"/>
</content>
