// The rows of a slice, and the king moves between them.
#ifndef DAMIER_ENDGAME_GRID_H
#define DAMIER_ENDGAME_GRID_H

#include "endgame/row.h"
#include "endgame/slice.h"

enum { MIRROR_COUNT = 3 };

// Rows are numbered by the rank of the other side's kings, then by that of the lane side's kings
// beside the lane king. The slice must have a king.
typedef struct {
    Slice slice;
    Side lane_side;
    size_t rows;
    size_t lane_sets;
    Bitboard *sets[2]; // by side: the placings of its kings, the lane king aside
    // Without men, a position is worth as much as its mirror images.
    int mirror_count;
    uint8_t mirrors[MIRROR_COUNT][SQUARE_LIMIT];
} Grid;

size_t grid_rows(const Layout *layout, const int kings[2]);
// False when out of memory. Release the grid either way.
bool grid_start(Grid *grid, const Slice *slice, const Layout *layout, bool mirrored);
void grid_release(Grid *grid);

// Everything but the lane king. False if two of those pieces share a square.
static inline bool row_position(const Grid *grid, size_t row, Side turn, Position *fixed) {
    Bitboard lane_kings = grid->sets[grid->lane_side][row % grid->lane_sets];
    Bitboard others = grid->sets[opponent(grid->lane_side)][row / grid->lane_sets];
    const Bitboard *men = grid->slice.men;
    bool white_lanes = grid->lane_side == WHITE;
    *fixed = (Position){{men[WHITE] | (white_lanes ? lane_kings : others),
                         men[BLACK] | (white_lanes ? others : lane_kings)},
                        lane_kings | others,
                        .turn = turn};
    return !(lane_kings & others) && !(fixed->kings & (men[WHITE] | men[BLACK]));
}

static inline size_t row_index(const Grid *grid, const Position *fixed) {
    return set_rank(kings_of(fixed, opponent(grid->lane_side))) * grid->lane_sets +
           set_rank(kings_of(fixed, grid->lane_side));
}

Position mirror_position(const Grid *grid, int mirror, const Position *fixed);
Row mirror_row(const Grid *grid, int mirror, const Row *row);
// Whether no mirror image of the row comes before it.
bool leads_its_mirrors(const Grid *grid, size_t row, const Position *fixed);

// For each lane, the lowest of `after` that a king's move leads to; right only where no capture is
// due. `after` has a row of NO_DISTANCE before its first and behind its last.
Row best_king_moves(const Grid *grid, const Row *after, size_t row, const Position *fixed);

// Sets `flag` for each row from which a king of the side that has just moved could have come.
void flag_rows_before(const Grid *grid, size_t row, const Position *fixed, uint64_t *flags,
                      uint64_t flag);

#endif
