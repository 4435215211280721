<!-- Parts of the harbour legend, in the wet rock of the well and the dry ashlar of the tower. -->
<content>
  <tileset id="harbour-well" image="terrain.png">
    <tile char="#" shape="solid" tiling="blob" at="0,21 4,21 8,21" joins="7FABCD"/>
    <tile char="7" shape="ceiling-fall" at="0,24" backing="6,24"/>
    <tile char="F" shape="ceiling-rise" at="1,24" backing="7,24"/>
    <tile char="A" shape="ceiling-fall-thin" at="2,24" backing="8,24"/>
    <tile char="B" shape="ceiling-fall-thick" at="3,24" backing="9,24"/>
    <tile char="C" shape="ceiling-rise-thick" at="4,24" backing="10,24"/>
    <tile char="D" shape="ceiling-rise-thin" at="5,24" backing="11,24"/>
    <tile char="=" shape="one-way" tiling="strip" at="0,11 4,11 8,11"/>
    <tile char="{" shape="spikes-left" at="0,13" frames="4" ticks="10"/>
    <tile char="~" at="4,13" frames="4" ticks="12" front="true"/>
    <tile char="f" at="0,15" frames="4" ticks="5"/>
    <tile char="," at="4,15 5,15 6,15"/>
    <tile char="'" at="7,15 8,15 9,15"/>
    <tile char="r" at="8,19"/>
    <tile char="o" tiling="blob" at="0,25 4,25 8,25"/>
  </tileset>

  <tileset id="harbour-tower" image="terrain.png">
    <tile char="#" shape="solid" tiling="blob" at="0,28 4,28 8,28" joins="7FABCD"/>
    <tile char="7" shape="ceiling-fall" at="0,31" backing="6,31"/>
    <tile char="F" shape="ceiling-rise" at="1,31" backing="7,31"/>
    <tile char="A" shape="ceiling-fall-thin" at="2,31" backing="8,31"/>
    <tile char="B" shape="ceiling-fall-thick" at="3,31" backing="9,31"/>
    <tile char="C" shape="ceiling-rise-thick" at="4,31" backing="10,31"/>
    <tile char="D" shape="ceiling-rise-thin" at="5,31" backing="11,31"/>
    <tile char="=" shape="one-way" tiling="strip" at="0,11 4,11 8,11"/>
    <tile char="^" shape="spikes-up" at="0,12" frames="4" ticks="10"/>
    <tile char="!" at="3,14"/>
    <tile char="-" at="4,14"/>
    <tile char="n" at="0,17 1,17 2,17 3,17"/>
  </tileset>
</content>
