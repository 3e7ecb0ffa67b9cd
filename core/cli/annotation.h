// Writes what a review found into the game's record.
#ifndef DAMIER_CLI_ANNOTATION_H
#define DAMIER_CLI_ANNOTATION_H

#include "notation/pdn/pdn.h"
#include "review/review.h"

// The annotator's own notes stay, and a game that is reviewed again gains nothing twice. The
// game's arena has failed if memory ran out.
void annotate_game(PdnGame *game, const Review *review);

#endif
