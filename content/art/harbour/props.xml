<sheet image="props.png">
  <sprite id="anchor" width="32" height="32"><clip x="160" y="80"/></sprite>
  <sprite id="arch" width="32" height="32"><clip x="112" y="112"/></sprite>
  <sprite id="banner" width="16" height="32"><clip x="0" y="112" frames="4" ticks="12"/></sprite>
  <sprite id="barrel" width="16" height="16"><clip x="32" y="176"/></sprite>
  <sprite id="bell" width="32" height="32"><clip x="0" y="176"/></sprite>
  <sprite id="big-gear" width="32" height="32"><clip x="0" y="144" frames="8" ticks="8"/></sprite>
  <sprite id="bollard" width="16" height="16"><clip x="48" y="176"/></sprite>
  <sprite id="bunting" width="48" height="16"><clip x="64" y="176" frames="3" ticks="14"/></sprite>
  <sprite id="cottage" width="64" height="80"><clip x="64" y="0"/></sprite>
  <sprite id="crane" width="64" height="80"><clip x="0" y="0"/></sprite>
  <sprite id="crate-stack" width="32" height="32"><clip x="128" y="80"/></sprite>
  <sprite id="door" width="32" height="32"><clip x="80" y="112"/></sprite>
  <sprite id="fishing-net" width="32" height="32"><clip x="192" y="80"/></sprite>
  <sprite id="gull" width="16" height="16"><clip x="0" y="208" frames="8" ticks="24"/></sprite>
  <sprite id="hanging-lantern" width="16" height="32"><clip x="64" y="80" frames="4" ticks="11" halo="lamp-glow" halo-y="-12"/></sprite>
  <sprite id="round-window" width="16" height="16"><clip x="208" y="176"/></sprite>
  <sprite id="rowboat" width="48" height="16"><clip x="128" y="208"/></sprite>
  <sprite id="sailboat" width="80" height="80"><clip x="128" y="0"/></sprite>
  <sprite id="sign-right" width="16" height="16"><clip x="240" y="176"/></sprite>
  <sprite id="sign-up" width="16" height="16"><clip x="224" y="176"/></sprite>
  <sprite id="wall-lantern" width="16" height="32"><clip x="0" y="80" frames="4" ticks="9" halo="lamp-glow" halo-y="-12"/></sprite>
  <sprite id="window" width="16" height="32"><clip x="64" y="112"/></sprite>
</sheet>
