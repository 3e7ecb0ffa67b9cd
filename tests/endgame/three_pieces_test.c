// Every position of up to three pieces, against the plain solver.
#include "checks.h"
#include "notation/fen.h"

#ifdef SANITIZED
enum { PIECE_LIMIT = 2 };
#else
enum { PIECE_LIMIT = 3 };
#endif

typedef struct {
    Solver *solver;
    Random random;
    long positions;
} Tally;

static Position colours_exchanged(const Position *position) {
    Position image = {.turn = opponent(position->turn)};
    FOR_EACH_SQUARE (square, occupied_squares(position)) {
        Bitboard there = bit(square_rotated(square));
        image.pieces[contains(position->pieces[WHITE], square) ? BLACK : WHITE] |= there;
        if (contains(position->kings, square)) image.kings |= there;
    }
    return image;
}

static void compare(Tally *tally, const Position *position, DrawClock clock, int plain) {
    int solved =
        plain_form(solve(tally->solver, &(Game){.position = *position, .clock = clock}).distance);
    if (solved != plain)
        fail_msg("%s, %d plies left: %d, not %d", write_fen(position).text, plies_until_draw(clock),
                 solved, plain);
}

static void check_position(Tally *tally, const Position *position) {
    if (!can_move(position)) return;
    tally->positions++;
    DrawClock clock = start_clock(position);
    int plain = plain_value(position, clock);
    Position exchanged = colours_exchanged(position);
    compare(tally, position, clock, plain);
    compare(tally, &exchanged, clock, plain);
    if (clock.left[ENDGAME_5] == NOT_RUNNING) return;
    clock.left[ENDGAME_5] = (uint8_t)(1 + random_below(&tally->random, clock.left[ENDGAME_5] - 1));
    compare(tally, position, clock, plain_value(position, clock));
}

// Black has one piece, and White the others, each on a lower square than the one before.
static void place_pieces(Tally *tally, Position position, Bitboard squares) {
    int pieces = count_squares(occupied_squares(&position));
    for (position.turn = WHITE; pieces >= 2 && position.turn <= BLACK; position.turn++)
        check_position(tally, &position);
    if (pieces == PIECE_LIMIT) return;
    Side side = pieces == 0 ? BLACK : WHITE;
    FOR_EACH_SQUARE (square, squares & empty_squares(&position)) {
        Position next = position;
        Bitboard rest = side == BLACK ? ALL_SQUARES : squares & (bit(square) - 1);
        next.pieces[side] |= bit(square);
        if (!contains(crowning_row(INTERNATIONAL, side), square)) place_pieces(tally, next, rest);
        next.kings |= bit(square);
        place_pieces(tally, next, rest);
    }
}

TEST(every_position_agrees_with_the_plain_solver) {
    Tally tally = {.solver = solver_create(), .random = {1}};
    place_pieces(&tally, (Position){0}, ALL_SQUARES);
    assert_true(tally.positions > (PIECE_LIMIT == 3 ? 800000 : 17000));
    solver_destroy(tally.solver);
    plain_release();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_agrees_with_the_plain_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
