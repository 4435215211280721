<!-- What lies beyond the back walls of Bat Hollow and the Forge. -->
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
</content>
