<content>
  <map id="works">
    <place room="old-causeway" x="0" y="0"/>
    <place room="the-stockade" x="50" y="0"/>
    <place room="the-quarry" x="96" y="2"/>
    <place room="hollow-cellar" x="132" y="9"/>
    <place room="flour-line" x="168" y="12"/>
    <place room="chimney-hop" x="220" y="-7"/>
    <place room="bell-shaft" x="254" y="-7"/>
    <place room="wet-dock" x="274" y="19"/>
    <place room="school-ship" x="328" y="12"/>
    <place room="crawler-grotto" x="378" y="11"/>
    <place room="winch-house" x="427" y="0"/>
    <place room="customs-house" x="455" y="-4"/>
    <place room="bonded-store" x="491" y="-8"/>
    <place room="the-pottery" x="535" y="-13"/>
    <place room="pile-yard" x="578" y="-17"/>
    <place room="the-viaduct" x="624" y="-24"/>
    <place room="garden-lodge" x="664" y="-17"/>
    <place room="fountain-garden" x="688" y="-61"/>
    <place room="engine-house" x="688" y="-17"/>
    <place room="iron-store" x="748" y="-18"/>
    <place room="the-high-line" x="794" y="-34"/>
  </map>
  <course id="works" name="Training Works" mode="training" start="old-causeway"/>
</content>
