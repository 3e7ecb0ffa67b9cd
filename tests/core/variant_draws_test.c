// Each variant's draws, on both sides of their limits.
#include <stdio.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "rules/game.h"
#include "support.h"

enum { MOST_PLIES = 140, MAN_EVERY = 24 };

// Who keeps a king on the long diagonal; the others keep off it.
typedef enum { ANYONE, NOBODY, WHITE_HOLDS, BLACK_HOLDS } Holder;

static const struct {
    const char *variants;
    const char *fen;
    int plies;
    const char *reason; // NULL if the game still goes on after so many
    Holder holder;
    bool men_move; // now and then, so that the count of king moves starts again
} DRAWS[] = {
    {"russian brazilian", "W:WKc1,Ke1,a3:BKd8,Kf8,h6", 30, "king-moves", ANYONE, false},
    {"russian brazilian", "W:WKc1:BKd8", 10, "endgame-5", ANYONE, false},
    {"russian brazilian", "W:WKc1,h2:BKb8", 10, "endgame-5", ANYONE, false},
    {"russian brazilian", "W:WKc1,Ke1,h2:BKh8", 10, "endgame-5", BLACK_HOLDS, false},
    {"russian brazilian", "W:WKc1,Ke1,Kg1:BKd8", 30, "endgame-15", NOBODY, false},
    {"russian brazilian", "W:WKc1,Ke1,Kg1,Ka1,h2:BKd8", 30, "endgame-15", WHITE_HOLDS, true},
    {"russian brazilian", "W:WKc1,Ke1,h2:BKd8", 60, "endgame-30", NOBODY, true},
    {"russian brazilian", "W:WKc1,Ke1,g1:BKd8,b8", 60, "endgame-30", ANYONE, true},
    {"russian brazilian", "W:WKc1,e1,g1:BKd8,b8,f8", 120, "endgame-60", ANYONE, true},
    {"russian brazilian", "W:WKc1,e1,g1,h2:BKd8,b8,f8", 120, "endgame-60", ANYONE, true},
    {"russian brazilian", "W:WKc1,e1,g1,h2:BKd8,b8,f8,a7", 130, NULL, ANYONE, true},
    {"english italian", "W:WK29,K30:BK3", 80, "king-moves", ANYONE, false},
    {"english italian", "W:WK29,K30,32:BK3,K4,1", 90, NULL, ANYONE, true},
    {"spanish", "W:WK2,K3,K4:BK31", 40, "king-moves", NOBODY, false},
    {"spanish", "W:WK1,K2,K3:BK31", 24, "endgame-12", WHITE_HOLDS, false},
    {"pool", "W:WK30,K31:BK2", 60, "king-moves", ANYONE, false},
    {"pool", "W:WK30,K31,K32:BK2", 26, "endgame-13", ANYONE, false},
    {"frisian frysk", "W:WK47:BK3", 4, "endgame-2", ANYONE, false},
    {"frisian frysk", "W:WK47,K49:BK3", 14, "endgame-7", ANYONE, false},
    {"frisian frysk", "W:WK47,K49:BK1,K3", 130, NULL, ANYONE, false},
    {"losing", "W:WK47:BK3", 130, NULL, ANYONE, false},
};

static bool is_held_by(const Position *position, Holder holder) {
    Bitboard held = position->kings & rules_of(position)->board.long_diagonal;
    return holder == ANYONE || (!!(held & position->pieces[WHITE]) == (holder == WHITE_HOLDS) &&
                                !!(held & position->pieces[BLACK]) == (holder == BLACK_HOLDS));
}

// Random moves that capture nothing, crown nothing and repeat nothing.
static void wander(Random *random, int row, Position *positions, Move *moves) {
    for (int ply = 0, tries = 0; ply < DRAWS[row].plies; tries++) {
        if (tries == 100000) fail_msg("no game from %s", DRAWS[row].fen);
        const Position *position = &positions[ply];
        bool man = DRAWS[row].men_move && ply % MAN_EVERY >= MAN_EVERY - 2 &&
                   men_of(position, position->turn);
        MoveList legal;
        generate_moves(position, &legal);
        int fitting = 0;
        for (int i = 0; i < legal.count; i++) {
            Move move = legal.moves[i];
            Position after = play(position, move);
            bool fits = contains(position->kings, move_from(move)) != man &&
                        !move_promotes(position, move) && !can_capture(&after, after.turn) &&
                        can_move(&after) && is_held_by(&after, DRAWS[row].holder);
            for (int earlier = 0; earlier < ply; earlier++)
                fits &= !same_position(&positions[earlier], &after);
            if (!fits || random_below(random, ++fitting)) continue;
            moves[ply] = move;
            positions[ply + 1] = after;
        }
        // From a dead end, go back some way.
        ply = fitting ? ply + 1 : ply - random_below(random, ply < 30 ? ply + 1 : 30);
    }
}

static void check_draw(Variant variant, int row) {
    ParsedFen start = read_fen(variant, cursor_over(DRAWS[row].fen));
    assert_int_equal(start.problem, FEN_OK);
    Position positions[MOST_PLIES] = {start.position};
    Move moves[MOST_PLIES] = {0};
    Random random = random_stream(variant, (uint64_t)row);
    wander(&random, row, positions, moves);

    const char *reason = DRAWS[row].reason;
    char list[MOST_PLIES * sizeof "'50-44',"] = "";
    for (int ply = 0; ply < DRAWS[row].plies; ply++) {
        Path path = path_between(move_from(moves[ply]), move_to(moves[ply]));
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s'%s'", ply ? "," : "",
                 write_path(variant, &path, '-').text);
        const char *request = text("{'op':'state','variant':'%s','fen':'%s','moves':[%s]}",
                                   variant_rules(variant)->name, DRAWS[row].fen, list);
        int left = reason ? DRAWS[row].plies - ply - 1 : MOST_PLIES;
        if (left == 0) expect(request, text("{'outcome':{'winner':null,'reason':'%s'}}", reason));
        if (left == 1) expect(request, text("{'drawIn':{'reason':'%s','plies':1}}", reason));
        if (left > 0 && (ply % 10 == 9 || left == 1)) expect(request, "{'outcome':null}");
    }
}

TEST(each_count_draws_at_its_last_ply_and_no_sooner) {
    for (int row = 0; row < LENGTH(DRAWS); row++)
        for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++)
            if (strstr(DRAWS[row].variants, variant_rules(variant)->name)) check_draw(variant, row);
}

static const char *state_of(const char *variant, const char *fen, const char *moves) {
    return text("{'op':'state','variant':'%s','fen':'%s','moves':[%s]}", variant, fen, moves);
}

static void check_repetition(const char *variants, const char *fen, const char *const cycle[4],
                             int times) {
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++) {
        const char *name = variant_rules(variant)->name;
        if (!strstr(variants, name)) continue;
        const char *list = "";
        for (int ply = 1; ply <= 4 * (times ? times - 1 : 6); ply++) {
            list = text("%s%s'%s'", list, *list ? "," : "", cycle[(ply - 1) % 4]);
            expect(state_of(name, fen, list), ply == 4 * (times - 1)
                                                  ? "{'outcome':{'reason':'repetition'}}"
                                                  : "{'outcome':null}");
        }
    }
}

TEST(a_position_draws_the_third_time_the_fourth_or_never) {
    static const char *const DARK[] = {"g1-h2", "d8-e7", "h2-g1", "e7-d8"};
    static const char *const LIGHT[] = {"b1-a2", "e8-d7", "a2-b1", "d7-e8"};
    static const char *const LARGE[] = {"50-45", "2-8", "45-50", "8-2"};
    check_repetition("russian brazilian english pool", "W:WKg1,Ka1:BKd8,Kf8", DARK, 3);
    check_repetition("spanish", "W:WKb1,Kh1:BKe8,Kc8", LIGHT, 3);
    check_repetition("italian", "W:WKb1,Kh1:BKe8,Kc8", LIGHT, 4);
    check_repetition("losing", "W:WK50:BK2", LARGE, 3);
    check_repetition("frisian frysk", "W:WK50,K46:BK2,K4", LARGE, 0);
}

TEST(counts_start_and_lapse_with_their_conditions) {
    const char *five = "{'drawIn':{'reason':'endgame-5','plies':10}}";
    expect(state_of("russian", "B:WKc1,Ke1,Kg1:BKd8", "'d8-f6'"), five);
    expect(state_of("russian", "B:WKc1,Ke1,Kg1:BKf6", "'f6-d8'"),
           "{'drawIn':{'reason':'endgame-15','plies':29}}");
    expect(state_of("spanish", "W:WKb1,Kd1,Kf1:BKe8", "'f1-g2','e8-d7','g2-f1'"),
           "{'drawIn':{'reason':'endgame-12','plies':22}}");
    expect(state_of("pool", "W:WK30,K31,28:BK2", ""), "{'drawIn':null}");
    expect(state_of("frisian", "W:WK47,36:BK3", ""), "{'drawIn':null}");
    expect(state_of("breakthrough", "W:W47:B3", ""), "{'drawIn':null}");
}

TEST(a_capture_or_a_crowning_starts_the_russian_balance_again) {
    const char *fresh = "{'drawIn':{'reason':'endgame-30','plies':60}}";
    expect(state_of("russian", "W:WKc1,a7:BKh4,h8,f8", "'a7-b8'"), fresh);
    expect(state_of("russian", "W:WKc1,a3:BKh4,h8,b4", "'a3xc5'"), fresh);
    expect(state_of("russian", "W:WKc1,a5:BKh4,h8,f8", "'a5-b6'"), "{'drawIn':{'plies':59}}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_count_draws_at_its_last_ply_and_no_sooner),
        cmocka_unit_test(a_position_draws_the_third_time_the_fourth_or_never),
        cmocka_unit_test(counts_start_and_lapse_with_their_conditions),
        cmocka_unit_test(a_capture_or_a_crowning_starts_the_russian_balance_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
