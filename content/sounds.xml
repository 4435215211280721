<content>
  <!-- A solid wall gives a short, high tick. A weak one gives a low knock that rings and echoes. -->
  <sound id="tap" on="tap block">
    <note wave="thin" hz="2400" to="2000" ms="45" volume="45"/>
    <note wave="noise" hz="9000" ms="20" volume="30"/>
  </sound>
  <sound id="hollow" on="hollow">
    <note wave="triangle" hz="220" to="175" ms="380" volume="100"/>
    <note wave="square" hz="330" to="262" ms="110" volume="30"/>
    <note wave="triangle" hz="210" to="175" ms="300" after="170" volume="45"/>
  </sound>

  <sound id="jump" on="jump wall-jump"><note wave="thin" hz="300" to="620" ms="110" volume="28"/></sound>
  <sound id="air-jump" on="air-jump"><note wave="thin" hz="450" to="900" ms="110" volume="28"/></sound>
  <sound id="land" on="land drop grip change-plane"><note wave="noise" hz="1400" to="500" ms="55" volume="25"/></sound>
  <sound id="swish" on="attack toss hurl"><note wave="noise" hz="3000" to="7000" ms="90" volume="20"/></sound>
  <sound id="charged" on="charged"><note wave="triangle" hz="880" to="1760" ms="160"/></sound>
  <sound id="hit" on="hit bash shield-break">
    <note wave="square" hz="420" to="140" ms="90" volume="45"/>
    <note wave="noise" hz="4000" ms="50" volume="35"/>
  </sound>
  <sound id="hurt" on="hurt"><note wave="thin" hz="520" to="130" ms="240" volume="55"/></sound>
  <sound id="defeat" on="defeat"><note wave="noise" hz="2600" to="400" ms="220" volume="40"/></sound>
  <sound id="death" on="death">
    <note wave="square" hz="660" to="82" ms="420" volume="50"/>
    <note wave="noise" hz="3000" to="300" ms="350" volume="40"/>
  </sound>
  <sound id="coin" on="coin sell">
    <note hz="1175" ms="70" volume="30"/>
    <note hz="1760" ms="160" after="55" volume="30"/>
  </sound>
  <sound id="heal" on="heal"><note wave="triangle" hz="523" to="1047" ms="260" volume="60"/></sound>
  <sound id="find" on="gem gear checkpoint">
    <note hz="587" ms="160" volume="35"/>
    <note hz="880" ms="160" after="80" volume="35"/>
    <note hz="1109" ms="420" after="160" volume="35"/>
  </sound>
  <sound id="goal" on="goal">
    <note hz="587" ms="240" volume="40"/>
    <note hz="740" ms="240" after="140" volume="40"/>
    <note hz="988" ms="240" after="280" volume="40"/>
    <note hz="880" ms="1100" after="480" volume="45"/>
    <note wave="triangle" hz="147" ms="1500" volume="70"/>
  </sound>
  <sound id="blast"><note wave="noise" hz="1500" to="120" ms="620" volume="90"/></sound>

  <sound id="crack" on="crack"><note wave="noise" hz="700" to="2200" ms="130" volume="30"/></sound>
  <sound id="collapse" on="crumble shatter slam"><note wave="noise" hz="1800" to="260" ms="260" volume="55"/></sound>
  <sound id="reform" on="reform"><note wave="triangle" hz="260" to="520" ms="90" volume="30"/></sound>
  <sound id="splash" on="splash"><note wave="noise" hz="6500" to="1500" ms="300" volume="35"/></sound>
  <sound id="stroke" on="stroke"><note wave="triangle" hz="330" to="700" ms="90" volume="35"/></sound>
  <sound id="spring" on="spring">
    <note wave="triangle" hz="130" to="780" ms="260" volume="80"/>
    <note wave="thin" hz="260" to="1040" ms="160" volume="20"/>
  </sound>
  <sound id="warp" on="warp"><note wave="triangle" hz="1400" to="280" ms="320" volume="50"/></sound>
  <sound id="thud" on="thud"><note wave="triangle" hz="140" to="60" ms="110" volume="80"/></sound>
  <sound id="scrape" on="scrape"><note wave="noise" hz="600" ms="200" volume="22"/></sound>
  <sound id="lift" on="lift"><note wave="triangle" hz="240" to="480" ms="100"/></sound>
  <sound id="smash">
    <note wave="noise" hz="9000" to="3000" ms="200" volume="45"/>
    <note wave="thin" hz="2093" ms="70" after="30" volume="25"/>
    <note wave="thin" hz="1568" ms="90" after="90" volume="20"/>
  </sound>
  <sound id="click"><note hz="880" to="660" ms="45" volume="40"/></sound>
  <sound id="rattle"><note wave="square" hz="55" to="80" ms="260" volume="60"/></sound>
  <sound id="unlock">
    <note hz="392" ms="80" volume="40"/>
    <note hz="784" ms="260" after="90" volume="40"/>
  </sound>
  <sound id="lock-on" on="lock-on"><note wave="triangle" hz="1320" ms="40" volume="20"/></sound>
  <sound id="pull" on="pull"><note wave="thin" hz="110" to="330" ms="340" volume="45"/></sound>
  <sound id="push" on="push"><note wave="thin" hz="440" to="120" ms="300" volume="45"/></sound>
  <sound id="refuse" on="refuse"><note hz="110" ms="120" volume="40"/></sound>
</content>
