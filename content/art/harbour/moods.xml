<content>
  <mood id="undercroft" tint="#b4dce6" lift="#00060a" saturation="0.9" spares="ink flame ember brass coral"/>
  <mood id="lamplit" tint="#fff0e0" lift="#0a0204" saturation="1.15" spares="ink flame ember"/>
  <mood id="nightfall" tint="#b8b4f4" lift="#000008" saturation="0.9" spares="ink flame ember brass coral"/>
</content>
