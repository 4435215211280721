<tileset id="harbour" image="terrain.png">
  <!-- Terrain -->
  <tile char="#" shape="solid" tiling="blob" at="0,0 4,0 8,0" joins="HW?/\abcd7FABCD"/>
  <tile char="H" shape="solid" tiling="blob" at="0,3 4,3 8,3" joins="XY"/>
  <tile char="S" shape="solid" tiling="blob" at="0,32 4,32 8,32" joins="KABCD"/>
  <tile char="K" shape="solid" tiling="blob" at="0,35 4,35 8,35"/>
  <tile char="T" shape="solid" tiling="blob" at="0,28 4,28 8,28"/>
  <tile char="O" shape="solid" at="11,19"/> <!-- Undrawn, for a prop to stand in for. -->
  <tile char="h" shape="one-way" tiling="strip" at="0,19"/>
  <tile char="=" shape="one-way" tiling="strip" at="0,11 4,11 8,11"/>
  <tile char="_" shape="one-way" tiling="strip" at="0,18"/>

  <!-- Floor slopes: / and \ are 1:1; ab rises and cd falls at 1:2. -->
  <tile char="/" shape="floor-rise" at="0,9" backing="0,10"/>
  <tile char="\" shape="floor-fall" at="1,9" backing="1,10"/>
  <tile char="a" shape="floor-rise-thin" at="2,9" backing="2,10"/>
  <tile char="b" shape="floor-rise-thick" at="3,9" backing="3,10"/>
  <tile char="c" shape="floor-fall-thick" at="4,9" backing="4,10"/>
  <tile char="d" shape="floor-fall-thin" at="5,9" backing="5,10"/>

  <!-- Ceiling slopes: 7 comes down and F goes up at 1:1; AB comes down and CD goes up at 1:2. -->
  <tile char="7" shape="ceiling-fall" at="6,9" backing="6,10"/>
  <tile char="F" shape="ceiling-rise" at="7,9" backing="7,10"/>
  <tile char="A" shape="ceiling-fall-thin" at="8,9" backing="8,10"/>
  <tile char="B" shape="ceiling-fall-thick" at="9,9" backing="9,10"/>
  <tile char="C" shape="ceiling-rise-thick" at="10,9" backing="10,10"/>
  <tile char="D" shape="ceiling-rise-thin" at="11,9" backing="11,10"/>

  <!-- Spikes point the way that their character does. -->
  <tile char="^" shape="spikes-up" at="0,12" frames="4" ticks="10"/>
  <tile char="v" shape="spikes-down" at="4,12" frames="4" ticks="10"/>
  <tile char="}" shape="spikes-right" at="8,12" frames="4" ticks="10"/>
  <tile char="{" shape="spikes-left" at="0,13" frames="4" ticks="10"/>

  <!-- Stakes can be walked through, but not landed on. -->
  <tile char="i" shape="spikes-up" kills-from="top" at="8,38" frames="4" ticks="10"/>

  <!-- What gives way. W and ? look just like #, and X and Y like H. -->
  <tile char="Q" shape="solid" crumbles="30" debris="pebbles" at="0,38 1,38 2,38"/>
  <tile char="%" shape="solid" breaks="weapon" loot="wall" debris="brickbats" at="3,38 4,38 5,38"/>
  <tile char="Z" shape="solid" breaks="blast" debris="rubble" at="6,38 7,38"/>
  <tile char="W" shape="solid" breaks="blast" lasting="true" debris="rubble"
        tiling="blob" at="0,0 4,0 8,0" joins="#H?/\abcd7FABCD"/>
  <tile char="?" secret="true" tiling="blob" at="0,0 4,0 8,0" joins="#HW/\abcd7FABCD"/>
  <tile char="X" shape="solid" breaks="blast" lasting="true" debris="rubble"
        tiling="blob" at="0,3 4,3 8,3" joins="HY"/>
  <tile char="Y" secret="true" tiling="blob" at="0,3 4,3 8,3" joins="HX"/>

  <!-- Conveyors and water -->
  <tile char=")" shape="solid" carry-x="1" tiling="strip" at="0,39" frames="3" ticks="3"/>
  <tile char="(" shape="solid" carry-x="-1" tiling="strip" at="0,40" frames="3" ticks="3"/>
  <tile char="e" water="true" front="true" opacity="55" at="0,41" frames="4" ticks="12"/>
  <tile char="E" water="true" front="true" opacity="55" at="4,41" frames="4" ticks="16"/>
  <tile char="j" water="true" carry-x="0.6" front="true" opacity="55" at="0,41" frames="4" ticks="4"/>
  <tile char="J" water="true" carry-x="0.6" front="true" opacity="55" at="4,41" frames="4" ticks="5"/>

  <!-- To hold: 3 to 6 move right, left, up and down, and 8 gives way. -->
  <tile char="L" grip="ladder" at="8,41 9,41"/>
  <tile char="1" grip="pole" at="4,42"/>
  <tile char="2" grip="bar" tiling="strip" at="0,42" joins="+348"/>
  <tile char="+" grip="cross" at="5,42"/>
  <tile char="3" grip="bar" carry-x="0.67" at="0,43" frames="4" ticks="2"/>
  <tile char="4" grip="bar" carry-x="-0.67" at="4,43" frames="4" ticks="2"/>
  <tile char="5" grip="pole" carry-y="-0.67" at="8,43" frames="4" ticks="2"/>
  <tile char="6" grip="pole" carry-y="0.67" at="0,44" frames="4" ticks="2"/>
  <tile char="8" grip="bar" crumbles="36" debris="splinters" at="10,41 11,41"/>

  <!-- A viaduct, for the front plane: deck, stairs, trestle and handrail. -->
  <tile char="[" shape="solid" tiling="strip" at="4,44"/> <!-- Alone, it is the boarding under a stair. -->
  <tile char="9" shape="floor-rise" at="6,42"/>
  <tile char="0" shape="floor-fall" at="7,42"/>
  <tile char="]" at="8,42 9,42"/>
  <tile char=";" tiling="strip" at="8,44"/>

  <!-- Scenery -->
  <tile char="~" at="4,13" frames="4" ticks="12" front="true"/>
  <tile char="w" at="8,13" frames="4" ticks="12" front="true"/>
  <tile char=":" tiling="blob" at="0,6 4,6 8,6"/>
  <tile char="|" at="0,14 1,14 2,14"/>
  <tile char="!" at="3,14"/>
  <tile char="-" at="4,14"/>
  <tile char="x" at="5,14"/>
  <tile char="m" at="6,14 7,14 8,14"/>
  <tile char="p" at="9,14"/>
  <tile char="f" at="0,15" frames="4" ticks="5"/>
  <tile char="," at="4,15 5,15 6,15"/>
  <tile char="'" at="7,15 8,15 9,15"/>
  <tile char="r" at="10,14"/>
  <tile char="I" at="11,14"/>
  <tile char="M" at="8,17"/>
  <tile char="s" at="1,33 5,33 9,33" front="true"/>
  <tile char="g" at="4,19" front="true"/>
  <tile char="t" at="5,19 6,19 7,19" front="true"/>

  <!-- Back walls: boards, vault brick, cobbles, ashlar and plaster. -->
  <tile char="k" at="0,16 1,16 2,16 3,16"/>
  <tile char="u" at="4,16 5,16 6,16 7,16"/>
  <tile char="o" at="8,16 9,16 10,16 11,16"/>
  <tile char="n" at="0,17 1,17 2,17 3,17"/>
  <tile char="l" at="4,17 5,17 6,17 7,17"/>
</tileset>
