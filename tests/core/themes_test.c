// Each recogniser on a line that it must accept, and on near misses that it must refuse.
#include "support.h"

#include <stdio.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "tactics/finder.h"
#include "tactics/themes.h"

// A position, then its moves.
#define DIRECT "W:W33,39,44:B16,24,32 33-29 24x33 39x37"
#define RECALL "W:W34,38,39,40:B2,7,18,27 38-32 27x38 39-33 38x29 34x1"
#define TRAPDOOR "W:W28,29,33,36,37,38:B11,17,18,19,21,22 29-23 18x29 33x13 22x31 36x7"
#define HEEL "W:W22,28,32,34,37:B11,13,17,19,24 34-29 24x33 28x39 17x28 32x14"
#define RICOCHET "W:W27,31,34,36,40:B15,16,18,19,20,28 27-21 16x27 31x24 20x29 34x32"
#define REVERSE "W:W24,25,29,30:B3,10,13,18,19 29-23 18x20 25x5"
#define REVERSE_WITHOUT_CHOICE "W:W24,25,29,30:B3,10,13,18 29-23 18x20 25x5"
#define EXPRESS \
    "W:W27,28,33,37,38,39:B9,10,16,19,20,26 37-31 26x37 27-21 16x27 28-22 27x18 38-32 37x28 33x13"
#define ROYAL "W:W32,38,39,40,45:B12,13,14,23,24 32-28 23x34 40x7"
#define TURKISH "W:W22,23,26,33,37,38:B6,7,13,K15 33-29 15x18 23x1"
#define FORCING "W:W34,36,37,38,44:B4,7,10,12,27 37-31 7-11 31x22"
#define QUIET "W:W33,39,49:B16,24,32 49-44 16-21 33-29 24x33 39x37"
#define STICK "W:W28,30,34,35:B14,17,22 34-29 22x24 30x10"
#define FREE_MOVE "W:W28,42,43:B17,22,24 43-38 22x33 38x20"
#define KING_GIFT "W:W26,32,49:B16,40 49-44 40x49 32-27 49x21 26x17"
#define KING_BLOW "W:W37,K46:B19,26 37-31 26x37 46x5"

static const struct {
    const char *fits;
    const char *misses[3];
} EXAMPLES[THEME_DEFENCE] = {
    [THEME_ROYAL] = {ROYAL,
                     {"W:W33,40,45:B12,13,14,23,24 33-29 23x34 40x7", // one man given, not three
                      "W:W32,38,39,40,45:B13,19,23,24 32-28 23x34 40x20"}}, // no winding
    [THEME_PHILIPPE] = {"W:W27,32,33,34,38,42:B11,12,18,23,24,26 27-22 18x27 32x21 26x17 33-29 "
                        "24x33 38x16",
                        {"W:W33,38,42:B11,12,23,24 33-29 24x33 38x16", // 18 was empty already
                         "W:W27,33,34,38,42:B11,12,18,23,24 27-22 18x27 33-29 24x33 38x16"}},
    [THEME_TURKISH] = {TURKISH,
                       {"W:W7,12,22,26,33,37,38:B6,13,K15 33-29 15x18 12x23"}}, // a real support
    [THEME_EXPRESS] = {EXPRESS, {RECALL, "W:W33,36,38,39:B17,26 36-31 26x37 38-32 37x28 33x11"}},
    [THEME_NAPOLEON] = {"W:W27,28,31,36:B6,16,17,29 28-22 17x28 27-21 16x27 31x24",
                        {"W:W27,31,36:B16,28,29 27-21 16x27 31x24", // the second stood there
                         "W:W27,28,31,36:B6,16,17,39 28-22 17x28 27-21 16x27 31x44"}}, // no zigzag
    [THEME_BOMB] = {"W:W27,28,32,33,35,38,39:B10,16,17,18,19,23,26 27-21 16x27 32x12 23x34 12x5",
                    // On 12 the man is protected.
                    {"W:W7,27,28,32,33,35,38,39:B10,16,17,18,19,23,26 27-21 16x27 32x12 23x34 "
                     "12x5"}},
    [THEME_HEEL] = {HEEL, {TRAPDOOR, RICOCHET}},
    [THEME_TRAPDOOR] = {TRAPDOOR, {HEEL, RICOCHET}},
    [THEME_REVERSE] = {REVERSE, {REVERSE_WITHOUT_CHOICE, STICK}},
    [THEME_RICOCHET] = {RICOCHET,
                        {TRAPDOOR, // the first man is not taken back
                         "W:W30,34,35,39,40:B14,15,19,20,28 30-24 19x30 35x24 20x29 34x32"}},
    [THEME_MAZETTE] = {"W:W26,31,33,36,39,44:B6,16,18,19,20,22 26-21 16x27 33-28 22x33 31x15",
                       {"W:W26,31,36:B16,18,19,20 26-21 16x27 31x15",      // nothing pierced
                        "W:W31,33,36,39,44:B18,22,27 33-28 22x33 31x13"}}, // nothing built
    [THEME_RECALL] = {RECALL,
                      {EXPRESS, "W:W27,37,42,47:B16,29 27-21 16x27 37-32 27x38 42x24"}}, // onward
    [THEME_DIRECT] = {DIRECT, {RECALL, REVERSE, ROYAL}},
    [THEME_FORCING] = {FORCING, {QUIET, DIRECT}},
    [THEME_QUIET] = {QUIET, {FORCING, DIRECT}},
    [THEME_STICK] = {STICK, {FREE_MOVE, REVERSE}},
    [THEME_FREE_MOVE] = {FREE_MOVE, {STICK, DIRECT}},
    [THEME_KING_GIFT] = {KING_GIFT,
                         {TURKISH, "W:W27,31,36,49:B16,35,40 49-44 40x49 27-21 16x27 31x22"}},
    [THEME_KING_CATCH] = {TURKISH,
                          {KING_GIFT, "W:W33,39,44:BK3,24,32 33-29 24x33 39x37",
                           // The king is taken where it stands, not lured.
                           "W:W36,38,42,43:B12,22,27,K32 36-31 27x36 38x7"}},
    [THEME_KING_BLOW] = {KING_BLOW, {RECALL, "W:W33,39,44,K50:B16,24,32 33-29 24x33 39x37"}},
    [THEME_CROWNING] = {RECALL, {KING_BLOW, "W:W16,22:B7,8,12 22-17 12x21 16x27"}},
    [THEME_MAJORITY] = {REVERSE, {REVERSE_WITHOUT_CHOICE}},
};

typedef struct {
    Position start;
    int length;
    Move moves[MAX_COMBINATION_PLIES];
} Played;

static Played played_in(Variant variant, const char *example) {
    char words[200];
    char *rest = NULL;
    snprintf(words, sizeof words, "%s", example);
    Played line = {.start = read_fen(variant, cursor_over(strtok_r(words, " ", &rest))).position};
    Position position = line.start;
    for (const char *word; (word = strtok_r(NULL, " ", &rest));) {
        Path path;
        MoveList legal;
        MoveList matches;
        generate_moves(&position, &legal);
        assert_true(read_move(variant, cursor_over(word), &path));
        match_path(&position, &legal, &path, &matches);
        if (matches.count != 1) fail_msg("%s is not one legal move in %s", word, example);
        position = play(&position, line.moves[line.length++] = matches.moves[0]);
    }
    return line;
}

static Played played(const char *example) {
    return played_in(INTERNATIONAL, example);
}

static ThemeSet themes_in(Variant variant, const char *example) {
    Played line = played_in(variant, example);
    Combination combination = {line.start, line.length, {0}};
    memcpy(combination.moves, line.moves, sizeof line.moves);
    return recognise_themes(&combination);
}

static bool has_theme(const char *example, Theme theme) {
    return themes_in(INTERNATIONAL, example) & theme_bit(theme);
}

TEST(a_variant_has_only_the_themes_that_are_true_in_it) {
    const char *to_the_far_row = "W:W17,19,21,22,32:B6,8,10,13,14 f4-e5 d6xf4 b4xb8";
    assert_int_equal(themes_in(RUSSIAN, to_the_far_row), theme_bit(THEME_CROWNING));
    assert_int_equal(themes_in(BREAKTHROUGH, DIRECT), 0);
    assert_true(themes_of(BRAZILIAN) & theme_bit(THEME_MAJORITY));
    assert_false(themes_of(RUSSIAN) & theme_bit(THEME_MAJORITY));
    assert_false(themes_of(FRISIAN) & (theme_bit(THEME_DIRECT) | theme_bit(THEME_RESCUE)));
}

TEST(each_theme_accepts_its_example_and_refuses_its_near_misses) {
    for (Theme theme = 0; theme < THEME_DEFENCE; theme++) {
        if (!has_theme(EXAMPLES[theme].fits, theme)) fail_msg("%s is missed", theme_name(theme));
        assert_non_null(EXAMPLES[theme].misses[0]);
        for (int i = 0; i < LENGTH(EXAMPLES[theme].misses) && EXAMPLES[theme].misses[i]; i++)
            if (has_theme(EXAMPLES[theme].misses[i], theme))
                fail_msg("%s is seen in %s", theme_name(theme), EXAMPLES[theme].misses[i]);
    }
}

static int plies_of_combination(const char *example) {
    Played line = played(example);
    Combination combination;
    return combination_in_line(&line.start, line.moves, line.length, &combination)
               ? combination.length
               : 0;
}

TEST(a_line_is_cut_at_its_last_blow) {
    assert_int_equal(plies_of_combination(DIRECT " 16-21 44-40"), 3);
    assert_int_equal(plies_of_combination(QUIET " 21-27"), 5);
    assert_int_equal(plies_of_combination("W:W33,39,44:B16,24,32 33-29 24x33"), 0);
    assert_int_equal(plies_of_combination("W:W33,39,44:B16,24 33-29 24x33 39x28"), 0);
    assert_int_equal(plies_of_combination("W:W33:B16"), 0);
}

TEST(a_search_names_the_themes_of_either_side_when_asked) {
    expect("{'op':'search','moves':['32-28','18-23','37-32'],'nodes':20000,'themes':true}",
           "{'themes':['mazette']}");
    expect("{'op':'search','fen':'W:W32,38,39,40,45:B12,13,14,23,24','nodes':5000,'themes':true}",
           "{'themes':['royal']}");
    expect("{'op':'search','depth':2,'themes':true}", "{'themes':[]}");
    expect("{'op':'search','fen':'W:W:B1','themes':true}", "{'themes':[]}");
    expect_error("{'op':'search','themes':1}", "bad-request", "themes");
}

static Finder finder;

static void expect_line(const Combination *found, const char *example) {
    Played line = played(example);
    assert_int_equal(found->length, line.length);
    assert_memory_equal(found->moves, line.moves, (size_t)line.length * sizeof(Move));
}

TEST(the_finder_keeps_to_its_sacrifices) {
    Combination line;
    Position position = played(RECALL).start;
    assert_false(find_combination(&finder, &position, 1, &line));
    assert_true(find_combination(&finder, &position, 2, &line));
    expect_line(&line, RECALL);
}

TEST(a_preparation_leaves_no_safe_reply) {
    Combination line;
    const char *prepared = "W:W27,33,34,40,48:B7,9,20,23,26 33-29 23-28 29-24 20x29 34x32";
    Position position = played(prepared).start;
    assert_true(find_preparation(&finder, &position, &line));
    expect_line(&line, prepared);
    position = played(QUIET).start;
    assert_false(find_preparation(&finder, &position, &line));
}

TEST(a_defence_is_the_only_answer_to_a_threat) {
    Combination line;
    Combination threat;
    Position position = position_of("W:W28,30,34,39,43:B10,14,17,19,20");
    assert_true(find_defence(&finder, &position, &line, &threat));
    expect_line(&line, "W:W28,30,34,39,43:B10,14,17,19,20 30-25");
    Position no_threat = position_of("W:W28,30,34,39,43:B9,10,17,19,20");
    assert_false(find_defence(&finder, &no_threat, &line, &threat));
    Position two_answers = position_of("W:W28,30,34,37,39,43:B5,10,14,17,19,20");
    assert_false(find_defence(&finder, &two_answers, &line, &threat));
}

TEST(a_rescue_starts_from_behind_and_leaves_few_pieces) {
    Combination line;
    Position behind = position_of("W:W33,39,44:B1,16,24,32");
    assert_true(find_rescue(&finder, &behind, 4, &line));
    expect_line(&line, "W:W33,39,44:B1,16,24,32 33-29 24x33 39x37");
    assert_false(find_rescue(&finder, &behind, 3, &line));
    Position level = played(DIRECT).start;
    assert_false(find_rescue(&finder, &level, 4, &line));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_accepts_its_example_and_refuses_its_near_misses),
        cmocka_unit_test(a_variant_has_only_the_themes_that_are_true_in_it),
        cmocka_unit_test(a_line_is_cut_at_its_last_blow),
        cmocka_unit_test(a_search_names_the_themes_of_either_side_when_asked),
        cmocka_unit_test(the_finder_keeps_to_its_sacrifices),
        cmocka_unit_test(a_preparation_leaves_no_safe_reply),
        cmocka_unit_test(a_defence_is_the_only_answer_to_a_threat),
        cmocka_unit_test(a_rescue_starts_from_behind_and_leaves_few_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
