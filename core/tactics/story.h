// A combination laid out for the recognisers: every position and route, and who went where.
#ifndef DAMIER_TACTICS_STORY_H
#define DAMIER_TACTICS_STORY_H

#include "rules/route.h"
#include "tactics/combination.h"

enum { NEVER = -1 };

typedef struct {
    Position before;
    Square from, to;
    Bitboard victims;
    Route route;
    int taken; // how many victims
    bool by_king;
} PlayedMove;

// White plays the even plies. The last of them is the blow.
typedef struct {
    int blow;
    PlayedMove moves[MAX_COMBINATION_PLIES];
} Story;

void tell_story(const Combination *combination, Story *story);

// The ply that brought the piece that stands on `square` before `ply`, or NEVER.
int arrival(const Story *story, Square square, int ply);
// The ply that captures the piece that stands on `square` before `ply`, wherever it goes, or NEVER.
int downfall(const Story *story, Square square, int ply);
// The direction of a capture's jump, counted from 0.
Direction jump_direction(const PlayedMove *played, int jump);
// The victims of the captures that the majority rule forbade, apart from the beginnings of the one
// that was played. `by_others` leaves out those of the piece that moved.
Bitboard spared_by_majority(const PlayedMove *played, bool by_others);

// From 0, where White crowns, to 9.
static inline int row_of(Square square) {
    return (square_number(square) - 1) / 5;
}

// Rows gained toward Black's side.
static inline int rise(const PlayedMove *played) {
    return row_of(played->from) - row_of(played->to);
}

// Whether the piece that has just moved is the first to fall at `ply`.
static inline bool answers_at_once(const Story *story, int ply) {
    const PlayedMove *played = &story->moves[ply];
    return played->taken > 0 && played->route.victims[0] == story->moves[ply - 1].to;
}

#endif
