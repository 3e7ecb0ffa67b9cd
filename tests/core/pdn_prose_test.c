// Random games among random prose, titles and brackets come back whole, and one mistyped move is
// an error at its place.
#include <string.h>

#include "notation/pdn/pdn.h"
#include "support.h"

enum { MAX_PLIES = 60, MAX_GAMES = 3 };

// After a `%`, `n` is another move for the next turn and `l` one for the last. As capitals they
// have their number, and with a `+` the variation goes on.
static const char *const REMARKS[] = {
    "Na lang nadenken volgde:",
    "waarna het spel rustig verder ging met",
    "Een bekende stelling uit 1990, zie diagram 3.",
    "%n est tout aussi jouable.",
    "%l was ook mogelijk",
    "%L a souvent \u00E9t\u00E9 jou\u00E9.",
    "%N+ leads nowhere.",
    "Better was %L+ with an edge.",
    "Op %l+ volgt niets; daarom:",
    "Not %N because of the reply (see game 12).",
    "The threat is %n.",
    "Mieux valait %L+.",
    "Sur (%l) les Blancs gagnent B+.",
    "\u041B\u0443\u0447\u0448\u0435 %N+ \u0441 \u0438\u0433\u0440\u043E\u0439.",
    "\u767D\u65B9\u5403\u5B50\u3002",
    "He led 2-0 in the match, with 1.25 left on the clock!",
    "Im 3. Zug der Partie von 12-03-2020 geschah dasselbe.",
    "[%l kon ook]",
    "[White is better]",
    "(%L+)",
    "(%N+)",
    "(%L+ and so on)",
    "(forced)",
    "{%N+}",
    "; no choice\n",
    "; or %n\n",
};

static const char *const CLOSINGS[] = {
    "",
    " and the game was adjourned.",
    "\nStarting with %L+ achieves nothing.",
    "\n%n ne sert \u00E0 rien.",
    "\nEr dreigt %N met winst.",
    "\nSur %n+ tout est dit.",
};

static const char *const TITLES[] = {
    "Aalders - Brink %s\n",
    "Partie 2 : Dupont \u2013 Martin (%s)\nParis, 12-03-2020\n\n",
    "\u0418\u0432\u0430\u043D\u043E\u0432 \u2014 \u041E\u0440\u043B\u043E\u0432 %s\n",
    "[Event \"Club\"]\n[Result \"%s\"]\n",
};

typedef struct {
    Random random;
    Arena arena;
    Buffer text;
    int slip_countdown; // in moves; negative for a text without a slip
    size_t slip_offset;
} Writer;

typedef struct {
    int plies;
    Position positions[MAX_PLIES + 1];
    PdnResult result;
} Played;

static int pick(Writer *writer, int limit) {
    return random_below(&writer->random, limit);
}

#define ANY(writer, list) (list)[pick(writer, LENGTH(list))]

static void put(Writer *writer, const char *words) {
    append_text(&writer->arena, &writer->text, words);
}

static void put_number(Writer *writer, int ply) {
    put(writer, text(ply % 2 ? "%d... " : "%d. ", ply / 2 + 1));
}

// Plays a random move, and gives its text; NULL if there is none.
static const char *play_any(Writer *writer, Position *position) {
    MoveList legal;
    generate_moves(position, &legal);
    if (legal.count == 0) return NULL;
    Move move = legal.moves[pick(writer, legal.count)];
    const char *written = text("%s", write_move(position, &legal, move).text);
    *position = play(position, move);
    return written;
}

static void put_remark(Writer *writer, const char *remark, const Played *game) {
    for (; *remark; remark++) {
        if (*remark != '%') {
            append_byte(&writer->arena, &writer->text, *remark);
            continue;
        }
        bool numbered = is_capital(*++remark);
        int first = game->plies - ((*remark | 0x20) == 'l');
        int count = remark[1] == '+' ? 1 + pick(writer, 3) : 1;
        remark += remark[1] == '+';
        Position position = game->positions[first];
        for (int ply = first; ply < first + count && can_move(&position); ply++) {
            if (ply > first) put(writer, " ");
            if (numbered && (ply == first || ply % 2 == 0)) put_number(writer, ply);
            put(writer, play_any(writer, &position));
        }
    }
}

static void put_move(Writer *writer, Played *game) {
    static const char *const SLIPS[] = {"3Z-28", "32-58", "l9-23", "1-50", "50x1"};
    Position position = game->positions[game->plies];
    const char *move = play_any(writer, &position);
    if (writer->slip_countdown-- == 0) {
        writer->slip_offset = writer->text.length;
        move = ANY(writer, SLIPS);
    }
    put(writer, move);
    game->positions[++game->plies] = position;
}

static void put_game(Writer *writer, Played *game) {
    *game = (Played){.positions = {start_position(INTERNATIONAL)},
                     .result = (PdnResult)(1 + pick(writer, 3))};
    put(writer, text(ANY(writer, TITLES), PDN_RESULT_TEXTS[game->result]));
    int length = 4 + pick(writer, MAX_PLIES - 4);
    bool ends_line = false;
    int rarity = 2 + pick(writer, 10);
    bool has_lines = pick(writer, 4);
    for (bool numbered = true;;) {
        if (numbered || game->plies % 2 == 0) put_number(writer, game->plies);
        put_move(writer, game);
        if (game->plies == length || !can_move(&game->positions[game->plies])) break;
        // The last moves are left alone: nothing after them could tell them from a remark's.
        numbered = !ends_line && game->plies < length - 7 && pick(writer, rarity) == 0;
        if (ends_line) put(writer, "\n");
        ends_line = false;
        if (numbered) {
            const char *remark = ANY(writer, REMARKS);
            // Within a line, a remark that begins with a move is one with the game.
            put(writer, *remark == '%' || (has_lines && pick(writer, 4)) ? "\n" : " ");
            put_remark(writer, remark, game);
            // Two lines that both begin with the next turn and run into words would be alike.
            ends_line = strncmp(remark, "%N", 2) == 0;
        }
        if (ends_line) put(writer, "\n");
        put(writer,
            has_lines && pick(writer, 4) < (numbered ? 3 : game->plies < length - 1) ? "\n" : " ");
    }
    // A game that ends early may have its last move at the start of a line, just as a remark has.
    if (game->plies == length) put_remark(writer, ANY(writer, CLOSINGS), game);
    put(writer, "\n\n");
}

static const PdnProblem *first_error(const PdnGame *game) {
    const PdnProblem *problem = game->problems;
    while (problem && !pdn_is_error(problem->code))
        problem = problem->next;
    return problem;
}

static void check_text(int seed, bool has_slip) {
    Writer writer = {.random = {(uint64_t)seed}};
    writer.slip_countdown = has_slip ? pick(&writer, MAX_PLIES) : -1;
    Played games[MAX_GAMES];
    int slipped = -1;
    int count = 0;
    for (int wanted = 1 + pick(&writer, MAX_GAMES); count < wanted; count++) {
        put_game(&writer, &games[count]);
        if (slipped < 0 && writer.slip_offset) slipped = count;
    }
    PdnSource source = pdn_source(buffer_span(writer.text));
    for (int i = 0; i < count; i++) {
        PdnGame game;
        assert_true(pdn_read_game(&source, &game));
        const PdnProblem *error = first_error(&game);
        bool is_right = i == slipped ? error && error->offset == writer.slip_offset
                                     : !error && same_position(&game.final,
                                                               &games[i].positions[games[i].plies]);
        if (!is_right || game.result != games[i].result || pdn_has_game(&source) != (i + 1 < count))
            fail_msg("seed %d, game %d, error at %.30s:\n%s", seed, i + 1,
                     error ? error->text.at : "none", writer.text.bytes);
        arena_release(&game.arena);
    }
    arena_release(&writer.arena);
}

TEST(a_game_comes_back_from_any_prose) {
    for (int seed = 1; seed <= SAMPLE(2000); seed++)
        check_text(seed, /*has_slip=*/false);
}

TEST(a_mistyped_move_is_an_error_at_its_place) {
    for (int seed = 1; seed <= SAMPLE(2000); seed++)
        check_text(seed, /*has_slip=*/true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_comes_back_from_any_prose),
        cmocka_unit_test(a_mistyped_move_is_an_error_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
