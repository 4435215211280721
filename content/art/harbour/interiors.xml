<sheet image="interiors.png">
  <!-- The grip gloves, drawn higher to clear their pedestal. -->
  <sprite id="enshrined-gloves" width="16" height="16" origin-x="8" origin-y="22">
    <clip x="1120" y="192" frames="4" ticks="10" halo="gift-glow" halo-y="-14"/>
  </sprite>
  <sprite id="loft-light" width="352" height="240"><clip x="768" y="240"/></sprite>
  <sprite id="loft-wall" width="352" height="240"><clip x="768" y="0"/></sprite>
  <sprite id="well-fall" width="16" height="188"><clip x="1120" y="0" frames="4" ticks="5"/></sprite>
  <sprite id="well-light" width="256" height="592"><clip x="256" y="0"/></sprite>
  <sprite id="well-rock" width="256" height="592"><clip x="512" y="0"/></sprite>
  <sprite id="well-wall" width="256" height="592"><clip x="0" y="0"/></sprite>
</sheet>
