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

  <effect id="kindling" on="checkpoint" sprite="spark" count="7" ticks="12"
          speed-y="0.4" spread-x="1.5" spread-y="1.5"/>
  <effect id="twinkles" on="gem gear" sprite="twinkle" count="7" spread-x="1.2" spread-y="1.2"/>
  <effect id="gear-found" on="gear" sprite="ring" ticks="15" shake="1" flash="0.4"/>
  <effect id="beacon-flash" on="goal" ticks="20" shake="2" flash="0.6" flash-colour="#fff7c2"/>
  <effect id="beacon-embers" on="goal" sprite="mote" count="40" ticks="110"
          speed-y="-1.2" spread-x="1.5" spread-y="1.1" gravity="0.02"/>
</content>
