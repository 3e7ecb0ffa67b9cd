// How games end, by rule and by the players.
#include <string.h>

#include "support.h"

static const struct {
    const char *name;
    const char *fen;
    const char *moves;
    const char *outcome;
} ENDINGS[] = {
    {"a capture does not lengthen the 16 moves", "W:WK46,K47,K48:BK3",
     "46-19 3-21 47-24 21-27 24-20 27-21 48-30 21-3 20-38 3-9 38-16 9-3 30-39 3-20 16-2 20-29 "
     "19-13 29-20 13-35 20-15 35-40 15-42 40-18 42-38 39-43 38x49 2-13 49-38 18-7 38-33 13-35 33-6",
     "{'winner':null,'reason':'endgame-16'}"},
    {"a man move does not restart the 5 moves", "W:WK47,36:BK3",
     "47-42 3-17 42-24 17-44 36-31 44-50 24-13 50-44 13-30 44-11",
     "{'winner':null,'reason':'endgame-5'}"},
    {"king against king takes 5 moves each", "W:WK47:BK3",
     "47-42 3-21 42-26 21-49 26-42 49-40 42-37 40-29 37-32 29-45",
     "{'winner':null,'reason':'endgame-5'}"},
    {"positions repeat, not moves", "W:WK47,K48,35,45:BK3,K2,6,16",
     "47-42 3-9 42-47 9-3 47-38 3-14 38-47 14-3", "{'winner':null,'reason':'repetition'}"},
    {"25 king moves each", "W:WK47,K48,45:BK3,K2,6",
     "47-38 3-14 38-21 14-23 48-42 2-35 42-20 23-46 21-16 46-37 20-29 37-31 29-1 31-37 16-21 37-48 "
     "21-38 35-2 38-29 2-11 1-23 48-26 29-20 11-39 23-1 39-25 20-33 26-37 1-29 37-5 29-40 25-3 "
     "33-47 3-25 40-35 25-14 47-15 14-25 15-42 25-3 42-48 3-25 35-13 5-28 13-31 25-3 31-26 28-23 "
     "48-30 23-46",
     "{'winner':null,'reason':'king-moves'}"},
    {"king against king can be lost", "W:WK46:BK5", "46-41 5x46",
     "{'winner':'black','reason':'no-pieces'}"},
    {"no move loses", "W:W46:B37,41", "", "{'winner':'black','reason':'blocked'}"},
};

// The state after the moves in the first `length` characters of `moves`.
static const char *state_after(const char *fen, const char *moves, size_t length) {
    const char *list = "";
    for (const char *at = moves; at < moves + length; at += strcspn(at, " ") + 1)
        list = text("%s%s'%.*s'", list, *list ? "," : "", (int)strcspn(at, " "), at);
    return text("{'op':'state','fen':'%s','moves':[%s]}", fen, list);
}

static const char *state_of(const char *fen, const char *moves) {
    return state_after(fen, moves, strlen(moves));
}

TEST(known_games_end_at_their_last_move_and_no_sooner) {
    for (int i = 0; i < LENGTH(ENDINGS); i++) {
        const char *moves = ENDINGS[i].moves;
        for (size_t length = 0; moves[length]; length++)
            if (length == 0 || moves[length] == ' ')
                expect(state_after(ENDINGS[i].fen, moves, length), "{'outcome':null}");
        const char *request = state_of(ENDINGS[i].fen, moves);
        expect(request, text("{'outcome':%s,'drawIn':null}", ENDINGS[i].outcome));
    }
}

TEST(the_nearest_count_is_reported) {
    expect(state_of("W:WK46,K47,K48:BK3", ""), "{'drawIn':{'reason':'endgame-16','plies':32}}");
    expect(state_of("W:WK47,36:BK3", "36-31"), "{'drawIn':{'reason':'endgame-5','plies':9}}");
    expect(state_of("W:WK47,35:BK3,6", "47-42"), "{'drawIn':{'reason':'king-moves','plies':49}}");
    expect(state_of("W:WK47,35:BK3,6", "47-42 6-11"), "{'drawIn':null}");
}

TEST(a_count_starts_with_its_material_and_lapses_without_a_king) {
    expect(state_of("W:W6,35:BK3", ""), "{'drawIn':null}");
    expect(state_of("W:W6,35:BK3", "6-1"), "{'drawIn':{'reason':'endgame-5','plies':10}}");
    expect(state_of("W:WK47,35:BK3", "47-20 3x25"), "{'drawIn':null}");
    expect(state_of("W:WK47,K48,K49:BK3", "47-20 3x25"),
           "{'drawIn':{'reason':'endgame-5','plies':10}}");
}

TEST(a_loss_outranks_a_draw) {
    expect(state_of("W:WK47:BK3", "47-42 3-21 42-26 21-49 26-42 49-40 42-37 40-29 37-23 29x18"),
           "{'outcome':{'winner':'black','reason':'no-pieces'}}");
    expect(state_of("W:W31:B", ""), "{'outcome':{'winner':'white','reason':'no-pieces'}}");
}

TEST(a_record_may_go_on_past_a_draw) {
    expect(state_of("W:WK47,35:BK3,6", "47-42 3-9 42-47 9-3 47-42 3-9 42-47 9-3 35-30"),
           "{'outcome':null}");
}

TEST(a_setup_restarts_the_counts_and_keeps_the_captures) {
    expect("{'op':'state','fen':'W:WK47:BK3','moves':['47-42',{'setup':'B:WK42:BK3'}]}",
           "{'drawIn':{'plies':10}}");
    expect("{'op':'state','fen':'W:W28:B1,23','moves':['28x19',{'setup':'W:W31-35:B2'}]}",
           "{'captured':{'white':1,'black':0}}");
}

TEST(an_irregular_capture_that_stands_is_counted) {
    expect("{'op':'state','fen':'W:W31,35:B18,27,K30','moves':[{'setup':'B:W24,31:B18,27'}]}",
           "{'captured':{'white':1,'black':0}}");
}

TEST(players_may_resign_agree_or_lose_on_time) {
    expect("{'op':'state','end':{'reason':'resigned','by':'white'}}",
           "{'outcome':{'winner':'black','reason':'resigned'},'mayCount':false}");
    expect("{'op':'state','end':{'reason':'time','by':'black'}}",
           "{'outcome':{'winner':'white','reason':'time'}}");
    expect("{'op':'state','end':{'reason':'agreed'}}",
           "{'outcome':{'winner':null,'reason':'agreed'}}");
    expect_error("{'op':'state','end':{'reason':'resigned'}}", "bad-request", "white or black");
    expect_error("{'op':'state','end':{'reason':'blocked'}}", "bad-request", "must be resigned");
    expect_error("{'op':'state','fen':'W:W46:B37,41','end':{'reason':'agreed'}}", "bad-request",
                 "already ended");
}

TEST(a_draw_may_be_declared_with_small_forces_and_no_capture) {
    const char *declare = "{'op':'state','fen':'%s','end':{'reason':'declared'}}";
    expect(state_of("W:WK46,K47,K48:BK3,6,16", ""), "{'mayDeclareDraw':true}");
    expect(text(declare, "W:WK46,K47,K48:BK3,6,16"),
           "{'outcome':{'winner':null,'reason':'declared'}}");
    expect_error(text(declare, "W:WK46,K47,K48,45:BK3"), "bad-request", "three pieces");
    expect_error(text(declare, "W:WK46:B3"), "bad-request", "a king");
    expect_error(text(declare, "W:WK46:BK28"), "bad-request", "capture is due");
}

TEST(counting_goes_by_captures_not_by_pieces_left) {
    const char *count = "{'op':'state','fen':'%s','moves':[%s],'end':{'reason':'counted'}}";
    expect(text(count, "W:W28:B1-5,23", "'28x19'"),
           "{'outcome':{'winner':'white','reason':'counted'}}");
    expect(text(count, "W:W31-50:B1-15", ""), "{'outcome':{'winner':null,'reason':'counted'}}");
    expect_error(text(count, "W:W28:B1,23", ""), "bad-request", "capture is due");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_games_end_at_their_last_move_and_no_sooner),
        cmocka_unit_test(the_nearest_count_is_reported),
        cmocka_unit_test(a_count_starts_with_its_material_and_lapses_without_a_king),
        cmocka_unit_test(a_loss_outranks_a_draw),
        cmocka_unit_test(a_record_may_go_on_past_a_draw),
        cmocka_unit_test(a_setup_restarts_the_counts_and_keeps_the_captures),
        cmocka_unit_test(an_irregular_capture_that_stands_is_counted),
        cmocka_unit_test(players_may_resign_agree_or_lose_on_time),
        cmocka_unit_test(a_draw_may_be_declared_with_small_forces_and_no_capture),
        cmocka_unit_test(counting_goes_by_captures_not_by_pieces_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
