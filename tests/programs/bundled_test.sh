#!/usr/bin/env bash
# All of the bundled pack is solved from nothing, and what is kept with it is what that gives.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

cp -r "$source_folder/content" pack
expect 0 '^beatable ticks=[0-9]+ window=([6-9]|[12][0-9])$' afterglow-kit solve pack --fresh --strict --shorten
diff -rq pack/solutions "$source_folder/content/solutions" || fail "run ./run replays"
