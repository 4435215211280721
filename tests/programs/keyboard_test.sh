#!/usr/bin/env bash
# On AZERTY and Cyrillic keyboards the same keys work, and prompts name what is printed on them.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

z_position=52
d_position=40

start_display
write_room '.......#........'
for case in us:Z fr:W ru:Я; do
    layout=${case%:*}
    setxkbmap "$layout"
    EXPECTED_LABEL=${case#*:} afterglow-tests '[layout]'

    start_game room.xml --user-dir "$layout" --window 320x240
    xdotool keydown "$d_position"
    jump_until_finished() {
        xdotool keydown "$z_position" sleep 0.3 keyup "$z_position" sleep 0.3
        compgen -G "$layout/ghosts/rooms/track/*.replay"
    }
    eventually jump_until_finished
    xdotool keyup "$d_position"
    stop_game
done
