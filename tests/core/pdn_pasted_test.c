// Games as club pages, books and forums give them: among prose, and in short or foreign forms.
#include "pdn_support.h"

#define EXCHANGE "1. 32-28 19-23 2. 28x19 14x23"
#define SEQUEL "3. 37-32 10-14 4. 41-37 5-10"
#define OTHER "1. 33-28 18-23 2. 39-33 12-18 3. 44-39 7-12 4. 31-27 20-24"
#define PROBLEM "W:W29,33,38:B4,18,20,K36"

// Between the exchange and its sequel, on lines of its own.
static void expect_remark(const char *remark) {
    expect_reading(text(EXCHANGE "\n%s\n" SEQUEL, remark),
                   text(EXCHANGE " {%s} " SEQUEL " bare-comment@2:1", remark));
}

static void expect_closing(const char *remark) {
    expect_reading(text(EXCHANGE "\n%s", remark), text(EXCHANGE " {%s} bare-comment@2:1", remark));
}

TEST(prose_between_numbered_moves_is_a_comment_whatever_it_mentions) {
    expect_remark("31-27 est tout aussi jouable.");
    expect_remark("13x24 kon ook");
    expect_remark("2... 13x24 was possible.");
    expect_remark("3. 31-27 is also played.");
    expect_remark("1. 33-28 is the other main move.");
    expect_remark("Better was 3. 31-27 10-14");
    expect_remark("Na 27-22 (18x27) 32x21 B+. Daarom:");
    expect_remark("Im 3. Zug stand es 2-0, wie 1923 (siehe Partie 12).");
    expect_remark("White 2, Black 0");
    expect_reading("1. 32-28 19-23; 2. 28x19 14x23; 3. 37-32\nNa lang nadenken antwoordde zwart:\n"
                   "3... 10-14; 4. 41-37 5-10;\n",
                   EXCHANGE " 3. 37-32 {Na lang nadenken antwoordde zwart:} 3... 10-14 4. 41-37 "
                            "5-10 bare-comment@2:1");
    expect_reading(
        "1.34-29 17-22 2.40-34 11-17 waarna wit verder ging met 3.45-40 6-11 4.50-45 1-6",
        "1. 34-29 17-22 2. 40-34 11-17 {waarna wit verder ging met} 3. 45-40 6-11 "
        "4. 50-45 1-6 bare-comment@1:29");
}

TEST(a_move_in_a_sentence_is_played_only_if_the_line_needs_it) {
    expect_closing("White threatens 37-32.");
    expect_closing("31-27, 33-28 et 34-30 sont possibles.");
    expect_closing("Op 2... 13x24 volgt 3. 33-28 9-13 4. 37-32 met voordeel.");
    expect_reading("[FEN \"" PROBLEM "\"]\n1. 29-23 18x29 2. 33x15\n"
                   "Starting with 1. 29-24 achieves nothing.\n",
                   PROBLEM " 1. 29-23 18x29 2. 33x15 {Starting with 1. 29-24 achieves nothing.} "
                           "bare-comment@3:1");
    expect_reading(PROBLEM "\nNot 1. 29-24 at once.\n1. 29-23",
                   PROBLEM " 1. 29-23 ignored-text@2:1");
    expect_reading(PROBLEM "\nSolution : 29-23 (18x29) 33x15.",
                   PROBLEM " 1. 29-23 18x29 2. 33x15 ignored-text@2:1");
    expect_reading("1. 32-28 Black answers 19-23\n2. 28x19",
                   "1. 32-28 {Black answers} 1... 19-23 2. 28x19 bare-comment@1:10");
    expect_reading("The line 1. 33-28 18-23 is old.\n" EXCHANGE, EXCHANGE " ignored-text@1:1");
}

TEST(a_space_before_its_last_sign_does_not_keep_a_sentence_open) {
    expect_reading(EXCHANGE " Bon coup ! " SEQUEL " et les Blancs abandonnent.",
                   EXCHANGE " {Bon coup !} " SEQUEL " {et les Blancs abandonnent.} "
                            "bare-comment@1:31 bare-comment@1:71");
}

TEST(a_closing_remark_that_could_go_on_with_the_game_is_named) {
    expect_reading(EXCHANGE "\nWhite threatens 3. 37-32.",
                   EXCHANGE " {White threatens 3. 37-32.} bare-comment@2:1 ambiguous-remark@2:20");
}

TEST(two_readings_that_are_alike_are_named) {
    expect_reading(
        "1. 32-28 19-23 2. 28x19 14x23\n3. 37-32 is good.\n3. 31-27 is good.\n3... 10-14",
        EXCHANGE " 3. 37-32 {is good. 3. 31-27 is good.} 3... 10-14 bare-comment@2:10 "
                 "ambiguous-remark@3:4");
}

TEST(a_mistyped_move_never_becomes_a_remark) {
    expect_reading(EXCHANGE "\nOr 3. 31-27 10-14.\n3. 37-3Z 10-14\n4. 41-37 5-10",
                   EXCHANGE " {Or 3. 31-27 10-14.} bare-comment@2:1 bad-move@3:4");
    expect_reading(EXCHANGE " 3. 37-32 10-16 and White won",
                   EXCHANGE " 3. 37-32 illegal-move@1:40");
    expect_reading("1) 32-28 (19-23) 2) 28x19 (14x24) 3) 37-32",
                   "1. 32-28 19-23 2. 28x19 illegal-move@1:28");
    expect_reading("1. 32-2B quietly\n1... 19-23 2. 28x19", "bad-move@1:4");
}

TEST(remarks_in_square_brackets_and_after_a_semicolon) {
    expect_reading("1. 32-28 (19-23) 2. 28\u00D719 (14\u00D723) [met 13 kon ook] 3. 37-32 (10-14)",
                   EXCHANGE " {met 13 kon ook} 3. 37-32 10-14");
    expect_reading("32-28 [White is better] 19-23\n[Black resigns]",
                   "1. 32-28 {White is better} 1... 19-23 {Black resigns}");
    expect_reading("1. 32-28 19-23 2. 28x19 ; no choice\n14x23 3. 37-32 *",
                   "1. 32-28 19-23 2. 28x19 {no choice} 2... 14x23 3. 37-32 bare-comment@1:27");
    expect_reading("32-28 {[%clock w0:04:31 B0:05:00]} 19-23 [%clk W0:04:31 b0:04:50]",
                   "1. 32-28 {[%clock w0:04:31 B0:05:00]} 1... 19-23 {[%clk W0:04:31 b0:04:50]}");
}

TEST(a_bracket_is_a_reply_only_if_the_line_needs_it) {
    expect_reading("1. 34-30 (1... 20-24) 1... 20-25 2. 30-24 19x30 3. 35x24 *",
                   "1. 34-30 20-25 (1... 20-24) 2. 30-24 19x30 3. 35x24");
    expect_reading("1. 34-30 (1... 20-24 2. 31-27 14-20) 1... 20-25 *",
                   "1. 34-30 20-25 (1... 20-24 2. 31-27 14-20)");
    expect_reading("1. 32-28 18-23 (2. 46-41) 2. 33-29 23x32 *",
                   "1. 32-28 18-23 2. 33-29 23x32 illegal-move@1:20");
    expect_reading("1. 32-28 (19-23 is usual)", "1. 32-28 {(19-23 is usual)}");
    expect_reading("32-28 (33-28 is usual) 19-23",
                   "1. 32-28 (1. 33-28 {is usual}) 1... 19-23 bare-comment@1:14");
}

TEST(a_null_move_ends_its_variation_only) {
    expect_reading("1. 32-28 19-23 (1... -- 2. 37-32) 2. 28x19 14x23 *",
                   "1. 32-28 19-23 {(1... -- 2. 37-32)} 2. 28x19 14x23");
    expect_reading("32-28 (33-28 -- 39-33) 19-23",
                   "1. 32-28 (1. 33-28 {-- 39-33}) 1... 19-23 bare-comment@1:14");
}

TEST(a_title_gives_its_result_to_the_game_after_it) {
    expect_reading("Aalders - Brink 2-0\n" EXCHANGE "\n\nCoenen - Dijk 0-2\n" OTHER,
                   EXCHANGE " 2-0 ignored-text@1:1 | " OTHER " 0-2 ignored-text@4:1");
    expect_reading("A - B 2-0\n32-28\nC - D (1-1)\nParis, 12-03-2020\n1. 33-28",
                   "1. 32-28 2-0 ignored-text@1:1 | 1. 33-28 1-1 ignored-text@3:1");
    expect_reading("A - B 2-0\n32-28 19-23\n\nC - D 0-2\n33-28",
                   "1. 32-28 19-23 2-0 ignored-text@1:1 | 1. 33-28 0-2 ignored-text@4:1");
    expect_reading(EXCHANGE "\nWit gaf op 0-2\n\nPartie 2 : " OTHER,
                   EXCHANGE " {Wit gaf op} 0-2 bare-comment@2:1 | " OTHER " ignored-text@4:1");
    expect_reading("1. 32-28 19-25 2. 28-23\n\nC - D 0-2\n1. 33-28",
                   "1. 32-28 illegal-move@1:10 | 1. 33-28 0-2 ignored-text@3:1");
}

TEST(positions_as_two_lists_of_squares) {
    expect_reading("Blancs : 27, 32, D48\nNoirs : 6, 16, 18\n", "W:W27,32,K48:B6,16,18");
    expect_reading("wit 32 33 d50\nzwart 6 7 8\n1... 6-11", "B:W32,33,K50:B6,7,8 1... 6-11");
    expect_reading("Black: 6, K1\nWhite: 27, kings on 49 and 50\nBlack to move",
                   "B:W27,K49,K50:BK1,6 ignored-text@3:1");
    expect_reading("Blancs (3) : 27-32-38 Noirs (2) : 6-16", "W:W27,32,38:B6,16");
    expect_reading("Blancs : 27, 3Z, 48\nNoirs : 6, 16", "bad-fen@1:1");
    expect_reading("Blancs : 27, 32\nNoirs : 6, l6, 18", "bad-fen@1:1");
    expect("{'op':'pdn.read','text':'Wit: 27, 32\\nZwart: 6, 27'}",
           "{'games':[{'problems':[{'reason':'square-twice','square':27}]}]}");
}

TEST(of_a_turn_written_twice_the_second_counts) {
    expect_reading("[FEN \"W:B:W28,33,K47:B9,14,20\"]", "B:W28,33,K47:B9,14,20");
    expect_reading("B:W:W28:B9", "W:W28:B9");
    expect_reading("W:B:W28:H0:F1", "W:W28:B");
}

TEST(short_moves_and_the_signs_of_other_scripts) {
    static const char *const TEXTS[] = {
        "1. 3228 1923 2. 2819 1423.",
        "32-28 19-23 28x19 x23",
        "3228 (1923) x (x23)",
        "1.32-28 19-23 2.28\u044519 14\u042523",
        "\uFF11\uFF0E\uFF13\uFF12\uFF0D\uFF12\uFF18\u300019-23\u30012\u300128\uFF5819 14x23\u3002",
        "\u0661. \u0663\u0662-\u0662\u0668 19-23 28x19 14x23"};
    for (int i = 0; i < LENGTH(TEXTS); i++)
        expect_reading(TEXTS[i], EXCHANGE);
    expect_reading("1. 3328 1823 2. 3933 1218 3. 4439 0712 4. 3127 2024", OTHER);
    expect_reading("32-28 19-23 x x 37-32 23-28", EXCHANGE " 3. 37-32 23-28");
    expect_reading("32-28 x", "1. 32-28 bad-move@1:7");
    expect_reading("32-28 19-23 x18", "1. 32-28 19-23 illegal-move@1:13");
}

TEST(short_moves_in_a_request) {
    expect("{'op':'state','moves':['3228','\uFF11\uFF19\uFF12\uFF13','x','14\u044523'],'history':"
           "true}",
           "{'history':[{'text':'32-28'},{'text':'19-23'},{'text':'28x19'},{'text':'14x23'}]}");
    const char *game = "{'op':'state','moves':['32-28','19-23','28x19','%s'],'history':true}";
    expect(text(game, "x24"), "{'history':[{},{},{},{'text':'13x24'}]}");
    expect(text(game, "x"), "{'error':{'code':'ambiguous-move','candidates':[{},{}]}}");
    expect(text(game, "x25"), "{'error':{'code':'illegal-move','reason':'capture-required'}}");
    expect_error("{'op':'state','moves':['x28']}", "bad-move", "there is none");
}

TEST(evaluations_and_counts) {
    expect_reading("32-28\u2A72 19-23 \u2213 28x19\u25A1 14x23 \u221E \u00B1 +\u2212",
                   "1. 32-28 $14 19-23 $17 2. 28x19 $7 14x23 $13 $16 $18");
    expect_reading(EXCHANGE " -1", EXCHANGE " {-1}");
}

TEST(a_game_keeps_its_first_number) {
    expect_reading("[FEN \"W:W27,32,37,38,45:B5,17,18\"]\n\n41. 27-22 18x27 42. 32x12 *",
                   "W:W27,32,37,38,45:B5,17,18 41. 27-22 18x27 42. 32x12");
    expect("{'op':'pdn.read','text':'B:W46:B5\\n5-10 38. 46-41'}",
           "{'games':[{'firstNumber':37}]}");
    expect_error("{'op':'pdn.write','games':[{'firstNumber':0}]}", "bad-request", "firstNumber");
}

TEST(tags_that_name_the_rules) {
    expect_reading("[GameType \"99\"]\n[FEN \"W:W28,33,K50:B17\"]\n\n1. 28-22 *",
                   "GameType=20 W:W28,33,K50:B17 1. 28-22");
    expect_reading("[GameType \"20\"]\n[Variant \"Antidraughts\"]\n[FEN \"W:W23:B18\"]\n1. 23x12",
                   "GameType=20 Variant=Antidraughts other-game@2:1");
    expect_reading("[Variant \"From Position\"] 32-28", "Variant=From Position 1. 32-28");
    expect_reading("[Variant \"Keller\"] 32-28", "Variant=Keller 1. 32-28 maybe-other-game@1:1");
    expect(
        "{'op':'pdn.read','only':true,'text':'[Variant \\'Frysk!\\'] * [Variant \\'Brazilian\\']'}",
        "{'games':[{'problems':[{'reason':'frysk'}]},{'problems':[{'reason':'brazilian'}]}]}");
    expect("{'op':'pdn.write','games':[{'tags':{'Variant':'Frisian'}}]}",
           "{'problems':[{'code':'dropped-tag'}]}");
}

TEST(a_number_that_goes_back_is_never_overlooked) {
    expect_reading(EXCHANGE " 2. 37-32", EXCHANGE " 3. 37-32 repeated-number@1:31");
    expect_reading("1. 32-28 19-23 2. 28x19 14x23 2... 13x24 was possible.\n3. 37-32",
                   EXCHANGE " {2... 13x24 was possible.} 3. 37-32 bare-comment@1:31");
}

TEST(if_a_sentence_and_the_game_both_go_on_the_error_offers_both) {
    static const char *const QUOTES[] = {
        "Last year he chose 2...13x24 3.37-32 9-13 4.41-37 4-9 with level play.",
        "Vorig jaar volgde 2...13x24 3.37-32 9-13.",
        "2...13x24 3.37-32 9-13 was played last year."};
    for (int i = 0; i < LENGTH(QUOTES); i++)
        expect(text("{'op':'pdn.read','text':'1. 32-28 19-23 2. 28x19\\n\\n%s\\n\\n2...14x23 "
                    "3.37-32 and a draw was agreed.'}",
                    QUOTES[i]),
               text("{'games':[{'moves':[{},{},{}],'problems':[%s{'code':'ambiguous-line','line':3,"
                    "'candidates':[{'text':'13x24'},{'text':'14x23'}]}]}]}",
                    i < 2 ? "{}," : ""));
    expect_reading(
        "1. 32-28 19-23 2. 28x19\nAnother game went\n2...13x24 3.37-32 9-13\nbut here:\n2...14x23 "
        "3.37-32",
        "1. 32-28 19-23 2. 28x19 {Another game went} bare-comment@2:1 ambiguous-line@3:5");
    expect_reading(
        "1. 32-28 19-23 2. 28x19\nOnce 2...13x24 3.37-32 9-13 4.41-37 was seen.\n2...14x23",
        "1. 32-28 19-23 2. 28x19 {Once 2...13x24 3.37-32 9-13 4.41-37 was seen.} 2... 14x23 "
        "bare-comment@2:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prose_between_numbered_moves_is_a_comment_whatever_it_mentions),
        cmocka_unit_test(a_move_in_a_sentence_is_played_only_if_the_line_needs_it),
        cmocka_unit_test(a_space_before_its_last_sign_does_not_keep_a_sentence_open),
        cmocka_unit_test(a_closing_remark_that_could_go_on_with_the_game_is_named),
        cmocka_unit_test(two_readings_that_are_alike_are_named),
        cmocka_unit_test(a_mistyped_move_never_becomes_a_remark),
        cmocka_unit_test(remarks_in_square_brackets_and_after_a_semicolon),
        cmocka_unit_test(a_bracket_is_a_reply_only_if_the_line_needs_it),
        cmocka_unit_test(a_null_move_ends_its_variation_only),
        cmocka_unit_test(a_title_gives_its_result_to_the_game_after_it),
        cmocka_unit_test(positions_as_two_lists_of_squares),
        cmocka_unit_test(of_a_turn_written_twice_the_second_counts),
        cmocka_unit_test(short_moves_and_the_signs_of_other_scripts),
        cmocka_unit_test(short_moves_in_a_request),
        cmocka_unit_test(evaluations_and_counts),
        cmocka_unit_test(a_game_keeps_its_first_number),
        cmocka_unit_test(tags_that_name_the_rules),
        cmocka_unit_test(a_number_that_goes_back_is_never_overlooked),
        cmocka_unit_test(if_a_sentence_and_the_game_both_go_on_the_error_offers_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
