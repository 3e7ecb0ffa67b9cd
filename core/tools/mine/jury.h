// Holds a puzzle to the engine, and to the exact endings where they reach.
#ifndef DAMIER_TOOLS_MINE_JURY_H
#define DAMIER_TOOLS_MINE_JURY_H

#include "ai/search.h"
#include "endgame/solver.h"
#include "tools/mine/puzzle.h"

// Two short searches turn most candidates down before the long one.
enum { JUDGE_COUNT = 3, SOLVED_PIECES = 4 };

typedef struct {
    Searcher *judges[JUDGE_COUNT];
    uint64_t nodes[JUDGE_COUNT];
    Solver *solver;
} Jury;

// It lasts as long as the program.
Jury open_jury(Variant variant, uint64_t nodes);
// Whether, at each of the solver's choices, the solution's move reaches the aim and no other does.
bool jury_accepts(const Jury *jury, const Puzzle *puzzle);

#endif
