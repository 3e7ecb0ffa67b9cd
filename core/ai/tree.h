// The search below the root. Only search.c uses it.
#ifndef DAMIER_AI_TREE_H
#define DAMIER_AI_TREE_H

#include "ai/evaluation.h"
#include "ai/evaluation_cache.h"
#include "ai/picker.h"
#include "ai/search.h"
#include "ai/transpositions.h"

enum { MAX_PLY = 160, NOT_EVALUATED = SCORE_INFINITE };

// One position on the line being searched.
typedef struct {
    Position position;
    uint64_t key;
    DrawClock clock;
    int ply;
    Slot reached_by;
    Score evaluation;          // what evaluate_frame gave, or NOT_EVALUATED
    const Accumulator *nearby; // of the last position summed on the line
    Accumulator accumulator;
    ScoredLine line; // kept where the window is open
    // Here and not on the C stack, of which a thread may have little.
    Picker picker;
} Frame;

struct Searcher {
    const Weights *weights;
    Transpositions table;
    EvaluationCache cache;
    History history;
    SearchLimits limits;
    SearchHooks hooks;
    double deadline_ms;
    uint64_t nodes;
    uint64_t next_check; // the node count at which the limits are looked at again
    bool stopped;
    // The root comes after the positions of the game that may still recur.
    Frame frames[MAX_KING_PLIES + MAX_PLY + 1];
};

// Makes the next frame the position after `move`.
void descend(const Searcher *searcher, Frame *frame, Move move);
// The evaluation as this search's level sees it.
Score evaluate_frame(Searcher *searcher, Frame *frame);
// The result means nothing once searcher->stopped is set.
Score search_tree(Searcher *searcher, Frame *frame, Score alpha, Score beta, int depth);
void extend_line(ScoredLine *line, Move first, const ScoredLine *rest);

#endif
