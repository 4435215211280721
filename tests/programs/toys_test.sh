#!/usr/bin/env bash
# The real game, by real keys and mouse: a hollow wall is heard, and the pointer aims the magnet.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

{
    echo '<room id="toys"><tiles>'
    printf '................\n%.0s' {1..12}
    echo '........W.......'
    echo '################</tiles>'
    echo '<entity type="start" x="7" y="12"/><entity type="goal" x="13" y="5"/>'
    echo '<entity type="magnet" x="4" y="7"/>'
    echo '<entity type="magnet" x="11" y="7"/><entity type="gem" x="11" y="7"/></room>'
} >room.xml

has_sounded() {
    [[ $(tr -d '\0' <sound.raw | wc -c) -gt 20000 ]]
}

has_gem() {
    xdotool key F5 sleep 0.2
    grep -rqs ' gems="1"' player/saves
}

start_display
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw start_game room.xml --gear short-sword,magnet \
    --user-dir player --window 512x448
xdotool key x
eventually has_sounded

# The keys would take the nearer magnet, on the left.
xdotool mousemove --window "$window" 400 220 keydown Left keyup Left mousedown 1
eventually has_gem
xdotool mouseup 1
stop_game
