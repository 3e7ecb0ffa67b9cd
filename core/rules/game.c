#include "rules/game.h"

#include <stdlib.h>

#include "rules/movegen.h"

void game_start(Game *game, const Position *position) {
    assert(is_well_formed(position));
    game->position = *position;
    game->clock = start_clock(position);
    game->captured[WHITE] = game->captured[BLACK] = 0;
}

void game_release(Game *game) {
    free(game->earlier);
    game->earlier = NULL;
    game->capacity = 0;
}

static bool remember_position(Game *game) {
    if (game->clock.king_plies == game->capacity) {
        int capacity = 2 * game->capacity + MAX_KING_PLIES;
        Position *grown = realloc(game->earlier, (size_t)capacity * sizeof *grown);
        if (!grown) return false;
        game->earlier = grown;
        game->capacity = capacity;
    }
    game->earlier[game->clock.king_plies] = game->position;
    return true;
}

bool game_play(Game *game, Move move) {
    assert(allows_move(&game->position, move));
    if (!remember_position(game)) return false;
    Position after = play(&game->position, move);
    game->captured[game->position.turn] += count_squares(move_victims(move));
    game->clock = advance_clock(game->clock, &game->position, move, &after);
    game->position = after;
    return true;
}

// An irregular move that stands: the turn passes, at most one piece arrives, no enemy does.
static bool is_one_move_later(const Position *before, const Position *after) {
    Side mover = before->turn;
    return after->turn != mover && !(after->pieces[after->turn] & ~before->pieces[after->turn]) &&
           count_squares(after->pieces[mover] & ~before->pieces[mover]) <= 1;
}

void game_set_up(Game *game, const Position *position) {
    assert(is_well_formed(position) && variant_of(position) == variant_of(&game->position));
    if (is_one_move_later(&game->position, position))
        game->captured[game->position.turn] +=
            piece_count(&game->position, position->turn) - piece_count(position, position->turn);
    game->position = *position;
    game->clock = start_clock(position);
}

static Outcome lost_by(Side loser, EndReason reason) {
    return (Outcome){.reason = reason, .has_winner = true, .winner = opponent(loser)};
}

static Outcome no_winner(EndReason reason) {
    return (Outcome){.reason = reason};
}

static int occurrences(const Game *game) {
    int count = 1;
    for (int i = 0; i < game->clock.king_plies; i++)
        count += same_position(&game->earlier[i], &game->position);
    return count;
}

static Outcome without_a_move(const Position *position, Side side, EndReason reason) {
    return lost_by(rules_of(position)->goal == FIRST_STUCK ? opponent(side) : side, reason);
}

// Of the counts that have `plies` left or fewer, the first in the order of the rules.
static Outcome count_within(const Game *game, int plies) {
    for (int i = 0; i < DRAW_COUNTS; i++)
        if (game->clock.left[i] <= plies)
            return (Outcome){END_ENDGAME, .moves = rules_of(&game->position)->counts[i].moves};
    bool runs = game->clock.king_plies > 0 && king_plies_left(game->clock) <= plies;
    return no_winner(runs ? END_KING_MOVES : GAME_GOES_ON);
}

Outcome game_outcome(const Game *game) {
    const Position *position = &game->position;
    Side side = position->turn;
    if (!position->pieces[side]) return without_a_move(position, side, END_NO_PIECES);
    if (!position->pieces[opponent(side)])
        return without_a_move(position, opponent(side), END_NO_PIECES);
    if (has_broken_through(position))
        return lost_by(kings_of(position, WHITE) ? BLACK : WHITE, END_BREAKTHROUGH);
    if (!can_move(position)) return without_a_move(position, side, END_BLOCKED);
    int repetitions = rules_of(position)->repetitions;
    if (repetitions && occurrences(game) >= repetitions) return no_winner(END_REPETITION);
    return count_within(game, 0);
}

Outcome game_nearest_count(const Game *game, int *plies_left) {
    // That of king moves does not run before the first of them.
    *plies_left = game->clock.king_plies > 0 ? king_plies_left(game->clock) : NOT_RUNNING;
    for (int i = 0; i < DRAW_COUNTS; i++)
        if (game->clock.left[i] < *plies_left) *plies_left = game->clock.left[i];
    return *plies_left == NOT_RUNNING ? no_winner(GAME_GOES_ON) : count_within(game, *plies_left);
}

static bool has_small_force_with_king(const Position *position, Side side) {
    return kings_of(position, side) && piece_count(position, side) <= 3;
}

bool variant_may_end(Variant variant, EndReason reason) {
    const Rules *rules = variant_rules(variant);
    // Kings that step, or that take in eight directions, are caught by few pieces.
    if (reason == END_DECLARED && (!rules->kings_fly || rules->takes_straight)) return false;
    return rules->goal == LAST_TO_MOVE || (reason != END_DECLARED && reason != END_COUNTED);
}

bool game_may_end(const Game *game, EndReason reason) {
    const Position *position = &game->position;
    if (game_outcome(game).reason != GAME_GOES_ON) return false;
    if (reason != END_DECLARED && reason != END_COUNTED) return true;
    if (!variant_may_end(variant_of(position), reason)) return false;
    if (can_capture(position, position->turn)) return false;
    return reason == END_COUNTED || (has_small_force_with_king(position, WHITE) &&
                                     has_small_force_with_king(position, BLACK));
}

Outcome game_ended_by_players(const Game *game, EndReason reason, Side loser) {
    assert(reason >= END_RESIGNED && reason < END_REASON_COUNT);
    if (reason == END_RESIGNED || reason == END_TIME) return lost_by(loser, reason);
    int white_lead = game->captured[WHITE] - game->captured[BLACK];
    if (reason == END_COUNTED && white_lead != 0)
        return lost_by(white_lead > 0 ? BLACK : WHITE, reason);
    return no_winner(reason);
}
