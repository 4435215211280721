#!/usr/bin/env bash
# What a designer sees of the solver: its lines, its files and its exit statuses.
# shellcheck source=tests/programs/support.sh
source "$(dirname "$0")/support.sh"

cat >well.xml <<'XML'
<room id="well">
  <tiles>
    ................
    ####..###.....##
    ####..###^^^^^##
    ####..##########
    ####..##########
    ####..##########
    ################
  </tiles>
  <entity type="start" x="1" y="0"/>
  <entity type="goal" x="15" y="0"/>
</room>
XML
expect 0 '^beatable ticks=[0-9]+ window=9$' afterglow-kit solve well.xml --picture well.png
grep -q '^tightest press: room=well x=[89] y=0$' output || fail "$(cat output)"
grep -q '^searched room=well x=1 y=0 from=start gear=none: complete$' output || fail "$(cat output)"
sed -n '/^softlock room=well x=[45] y=5: /,/^[^ ]/{/^ /p}' output >into.txt
expect 0 '^outcome=running ' afterglow-kit run well.xml --inputs into.txt --trace
[[ $(tail -n 2 output | head -n 1 | cut -f 3) == 96 ]] || fail "the script does not end in the well"
for colour in FFE046 46DCC8 FF8C28 FF3C50; do
    convert well.png -unique-colors txt:- >colours
    grep -q "#$colour" colours || fail "the picture has nothing in #$colour"
done

expect 1 '^beatable ' afterglow-kit solve well.xml --strict --scripts found
expect 0 '^outcome=running ' afterglow-kit run well.xml --inputs found/well.softlock-1.replay
expect 0 '^beatable ' afterglow-kit solve well.xml --strict --scripts found --gear wall-jump
[[ -z $(ls found) ]] || fail "a script was left for a trap that is gone"
[[ $(afterglow-kit solve well.xml --threads 1) == "$(afterglow-kit solve well.xml --threads 7)" ]] ||
    fail "the number of threads changed the answer"
expect 2 'at least 512' afterglow-kit solve well.xml --memory 100

expect 0 '^beatable ' afterglow-kit solve well.xml --shorten --out par.replay
par=$(sed -n 's/^par ticks=//p' output)
expect 0 "^valid ticks=$par\$" afterglow-kit verify par.replay --pack well.xml

mkdir pack
cp well.xml pack
expect 0 '^beatable ' afterglow-kit solve pack
first=$(afterglow-kit solve pack --fresh 2>/dev/null)
[[ $(afterglow-kit solve pack 2>said.txt) == "$first" ]] || fail "the kept notes changed the answer"
grep -q 'searched 0 entrances again' said.txt || fail "an unchanged pack was searched again"
echo '<tuning><run speed="2.5"/></tuning>' >pack/tuning.xml
expect 1 'would play differently' afterglow-kit run pack --inputs pack/solutions/well.replay
expect 0 '^beatable ' afterglow-kit solve pack
expect 0 '^valid ' afterglow-kit verify pack/solutions/well.replay --pack pack
echo '<room id="attic"><tiles>..</tiles></room>' >pack/attic.xml
expect 0 '^beatable ' afterglow-kit solve pack
grep -q '^unreachable room=attic: ' output || fail "$(cat output)"

write_room '...^^^^^^^^^....'
expect 1 '^impossible ' afterglow-kit solve room.xml --out lost.replay
[[ ! -e lost.replay ]] || fail "a replay was written with no solution"
sed 's/#\.\.\.\.\.#/......#/; s/#^^^^^#/.^^^^^#/' well.xml >room.xml # a pit that is too close to call
expect 1 '^unknown ' afterglow-kit solve room.xml --seconds 0.5
