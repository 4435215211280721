<content>
  <phrase id="title" text="Afterglow"/>
  <phrase id="play" text="Play {name}"/>
  <phrase id="choose" text="{confirm} to choose"/>
  <phrase id="best" text="Best {time}"/>
  <phrase id="quit" text="Quit"/>
  <phrase id="back" text="Back"/>
  <phrase id="trouble" text="A file could not be read or saved"/>

  <phrase id="ready" text="Move to start, {restart} to retry"/>
  <phrase id="count" text="{have}/{all}"/>
  <phrase id="found" text="{gear}!"/>
  <phrase id="earlier-layout" text="earlier layout"/>

  <phrase id="paused" text="Paused"/>
  <phrase id="resume" text="Resume"/>
  <phrase id="restart" text="Restart"/>
  <phrase id="to-title" text="Title screen"/>

  <phrase id="first-time" text="A time to beat!"/>
  <phrase id="new-best" text="New best, by {gap} s!"/>
  <phrase id="ahead" text="Ghost beaten by {gap} s"/>
  <phrase id="level" text="A dead heat!"/>
  <phrase id="behind" text="Ghost wins by {gap} s"/>
  <phrase id="replay-over" text="End of replay"/>
  <phrase id="race-again" text="Race your ghost"/>
  <phrase id="watch-again" text="Watch again"/>

  <phrase id="options" text="Options"/>
  <phrase id="on" text="On"/>
  <phrase id="off" text="Off"/>
  <phrase id="crt" text="CRT"/>
  <phrase id="crt-off" text="Off"/>
  <phrase id="crt-clean" text="Clean"/>
  <phrase id="crt-monitor" text="Monitor"/>
  <phrase id="crt-tv" text="TV"/>
  <phrase id="fullscreen" text="Full screen"/>
  <phrase id="flashes" text="Flashes"/>
  <phrase id="shake" text="Shake"/>
  <phrase id="ghost" text="Ghost"/>

  <phrase id="controls" text="Controls"/>
  <phrase id="move" text="Run"/>
  <phrase id="jump" text="Jump"/>
  <phrase id="drop" text="Drop down"/>
  <phrase id="pause" text="Pause"/>
  <phrase id="either" text="{first} {second}"/>
  <phrase id="both" text="{first} + {second}"/>
</content>
