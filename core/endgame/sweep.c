#include "endgame/sweep.h"

#include <stdlib.h>

#include "endgame/planes.h"

// The rounds are followed by one that writes the solved slice.
enum { WRITING = KING_MOVES_PLIES + 1 };

struct Sweep {
    Slice slice;
    const MaterialTable *table;
    Exits exits;
    Planes planes;
    // Where the round has come to.
    Side side;
    size_t row;
};

Sweep *sweep_create(const Tablebase *tables, const Slice *slice, const Past *past) {
    Sweep *sweep = calloc(1, sizeof *sweep);
    if (!sweep) return NULL;
    sweep->slice = *slice;
    sweep->table = table_of(tables, slice);
    sweep->exits.tables = tables;
    sweep->exits.layout = &sweep->table->layout;
    sweep->planes.exits = &sweep->exits;
    sweep->planes.past = past;
    return sweep;
}

void sweep_destroy(Sweep *sweep) {
    if (!sweep) return;
    planes_release(&sweep->planes);
    free(sweep->planes.solved);
    free(sweep);
}

uint8_t *sweep_take(Sweep *sweep) {
    uint8_t *solved = sweep->planes.solved;
    solved[slice_bytes(&sweep->table->layout) - 1] = (uint8_t)sweep->planes.settled;
    sweep->planes.solved = NULL;
    return solved;
}

static void begin_next_round(Sweep *sweep) {
    int last = sweep->planes.past ? sweep->planes.past->plies_left : sweep->table->layout.horizon;
    uint64_t ahead =
        (sweep->planes.due | bit(1)) & -bit(sweep->planes.round + 1) & (bit(last + 1) - 1);
    sweep->planes.round = ahead ? first_square(ahead) : WRITING;
    sweep->side = WHITE;
    sweep->row = 0;
}

static SweepStatus advance_round(Sweep *sweep, int *effort) {
    size_t rows = sweep->planes.grid.rows;
    for (; sweep->side <= BLACK; sweep->side++, sweep->row = 0) {
        const uint64_t *due = sweep->planes.halves[sweep->side].due;
        uint64_t round = bit(sweep->planes.round);
        for (size_t row = sweep->row; row < rows; row++) {
            if (!(due[row] & round) || !sweep->planes.leads[row]) continue;
            sweep->row = row;
            if (--*effort < 0) return SWEEP_GOES_ON;
            if (!update_row(&sweep->planes, row, sweep->side)) return SWEEP_WAITS;
        }
    }
    while (sweep->planes.waiting_count > 0) {
        if (--*effort < 0) return SWEEP_GOES_ON;
        settle_waiting_row(&sweep->planes);
    }
    return SWEEP_DONE;
}

static bool visit_rows(Sweep *sweep, int *effort, void (*visit)(Planes *planes, size_t row)) {
    while (sweep->row < sweep->planes.grid.rows && --*effort >= 0)
        visit(&sweep->planes, sweep->row++);
    return sweep->row == sweep->planes.grid.rows;
}

// Every move of a man is an exit.
static SweepStatus solve_without_kings(Sweep *sweep) {
    for (Side side = WHITE; side <= BLACK; side++) {
        Position position = {{sweep->slice.men[WHITE], sweep->slice.men[BLACK]}, .turn = side};
        MoveList moves;
        generate_moves(&position, &moves);
        Result result;
        if (!result_of_moves(&sweep->exits, &position, &moves, &result)) return SWEEP_WAITS;
        sweep->planes.solved[side] = distance_before(result.distance);
    }
    return SWEEP_DONE;
}

static SweepStatus advance(Sweep *sweep, int *effort) {
    if (!sweep->planes.solved) {
        --*effort;
        // Before anything is allocated, or each slice of a long chain of steps would hold its rows.
        if (!find_steps(&sweep->exits, &sweep->slice)) return SWEEP_WAITS;
        size_t bytes = slice_bytes(&sweep->table->layout);
        sweep->planes.solved = malloc(bytes);
        if (!sweep->planes.solved) return SWEEP_OUT_OF_MEMORY;
        memset(sweep->planes.solved, NO_DISTANCE, bytes);
    }
    if (!sweep->slice.kings[WHITE] && !sweep->slice.kings[BLACK]) return solve_without_kings(sweep);
    if (!sweep->planes.memory && !planes_allocate(&sweep->planes, &sweep->slice, sweep->table))
        return SWEEP_OUT_OF_MEMORY;
    if (sweep->planes.round == 0) {
        if (!visit_rows(sweep, effort, open_row)) return SWEEP_GOES_ON;
        begin_next_round(sweep);
    }
    while (sweep->planes.round != WRITING) {
        SweepStatus status = advance_round(sweep, effort);
        if (status != SWEEP_DONE) return status;
        begin_next_round(sweep);
    }
    return visit_rows(sweep, effort, write_row) ? SWEEP_DONE : SWEEP_GOES_ON;
}

SweepStatus sweep_advance(Sweep *sweep, int *effort, Slice *missing) {
    SweepStatus status = advance(sweep, effort);
    if (status == SWEEP_WAITS) *missing = sweep->exits.missing;
    return status;
}

double sweep_progress(const Sweep *sweep) {
    if (sweep->planes.round == 0) return 0;
    if (sweep->planes.round == WRITING) return 1;
    // The first round takes about half of the time, and each later one less than that before.
    double rounds = sweep->planes.round - 1 +
                    (sweep->side + (double)sweep->row / (double)sweep->planes.grid.rows) / 2;
    return rounds < 1 ? rounds / 2 : 1 - 2 / (rounds + 3);
}
