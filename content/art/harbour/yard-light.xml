<!-- What lies beyond the back walls of the training rooms. -->
<content>
  <backdrop id="yard-cavern">
    <layer sprite="cavern-air" repeat="true"/>
    <layer sprite="cavern-far" y="30" parallax-x="0.25" repeat="true"/>
    <layer sprite="cavern-roof" parallax-x="0.55" repeat="true"/>
    <layer sprite="cavern-floor" y="168" parallax-x="0.55" repeat="true"/>
  </backdrop>

  <backdrop id="yard-foundry">
    <layer sprite="foundry-air" repeat="true"/>
    <layer sprite="foundry-far" y="52" parallax-x="0.25" repeat="true"/>
    <layer sprite="foundry-near" y="24" parallax-x="0.55" repeat="true"/>
  </backdrop>

  <backdrop id="yard-cistern">
    <layer sprite="dock-air" repeat="true"/>
    <layer sprite="cistern-far" y="44" parallax-x="0.3" repeat="true"/>
    <layer sprite="cistern-near" y="44" parallax-x="0.6" repeat="true"/>
  </backdrop>

  <backdrop id="yard-dock">
    <layer sprite="dock-air" repeat="true"/>
    <layer sprite="dock-moon" x="56" y="84"/>
    <layer sprite="dock-far" x="30" y="84" parallax-x="0.12" repeat="true"/>
    <layer sprite="dock-ships" x="100" y="62" parallax-x="0.35" repeat="true"/>
    <layer sprite="dock-roof" y="68" parallax-x="0.6" repeat="true"/>
  </backdrop>
</content>
