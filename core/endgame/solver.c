#include "endgame/solver.h"

#include <stdlib.h>

#include "endgame/plan.h"
#include "endgame/sweep.h"

// Endings of up to four pieces are solved unasked, so with the gaps between allocations they
// must stay within the 64 MB of playing.
enum { SMALL_MEGABYTES = 46, EFFORT_PER_CALL = 1000 };

// A slice being solved. It waits for the one above it on the stack.
typedef struct Job {
    struct Job *below;
    Slice slice;
    bool is_under_past;
    Sweep *sweep;
} Job;

// The game that was last asked about.
typedef struct {
    Position position;
    Past past;
    bool is_planned;
    double work, work_done;
    Job *top;
    uint8_t *under_past; // its slice, if that had to be solved again
} Task;

struct Solver {
    Tablebase tables;
    Task task;
    bool ran_out_of_memory;
};

Solver *solver_create(void) {
    Solver *solver = calloc(1, sizeof *solver);
    if (solver) tables_start(&solver->tables);
    return solver;
}

static bool push_job(Solver *solver, const Slice *slice, bool is_under_past) {
    Task *task = &solver->task;
    Job *job = malloc(sizeof *job);
    if (!job) return false;
    *job = (Job){task->top, *slice, is_under_past,
                 sweep_create(&solver->tables, slice, is_under_past ? &task->past : NULL)};
    task->top = job;
    return job->sweep;
}

static void pop_job(Task *task) {
    Job *job = task->top;
    task->top = job->below;
    sweep_destroy(job->sweep);
    free(job);
}

static void drop_task(Task *task) {
    while (task->top)
        pop_job(task);
    free(task->under_past);
    task->under_past = NULL;
    task->is_planned = false;
    task->work = task->work_done = 0;
}

// All of them, or all that `position` cannot reach.
static void drop_tables(Tablebase *tables, const Position *position) {
    for (int i = 0; i < TABLE_COUNT; i++)
        if (!position || !can_reach(position, &tables->by_material[i]))
            tables_drop(tables, &tables->by_material[i]);
}

void solver_destroy(Solver *solver) {
    if (!solver) return;
    drop_task(&solver->task);
    drop_tables(&solver->tables, NULL);
    free(solver);
}

static int pieces_of(const Position *position) {
    return count_squares(occupied_squares(position));
}

static uint64_t megabytes(int count) {
    return (uint64_t)count << 20;
}

static uint64_t memory_limit(const Tablebase *tables, const Position *position) {
    bool is_large = pieces_of(position) == MAX_ENDING_PIECES;
    for (const MaterialTable *table = tables->by_material;
         table < tables->by_material + TABLE_COUNT; table++)
        is_large |= table->bytes && table_pieces(table) == MAX_ENDING_PIECES;
    return megabytes(is_large ? MAX_SOLVER_MEGABYTES : SMALL_MEGABYTES);
}

static SolveStatus plan_for(const Tablebase *tables, const Position *position, Plan *plan) {
    if (!make_plan(tables, position, plan)) return SOLVER_OUT_OF_MEMORY;
    return plan->cold_bytes > megabytes(MAX_SOLVER_MEGABYTES) ? TOO_LARGE : UNFINISHED;
}

// Makes room for the task, giving up as few tables as it can.
static SolveStatus plan_task(Solver *solver) {
    Tablebase *tables = &solver->tables;
    const Position *position = &solver->task.position;
    Plan plan;
    SolveStatus status = plan_for(tables, position, &plan);
    if (status != UNFINISHED) return status;
    uint64_t limit = memory_limit(tables, position);
    if (solver->ran_out_of_memory || tables->bytes + plan.more_bytes > limit)
        drop_tables(tables, position);
    if (tables->bytes + plan.more_bytes > limit) {
        drop_tables(tables, NULL);
        status = plan_for(tables, position, &plan);
    }
    solver->ran_out_of_memory = false;
    solver->task.is_planned = true;
    solver->task.work = plan.work;
    return status;
}

static bool finish_job(Solver *solver) {
    Task *task = &solver->task;
    uint8_t *solved = sweep_take(task->top->sweep);
    if (task->top->is_under_past) {
        task->under_past = solved;
    } else if (!tables_add(&solver->tables, &task->top->slice, solved)) {
        free(solved);
        return false;
    }
    task->work_done += slice_work(table_of(&solver->tables, &task->top->slice));
    pop_job(task);
    return true;
}

// False when out of memory.
static bool advance_job(Solver *solver, int *effort) {
    Slice missing;
    switch (sweep_advance(solver->task.top->sweep, effort, &missing)) {
    case SWEEP_DONE:
        return finish_job(solver);
    case SWEEP_WAITS:
        return push_job(solver, &missing, false);
    case SWEEP_GOES_ON:
        return true;
    default:
        return false;
    }
}

// Reads the solution, or starts on what it lacks.
static SolveStatus try_reading(Solver *solver, const Game *game, Solution *solution) {
    Task *task = &solver->task;
    Slice slice = slice_of(&game->position);
    Lookup lookup =
        read_solution(&solver->tables, game, &task->past, task->under_past, solution, &slice);
    if (lookup == READ) return SOLVED;
    if (!task->is_planned) return plan_task(solver);
    if (lookup == LACKS_PAST) task->work += slice_work(table_of(&solver->tables, &slice));
    return push_job(solver, &slice, lookup == LACKS_PAST) ? UNFINISHED : SOLVER_OUT_OF_MEMORY;
}

static bool is_task(const Task *task, const Position *position, const Past *past) {
    return same_position(&task->position, position) && same_past(&task->past, past);
}

SolveStatus solver_advance(Solver *solver, const Game *game, Solution *solution) {
    if (pieces_of(&game->position) > MAX_ENDING_PIECES) return TOO_LARGE;
    Task *task = &solver->task;
    Past past = past_of(game);
    if (!is_task(task, &game->position, &past)) {
        drop_task(task);
        task->position = game->position;
        task->past = past;
    }
    SolveStatus status = UNFINISHED;
    for (int effort = EFFORT_PER_CALL; effort > 0 && status == UNFINISHED;) {
        if (!task->top)
            status = try_reading(solver, game, solution);
        else if (!advance_job(solver, &effort))
            status = SOLVER_OUT_OF_MEMORY;
    }
    if (status == SOLVER_OUT_OF_MEMORY) {
        drop_task(task);
        solver->ran_out_of_memory = true;
    }
    return status;
}

static double work_done(const Solver *solver) {
    double done = solver->task.work_done;
    for (const Job *job = solver->task.top; job; job = job->below)
        done += sweep_progress(job->sweep) * slice_work(table_of(&solver->tables, &job->slice));
    return done;
}

double solver_progress(const Solver *solver) {
    return solver->task.work > 0 ? work_done(solver) / solver->task.work : 0;
}

SolveStatus solver_forecast(const Solver *solver, const Game *game, double *work) {
    *work = 0;
    if (pieces_of(&game->position) > MAX_ENDING_PIECES) return TOO_LARGE;
    const Task *task = &solver->task;
    Past past = past_of(game);
    Solution solution;
    Slice slice = slice_of(&game->position);
    const uint8_t *under_past = is_task(task, &game->position, &past) ? task->under_past : NULL;
    Lookup lookup = read_solution(&solver->tables, game, &past, under_past, &solution, &slice);
    if (lookup == READ) return SOLVED;
    Plan plan = {0};
    SolveStatus status = plan_for(&solver->tables, &game->position, &plan);
    *work = lookup == LACKS_PAST ? slice_work(table_of(&solver->tables, &slice)) : plan.work;
    return status;
}
