<pack standalone="true" hero="lamplighter" tileset="harbour" backdrop="harbour-dusk"
      goal-mood="kindled">
  <theme font="main" logo="logo" title="title-picture" hero-x="52" hero-y="192"
         panel="panel" cursor="icon-cursor"
         clock="icon-clock" gem="icon-gem" deaths="icon-skull" ghost="icon-ghost"
         plain="ink" accent="flame" good="moss" bad="coral" spectral="spirit"/>
</pack>
