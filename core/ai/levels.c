#include "ai/levels.h"

SearchLimits limits_of(Level level) {
    // A limit of one node leaves the first depth, which is always finished.
    return (SearchLimits){.nodes = (uint64_t)level.nodes,
                          .noise = level.noise,
                          .oversight_percent = level.oversight_percent,
                          .hurry_when_forced = true};
}

static int blend(int low, int high, double share) {
    double between = low + (high - low) * share;
    return (int)(between * 2 + 1) / 2;
}

Level level_between(Level low, Level high, double share) {
    return (Level){blend(low.nodes, high.nodes, share),
                   (int16_t)blend(low.noise, high.noise, share),
                   (int16_t)blend(low.oversight_percent, high.oversight_percent, share)};
}

SearchLimits level_limits(const Weights *weights, double level) {
    assert(level >= 1 && level <= LEVEL_COUNT);
    int below = clamp((int)level, 1, LEVEL_COUNT - 1);
    return limits_of(
        level_between(weights->levels[below - 1], weights->levels[below], level - below));
}

void limit_further(SearchLimits *limits, int depth, uint64_t nodes) {
    if (depth && (!limits->depth || depth < limits->depth)) limits->depth = depth;
    if (nodes && (!limits->nodes || nodes < limits->nodes)) limits->nodes = nodes;
}
