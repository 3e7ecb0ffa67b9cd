#include "notation/fen.h"
#include "review/grading.h"
#include "review/plan.h"
#include "support.h"

#define TRAP "'32-28','18-23','37-32'"

// White's first moves and Black's, which touch nothing, with these scores round them.
static Review scored(Variant variant, int count, const Score *scores) {
    static const char *const MOVES[] = {"31-26", "20-25", "36-31", "15-20", "41-36"};
    Position start = start_position(variant);
    Review review = {0};
    assert_true(review_start(&review, &start, count - 1));
    for (int i = 0; i < count - 1; i++)
        review_play(&review, move_named(review_last(&review), MOVES[i]));
    assert_true(review_close(&review));
    for (int i = 0; i < count; i++)
        review.plies[i].appraisal = (Appraisal){.score = scores[i], .nodes = 1};
    return review;
}

static Grade grade_of(Score before, Score after, const char *best) {
    Review review = scored(INTERNATIONAL, 2, (Score[]){before, after});
    ReviewedPly *first = review.plies;
    first->appraisal.line[first->appraisal.length++] = move_named(&first->position, best);
    Mistake mistake;
    bool found = find_mistake(&review, 0, &mistake);
    review_release(&review);
    return found ? mistake.grade : NO_FAULT;
}

TEST(grades_follow_the_fall_in_chances_not_in_score) {
    static const int CASES[][3] = {{0, -20, NO_FAULT},   {0, -30, INACCURACY}, {0, -50, MISTAKE},
                                   {0, -100, BLUNDER},   {9990, 0, BLUNDER},   {500, 400, NO_FAULT},
                                   {9990, 700, NO_FAULT}};
    for (int i = 0; i < LENGTH(CASES); i++)
        assert_int_equal(grade_of(CASES[i][0], CASES[i][1], "31-27"), CASES[i][2]);
    assert_int_equal(grade_of(0, -100, "31-26"), NO_FAULT);
}

TEST(a_move_is_good_enough_unless_a_review_would_mark_it) {
    static const int CASES[][3] = {{0, -20, true},   {0, -30, false},      {9990, 700, true},
                                   {9990, 0, false}, {-300, -9990, false}, {600, 400, false}};
    for (int i = 0; i < LENGTH(CASES); i++)
        assert_int_equal(is_good_enough(INTERNATIONAL, CASES[i][0], CASES[i][1]), CASES[i][2]);
    assert_true(is_good_enough(LOSING, 600, 400));
}

static int worst_of(Score third, const Side *side) {
    Review review = scored(INTERNATIONAL, 4, (Score[]){30, 0, 165, third});
    int worst = worst_mistake(&review, side);
    review_release(&review);
    return worst;
}

TEST(of_mistakes_that_cost_about_the_same_the_first_is_the_worst) {
    assert_int_equal(worst_of(-4, NULL), 1);
    assert_int_equal(worst_of(-15, NULL), 2);
    assert_int_equal(worst_of(-4, &(Side){WHITE}), 2);
    Review level = scored(INTERNATIONAL, 3, (Score[]){0, 0, 0});
    assert_int_equal(worst_mistake(&level, NULL), -1);
    review_release(&level);
}

TEST(accuracy_falls_with_a_side_s_own_mistakes_only) {
    Review review = scored(INTERNATIONAL, 5, (Score[]){0, -50, -50, -50, -60});
    assert_int_equal(accuracy_of(&review, WHITE), 49);
    assert_int_equal(accuracy_of(&review, BLACK), 100);
    review_release(&review);
}

TEST(closer_looks_go_round_the_falls_and_come_to_an_end) {
    Review review = scored(INTERNATIONAL, 6, (Score[]){0, 0, 0, -60, -60, -60});
    Look looks[6];
    int rounds = 0;
    for (int count; (count = plan_looks(&review, looks)) > 0; rounds++) {
        assert_int_equal(count, 2);
        for (int i = 0; i < count; i++) {
            assert_int_equal(looks[i].ply, 2 + i);
            review.plies[looks[i].ply].appraisal.nodes = looks[i].nodes;
        }
    }
    assert_in_range(rounds, 1, 3);
    review_release(&review);
}

TEST(a_review_tells_the_reason_and_the_themes) {
    expect("{'op':'review','moves':[" TRAP ",'12-18']}",
           "{'mistakes':[{'index':2,'side':'white','move':{'text':'37-32'},'grade':'blunder',"
           "'reason':'loses-material','themes':['mazette']},"
           "{'index':3,'side':'black','reason':'misses-material','themes':['mazette']}]}");
    expect("{'op':'review','fen':'W:WK46:BK1,K2','moves':['46-23']}",
           "{'scores':[0,-9999],'accuracy':{'white':4,'black':100},"
           "'mistakes':[{'reason':'throws-draw','refutation':['46-23','1x29']}]}");
    expect("{'op':'review'}", "{'mistakes':[],'accuracy':{'white':100,'black':100}}");
    expect_error("{'op':'review','moves':['32-28','32-28']}", "illegal-move", "32-28");
}

TEST(in_losing_draughts_material_is_no_gain) {
    for (Variant variant = BREAKTHROUGH; variant <= LOSING; variant++) {
        Position position = read_fen(variant, cursor_over("W:W33,50:B1,22,24")).position;
        PlayOut out;
        play_out(&position, (Move[]){move_named(&position, "33-28")}, 1, &out);
        assert_int_equal(out.length, 2);
        assert_int_equal(out.material, variant == LOSING ? 0 : -1);
    }
    // Giving the last man away wins.
    expect("{'op':'review','variant':'losing','fen':'W:W33:B22','moves':['33-28']}",
           "{'scores':[9998,9999],'mistakes':[]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grades_follow_the_fall_in_chances_not_in_score),
        cmocka_unit_test(a_move_is_good_enough_unless_a_review_would_mark_it),
        cmocka_unit_test(of_mistakes_that_cost_about_the_same_the_first_is_the_worst),
        cmocka_unit_test(accuracy_falls_with_a_side_s_own_mistakes_only),
        cmocka_unit_test(closer_looks_go_round_the_falls_and_come_to_an_end),
        cmocka_unit_test(a_review_tells_the_reason_and_the_themes),
        cmocka_unit_test(in_losing_draughts_material_is_no_gain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
