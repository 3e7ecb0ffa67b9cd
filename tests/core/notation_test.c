// FEN and move text.
#include "notation/fen.h"
#include "notation/move_text.h"
#include "support.h"

static const char *const GOOD_FENS[][2] = {
    {"W:WK46-48:B1-3", "W:WK46,K47,K48:B1,2,3"},
    {"B:W32:B", "B:W32:B"},
    {"W:B07,1:W45,K3.", "W:WK3,45:B1,7"},
    {"B:W26:B20:H0:F1", "B:W26:B20"},
    {" w: w31, k32 : b1 ", "W:W31,K32:B1"},
    {"[FEN \"W:W31:B1\"]", "W:W31:B1"},
    {"[FEN \u201CW:W31\u201333:B1\u201D]\r\n", "W:W31,32,33:B1"},
    {"\uFEFFW:\u00A0WK1-K2,:B20", "W:WK1,K2:B20"},
    {"?:W31:B1", "W:W31:B1"},
};

static const char *const BAD_FENS[][2] = {
    {"W:W51:B1", "square-out-of-range"},
    {"W:W0:B1", "square-out-of-range"},
    {"W:W28:B28", "square-twice"},
    {"W:W28,28:B1", "square-twice"},
    {"W:W40-31:B1", "reversed-range"},
    {"W:W3:B20", "man-on-crowning-row"},
    {"W:W31:B48", "man-on-crowning-row"},
    {"X:W31:B1", "no-turn"},
    {"W31:B1", "no-turn"},
    {"", "no-turn"},
    {"W:W31", "side-missing"},
    {"W:W31:W32", "side-twice"},
    {"W:W31:B1 and so on", "unexpected-text"},
    {"W:W31:B1,K", "unexpected-text"},
    {"W:W30-50:B1", "too-many-pieces"},
    {"W:W4294967327:B1", "square-out-of-range"},
};

TEST(fens_are_read_as_typed_and_written_in_one_form) {
    for (int i = 0; i < LENGTH(GOOD_FENS); i++) {
        Position position = position_of(GOOD_FENS[i][0]);
        assert_string_equal(write_fen(&position).text, GOOD_FENS[i][1]);
    }
}

TEST(a_bad_fen_is_refused_with_its_cause) {
    for (int i = 0; i < LENGTH(BAD_FENS); i++)
        expect(text("{'op':'state','fen':'%s'}", BAD_FENS[i][0]),
               text("{'error':{'code':'bad-fen','reason':'%s'}}", BAD_FENS[i][1]));
    expect("{'op':'state','fen':'W:W28:B27-29'}", "{'error':{'square':28}}");
    expect_error("{'op':'state','fen':'W:W31;B1'}", "bad-fen", "at \";B1\"");
}

TEST(an_unknown_turn_comes_from_the_first_move) {
    expect("{'op':'state','fen':'?:W31:B1','moves':['1-6']}", "{'fen':'W:W31:B6'}");
    expect("{'op':'state','fen':'?:W31:B1','moves':['31-26']}", "{'fen':'B:W26:B1'}");
}

TEST(moves_are_read_as_typed) {
    static const char *const FORMS[] = {"31x13",   "31X13",      "31:13",    "31\u00D713",
                                        "31-13",   "31\u201413", "31--13",   "031x013",
                                        "31 x 13", "31 13",      "31x22x13", " 31x13!? "};
    for (int i = 0; i < LENGTH(FORMS); i++)
        expect(text("{'op':'state','fen':'W:W31:B1,18,27','moves':['%s']}", FORMS[i]),
               "{'fen':'B:W13:B1'}");
}

TEST(other_texts_are_not_moves) {
    static const char *const TEXTS[] = {"",      "32",   "32-",   "3258",
                                        "32-51", "0-28", "e2-e4", "32-28 x"};
    for (int i = 0; i < LENGTH(TEXTS); i++)
        expect(text("{'op':'state','moves':['31-26','20-25','%s']}", TEXTS[i]),
               "{'error':{'code':'bad-move','index':2}}");
}

TEST(captures_with_the_same_ends_are_told_apart_by_their_route) {
    const char *game = "{'op':'state','fen':'W:WK47:B14,19,29,31,42','moves':[%s]}";
    expect(text(game, "'47x36'"), "{'error':{'code':'ambiguous-move','index':0,'candidates':"
                                  "[{'text':'47x38x20x9x36'},{'text':'47x38x24x13x36'}]}}");
    expect(text(game, "'47x13x36'"), "{'fen':'B:WK36:B14'}");
    expect(text(game, "'47x33x20x9x36'"), "{'fen':'B:WK36:B19'}");
    expect(text(game, "'47x24x9x36'"), "{'error':{'code':'illegal-move'}}");
    expect(text(game, "{'from':47,'to':36,'captures':[14,29,31,42]}"), "{'fen':'B:WK36:B19'}");
    expect(text(game, "{'path':[47,38,24,13,36]}"), "{'fen':'B:WK36:B14'}");
    expect_error(text(game, "{'from':47,'to':36,'captures':[14]}"), "bad-request", "captures");
}

TEST(whatever_is_written_reads_back_the_same) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < SAMPLE(40000); i++) {
        Position position = random_position(&random, INTERNATIONAL, 1 + i % 7, 1 + i % 20, 60);
        Position again = position_of(write_fen(&position).text);
        assert_true(same_position(&position, &again));
        MoveList legal;
        generate_moves(&position, &legal);
        for (int j = 0; j < legal.count; j++) {
            Path path;
            MoveList matches;
            MoveText written = write_move(&position, &legal, legal.moves[j]);
            assert_true(read_move(INTERNATIONAL, cursor_over(written.text), &path));
            match_path(&position, &legal, &path, &matches);
            assert_int_equal(matches.count, 1);
            assert_int_equal(matches.moves[0], legal.moves[j]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fens_are_read_as_typed_and_written_in_one_form),
        cmocka_unit_test(a_bad_fen_is_refused_with_its_cause),
        cmocka_unit_test(an_unknown_turn_comes_from_the_first_move),
        cmocka_unit_test(moves_are_read_as_typed),
        cmocka_unit_test(other_texts_are_not_moves),
        cmocka_unit_test(captures_with_the_same_ends_are_told_apart_by_their_route),
        cmocka_unit_test(whatever_is_written_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
