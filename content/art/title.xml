<sheet image="title.png">
  <sprite id="title-picture" width="256" height="224" origin-x="0" origin-y="0"><clip x="0" y="0"/></sprite>
  <sprite id="logo" width="208" height="48" origin-x="0" origin-y="0"><clip x="0" y="224"/></sprite>
  <sprite id="panel" width="24" height="24" origin-x="0" origin-y="0"><clip x="208" y="224"/></sprite>
</sheet>
