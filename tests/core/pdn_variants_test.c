// The other games in PDN: their tags, their moves and their habits.
#include "notation/pdn_write.h"
#include "pdn_support.h"

TEST(a_tag_names_the_variant_and_outranks_the_request) {
    expect_reading("[GameType \"21,B,8,8,N1,0\"] 1. 11-15 23-19 2. 8-11 *",
                   "english GameType=21 1. 11-15 23-19 2. 8-11");
    expect_reading("[GameType \"28\"] 10-14", "spanish GameType=24 1. 10-14");
    expect_reading("[Variant \"Frysk!\"] 46-41", "frysk Variant=Frysk! 1. 46-41");
    expect("{'op':'pdn.read','variant':'russian','text':'c3-d4 * [GameType 20] 32-28'}",
           "{'games':[{'variant':'russian','problems':[]},{'variant':'international','problems':[]}"
           "]}");
    expect_reading("[GameType \"25,W,10,10,A0,0\"]", "GameType=25,W,10,10,A0,0 other-game@1:1");
    expect_error("{'op':'pdn.read','variant':'chess','text':''}", "bad-request", "russian");
}

TEST(lettered_and_short_moves) {
    static const char *const TEXTS[] = {"1. c3-d4 b6-c5 2. d4:b6 a7xc5", "1. cd4 bc5 2. d:b6 ac5",
                                        "1.c3d4 b6c5 2.d4b6 a7c5", "1. 22-18 9-14 2. 18x9 5x14",
                                        "1) c3-d4 (b6-c5) 2) d4:b6 (a7:c5)"};
    for (int i = 0; i < LENGTH(TEXTS); i++)
        expect_reading(text("[GameType \"25\"] %s", TEXTS[i]),
                       "russian GameType=25 1. c3-d4 b6-c5 2. d4xb6 a7xc5");
    expect_reading("[GameType \"25\"] 1. c3-d4 b6-b5",
                   "russian GameType=25 1. c3-d4 bad-move@1:26");
    expect_reading("[GameType \"26\"] [FEN \"W:Wc3:Bd4\"] c3xe5",
                   "brazilian GameType=26 W:W22:B18 1. c3xe5");
}

TEST(in_english_draughts_black_comes_first) {
    expect("{'op':'pdn.read','variant':'english','text':'11-15 1-0 [Result \\'0-1\\'] 11-15 0-1'}",
           "{'games':[{'result':'0-2'},{'result':'2-0','problems':[]}]}");
    expect("{'op':'pdn.write','games':[{'variant':'english','tags':{'White':'A','Black':'B'},'"
           "result':'0-2','moves':['11-15','23-19']}]}",
           "{'text':'[Black \\'B\\']\\n[White \\'A\\']\\n[Result \\'1-0\\']\\n[GameType "
           "\\'21\\']\\n\\n1. 11-15 23-19 *\\n','problems':[]}");
}

TEST(italian_tags) {
    expect_reading("[Bianco \"A\"][Nero \"B\"][Risultato \"0-1\"][GameType \"22\"] 21-17",
                   "italian White=A Black=B GameType=22 1. 21-17 0-2");
}

TEST(in_losing_draughts_the_side_that_cannot_move_has_won) {
    expect("{'op':'pdn.write','games':[{'variant':'losing','fen':'W:W28:B23','moves':['28x19']}]}",
           "{'text':'[Result \\'0-2\\']\\n[GameType \\'98\\']\\n[FEN \\'W:W28:B23\\']\\n\\n1. "
           "28x19 *\\n'}");
}

TEST(a_game_that_names_no_variant_says_which_fit) {
    static const char *const GAMES[][2] = {
        {"1. 11-15 23-19", "['english','spanish','pool']"},
        {"1. c3-d4 f6-g5", "['brazilian','russian']"},
        {"1. c3-d4 f6-f5", "[]"},
        {"1. 32-28 18-23 2. 28x19 14x23", NULL},
        {"31-26 17-21 26x17 11x22 33-28 22x31 37x26 20-25 35-30 19-24", "['frisian']"}};
    for (int i = 0; i < LENGTH(GAMES); i++)
        expect(text("{'op':'pdn.read','text':'%s'}", GAMES[i][0]),
               GAMES[i][1]
                   ? text("{'games':[{'moves':[],'problems':[{'code':'other-game','fits':%s}]}]}",
                          GAMES[i][1])
                   : "{'games':[{'problems':[{'code':'illegal-move'}]}]}");
}

TEST(only_keeps_a_game_off_a_wrong_board) {
    expect("{'op':'pdn.read','only':true,'text':'[GameType \\'40\\'] 1. 32-28 *'}",
           "{'games':[{'variant':'international','moves':[],'problems':[{'code':'other-game'}]}]}");
}

TEST(a_random_game_of_any_variant_reads_back) {
    for (int seed = 0; seed < SAMPLE(40 * VARIANT_COUNT); seed++) {
        Random random = {(uint64_t)seed + 1};
        Position position = start_position((Variant)(seed % VARIANT_COUNT));
        PdnGame game = {.start = position,
                        .first_number = 1,
                        .result = (PdnResult)random_below(&random, RESULT_COUNT)};
        PdnMove **link = &game.moves;
        for (int ply = 0; ply < 150 && can_move(&position); ply++, link = &(*link)->next) {
            MoveList legal;
            generate_moves(&position, &legal);
            Move move = legal.moves[random_below(&random, legal.count)];
            *link = pdn_new_move(&game.arena, &position, &legal, move);
            position = play(&position, move);
        }
        PdnOutput output = {0};
        pdn_write_game(&output, &game);
        PdnSource source = pdn_source(buffer_span(output.text));
        PdnGame read;
        assert_true(pdn_read_game(&source, &read));
        if (read.problems || !same_position(&read.final, &position) || read.result != game.result)
            fail_msg("%s", output.text.bytes);
        arena_release(&read.arena);
        arena_release(&game.arena);
        arena_release(&output.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_names_the_variant_and_outranks_the_request),
        cmocka_unit_test(lettered_and_short_moves),
        cmocka_unit_test(in_english_draughts_black_comes_first),
        cmocka_unit_test(italian_tags),
        cmocka_unit_test(in_losing_draughts_the_side_that_cannot_move_has_won),
        cmocka_unit_test(a_game_that_names_no_variant_says_which_fit),
        cmocka_unit_test(only_keeps_a_game_off_a_wrong_board),
        cmocka_unit_test(a_random_game_of_any_variant_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
