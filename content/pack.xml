<pack standalone="true" hero="lamplighter" tileset="harbour" backdrop="harbour-dusk"
      goal-mood="kindled">
  <theme font="main" small-font="small" logo="logo" title="title-picture" hero-x="52" hero-y="192"
         panel="panel" cursor="icon-cursor"
         clock="icon-clock" gem="icon-gem" deaths="icon-skull" ghost="icon-ghost"
         heart="icon-heart" coin="icon-coin" slot="icon-slot" saved="icon-saved" rewind="icon-rewind"
         gift="gift-glow" stunned="stun-stars" poisoned="poison-bubbles" burning="burn-flames"
         marker="magnet-marker" pull-beam="pull-beam" push-beam="push-beam" shadow="shadow" gap="tile-ghost"
         plain="ink" accent="flame" good="moss" bad="coral" spectral="spirit"/>
</pack>
