#!/usr/bin/env bash
# The real game, by real key presses: finish a room, start again, and find the ghost there.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

# run_and_wait USER_FOLDER PICTURE [OPTION...]: starts the clock without moving, and looks a little later.
run_and_wait() {
    start_game room.xml --user-dir "$1" --window 512x448 --frames 420 --screenshot "$2" "${@:3}"
    xdotool key Down
    wait "$game"
}

has_record() {
    compgen -G 'player/ghosts/rooms/track/*.replay'
}

start_display
write_room '.......#........'
for folder in player stranger; do
    mkdir "$folder"
    echo '<settings version="1" crt="off"/>' >"$folder/settings.xml"
done

start_game room.xml --user-dir player --window 512x448
xdotool keydown Right
jump_until_finished() {
    xdotool keydown z sleep 0.3 keyup z sleep 0.3
    has_record
}
eventually jump_until_finished
xdotool keyup Right
stop_game
expect 0 '^valid ticks=[0-9]+$' afterglow-kit verify "$(has_record)" --pack room.xml

# A ghost that has run its course stands at the goal. Compared with a stranger's screen, that is
# the only change below the timer; at the start there is none, so it has really moved.
run_and_wait player with.png
run_and_wait stranger without.png
changed() {
    compare -metric AE "with.png[$1]" "without.png[$1]" null: 2>&1 || true
}
at_goal=$(changed 96x130+400+290)
elsewhere=$(changed 400x130+0+290)
((at_goal > 300)) || fail "no ghost at the goal: $at_goal pixels differ"
((elsewhere == 0)) || fail "$elsewhere pixels differ away from the goal"

# The solver's par run can be raced in the same way.
expect 0 '^beatable ' afterglow-kit solve room.xml --shorten --out par.replay
run_and_wait stranger with.png --ghost par.replay
(($(changed 96x130+400+290) > 300)) || fail "the par ghost is not at the goal"
