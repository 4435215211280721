<!-- Each spares the ramps of the interface and of what is picked up. -->
<content>
  <mood id="undercroft" tint="#d0ecf0" lift="#00080c" spares="ink flame ember brass coral moss spirit orchid"/>
  <mood id="lamplit" tint="#fff0e0" lift="#0a0204" saturation="1.15" spares="ink flame ember moss spirit orchid"/>
  <mood id="kindled" tint="#fff4d8" lift="#301404" saturation="1.3" spares="ink flame ember spirit orchid"/>
</content>
