#include "endgame/tables.h"

#include <stdlib.h>

// Reckoned alike on every machine, so that they all refuse the same positions.
enum { POINTER_BYTES = 4, ALLOCATION_BYTES = 16 };

void tables_start(Tablebase *tables) {
    *tables = (Tablebase){0};
    for (int i = 0; i < TABLE_COUNT; i++) {
        MaterialTable *table = &tables->by_material[i];
        int rest = i;
        for (int side = BLACK; side >= WHITE; side--, rest /= SIDE_COUNTS * SIDE_COUNTS) {
            table->kings[side] = rest % SIDE_COUNTS;
            table->men[side] = rest / SIDE_COUNTS % SIDE_COUNTS;
        }
        if (table_pieces(table) <= MAX_ENDING_PIECES)
            table->layout = layout_for(table->men, table->kings);
    }
}

uint64_t solved_bytes(const MaterialTable *table) {
    return slice_bytes(&table->layout) + ALLOCATION_BYTES;
}

uint64_t table_bytes(const MaterialTable *table, uint64_t white_placings, uint64_t black_placings) {
    uint64_t by_white = POINTER_BYTES * set_count(table->men[WHITE]);
    uint64_t by_black = POINTER_BYTES * set_count(table->men[BLACK]) + ALLOCATION_BYTES;
    return by_white + white_placings * (by_black + black_placings * solved_bytes(table));
}

static void charge(Tablebase *tables, MaterialTable *table, uint64_t bytes) {
    table->bytes += (size_t)bytes;
    tables->bytes += (size_t)bytes;
}

bool tables_add(Tablebase *tables, const Slice *slice, uint8_t *solved) {
    MaterialTable *table = &tables->by_material[table_of(tables, slice) - tables->by_material];
    if (!table->slices) {
        table->slices = calloc(set_count(table->men[WHITE]), sizeof *table->slices);
        if (!table->slices) return false;
        charge(tables, table, table_bytes(table, 0, 0));
    }
    uint8_t ***by_black = &table->slices[set_rank(slice->men[WHITE])];
    if (!*by_black) {
        *by_black = calloc(set_count(table->men[BLACK]), sizeof **by_black);
        if (!*by_black) return false;
        charge(tables, table, table_bytes(table, 1, 0) - table_bytes(table, 0, 0));
    }
    (*by_black)[set_rank(slice->men[BLACK])] = solved;
    charge(tables, table, solved_bytes(table));
    return true;
}

void tables_drop(Tablebase *tables, MaterialTable *table) {
    if (!table->slices) return;
    for (size_t white = 0; white < set_count(table->men[WHITE]); white++) {
        uint8_t **by_black = table->slices[white];
        for (size_t black = 0; by_black && black < set_count(table->men[BLACK]); black++)
            free(by_black[black]);
        free(by_black);
    }
    free(table->slices);
    table->slices = NULL;
    tables->bytes -= table->bytes;
    table->bytes = 0;
}
