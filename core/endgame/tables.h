// The slices that have been solved, each as if its draw counts had just begun.
#ifndef DAMIER_ENDGAME_TABLES_H
#define DAMIER_ENDGAME_TABLES_H

#include "endgame/distance.h"
#include "endgame/slice.h"

// The slices of one material.
typedef struct {
    int men[2], kings[2]; // how many, by side
    Layout layout;
    uint8_t ***slices; // by the rank of White's men, then of Black's; each level NULL until used
    size_t bytes;
} MaterialTable;

enum {
    SIDE_COUNTS = MAX_SIDE_PIECES + 1,
    TABLE_COUNT = SIDE_COUNTS * SIDE_COUNTS * SIDE_COUNTS * SIDE_COUNTS,
};

typedef struct {
    MaterialTable by_material[TABLE_COUNT];
    size_t bytes;
} Tablebase;

void tables_start(Tablebase *tables);
void tables_drop(Tablebase *tables, MaterialTable *table);
// Takes over `solved`, unless memory runs out.
bool tables_add(Tablebase *tables, const Slice *slice, uint8_t *solved);

// What one slice takes, with the cost of its allocation.
uint64_t solved_bytes(const MaterialTable *table);
// The most that holding so many placings of each side's men takes.
uint64_t table_bytes(const MaterialTable *table, uint64_t white_placings, uint64_t black_placings);

static inline int table_pieces(const MaterialTable *table) {
    return table->men[WHITE] + table->men[BLACK] + table->kings[WHITE] + table->kings[BLACK];
}

static inline const MaterialTable *table_of(const Tablebase *tables, const Slice *slice) {
    int index = 0;
    for (Side side = WHITE; side <= BLACK; side++)
        index = (index * SIDE_COUNTS + count_squares(slice->men[side])) * SIDE_COUNTS +
                slice->kings[side];
    return &tables->by_material[index];
}

typedef struct {
    const Layout *layout;
    const uint8_t *bytes; // NULL if the slice is not solved
} Solved;

static inline Solved find_slice(const Tablebase *tables, const Slice *slice) {
    const MaterialTable *table = table_of(tables, slice);
    uint8_t **by_black = table->slices ? table->slices[set_rank(slice->men[WHITE])] : NULL;
    return (Solved){&table->layout, by_black ? by_black[set_rank(slice->men[BLACK])] : NULL};
}

static inline Result result_at(Solved solved, size_t index) {
    return (Result){solved.bytes[index],
                    solved.layout->counted ? solved.bytes[solved.layout->positions + index] : 0};
}

static inline int settling_plies(Solved solved) {
    return solved.bytes[slice_bytes(solved.layout) - 1];
}

static inline Result result_in(Solved solved, const Position *position) {
    return result_at(solved, position_index(solved.layout, position));
}

#endif
