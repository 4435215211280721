<content>
  <phrase id="title" text="Afterglow"/>
  <phrase id="play" text="Play {name}"/>
  <phrase id="choose" text="{confirm} to choose"/>
  <phrase id="best" text="Best {time}"/>
  <phrase id="quit" text="Quit"/>
  <phrase id="back" text="Back"/>
  <phrase id="trouble" text="A file could not be read or saved"/>

  <phrase id="saved" text="Saved"/>
  <phrase id="not-saved" text="Not saved. Your last save is safe."/>
  <phrase id="save-failed" text="The game could not be saved"/>
  <phrase id="last-save-safe" text="Your last save is safe."/>
  <phrase id="try-again" text="Try again"/>
  <phrase id="leave-unsaved" text="Leave without saving"/>
  <phrase id="quick-saved" text="Quick save"/>
  <phrase id="quick-loaded" text="Quick load"/>
  <phrase id="no-quick-save" text="No quick save yet"/>
  <phrase id="quick-older" text="Damaged: loaded the one before"/>
  <phrase id="quick-unreadable" text="The quick save cannot be read"/>

  <phrase id="slot" text="Slot {number}"/>
  <phrase id="slot-empty" text="Empty"/>
  <phrase id="slot-damaged" text="Damaged"/>
  <phrase id="slot-newer" text="Newer version"/>
  <phrase id="place-and-time" text="{room} {time}"/>
  <phrase id="newer-save" text="A newer Afterglow saved this."/>
  <phrase id="update-to-play" text="Update the game to play it."/>
  <phrase id="damaged-save" text="The last save is damaged."/>
  <phrase id="one-before" text="The one before it is whole:"/>
  <phrase id="file-kept" text="Its file will be kept."/>
  <phrase id="continue" text="Continue"/>
  <phrase id="new-game" text="New game"/>
  <phrase id="overwrite-slot" text="Overwrite slot {number}?"/>
  <phrase id="can-be-undone" text="You can undo this later."/>
  <phrase id="keep-it" text="No, keep it"/>
  <phrase id="overwrite" text="Yes, overwrite"/>
  <phrase id="undo-overwrite" text="Undo overwrite"/>
  <phrase id="earlier-games" text="Bring back which game?"/>
  <phrase id="undone" text="Brought back"/>
  <phrase id="new-run" text="New run"/>
  <phrase id="continue-run" text="Continue, as practice"/>

  <phrase id="inventory" text="Inventory"/>
  <phrase id="selling" text="Sell ({coins} coins)"/>
  <phrase id="nothing-yet" text="Nothing yet"/>
  <phrase id="several" text="{gear} x{count}"/>
  <phrase id="in-hand" text="In hand"/>
  <phrase id="sell-for" text="{coins} coins"/>
  <phrase id="no-goods" text="You have no goods to sell."/>

  <phrase id="go-on" text="Move to go on"/>
  <phrase id="practice" text="Practice"/>
  <phrase id="ready" text="Move to start, {restart} to retry"/>
  <phrase id="count" text="{have}/{all}"/>
  <phrase id="found" text="{gear}!"/>
  <phrase id="earlier-layout" text="earlier layout"/>

  <phrase id="paused" text="Paused"/>
  <phrase id="resume" text="Resume"/>
  <phrase id="restart" text="Restart race"/>
  <phrase id="to-checkpoint" text="Back to checkpoint"/>
  <phrase id="save" text="Save to a slot"/>
  <phrase id="save-and-leave" text="Save and quit"/>
  <phrase id="to-title" text="Title screen"/>

  <phrase id="first-time" text="A time to beat!"/>
  <phrase id="new-best" text="New best, by {gap} s!"/>
  <phrase id="ahead" text="Ghost beaten by {gap} s"/>
  <phrase id="level" text="A dead heat!"/>
  <phrase id="behind" text="Ghost wins by {gap} s"/>
  <phrase id="replay-over" text="End of replay"/>
  <phrase id="practice-over" text="Practice sets no record"/>
  <phrase id="completed" text="The beacon is lit!"/>
  <phrase id="play-on" text="Play on"/>
  <phrase id="race-again" text="Race your ghost"/>
  <phrase id="race-for-real" text="Race for a record"/>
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
  <phrase id="sound" text="Sound"/>

  <phrase id="controls" text="Controls"/>
  <phrase id="move" text="Run"/>
  <phrase id="jump" text="Jump"/>
  <phrase id="drop" text="Drop down"/>
  <phrase id="attack" text="Attack, toss (hold)"/>
  <phrase id="swap" text="Next weapon"/>
  <phrase id="swap-sub" text="Next to toss"/>
  <phrase id="use" text="Use, lift, grip"/>
  <phrase id="magnet" text="Pull, push (or click)"/>
  <phrase id="menus" text="Inventory, pause"/>
  <phrase id="rewind" text="Rewind, restart"/>
  <phrase id="quick-save-load" text="Quick save, load"/>
  <phrase id="either" text="{first} {second}"/>
  <phrase id="both" text="{first} + {second}"/>
</content>
