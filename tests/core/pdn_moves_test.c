// The ways in which people write moves, annotations and results.
#include "pdn_support.h"

#define EXCHANGE "1. 32-28 19-23 2. 28x19 14x23"
#define FORK "W:WK47:B14,19,29,31,42"

TEST(moves_in_any_spelling) {
    expect_reading("W:W46:B5\n46-41 05-10", "W:W46:B5 1. 46-41 5-10");
    expect_reading("W:W46:B1\n46 - 41 1- 6", "W:W46:B1 1. 46-41 1-6");
    expect_reading("32-28 19-23 28:19 14X23", EXCHANGE);
    expect_reading("32\u201328 19\u201423 28\u00D719 14 \u00D7 23", EXCHANGE);
    expect_reading("32--28 19\u221223 28x19 14x23", EXCHANGE);
    expect_reading("32x28 19:23 28-19 14-23", EXCHANGE);
    expect_reading("1. 32-28 - 19-23 2. 28x19 - 14x23", EXCHANGE);
    expect_reading("1. 32-\n28 19-23 2. 28x19 14x23", EXCHANGE);
}

TEST(captures_by_any_of_their_squares) {
    expect_reading("W:W31:B1,18,27\n31x22x13", "W:W31:B1,18,27 1. 31x13");
    expect_reading(FORK "\n47x24x36", FORK " 1. 47x38x24x13x36");
    expect_reading(FORK "\n47x33x20x9x36", FORK " 1. 47x38x20x9x36");
    expect_reading("W:W32:B17,18,27,28\n32x32", "W:W32:B17,18,27,28 1. 32x32");
}

TEST(an_ambiguous_capture_is_the_one_under_which_the_game_goes_on) {
    expect_reading(FORK "\n47x36 14-20", FORK " 1. 47x38x24x13x36 14-20");
    expect_reading(FORK "\n47x36 19-23", FORK " 1. 47x38x20x9x36 19-23");
    expect_reading(FORK "\n47x36 {so} (19-23)", FORK " 1. 47x38x20x9x36 {so} 1... 19-23");
    expect_reading(FORK "\n47x36 (47x24x36 14-20) 19-23",
                   FORK " 1. 47x38x20x9x36 (1. 47x38x24x13x36 14-20) 1... 19-23");
    expect_reading("W:WK47:B1,14,19,29,31,42\n47x36 1-6 36-47 6-11 47-42 19-24",
                   "W:WK47:B1,14,19,29,31,42 1. 47x38x20x9x36 1-6 2. 36-47 6-11 3. 47-42 19-24");
}

TEST(if_several_readings_go_on_the_first_is_taken_with_a_warning) {
    expect_reading(FORK "\n47x36", FORK " 1. 47x38x20x9x36 ambiguous-move@2:1");
    expect("{'op':'pdn.read','text':'" FORK "\\n47x36'}",
           "{'games':[{'problems':[{'severity':'warning','chosen':'47x38x20x9x36','candidates':"
           "[{'text':'47x38x20x9x36'},{'text':'47x38x24x13x36'}]}]}]}");
}

TEST(move_numbers) {
    expect_reading("1.32-28 1...19-23 2.28x19 2. ... 14x23", EXCHANGE);
    expect_reading("1) 32-28 19-23 2)28x19 14x23", EXCHANGE);
    expect_reading("01.\n32-28 1\u2026 19-23 02.\r\n\r\n28x19 14x23 3.", EXCHANGE);
    expect_reading("1- 32-28 19-23\n2 : 28x19 14x23", EXCHANGE);
    expect_reading("1 32-28 19-23\n2\t28x19\t14x23", EXCHANGE);
    expect_reading("B:W46:B5\n37. ... 5-10 38. 46-41", "B:W46:B5 37... 5-10 38. 46-41");
    expect_reading("1. 32-28 19-23 4. 28x19 14x23", EXCHANGE " skipped-number@1:16");
}

TEST(club_style) {
    expect_reading("34-30! (20-25) 32-28 (25x34)", "1. 34-30! 20-25 2. 32-28 25x34");
    expect_reading("32-28, (19-23); 28x19, (14x23).", EXCHANGE);
    expect_reading("1) 32-28 (19-23) 2) 28x19 (14x23!)", EXCHANGE "!");
    expect_reading("32-28 (33-28) (19-23)", "1. 32-28 (1. 33-28) 1... 19-23");
    expect_reading("32-28 (19-23) ((18-23) 33-29) 28x19",
                   "1. 32-28 19-23 (1... 18-23 2. 33-29) 2. 28x19");
    expect_reading("?:W46:B5\n(5-10) 46-41", "B:W46:B5 1... 5-10 2. 46-41");
    expect_reading("32-28 (19-23 28x19) 14x23", EXCHANGE " bracketed-moves@1:7");
    expect_reading("32-28 (19-23) 28x19 (forced) (14x23)",
                   "1. 32-28 19-23 2. 28x19 {(forced)} 2... 14x23");
    expect_reading("32-28 (0.05) 19-23", "1. 32-28 {(0.05)} 1... 19-23");
    expect_reading("32-28 (1) 19-23 (or 18-23)", "1. 32-28 {(1)} 1... 19-23 {(or 18-23)}");
}

TEST(closing_signs) {
    expect_reading("32-28 B+", "1. 32-28 2-0");
    expect_reading("32-28 (19-23) N+.", "1. 32-28 19-23 0-2");
    expect_reading("32-28+", "1. 32-28 2-0");
    expect_reading("32-28 (19-23) +", "1. 32-28 19-23 0-2");
    expect_reading("32-28 =", "1. 32-28 1-1");
    expect_reading("32-28 B+1", "1. 32-28 {B+1}");
    expect_reading("32-28 = 19-23 +- 0-2", "1. 32-28 {=} 1... 19-23 {+-} 0-2");
    expect_reading("32-28 (33-28 =) 19-23", "1. 32-28 (1. 33-28 {=}) 1... 19-23");
}

TEST(marks_and_nags) {
    expect_reading("32-28! 19-23? 28x19!! 14x23 ??", "1. 32-28! 19-23? 2. 28x19!! 14x23??");
    expect_reading("32-28(?) 19-23 (!?) 28x19?!!", "1. 32-28? 19-23!? 2. 28x19?! $1");
    expect_reading("32-28 $1 19-23$7 $140", "1. 32-28! 19-23 $7 $140");
    expect_reading("32-28 19-23 28x19* 14x23*", "1. 32-28 19-23 2. 28x19 $7 14x23");
}

TEST(comments) {
    expect(
        "{'op':'pdn.read','text':'{ A } 1. {B} 32-28 {C}{D\\r\\nE} ({F} 33-28) {G} 19-23 * {H}'}",
        "{'games':[{'comment':'A','moves':[{'commentBefore':'B','comment':'C D\\nE','variations':"
        "[[{'commentBefore':'F'}]]},{'commentBefore':'G','comment':'H'}],'problems':[]}]}");
    expect_reading("32-28 {(1. 2-0 * [A \"b\"] {} 19-23",
                   "1. 32-28 {(1. 2-0 * [A \"b\"] {} 1... 19-23");
    expect_reading("% made by hand\n32-28\n% 18-23 next\n19-23",
                   "{made by hand} 1. 32-28 {18-23 next} 1... 19-23");
    expect_reading("32-28 {[%clk 0:04:31][%odd x]} 19-23 [%clk 0:05:00]",
                   "1. 32-28 {[%clk 0:04:31][%odd x]} 1... 19-23 {[%clk 0:05:00]}");
}

TEST(variations_and_setups) {
    expect_reading("32-28 19-23 (18-23 38-32 (37-32? 23-29) 12-18) (17-22) 28x19",
                   "1. 32-28 19-23 (1... 18-23 2. 38-32 (2. 37-32? 23-29) 2... 12-18) (1... 17-22) "
                   "2. 28x19");
    expect_reading("32-28 (33-28 2-0) 19-23 1-1", "1. 32-28 (1. 33-28 {2-0}) 1... 19-23 1-1");
    expect_reading("32-28 /FEN \"W:W46:B5\"/ 46-41 (/fen ?:W46:B1/ 1-6)",
                   "1. 32-28 /FEN \"W:W46:B5\"/ 2. 46-41 (/FEN \"B:W46:B1\"/ 2... 1-6)");
}

TEST(results) {
    static const char *const RESULTS[][2] = {
        {"1-0", "2-0"},           {"0-1", "0-2"},        {"1/2-1/2", "1-1"},
        {"\u00BD-\u00BD", "1-1"}, {"2-0", "2-0"},        {"0-2", "0-2"},
        {"1-1", "1-1"},           {"2 \u2013 0", "2-0"}, {"0-0", "0-0"}};
    for (int i = 0; i < LENGTH(RESULTS); i++) {
        expect_reading(text("32-28 %s", RESULTS[i][0]), text("1. 32-28 %s", RESULTS[i][1]));
        expect_reading(text("[Result \"%s\"] 32-28 *", RESULTS[i][0]),
                       text("1. 32-28 %s", RESULTS[i][1]));
    }
    expect_reading("1. 32-28 (2-0)\n1. 33-28 (19-23) ( 1-1 )", "1. 32-28 2-0 | 1. 33-28 19-23 1-1");
    expect_reading("32-28 (2-0) 19-23 (1-1) 0-2", "1. 32-28 {(2-0)} 1... 19-23 {(1-1)} 0-2");
    expect_reading("W:WK1:B5\n1-12 5-10 1-1", "W:WK1:B5 1. 1-12 5-10 1-1");
    expect_reading("[Result \"0-2\"] 32-28 2-0", "1. 32-28 0-2 result-conflict@1:22");
    expect_reading("[Result \"*\"] 32-28 2-0", "1. 32-28 result-conflict@1:20");
    expect_reading("[Result \"?\"] 32-28 2-0", "1. 32-28 2-0");
    expect_reading("[Result \"4-7\"] 32-28 4-7", "OriginalResult=4-7 1. 32-28 unknown-result@1:10");
}

TEST(a_record_goes_on_past_a_draw_by_rule) {
    expect_reading("W:WK47:BK1\n47-42 1-6 42-47 6-1 47-42 1-6 42-47 6-1 47-41",
                   "W:WK47:BK1 1. 47-42 1-6 2. 42-47 6-1 3. 47-42 1-6 4. 42-47 6-1 5. 47-41");
}

TEST(a_wrong_move_keeps_what_came_before_and_the_other_games) {
    expect_reading("[A \"1\"]\n1. 32-28 19-23\n2. 28-22 14x23 2-0\n[A \"2\"] 33-28",
                   "A=1 1. 32-28 19-23 2-0 illegal-move@3:4 | A=2 1. 33-28");
    expect("{'op':'pdn.read','text':'32-28 19-23 28-22'}",
           "{'games':[{'problems':[{'severity':'error','reason':'capture-required','text':'28-22',"
           "'message':'\\'28-22\\' is not legal: capturing is compulsory; White can play 28x19',"
           "'candidates':[{'text':'28x19'}]}]}]}");
    expect_reading("1. 32-28 19-24x 2-0 1. 33-28", "1. 32-28 2-0 bad-move@1:10 | 1. 33-28");
    expect_reading("32-28 (33-28 19-25 (1-6) 28-22) 19-23",
                   "1. 32-28 (1. 33-28) 1... 19-23 illegal-move@1:14");
    expect_reading("{\u00E9\U0001F600} 32-28 19-25",
                   "{\u00E9\U0001F600} 1. 32-28 illegal-move@1:12");
}

TEST(a_typing_mistake_never_ends_a_game_in_silence) {
    expect_reading("32-28 19-2e", "1. 32-28 bad-move@1:7");
    expect_reading("32-28 l9-23", "1. 32-28 bad-move@1:7");
    expect_reading("32-28 19-53", "1. 32-28 bad-move@1:7");
    expect_reading("32-28 19-", "1. 32-28 bad-move@1:7");
    expect_reading("32-28 192", "1. 32-28 unexpected-text@1:7");
    expect_reading("32-28 19-23\n2. takes", "1. 32-28 19-23 unexpected-text@2:4");
    expect_reading("32-28 %19-23", "1. 32-28 bad-move@1:7");
    expect_reading("W:W46:B1\n46-41 1-1 2-0", "W:W46:B1 1. 46-41 1-1 ignored-text@2:11");
    expect_reading("1. 3258", "unexpected-text@1:4");
    expect_reading("32-28 then 19-23", "1. 32-28 {then 19-23} bare-comment@1:7");
    expect_reading("32-28 and wins 2-0", "1. 32-28 {and wins} 2-0 bare-comment@1:7");
    expect_reading("32-28 2-0 19-23", "1. 32-28 2-0 | illegal-move@1:11");
}

TEST(remarks_without_braces_are_comments_if_the_numbers_go_on) {
    expect_reading("1. 32-28 19-23 A trade. 2. 28x19",
                   "1. 32-28 19-23 {A trade.} 2. 28x19 bare-comment@1:16");
    expect_reading("1. 32-28 19-23\nOr 18-23, then 2. 33-29\n2. 28x19",
                   "1. 32-28 19-23 {Or 18-23, then 2. 33-29} 2. 28x19 bare-comment@2:1");
    expect_reading("1. 32-28 18-23 Better is:\n2. 33-29",
                   "1. 32-28 18-23 {Better is:} 2. 33-29 bare-comment@1:16");
    expect_reading("1. 32-28 18-23 Two lost.\n3. 33-29", "1. 32-28 18-23 unexpected-text@1:16");
    expect_reading("1. 32-28 One lost.\n2. 33-29", "1. 32-28 unexpected-text@1:10");
}

TEST(lost_braces_and_brackets) {
    expect_reading("32-28 {oh 19-23", "1. 32-28 unclosed-comment@1:7");
    expect_reading("32-28 {oh 19-23 *\n[A \"2\"]\n33-28 {ah}",
                   "1. 32-28 unclosed-comment@1:7 | A=2 1. 33-28 {ah}");
    expect_reading("32-28 {oh 19-23 {ah}", "1. 32-28 {oh 19-23 {ah} move-in-comment@1:7");
    expect_reading("32-28 {a {b} c} 19-23", "1. 32-28 {a {b} nested-comment@1:14");
    expect_reading("32-28 (33-28 19-23 2-0\n[A \"2\"]",
                   "1. 32-28 (1. 33-28 19-23) 2-0 unclosed-variation@1:7 | A=2");
    expect_reading("32-28 (19-23 28x19 14x23", EXCHANGE " unmatched-bracket@1:7");
    expect_reading("32-28 19-23) 28x19 14x23", EXCHANGE " unmatched-bracket@1:12");
}

TEST(a_capture_as_engines_log_it) {
    expect_reading("1. 32-28 19-23 2. 28x19x23 14x23x19", EXCHANGE);
    expect_reading(FORK "\n47x36x19x29x31x42", FORK " 1. 47x38x24x13x36");
    expect_reading("32-28 19-23 28x19x22", "1. 32-28 19-23 illegal-move@1:13");
}

TEST(a_letter_after_a_move) {
    expect_reading("32-28 (19-23a), 28x19 (14x23)", "1. 32-28 19-23 {a} 2. 28x19 14x23");
    expect_reading("W:WK1:B26\n1. 1-18 26-31 2. 18x36x.", "W:WK1:B26 1. 1-18 26-31 2. 18x36 2-0");
    expect_reading("W:WK1:B26\n1-18 (26-31) 18x36 x", "W:WK1:B26 1. 1-18 26-31 2. 18x36 2-0");
    expect_reading("B:W28:B23\n23x32x\n2. W:W33:B19", "B:W28:B23 1... 23x32 0-2 | W:W33:B19");
}

TEST(a_semicolon_parts_variations_where_their_turn_comes_again) {
    static const char BOTH[] = "1. 32-28 (1. 33-29 17-22) (1. 31-26 16-21) 1... 19-23";
    expect_reading("1. 32-28 (1. 33-29 17-22; 1. 31-26 16-21) 19-23", BOTH);
    expect_reading("32-28 (33-29 17-22; 31-26 16-21) 19-23", BOTH);
    expect_reading("1. 32-28 (1. 33-29 17-22; 2. 31-26) 19-23",
                   "1. 32-28 (1. 33-29 17-22 2. 31-26) 1... 19-23");
    expect_reading("32-28 19-23 (18-23; 17-22 28x17)",
                   "1. 32-28 19-23 (1... 18-23) (1... 17-22 2. 28x17)");
}

TEST(a_result_may_touch_the_next_number) {
    static const char *const RESULTS[][2] = {
        {"0-2", "0-2"}, {"2-0", "2-0"}, {"1-1", "1-1"}, {"0-1", "0-2"}, {"1/2-1/2", "1-1"}};
    for (int i = 0; i < LENGTH(RESULTS); i++)
        for (int zeros = 0; zeros < 2; zeros++)
            expect_reading(
                text("1. 32-28 19-23\n%s%.*s1. 33-28 18-23\n2-0", RESULTS[i][0], zeros, "0"),
                text("1. 32-28 19-23 %s | 1. 33-28 18-23 2-0", RESULTS[i][1]));
}

TEST(other_scorings_give_their_winner) {
    static const char *const RESULTS[][2] = {
        {"1+ - 1-", "2-0"},     {"1- - 1+", "0-2"},   {"1 1/2 - 1/2", "2-0"},
        {"1/2 - 1 1/2", "0-2"}, {"1.01-0.99", "2-0"}, {"0.98-1.02", "0-2"},
        {"-0.99-1.01", "0-2"},  {"4-6", "0-2"},       {"5-5", "1-1"}};
    for (int i = 0; i < LENGTH(RESULTS); i++)
        expect_reading(text("[Result \"%s\"] 32-28 %s", RESULTS[i][0], i % 2 ? RESULTS[i][0] : "*"),
                       text("OriginalResult=%s 1. 32-28 %s", RESULTS[i][0], RESULTS[i][1]));
    expect_reading("32-28 1- - 1+", "1. 32-28 0-2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_in_any_spelling),
        cmocka_unit_test(captures_by_any_of_their_squares),
        cmocka_unit_test(an_ambiguous_capture_is_the_one_under_which_the_game_goes_on),
        cmocka_unit_test(if_several_readings_go_on_the_first_is_taken_with_a_warning),
        cmocka_unit_test(move_numbers),
        cmocka_unit_test(club_style),
        cmocka_unit_test(closing_signs),
        cmocka_unit_test(marks_and_nags),
        cmocka_unit_test(comments),
        cmocka_unit_test(variations_and_setups),
        cmocka_unit_test(results),
        cmocka_unit_test(a_record_goes_on_past_a_draw_by_rule),
        cmocka_unit_test(a_wrong_move_keeps_what_came_before_and_the_other_games),
        cmocka_unit_test(a_typing_mistake_never_ends_a_game_in_silence),
        cmocka_unit_test(remarks_without_braces_are_comments_if_the_numbers_go_on),
        cmocka_unit_test(lost_braces_and_brackets),
        cmocka_unit_test(a_capture_as_engines_log_it),
        cmocka_unit_test(a_letter_after_a_move),
        cmocka_unit_test(a_semicolon_parts_variations_where_their_turn_comes_again),
        cmocka_unit_test(a_result_may_touch_the_next_number),
        cmocka_unit_test(other_scorings_give_their_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
