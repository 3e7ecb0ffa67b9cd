#include "endgame/planes.h"

#include <stdlib.h>

// The guards lie around each side's distances. The spare row is lost to alignment.
enum { GUARD_ROWS = 3, SPARE_ROWS = 1 };

static bool keeps_exits(const MaterialTable *table, Side side) {
    return table->men[side] || table->layout.counted;
}

uint64_t planes_bytes(const MaterialTable *table) {
    uint64_t rows = grid_rows(&table->layout, table->kings);
    int count =
        3 + keeps_exits(table, WHITE) + keeps_exits(table, BLACK) + 2 * table->layout.counted;
    return (count * rows + GUARD_ROWS + SPARE_ROWS) * sizeof(Row) +
           rows * (5 * sizeof(uint64_t) + 1);
}

static void *carve(uint8_t **memory, size_t count, size_t size) {
    *memory += count * size;
    return *memory - count * size;
}

bool planes_allocate(Planes *planes, const Slice *slice, const MaterialTable *table) {
    bool mirrored = !has_men(slice) && !(planes->past && planes->past->repeated_count);
    planes->memory = malloc((size_t)planes_bytes(table));
    if (!planes->memory || !grid_start(&planes->grid, slice, &table->layout, mirrored))
        return false;
    size_t rows = planes->grid.rows;
    uint8_t *memory = (uint8_t *)planes->memory + (-(uintptr_t)planes->memory % sizeof(Row));
    Row *distances = carve(&memory, 2 * rows + GUARD_ROWS, sizeof(Row));
    distances[0] = distances[rows + 1] = distances[2 * rows + 2] = row_of(NO_DISTANCE);
    planes->waiting = carve(&memory, rows, sizeof(Row));
    for (Side side = WHITE; side <= BLACK; side++) {
        Half *half = &planes->halves[side];
        half->distances = distances + 1 + side * (rows + 1);
        if (keeps_exits(table, side)) half->exits = carve(&memory, rows, sizeof(Row));
        if (table->layout.counted) half->needs = carve(&memory, rows, sizeof(Row));
    }
    for (Side side = WHITE; side <= BLACK; side++) {
        planes->halves[side].quiet = carve(&memory, rows, sizeof(Bitboard));
        planes->halves[side].due = carve(&memory, rows, sizeof(uint64_t));
    }
    planes->waiting_rows = carve(&memory, rows, sizeof(size_t));
    planes->leads = carve(&memory, rows, sizeof(bool));
    return true;
}

void planes_release(Planes *planes) {
    grid_release(&planes->grid);
    free(planes->memory);
}

static Bitboard repeated_lanes(const Planes *planes, const Position *fixed) {
    Bitboard lanes = 0;
    for (int i = 0; planes->past && i < planes->past->repeated_count; i++) {
        const Position *repeated = &planes->past->repeated[i];
        Bitboard extra = repeated->kings & ~fixed->kings;
        Position position = with_king(fixed, planes->grid.lane_side, first_square(extra));
        if (same_position(&position, repeated)) lanes |= extra;
    }
    return lanes;
}

void open_row(Planes *planes, size_t row) {
    Position fixed;
    bool exists = row_position(&planes->grid, row, WHITE, &fixed);
    Bitboard lanes = exists ? empty_squares(&fixed) : 0;
    Row drawn;
    UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
        drawn.parts[part] = ~part_mask(lanes, part) | DRAWN;
    }
    planes->leads[row] = exists && leads_its_mirrors(&planes->grid, row, &fixed);
    for (Side side = WHITE; side <= BLACK; side++) {
        Half *half = &planes->halves[side];
        half->distances[row] = drawn;
        half->due[row] = planes->leads[row] ? bit(1) : 0;
        if (half->needs) half->needs[row] = row_of(0);
        fixed.turn = side;
        // One lane king cannot stand in the way of two different steps.
        Bitboard targets = 0;
        FOR_EACH_SQUARE (piece, fixed.pieces[side])
            targets |= step_targets(side, piece) & lanes;
        if (count_squares(targets) > 1) continue;
        FOR_EACH_SQUARE (lane, lanes) {
            Position position = with_king(&fixed, planes->grid.lane_side, lane);
            if (!can_move(&position)) half->distances[row].lanes[lane] = LOST;
        }
    }
}

// Round 1 begins each row by finding its exits.
static bool open_exits(Planes *planes, size_t row, const Position *fixed, Row *exits) {
    Half *half = &planes->halves[fixed->turn];
    Bitboard repeated = repeated_lanes(planes, fixed);
    Bitboard lanes = empty_squares(fixed) & ~repeated;
    RowExits found;
    if (!find_row_exits(planes->exits, fixed, lanes, planes->solved, &found)) return false;
    FOR_EACH_SQUARE (lane, repeated)
        found.distances.lanes[lane] = DRAWN;
    half->quiet[row] = lanes & ~found.captures;
    *exits = found.distances;
    if (half->exits) half->exits[row] = found.distances;
    FOR_EACH_SQUARE (lane, half->needs ? lanes : 0) {
        if (half->distances[row].lanes[lane] == LOST) continue;
        int round = half->needs[row].lanes[lane] = found.needs.lanes[lane] + 1;
        if (found.distances.lanes[lane] != DRAWN) half->due[row] |= bit(round);
    }
    planes->due |= half->due[row];
    return true;
}

// Gives the row and its mirror images new distances, and the rows before them a next round.
static void change_row(Planes *planes, size_t row, const Position *fixed, const Row *distances) {
    const Grid *grid = &planes->grid;
    Half *half = &planes->halves[fixed->turn];
    uint64_t *due = planes->halves[opponent(fixed->turn)].due;
    uint64_t next_round = bit(planes->round + 1);
    half->distances[row] = *distances;
    flag_rows_before(grid, row, fixed, due, next_round);
    for (int mirror = 0; mirror < grid->mirror_count; mirror++) {
        Position image = mirror_position(grid, mirror, fixed);
        size_t image_row = row_index(grid, &image);
        if (image_row == row) continue;
        half->distances[image_row] = mirror_row(grid, mirror, distances);
        if (half->needs) half->needs[image_row] = mirror_row(grid, mirror, &half->needs[row]);
        flag_rows_before(grid, image_row, &image, due, next_round);
    }
    planes->due |= next_round;
    planes->settled = planes->round;
}

// The row's distances in this round. Returns whether any has changed.
static bool next_distances(Planes *planes, size_t row, const Position *fixed, const Row *exits,
                           Row *next) {
    Half *half = &planes->halves[fixed->turn];
    const Row *after = planes->halves[opponent(fixed->turn)].distances;
    Row moves = best_king_moves(&planes->grid, after, row, fixed);
    Part round = part_of((uint8_t)planes->round);
    Part changes = {0};
    UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
        Part old = half->distances[row].parts[part];
        Part not_quiet = ~part_mask(half->quiet[row], part);
        Part leaving = exits ? exits->parts[part] : part_of(NO_DISTANCE);
        Part kept = exits ? (Part)(old == NO_DISTANCE) : not_quiet;
        Part *needs = half->needs ? &half->needs[row].parts[part] : NULL;
        if (needs) {
            leaving = either((Part)(*needs > round), part_of(DRAWN), leaving);
            kept = (Part)(old != DRAWN); // a distance must stay with the need that it has
        }
        Part found = distances_before(lowest(leaving, moves.parts[part] | not_quiet));
        next->parts[part] = either(kept, old, found);
        Part changed = (Part)(next->parts[part] != old);
        if (needs) *needs = either(changed, round, *needs);
        changes |= changed;
    }
    return any_lane(changes);
}

bool update_row(Planes *planes, size_t row, Side side) {
    Position fixed;
    row_position(&planes->grid, row, side, &fixed);
    const Half *half = &planes->halves[side];
    const Row *exits = half->exits ? &half->exits[row] : NULL;
    Row first_exits;
    if (planes->round == 1) {
        if (!open_exits(planes, row, &fixed, &first_exits)) return false;
        exits = &first_exits;
    }
    Row next;
    if (!next_distances(planes, row, &fixed, exits, &next)) return true;
    if (side == BLACK) {
        change_row(planes, row, &fixed, &next);
    } else {
        planes->waiting[planes->waiting_count] = next;
        planes->waiting_rows[planes->waiting_count++] = row;
    }
    return true;
}

void settle_waiting_row(Planes *planes) {
    size_t row = planes->waiting_rows[--planes->waiting_count];
    Position fixed;
    row_position(&planes->grid, row, WHITE, &fixed);
    change_row(planes, row, &fixed, &planes->waiting[planes->waiting_count]);
}

void write_row(Planes *planes, size_t row) {
    const Layout *layout = planes->exits->layout;
    for (Side side = WHITE; side <= BLACK; side++) {
        Position fixed;
        if (!row_position(&planes->grid, row, side, &fixed)) return;
        // Of a position's rows, that which has its first king in the lane writes it.
        Bitboard lane_kings = kings_of(&fixed, layout->lane_side);
        Bitboard lanes = ALL_SQUARES & ((lane_kings & -lane_kings) - 1);
        if (!lanes) return;
        uint8_t *out =
            &planes->solved[lane_index(lane_indices(layout, &fixed), first_square(lanes))];
        const Half *half = &planes->halves[side];
        FOR_EACH_SQUARE (lane, lanes) {
            if (half->needs) out[layout->positions] = half->needs[row].lanes[lane];
            *out++ = half->distances[row].lanes[lane];
        }
    }
}
