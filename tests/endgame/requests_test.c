// The `solve` operation: known endings, refusals, and seeded requests both sound and damaged.
#include <stdio.h>
#include <string.h>

#include "checks.h"
#include "notation/fen.h"
#include "notation/move_text.h"

static const char *request_for(const char *fen, const char *moves) {
    return text("{'op':'solve','fen':'%s','moves':[%s]}", fen, moves);
}

TEST(known_endings_have_their_values) {
    expect(request_for("W:WK1,K2,K3:BK46", ""), "{'value':'draw','plies':null}");
    expect(request_for("W:WK46:BK5", ""), "{'value':'loss','plies':2}");
    expect(request_for("W:W28:B23", ""),
           "{'value':'win','plies':1,'moves':[{'move':{'text':'28x19'},'value':'win','plies':1}]}");
}

TEST(a_game_that_is_over_has_no_moves) {
    expect(request_for("W:W28:B23", "'28x19'"), "{'value':'loss','plies':0,'moves':[]}");
    expect(request_for("W:W28:B", ""), "{'value':'win','plies':0,'moves':[]}");
    expect(request_for("W:W46:B41,37", ""), "{'value':'loss','plies':0,'moves':[]}");
    expect(request_for("W:WK47:BK1", "'47-42','1-6','42-47','6-1','47-42','1-6','42-47','6-1'"),
           "{'value':'draw','plies':null,'moves':[]}");
}

TEST(what_the_players_agreed_changes_nothing) {
    expect("{'op':'solve','fen':'W:WK1:B26','end':{'reason':'agreed'}}",
           "{'value':'win','plies':3}");
}

TEST(large_endings_are_refused) {
    expect_error("{'op':'solve'}", "too-large", "this one has 40");
    expect_error(request_for("W:WK1,K2,K3:BK46,K47,K48", ""), "too-large", "5 pieces at most");
    expect_error(request_for("W:W46,47,48:B1,2", ""), "too-large", "512 MB");
    expect_error("{'op':'solve','fen':'W:W28:B23','depth':3}", "bad-request", "depth");
}

// Writes a game of up to three pieces as a request, and gives where it has come to.
static Game random_request(Random *random, char *request, size_t size) {
    int white = 1 + random_below(random, 2);
    Position start =
        random_position(random, INTERNATIONAL, white, 1 + random_below(random, 3 - white), 80);
    Game game = {0};
    game_start(&game, &start);
    size_t length = (size_t)snprintf(request, size, "{'op':'solve','fen':'%s','moves':[",
                                     write_fen(&start).text);
    for (int plies = random_below(random, 14); plies > 0 && can_move(&game.position); plies--) {
        MoveList legal;
        generate_moves(&game.position, &legal);
        Move move = legal.moves[random_below(random, legal.count)];
        length += (size_t)snprintf(request + length, size - length, "%s'%s'",
                                   request[length - 1] == '[' ? "" : ",",
                                   write_move(&game.position, &legal, move).text);
        assert_true(game_play(&game, move));
    }
    snprintf(request + length, size - length, "]}");
    return game;
}

static int plain_form_of(const cJSON *reply) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(reply, "value"));
    const cJSON *plies = cJSON_GetObjectItem(reply, "plies");
    assert_non_null(value);
    assert_int_equal(strcmp(value, "draw") == 0, cJSON_IsNull(plies));
    if (cJSON_IsNull(plies)) return 0;
    return (strcmp(value, "win") == 0 ? 1 : -1) * (ENDED - plies->valueint);
}

static void check_well_formed(const cJSON *reply) {
    if (!cJSON_IsTrue(cJSON_GetObjectItem(reply, "ok"))) {
        assert_true(
            cJSON_IsString(cJSON_GetObjectItem(cJSON_GetObjectItem(reply, "error"), "code")));
        return;
    }
    const cJSON *moves = cJSON_GetObjectItem(reply, "moves");
    int best = plain_form_of(reply);
    if (moves->child) assert_int_equal(plain_form_of(moves->child), best);
    const cJSON *move;
    cJSON_ArrayForEach (move, moves) {
        assert_true(plain_form_of(move) <= best);
        best = plain_form_of(move);
    }
}

TEST(a_request_gets_what_a_solver_with_kept_tables_gives) {
    Random random = {4};
    Solver *solver = solver_create();
    for (int i = 0; i < SAMPLE(400); i++) {
        char request[512];
        Game game = random_request(&random, request, sizeof request);
        cJSON *reply = ask(request);
        check_well_formed(reply);
        int move_count = cJSON_GetArraySize(cJSON_GetObjectItem(reply, "moves"));
        if (goes_on(&game)) {
            Solution solution = solve(solver, &game);
            assert_int_equal(plain_form_of(reply), plain_form(solution.distance));
            assert_int_equal(move_count, solution.move_count);
        } else {
            assert_int_equal(plain_form_of(reply), game_outcome(&game).has_winner ? -ENDED : 0);
            assert_int_equal(move_count, 0);
        }
        cJSON_Delete(reply);
        game_release(&game);
    }
    solver_destroy(solver);
}

TEST(a_damaged_request_gets_an_answer_or_an_error) {
    static const char BYTES[] = "0123456789KWB:x'[]{}";
    Random random = {5};
    for (int i = 0; i < SAMPLE(2000); i++) {
        char request[512];
        Game game = random_request(&random, request, sizeof request);
        request[random_below(&random, (int)strlen(request))] =
            BYTES[random_below(&random, LENGTH(BYTES) - 1)];
        cJSON *reply = ask(request);
        check_well_formed(reply);
        cJSON_Delete(reply);
        game_release(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_endings_have_their_values),
        cmocka_unit_test(a_game_that_is_over_has_no_moves),
        cmocka_unit_test(what_the_players_agreed_changes_nothing),
        cmocka_unit_test(large_endings_are_refused),
        cmocka_unit_test(a_request_gets_what_a_solver_with_kept_tables_gives),
        cmocka_unit_test(a_damaged_request_gets_an_answer_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
