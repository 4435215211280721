<content>
  <backdrop id="harbour-dusk">
    <layer sprite="harbour-sky" x="0" y="0" repeat="true"/>
    <layer sprite="harbour-clouds" x="0" y="36" parallax-x="0.02" parallax-y="0.01" drift="0.03" repeat="true"/>
    <layer sprite="harbour-low-clouds" x="0" y="98" parallax-x="0.025" parallax-y="0.015" drift="0.015" repeat="true"/>
    <layer sprite="harbour-sea" x="0" y="130" parallax-x="0.03" parallax-y="0.02" repeat="true"/>
    <layer sprite="harbour-lighthouse" x="172" y="20" parallax-x="0.125" parallax-y="0.025"/>
    <layer sprite="harbour-town" x="0" y="92" parallax-x="0.14" parallax-y="0.05" repeat="true"/>
    <layer sprite="harbour-masts" x="0" y="132" parallax-x="0.26" parallax-y="0.08" repeat="true"/>
  </backdrop>

  <backdrop id="harbour-rooftops">
    <layer sprite="harbour-sky" x="0" y="0" repeat="true"/>
    <layer sprite="harbour-clouds" x="0" y="36" parallax-x="0.02" parallax-y="0.01" drift="0.03" repeat="true"/>
    <layer sprite="harbour-low-clouds" x="0" y="98" parallax-x="0.025" parallax-y="0.015" drift="0.015" repeat="true"/>
    <layer sprite="harbour-sea" x="0" y="130" parallax-x="0.03" parallax-y="0.02" repeat="true"/>
    <layer sprite="harbour-far-lighthouse" x="112" y="106" parallax-x="0.04" parallax-y="0.02"/>
    <layer sprite="harbour-roofs" x="0" y="144" parallax-x="0.35" repeat="true"/>
  </backdrop>

  <backdrop id="harbour-skyline">
    <layer sprite="harbour-sky" x="0" y="0" repeat="true"/>
    <layer sprite="harbour-clouds" x="0" y="14" parallax-x="0.02" parallax-y="0.01" drift="0.03" repeat="true"/>
    <layer sprite="heights-clouds" x="-20" y="26" parallax-x="0.06" repeat="true"/>
    <layer sprite="harbour-sea" x="0" y="130" parallax-x="0.03" parallax-y="0.02" repeat="true"/>
    <layer sprite="harbour-far-lighthouse" x="128" y="105" parallax-x="0.04" parallax-y="0.02"/>
    <layer sprite="far-belfry" x="214" y="38" parallax-x="0.12"/>
    <layer sprite="far-roofs" x="0" y="112" parallax-x="0.18" repeat="true"/>
    <layer sprite="near-roofs" x="0" y="126" parallax-x="0.4" repeat="true"/>
  </backdrop>

  <backdrop id="harbour-belfry">
    <layer sprite="belfry-sky" x="-48" y="0" repeat="true"/>
    <layer sprite="heights-town" x="-60" y="176" repeat="true"/>
  </backdrop>

  <backdrop id="harbour-heights">
    <layer sprite="heights-sky" x="0" y="0" repeat="true"/>
    <layer sprite="heights-clouds" x="54" y="0" parallax-x="0.04" repeat="true"/>
    <layer sprite="heights-coast" x="58" y="95" parallax-x="0.06" repeat="true"/>
    <layer sprite="heights-town" x="190" y="122" parallax-x="0.14" repeat="true"/>
  </backdrop>
</content>
