<sheet image="yard.png">
  <sprite id="anvil" width="20" height="14"><clip x="222" y="136"/></sprite>
  <sprite id="board-spandrels" width="48" height="24"><clip x="291" y="112"/></sprite>
  <sprite id="boiler" width="48" height="56"><clip x="163" y="80" frames="2" ticks="24"/></sprite>
  <sprite id="cannon" width="48" height="22"><clip x="136" y="136"/></sprite>
  <sprite id="chain-16" width="3" height="16"><clip x="160" y="0"/></sprite>
  <sprite id="chain-32" width="3" height="32"><clip x="160" y="0"/></sprite>
  <sprite id="chain-48" width="3" height="48"><clip x="160" y="0"/></sprite>
  <sprite id="chain-64" width="3" height="64"><clip x="160" y="0"/></sprite>
  <sprite id="chain-80" width="3" height="80"><clip x="160" y="0"/></sprite>
  <sprite id="chain-96" width="3" height="96"><clip x="160" y="0"/></sprite>
  <sprite id="chimney-pot" width="8" height="12"><clip x="373" y="0"/></sprite>
  <sprite id="cobweb" width="24" height="24"><clip x="136" y="112"/></sprite>
  <sprite id="coping" width="64" height="8"><clip x="64" y="140"/></sprite>
  <sprite id="furnace" width="80" height="112"><clip x="0" y="0" frames="2" ticks="14"/></sprite>
  <sprite id="gun-rack" width="40" height="28"><clip x="64" y="112"/></sprite>
  <sprite id="hay-bales" width="32" height="18"><clip x="259" y="128"/></sprite>
  <sprite id="knee-brace" width="16" height="15"><clip x="206" y="136"/></sprite>
  <sprite id="shot-pile" width="22" height="16"><clip x="184" y="136"/></sprite>
  <sprite id="smith-tools" width="34" height="19"><clip x="339" y="112"/></sprite>
  <sprite id="tall-chimney" width="52" height="80"><clip x="243" y="0"/></sprite>
  <sprite id="tie-beam" width="128" height="8"><clip x="242" y="149"/></sprite>
  <sprite id="wall-shields" width="32" height="18"><clip x="339" y="131"/></sprite>
  <sprite id="weapon-rack" width="32" height="28"><clip x="104" y="112"/></sprite>
  <sprite id="window-light" width="68" height="48"><clip x="295" y="64"/></sprite>
  <sprite id="yard-banner" width="16" height="40"><clip x="0" y="112" frames="4" ticks="14"/></sprite>
</sheet>
