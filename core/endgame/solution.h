// Reads the values of a game's moves from the tables.
#ifndef DAMIER_ENDGAME_SOLUTION_H
#define DAMIER_ENDGAME_SOLUTION_H

#include "endgame/past.h"
#include "endgame/tables.h"
#include "rules/movegen.h"

typedef struct {
    Move move;
    Distance distance; // for the side that plays it, the move included
} SolvedMove;

typedef struct {
    Distance distance;
    int move_count;
    SolvedMove moves[MAX_MOVES]; // best first
} Solution;

typedef enum {
    READ,
    LACKS_SLICE,
    LACKS_PAST, // the game's own slice must be solved again, under its past
} Lookup;

// The game must be going on. `under_past` is its slice as solved under `past`, or NULL.
Lookup read_solution(const Tablebase *tables, const Game *game, const Past *past,
                     const uint8_t *under_past, Solution *solution, Slice *missing);

#endif
