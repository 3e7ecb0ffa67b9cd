// The search, the weights and the levels of every variant.
#include "ai/levels.h"
#include "rules/movegen.h"
#include "support.h"

static int number_in(const cJSON *reply, const char *name) {
    return (int)cJSON_GetNumberValue(cJSON_GetObjectItem(reply, name));
}

static int score_of(const char *variant, const char *fields) {
    cJSON *reply = ask(text("{'op':'search','variant':'%s',%s}", variant, fields));
    int score = number_in(reply, "score");
    cJSON_Delete(reply);
    return score;
}

TEST(in_losing_draughts_the_side_without_a_move_has_won) {
    expect("{'op':'search','variant':'losing','fen':'W:W46:B37,41'}",
           "{'move':null,'score':10000}");
    expect("{'op':'search','variant':'losing','fen':'W:W28:B23'}",
           "{'score':-9999,'pv':['28x19']}");
    expect("{'op':'search','variant':'losing','fen':'W:W33:B22','depth':6}",
           "{'score':9998,'pv':['33-28','22x33']}");
}

// A move of the man on 50 leaves Black blocked, which wins one game and loses the other.
TEST(a_level_that_overlooks_the_reply_still_knows_who_wins_by_a_block) {
    for (int seed = 1; seed <= 20; seed++) {
        const char *fields = text("'fen':'W:W41,47,50:B36','level':1,'seed':%d", seed);
        assert_int_equal(score_of("international", fields), SCORE_WIN - 1);
        assert_false(is_proved(score_of("losing", fields)));
    }
}

TEST(the_first_king_wins_breakthrough) {
    const char *race = "'fen':'W:W11:B31-35','depth':6";
    assert_int_equal(score_of("breakthrough", race), SCORE_WIN - 3);
    assert_true(score_of("international", race) < SCORE_PROVED);
}

// Black's man stands two rows up the file, where only a Frisian man can take it.
TEST(the_search_plays_by_the_variants_rules) {
    expect("{'op':'search','variant':'frisian','fen':'W:W38:B28'}",
           "{'score':9999,'pv':['38x18']}");
    // A king that flies takes from afar.
    assert_int_equal(score_of("russian", "'fen':'W:WK29:B15'"), SCORE_WIN - 1);
    assert_true(score_of("english", "'fen':'W:WK29:B15','depth':2") < SCORE_PROVED);
}

TEST(two_english_kings_beat_one_in_the_double_corner) {
    assert_true(score_of("english", "'fen':'W:WK14,K15:BK1','nodes':300000") >= SCORE_PROVED);
}

TEST(themes_are_refused_by_the_variants_name) {
    expect("{'op':'search','variant':'pool','depth':1,'themes':true}",
           "{'ok':false,'error':{'code':'bad-request','message':'pool has no themes'}}");
}

TEST(every_variant_has_twelve_rising_levels) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Weights *weights = weights_of(variant);
        assert_non_null(weights);
        assert_true(weights->levels[0].nodes > 0);
        for (int level = 1; level < LEVEL_COUNT; level++) {
            SearchLimits low = level_limits(weights, level);
            SearchLimits high = level_limits(weights, level + 1);
            assert_true(high.nodes >= low.nodes && high.noise <= low.noise &&
                        high.oversight_percent <= low.oversight_percent);
            assert_true(high.nodes > low.nodes || high.noise < low.noise);
        }
    }
}

static Move move_at(Searcher *searcher, const Game *game, SearchLimits limits) {
    SearchResult result;
    search(searcher, game, &limits, NULL, &result);
    Position position = game->position;
    assert_true(result.lines[0].length > 0);
    for (int i = 0; i < result.lines[0].length; i++) {
        assert_true(allows_move(&position, result.lines[0].moves[i]));
        position = play(&position, result.lines[0].moves[i]);
    }
    return result.lines[0].moves[0];
}

TEST(in_every_variant_a_middle_level_beats_the_first_with_every_line_legal) {
    enum { GAMES = 20, MIDDLE_LEVEL = 6, MOST_PLIES = 400 };
    Game game = {0};
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const Weights *weights = weights_of(variant);
        Searcher *searcher = searcher_create(weights, 10);
        int wins = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            Side stronger = (Side)(seed % 2);
            Position start = start_position(variant);
            game_start(&game, &start);
            for (int plies = 0; plies < MOST_PLIES && !game_outcome(&game).reason; plies++) {
                SearchLimits limits =
                    level_limits(weights, game.position.turn == stronger ? MIDDLE_LEVEL : 1);
                limits.seed = (uint64_t)seed;
                searcher_clear(searcher);
                assert_true(game_play(&game, move_at(searcher, &game, limits)));
            }
            Outcome outcome = game_outcome(&game);
            wins += outcome.has_winner && outcome.winner == stronger;
        }
        if (wins < GAMES * 8 / 10) fail_msg("%s: %d wins", variant_rules(variant)->name, wins);
        searcher_destroy(searcher);
    }
    game_release(&game);
}

// No rule ends these king moves, so the game remembers more of them than the search has room for.
TEST(a_long_wandering_of_kings_is_searched) {
    Position position = position_of("W:WK47,K48,K49:BK2,K3,K4");
    position.variant = FRISIAN;
    Game game = {0};
    game_start(&game, &position);
    static const int TOUR[4][2] = {{47, 42}, {4, 9}, {42, 47}, {9, 4}};
    for (int ply = 0; ply < 3 * MAX_KING_PLIES; ply++) {
        Move move = make_move(square_from_number(TOUR[ply % 4][0]),
                              square_from_number(TOUR[ply % 4][1]), 0);
        assert_true(game_play(&game, move));
    }
    Searcher *searcher = searcher_create(weights_of(FRISIAN), 12);
    move_at(searcher, &game, (SearchLimits){.depth = 5});
    searcher_destroy(searcher);
    game_release(&game);
}

TEST(a_searcher_forgets_one_variant_before_it_searches_another) {
    Searcher *used = searcher_create(weights_of(LOSING), 14);
    Searcher *fresh = searcher_create(weights_of(LOSING), 14);
    SearchResult results[2];
    Game game = {0};
    Position position = start_position(INTERNATIONAL);
    game_start(&game, &position);
    search(used, &game, &(SearchLimits){.depth = 6}, NULL, &results[0]);
    position = start_position(LOSING);
    game_start(&game, &position);
    search(used, &game, &(SearchLimits){.depth = 6}, NULL, &results[0]);
    search(fresh, &game, &(SearchLimits){.depth = 6}, NULL, &results[1]);
    assert_int_equal(results[0].nodes, results[1].nodes);
    searcher_destroy(used);
    searcher_destroy(fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_losing_draughts_the_side_without_a_move_has_won),
        cmocka_unit_test(a_level_that_overlooks_the_reply_still_knows_who_wins_by_a_block),
        cmocka_unit_test(the_first_king_wins_breakthrough),
        cmocka_unit_test(the_search_plays_by_the_variants_rules),
        cmocka_unit_test(two_english_kings_beat_one_in_the_double_corner),
        cmocka_unit_test(themes_are_refused_by_the_variants_name),
        cmocka_unit_test(every_variant_has_twelve_rising_levels),
        cmocka_unit_test(in_every_variant_a_middle_level_beats_the_first_with_every_line_legal),
        cmocka_unit_test(a_long_wandering_of_kings_is_searched),
        cmocka_unit_test(a_searcher_forgets_one_variant_before_it_searches_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
