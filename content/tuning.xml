<!-- Distances are pixels and times are ticks, 60 to a second. A tile is 16 pixels. -->
<tuning>
  <run speed="2" acceleration="0.34" air-acceleration="0.24"/>
  <jump speed="3.5" hold-ticks="12" grace-ticks="6" buffer-ticks="6" corner-slip="4"
        lend-ticks="6" most-lent="4" lent-drag="0.01" entry-speed="5.5"
        air-speed="3.1" air-jumps="1"/>
  <fall gravity="0.5" speed="5.25" apex-speed="1.3" apex-gravity="0.25"/>
  <wall slide-speed="1.25" reach="3" kick-speed="2.5" kick-ticks="11"/>
  <climb speed="1.25" slide-speed="2" bar-speed="1.25" regrip-ticks="10"/>
  <swim speed="1.25" acceleration="0.1" rise-speed="0.75" stroke-speed="2.6" sink-speed="0.75"/>
  <roam speed="1.75" acceleration="0.35" corner-slip="7" hop-ticks="18"/>
  <haul speed="1.2" strength="0.62" mass="0.6" throw-speed="3" throw-lift="2.6"/>
  <magnet range="112" pull="0.64" push="1.5" hold="2.4" slack="14" steer="0.09" drag="0.012" speed="7.5"
          haul="0.75" haul-speed="2.5"/>
  <combat health="10" armour="0" mercy-ticks="70" reel-ticks="12" reel-drag="0.15" lift="0.8"
          buffer-ticks="8" poison-ticks="60" burn-ticks="20" poisoned-pace="0.5"/>
  <pause death-ticks="24" room-ticks="18" gear-ticks="10" hit-ticks="3"/>
  <camera look-ahead="32" look-down="64" feet-height="72"/>
</tuning>
