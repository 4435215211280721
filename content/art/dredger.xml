<sheet image="dredger.png" anchored="ink flame brass wood">
  <sprite id="dredger" width="72" height="64" origin-x="36" origin-y="64">
    <clip id="idle" x="0" y="0" frames="4" ticks="10">
      <point id="funnel" at="23,14 23,15 23,16 23,15"/>
      <point id="core" at="52,57 52,58 52,59 52,58"/>
      <point id="near-arm" at="68,42 68,42 68,44 68,44"/>
      <point id="far-arm" at="0,38 0,39 0,39 0,39"/>
    </clip>
    <clip id="sleep" x="288" y="0" frames="2" ticks="40">
      <point id="funnel" at="23,21 23,22"/>
      <point id="core" at="52,62 52,63"/>
      <point id="near-arm" at="68,45 68,46"/>
      <point id="far-arm" at="0,45 0,46"/>
    </clip>
    <clip id="walk" x="0" y="64" frames="6" ticks="6">
      <point id="funnel" at="23,15 23,13 23,14 23,15 23,15 23,14"/>
      <point id="core" at="52,58 52,58 52,57 52,58 52,56 52,57"/>
      <point id="near-arm" at="68,43 68,42 68,41 68,41 68,42 68,43"/>
      <point id="far-arm" at="0,38 0,39 0,40 0,40 0,39 0,38"/>
    </clip>
    <clip id="wind-up" x="0" y="128" frames="3" ticks="8" once="true">
      <point id="funnel" at="22,17 21,15 20,15"/>
      <point id="core" at="51,58 50,54 49,51"/>
      <point id="near-arm" at="67,42 66,39 65,38"/>
      <point id="far-arm" at="0,39 0,39 0,38"/>
    </clip>
    <clip id="vent" x="216" y="128" frames="3" ticks="9">
      <box kind="hit" width="0"/>
      <point id="funnel" at="23,19 23,20 23,19"/>
      <point id="core" at="54,62 54,62 54,62"/>
      <point id="near-arm" at="68,44 68,44 68,44"/>
      <point id="far-arm" at="0,45 0,46 0,45"/>
    </clip>
    <clip id="charge" x="0" y="192" frames="4" ticks="3">
      <point id="funnel" at="24,13 24,14 24,13 24,14"/>
      <point id="core" at="53,59 53,60 53,59 53,60"/>
      <point id="near-arm" at="69,45 69,46 69,45 69,46"/>
      <point id="far-arm" at="1,39 1,40 1,39 1,40"/>
    </clip>
    <clip id="die" x="0" y="256" frames="4" ticks="14" once="true">
      <point id="funnel" at="22,14 19,17 18,25 18,26"/>
      <point id="core" at="51,53 53,61 52,62 52,63"/>
      <point id="near-arm" at="67,38 69,45 68,46 68,46"/>
      <point id="far-arm" at="0,38 1,38 0,45 0,46"/>
    </clip>
  </sprite>
  <sprite id="dredger-core" width="24" height="24" origin-x="12" origin-y="19">
    <clip id="idle" x="0" y="320" frames="1" ticks="8">
      <box kind="hurt" width="0"/>
    </clip>
    <clip id="open" x="24" y="320" frames="4" ticks="5">
      <box kind="hurt" x="4" y="4" width="18" height="16"/>
    </clip>
  </sprite>
  <sprite id="dredger-claw" width="28" height="28" origin-x="14" origin-y="24">
    <clip id="idle" x="0" y="344" frames="2" ticks="16">
      <box kind="hit" width="0"/>
    </clip>
    <clip id="wind-up" x="56" y="344" frames="2" ticks="5">
      <box kind="hit" width="0"/>
    </clip>
    <clip id="slam" x="112" y="344" frames="1" ticks="8"/>
  </sprite>
  <!-- Mirrored to point away from the shell, but the wind-up turns to face the hero. -->
  <sprite id="dredger-far-claw" width="28" height="28" origin-x="14" origin-y="24">
    <clip id="idle" x="140" y="344" frames="2" ticks="16">
      <box kind="hit" width="0"/>
    </clip>
    <clip id="wind-up" x="196" y="344" frames="2" ticks="5">
      <box kind="hit" width="0"/>
    </clip>
    <clip id="slam" x="252" y="344" frames="1" ticks="8"/>
  </sprite>
  <sprite id="chain-link" width="6" height="6" origin-x="3" origin-y="3">
    <clip id="idle" x="0" y="372" frames="1" ticks="8"/>
  </sprite>
  <sprite id="cinder" width="12" height="14" origin-x="6" origin-y="13">
    <clip id="idle" x="0" y="378" frames="3" ticks="4"/>
  </sprite>
  <sprite id="shockwave" width="18" height="14" origin-x="10" origin-y="14">
    <clip id="idle" x="0" y="392" frames="3" ticks="4"/>
  </sprite>
</sheet>
