// A few pieces anywhere: the endings that games from the start seldom reach.
#ifndef DAMIER_TOOLS_SELFPLAY_SCATTER_H
#define DAMIER_TOOLS_SELFPLAY_SCATTER_H

#include "ai/random.h"
#include "rules/position.h"

static inline bool chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

// One to six pieces a side.
Position scattered_pieces(Variant variant, Random *random);
// Two to six pieces against one to four, with a king on each side.
Position scattered_ending(Variant variant, Random *random);
// Kings alone, half the time in the numbers that are the hardest to win with.
Position scattered_kings(Variant variant, Random *random);

#endif
