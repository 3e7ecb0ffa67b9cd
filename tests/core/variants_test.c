// The other games, through the JSON API: their notation, refusals, faults, wins and errors.
#include "rules/game.h"
#include "support.h"

static const char *state_of(const char *variant, const char *fen, const char *moves) {
    return text("{'op':'state','variant':'%s','fen':%s,'moves':[%s],'history':true}", variant,
                fen ? text("'%s'", fen) : "null", moves);
}

static void expect_fen(const char *variant, const char *fen, const char *moves, const char *after) {
    expect(state_of(variant, fen, moves), text("{'fen':'%s'}", after));
}

TEST(the_table_keeps_within_the_limits_that_the_code_assumes) {
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++) {
        const Rules *rules = variant_rules(variant);
        assert_true(2 * rules->king_moves <= MAX_KING_PLIES && rules->men <= MAX_PIECES);
        assert_true(rules->kings_fly || !rules->crowns_in_passing);
        assert_true(!(rules->priorities & KING_SOONEST) || KING_SOONEST >> (rules->men - 1));
        for (int i = 0; i < DRAW_COUNTS; i++)
            assert_true(2 * rules->counts[i].moves < NOT_RUNNING);
    }
}

TEST(squares_are_numbered_and_lettered_as_each_game_has_them) {
    expect_fen("russian", "W:WKb8,Kg1:BKa1", "", "W:WK1,K32:BK29");
    expect_fen("english", "W:WKb8,Kg1:BKa1", "", "W:WK1,K32:BK29");
    expect_fen("italian", "W:WKa8,Kh1:BKb1", "", "W:WK1,K32:BK29");
    expect_fen("spanish", "W:WKh1,Ka8:BKb1", "", "W:WK1,K32:BK4");
    expect_fen("brazilian", "b: w C3, 21 :B\u04307", "", "B:W21,22:B5");
    expect(state_of("english", NULL, "'11-15'"), "{'turn':'white','history':[{'text':'11-15'}]}");
    expect(state_of("spanish", "W:W10:B21", ""), "{'legal':[{'text':'10-13'},{'text':'10-14'}]}");
    expect(state_of("italian", "W:W22:B1", ""), "{'legal':[{'text':'22-18'},{'text':'22-19'}]}");
}

TEST(a_lettered_move_is_read_in_all_its_forms) {
    static const char *const STEPS[] = {"c3-d4", "C3 - D4", "c3d4", "cd4", "22-18", "\u04413-d4!"};
    for (int i = 0; i < LENGTH(STEPS); i++)
        expect(state_of("russian", NULL, text("'%s'", STEPS[i])),
               "{'history':[{'text':'c3-d4','from':22,'to':18,'path':[22,18]}]}");
    static const char *const CAPTURES[] = {"d4xb6", "d4:b6", "d:b6", "db6", "xb6"};
    for (int i = 0; i < LENGTH(CAPTURES); i++)
        expect(state_of("russian", "W:Wd4:Bc5,h8", text("'%s'", CAPTURES[i])),
               "{'history':[{'text':'d4xb6','captures':[14]}]}");
    expect_error(state_of("russian", NULL, "'ad4'"), "bad-move", "from that file");
    expect_error(state_of("russian", "W:WKc1,Kc5:Bh8", "'ce3'"), "ambiguous-move", "first square");
    expect_error(state_of("russian", NULL, "'c3-c4'"), "bad-move", "dark squares");
    expect_error(state_of("english", NULL, "'32-38'"), "bad-move", "1 to 32");
    expect_error(state_of("international", NULL, "'c3-d4'"), "bad-move", "1 to 50");
}

TEST(a_man_on_the_far_row_goes_on_as_a_king_or_as_a_man_or_stops) {
    const char *fen = "W:Wb6:Bc7,e7,h8";
    expect(state_of("russian", fen, ""), "{'legal':[{'text':'b6xf6','promotes':true},{},{}]}");
    expect(state_of("pool", fen, ""), "{'legal':[{'text':'9x11','promotes':false}]}");
    expect(state_of("english", fen, ""), "{'legal':[{'text':'9x2','promotes':true}]}");
    expect_fen("russian", fen, "'b6xh4'", "B:WK20:B4");
}

TEST(a_short_capture_is_told_from_a_long_one_with_the_same_ends) {
    const char *fen = "W:WK17:B7,8,12,19,22,27";
    expect_fen("russian", fen, "'b4xf8'", "B:WK3:B8,12,19,22,27");
    expect_fen("russian", fen, "'b4xe1xf8'", "B:WK3:B8,12");
    expect_fen("russian", fen, "{'from':17,'to':3,'captures':[7,19,22,27]}", "B:WK3:B8,12");
    expect(text("{'op':'judge','variant':'russian','fen':'%s','path':[17,3],'removed':[7]}", fen),
           "{'faults':[],'move':{'text':'b4xf8'}}");
}

#define THRICE "'46-41','1-6','41-37','2-7','37-46','7-12'"

TEST(a_frisian_king_rests_after_three_moves) {
    const char *fen = "W:WK46,50:B1,2";
    expect_fen("frisian", fen, THRICE, "W:WK46,50:B6,12:+0+346");
    expect_fen("frisian", fen, THRICE ",'50-45'", "B:W45,K46:B6,12");
    expect_fen("frisian", "W:WK46:B1,2", THRICE ",'46-41'", "B:WK41:B6,12");
    expect_fen("frisian", "W:WK46,50:B1,K3:H0:F1:+203+1", "", "W:WK46,50:B1,K3:+203+146");
    expect_fen("frisian", "W:WK46,50:B1,37:+0+346", "'46x32'", "B:WK32,50:B1");
    expect_fen("frysk", "B:WK46,28:B1,23:+0+346", "'23x32'", "W:WK46:B1,32");
    expect(state_of("frisian", "W:WK5,36:B31,27,26,16:+0+305", ""),
           "{'legal':[],'outcome':{'reason':'blocked'}}");
}

static const struct {
    const char *variant, *fen, *move, *reason;
} REFUSALS[] = {
    {"english", "W:Wd4:Bc3", "d4xb2", "man-takes-backward"},
    {"spanish", "W:We4:Bd3", "e4xc2", "man-takes-backward"},
    {"english", "W:WKc3:Bb8", "c3-e5", "king-too-far"},
    {"english", "W:WKc3:Bd4", "c3xf6", "king-too-far"},
    {"italian", "W:W22:BK18", "22x13", "man-takes-king"},
    {"italian", "W:WK21,31:B18,27", "31x22", "capture-incomplete"},
    {"italian", "W:WK21,31:B17,18,28", "31x24", "capture-with-king"},
    {"italian", "W:WK23:B19,K28", "23x14", "capture-more-kings"},
    {"spanish", "W:We4:Bd5,Kf5", "e4xc6", "capture-more-kings"},
    {"italian", "W:WKd3:BKc4,c6,e4,Ke6", "d3xf5xd7xb5xd3", "capture-king-sooner"},
    {"russian", "W:WKa1:Bc3,f4", "a1xd4", "capture-incomplete"},
    {"russian", "W:WKa1:Bc3,f4", "a1xh8", "capture-incomplete"},
    {"russian", "W:Wc3,g3:Bd4", "g3-h4", "capture-required"},
    {"brazilian", "W:Wc3:Bb4,d4,f6", "c3xa5", "capture-more"},
    {"frisian", "W:W28:BK22,23", "28x19", "capture-more-value"},
    {"frisian", "W:W28:BK22,23,14", "28x17", "capture-more"},
    {"frisian", "W:WK46,28:B23,41", "28x19", "capture-with-king"},
    {"frisian", "W:W28:B1", "28-18", "not-diagonal"},
    {"frisian", "W:WK46,50:B1:+0+346", "46-41", "king-must-rest"},
    {"breakthrough", "B:WK1:B20", "20-25", "game-over"},
};

TEST(a_refusal_names_the_rule_of_its_variant) {
    for (int i = 0; i < LENGTH(REFUSALS); i++)
        expect(state_of(REFUSALS[i].variant, REFUSALS[i].fen, text("'%s'", REFUSALS[i].move)),
               text("{'error':{'code':'illegal-move','reason':'%s'}}", REFUSALS[i].reason));
}

static void expect_faults(const char *variant, const char *fen, const char *attempt,
                          const char *faults, const char *after) {
    expect(text("{'op':'judge','variant':'%s','fen':'%s',%s}", variant, fen, attempt),
           text("{'faults':[%s],'fen':'%s'}", faults, after));
}

TEST(the_table_is_judged_by_the_variant) {
    const char *fork = "W:W22:B11,17,18";
    const char *lesser = "'path':[22,13],'removed':[17]";
    expect_faults("russian", fork, lesser, "", "B:W13:B11,18");
    expect_faults("brazilian", fork, lesser, "'capture-short'", "B:W13:B11,18");
    expect_faults("russian", fork, "'path':[22,15],'removed':[18]", "'capture-short'",
                  "B:W15:B11,17");
    expect_faults("italian", "W:WK23:B19,K28", "'path':[23,14],'removed':[19]",
                  "'capture-outranked'", "B:WK14:BK28");
    expect_faults("russian", "W:W9:B6,7", "'path':[9,20],'removed':[6]", "'left-on-board'",
                  "B:WK20:B7");
    expect_faults("frisian", "W:WK46,50:B1:+0+346", "'path':[46,41]", "'irregular-move'",
                  "B:WK41,50:B1");
    expect_faults("frisian", "W:WK46,50:B1", "'path':[46,41]", "", "B:WK41,50:B1:+0+141");
    expect_faults("breakthrough", "B:WK1:B20", "'path':[20,25]", "'irregular-move'", "W:WK1:B25");
}

TEST(the_first_king_wins_breakthrough_and_no_move_wins_losing) {
    expect(state_of("breakthrough", "W:W6:B40", ""), "{'outcome':null,'mayCount':false}");
    expect(state_of("breakthrough", "W:W6:B40", "'6-1'"),
           "{'legal':[],'outcome':{'winner':'white','reason':'breakthrough'}}");
    expect(state_of("losing", "W:W28:B23", "'28x19'"),
           "{'outcome':{'winner':'black','reason':'no-pieces'}}");
    expect(state_of("losing", "W:W46:B37,41", ""),
           "{'outcome':{'winner':'white','reason':'blocked'}}");
}

TEST(a_variant_refuses_what_it_does_not_have) {
    expect_error(state_of("turkish", NULL, ""), "bad-request",
                 "\"turkish\" here; there are international, brazilian");
    expect_error("{'op':'perft','variant':3,'depth':1}", "bad-request", "must be a string");
    expect_error("{'op':'solve','variant':'russian','fen':'W:WK1:BK30'}", "bad-request", "russian");
    expect_error("{'op':'state','variant':'losing','end':{'reason':'counted'}}", "bad-request",
                 "losing");
    expect_error("{'op':'state','variant':'pool','path':[33]}", "bad-request", "1 to 32");
    expect(state_of("english", "W:WK29,K30:BK3", ""), "{'mayDeclareDraw':false,'mayCount':true}");
    expect(state_of("russian", "W:WK29,K30:BK3", ""), "{'mayDeclareDraw':true}");
    expect_error(state_of("russian", "W:W33:B1", ""), "bad-fen", "between 1 and 32");
    expect_error(state_of("russian", NULL, "{'setup':'W:W33:B1'}"), "bad-fen", "between 1 and 32");
    expect_error(state_of("russian", "W:Wa2:B1", ""), "bad-fen", "no dark square");
    expect_error(state_of("international", "W:Wa1:B1", ""), "bad-fen", "cannot be read");
    expect_error(state_of("english", "W:W20-32:B1", ""), "bad-fen", "at most 12");
    expect_error(state_of("frysk", "W:W45-50:B1", ""), "bad-fen", "at most 5");
    expect_error(state_of("spanish", "W:W30:B10", ""), "bad-fen", "would be a king");
    expect_error(state_of("breakthrough", "W:WK1:B20", ""), "bad-fen", "first king ends");
    expect_error(state_of("frisian", "W:WK46,50:B1:+0+350", ""), "bad-fen", "king moves in a row");
    expect_error(state_of("frisian", "W:WK46,50:B1:+0+446", ""), "bad-fen", "from 0 to 3");
}

TEST(traits_tell_what_may_surprise) {
    const char *request = "{'op':'state','traits':true,'variant':'%s','fen':'%s'}";
    expect(text(request, "international", "W:W28:B33,1"),
           "{'legal':[{'traits':{'backward':true}}]}");
    expect(text(request, "english", "W:WK29:B6"), "{'legal':[{'traits':{'king':true}}]}");
    expect(text(request, "pool", "W:Wb6:Bc7,e7"), "{'legal':[{'traits':{'passes':2}}]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_keeps_within_the_limits_that_the_code_assumes),
        cmocka_unit_test(squares_are_numbered_and_lettered_as_each_game_has_them),
        cmocka_unit_test(a_lettered_move_is_read_in_all_its_forms),
        cmocka_unit_test(a_man_on_the_far_row_goes_on_as_a_king_or_as_a_man_or_stops),
        cmocka_unit_test(a_short_capture_is_told_from_a_long_one_with_the_same_ends),
        cmocka_unit_test(a_frisian_king_rests_after_three_moves),
        cmocka_unit_test(a_refusal_names_the_rule_of_its_variant),
        cmocka_unit_test(the_table_is_judged_by_the_variant),
        cmocka_unit_test(the_first_king_wins_breakthrough_and_no_move_wins_losing),
        cmocka_unit_test(a_variant_refuses_what_it_does_not_have),
        cmocka_unit_test(traits_tell_what_may_surprise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
