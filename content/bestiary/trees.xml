<content>
  <tree id="patrol">
    <param id="speed" default="0.4"/>
    <param id="turns" default="ledges"/>
    <walk speed="$speed" turns="$turns"/>
  </tree>

  <!-- Turns to the hero, and shows what is coming. -->
  <tree id="wind-up">
    <param id="pose" default="wind-up"/>
    <param id="time" default="30"/>
    <face toward="hero"/>
    <wait clip="$pose" ticks="$time"/>
  </tree>
</content>
