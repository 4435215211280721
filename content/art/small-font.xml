<font id="small" image="small-font.png" width="6" height="6" space="2">
  <row>ABCDEFGHIJKLM</row>
  <row>NOPQRSTUVWXYZ</row>
  <row>abcdefghijklm</row>
  <row>nopqrstuvwxyz</row>
  <row>0123456789-_.</row>
  <row>,:/&gt;&lt;()+=!?%×</row>
</font>
