#!/bin/sh
# The puzzle miner, at a toy size. Takes the folder that holds the programs.
set -eu
PATH=$1:$PATH
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
puzzles=$folder/puzzles.pdn

echo 'The miner adds to what a file holds, and recognises its themes.'
cat >"$puzzles" <<'END'
[Grade "5"]
[FEN "B:W27,28,37,38,39:B6,11,12,13,19"]
1... 19-23 2. 28x17 11x44 *
END
damier-mine --games 0 "$puzzles"
grep -qx '\[Themes "royal"\]' "$puzzles"
settled=$(cat "$puzzles")
damier-mine --games 3 --per-grade 2 --per-theme 0 --nodes 20000 "$puzzles"
test "$(head -n 5 "$puzzles")" = "$settled"
count=$(damier pdn "$puzzles" | grep -c '^\[Grade')
test "$count" -gt 1

echo 'The same games again bring no puzzle twice.'
damier-mine --games 3 --per-grade 4 --per-theme 0 --nodes 20000 "$puzzles"
test -z "$(grep '^\[FEN' "$puzzles" | sort | uniq -d)"

echo 'It leaves alone a file that holds anything else.'
echo '1. 32-28 *' >>"$puzzles"
before=$(cksum <"$puzzles")
if damier-mine --games 0 "$puzzles"; then exit 1; fi
test "$(cksum <"$puzzles")" = "$before"

echo 'It mines another variant, where Black may move first, and reads that file again.'
english=$folder/english.pdn
damier-mine --variant english --games 20 --per-grade 0,3,0,0,0 --per-theme 0 --nodes 20000 "$english"
test "$(damier pdn "$english" | grep -c '^\[GameType "21')" = 3
before=$(cksum <"$english")
damier-mine --variant english --games 0 "$english"
test "$(cksum <"$english")" = "$before"

echo 'It refuses a file of another variant, a game that material does not decide, and odd quotas.'
if damier-mine --variant pool --games 0 "$english"; then exit 1; fi
if damier-mine --variant losing --games 0 "$folder/losing.pdn"; then exit 1; fi
if damier-mine --variant english --per-grade 1,2 "$english"; then exit 1; fi
