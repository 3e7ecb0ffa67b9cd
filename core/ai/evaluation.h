// The learned evaluation of quiet positions: window tables plus one hidden layer.
#ifndef DAMIER_AI_EVALUATION_H
#define DAMIER_AI_EVALUATION_H

#include "ai/score.h"
#include "ai/weights.h"

// The sum of the rows of a position's pieces, kept so that a nearby position costs a few rows.
typedef struct {
    Row views[2]; // by side
    Position position;
} Accumulator;

void accumulate_empty_board(const Weights *weights, Accumulator *accumulator);
// Evaluates `position`, working from the sums of any other, and leaves its own in `accumulator`.
Score evaluate(const Weights *weights, const Accumulator *nearby, const Position *position,
               Accumulator *accumulator);
Score evaluate_afresh(const Weights *weights, const Position *position);

#endif
