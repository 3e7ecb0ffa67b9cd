// A game under review: its positions, and what is known of each. docs/coaching.md has the method.
#ifndef DAMIER_REVIEW_REVIEW_H
#define DAMIER_REVIEW_REVIEW_H

#include "ai/search.h"

typedef struct {
    Score score; // for White
    int nodes;   // the effort that was asked for; 0 until the position has had a look
    bool exact;  // it comes from the solver
    int length;
    Move line[MAX_LINE_PLIES];
} Appraisal;

typedef struct {
    Position position;
    Move move; // played here; NO_MOVE at the end, and before a setup
    // It needs no look: its one move was played, or the game ends here in a draw.
    bool is_implied;
    Appraisal appraisal;
} ReviewedPly;

// Zero it before review_start; release it with review_release.
typedef struct {
    int count;
    ReviewedPly *plies;
} Review;

// Each returns false when out of memory. Between the two come the game's `moves` moves and setups.
bool review_start(Review *review, const Position *position, int moves);
bool review_close(Review *review);
void review_play(Review *review, Move move);
void review_set_up(Review *review, const Position *position);
void review_release(Review *review);

static inline const Position *review_last(const Review *review) {
    return &review->plies[review->count - 1].position;
}

// Plays the game as far as a ply. Returns false when out of memory.
bool review_game_at(const Review *review, int ply, Game *game);
// Gives each implied position the worth of what follows it.
void review_imply(Review *review);

// Turns a score for the side to move into one for White, and back.
static inline Score for_white(const Position *position, Score score) {
    return position->turn == WHITE ? score : -score;
}

#endif
