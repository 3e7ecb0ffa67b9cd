#include "review/review.h"

#include <stdlib.h>
#include <string.h>

#include "rules/movegen.h"

bool review_start(Review *review, const Position *position, int moves) {
    review->plies = calloc((size_t)moves + 1, sizeof *review->plies);
    if (review->plies) review_set_up(review, position);
    return review->plies;
}

void review_set_up(Review *review, const Position *position) {
    review->plies[review->count++].position = *position;
}

void review_play(Review *review, Move move) {
    ReviewedPly *last = &review->plies[review->count - 1];
    assert(allows_move(&last->position, move));
    MoveList legal;
    generate_moves(&last->position, &legal);
    last->move = move;
    last->is_implied = legal.count == 1;
    review->plies[review->count++].position = play(&last->position, move);
}

// The search plays on past a draw, as records do; the game's own end stands.
bool review_close(Review *review) {
    Game game = {0};
    bool played = review_game_at(review, review->count - 1, &game);
    Outcome outcome = game_outcome(&game);
    review->plies[review->count - 1].is_implied =
        outcome.reason != GAME_GOES_ON && !outcome.has_winner;
    game_release(&game);
    return played;
}

void review_release(Review *review) {
    free(review->plies);
    *review = (Review){0};
}

bool review_game_at(const Review *review, int ply, Game *game) {
    assert(ply >= 0 && ply < review->count);
    game_start(game, &review->plies[0].position);
    for (const ReviewedPly *at = review->plies; at < review->plies + ply; at++) {
        if (!at->move)
            game_set_up(game, &at[1].position);
        else if (!game_play(game, at->move))
            return false;
    }
    return true;
}

void review_imply(Review *review) {
    for (int ply = review->count - 2; ply >= 0; ply--) {
        ReviewedPly *at = &review->plies[ply];
        if (!at->is_implied) continue;
        const Appraisal *next = &at[1].appraisal;
        int kept = clamp(next->length, 0, MAX_LINE_PLIES - 1);
        at->appraisal = (Appraisal){next->score, 0, next->exact, kept + 1, {at->move}};
        memcpy(at->appraisal.line + 1, next->line, (size_t)kept * sizeof(Move));
    }
}
