<sheet image="works.png">
  <sprite id="ship-bow" width="88" height="110"><clip x="32" y="0"/></sprite>
  <sprite id="ship-foresail" width="80" height="41"><clip x="120" y="57"/></sprite>
  <sprite id="ship-furled-sail" width="64" height="10"><clip x="32" y="110"/></sprite>
  <sprite id="ship-mainsail" width="80" height="57"><clip x="120" y="0"/></sprite>
  <sprite id="ship-shrouds" width="40" height="46"><clip x="120" y="98"/></sprite>
  <sprite id="ship-stern" width="32" height="139"><clip x="0" y="0"/></sprite>
  <sprite id="store-shelves" width="38" height="34"><clip x="0" y="144"/></sprite>
  <sprite id="outfall" width="16" height="27"><clip x="38" y="144"/></sprite>
  <sprite id="wall-pipe" width="50" height="26"><clip x="54" y="144"/></sprite>
  <sprite id="cellar-light" width="30" height="15"><clip x="104" y="144"/></sprite>
  <sprite id="brick-patch" width="34" height="15"><clip x="134" y="144"/></sprite>
  <sprite id="wall-tie" width="8" height="15"><clip x="168" y="144"/></sprite>
  <sprite id="plaque-up" width="14" height="13"><clip x="0" y="178"/></sprite>
  <sprite id="wide-brace" width="56" height="30"><clip x="14" y="178"/></sprite>
  <sprite id="brace" width="40" height="22"><clip x="70" y="178"/></sprite>
  <sprite id="dead-gears" width="80" height="38"><clip x="0" y="208"/></sprite>
  <sprite id="dark-slit" width="12" height="26"><clip x="176" y="144"/></sprite>
  <sprite id="fence-top" width="80" height="9"><clip x="0" y="246"/></sprite>
  <sprite id="broken-wall" width="64" height="16"><clip x="0" y="256"/></sprite>
  <sprite id="wall-quoins" width="13" height="64"><clip x="176" y="208"/></sprite>
  <sprite id="short-quoins" width="13" height="32"><clip x="176" y="208"/></sprite>
  <sprite id="stair-beam" width="18" height="25"><clip x="144" y="208"/></sprite>
  <sprite id="cargo-rack" width="64" height="64"><clip x="80" y="208"/></sprite>
</sheet>
