#!/usr/bin/env bash
# The kit, built again by the other compiler, plays each committed replay to the same hash.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

other=$1/other-compiler
compiler=clang++
[[ $2 == GNU ]] || compiler=g++
cmake -S "$source_folder" -B "$other" -G Ninja -DCMAKE_CXX_COMPILER="$compiler" \
    -DAFTERGLOW_STRICT=ON -DAFTERGLOW_TESTS=OFF >/dev/null
cmake --build "$other" --target afterglow-kit

for replay in "$source_folder"/content/solutions/*.replay; do
    hash=$(sed -n 's/^#! hash //p' "$replay")
    for kit in afterglow-kit "$other/bin/afterglow-kit"; do
        expect 0 "^outcome=goal tick=[0-9]+ hash=$hash\$" "$kit" run "$source_folder/content" --inputs "$replay"
        expect 0 '^valid ' "$kit" verify "$replay"
    done
done
