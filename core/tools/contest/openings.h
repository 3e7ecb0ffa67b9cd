// The openings of a match. A referee that knows only material leaves out those that lose some, so
// that no engine's taste chooses them.
#ifndef DAMIER_TOOLS_CONTEST_OPENINGS_H
#define DAMIER_TOOLS_CONTEST_OPENINGS_H

#include "ai/random.h"
#include "rules/position.h"

enum { BALLOT_PLIES = 3, MOST_OPENING_PLIES = 20 };

typedef struct {
    int length;
    Move moves[MOST_OPENING_PLIES];
    Position position;
} Opening;

// Fills `openings` with up to `wanted` different ones, drawn from all that have so many plies, and
// returns how many it found.
int draw_openings(Variant variant, int plies, Random *random, Opening *openings, int wanted);

#endif
