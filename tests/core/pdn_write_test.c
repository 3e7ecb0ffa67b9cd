// What is written is strict, and reads back as it was.
#include <string.h>

#include "notation/pdn/pdn.h"
#include "pdn_support.h"

static void expect_written(const char *game, const char *pdn) {
    expect(text("{'op':'pdn.write','games':[%s]}", game), text("{'text':'%s','problems':[]}", pdn));
}

TEST(a_game_is_written_strictly) {
    expect_written("{'tags':{'White':'A'},'result':'1/2-1/2','moves':['32 28','19x23',"
                   "{'from':28,'to':19,'comment':'[%clk 0:04:31]'},'14:23']}",
                   "[White \\'A\\']\\n[Result \\'1-1\\']\\n[GameType \\'20\\']\\n\\n"
                   "1. 32-28 19-23 2. 28x19 {[%clk 0:04:31]} 2... 14x23 *\\n");
    expect("{'op':'pdn.write','games':[]}", "{'text':''}");
}

TEST(a_capture_gives_its_route_when_another_shares_its_ends) {
    expect_reading("W:WK1:B7,13,19,20\n1x18x9x25", "W:WK1:B7,13,19,20 1. 1x18x9x25");
    expect_reading("W:WK1:B7,13,19,20\n1x14x25", "W:WK1:B7,13,19,20 1. 1x23x14x25");
}

TEST(an_ambiguous_move_is_not_guessed) {
    expect("{'op':'pdn.write','games':[{},{'fen':'W:WK47:B14,19,29,31,42','moves':['47x36']}]}",
           "{'error':{'code':'ambiguous-move','game':1,'index':0,'candidates':[{},{}]}}");
}

TEST(a_game_from_a_position_keeps_its_fen_type_and_result) {
    expect_written(
        "{'fen':'W:W12:B8','moves':['12x3']}",
        "[Result \\'2-0\\']\\n[GameType \\'20\\']\\n[FEN \\'W:W12:B8\\']\\n\\n1. 12x3 *\\n");
}

TEST(what_pdn_cannot_hold_is_replaced_and_reported) {
    expect("{'op':'pdn.write','games':[{'tags':{'A':'x\\r\\ny','my tag':'','My_tag':'','FEN':''},"
           "'comment':'a}b'}]}",
           "{'text':'[A \\'x y\\']\\n[My_tag \\'\\']\\n[Result \\'*\\']\\n[GameType \\'20\\']\\n\\n"
           "{a)b} *\\n','problems':[{'code':'replaced-in-tag','line':1,'column':6},"
           "{'code':'renamed-tag'},{'code':'dropped-tag','text':'My_tag'},{'code':'dropped-tag'},"
           "{'severity':'warning','code':'replaced-in-comment','line':6,'column':3}]}");
}

TEST(bad_games_are_refused) {
    static const char *const CASES[][3] = {
        {"{'moves':['32-26']}", "illegal-move", "32-26"},
        {"{'moves':[{'text':'32-28','variations':[['19-23']]}]}", "illegal-move", "19-23"},
        {"{'moves':[{'text':'32-28','variations':['33-28']}]}", "bad-request", "variations"},
        {"{'moves':[{'text':'32-28','nags':[-1]}]}", "bad-request", "nags"},
        {"{'moves':[{'setup':'W:W46:B5','typo':1}]}", "bad-request", "typo"},
        {"{'fen':'W:W3:B5'}", "bad-fen", "3"},
        {"{'result':'3-0'}", "bad-request", "result"},
        {"{'tags':{'Round':3}}", "bad-request", "Round"},
        {"{'move':[]}", "bad-request", "move"},
        {"1", "bad-request", "object"}};
    for (int i = 0; i < LENGTH(CASES); i++)
        expect_error(text("{'op':'pdn.write','games':[%s]}", CASES[i][0]), CASES[i][1],
                     CASES[i][2]);
}

typedef struct {
    Random random;
    bool unwritable; // lets in what PDN cannot hold
    int replaced;    // how many texts hold such a thing
} Maker;

static int pick(Maker *maker, int limit) {
    return random_below(&maker->random, limit);
}

// With `expected`, gives what should be read back rather than what is written.
static void add_odd_text(Maker *maker, cJSON *object, const char *name, bool is_tag,
                         bool expected) {
    static const char *const PIECES[] = {"a",
                                         " ",
                                         "\"",
                                         "\\",
                                         "]",
                                         "[",
                                         "(",
                                         ")",
                                         "*",
                                         "%",
                                         "\t",
                                         "32-28",
                                         "2-0",
                                         "$1",
                                         "/",
                                         "\\r",
                                         "\u00E9",
                                         "\u00A0",
                                         "\u201D",
                                         "\U0001F600",
                                         "'",
                                         "\x01",
                                         "<p>",
                                         "\n",
                                         "\u2028",
                                         "\uFEFF",
                                         "}",
                                         "[B \"",
                                         "[%clk 0:04:31]"};
    char odd[256] = "";
    bool replaced = false;
    for (int count = pick(maker, 8) + !is_tag; count > 0; count--) {
        const char *piece = PIECES[pick(maker, LENGTH(PIECES))];
        if (*piece == (is_tag ? '\n' : '}')) {
            replaced |= maker->unwritable;
            if (expected || !maker->unwritable) piece = is_tag ? " " : ")";
        }
        memcpy(odd + strlen(odd), piece, strlen(piece) + 1);
    }
    maker->replaced += replaced;
    cJSON_AddStringToObject(object, name, odd);
}

static Position any_position(Maker *maker) {
    Position position =
        random_position(&maker->random, INTERNATIONAL, pick(maker, 8), pick(maker, 16), 40);
    position.turn = (Side)pick(maker, 2);
    return position;
}

static cJSON *make_line(Maker *maker, Position *position, int depth, bool expected) {
    cJSON *line = cJSON_CreateArray();
    for (int count = pick(maker, depth ? 4 : 40) + (depth > 0); count > 0; count--) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(line, entry);
        Position before = *position;
        MoveList legal;
        generate_moves(position, &legal);
        if (legal.count == 0 || pick(maker, 30) == 0) {
            *position = any_position(maker);
            cJSON_AddStringToObject(entry, "setup", write_fen(position).text);
        } else {
            Move move = legal.moves[pick(maker, legal.count)];
            cJSON_AddStringToObject(entry, "text", write_move(position, &legal, move).text);
            *position = play(position, move);
        }
        if (pick(maker, 6) == 0) add_odd_text(maker, entry, "commentBefore", false, expected);
        if (pick(maker, 4) == 0) add_odd_text(maker, entry, "comment", false, expected);
        const int nags[] = {pick(maker, 9), pick(maker, 9), pick(maker, 1000)};
        if (pick(maker, 5) == 0)
            cJSON_AddItemToObject(entry, "nags", cJSON_CreateIntArray(nags, 1 + pick(maker, 3)));
        if (depth == 3 || pick(maker, 6) > 0) continue;
        cJSON *variations = cJSON_AddArrayToObject(entry, "variations");
        for (int lines = 1 + pick(maker, 2); lines > 0; lines--) {
            Position start = before;
            cJSON_AddItemToArray(variations, make_line(maker, &start, depth + 1, expected));
        }
    }
    return line;
}

static cJSON *make_games(Maker *maker, bool expected) {
    static const char *const NAMES[] = {"Event", "White", "Odd_1"};
    cJSON *games = cJSON_CreateArray();
    for (int count = 1 + pick(maker, 3); count > 0; count--) {
        cJSON *game = cJSON_CreateObject();
        cJSON_AddItemToArray(games, game);
        cJSON *tags = cJSON_AddObjectToObject(game, "tags");
        for (int i = 0; i < LENGTH(NAMES); i++)
            if (pick(maker, 3)) add_odd_text(maker, tags, NAMES[i], true, expected);
        cJSON_AddStringToObject(tags, "GameType", "20");
        Position position = pick(maker, 2) ? start_position(INTERNATIONAL) : any_position(maker);
        cJSON_AddStringToObject(game, "variant", "international");
        cJSON_AddStringToObject(game, "fen", write_fen(&position).text);
        if (pick(maker, 3) == 0) add_odd_text(maker, game, "comment", false, expected);
        cJSON_AddItemToObject(game, "moves", make_line(maker, &position, 0, expected));
        cJSON_AddStringToObject(game, "finalFen", write_fen(&position).text);
        cJSON_AddStringToObject(game, "result", PDN_RESULT_TEXTS[pick(maker, RESULT_COUNT)]);
        cJSON_AddArrayToObject(game, "problems");
    }
    return games;
}

// Not cJSON_Compare, which takes a time exponential in the depth.
static void expect_same(const cJSON *read, const cJSON *expected, const char *pdn) {
    char *read_text = cJSON_PrintUnformatted(read);
    char *expected_text = cJSON_PrintUnformatted(expected);
    if (strcmp(read_text, expected_text) != 0)
        fail_msg("%s\nreads as\n%s\nand not\n%s", pdn, read_text, expected_text);
    cJSON_free(read_text);
    cJSON_free(expected_text);
}

TEST(writing_and_reading_back_loses_only_what_is_reported) {
    int replaced = 0;
    for (int seed = 1; seed <= SAMPLE(2000); seed++) {
        Maker maker = {.random = {(uint64_t)seed}, .unwritable = seed % 2};
        Maker twin = maker;
        cJSON *games = make_games(&maker, false);
        cJSON *expected = make_games(&twin, true);
        cJSON *written = write_pdn(games);
        cJSON *read = read_pdn(text_at(written, "text"));
        expect_same(item_at(read, "games"), expected, text_at(written, "text"));
        assert_int_equal(cJSON_GetArraySize(item_at(written, "problems")), maker.replaced);
        replaced += maker.replaced;
        cJSON_Delete(read);
        cJSON_Delete(written);
        cJSON_Delete(expected);
        cJSON_Delete(games);
    }
    assert_true(replaced > 0);
}

TEST(the_paste_reader_agrees_with_the_grammar) {
    for (int seed = 1; seed <= SAMPLE(600); seed++) {
        cJSON *games = make_games(&(Maker){.random = {(uint64_t)seed}}, false);
        cJSON *written = write_pdn(games);
        Arena arena = {0};
        Buffer titled = {0};
        append_text(&arena, &titled, "Title\n");
        append_text(&arena, &titled, text_at(written, "text"));
        cJSON *read = read_pdn(titled.bytes);
        cJSON_DeleteItemFromArray(cJSON_GetObjectItem(item_at(read, "games")->child, "problems"),
                                  0);
        expect_same(item_at(read, "games"), games, titled.bytes);
        arena_release(&arena);
        cJSON_Delete(read);
        cJSON_Delete(written);
        cJSON_Delete(games);
    }
}

// lidraughts reads no further tags after one.
TEST(the_result_and_the_position_come_before_a_bracket_in_a_tag) {
    expect_written("{'tags':{'White':'A','Event':'Cup [B]'},'fen':'W:W46:B5','result':'1-1'}",
                   "[White \\'A\\']\\n[Result \\'1-1\\']\\n[FEN \\'W:W46:B5\\']\\n[Event \\'Cup "
                   "[B]\\']\\n[GameType \\'20\\']\\n\\n*\\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_written_strictly),
        cmocka_unit_test(a_capture_gives_its_route_when_another_shares_its_ends),
        cmocka_unit_test(an_ambiguous_move_is_not_guessed),
        cmocka_unit_test(a_game_from_a_position_keeps_its_fen_type_and_result),
        cmocka_unit_test(what_pdn_cannot_hold_is_replaced_and_reported),
        cmocka_unit_test(bad_games_are_refused),
        cmocka_unit_test(writing_and_reading_back_loses_only_what_is_reported),
        cmocka_unit_test(the_paste_reader_agrees_with_the_grammar),
        cmocka_unit_test(the_result_and_the_position_come_before_a_bracket_in_a_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
