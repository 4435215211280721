<sheet image="backdrop.png">
  <sprite id="harbour-sky" width="256" height="224" origin-x="0" origin-y="0"><clip x="0" y="0"/></sprite>
  <sprite id="harbour-clouds" width="512" height="72" origin-x="0" origin-y="0"><clip x="0" y="224"/></sprite>
  <sprite id="harbour-low-clouds" width="512" height="40" origin-x="0" origin-y="0"><clip x="0" y="296"/></sprite>
  <sprite id="harbour-sea" width="512" height="94" origin-x="0" origin-y="0"><clip x="0" y="336"/></sprite>
  <sprite id="harbour-lighthouse" width="112" height="143" origin-x="0" origin-y="0"><clip x="256" y="0"/></sprite>
  <sprite id="harbour-town" width="512" height="100" origin-x="0" origin-y="0"><clip x="0" y="430"/></sprite>
  <sprite id="harbour-masts" width="512" height="92" origin-x="0" origin-y="0"><clip x="0" y="530"/></sprite>
  <sprite id="harbour-roofs" width="256" height="80" origin-x="0" origin-y="0"><clip x="80" y="622"/></sprite>
  <sprite id="harbour-far-lighthouse" width="36" height="29" origin-x="0" origin-y="0"><clip x="336" y="622"/></sprite>
</sheet>
