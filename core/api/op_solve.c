#include <math.h>

#include "api/replay.h"
#include "endgame/solver.h"

static void put_value(Call *call, cJSON *parent, Distance distance) {
    put_text(call, parent, "value", distance == DRAWN ? "draw" : distance > DRAWN ? "win" : "loss");
    if (distance == DRAWN)
        put_text(call, parent, "plies", NULL);
    else
        put_integer(call, parent, "plies", distance_plies(distance));
}

static bool put_solution(Call *call, const Replay *replay, const Solution *solution) {
    put_value(call, call->reply, solution->distance);
    cJSON *moves = put_array(call, call->reply, "moves");
    for (const SolvedMove *move = solution->moves; move < solution->moves + solution->move_count;
         move++) {
        cJSON *entry = put_object(call, moves, NULL);
        put_move(call, entry, "move", &replay->game.position, &replay->legal, move->move, NULL);
        put_value(call, entry, move->distance);
    }
    return true;
}

static bool put_ending(Call *call, Outcome outcome, Side turn) {
    if (outcome.has_winner) {
        put_text(call, call->reply, "value", outcome.winner == turn ? "win" : "loss");
        put_integer(call, call->reply, "plies", 0);
    } else {
        put_value(call, call->reply, DRAWN);
    }
    put_array(call, call->reply, "moves");
    return true;
}

static bool fail_for(Call *call, SolveStatus status) {
    if (status == SOLVER_OUT_OF_MEMORY) return fail_out_of_memory(call);
    return fail(call, "too-large", "the tables of this ending would take more than %d MB",
                MAX_SOLVER_MEGABYTES);
}

static bool check_ending(Call *call, const Game *game) {
    if (!require_international(call, &game->position)) return false;
    int pieces = count_squares(occupied_squares(&game->position));
    return pieces <= MAX_ENDING_PIECES ||
           fail(call, "too-large", "an ending may have %d pieces at most, and this one has %d",
                MAX_ENDING_PIECES, pieces);
}

// What the players made of the game is left aside: it is the position that is asked about.
static bool solve_with(Call *call, const Replay *replay, Solver *solver, double most_ms) {
    const Game *game = &replay->game;
    if (!check_ending(call, game)) return false;
    Outcome outcome = game_outcome(game);
    if (outcome.reason != GAME_GOES_ON) return put_ending(call, outcome, game->position.turn);
    if (!solver) return fail_out_of_memory(call);

    double deadline = call->host->now_ms() + most_ms;
    Solution solution;
    SolveStatus status;
    do
        status = solver_advance(solver, game, &solution);
    while (status == UNFINISHED && call->host->now_ms() < deadline);

    if (status == SOLVED) return put_solution(call, replay, &solution);
    if (status != UNFINISHED) return fail_for(call, status);
    put_item(call, call->reply, "done", cJSON_CreateNumber(solver_progress(solver)));
    return true;
}

static bool solve_alone(Call *call, const Replay *replay) {
    Solver *solver = solver_create();
    bool solved = solve_with(call, replay, solver, INFINITY);
    solver_destroy(solver);
    return solved;
}

static const SolverHost *solver_host(const Call *call) {
    return (const SolverHost *)call->host;
}

static bool solve_for_a_turn(Call *call, const Replay *replay) {
    enum { TURN_MS = 50 };
    return solve_with(call, replay, solver_host(call)->solver, TURN_MS);
}

static bool forecast(Call *call, const Replay *replay) {
    if (!check_ending(call, &replay->game)) return false;
    double work = 0;
    if (game_outcome(&replay->game).reason == GAME_GOES_ON) {
        Solver *solver = solver_host(call)->solver;
        SolveStatus status =
            solver ? solver_forecast(solver, &replay->game, &work) : SOLVER_OUT_OF_MEMORY;
        if (status != SOLVED && status != UNFINISHED) return fail_for(call, status);
    }
    put_item(call, call->reply, "work", cJSON_CreateNumber(work));
    return true;
}

// Times a small ending from cold. The first run also pays for compiling the code.
static bool run_pace(Call *call) {
    enum { RUNS = 2 };
    Game game = {0};
    ParsedFen sample = read_fen(INTERNATIONAL, cursor_over("W:WK1,K2,K3:BK46"));
    game_start(&game, &sample.position);
    double pace = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        Solver *solver = solver_create();
        double work = 0;
        SolveStatus status = solver ? solver_forecast(solver, &game, &work) : SOLVER_OUT_OF_MEMORY;
        double start = call->host->now_ms();
        for (Solution solution; status == UNFINISHED;)
            status = solver_advance(solver, &game, &solution);
        double ms_per_unit = (call->host->now_ms() - start) / work;
        solver_destroy(solver);
        if (status != SOLVED) return fail_for(call, status);
        if (ms_per_unit < pace) pace = ms_per_unit;
    }
    put_item(call, call->reply, "ms", cJSON_CreateNumber(pace));
    return true;
}

static bool run_solve(Call *call) {
    return with_replay(call, NULL, solve_alone);
}

static bool run_turn(Call *call) {
    return with_replay(call, NULL, solve_for_a_turn);
}

static bool run_forecast(Call *call) {
    return with_replay(call, NULL, forecast);
}

static const char *const FIELDS[] = {GAME_FIELDS, NULL};

const Operation SOLVE_OPERATION = {"solve", FIELDS, run_solve};
const Operation SOLVE_TURN_OPERATION = {"solve", FIELDS, run_turn};
const Operation FORECAST_OPERATION = {"forecast", FIELDS, run_forecast};
const Operation PACE_OPERATION = {"pace", (const char *const[]){NULL}, run_pace};
