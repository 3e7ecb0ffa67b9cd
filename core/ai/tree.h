// The search below the root. Only search.c uses it.
#ifndef DAMIER_AI_TREE_H
#define DAMIER_AI_TREE_H

#include "ai/evaluation.h"
#include "ai/evaluation_cache.h"
#include "ai/picker.h"
#include "ai/search.h"
#include "ai/transpositions.h"

// See international.c.
#ifdef DAMIER_VARIANT
#define descend COPY_FOR(DAMIER_VARIANT, descend)
#define evaluate_frame COPY_FOR(DAMIER_VARIANT, evaluate_frame)
#define search_tree COPY_FOR(DAMIER_VARIANT, search_tree)
#define extend_line COPY_FOR(DAMIER_VARIANT, extend_line)
#endif

enum { MAX_PLY = 160, NOT_EVALUATED = SCORE_INFINITE };

// One position on the line being searched.
typedef struct {
    Position position;
    uint64_t key;
    DrawClock clock; // kept only where a king stands: no count runs without one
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
    Variant variant; // of the last search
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

// For a side that has no move, so many plies from the root.
static inline Score stuck_score(const Position *position, int ply) {
    return rules_of(position)->goal == FIRST_STUCK ? SCORE_WIN - ply : ply - SCORE_WIN;
}

// Makes the next frame the position after `move`.
void descend(const Searcher *searcher, Frame *frame, Move move);
// The evaluation as this search's level sees it.
Score evaluate_frame(Searcher *searcher, Frame *frame);
// The result means nothing once searcher->stopped is set.
typedef Score TreeSearch(Searcher *searcher, Frame *frame, Score alpha, Score beta, int depth);
TreeSearch search_tree;
void extend_line(ScoredLine *line, Move first, const ScoredLine *rest);

#endif
