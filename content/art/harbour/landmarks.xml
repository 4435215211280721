<sheet image="landmarks.png">
  <sprite id="blind-arcade" width="72" height="32"><clip x="815" y="464"/></sprite>
  <sprite id="blue-flag" width="28" height="64"><clip x="744" y="336" frames="4" ticks="9"/></sprite>
  <sprite id="blue-stall" width="64" height="44"><clip x="363" y="464"/></sprite>
  <sprite id="board-house" width="72" height="116"><clip x="144" y="336"/></sprite>
  <sprite id="carved-fish" width="36" height="20"><clip x="164" y="516"/></sprite>
  <sprite id="casks" width="38" height="39"><clip x="571" y="464"/></sprite>
  <sprite id="crest" width="28" height="28"><clip x="0" y="516"/></sprite>
  <sprite id="dried-fish" width="40" height="14"><clip x="352" y="516"/></sprite>
  <sprite id="drip" width="3" height="48"><clip x="208" y="464" frames="8" ticks="6"/></sprite>
  <sprite id="fin" width="40" height="10"><clip x="558" y="516" frames="12" ticks="12"/></sprite>
  <sprite id="fish-sign" width="26" height="13"><clip x="392" y="516"/></sprite>
  <sprite id="flour-sacks" width="28" height="17"><clip x="258" y="516"/></sprite>
  <sprite id="flying-gull" width="14" height="7"><clip x="30" y="544" frames="4" ticks="11"/></sprite>
  <sprite id="hut-front" width="54" height="64"><clip x="856" y="336"/></sprite>
  <sprite id="inn" width="64" height="88"><clip x="344" y="336"/></sprite>
  <sprite id="ivy" width="22" height="34"><clip x="609" y="464"/></sprite>
  <sprite id="lantern-house" width="72" height="92"><clip x="272" y="336"/></sprite>
  <sprite id="life-ring" width="12" height="12"><clip x="527" y="516"/></sprite>
  <sprite id="lobster-pot" width="16" height="9"><clip x="0" y="544"/></sprite>
  <sprite id="mill-window" width="48" height="48"><clip x="160" y="464"/></sprite>
  <sprite id="niche" width="24" height="28"><clip x="28" y="516" frames="2" ticks="14"/></sprite>
  <sprite id="ram-track" width="32" height="144"><clip x="128" y="0"/></sprite>
  <sprite id="red-flag" width="28" height="64"><clip x="910" y="336" frames="4" ticks="9"/></sprite>
  <sprite id="red-stall" width="64" height="44"><clip x="427" y="464"/></sprite>
  <sprite id="short-track" width="32" height="80"><clip x="504" y="336"/></sprite>
  <sprite id="tall-house" width="64" height="128"><clip x="0" y="336"/></sprite>
  <sprite id="turret-arch" width="32" height="34"><clip x="631" y="464"/></sprite>
  <sprite id="vault" width="80" height="128"><clip x="64" y="336"/></sprite>
  <sprite id="waterwheel" width="136" height="136"><clip x="0" y="200" frames="8" ticks="7"/></sprite>
  <sprite id="wave-frieze" width="80" height="13"><clip x="418" y="516"/></sprite>
</sheet>
