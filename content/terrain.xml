<!-- What broken ground leaves behind. -->
<content>
  <loot id="wall" toss="2">
    <drop weight="12"/>
    <drop type="coin" weight="5"/>
    <drop type="apple" weight="2"/>
    <drop type="roast-fish" weight="1"/>
  </loot>

  <loot id="vase" toss="2.5">
    <drop weight="3"/>
    <drop type="coin" weight="4"/>
    <drop type="apple" weight="1"/>
  </loot>

  <effect id="rubble" sprite="rubble" count="6" ticks="32" speed-y="-1.4" spread-x="1.3" spread-y="1"
          gravity="0.2" shake="1"/>
  <effect id="brickbats" sprite="potsherd" count="6" ticks="32" speed-y="-1.4" spread-x="1.3" spread-y="1"
          gravity="0.2" shake="1"/>
  <effect id="pebbles" sprite="rubble" count="5" ticks="30" speed-y="0.3" spread-x="0.6" spread-y="0.5" gravity="0.18"/>
  <effect id="splinters" sprite="splinter" count="5" ticks="30" speed-y="0.2" spread-x="0.7" spread-y="0.6"
          gravity="0.18"/>
  <effect id="potsherds" sprite="potsherd" sound="smash" count="7" ticks="30" speed-y="-1.5" spread-x="1.5"
          spread-y="1" gravity="0.2"/>
  <effect id="leaves" sprite="feather-puff" ticks="16"/>
  <effect id="grit" on="crack hollow" sprite="grit" count="4" ticks="26" speed-x="0.4" speed-y="0.4" spread-x="0.6"
          spread-y="0.3" gravity="0.08"/>
  <effect id="reform" on="reform" sprite="dust" count="4" spread-x="0.7" spread-y="0.7"/>
  <effect id="tap" on="tap refuse" sprite="clink" ticks="9"/>
  <effect id="hollow-cracks" on="hollow" sprite="hollow-cracks" ticks="32" shake="1"/>
  <effect id="echo" on="hollow" sprite="echo" ticks="20"/>
  <effect id="ripple" on="splash" sprite="ripple" ticks="20"/>
  <effect id="droplets" on="splash" sprite="droplet" count="5" ticks="22" speed-y="-1.8" spread-x="0.9"
          spread-y="0.5" gravity="0.16"/>
  <effect id="bubbles" on="stroke" sprite="bubble" count="3" ticks="24" speed-y="-0.4" spread-x="0.4" spread-y="0.2"/>
  <effect id="scuff" on="grip scrape lift" sprite="dust" speed-x="0.4" speed-y="-0.2"/>
  <effect id="thud" on="thud spring change-plane" sprite="dust" count="2" spread-x="0.8" speed-y="-0.1"/>
  <effect id="warp" on="warp" sprite="warp-mote" count="10" ticks="20" spread-x="1.4" spread-y="1.4"
          flash="1" flash-colour="#0d0b1a"/>
  <effect id="field" on="pull push" sprite="warp-mote" count="4" ticks="10" spread-x="3" spread-y="3"/>
  <effect id="click" sprite="grit" sound="click" count="2" ticks="10" speed-y="-0.6" spread-x="1.4"/>
  <effect id="shutter" sprite="dust" sound="rattle" count="2" spread-x="0.5" shake="1"/>
  <effect id="unlock" sprite="twinkle" sound="unlock" count="6" ticks="16" spread-x="1.6" spread-y="1.6"/>
</content>
