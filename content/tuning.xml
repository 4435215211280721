<!-- Distances are pixels and times are ticks, 60 to a second. A tile is 16 pixels. -->
<tuning>
  <run speed="2" acceleration="0.34" air-acceleration="0.24"/>
  <jump speed="3.5" hold-ticks="12" grace-ticks="6" buffer-ticks="6" corner-slip="4"
        lend-ticks="6" most-lent="4" lent-drag="0.01" entry-speed="5.5"
        air-speed="3.1" air-jumps="1"/>
  <fall gravity="0.5" speed="5.25" apex-speed="1.3" apex-gravity="0.25"/>
  <wall slide-speed="1.25" reach="3" kick-speed="2.5" kick-ticks="11"/>
  <combat health="10" armour="0" mercy-ticks="70" reel-ticks="12" reel-drag="0.15" lift="0.8"
          buffer-ticks="8" poison-ticks="60" burn-ticks="20" poisoned-pace="0.5"/>
  <pause death-ticks="24" room-ticks="18" gear-ticks="10" hit-ticks="3"/>
  <camera look-ahead="32" look-down="64" feet-height="72"/>
</tuning>
