// The engine wins small endings that an exhaustive solver proves won, draw counts included.
#include <stdlib.h>
#include <string.h>

#include "ai/evaluation.h"
#include "ai/search.h"
#include "ai/transpositions.h"
#include "notation/fen.h"
#include "rules/movegen.h"
#include "support.h"

enum {
    SHORTEST_WIN = 9, // plies; anything shorter is a mere combination
    LONGEST_WIN = 31,
    SOLVER_NODES = 30000,
    MEMO_SIZE = 1 << 17,
    ENGINE_NODES = 100000,
};

// What is known of a position with the attacker to move. Repetition needs no care: the shortest
// win repeats nothing.
typedef struct {
    Position position;
    DrawClock clock;
    int8_t wins_within; // 0 if not known
    int8_t not_within;
} Memo;

typedef struct {
    Memo memos[MEMO_SIZE];
    long nodes_left;
} Solver;

static bool wins_within(Solver *solver, const Position *position, DrawClock clock, int plies);

static bool loses_within(Solver *solver, const Position *position, DrawClock clock, int plies) {
    if (!can_move(position)) return true;
    if (plies < 2 || plies_until_draw(clock) <= 0) return false;
    MoveList legal;
    generate_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position after = play(position, legal.moves[i]);
        DrawClock later = advance_clock(clock, position, legal.moves[i], &after);
        if (!wins_within(solver, &after, later, plies - 1)) return false;
    }
    return true;
}

static Memo *memo_of(Solver *solver, const Position *position, DrawClock clock) {
    Memo *memo =
        &solver->memos[(position_key(position) + (uint64_t)plies_until_draw(clock)) % MEMO_SIZE];
    if (!same_position(&memo->position, position) ||
        memcmp(&memo->clock, &clock, sizeof clock) != 0)
        *memo = (Memo){*position, clock, 0, 0};
    return memo;
}

// Out of nodes it answers no, so that a yes is always a proof.
static bool wins_within(Solver *solver, const Position *position, DrawClock clock, int plies) {
    if (plies_until_draw(clock) <= 0 || --solver->nodes_left < 0) return false;
    clock.king_plies = 0; // that count is longer than any win looked for
    const Memo *known = memo_of(solver, position, clock);
    if (known->wins_within && known->wins_within <= plies) return true;
    if (known->not_within >= plies) return false;
    MoveList legal;
    generate_moves(position, &legal);
    bool wins = false;
    for (int i = 0; i < legal.count && !wins; i++) {
        Position after = play(position, legal.moves[i]);
        wins = loses_within(solver, &after, advance_clock(clock, position, legal.moves[i], &after),
                            plies - 1);
    }
    Memo *memo = memo_of(solver, position, clock);
    if (solver->nodes_left >= 0) *(wins ? &memo->wins_within : &memo->not_within) = (int8_t)plies;
    return wins;
}

// 0 if no win is proved.
static int plies_to_win(Solver *solver, const Position *position) {
    solver->nodes_left = SOLVER_NODES;
    for (int plies = 1; plies <= LONGEST_WIN; plies += 2)
        if (wins_within(solver, position, start_clock(position), plies)) return plies;
    return 0;
}

// The engine defends too. It starts afresh at each move, as it does through the API.
static Outcome play_out(Searcher *searcher, const Position *position) {
    Game game = {0};
    game_start(&game, position);
    Outcome outcome;
    while ((outcome = game_outcome(&game)).reason == GAME_GOES_ON) {
        SearchResult result;
        searcher_clear(searcher);
        search(searcher, &game, &(SearchLimits){.nodes = ENGINE_NODES}, NULL, &result);
        assert_true(game_play(&game, result.lines[0].moves[0]));
    }
    game_release(&game);
    return outcome;
}

TEST(proved_wins_are_won) {
    static Solver solver;
    Searcher *searcher = searcher_create(weights_of(INTERNATIONAL), 17);
    Random random = random_stream(4, 0);
    int longest = 0;
    for (int found = 0; found < SLOW_SAMPLE(200);) {
        int white = 1 + random_below(&random, 4);
        int black = 1 + random_below(&random, white > 2 ? 2 : white);
        Position position = random_position(&random, INTERNATIONAL, white, black, 30);
        position.turn = WHITE;
        int plies = plies_to_win(&solver, &position);
        if (plies < SHORTEST_WIN) continue;
        Outcome outcome = play_out(searcher, &position);
        if (!outcome.has_winner || outcome.winner != WHITE)
            fail_msg("%s, a win in %d plies, was not won", write_fen(&position).text, plies);
        if (plies > longest) longest = plies;
        found++;
    }
    print_message("The longest win took %d plies.\n", longest);
    searcher_destroy(searcher);
}

TEST(the_evaluation_tells_won_forces_of_kings_from_drawn_ones) {
    static const char *const WON[] = {"W:WK3,K9,K18,K26:BK10", "W:WK3,K9,K18,K26,K38:BK10,K48"};
    static const char *const DRAWN[] = {"W:WK3,K9,K18:BK10", "W:WK3,K9,K18,K26:BK10,K48"};
    for (int i = 0; i < LENGTH(WON); i++) {
        Position won = position_of(WON[i]);
        Position drawn = position_of(DRAWN[i]);
        assert_true(evaluate_afresh(weights_of(INTERNATIONAL), &won) > 3 * MAN_SCORE / 2);
        assert_true(evaluate_afresh(weights_of(INTERNATIONAL), &drawn) < MAN_SCORE / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proved_wins_are_won),
        cmocka_unit_test(the_evaluation_tells_won_forces_of_kings_from_drawn_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
