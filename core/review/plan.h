// Which positions of a game to look at next. Effort is in nodes and each look stands alone, so a
// game gets the same review on every device, however many cores share the looks.
#ifndef DAMIER_REVIEW_PLAN_H
#define DAMIER_REVIEW_PLAN_H

#include "review/review.h"

typedef struct {
    int ply;
    int nodes;
    int solved_plies; // if not 0 the position is solved, not searched, with so much of its line
} Look;

// Lists the looks of the next round, for which `looks` must have room for one a ply. With none,
// the review is done. The first round may be taken in any parts; each later one must be taken
// whole, or what follows it would depend on where it was cut.
int plan_first_looks(const Review *review, Look *looks);
// Goes on to closer looks once the first are taken.
int plan_looks(Review *review, Look *looks);

#endif
