<sheet image="works.png">
  <sprite id="ship-bow" width="88" height="110"><clip x="32" y="0"/></sprite>
  <sprite id="ship-foresail" width="80" height="41"><clip x="120" y="57"/></sprite>
  <sprite id="ship-furled-sail" width="64" height="10"><clip x="32" y="110"/></sprite>
  <sprite id="ship-mainsail" width="80" height="57"><clip x="120" y="0"/></sprite>
  <sprite id="ship-shrouds" width="40" height="46"><clip x="120" y="98"/></sprite>
  <sprite id="ship-stern" width="32" height="139"><clip x="0" y="0"/></sprite>
</sheet>
