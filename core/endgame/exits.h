// The moves that leave a slice: captures and the steps of men.
#ifndef DAMIER_ENDGAME_EXITS_H
#define DAMIER_ENDGAME_EXITS_H

#include "endgame/row.h"
#include "endgame/tables.h"
#include "rules/movegen.h"

typedef struct {
    Square from, to;
    Solved next;
} ManMove;

// What it takes to find the exits of one slice.
typedef struct {
    const Tablebase *tables;
    const Layout *layout;
    ManMove steps[2][2 * MAX_SIDE_PIECES]; // by side
    int step_count[2];
    Slice missing; // to be solved first, once a function has returned false
} Exits;

// For each lane, the chosen_result of its exits; NO_DISTANCE if it has none.
typedef struct {
    Row distances;
    Row needs;
    Bitboard captures; // the lanes where one is due
} RowExits;

// Finds the slices that the men step into.
bool find_steps(Exits *exits, const Slice *slice);

// The chosen_result of moves that all leave the slice.
bool result_of_moves(Exits *exits, const Position *position, const MoveList *moves, Result *result);

// `fixed` lacks the lane king. A position is in as many rows as its lane side has kings, so the
// results of its captures are noted in `notes`, which is laid out as the solved slice and starts
// as NO_DISTANCE.
bool find_row_exits(Exits *exits, const Position *fixed, Bitboard lanes, uint8_t *notes,
                    RowExits *found);

static inline Position with_king(const Position *fixed, Side side, Square square) {
    Bitboard king = bit(square);
    return (Position){{fixed->pieces[WHITE] | (side == WHITE ? king : 0),
                       fixed->pieces[BLACK] | (side == BLACK ? king : 0)},
                      fixed->kings | king,
                      .turn = fixed->turn};
}

#endif
