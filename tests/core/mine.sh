#!/bin/sh
# The puzzle miner, at a toy size. Takes the folder that holds the programs.
set -eu
PATH=$1:$PATH
puzzles=$(mktemp)
trap 'rm -f "$puzzles"' EXIT

echo 'The miner writes legal PDN, with a puzzle of each grade in order.'
damier-mine --per-grade 1 --nodes 5000 "$puzzles"
grades=$(damier pdn "$puzzles" | sed -n 's/^\[Grade "\(.\)"\]$/\1/p' | tr -d '\n')
test "$grades" = 12345

echo 'It leaves the file alone when it finds too few.'
before=$(cksum <"$puzzles")
if damier-mine --games 1 --nodes 5000 "$puzzles"; then exit 1; fi
test "$(cksum <"$puzzles")" = "$before"
