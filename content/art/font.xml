<font id="main" image="font.png" width="8" height="12" space="4">
  <row>!"#$%&amp;'()*+,-./0</row>
  <row>123456789:;&lt;=&gt;?@</row>
  <row>ABCDEFGHIJKLMNOP</row>
  <row>QRSTUVWXYZ[\]^_`</row>
  <row>abcdefghijklmnop</row>
  <row>qrstuvwxyz{|}~ÀÁ</row>
  <row>ÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑ</row>
  <row>ÒÓÔÕÖ×ØÙÚÛÜÝÞßàá</row>
  <row>âãäåæçèéêëìíîïðñ</row>
  <row>òóôõö÷øùúûüýþÿ¡¿</row>
  <row>§°²µ£¨´·АБВГДЕЖЗ</row>
  <row>ИЙКЛМНОПРСТУФХЦЧ</row>
  <row>ШЩЪЫЬЭЮЯабвгдежз</row>
  <row>ийклмнопрстуфхцч</row>
  <row>шщъыьэюяЁё←↑→↓…–</row>
  <row>’</row>
</font>
