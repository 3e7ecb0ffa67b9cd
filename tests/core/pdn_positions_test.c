// A position in words is understood whole, or is an error.
#include <stdio.h>

#include "notation/pdn/pdn.h"
#include "pdn_support.h"

#define TWO_EACH "W:W32,37:B7,19"
#define WITH_KING "W:W32,K50:B17"

TEST(a_full_stop_after_the_last_square_is_no_move_number) {
    expect_reading("White: 32, 37. Black: 7, 19.\n32-28 7-12", TWO_EACH " 1. 32-28 7-12");
    expect_reading("White: 32, 37. Black: 7, 19. 32-28 7-12", TWO_EACH " 1. 32-28 7-12");
    expect_reading("wit 32 37 zwart 7 19.\n32-28", TWO_EACH " 1. 32-28");
    expect_reading("wit 32 37 zwart 7 19 1. 32-28", TWO_EACH " 1. 32-28");
    expect_reading("wit 32 37 zwart 7 19 32-28", TWO_EACH " 1. 32-28");
    expect_reading("wit 32 37 zwart 7 19. 32-28", "bad-fen@1:1");
}

TEST(a_count_must_agree_and_is_never_a_square) {
    expect_reading("White: 32, king 50 (2). Black: 17 (1).", WITH_KING);
    expect_reading("White: 1 man on 32, 1 king on 50. Black (1 piece): 17", WITH_KING);
    expect_reading("Blancs, 2 pions : 32, 37\nNoirs, 2 pions : 7, 19", TWO_EACH);
    expect_reading("White: 32, 37 (3). Black: 7, 19 (2).", "bad-fen@1:1");
    expect_reading("White: 32, 37 (1 king). Black: 7, 19.", "bad-fen@1:1");
}

TEST(a_king_is_named_before_its_square_or_after_it) {
    expect_reading("White: 32, 50 (king). Black: 17.", WITH_KING);
    expect_reading("White: 50K, 32. Black: 17.", WITH_KING);
    expect_reading("White: 2 (K), 32. Black: 17.", "W:WK2,32:B17");
    expect_reading("White: 32, 49, 50 (kings). Black: 17.", "bad-fen@1:1");
    expect_reading("White: king 50, 32. Black: 17.", "bad-fen@1:1");
    expect_reading("White: 32, 50. Black: 17. The piece on 50 is a king.", "bad-fen@1:1");
    expect_reading("White: 32, 33\nBlack: 17, 18\n\nWhite king: 46", "bad-fen@1:1");
    expect_reading("White: 32, 37. Black: 17, 18 [K5]", "bad-fen@1:1");
    expect_reading("White men: 32, 33\nBlack men: 17\nWhite kings: 50", "bad-fen@1:1");
}

TEST(ranges) {
    expect_reading("Zwart: 7/9. Wit: 36/38.", "W:W36,37,38:B7,8,9");
    expect_reading("White 31-50, Black 1-20", "");
    expect_reading("Wit: 32/37\nZwart: 7/19/20", "W:W32,37:B7,19,20");
    expect_reading("Black: 7 - 9, 12. White: 31 - 33.", "bad-fen@1:1");
    expect_reading("White: 31-35\nBlack: 7-12-18", "bad-fen@1:1");
    expect_reading("White: 27-32-38\nBlack: 1-20", "bad-fen@1:1");
    expect_reading("Wit: 27 - 32 - 38\nZwart: 7 - 9", "W:W27,32,38:B7,9");
    expect_reading("Black: 7 to 9. White: 31 to 33.\n32-28",
                   "ignored-text@1:1 unread-position@1:8");
    expect_reading("Wit: 32/47\nZwart: 7/19", "not-pdn@1:1");
}

TEST(moves_are_not_played_from_the_start_after_lists_that_are_not_read) {
    expect_reading("\u0411\u0435\u043B\u044B\u0435: 32, 37. \u0427\u0435\u0440\u043D\u044B\u0435: "
                   "17, 18.\n1. 32-28 17-21",
                   "ignored-text@1:1 unread-position@1:8");
    expect_reading("[Event \"A\"]\nBlancas 32, negras 17\n1. 32-28 17-21",
                   "Event=A unread-position@2:9");
    expect_reading("Blancas 32.37.38 Negras 17.18.19\n1. 32-28 17-21",
                   "ignored-text@1:1 unread-position@1:9");
    expect_reading("Round 3, board 2, 17.04.2009 at 14:30\n1. 32-28 17-21",
                   "1. 32-28 17-21 ignored-text@1:1");
}

TEST(lists_of_fens) {
    expect_reading("1. " TWO_EACH "\n2) W:W33:B19", TWO_EACH " | W:W33:B19");
    expect_reading(TWO_EACH " 32-28 7-12\nW:W33:B19; 1. 33-28",
                   TWO_EACH " 1. 32-28 7-12 | W:W33:B19 1. 33-28");
    expect_reading(
        "No. 1: " TWO_EACH " Solution: 32-28 7-12\nNo. 2: W:W33:B19",
        TWO_EACH " 1. 32-28 7-12 ignored-text@1:1 ignored-text@1:23 | W:W33:B19 ignored-text@2:1");
    expect_reading("W:W32,\r\n37:B7\n,19\n32-28", TWO_EACH " 1. 32-28");
    expect_reading(TWO_EACH ",\n32-28", TWO_EACH " 1. 32-28");
    expect_reading("W:W32:B17 king 5", "bad-fen@1:1");
}

TEST(a_solution_in_last_squares_alone_is_an_error) {
    expect_reading("[FEN \"W:WK1:B26\"]\n18 (31) 36",
                   "W:WK1:B26 unexpected-text@2:1 ignored-text@2:1");
    expect_reading("W:WK1:B26\n1-18 (31) 36",
                   "W:WK1:B26 1. 1-18 {(31) 36} unexpected-text@2:6 bare-comment@2:11");
}

typedef struct {
    Random random;
    Arena arena;
    Buffer text;
    int language;
    const char *comma;
} Writer;

#define ANY(writer, ...) \
    ((const char *[]){ \
        __VA_ARGS__})[random_below(&(writer)->random, LENGTH(((const char *[]){__VA_ARGS__})))]

static bool one_in(Writer *writer, int cases) {
    return random_below(&writer->random, cases) == 0;
}

static void put(Writer *writer, const char *words) {
    append_text(&writer->arena, &writer->text, words);
}

// The last is a language that the reader does not know.
static const struct {
    const char *sides[2], *men, *king, *kings, *letter, *and, *on;
} WORDS[] = {
    {{"White", "Black"}, "men", "king", "kings", "K", " and ", "on "},
    {{"Blancs", "Noirs"}, "pions", "dame", "dames", "D", " et ", "sur "},
    {{"wit", "zwart"}, "schijven", "dam", "dammen", "d", " en ", "op "},
    {{"Blancas", "Negras"}, "peones", "dama", "damas", "D", " y ", "en "},
};

static void put_squares(Writer *writer, Bitboard squares, const char *before, const char *after) {
    FOR_EACH_SQUARE (square, squares) {
        bool is_last = square == last_square(squares);
        if (square != first_square(squares))
            put(writer, is_last && one_in(writer, 4) ? WORDS[writer->language].and : writer->comma);
        if (square != first_square(squares) && one_in(writer, 30))
            put(writer, ANY(writer, "also ", "then ", "#", "voire "));
        put(writer, text("%s%d%s", before, number_of(INTERNATIONAL, square), after));
    }
}

static void put_kings(Writer *writer, Bitboard kings) {
    int count = count_squares(kings);
    const char *letter = WORDS[writer->language].letter;
    const char *king = WORDS[writer->language].king;
    const char *word = count > 1 ? WORDS[writer->language].kings : king;
    char sign[32];
    switch (random_below(&writer->random, 6)) {
    case 0:
        put_squares(writer, kings, letter, "");
        break;
    case 1:
        snprintf(sign, sizeof sign, ANY(writer, " (%s)", "(%s)"),
                 one_in(writer, 2) ? king : letter);
        put_squares(writer, kings, "", one_in(writer, 3) ? letter : sign);
        break;
    case 2:
        put_squares(writer, kings, "", "");
        put(writer, text(" (%s)", one_in(writer, 3) ? "crowned" : word));
        break;
    case 3:
        put(writer, text("%d %s %s", count, word, WORDS[writer->language].on));
        put_squares(writer, kings, "", "");
        break;
    default:
        put(writer, text("%s%s", word, ANY(writer, " ", ": ")));
        put_squares(writer, kings, "", "");
    }
}

static void put_side(Writer *writer, const Position *position, Side side) {
    int count = piece_count(position, side);
    Bitboard men = men_of(position, side);
    Bitboard kings = kings_of(position, side);
    put(writer, WORDS[writer->language].sides[side]);
    if (one_in(writer, 5)) put(writer, text(" (%d)", count));
    put(writer, ANY(writer, ": ", " : ", " "));
    if (men && one_in(writer, 5))
        put(writer, text("%d %s %s", count_squares(men), WORDS[writer->language].men,
                         WORDS[writer->language].on));
    put_squares(writer, men, "", "");
    if (men && kings) put(writer, ANY(writer, ", ", "; ", ". ", "\n", WORDS[writer->language].and));
    if (kings) put_kings(writer, kings);
    if (one_in(writer, 5))
        put(writer, text(ANY(writer, " (%d)", " (%d pieces)", " = %d", " [%d]"), count));
}

// Returns whether it is read.
static bool check_wording(int seed) {
    Writer writer = {.random = {(uint64_t)seed}};
    Random *random = &writer.random;
    writer.language = random_below(random, LENGTH(WORDS));
    writer.comma = ANY(&writer, ", ", ",", " ", "; ", ", ");
    Position position = random_position(random, INTERNATIONAL, 1 + random_below(random, 8),
                                        1 + random_below(random, 8), 20);
    position.turn = WHITE;
    Side first = (Side)random_below(random, 2);
    put(&writer, ANY(&writer, "", "", "Problem 12\n", "Diagram 3: ", "[Event \"Club\"]\n", "4. "));
    put_side(&writer, &position, first);
    put(&writer, ANY(&writer, "\n", ". ", ".\n", "; ", " - ", "\n\n"));
    put_side(&writer, &position, opponent(first));
    put(&writer, ANY(&writer, "\n", ".\n", ". ", "\nWhite wins in 3 moves.\n", "\n\nSolution: "));
    MoveList legal;
    generate_moves(&position, &legal);
    if (legal.count > 0 && !one_in(&writer, 4)) {
        put(&writer, ANY(&writer, "", "1. ", "1."));
        put(&writer,
            write_move(&position, &legal, legal.moves[random_below(random, legal.count)]).text);
    }
    PdnSource source = pdn_source(buffer_span(writer.text));
    PdnGame game;
    assert_true(pdn_read_game(&source, &game));
    bool has_error = false;
    for (const PdnProblem *problem = game.problems; problem; problem = problem->next)
        has_error |= pdn_is_error(problem->code);
    bool is_read = same_position(&game.start, &position);
    Position usual = start_position(INTERNATIONAL);
    if (!is_read && !(has_error && !game.moves && same_position(&game.start, &usual)))
        fail_msg("seed %d: %s\nreads as %s", seed, writer.text.bytes, write_fen(&game.start).text);
    arena_release(&game.arena);
    arena_release(&writer.arena);
    return is_read;
}

TEST(a_position_in_any_words_is_that_position_or_an_error) {
    int read = 0;
    for (int seed = 1; seed <= SAMPLE(40000); seed++)
        read += check_wording(seed);
    // Refusing everything would be no answer.
    assert_true(read > SAMPLE(40000) / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_stop_after_the_last_square_is_no_move_number),
        cmocka_unit_test(a_count_must_agree_and_is_never_a_square),
        cmocka_unit_test(a_king_is_named_before_its_square_or_after_it),
        cmocka_unit_test(ranges),
        cmocka_unit_test(moves_are_not_played_from_the_start_after_lists_that_are_not_read),
        cmocka_unit_test(lists_of_fens),
        cmocka_unit_test(a_solution_in_last_squares_alone_is_an_error),
        cmocka_unit_test(a_position_in_any_words_is_that_position_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
