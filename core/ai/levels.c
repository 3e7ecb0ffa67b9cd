#include "ai/levels.h"

SearchLimits level_limits(int level) {
    static const struct {
        int nodes;
        Score noise;
        int oversight_percent;
    } LEVELS[LEVEL_COUNT] = {
        // A limit of one node leaves the first depth, which is always finished.
        {1, 400, 90}, {1, 190, 46},  {1, 110, 20},  {1, 68, 8},   {200, 46, 4},  {350, 35, 1},
        {700, 29, 0}, {1400, 21, 0}, {3200, 11, 0}, {9000, 0, 0}, {70000, 0, 0}, {2500000, 0, 0},
    };
    return (SearchLimits){.nodes = (uint64_t)LEVELS[level - 1].nodes,
                          .noise = LEVELS[level - 1].noise,
                          .oversight_percent = LEVELS[level - 1].oversight_percent,
                          .hurry_when_forced = true};
}

void limit_further(SearchLimits *limits, int depth, uint64_t nodes) {
    if (depth && (!limits->depth || depth < limits->depth)) limits->depth = depth;
    if (nodes && (!limits->nodes || nodes < limits->nodes)) limits->nodes = nodes;
}
