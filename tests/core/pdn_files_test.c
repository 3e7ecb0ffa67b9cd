// Tags, and where one game ends and the next begins.
#include "pdn_support.h"

TEST(tags_in_any_spelling) {
    expect_reading("[White \"A\"][Odd_1 \"B\"] [ Date  \"3/4/05\" ] 32-28",
                   "White=A Odd_1=B Date=3/4/05 1. 32-28");
    expect_reading("[Event Club night]\n[Round 3]\n[Site]\n[Elo 'A']",
                   "Event=Club night Round=3 Site= Elo=A");
    expect_reading("[White \u201CA\u201D][Black \u201EB\u201C] [Site \u00AB\u00A0C\u00A0\u00BB]",
                   "White=A Black=B Site=C");
    expect_reading("[White \"A\u201D][Black \u201DB\u2033][Site \u2018C\u2019]",
                   "White=A Black=B Site=C");
    expect_reading("[A \"the \\\"64\\\"] \\\\ a\\b\"]", "A=the \"64\"] \\ a\\b");
    expect_reading("[A \"d\\'Or\"][B \"d\\\\\\'Or\"][C \"\\\\'\"]", "A=d'Or B=d'Or C=\\'");
    expect_reading("[A \"the \"64\" cup\"][B \"C:\\\"]\n[C \"[x]\"]",
                   "A=the \"64\" cup B=C:\\ C=[x]");
    expect_reading("[A \"folded\r\nline\"]", "A=folded line");
    expect_reading("[fen \"W:W46:B5\"][RESULT \"1-0\"][gametype \"20,W,10,10,N2,0\"]",
                   "GameType=20 W:W46:B5 2-0");
    expect_reading("[A \"1\"]\n[B \"2\"]\n[B \"3\"]", "A=1 B=2 repeated-tag@3:1");
}

TEST(damaged_tags) {
    expect_reading("Event \"A\"]\n[Site \"B\"\n[Round \"C]\n[Date \"D\n32-28",
                   "Event=A Site=B Round=C Date=D 1. 32-28 damaged-tag@1:1 damaged-tag@2:1 "
                   "damaged-tag@3:1 damaged-tag@4:1");
    expect_reading("[Event \"A\" [Site \"B\"] 32-28", "Event=A Site=B 1. 32-28 damaged-tag@1:1");
    expect_reading("[A \"1\"]\\r\n\\r\n1. 32-28\\r\n19-23 *\\r", "A=1 1. 32-28 19-23");
    expect_reading("32-28 *\n[Empty]\n[A \"2\"]\n[Empty]\n[B \"3\"] 33-28",
                   "1. 32-28 | A=2 B=3 1. 33-28 ignored-text@2:1 ignored-text@4:1");
    expect_reading("<p>[A \"1\"]<br>1.&nbsp;32-28<br />19-23</p>\x1A", "A=1 1. 32-28 19-23");
}

TEST(positions) {
    expect_reading("[FEN \"b:B05,1-2:wK46-47.\"]", "B:WK46,K47:B1,2,5");
    expect_reading("[FEN \"W:W:B5:H0:F1\"]", "W:W:B5");
    expect_reading("[FEN \"?:W46:B5\"] 1. 5-10", "B:W46:B5 1... 5-10");
    expect_reading("[FEN \"?:W46:B5\"] * [FEN \"\"] 32-28", "W:W46:B5 | 1. 32-28");
    expect_reading("W:W46:B5 1. 46-41 * \nW:W28:B23. 28x19",
                   "W:W46:B5 1. 46-41 | W:W28:B23 1. 28x19");
    expect_reading(" w : w46 : b5\nFEN: B:W47:B4", "W:W46:B5 | B:W47:B4");
    expect_reading("[FEN \"W:W46,46:B5\"] 46-41 * [A \"2\"]", "bad-fen@1:7 | A=2");
    expect_reading("32-28 /FEN \"W:W51:B5\"/ 5-10", "1. 32-28 bad-fen@1:12");
    expect("{'op':'pdn.read','text':'W:W3:B5'}",
           "{'games':[{'problems':[{'reason':'man-on-crowning-row','square':3}]}]}");
}

TEST(games_without_terminators_or_moves) {
    expect_reading("[A \"1\"] 32-28 [A \"2\"] 33-28", "A=1 1. 32-28 | A=2 1. 33-28");
    expect_reading("1. 32-28 19-23 2. 28x19\n1. 33-28", "1. 32-28 19-23 2. 28x19 | 1. 33-28");
    expect_reading("1. 32-28\n\n1. 33-28", "1. 32-28 | 1. 33-28");
    expect_reading("32-28 * 33-28 2-0 * 34-29", "1. 32-28 | 1. 33-28 2-0 | 1. 34-29");
    expect_reading("[A \"1\"]\n[B \"1\"]\n[A \"2\"] *\n[B \"3\"]", "A=1 B=1 | A=2 | B=3");
    expect_reading("[A \"1\"]\n[B \"1\"]\n\n[C \"2\"]\n[B \"2\"]", "A=1 B=1 | C=2 B=2");
    expect_reading("[A \"1\"]\n\n[B \"1\"]\n\n32-28", "A=1 B=1 1. 32-28");
    expect_reading("1. 2-0", "2-0");
    expect_reading(" \n", "");
}

TEST(titles_and_prose) {
    expect_reading("Club games\n=====\n\n[A \"1\"] 32-28", "A=1 1. 32-28 ignored-text@1:1");
    expect_reading("10-12 March, round 1. White - Black 2-0\n1. 32-28",
                   "1. 32-28 2-0 ignored-text@1:1");
    expect_reading("12-03-2020\n32-28 19-23", "1. 32-28 19-23 ignored-text@1:1");
    expect_reading("Played: 1. 32-28 *\nThe end", "1. 32-28 ignored-text@1:1 ignored-text@2:1");
    expect_reading("[A \"1\"] 32-28\nRound 2\n[A \"2\"]", "A=1 1. 32-28 | A=2 ignored-text@2:1");
    expect_reading("[A \"1\"]\nNotes by White\n1. 32-28", "A=1 1. 32-28 ignored-text@2:1");
}

TEST(line_ends_and_spaces) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < LENGTH(ENDS); i++)
        expect_reading(
            text("[A\u00A0\"1\"]%s%% c%s1.\u00A032-28\u202F!%s19-25", ENDS[i], ENDS[i], ENDS[i]),
            "A=1 {c} 1. 32-28! illegal-move@4:1");
    expect_reading("\u202A1.\u200532-28\u202C 19-23\u00AD\u2066\u2069", "1. 32-28 19-23");
}

TEST(a_control_character_is_shown_in_its_message) {
    cJSON *reply = read_pdn("1. 32-28 \x1B\n19-23");
    const cJSON *game = item_at(reply, "games")->child;
    assert_string_equal(text_at(item_at(game, "problems")->child, "text"), "\u241B");
    cJSON_Delete(reply);
}

TEST(other_games_are_named) {
    expect_reading("[GameType \"27\"]\n1. 11-15 23-19 *\n[GameType \"20\"] 32-28",
                   "GameType=27 other-game@1:1 | GameType=20 1. 32-28");
    static const char *const GAMES[][2] = {
        {"[GameType 21]", "english"},       {"[GameType 25,W,8,8,A0,0]", "russian"},
        {"[GameType 40] 32-28", "frisian"}, {"[GameType 77]", "unknown"},
        {"1. c3-d4 f6-g5", "8x8"},          {"1.a3b4", "8x8"},
        {"1. 11-15 23-19", "8x8"},          {"1. e4 e5 2. Nf3", "chess"}};
    for (int i = 0; i < LENGTH(GAMES); i++)
        expect(text("{'op':'pdn.read','only':true,'text':'%s'}", GAMES[i][0]),
               text("{'games':[{'problems':[{'code':'other-game','reason':'%s'}]}]}", GAMES[i][1]));
    expect_reading("W:W27,32:B9,12\n27-23 9-14 32-27 12-16 23-19 14-18 27-24", "other-game@1:1");
    expect_reading("W:W27,32:B9,12\n27-23 9-14 32-28", "W:W27,32:B9,12 illegal-move@2:1");
    expect_reading("[Black \"Red\"][FEN \"W:W19:B5\"]", "Black=Red W:W19:B5 maybe-other-game@1:1");
}

TEST(what_is_not_pdn_gets_one_message) {
    expect_reading("Dear all,\n* see [the site] at 10-12 (room 1-1)\n* [Some Link] 2-0",
                   "not-pdn@1:1");
    expect_reading("{\"games\":[{\"a\":1},{\"a\":2}]}", "not-pdn@1:1");
    expect_reading("2025-06-24 14:36 a 1:1.1.2-3\n2025-06-24 14:37 b 1:1.1.2-3", "bad-move@1:1");
    expect_reading("<html><p class=\"a\">1. First</p></html>", "not-pdn@1:1");
    expect_reading("name,score\nA,10-12,3-4,2-0\nB,5-6,7-8,0-2\n",
                   "0-2 ignored-text@1:1 illegal-move@2:3");
}

TEST(chance_tags_and_moves_in_other_formats_are_no_game) {
    expect_reading("\u2030PNG\r\n\x1A\n\x02 [q\"k\"] z 7x9 4-5 [Xy 3] \x05", "not-pdn@1:1");
    expect_reading("<html><style>a[type=\"text\"][lang=\"fr\"]{}</style> 1. 10-12 May",
                   "not-pdn@1:1");
}

TEST(a_game_is_found_among_other_formats) {
    expect_reading("\x01\x02 [q\"k\"]\n1. 32-28 19-23", "1. 32-28 19-23 ignored-text@1:1");
    expect_reading("<pre>\n32-28 19-23", "1. 32-28 19-23 ignored-text@1:1");
    expect_reading("<pre>[Club \"A\"] [Table \"2\"] 32-28",
                   "Club=A Table=2 1. 32-28 ignored-text@1:1");
    expect_reading("32-28 *\n\x03\x04\nW:W28:B23", "1. 32-28 | W:W28:B23 ignored-text@2:1");
}

TEST(a_brief_reply_gives_each_text_once) {
    expect(
        "{'op':'pdn.read','brief':true,'text':'32-28 19-23! 28x19 * 32-28 * [FEN \\'W:W28:B1\\']'}",
        "{'texts':['32-28','28x19'],'games':[{'moves':[0,{'text':'19-23'},1]},{'fen':null,'moves':["
        "0]},{'fen':'W:W28:B1'}]}");
}

TEST(reading_resumes_where_it_stopped) {
    expect("{'op':'pdn.read','maxGames':1,'text':'{\u00E9\U0001F600} 32-28 * 33-28 *'}",
           "{'games':[{}],'rest':13}");
    expect("{'op':'pdn.read','maxGames':2,'text':'32-28 * 33-28 *\\n'}",
           "{'games':[{},{}],'rest':null}");
    expect("{'op':'pdn.read','partial':true,'text':'32-28 *\\n[A \\'2\\']\\n1. 33-28 19-23 2. "
           "28x19 14x2'}",
           "{'games':[{}],'rest':7}");
    expect_error("{'op':'pdn.read','text':'','maxGames':0}", "bad-request", "maxGames");
    expect_error("{'op':'pdn.read'}", "bad-request", "text");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_in_any_spelling),
        cmocka_unit_test(damaged_tags),
        cmocka_unit_test(positions),
        cmocka_unit_test(games_without_terminators_or_moves),
        cmocka_unit_test(titles_and_prose),
        cmocka_unit_test(line_ends_and_spaces),
        cmocka_unit_test(a_control_character_is_shown_in_its_message),
        cmocka_unit_test(other_games_are_named),
        cmocka_unit_test(what_is_not_pdn_gets_one_message),
        cmocka_unit_test(chance_tags_and_moves_in_other_formats_are_no_game),
        cmocka_unit_test(a_game_is_found_among_other_formats),
        cmocka_unit_test(a_brief_reply_gives_each_text_once),
        cmocka_unit_test(reading_resumes_where_it_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
