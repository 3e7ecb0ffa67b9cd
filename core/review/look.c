#include "review/look.h"

static bool search_game(const Game *game, int nodes, Appraisal *appraisal) {
    SearchLimits limits = {.nodes = (uint64_t)nodes, .lines = 1};
    Searcher *searcher =
        searcher_create(weights_of(variant_of(&game->position)), table_bits_for(&limits));
    if (!searcher) return false;
    SearchResult result;
    search(searcher, game, &limits, NULL, &result);
    searcher_destroy(searcher);
    const ScoredLine *best = &result.lines[0];
    appraisal->score = for_white(&game->position, best->score);
    for (; appraisal->length < best->length; appraisal->length++)
        appraisal->line[appraisal->length] = best->moves[appraisal->length];
    return true;
}

static Score score_of(Distance distance) {
    if (distance == DRAWN) return SCORE_DRAW;
    return (distance > DRAWN ? 1 : -1) * (SCORE_WIN - distance_plies(distance));
}

static bool solve_game(Game *game, int plies, Solver *solver, Appraisal *appraisal) {
    appraisal->exact = true;
    Outcome outcome = game_outcome(game);
    if (outcome.has_winner) appraisal->score = outcome.winner == WHITE ? SCORE_WIN : -SCORE_WIN;
    while (appraisal->length < plies && game_outcome(game).reason == GAME_GOES_ON) {
        Solution solution;
        SolveStatus status;
        do
            status = solver_advance(solver, game, &solution);
        while (status == UNFINISHED);
        if (status != SOLVED) return false;
        if (appraisal->length == 0)
            appraisal->score = for_white(&game->position, score_of(solution.distance));
        appraisal->line[appraisal->length++] = solution.moves[0].move;
        if (!game_play(game, solution.moves[0].move)) return false;
    }
    return true;
}

bool take_look(Review *review, const Look *look, Solver *solver) {
    Game game = {0};
    Appraisal appraisal = {.nodes = look->nodes};
    bool taken = review_game_at(review, look->ply, &game) &&
                 (look->solved_plies ? solve_game(&game, look->solved_plies, solver, &appraisal)
                                     : search_game(&game, look->nodes, &appraisal));
    game_release(&game);
    if (taken) review->plies[look->ply].appraisal = appraisal;
    return taken;
}
