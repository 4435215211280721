#!/usr/bin/env bash
# The window resizes, fills the screen, and keeps its size from start to start on a dense screen.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

has_size() {
    xdotool getwindowgeometry "$window" | grep "Geometry: $1\$"
}

expect 1 'no display' afterglow
expect 0 '' afterglow --frames 3 --window 400x300 --screenshot offscreen.png
[[ $(size_of offscreen.png) == 400x300 ]] || fail "--window was not followed"

start_display
openbox >/dev/null 2>&1 &
eventually sh -c 'xprop -root _NET_SUPPORTING_WM_CHECK | grep "window id"'
start_game --user-dir player --window 400x300
xdotool windowsize "$window" 640 480
eventually has_size 640x480
xdotool key F11
eventually has_size 1280x1024
xdotool key F11
eventually has_size 640x480
xdotool key F11
eventually has_size 1280x1024
stop_game
sed -i 's/fullscreen="true"/fullscreen="false"/' player/settings.xml
afterglow --user-dir player --frames 5 --screenshot again.png
[[ $(size_of again.png) == 640x480 ]] || fail "the size was not kept"

# A Wayland desktop at twice the density, in a window of its own.
weston --backend=x11-backend.so --use-pixman --scale=2 --width=640 --height=500 \
    --socket=dense --no-config >/dev/null 2>&1 &
eventually test -S dense
for start in 1 2 3; do
    WAYLAND_DISPLAY=dense SDL_VIDEODRIVER=wayland afterglow --user-dir player --frames 20 --screenshot dense.png
    [[ $(size_of dense.png) == 1280x960 ]] || fail "start $start drew $(size_of dense.png) pixels"
done
