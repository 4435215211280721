#!/usr/bin/env bash
# Times our workloads and the peers' in turn, and prints `name ours peer unit ratio` for each.
# Called by ./run bench with the build folder, under a display. The checks go to standard error.
set -euo pipefail
export LC_ALL=C
peers=$(cd "$(dirname "$0")/peers" && pwd)
PATH=$1/bin:$PATH
runs=${RUNS:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work

median() {
    sort -g "$work/$1" | awk -F'\t' -v field="$2" '{ v[NR] = $field } END { print v[int((NR + 1) / 2)] }'
}

# row NAME UNIT OURS PEER: each command prints a figure, a tab and a check.
row() {
    local name=$1 unit=$2 run
    rm -f "$work/ours" "$work/peer"
    for ((run = 0; run < runs; run++)); do
        eval "$3" | grep -P '^[0-9.]+\t' >>"$work/ours"
        eval "$4" | grep -P '^[0-9.]+\t' >>"$work/peer"
    done
    echo "$name: ours $(median ours 2); peer $(median peer 2)" >&2
    awk -v name="$name" -v unit="$unit" -v ours="$(median ours 1)" -v peer="$(median peer 1)" 'BEGIN {
        printf "%s\t%s\t%s\t%s\t%.2f\n", name, ours, peer, unit, unit == "M/s" ? ours / peer : peer / ours
    }'
}

target() {
    printf '%s\ttarget\n' "$1"
}

different_work() {
    echo "error: the checks differ, so the work was not the same" >&2
    exit 1
}

bench_sim() {
    g++ -std=c++17 -O2 "$peers/sim_box2d.cpp" -o "$work/box2d" -lbox2d
    local workload actors turns jumps
    for workload in 1000:1022:2406 10000:10175:24081; do
        IFS=: read -r actors turns jumps <<<"$workload"
        row "sim-$actors" us/tick "afterglow-bench sim $actors" "$work/box2d $actors noccd"
        median ours 2 | awk -F'[= ]' -v turns="$turns" -v jumps="$jumps" \
            '{ exit ($2 / turns - 1) ^ 2 > 1e-4 || ($4 / jumps - 1) ^ 2 > 1e-4 || $6 != 0 }' || different_work
    done
    row sim-bodies-20 us/tick "afterglow-bench bodies 20" "target 100"
}

bench_scene() {
    local sprites
    for sprites in 100 2000 20000; do
        row "scene-$sprites" ms/frame "afterglow-bench scene $sprites" "love '$peers/scene_love' $sprites"
        [[ $(median ours 2) == "$(median peer 2)" ]] || different_work
    done
}

bench_crt() {
    local size flags
    read -ra flags <<<"$(pkg-config --cflags --libs sdl2 gl)"
    g++ -std=c++17 -O2 "$peers/crt_harness.cpp" -o "$work/harness" "${flags[@]}"
    unzip -qj "$(dpkg -L scummvm-data | grep '/shaders.dat$')" -d "$work" crt/shaders/crt-easymode.glsl
    for size in 1280x720 1920x1080; do
        row "crt-${size#*x}" ms/frame "afterglow-bench crt $size" \
            "$work/harness ${size/x/ } nearest $work/crt-easymode.glsl"
    done
}

# whole ms|MiB COMMAND...: the time or the peak memory of a whole process.
whole() {
    local start=$EPOCHREALTIME
    /usr/bin/time -f %M -o "$work/peak" "${@:2}" >/dev/null 2>&1
    awk -v unit="$1" -v start="$start" -v end="$EPOCHREALTIME" \
        '{ printf "%.1f\tone frame\n", unit == "ms" ? (end - start) * 1000 : $1 / 1024 }' "$work/peak"
}

bench_start() {
    mkdir "$work/empty"
    echo 'function love.draw() love.event.quit() end' >"$work/empty/main.lua"
    local ours="afterglow --frames 1 --window 800x600" peer="love $work/empty"
    row start ms "whole ms $ours" "whole ms $peer"
    row start-memory MiB "whole MiB $ours" "whole MiB $peer"
}

bench_state() {
    row state M/s "afterglow-bench state" "target 2"
    row state-12 M/s "afterglow-bench state-12" "target 0.5"
    row state-rewind MiB "afterglow-bench rewind" "target 16"
    row state-save ms "afterglow-bench save" "target 10"
}

# solving ARGS...: the seconds that a whole call of the kit takes, and its verdict.
solving() {
    local start=$EPOCHREALTIME verdict
    verdict=$({ afterglow-kit solve "$@" 2>/dev/null || true; } | tail -n 1)
    awk -v start="$start" -v end="$EPOCHREALTIME" -v verdict="$verdict" \
        'BEGIN { printf "%.3f\t%s\n", end - start, verdict }'
}

# The budget is small only so that the few rooms with no verdict end soon.
median_room() {
    local room
    for room in "$work"/rooms/*.xml; do
        solving "$room" --seconds 1
    done | grep -P "\t$1" >"$work/times"
    printf '%s\t%s rooms\n' "$(median times 1)" "$(wc -l <"$work/times")"
}

bench_solve() {
    row solve M/s "afterglow-bench solve" "target 1"
    afterglow-bench trials "$work"
    runs=1 row solve-room s "median_room ." "target 0.2"
    runs=1 row solve-room-beatable s "median_room beatable" "target 0.2"
    cp -r "$peers/../../../content" "$work/bundled"
    row solve-course s "solving $work/bundled --course harbour-lights --fresh" "target 30"
    echo "solve-pack-150 from nothing: $(solving "$work/pack")" >&2
    row solve-pack-150 s "solving $work/pack" "target 2"
}

bench_load() { row load ms "afterglow-bench load" "target 30"; }

shift
(($# > 0)) || set -- sim scene crt start solve state load
for name in "$@"; do
    if ! declare -F "bench_$name" >/dev/null; then
        echo "error: no benchmark \"$name\"; expected sim, scene, crt, start, solve, state or load" >&2
        exit 2
    fi
    "bench_$name"
done
