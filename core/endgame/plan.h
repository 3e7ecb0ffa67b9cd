// What solving a position will take, reckoned before any of it is done.
#ifndef DAMIER_ENDGAME_PLAN_H
#define DAMIER_ENDGAME_PLAN_H

#include "endgame/tables.h"

typedef struct {
    uint64_t cold_bytes; // the most that it holds at once, starting from no tables
    uint64_t more_bytes; // the most that it adds to the tables as they are
    double work;         // that is still to do
} Plan;

// False when out of memory.
bool make_plan(const Tablebase *tables, const Position *position, Plan *plan);

bool can_reach(const Position *position, const MaterialTable *table);
// One unit is about a millisecond of WebAssembly on a desktop computer.
double slice_work(const MaterialTable *table);

#endif
