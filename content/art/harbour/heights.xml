<sheet image="heights.png">
  <sprite id="arrow-slit" width="12" height="26"><clip x="236" y="696"/></sprite>
  <sprite id="beacon-quoins" width="16" height="144"><clip x="510" y="744"/></sprite>
  <sprite id="beacon-quoins-foot" width="16" height="74"><clip x="526" y="744"/></sprite>
  <sprite id="belfry-sky" width="256" height="224" origin-x="0" origin-y="0"><clip x="768" y="0"/></sprite>
  <sprite id="blind-lancet" width="20" height="44"><clip x="750" y="744"/></sprite>
  <sprite id="clockwork" width="96" height="54"><clip x="574" y="744"/></sprite>
  <sprite id="door-light" width="28" height="48"><clip x="80" y="696"/></sprite>
  <sprite id="dormer" width="30" height="25"><clip x="0" y="744"/></sprite>
  <sprite id="east-chimney" width="48" height="48"><clip x="0" y="696"/></sprite>
  <sprite id="eaves" width="320" height="13"><clip x="30" y="744"/></sprite>
  <sprite id="far-belfry" width="40" height="150" origin-x="0" origin-y="0"><clip x="422" y="744"/></sprite>
  <sprite id="far-roofs" width="384" height="116" origin-x="0" origin-y="0"><clip x="0" y="480"/></sprite>
  <sprite id="great-bell" width="74" height="80"><clip x="832" y="596"/></sprite>
  <sprite id="heights-clouds" width="384" height="112" origin-x="0" origin-y="0"><clip x="384" y="480"/></sprite>
  <sprite id="heights-coast" width="320" height="20" origin-x="0" origin-y="0"><clip x="248" y="696"/></sprite>
  <sprite id="heights-sky" width="256" height="224" origin-x="0" origin-y="0"><clip x="512" y="0"/></sprite>
  <sprite id="heights-town" width="384" height="100" origin-x="0" origin-y="0"><clip x="0" y="596"/></sprite>
  <sprite id="lit-arch" width="32" height="48"><clip x="48" y="696"/></sprite>
  <sprite id="low-chimney" width="48" height="16"><clip x="568" y="696"/></sprite>
  <sprite id="low-clockwork" width="80" height="38"><clip x="670" y="744"/></sprite>
  <sprite id="near-roofs" width="448" height="100" origin-x="0" origin-y="0"><clip x="384" y="596"/></sprite>
  <sprite id="roof-quoins" width="16" height="128"><clip x="542" y="744"/></sprite>
  <sprite id="roof-quoins-foot" width="16" height="74"><clip x="558" y="744"/></sprite>
  <sprite id="smoking-pots" width="32" height="44"><clip x="108" y="696" frames="4" ticks="12"/></sprite>
  <sprite id="tenor-bell" width="58" height="60"><clip x="906" y="596"/></sprite>
  <sprite id="tower-light" width="256" height="480"><clip x="256" y="0"/></sprite>
  <sprite id="tower-quoins" width="16" height="250"><clip x="478" y="744"/></sprite>
  <sprite id="tower-quoins-foot" width="16" height="58"><clip x="494" y="744"/></sprite>
  <sprite id="tower-quoins-top" width="16" height="64"><clip x="462" y="744"/></sprite>
  <sprite id="tower-wall" width="256" height="480"><clip x="0" y="0"/></sprite>
  <sprite id="washing-line" width="72" height="46"><clip x="350" y="744"/></sprite>
  <sprite id="west-chimney" width="48" height="48"><clip x="964" y="596"/></sprite>
</sheet>
