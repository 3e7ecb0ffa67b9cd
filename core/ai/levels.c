#include "ai/levels.h"

SearchLimits level_limits(int level) {
    static const struct {
        int nodes;
        Score noise;
        int oversight_percent;
    } LEVELS[LEVEL_COUNT] = {
        {1, 600, 95}, {1, 400, 75}, {1, 300, 50},  {1, 200, 25},  {1, 150, 8},    {50, 110, 0},
        {200, 70, 0}, {700, 40, 0}, {2500, 20, 0}, {15000, 0, 0}, {150000, 0, 0}, {2500000, 0, 0},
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
