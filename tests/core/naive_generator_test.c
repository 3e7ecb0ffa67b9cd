// The move generator against a deliberately naive one, which walks a grid square by square and has
// each variant's rules and numbering of its own.
#include <ctype.h>
#include <string.h>

#include "notation/fen.h"
#include "rules/judge.h"
#include "rules/refusal.h"
#include "support.h"

enum { SIZE = 10, EMPTY = '.', OFF_BOARD = '#', TAKEN = '*' };

typedef struct {
    int size;
    // b: men take backward. f: kings fly. s: straight jumps. p: crowned in passing. k: men spare
    // kings. l: light corner. w: numbered from White's side.
    const char *habits;
    // In order. n: number. v: value. y: by a king. K, k: most, fewest kings. e: earliest king.
    const char *choice;
} Habits;

static const Habits HABITS[VARIANT_COUNT] = {
    [INTERNATIONAL] = {10, "bf", "n"},
    [BRAZILIAN] = {8, "bf", "n"},
    [RUSSIAN] = {8, "bfp", ""},
    [ENGLISH] = {8, "", ""},
    [ITALIAN] = {8, "kl", "nyKe"},
    [SPANISH] = {8, "flw", "nK"},
    [POOL] = {8, "bf", ""},
    [FRISIAN] = {10, "bfs", "vky"},
    [FRYSK] = {10, "bfs", "vky"},
    [BREAKTHROUGH] = {10, "bf", "n"},
    [LOSING] = {10, "bf", "n"},
};

typedef struct {
    int row, column;
    Bitboard victims;
    bool king;
    char taken[MAX_PIECES + 1]; // their letters, in order
} Trip;

// The side to move is `o` and `O`, its enemy `e` and `x` for a king.
typedef struct {
    Variant variant;
    Habits rules;
    char grid[SIZE][SIZE];
    int forward;
    Square origin;
    bool by_king;
    // The best so far.
    Trip best;
    bool best_by_king;
    MoveList moves;
    bool crowns[MAX_MOVES];
    long routes;
} Naive;

static bool has(const Naive *naive, char habit) {
    return strchr(naive->rules.habits, habit);
}

static char at(const Naive *naive, int row, int column) {
    int size = naive->rules.size;
    bool inside = row >= 0 && row < size && column >= 0 && column < size;
    return (char)(inside ? naive->grid[row][column] : OFF_BOARD);
}

static Square grid_square(const Naive *naive, int row, int column) {
    int size = naive->rules.size;
    int index = (size * row + column) / 2;
    return square_of(naive->variant, has(naive, 'w') ? size * size / 2 - index : index + 1);
}

static bool is_far_row(const Naive *naive, int row) {
    return row == (naive->forward < 0 ? 0 : naive->rules.size - 1);
}

static int measure(char test, const Trip *trip, bool by_king) {
    int number = (int)strlen(trip->taken);
    int kings = 0;
    for (int i = 0; i < number; i++)
        kings += trip->taken[i] == 'x';
    if (test == 'n' || test == 'v') return number + (test == 'v' ? kings : 0);
    return test == 'y' ? by_king : test == 'K' ? kings : -kings;
}

static int compare_with_best(const Naive *naive, const Trip *trip) {
    if (!trip->victims || !naive->best.victims) return !!trip->victims - !!naive->best.victims;
    int lead = 0;
    for (const char *test = naive->rules.choice; *test && !lead; test++)
        lead = *test == 'e' ? strcmp(trip->taken, naive->best.taken)
                            : measure(*test, trip, naive->by_king) -
                                  measure(*test, &naive->best, naive->best_by_king);
    return lead;
}

static void note(Naive *naive, const Trip *trip) {
    int lead = compare_with_best(naive, trip);
    if (lead < 0) return;
    if (lead > 0) naive->routes = naive->moves.count = 0;
    naive->best = *trip;
    naive->best_by_king = naive->by_king;
    naive->routes++;
    Move move =
        make_move(naive->origin, grid_square(naive, trip->row, trip->column), trip->victims);
    if (list_contains(&naive->moves, move)) return;
    naive->crowns[naive->moves.count] =
        !naive->by_king && (trip->king || is_far_row(naive, trip->row));
    naive->moves.moves[naive->moves.count++] = move;
}

static const int WAYS[8][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1},
                               {-2, 0},  {2, 0},  {0, -2}, {0, 2}};

static int reach(const Naive *naive, const Trip *trip) {
    return trip->king && has(naive, 'f') ? SIZE : 1;
}

// Returns whether the piece can jump from where it is.
static bool jump(Naive *naive, const Trip *trip) {
    bool jumps = false;
    for (int way = 0; way < (has(naive, 's') ? 8 : 4); way++) {
        int down = WAYS[way][0];
        int right = WAYS[way][1];
        if (!trip->king && !has(naive, 'b') && down != naive->forward) continue;
        int r = trip->row + down;
        int c = trip->column + right;
        for (; reach(naive, trip) > 1 && at(naive, r, c) == EMPTY; r += down)
            c += right;
        char victim = at(naive, r, c);
        if (victim != 'e' && (victim != 'x' || (!trip->king && has(naive, 'k')))) continue;
        naive->grid[r][c] = TAKEN;
        Trip landings[SIZE];
        int count = 0;
        bool goes_on = false;
        for (int i = 1; i <= reach(naive, trip) && at(naive, r + i * down, c + i * right) == EMPTY;
             i++) {
            Trip *next = &landings[count++];
            *next = *trip;
            next->row = r + i * down;
            next->column = c + i * right;
            next->king |= has(naive, 'p') && is_far_row(naive, next->row);
            next->victims |= bit(grid_square(naive, r, c));
            next->taken[strlen(next->taken)] = victim;
            goes_on |= jump(naive, next);
        }
        for (int i = 0; i < count && !goes_on; i++)
            note(naive, &landings[i]);
        jumps |= count > 0;
        naive->grid[r][c] = victim;
    }
    return jumps;
}

static void step(Naive *naive, const Trip *trip) {
    for (int way = 0; way < 4; way++) {
        if (!trip->king && WAYS[way][0] != naive->forward) continue;
        Trip next = *trip;
        for (int i = 0; i < reach(naive, trip); i++) {
            next.row += WAYS[way][0];
            next.column += WAYS[way][1];
            if (at(naive, next.row, next.column) != EMPTY) break;
            note(naive, &next);
        }
    }
}

static char letter_at(const Naive *naive, const Position *position, int row, int column) {
    if ((row + column) % 2 == has(naive, 'l')) return OFF_BOARD;
    Square square = grid_square(naive, row, column);
    if (!contains(occupied_squares(position), square)) return EMPTY;
    return (contains(position->pieces[position->turn], square)
                ? "oO"
                : "ex")[contains(position->kings, square)];
}

static void generate_naively(const Position *position, Naive *naive) {
    *naive = (Naive){position->variant, HABITS[position->variant],
                     .forward = position->turn == WHITE ? -1 : 1};
    if (naive->variant == BREAKTHROUGH && position->kings) return;
    int size = naive->rules.size;
    for (int cell = 0; cell < size * size; cell++)
        naive->grid[cell / size][cell % size] =
            letter_at(naive, position, cell / size, cell % size);
    for (int cell = 0; cell < size * size; cell++) {
        char *square = &naive->grid[cell / size][cell % size];
        char piece = *square;
        if (tolower(piece) != 'o') continue;
        Trip trip = {cell / size, cell % size, .king = piece == 'O'};
        naive->origin = grid_square(naive, trip.row, trip.column);
        naive->by_king = trip.king;
        *square = EMPTY;
        jump(naive, &trip);
        if (position->king_runs[position->turn] != make_run(naive->origin, 3)) step(naive, &trip);
        *square = piece;
    }
}

static Position scattered(Random *random, Variant variant, int king_percent) {
    int most = variant_rules(variant)->men;
    int white = 1 + random_below(random, most);
    int black = 1 + random_below(random, most);
    Position position = random_position(random, variant, white, black, king_percent);
    Side side = position.turn;
    if (strchr(HABITS[variant].habits, 's') && kings_of(&position, side) && men_of(&position, side))
        position.king_runs[side] =
            make_run(first_square(kings_of(&position, side)), 1 + random_below(random, 3));
    return position;
}

static bool count_route(const Route *route, void *count) {
    *(long *)count += route->path.length >= 2;
    return true;
}

// Gives how many pieces the capture takes.
static int compare_generators(const Position *position) {
    Naive naive;
    generate_naively(position, &naive);
    MoveList legal;
    generate_moves(position, &legal);
    bool agree = legal.count == naive.moves.count && !legal.overflowed &&
                 can_move(position) == (legal.count > 0);
    long routes = 0;
    for (int i = 0; i < naive.moves.count && agree; i++) {
        Move move = naive.moves.moves[i];
        agree = list_contains(&legal, move) && move_promotes(position, move) == naive.crowns[i];
        visit_routes(position, move, count_route, &routes);
    }
    if (!agree || routes != naive.routes)
        fail_msg("%s %s", rules_of(position)->name, write_fen(position).text);
    return count_squares(naive.best.victims);
}

TEST(both_generators_agree_on_positions_full_of_kings) {
    Random random = random_stream(2, 0);
    int long_captures = 0;
    for (int i = 0; i < SAMPLE(400000); i++) {
        Position position = scattered(&random, INTERNATIONAL, i % 4 ? 80 : 10);
        long_captures += compare_generators(&position) >= 8;
    }
    print_message("%d positions had a capture of eight pieces or more.\n", long_captures);
    assert_true(long_captures > SAMPLE(500));
}

TEST(they_agree_in_every_other_variant) {
    for (Variant variant = BRAZILIAN; variant < VARIANT_COUNT; variant++) {
        Random random = random_stream(3, variant);
        int long_captures = 0;
        for (int i = 0; i < SLOW_SAMPLE(variant == FRISIAN ? 10000 : 100000); i++) {
            Position position = scattered(&random, variant, i % 2 ? 60 : i % 4 ? 10 : 0);
            long_captures += compare_generators(&position) >= 3;
        }
        assert_true(long_captures > SAMPLE(20));
    }
}

typedef struct {
    const Position *position;
    const MoveList *legal;
    int visits_left;
    int *refusals;
} Trial;

static bool until_same(const Route *route, void *path) {
    return route->path.length != ((Path *)path)->length || !path_abridges(path, &route->path);
}

static bool try_jumps(const Route *route, void *context) {
    Trial *trial = context;
    const Position *position = trial->position;
    Route traced;
    assert_int_equal(trace_path(position, &route->path, &traced), NOT_REFUSED);
    assert_memory_equal(traced.victims, route->victims, route->victim_count * sizeof(Square));

    Attempt attempt = {.path = route->path, .removed_count = route->victim_count};
    memcpy(attempt.removed, route->victims, sizeof route->victims);
    Move move = make_move(route->path.squares[0], path_end(&route->path),
                          set_of(route->victims, route->victim_count));
    bool is_legal = list_contains(trial->legal, move) &&
                    !visit_routes(position, move, until_same, &attempt.path);
    MoveList matches;
    match_path(position, trial->legal, &route->path, &matches);
    Verdict verdict = judge(position, trial->legal, &attempt);
    if (is_legal) {
        Position after = play(position, move);
        assert_true(verdict.move == move && same_position(&verdict.after, &after));
    } else if (matches.count == 0) {
        assert_true(verdict.faults[FAULT_CAPTURE_SHORT] != verdict.faults[FAULT_CAPTURE_OUTRANKED]);
        trial->refusals[explain_refusal(position, trial->legal, &route->path, &matches)]++;
    }
    return --trial->visits_left > 0;
}

TEST(any_run_of_jumps_is_legal_or_else_is_refused_for_a_rule_of_its_variant) {
    static const struct {
        char test;
        Refusal refusal;
    } REASONS[] = {{'v', REFUSED_CAPTURE_MORE_VALUE},
                   {'y', REFUSED_CAPTURE_WITH_KING},
                   {'K', REFUSED_CAPTURE_MORE_KINGS},
                   {'e', REFUSED_CAPTURE_KING_SOONER}};
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++) {
        Random random = random_stream(4, variant);
        int refusals[REFUSAL_COUNT] = {0};
        for (int i = 0; i < (variant == ITALIAN ? 10000 : 1000); i++) {
            Position position = scattered(&random, variant, variant == BREAKTHROUGH ? 0 : 50);
            MoveList legal;
            generate_moves(&position, &legal);
            if (count_squares(legal.count ? move_victims(legal.moves[0]) : ~UINT64_C(0)) > 5)
                continue;
            FOR_EACH_SQUARE (from, position.pieces[position.turn])
                visit_jumps(&position, from, position.pieces[opponent(position.turn)], try_jumps,
                            &(Trial){&position, &legal, 10, refusals});
        }
        const char *choice = HABITS[variant].choice;
        assert_int_equal(refusals[NOT_REFUSED], 0);
        assert_true(refusals[REFUSED_CAPTURE_INCOMPLETE] > 0);
        assert_int_equal(refusals[REFUSED_CAPTURE_MORE] > 0, strpbrk(choice, "nk") != NULL);
        for (int i = 0; i < LENGTH(REASONS); i++)
            assert_int_equal(refusals[REASONS[i].refusal] > 0,
                             strchr(choice, REASONS[i].test) != NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_generators_agree_on_positions_full_of_kings),
        cmocka_unit_test(they_agree_in_every_other_variant),
        cmocka_unit_test(any_run_of_jumps_is_legal_or_else_is_refused_for_a_rule_of_its_variant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
