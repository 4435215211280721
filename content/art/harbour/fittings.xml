<sheet image="fittings.png">
  <sprite id="lamp-reflection" width="30" height="18"><clip x="0" y="0" frames="4" ticks="12"/></sprite>
  <sprite id="mill-cellar" width="132" height="44"><clip x="120" y="0"/></sprite>
  <sprite id="mill-drive" width="112" height="48"><clip x="252" y="0"/></sprite>
  <sprite id="millstone" width="28" height="28"><clip x="364" y="0"/></sprite>
  <sprite id="sluice-gate" width="62" height="112"><clip x="392" y="0"/></sprite>
  <sprite id="smugglers-store" width="58" height="66"><clip x="454" y="0"/></sprite>
  <sprite id="sunset-window" width="20" height="28"><clip x="512" y="0"/></sprite>
</sheet>
