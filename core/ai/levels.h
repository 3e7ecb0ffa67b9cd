// The playing levels. None depends on time, so each is the same on every device.
#ifndef DAMIER_AI_LEVELS_H
#define DAMIER_AI_LEVELS_H

#include "ai/search.h"

SearchLimits limits_of(Level level);
// Each value lies `share` of the way from the first level's to the second's.
Level level_between(Level low, Level high, double share);
// `level` is any number from 1 to LEVEL_COUNT, as 4.5.
SearchLimits level_limits(const Weights *weights, double level);
// Adds a limit on depth and one on nodes, zero for none. Of two limits the tighter holds.
void limit_further(SearchLimits *limits, int depth, uint64_t nodes);

#endif
