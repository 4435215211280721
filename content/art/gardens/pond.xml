<sheet image="pond.png">
  <!-- Flat props lie under the water tiles, so this stands instead, on its top edge, behind whoever wades past. -->
  <sprite id="garden-deep" width="64" height="46" origin-x="32" origin-y="0">
    <clip id="idle" x="0" y="0"/>
  </sprite>
</sheet>
