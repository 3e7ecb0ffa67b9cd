// Seeded samples of four and five pieces, with fresh counts and with a past.
#include <stdlib.h>

#include "checks.h"

// Men start within so many rows of crowning, which bounds the tables.
#ifdef SANITIZED
enum { MEN_ROWS = 1 };
#else
enum { MEN_ROWS = 5 };
#endif
enum { KING_PERCENT = 50, SEARCHED_PLIES = 3 };

static Game random_game(Random *random, int white, int black, int men_rows) {
    for (;;) {
        Position position = random_position(random, INTERNATIONAL, white, black, KING_PERCENT);
        Square limit = square_from_number(5 * (men_rows + 1));
        position.kings |= position.pieces[WHITE] & -bit(limit + 1);
        position.kings |= position.pieces[BLACK] & (bit(square_rotated(limit)) - 1);
        Game game = {0};
        game_start(&game, &position);
        if (goes_on(&game)) return game;
    }
}

static bool is_king_move(const Position *position, Move move) {
    return contains(position->kings, move_from(move)) && !move_victims(move);
}

// Follows the best line while kings move and the game goes on, `most` plies at most. Counts them.
static int follow_kings(Solver *solver, Position *position, int most) {
    int plies = 0;
    for (; plies < most; plies++) {
        Solution solution =
            solve(solver, &(Game){.position = *position, .clock = start_clock(position)});
        if (solution.distance == DRAWN || distance_plies(solution.distance) == 1 ||
            !is_king_move(position, solution.moves[0].move))
            break;
        *position = play(position, solution.moves[0].move);
    }
    return plies;
}

// Either leaves the count about as many plies as the best line has king moves, or makes a position
// on that line one that has stood twice.
static void invent_past(Solver *solver, Game *game, int king_plies, Random *random) {
    int horizon = plies_until_draw(game->clock);
    bool repeats = random_below(random, 2);
    int played = repeats ? 2 : horizon - 1 - random_below(random, king_plies + 2);
    Position earlier = game->position;
    if (repeats)
        follow_kings(solver, &earlier, 1 + random_below(random, king_plies));
    else
        earlier.turn = opponent(earlier.turn);
    game->capacity = played;
    game->earlier = malloc((size_t)played * sizeof(Position));
    assert_non_null(game->earlier);
    for (int i = 0; i < played; i++)
        game->earlier[i] = earlier;
    game->clock.king_plies = (int16_t)played;
    if (game->clock.left[ENDGAME_16] != NOT_RUNNING)
        game->clock.left[ENDGAME_16] = (uint8_t)(horizon - played);
}

static void check_against_search(Solver *solver, const Game *game) {
    Distance distance = solve(solver, game).distance;
    bool is_near = distance != DRAWN && distance_plies(distance) <= SEARCHED_PLIES;
    int searched = value_within(game, SEARCHED_PLIES);
    if (is_near) assert_int_equal(plain_form(distance), searched);
    if (searched) assert_true(searched * plain_form(distance) > 0);
}

static void check_fresh_games(Solver *solver, int white, int black, int men_rows, int count) {
    Random random = random_stream(1, 10 * (uint64_t)white + black);
    int decided = 0;
    for (int i = 0; i < count; i++) {
        Game game = random_game(&random, white, black, men_rows);
        decided += solve(solver, &game).distance != DRAWN;
        check_moves(solver, &game);
        if (i % 10 == 0) check_against_search(solver, &game);
        if (i % 10 == 0) check_play_out(solver, &game, &random);
        game_release(&game);
    }
    assert_in_range(decided, count / 20, count - 1);
}

static void check_games_with_a_past(Solver *solver, int white, int black, int count) {
    Random random = random_stream(2, 10 * (uint64_t)white + black);
    int changed = 0;
    while (count > 0) {
        Game game = random_game(&random, white, black, MEN_ROWS);
        // Slices with fewer kings are quicker to solve again.
        if (count_squares(game.position.kings) > (count % 100 ? 3 : 4)) continue;
        Position ahead = game.position;
        int king_plies = follow_kings(solver, &ahead, KING_MOVES_PLIES / 2);
        if (king_plies < (count % 4 ? 3 : 1)) continue;
        count--;
        Distance fresh = solve(solver, &game).distance;
        invent_past(solver, &game, king_plies, &random);
        changed += solve(solver, &game).distance != fresh;
        check_moves(solver, &game);
        check_against_search(solver, &game);
        check_play_out(solver, &game, &random);
        game_release(&game);
    }
    assert_true(changed > 0);
}

static void check_four_pieces(int white, int black) {
    Solver *solver = solver_create();
    check_fresh_games(solver, white, black, MEN_ROWS, SAMPLE(4000));
    check_games_with_a_past(solver, white, black, SAMPLE(200));
    solver_destroy(solver);
}

TEST(two_against_two) {
    check_four_pieces(2, 2);
}

TEST(three_against_one) {
    check_four_pieces(3, 1);
}

#ifndef SANITIZED
TEST(one_against_four) {
    Solver *solver = solver_create();
    check_fresh_games(solver, 1, 4, 1, 2000);
    solver_destroy(solver);
}

TEST(three_against_two) {
    Solver *solver = solver_create();
    check_fresh_games(solver, 3, 2, 0, 2000);
    solver_destroy(solver);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_against_two),
        cmocka_unit_test(three_against_one),
#ifndef SANITIZED
        cmocka_unit_test(one_against_four),
        cmocka_unit_test(three_against_two),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
