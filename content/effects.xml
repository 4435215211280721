<content>
  <effect id="jump-dust" on="jump drop" sprite="dust" count="2" spread-x="0.5" speed-y="-0.15"/>
  <effect id="landing-dust" on="land" sprite="dust" count="2" spread-x="0.9" speed-y="-0.1"/>
  <effect id="skid-dust" on="skid" sprite="dust" speed-x="0.8" speed-y="-0.3"/>
  <effect id="wall-dust" on="wall-hug wall-slide" sprite="dust" speed-x="0.1" speed-y="-0.2"/>
  <effect id="wall-sparks" on="wall-jump" sprite="spark" count="3" ticks="12"
          speed-x="0.6" spread-x="0.4" spread-y="1"/>
  <effect id="hop-dust" on="hop" sprite="dust" count="2" spread-x="0.4"/>
  <effect id="slam" on="slam" sprite="dust" count="6" spread-x="1.4" spread-y="0.2" shake="1"/>

  <effect id="death-cogs" on="death" sprite="cog" count="6" ticks="36"
          speed-y="-2.2" spread-x="1.6" spread-y="1.2" gravity="0.18"/>
  <effect id="death-burst" on="death" sprite="ring" ticks="15" shake="3"
          flash="0.3" flash-colour="#ffe0c4"/>
  <effect id="respawn" on="respawn rescue" sprite="ring" ticks="15" flash="0.8" flash-colour="#0d0b1a"/>

  <effect id="wing-beat" on="air-jump" sprite="feather-puff" ticks="16"/>
  <effect id="hit-spark" on="hit hurt" sprite="hit-spark" ticks="12"/>
  <effect id="hurt-cogs" on="hurt" sprite="cog" count="2" ticks="24"
          speed-x="0.8" speed-y="-1.8" spread-x="0.6" gravity="0.18" shake="2"/>
  <effect id="clink" on="block bash" sprite="clink" ticks="9"/>
  <effect id="bash" on="bash shield-break" sprite="ring" ticks="15" shake="2"/>
  <effect id="shards" on="shield-break" sprite="shard" count="7" ticks="34"
          speed-x="0.6" speed-y="-2" spread-x="1.3" spread-y="1" gravity="0.18"/>
  <effect id="puff" on="defeat" sprite="puff" ticks="24" shake="1"/>
  <effect id="charged" on="charged" sprite="twinkle" count="5" spread-x="0.9" spread-y="0.9"/>
  <effect id="glint" on="coin swap sell" sprite="twinkle" speed-y="-0.5"/>
  <effect id="hearts" on="heal" sprite="heal-mote" count="3" ticks="24" speed-y="-0.8" spread-x="0.5" spread-y="0.2"/>
  <effect id="splash" sprite="splash" count="3" ticks="16" speed-y="-0.5" spread-x="0.7" spread-y="0.4"/>
  <effect id="fizzle" sprite="spark" count="3" ticks="12" spread-x="0.7" spread-y="0.7"/>
  <effect id="steam" sprite="steam" count="3" ticks="25" speed-y="-0.9" spread-x="0.4" spread-y="0.3"/>
  <effect id="quake" sound="blast" sprite="dust" count="8" speed-y="-0.3" spread-x="1.8" spread-y="0.3" shake="3"/>
  <effect id="wreckage" sound="blast" sprite="cog" count="24" ticks="60" speed-y="-2.6" spread-x="2.4" spread-y="1.6"
          gravity="0.16" shake="4" flash="0.5" flash-colour="#fff7c2"/>

  <effect id="kindling" on="checkpoint" sprite="spark" count="7" ticks="12"
          speed-y="0.4" spread-x="1.5" spread-y="1.5"/>
  <effect id="twinkles" on="gem gear" sprite="twinkle" count="6" ticks="16" spread-x="3" spread-y="3"/>
  <effect id="gear-found" on="gear" ticks="15" shake="1"/>
  <effect id="beacon-flash" on="goal" ticks="20" shake="2" flash="0.6" flash-colour="#fff7c2"/>
  <effect id="beacon-embers" on="goal" sprite="mote" count="40" ticks="110"
          speed-y="-1.2" spread-x="1.5" spread-y="1.1" gravity="0.02"/>
</content>
