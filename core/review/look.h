// Takes a look that a review's plan asks for, with the search or the solver.
#ifndef DAMIER_REVIEW_LOOK_H
#define DAMIER_REVIEW_LOOK_H

#include "endgame/solver.h"
#include "review/plan.h"

// Changes the appraisal of the look's ply and no other, so threads may share a round, each with a
// solver of its own. The variant must have weights. Returns false when out of memory.
bool take_look(Review *review, const Look *look, Solver *solver);

#endif
