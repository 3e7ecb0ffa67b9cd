// Makes allocations fail. The solver must say so, and give the right answer when asked again.
#include <stdlib.h>

#include "checks.h"

// Allocations left before the one that fails; 0 when none is to.
static long countdown;

static bool may_allocate(void) {
    return countdown == 0 || --countdown > 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the names of ld's --wrap.
void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);

void *__wrap_malloc(size_t bytes) {
    return may_allocate() ? __real_malloc(bytes) : NULL;
}

void *__wrap_calloc(size_t count, size_t bytes) {
    return may_allocate() ? __real_calloc(count, bytes) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

static Game game_at(const char *fen) {
    Game game = {0};
    Position position = position_of(fen);
    game_start(&game, &position);
    return game;
}

TEST(each_failed_allocation_is_reported_and_does_no_harm) {
    Game game = game_at("W:W11:B40");
    int expected = plain_value(&game.position, game.clock);
    plain_release();
    long failures = 0;
    for (bool has_failed = true; has_failed; failures += has_failed) {
        Solver *solver = solver_create();
        countdown = failures + 1;
        Solution solution;
        SolveStatus status;
        do
            status = solver_advance(solver, &game, &solution);
        while (status == UNFINISHED);
        has_failed = countdown == 0;
        countdown = 0;
        assert_int_equal(status, has_failed ? SOLVER_OUT_OF_MEMORY : SOLVED);
        assert_int_equal(plain_form(solve(solver, &game).distance), expected);
        solver_destroy(solver);
    }
    assert_true(failures > 50);
}

TEST(the_operation_reports_it) {
    for (long count = 1; count <= 12; count++) {
        countdown = count;
        expect_error("{'op':'solve','fen':'W:W11:B40'}", "out-of-memory", "memory");
    }
}

TEST(a_failure_keeps_what_was_solved) {
    Solver *solver = solver_create();
    Game small = game_at("W:WK1,K2:BK46");
    Game large = game_at("W:WK1,K2:BK46,K50");
    solve(solver, &small);
    Solution solution;
    countdown = 7;
    assert_int_equal(solver_advance(solver, &large, &solution), SOLVER_OUT_OF_MEMORY);
    double work;
    assert_int_equal(solver_forecast(solver, &small, &work), SOLVED);
    solver_destroy(solver);
}

TEST(an_interrupted_solve_leaves_sound_tables) {
    Solver *solver = solver_create();
    Random random = {3};
    for (int i = 0; i < SAMPLE(400); i++) {
        Position position = random_position(&random, INTERNATIONAL, 2, 1, 50);
        Game game = {0};
        game_start(&game, &position);
        Solution solution;
        if (goes_on(&game) && solver_advance(solver, &game, &solution) == SOLVED)
            check_moves(solver, &game);
    }
    Game game = game_at("W:W47,48:B3");
    check_moves(solver, &game);
    solver_destroy(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failed_allocation_is_reported_and_does_no_harm),
        cmocka_unit_test(the_operation_reports_it),
        cmocka_unit_test(a_failure_keeps_what_was_solved),
        cmocka_unit_test(an_interrupted_solve_leaves_sound_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
