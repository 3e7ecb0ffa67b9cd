// The working memory of a slice that has kings, and what a round does to one of its rows.
#ifndef DAMIER_ENDGAME_PLANES_H
#define DAMIER_ENDGAME_PLANES_H

#include "endgame/exits.h"
#include "endgame/grid.h"
#include "endgame/past.h"

// The rows with one side to move.
typedef struct {
    Row *distances; // as of the round before
    Row *exits;     // NULL if all are captures that count from round 1, and need not be kept
    // Only if counted: the round from which a lane's exits count, and then that which decided it.
    Row *needs;
    Bitboard *quiet; // the lanes in which kings may move
    uint64_t *due;   // a bit for each round that may change the row
} Half;

typedef struct {
    Exits *exits;
    const Past *past; // or NULL
    uint8_t *solved;
    Grid grid;
    void *memory;
    Half halves[2];
    bool *leads; // by row: it is worked out, and its mirror images are copies
    // White's new rows wait here until Black's have been found from the old ones.
    Row *waiting;
    size_t *waiting_rows;
    size_t waiting_count;
    uint64_t due; // of all rows
    int round;
    int settled; // the last round that changed anything
} Planes;

uint64_t planes_bytes(const MaterialTable *table);
// Set the first three fields and zero the rest. False when out of memory; release them either way.
bool planes_allocate(Planes *planes, const Slice *slice, const MaterialTable *table);
void planes_release(Planes *planes);

// Round 0: with no ply left, all is drawn but being unable to move.
void open_row(Planes *planes, size_t row);
// A later round takes White's rows, then Black's, then those that wait. False if an exit is
// missing.
bool update_row(Planes *planes, size_t row, Side side);
void settle_waiting_row(Planes *planes);
// After the last round: copies the row to the solved slice.
void write_row(Planes *planes, size_t row);

#endif
