// Solves one slice, a little at a time. Round n finds what each position is worth if the draw
// counts leave n plies, from what its successors were worth in the round before.
#ifndef DAMIER_ENDGAME_SWEEP_H
#define DAMIER_ENDGAME_SWEEP_H

#include "endgame/past.h"
#include "endgame/tables.h"

typedef enum { SWEEP_GOES_ON, SWEEP_DONE, SWEEP_WAITS, SWEEP_OUT_OF_MEMORY } SweepStatus;

typedef struct Sweep Sweep;

// With no past, the counts have just begun. A past must outlive the sweep. NULL when out of memory.
Sweep *sweep_create(const Tablebase *tables, const Slice *slice, const Past *past);
void sweep_destroy(Sweep *sweep);

// Works until it has spent `effort`, which is counted in rows. SWEEP_WAITS names in `missing` a
// slice that the tables must have before it can go on.
SweepStatus sweep_advance(Sweep *sweep, int *effort, Slice *missing);
// Once it is done: the solved slice, for the caller to free.
uint8_t *sweep_take(Sweep *sweep);

// Roughly, from 0 to 1.
double sweep_progress(const Sweep *sweep);

#endif
