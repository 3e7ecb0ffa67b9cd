// Packed games are held to the generator: whatever a game passed through is found in it.
#include <string.h>

#include "archive/find.h"
#include "archive/fingerprint.h"
#include "archive/pack.h"
#include "support.h"

enum { MOST_PLIES = 150 };

static Finder finder;

static Bytes bytes_of(Buffer buffer) {
    return (Bytes){(const uint8_t *)buffer.bytes, (const uint8_t *)buffer.bytes + buffer.length};
}

static int32_t ply_of(Buffer line, const Position *position, bool is_pattern) {
    start_finder(&finder, &(ParsedFen){.position = *position}, is_pattern);
    int32_t ply = 0;
    assert_true(find_in_lines(&finder, bytes_of(line), &ply, 1));
    return ply;
}

static int32_t ply_in(const char *pdn, const char *fen, bool is_pattern) {
    Pack pack = {0};
    pack_games(&pack, pdn, /*partial=*/false);
    Position position = position_of(fen);
    int32_t ply = ply_of(pack.lines, &position, is_pattern);
    arena_release(&pack.arena);
    return ply;
}

static uint32_t games_after(Move move, PdnResult result) {
    for (int i = 0; i < finder.moves.count; i++)
        if (finder.moves.moves[i] == move) return finder.games[i][result];
    return 0;
}

// A search does not mind the runs of Frisian kings.
static bool looks_the_same(Position position, const Position *other) {
    memcpy(position.king_runs, other->king_runs, sizeof position.king_runs);
    return same_position(&position, other);
}

TEST(every_position_of_a_random_game_is_found_with_its_move) {
    Random random = {1};
    for (int round = 0; round < SAMPLE(1200); round++) {
        PdnGame game = {.result = RESULT_DRAW};
        Variant variant = round % 4 < 2 ? INTERNATIONAL : (Variant)(round / 4 % VARIANT_COUNT);
        int men = variant_rules(variant)->men;
        game.start = round % 2 ? start_position(variant)
                               : random_position(&random, variant, men * 9 / 20, men * 7 / 10,
                                                 variant == BREAKTHROUGH ? 0 : 40);
        Position positions[MOST_PLIES + 1] = {game.start};
        Move moves[MOST_PLIES];
        int plies = 0;
        for (PdnMove **link = &game.moves; plies < MOST_PLIES; link = &(*link)->next, plies++) {
            MoveList legal;
            generate_moves(&positions[plies], &legal);
            if (legal.count == 0) break;
            moves[plies] = legal.moves[random_below(&random, legal.count)];
            *link = pdn_new_move(&game.arena, &positions[plies], &legal, moves[plies]);
            positions[plies + 1] = play(&positions[plies], moves[plies]);
        }
        Buffer line = {0};
        assert_int_equal(pack_line(&game.arena, &line, &game), plies);
        for (int ply = 0; ply <= plies; ply++) {
            int first = 0;
            while (!looks_the_same(positions[first], &positions[ply]))
                first++;
            assert_int_equal(ply_of(line, &positions[ply], /*is_pattern=*/false), first);
            if (first < plies && same_position(&positions[first], &positions[ply]))
                assert_int_equal(games_after(moves[first], RESULT_DRAW), 1);
        }
        arena_release(&game.arena);
    }
}

TEST(a_position_is_found_whatever_the_order_of_moves_but_not_with_the_other_turn) {
    const char *squares = ":W29-33,36-50:B1-10,12-21";
    assert_int_equal(ply_in("35-30 16-21 34-29 11-16", text("W%s", squares), false), 4);
    assert_int_equal(ply_in("34-29 16-21 35-30 11-16", text("W%s", squares), false), 4);
    assert_int_equal(ply_in("34-29 16-21 35-30 11-16", text("B%s", squares), false), NOT_FOUND);
}

TEST(a_pattern_minds_only_its_own_squares) {
    assert_int_equal(ply_in("32-28 18-23 33-29", "W:W28:B23", true), 2);
    assert_int_equal(ply_in("32-28 18-23 33-29", "W:W28:B23", false), NOT_FOUND);
    assert_int_equal(ply_in("32-28 18-23 33-29", "W:WK28:B23", true), NOT_FOUND);
    assert_int_equal(ply_in("32-28 18-23 33-29", "W:W23:B28", true), NOT_FOUND);
}

TEST(pieces_come_back_with_a_setup) {
    const char *pdn = "[FEN \"W:W28:B23,1\"] 28x19 /FEN \"W:W31,32:B1,2,3\"/ 31-26";
    assert_int_equal(ply_in(pdn, "B:W26,32:B1,2,3", false), 3);
}

TEST(a_line_cut_anywhere_is_refused) {
    Pack pack = {0};
    pack_games(&pack, "[FEN \"W:W28:B23,1\"] 28x19 1-6", /*partial=*/false);
    start_finder(&finder, &(ParsedFen){.position = position_of("W:W50:B1")}, false);
    for (Bytes cut = bytes_of(pack.lines); cut.end-- > cut.at;)
        assert_false(find_in_lines(&finder, cut, &(int32_t){0}, 1));
    arena_release(&pack.arena);
}

static uint64_t print_of(const char *pdn) {
    PdnSource source = pdn_source(cursor_over(pdn));
    PdnGame game;
    assert_true(pdn_read_game(&source, &game));
    uint64_t print = fingerprint_of_game(&game);
    arena_release(&game.arena);
    return print;
}

TEST(a_fingerprint_ignores_layout_and_nothing_else) {
    uint64_t print = print_of("[White \"A\"][Black \"B\"] 1. 32-28 19-23 *");
    assert_true(print_of("[Black \"B\"]\n[White \"A\"][GameType \"20\"]\n32 - 28\n19-23") == print);
    static const char *const OTHERS[] = {"32-28 19-24", "32-28 19-23 2-0", "32-28! 19-23",
                                         "32-28 {so} 19-23", "32-28 (31-26) 19-23"};
    for (int i = 0; i < LENGTH(OTHERS); i++)
        assert_true(print_of(text("[White \"A\"][Black \"B\"] %s", OTHERS[i])) != print);
    assert_true(print_of("[White \"B\"][Black \"A\"] 32-28 19-23") != print);
}

TEST(the_same_moves_in_two_variants_are_two_games) {
    PdnGame russian = {.start = start_position(RUSSIAN)};
    PdnGame brazilian = {.start = start_position(BRAZILIAN)};
    assert_true(fingerprint_of_game(&russian) != fingerprint_of_game(&brazilian));
    Buffer line = {0};
    pack_line(&russian.arena, &line, &russian);
    assert_int_equal(ply_of(line, &russian.start, /*is_pattern=*/false), 0);
    assert_int_equal(ply_of(line, &brazilian.start, /*is_pattern=*/true), NOT_FOUND);
    arena_release(&russian.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_of_a_random_game_is_found_with_its_move),
        cmocka_unit_test(
            a_position_is_found_whatever_the_order_of_moves_but_not_with_the_other_turn),
        cmocka_unit_test(a_pattern_minds_only_its_own_squares),
        cmocka_unit_test(pieces_come_back_with_a_setup),
        cmocka_unit_test(a_line_cut_anywhere_is_refused),
        cmocka_unit_test(a_fingerprint_ignores_layout_and_nothing_else),
        cmocka_unit_test(the_same_moves_in_two_variants_are_two_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
