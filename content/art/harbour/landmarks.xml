<sheet image="landmarks.png">
  <sprite id="belfry-arch" width="32" height="80"><clip x="536" y="136"/></sprite>
  <sprite id="bell-pull" width="4" height="56"><clip x="48" y="326"/></sprite>
  <sprite id="blind-arcade" width="72" height="32"><clip x="577" y="326"/></sprite>
  <sprite id="blue-flag" width="28" height="64"><clip x="964" y="136" frames="4" ticks="9"/></sprite>
  <sprite id="blue-stall" width="64" height="44"><clip x="271" y="326"/></sprite>
  <sprite id="board-house" width="72" height="116"><clip x="240" y="136"/></sprite>
  <sprite id="bucket" width="14" height="15"><clip x="931" y="326"/></sprite>
  <sprite id="carved-fish" width="36" height="20"><clip x="871" y="326"/></sprite>
  <sprite id="casks" width="44" height="41"><clip x="415" y="326"/></sprite>
  <sprite id="chimney-nest" width="14" height="64"><clip x="800" y="136"/></sprite>
  <sprite id="clock-front" width="32" height="72"><clip x="624" y="136"/></sprite>
  <sprite id="crest" width="28" height="28"><clip x="711" y="326"/></sprite>
  <sprite id="dovecote" width="56" height="92"><clip x="312" y="136"/></sprite>
  <sprite id="drape-net" width="36" height="45"><clip x="171" y="326"/></sprite>
  <sprite id="dried-fish" width="40" height="14"><clip x="945" y="326"/></sprite>
  <sprite id="drift-net" width="64" height="33"><clip x="513" y="326"/></sprite>
  <sprite id="fern" width="11" height="6"><clip x="644" y="388"/></sprite>
  <sprite id="fin" width="40" height="10"><clip x="92" y="388" frames="12" ticks="12"/></sprite>
  <sprite id="fish-sign" width="26" height="13"><clip x="985" y="326"/></sprite>
  <sprite id="floats" width="14" height="30"><clip x="649" y="326"/></sprite>
  <sprite id="flour-sacks" width="24" height="19"><clip x="907" y="326"/></sprite>
  <sprite id="flying-gull" width="14" height="7"><clip x="588" y="388" frames="4" ticks="11"/></sprite>
  <sprite id="gable-roof" width="56" height="72"><clip x="568" y="136"/></sprite>
  <sprite id="great-bell" width="72" height="68"><clip x="656" y="136"/></sprite>
  <sprite id="hip-roof" width="72" height="64"><clip x="728" y="136"/></sprite>
  <sprite id="hut-front" width="38" height="64"><clip x="814" y="136"/></sprite>
  <sprite id="inn" width="64" height="88"><clip x="440" y="136"/></sprite>
  <sprite id="ivy" width="22" height="34"><clip x="491" y="326"/></sprite>
  <sprite id="lancet" width="23" height="46"><clip x="148" y="326"/></sprite>
  <sprite id="lantern-house" width="72" height="92"><clip x="368" y="136"/></sprite>
  <sprite id="life-ring" width="12" height="12"><clip x="80" y="388"/></sprite>
  <sprite id="lobster-pot" width="16" height="9"><clip x="572" y="388"/></sprite>
  <sprite id="loft-window" width="48" height="48"><clip x="52" y="326"/></sprite>
  <sprite id="mill-window" width="48" height="48"><clip x="100" y="326"/></sprite>
  <sprite id="moonbeam" width="64" height="190"><clip x="0" y="136"/></sprite>
  <sprite id="nest" width="12" height="5"><clip x="655" y="388"/></sprite>
  <sprite id="niche" width="24" height="28"><clip x="663" y="326" frames="2" ticks="14"/></sprite>
  <sprite id="oculus" width="24" height="24"><clip x="847" y="326"/></sprite>
  <sprite id="punt" width="44" height="26"><clip x="739" y="326"/></sprite>
  <sprite id="ram-track" width="32" height="144"><clip x="64" y="136"/></sprite>
  <sprite id="red-flag" width="28" height="64"><clip x="852" y="136" frames="4" ticks="9"/></sprite>
  <sprite id="red-stall" width="64" height="44"><clip x="207" y="326"/></sprite>
  <sprite id="rope-coil" width="13" height="13"><clip x="1011" y="326"/></sprite>
  <sprite id="short-track" width="32" height="80"><clip x="504" y="136"/></sprite>
  <sprite id="skiff" width="48" height="62"><clip x="0" y="326"/></sprite>
  <sprite id="tall-house" width="64" height="128"><clip x="96" y="136"/></sprite>
  <sprite id="trawl-net" width="80" height="41"><clip x="335" y="326"/></sprite>
  <sprite id="turret-arch" width="32" height="34"><clip x="459" y="326"/></sprite>
  <sprite id="vault" width="80" height="128"><clip x="160" y="136"/></sprite>
  <sprite id="waterwheel" width="136" height="136"><clip x="0" y="0" frames="8" ticks="7"/></sprite>
  <sprite id="wave-frieze" width="80" height="13"><clip x="0" y="388"/></sprite>
  <sprite id="winch" width="64" height="26"><clip x="783" y="326"/></sprite>
</sheet>
