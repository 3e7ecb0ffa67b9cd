#include "endgame/grid.h"

#include <stdlib.h>

size_t grid_rows(const Layout *layout, const int kings[2]) {
    int lane_kings = kings[layout->lane_side];
    return lane_kings ? layout->other_sets * set_count(lane_kings - 1) : 0;
}

// Rows and columns change places.
static Square square_transposed(Square square) {
    int index = square_number(square) - 1;
    int row = index / 5;
    int column = 2 * (index % 5) + (row % 2 == 0);
    return square_from_number(5 * column + row / 2 + 1);
}

bool grid_start(Grid *grid, const Slice *slice, const Layout *layout, bool mirrored) {
    Side lane_side = layout->lane_side;
    *grid = (Grid){.slice = *slice,
                   .lane_side = lane_side,
                   .rows = grid_rows(layout, slice->kings),
                   .lane_sets = set_count(slice->kings[lane_side] - 1),
                   .mirror_count = mirrored ? MIRROR_COUNT : 0};
    FOR_EACH_SQUARE (square, mirrored ? ALL_SQUARES : 0) {
        grid->mirrors[0][square] = (uint8_t)square_rotated(square);
        grid->mirrors[1][square] = (uint8_t)square_transposed(square);
        grid->mirrors[2][square] = (uint8_t)square_rotated(square_transposed(square));
    }
    for (Side side = WHITE; side <= BLACK; side++) {
        int kings = slice->kings[side] - (side == lane_side);
        grid->sets[side] = malloc(set_count(kings) * sizeof(Bitboard));
        if (!grid->sets[side]) return false;
        list_sets(kings, grid->sets[side]);
    }
    return true;
}

void grid_release(Grid *grid) {
    free(grid->sets[WHITE]);
    free(grid->sets[BLACK]);
}

Position mirror_position(const Grid *grid, int mirror, const Position *fixed) {
    Position image = {.turn = fixed->turn};
    for (Side side = WHITE; side <= BLACK; side++) {
        FOR_EACH_SQUARE (square, fixed->pieces[side])
            image.pieces[side] |= bit(grid->mirrors[mirror][square]);
    }
    image.kings = occupied_squares(&image);
    return image;
}

Row mirror_row(const Grid *grid, int mirror, const Row *row) {
    Row image;
    // What is no square is mirrored to lane 0, which is none either.
    UNROLLED for (int lane = 0; lane < SQUARE_LIMIT; lane++) {
        image.lanes[lane] = row->lanes[grid->mirrors[mirror][lane]];
    }
    return image;
}

bool leads_its_mirrors(const Grid *grid, size_t row, const Position *fixed) {
    for (int mirror = 0; mirror < grid->mirror_count; mirror++) {
        Position image = mirror_position(grid, mirror, fixed);
        if (row_index(grid, &image) < row) return false;
    }
    return true;
}

// The lane king's own moves stay in the row, and end at the first lane that it cannot stand on.
ALWAYS_INLINE void add_lane_slides(Row *best, const uint8_t *after, Direction direction) {
    enum { LONGEST_SLIDE = 9 };
    UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
        Part stopped = {0};
        UNROLLED for (int length = 1; length <= LONGEST_SLIDE; length++) {
            int first = PART_LANES * part + length * direction;
            if (first + PART_LANES <= first_square(ALL_SQUARES) || first > last_square(ALL_SQUARES))
                continue;
            Part reached = part_at(after + first) | stopped;
            best->parts[part] = lowest(best->parts[part], reached);
            stopped = (Part)(reached == NO_DISTANCE);
        }
    }
}

// The rows that differ from `row` only in the square of one king.
typedef struct {
    size_t first;
    size_t stride;
    Bitboard others; // the kings that share its rank
} Track;

ALWAYS_INLINE Track track_of(const Grid *grid, size_t row, Side side, Bitboard kings, Square king) {
    size_t stride = side == grid->lane_side ? 1 : grid->lane_sets;
    return (Track){row - stride * set_rank(kings), stride, kings ^ bit(king)};
}

ALWAYS_INLINE size_t track_row(Track track, Square square) {
    return track.first + track.stride * set_rank(track.others | bit(square));
}

// A lane king of the mover's own bars the way.
static void add_barred_slides(Row *best, const Row *after, Track track, Square king,
                              Bitboard empty) {
    static const uint8_t ONE_LANE[2 * SQUARE_LIMIT] = {[SQUARE_LIMIT] = NO_DISTANCE};
    Row found = *best;
    for (int i = 0; i < DIAGONAL_COUNT; i++) {
        Row barred = row_of(0);
        for (Square to = king + DIRECTIONS[i]; contains(empty, to & 63); to += DIRECTIONS[i]) {
            const Row *next = &after[track_row(track, to)];
            UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
                barred.parts[part] |= part_at(&ONE_LANE[SQUARE_LIMIT - to + PART_LANES * part]);
                found.parts[part] =
                    lowest(found.parts[part], next->parts[part] | barred.parts[part]);
            }
        }
    }
    *best = found;
}

Row best_king_moves(const Grid *grid, const Row *after, size_t row, const Position *fixed) {
    Row best = row_of(NO_DISTANCE);
    Side side = fixed->turn;
    Bitboard kings = kings_of(fixed, side);
    Bitboard empty = empty_squares(fixed);
    if (side == grid->lane_side) {
        const uint8_t *lanes = (const uint8_t *)after + row * sizeof(Row);
        UNROLLED for (int i = 0; i < DIAGONAL_COUNT; i++) {
            add_lane_slides(&best, lanes, DIRECTIONS[i]);
        }
        FOR_EACH_SQUARE (king, kings)
            add_barred_slides(&best, after, track_of(grid, row, side, kings, king), king, empty);
        return best;
    }
    // An enemy lane king needs no care: where it stands in the way, it must be captured.
    FOR_EACH_SQUARE (king, kings) {
        Track track = track_of(grid, row, side, kings, king);
        FOR_EACH_SQUARE (to, king_reach(king, empty)) {
            const Row *next = &after[track_row(track, to)];
            UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
                best.parts[part] = lowest(best.parts[part], next->parts[part]);
            }
        }
    }
    return best;
}

void flag_rows_before(const Grid *grid, size_t row, const Position *fixed, uint64_t *flags,
                      uint64_t flag) {
    Side side = opponent(fixed->turn);
    Bitboard kings = kings_of(fixed, side);
    if (side == grid->lane_side) flags[row] |= flag;
    FOR_EACH_SQUARE (king, kings) {
        Track track = track_of(grid, row, side, kings, king);
        FOR_EACH_SQUARE (from, king_reach(king, empty_squares(fixed)))
            flags[track_row(track, from)] |= flag;
    }
}
