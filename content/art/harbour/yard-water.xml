<sheet image="yard-water.png">
  <sprite id="chain-block" width="7" height="11"><clip x="352" y="66"/></sprite>
  <sprite id="chandlers-shelves" width="58" height="66"><clip x="312" y="0"/></sprite>
  <sprite id="cistern-far" width="160" height="128" origin-x="0" origin-y="0"><clip x="16" y="112"/></sprite>
  <sprite id="cistern-view" width="160" height="128"><clip x="16" y="112"/></sprite>
  <sprite id="cistern-near" width="136" height="128" origin-x="0" origin-y="0"><clip x="176" y="112"/></sprite>
  <sprite id="dock-air" width="16" height="224" origin-x="0" origin-y="0"><clip x="0" y="0"/></sprite>
  <sprite id="dock-far" width="176" height="56" origin-x="0" origin-y="0"><clip x="0" y="240"/></sprite>
  <sprite id="dock-moon" width="56" height="88" origin-x="0" origin-y="0"><clip x="248" y="0"/></sprite>
  <sprite id="dock-roof" width="48" height="14" origin-x="0" origin-y="0"><clip x="248" y="88"/></sprite>
  <sprite id="dock-ships" width="232" height="112" origin-x="0" origin-y="0"><clip x="16" y="0"/></sprite>
  <sprite id="tower-columns" width="40" height="32"><clip x="312" y="66"/></sprite>
  <sprite id="wide-arch" width="96" height="48"><clip x="176" y="240"/></sprite>
</sheet>
