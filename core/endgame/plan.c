#include "endgame/plan.h"

#include <stdlib.h>

#include "endgame/planes.h"
#include "rules/movegen.h"

// Where one side's men can come to stand without capturing, by how many are still men.
typedef struct {
    Bitboard *sets[SIDE_COUNTS];
    size_t count[SIDE_COUNTS];
    bool *is_listed[SIDE_COUNTS]; // by rank
} Placings;

static void add_placing(Placings *placings, Bitboard men) {
    int size = count_squares(men);
    bool *is_listed = &placings->is_listed[size][set_rank(men)];
    if (!*is_listed) placings->sets[size][placings->count[size]++] = men;
    *is_listed = true;
}

static bool list_placings(Placings *placings, Side side, Bitboard first) {
    for (int size = 0; size <= count_squares(first); size++) {
        placings->sets[size] = malloc(set_count(size) * sizeof(Bitboard));
        placings->is_listed[size] = calloc(set_count(size), sizeof(bool));
        if (!placings->sets[size] || !placings->is_listed[size]) return false;
    }
    add_placing(placings, first);
    for (int size = count_squares(first); size > 0; size--) {
        for (size_t i = 0; i < placings->count[size]; i++) {
            Bitboard men = placings->sets[size][i];
            FOR_EACH_SQUARE (from, men) {
                FOR_EACH_SQUARE (to, step_targets(side, from) & ~men)
                    add_placing(placings,
                                (men ^ bit(from) ^ bit(to)) & ~crowning_row(INTERNATIONAL, side));
            }
        }
    }
    return true;
}

static void release_placings(Placings *placings) {
    for (int size = 0; size < SIDE_COUNTS; size++) {
        free(placings->sets[size]);
        free(placings->is_listed[size]);
    }
}

bool can_reach(const Position *position, const MaterialTable *table) {
    for (Side side = WHITE; side <= BLACK; side++) {
        int pieces = table->men[side] + table->kings[side];
        if (pieces == 0 || pieces > piece_count(position, side) ||
            table->men[side] > count_squares(men_of(position, side)))
            return false;
    }
    return true;
}

static bool is_kings_only(const MaterialTable *table) {
    return !table->men[WHITE] && !table->men[BLACK];
}

// Fitted to measured times. Rows take more rounds where both sides have a king, and most of all
// where four pieces hunt a lone one.
double slice_work(const MaterialTable *table) {
    const double slice_ms = 0.002;
    double row_ms = table->kings[WHITE] && table->kings[BLACK] ? 0.006 : 0.0025;
    int white = table->men[WHITE] + table->kings[WHITE];
    int black = table_pieces(table) - white;
    if ((white == MAX_SIDE_PIECES && table->kings[BLACK]) ||
        (black == MAX_SIDE_PIECES && table->kings[WHITE]))
        row_ms *= 1.5;
    if (is_kings_only(table)) row_ms /= 2; // mirror images are copied
    return slice_ms + row_ms * (double)grid_rows(&table->layout, table->kings);
}

static uint64_t missing_slices(const MaterialTable *table, const Placings placings[2]) {
    size_t white_count = placings[WHITE].count[table->men[WHITE]];
    size_t black_count = placings[BLACK].count[table->men[BLACK]];
    uint64_t missing = 0;
    for (size_t i = 0; i < white_count; i++) {
        Bitboard white = placings[WHITE].sets[table->men[WHITE]][i];
        uint8_t **by_black = table->slices ? table->slices[set_rank(white)] : NULL;
        for (size_t j = 0; j < black_count; j++) {
            Bitboard black = placings[BLACK].sets[table->men[BLACK]][j];
            missing += !(white & black) && !(by_black && by_black[set_rank(black)]);
        }
    }
    return missing;
}

// On all rows but one.
static uint64_t all_placings(int men) {
    return CHOICES[men][first_square(BOTTOM_ROW)];
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

// The slice of kings alone needs by far the most room to be solved in, but comes before the others.
typedef struct {
    uint64_t smaller;      // the tables after a capture
    uint64_t smaller_room; // their sweeps run within the others'
    uint64_t kings, kings_room;
    uint64_t men, men_room;
} Memory;

static void add_memory(Memory *memory, const MaterialTable *table, bool is_smaller, uint64_t bytes,
                       uint64_t room) {
    if (is_smaller) {
        memory->smaller += bytes;
        memory->smaller_room = larger(memory->smaller_room, room);
    } else if (is_kings_only(table)) {
        memory->kings = bytes;
        memory->kings_room = room;
    } else {
        memory->men += bytes;
        memory->men_room = larger(memory->men_room, room);
    }
}

static uint64_t peak(const Memory *memory) {
    return memory->smaller + memory->smaller_room + memory->kings +
           larger(memory->kings_room, memory->men + memory->men_room);
}

static Plan plan_from(const Tablebase *tables, const Position *position,
                      const Placings placings[2]) {
    Plan plan = {0};
    Memory cold = {0};
    Memory more = {0};
    Slice own = slice_of(position);
    bool must_capture = can_capture(position, position->turn);
    for (const MaterialTable *table = tables->by_material;
         table < tables->by_material + TABLE_COUNT; table++) {
        bool is_smaller = table_pieces(table) < slice_pieces(&own);
        if (!can_reach(position, table) || (must_capture && !is_smaller)) continue;
        uint64_t missing = missing_slices(table, placings);
        plan.work += (double)missing * slice_work(table);

        uint64_t white = placings[WHITE].count[table->men[WHITE]];
        uint64_t bytes = table_bytes(table, white, placings[BLACK].count[table->men[BLACK]]);
        uint64_t lacking = table_bytes(table, white, 0) + missing * solved_bytes(table);
        if (is_smaller) {
            // A man may have captured backward, to anywhere.
            bytes = table_bytes(table, all_placings(table->men[WHITE]),
                                all_placings(table->men[BLACK]));
            lacking = bytes - table->bytes;
        }
        // The game's own slice may have to be solved a second time, under its past.
        bool is_own = table == table_of(tables, &own);
        uint64_t room = planes_bytes(table) + (is_own ? solved_bytes(table) : 0);
        bool is_swept = is_own || (is_smaller ? lacking : missing);
        add_memory(&cold, table, is_smaller, bytes, room);
        add_memory(&more, table, is_smaller, lacking, is_swept ? room : 0);
    }
    plan.cold_bytes = peak(&cold);
    plan.more_bytes = peak(&more);
    return plan;
}

bool make_plan(const Tablebase *tables, const Position *position, Plan *plan) {
    Placings placings[2] = {0};
    bool listed = list_placings(&placings[WHITE], WHITE, men_of(position, WHITE)) &&
                  list_placings(&placings[BLACK], BLACK, men_of(position, BLACK));
    if (listed) *plan = plan_from(tables, position, placings);
    release_placings(&placings[WHITE]);
    release_placings(&placings[BLACK]);
    return listed;
}
