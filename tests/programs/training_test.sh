#!/usr/bin/env bash
# The real game, by real key presses: from the title screen to the first sword, quit, and go on.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

save=player/saves/training/training/slot-1.xml
quick=player/saves/training/training/quick-1.xml

tick_in() {
    sed -n 's/.*<world .* tick="\([0-9]*\)".*/\1/p' "$1"
}

start_display
start_game --user-dir player --window 512x448
xdotool key Down Return Return
eventually test -s "$save"
has_sword() {
    xdotool keydown Right sleep 0.2 keyup Right key F5 sleep 0.2
    grep -q 'weapon="short-sword"' "$quick"
}
eventually has_sword
stop_game
grep -q 'weapon="short-sword"' "$save" || fail "closing the window did not save"
left_at=$(tick_in "$save")

# Nothing moves until the first input, so a game that is only opened is saved as it was.
cp "$save" before.xml
expect 0 '' afterglow --course training --user-dir player --frames 30
cmp before.xml "$save"

echo '10 left' >back.txt
expect 0 "^outcome=running tick=$((left_at + 10)) " afterglow-kit run "$source_folder/content" --load "$save" --inputs back.txt

head -c 200 before.xml >"$save"
expect 1 'error: ' afterglow-kit run "$source_folder/content" --load "$save" --inputs back.txt
expect 0 '' afterglow --course training --user-dir player --frames 30
grep -q 'the save is damaged' output || fail "no word of the damaged save: $(cat output)"
