// The moves of one position.
#ifndef DAMIER_RULES_MOVE_LIST_H
#define DAMIER_RULES_MOVE_LIST_H

#include "rules/position.h"

// Each quiet move enters its destination from a neighbour that no other one comes through, and the
// board has 162 such steps. No bound is proved for captures, so their list reports an overflow.
enum { MAX_MOVES = 256 };

typedef struct {
    int count;
    bool overflowed;
    Move moves[MAX_MOVES];
} MoveList;

// By the numbers of the origin, then the destination, then the victims: an order that does not
// depend on the generator.
void sort_moves(Variant variant, MoveList *list);
bool list_contains(const MoveList *list, Move move);

#endif
