<!-- Part of the harbour legend for rooms that lie over one another: their stones meet with no edge. -->
<tileset id="yard" image="terrain.png">
  <tile char="#" shape="solid" tiling="blob" at="0,0 4,0 8,0" joins="HT/\abcd7FABCD"/>
  <tile char="H" shape="solid" tiling="blob" at="0,3 4,3 8,3"/>
  <tile char="T" shape="solid" tiling="blob" at="0,28 4,28 8,28" joins="#S"/>
  <tile char="=" shape="one-way" tiling="strip" at="0,11 4,11 8,11"/>
  <tile char="\" shape="floor-fall" at="1,9" backing="1,10"/>
  <tile char="7" shape="ceiling-fall" at="6,9" backing="6,10"/>
  <tile char="F" shape="ceiling-rise" at="7,9" backing="7,10"/>
  <tile char="A" shape="ceiling-fall-thin" at="8,9" backing="8,10"/>
  <tile char="B" shape="ceiling-fall-thick" at="9,9" backing="9,10"/>
  <tile char="C" shape="ceiling-rise-thick" at="10,9" backing="10,10"/>
  <tile char="D" shape="ceiling-rise-thin" at="11,9" backing="11,10"/>
  <tile char="~" at="4,13" frames="4" ticks="12" front="true"/>
  <tile char="w" at="8,13" frames="4" ticks="12" front="true"/>
  <tile char="|" at="0,14 1,14 2,14"/>
  <tile char="m" at="6,14 7,14 8,14"/>
  <tile char="p" at="9,14"/>
  <tile char="," at="4,15 5,15 6,15"/>
  <tile char="'" at="7,15 8,15 9,15"/>
  <tile char="u" at="4,16 5,16 6,16 7,16"/>
</tileset>
