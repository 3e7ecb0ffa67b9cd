#include "checks.h"

#include <stdlib.h>

#include "notation/fen.h"

Solution solve(Solver *solver, const Game *game) {
    Solution solution;
    SolveStatus status;
    do
        status = solver_advance(solver, game, &solution);
    while (status == UNFINISHED);
    assert_int_equal(status, SOLVED);
    return solution;
}

int plain_form(Distance distance) {
    if (distance == DRAWN) return 0;
    return (distance > DRAWN ? 1 : -1) * (ENDED - distance_plies(distance));
}

bool goes_on(const Game *game) {
    return game_outcome(game).reason == GAME_GOES_ON;
}

static Distance distance_of(Solver *solver, const Game *game) {
    if (goes_on(game)) return solve(solver, game).distance;
    return game_outcome(game).has_winner ? LOST : DRAWN;
}

static bool lone_king_count_runs(const Game *game) {
    return game->clock.left[ENDGAME_16] != NOT_RUNNING ||
           game->clock.left[ENDGAME_5] != NOT_RUNNING;
}

void check_moves(Solver *solver, const Game *game) {
    Solution solution = solve(solver, game);
    MoveList legal;
    generate_moves(&game->position, &legal);
    assert_int_equal(solution.move_count, legal.count);
    assert_int_equal(solution.distance, solution.moves[0].distance);
    for (int i = 0; i < solution.move_count; i++) {
        SolvedMove move = solution.moves[i];
        assert_true(list_contains(&legal, move.move));
        assert_true(i == 0 || move.distance <= solution.moves[i - 1].distance);
        Game after = game_after(game, move.move);
        int promised = plain_form(move.distance);
        int found = plain_form(distance_before(distance_of(solver, &after)));
        bool is_sooner = lone_king_count_runs(&after) && found * promised > promised * promised;
        if (found != promised && !is_sooner)
            fail_msg("%s, %d plies left: move %d is given as %d, and then as %d",
                     write_fen(&game->position).text, plies_until_draw(game->clock), i, promised,
                     found);
        game_release(&after);
    }
}

void check_play_out(Solver *solver, Game *game, Random *random) {
    Distance promised = solve(solver, game).distance;
    Side first = game->position.turn;
    Side winner = promised > DRAWN ? first : opponent(first);
    bool defends_well = promised == DRAWN || random_below(random, 2);
    int plies = 0;
    for (; goes_on(game); plies++) {
        Solution solution = solve(solver, game);
        int choices = 1;
        while (choices < solution.move_count &&
               (solution.moves[choices].distance == solution.distance ||
                (!defends_well && game->position.turn != winner)))
            choices++;
        assert_true(game_play(game, solution.moves[random_below(random, choices)].move));
    }
    Outcome outcome = game_outcome(game);
    assert_int_equal(outcome.has_winner, promised != DRAWN);
    if (promised == DRAWN) return;
    assert_int_equal(outcome.winner, winner);
    assert_in_range(plies, 1, distance_plies(promised));
}
