<!-- The harbour gardens, seen from above. -->
<tileset id="gardens" image="tiles.png">
  <!-- Ground: grass, flowers and flagstones, then the path and the tufts that are laid over them. -->
  <tile char="g" at="0,0 1,0 2,0 3,0"/>
  <tile char="f" at="4,0 5,0 6,0"/>
  <tile char="q" at="10,0 11,0 12,0"/>
  <tile char="p" tiling="blob" at="0,1 4,1 8,1" joins="qsad"/>
  <tile char="," at="7,0 8,0 9,0"/>

  <!-- Hedges, and a bush that can be cut. -->
  <tile char="#" shape="solid" tiling="blob" at="0,4 4,4 8,4" joins="/\7F"/>
  <tile char="/" shape="floor-rise" at="12,4" backing="12,5"/>
  <tile char="\" shape="floor-fall" at="13,4" backing="13,5"/>
  <tile char="7" shape="ceiling-fall" at="14,4" backing="14,5"/>
  <tile char="F" shape="ceiling-rise" at="15,4" backing="15,5"/>
  <tile char="%" shape="solid" breaks="weapon" loot="vase" debris="leaves" at="12,6 13,6"/>

  <!-- Stone: a wall, the bare south face of a terrace, and its paved top. -->
  <tile char="H" shape="solid" tiling="blob" at="0,7 4,7 8,7" joins="W"/>
  <tile char="W" shape="solid" tiling="strip" at="8,29" joins="H"/>
  <tile char="t" at="13,0 14,0 15,0"/>
  <tile char="O" shape="solid"/> <!-- Undrawn, for a prop to stand on. -->

  <!-- Steps that rise to the north, the east and the west. -->
  <tile char="s" at="8,28"/>
  <tile char="a" at="9,28"/>
  <tile char="d" at="10,28"/>

  <!-- Deep and shallow water. -->
  <tile char="~" shape="solid" tiling="blob" at="0,10 0,13 0,16" frames="4" ticks="16" joins="e=nuI[]"/>
  <tile char="e" water="true" tiling="blob" at="0,19 0,22 0,25" frames="4" ticks="12" joins="~"/>

  <!-- Bridges: an east-west deck and its rails, then a north-south one. -->
  <tile char="=" at="0,28 1,28 2,28"/>
  <tile char="n" shape="solid" tiling="strip" at="0,29"/>
  <tile char="u" shape="solid" tiling="strip" at="4,29"/>
  <tile char="I" at="3,28 4,28 5,28"/>
  <tile char="[" shape="solid" at="6,28"/>
  <tile char="]" shape="solid" at="7,28"/>
</tileset>
