<sheet image="yard-walls.png">
  <sprite id="cave-column" width="48" height="128"><clip x="260" y="0"/></sprite>
  <sprite id="cave-pillar" width="32" height="80"><clip x="356" y="0"/></sprite>
  <sprite id="cavern-air" width="16" height="224" origin-x="0" origin-y="0"><clip x="0" y="0"/></sprite>
  <sprite id="cavern-far" width="112" height="146" origin-x="0" origin-y="0"><clip x="32" y="0"/></sprite>
  <sprite id="cavern-floor" width="128" height="56" origin-x="0" origin-y="0"><clip x="32" y="210"/></sprite>
  <sprite id="cavern-roof" width="128" height="64" origin-x="0" origin-y="0"><clip x="32" y="146"/></sprite>
  <sprite id="foundry-air" width="16" height="224" origin-x="0" origin-y="0"><clip x="16" y="0"/></sprite>
  <sprite id="foundry-far" width="112" height="96" origin-x="0" origin-y="0"><clip x="164" y="128"/></sprite>
  <sprite id="foundry-near" width="96" height="128" origin-x="0" origin-y="0"><clip x="164" y="0"/></sprite>
  <sprite id="open-arch" width="80" height="40"><clip x="308" y="124"/></sprite>
  <sprite id="pier" width="20" height="144"><clip x="144" y="0"/></sprite>
  <sprite id="short-pier" width="20" height="72"><clip x="144" y="0"/></sprite>
  <sprite id="stub-pier" width="20" height="40"><clip x="144" y="0"/></sprite>
  <sprite id="pier-foot" width="20" height="10"><clip x="356" y="164"/></sprite>
  <sprite id="rib-arch" width="80" height="40"><clip x="276" y="164"/></sprite>
  <sprite id="stalactites" width="64" height="44"><clip x="308" y="80"/></sprite>
  <sprite id="stalagmites" width="52" height="38"><clip x="276" y="204"/></sprite>
  <sprite id="tall-window" width="48" height="80"><clip x="308" y="0"/></sprite>
</sheet>
