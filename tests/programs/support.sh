# shellcheck shell=bash
# Shared by the tests of the built programs. Each is called with the build folder and the
# compiler's name, and works in a folder of its own.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export source_folder
PATH=$1/bin:$PATH
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$work/data XDG_RUNTIME_DIR=$work

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: the command exits with STATUS, and its last line matches.
expect() {
    local status=$1 pattern=$2 actual=0
    shift 2
    "$@" >output 2>&1 || actual=$?
    if [[ $actual != "$status" || ! $(tail -n 1 output) =~ $pattern ]]; then
        cat output >&2
        fail "$* gave status $actual; expected $status and /$pattern/"
    fi
}

# eventually COMMAND...: waits up to a minute for the command to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "never happened: $*"
        sleep 0.05
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1280x1024x24 -noreset -nolisten tcp 3>display 2>/dev/null &
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# start_game ARGUMENTS...: sets $game and $window, and gives the window the keyboard.
start_game() {
    afterglow "$@" &
    game=$!
    eventually find_window
    xdotool windowfocus --sync "$window"
}

find_window() {
    window=$(xdotool search --all --onlyvisible --pid "$game" --name Afterglow) || return
    # It has drawn a frame once it is more than one colour.
    (($(import -window "$window" -format %k info:) > 1))
}

stop_game() {
    kill "$game"
    wait "$game" || fail "the game did not close cleanly"
}

size_of() {
    identify -format '%wx%h' "$1[0]"
}

# write_room ROW: room.xml, with a start and a goal at the ends of a row of 16 tiles.
write_room() {
    cat >room.xml <<XML
<room id="track">
  <tiles>
    ................
    ................
    $1
    ################
  </tiles>
  <entity type="start" x="1" y="2"/>
  <entity type="goal" x="14" y="2"/>
</room>
XML
}
