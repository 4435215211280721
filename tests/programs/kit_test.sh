#!/usr/bin/env bash
# The kit's outputs and exit statuses, which outside scripts rely on.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

for program in afterglow afterglow-kit; do
    expect 0 "^$program [0-9.]+\$" "$program" --version
    expect 0 '' "$program" --help
    grep -q Examples output || fail "$program --help has no examples"
    expect 2 '' "$program" --nonsense
done

write_room '.......^........'
expect 0 '^ok$' afterglow-kit check room.xml
expect 0 '^ok$' afterglow-kit check "$source_folder/content"
sed 's/goal/gaol/; s/x="1"/x="1.5"/' room.xml >bad.xml
expect 1 '^2 errors$' afterglow-kit check bad.xml
grep -q '^bad.xml:9: error: no entity type "gaol"; did you mean "goal"?$' output || fail "$(cat output)"
expect 1 '^missing.xml:1: error: cannot read' afterglow-kit solve missing.xml

echo '10 right' >short.txt
echo '200 right' >long.txt
expect 0 '^outcome=running tick=10 hash=[0-9a-f]{16}$' afterglow-kit run room.xml --inputs short.txt --trace
[[ $(head -n 2 output) == $'tick\tx\ty\tvx\tvy\tground\n1\t24\t48\t0.340\t0.000\t1' ]] || fail "$(cat output)"
expect 0 '^outcome=dead ' afterglow-kit run room.xml --inputs long.txt
expect 2 'did you mean "wall-jump"' afterglow-kit run room.xml --inputs long.txt --gear walljump

echo '20 right' >both.txt
expect 0 '^outcome=running tick=10 ' afterglow-kit run room.xml --inputs short.txt --save half.xml
expect 0 "^$(afterglow-kit run room.xml --inputs both.txt)\$" afterglow-kit run room.xml --inputs short.txt --load half.xml
echo '1 equip' >order.txt
expect 1 '^order.txt:1: error: bad command' afterglow-kit run room.xml --inputs order.txt

expect 0 '^beatable ticks=[0-9]+ window=[0-9]+$' afterglow-kit solve room.xml --gear wall-jump --out won.replay
expect 0 '^outcome=goal ' afterglow-kit run room.xml --inputs won.replay
expect 0 '^valid ticks=[0-9]+$' afterglow-kit verify won.replay --pack room.xml
expect 1 '^invalid no room "track"' afterglow-kit verify won.replay

expect 0 '' afterglow-kit render room.xml --out room.png
[[ $(size_of room.png) == 256x64 ]] || fail "a room is drawn at its own size"
expect 0 '' afterglow-kit render room.xml --crt tv --size 640x480 --out tv.png
[[ $(size_of tv.png) == 640x480 ]] || fail "--size was not followed"
expect 0 '' afterglow-kit render room.xml --inputs won.replay --out run.gif
(($(identify run.gif | wc -l) > 30)) || fail "the GIF does not move"
expect 2 'no preset' afterglow-kit render room.xml --crt plasma --out tv.png

afterglow-kit reference | diff - "$source_folder/docs/reference.md" || fail "docs/reference.md is stale"
