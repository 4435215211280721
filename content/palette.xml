<!-- The master palette. Entries are numbered from 0 in the order written. The full ramps run
     from dark to light in eight steps, so an offset of 8 moves a sprite to the next ramp. -->
<palette>
  <ramp id="ink">#0d0b1a #1c1930 #2f2b48 #4a4666 #716e8c #a3a1b8 #d4d3de #fffdf5</ramp>
  <ramp id="stone">#151a2e #212a45 #313f5e #465878 #637792 #8b9aa8 #b9bdb8 #e8dfc6</ramp>
  <ramp id="brass">#2b1420 #4f2424 #7d3f26 #ab6429 #d4912f #efbc45 #fbe07a #fff7c2</ramp>
  <ramp id="wood">#1f1220 #35202b #523134 #74473c #99654a #bc8a5e #d9b37f #f0dcae</ramp>
  <ramp id="moss">#0c1c24 #12322f #1a4d3a #2a6e41 #4a9444 #7db84f #b5d868 #e8f09a</ramp>
  <ramp id="sea">#081426 #0c2340 #10385a #14547a #1b7a96 #2fa5ad #6dd2c3 #c2f5df</ramp>
  <ramp id="dusk">#1a1438 #2b1d52 #452a6b #6b3880 #9a4a88 #cc6684 #f0917f #ffc68f</ramp>
  <ramp id="coral">#2a0c22 #521230 #851a38 #b92a3c #e4493f #f97b56 #ffb084 #ffe0c4</ramp>
  <ramp id="haze">#171733 #201f42 #2a2852 #363263 #453d73 #574a82 #6e598f #8a6b9b</ramp>
  <ramp id="flame">#5a1424 #9c2420 #dc4a1a #f87d1c #ffb02e #ffdc55 #fff3a0 #fffef0</ramp>
  <ramp id="spirit">#101c4a #1a3278 #2453a8 #3580d0 #55b0ec #8adcfa #c4f4ff #f4ffff</ramp>
  <ramp id="orchid">#220e3a #41165e #6b1f86 #9c2fa6 #cc4cbc #ee7fd0 #ffb8e4 #ffeaf8</ramp>
  <ramp id="glint" cycle-ticks="14">#4a3c7c #8a5490 #f2a88c #b06a8e</ramp>
  <ramp id="ember" cycle-ticks="22">#e08a2e #f09a34 #ffb647 #f4a43c</ramp>
</palette>
