#include "tools/mine/jury.h"

#include "tools/common/files.h"
#include "tools/common/options.h"

enum {
    SIEVE_RATIO = 16,
    // By how much the shortest search may be wrong.
    FIRST_DOUBT = 20,
};

// What lies between the two scores is too unclear for a puzzle.
typedef struct {
    Score right_from;
    Score wrong_up_to;
} Bounds;

static Bounds bounds_of(const Puzzle *puzzle) {
    if (puzzle->themes & theme_bit(THEME_DEFENCE)) return (Bounds){-35, -100};
    // The tables vouch for the draw. An ending a man down is often drawn, hence the wide margin.
    if (puzzle->themes & theme_bit(THEME_RESCUE)) return (Bounds){-100, -250};
    return (Bounds){100, 35};
}

Jury open_jury(Variant variant, uint64_t nodes) {
    Jury jury = {.solver = solver_create()};
    if (!jury.solver) quit("Out of memory");
    for (int judge = JUDGE_COUNT - 1; judge >= 0; judge--, nodes /= SIEVE_RATIO) {
        SearchLimits limits = {.nodes = 2 * nodes + 1};
        jury.judges[judge] = open_searcher(open_weights(NULL, variant), table_bits_for(&limits));
        jury.nodes[judge] = nodes + 1;
    }
    return jury;
}

static SearchResult consult(const Jury *jury, int judge, const Position *position, int lines) {
    Game game = {0};
    game_start(&game, position);
    SearchResult result;
    search(jury->judges[judge], &game, &(SearchLimits){.nodes = jury->nodes[judge], .lines = lines},
           NULL, &result);
    game_release(&game);
    return result;
}

static bool is_only_move(const Jury *jury, int judge, const Puzzle *puzzle, int ply) {
    Position position = position_at(&puzzle->solution, ply);
    MoveList legal;
    generate_moves(&position, &legal);
    if (legal.count == 1) return true;
    Bounds bounds = bounds_of(puzzle);
    SearchResult result = consult(jury, judge, &position, 2);
    bool found = result.lines[0].moves[0] == puzzle->solution.moves[ply];
    // The shortest search may well miss the solution, but it sees a rival.
    if (judge == 0) return result.lines[found].score <= bounds.wrong_up_to + FIRST_DOUBT;
    return found && result.lines[0].score >= bounds.right_from &&
           result.lines[1].score <= bounds.wrong_up_to;
}

static bool judge_accepts(const Jury *jury, int judge, const Puzzle *puzzle) {
    searcher_clear(jury->judges[judge]);
    Position end = position_at(&puzzle->solution, puzzle->solution.length);
    if (judge == 0 &&
        -consult(jury, judge, &end, 1).lines[0].score < bounds_of(puzzle).right_from - FIRST_DOUBT)
        return false;
    // From the end, so that each search finds the later ones' work in the table.
    for (int ply = puzzle->solution.length - 1; ply >= 0; ply -= 2)
        if (!is_only_move(jury, judge, puzzle, ply)) return false;
    return true;
}

// A lead in material may be worth nothing against a king, or with few pieces left.
static bool ends_as_promised(const Jury *jury, const Puzzle *puzzle) {
    Position end = position_at(&puzzle->solution, puzzle->solution.length);
    if (!can_move(&end) || puzzle->themes & theme_bit(THEME_DEFENCE)) return true;
    if (count_squares(occupied_squares(&end)) > SOLVED_PIECES) return !kings_of(&end, BLACK);
    // Without exact endings, the search must see the win to its end.
    if (variant_of(&end) != INTERNATIONAL)
        return consult(jury, JUDGE_COUNT - 1, &end, 1).lines[0].score <= -SCORE_PROVED;
    Game game = {0};
    game_start(&game, &end);
    Solution solution;
    SolveStatus status = UNFINISHED;
    while (status == UNFINISHED)
        status = solver_advance(jury->solver, &game, &solution);
    game_release(&game);
    if (status != SOLVED) quit("Out of memory");
    return puzzle->themes & theme_bit(THEME_RESCUE) ? solution.distance == DRAWN
                                                    : solution.distance < DRAWN;
}

bool jury_accepts(const Jury *jury, const Puzzle *puzzle) {
    for (int judge = 0; judge < JUDGE_COUNT - 1; judge++)
        if (!judge_accepts(jury, judge, puzzle)) return false;
    return ends_as_promised(jury, puzzle) && judge_accepts(jury, JUDGE_COUNT - 1, puzzle);
}
