#include "rules/judge.h"

#include "rules/refusal.h"

AttemptCheck check_attempt(const Position *position, const Attempt *attempt, Square *culprit) {
    *culprit = attempt->path.squares[0];
    if (!contains(position->pieces[position->turn], *culprit)) return ATTEMPT_MOVES_NO_OWN_PIECE;
    Bitboard occupied = occupied_squares(position) ^ bit(*culprit);
    for (int i = 1; i < attempt->path.length; i++) {
        *culprit = attempt->path.squares[i];
        if (contains(occupied, *culprit)) return ATTEMPT_LANDS_ON_PIECE;
    }
    occupied |= bit(path_end(&attempt->path));
    for (int i = 0; i < attempt->removed_count; i++) {
        *culprit = attempt->removed[i];
        if (!contains(occupied, *culprit)) return ATTEMPT_REMOVES_NO_PIECE;
        occupied ^= bit(*culprit);
    }
    return ATTEMPT_POSSIBLE;
}

// Pieces that were not jumped, or not lifted, are faults of their own and do not count here.
static bool lifted_in_order(const Attempt *attempt, const Route *route) {
    bool forward = true;
    bool backward = true;
    int previous = -1;
    for (int i = 0; i < attempt->removed_count; i++) {
        for (int rank = 0; rank < route->victim_count; rank++) {
            if (route->victims[rank] != attempt->removed[i]) continue;
            if (previous >= 0) *(rank > previous ? &backward : &forward) = false;
            previous = rank;
        }
    }
    return forward || backward;
}

// A path that leaves out landing squares is read as the legal route that best fits the lifting.
typedef struct {
    const Attempt *attempt;
    Route route;
    int merit; // 0 until a route fits
} BestFit;

static bool keep_kindest(const Route *route, void *context) {
    BestFit *fit = context;
    const Attempt *attempt = fit->attempt;
    if (!path_abridges(&attempt->path, &route->path)) return true;
    Bitboard lifted = set_of(attempt->removed, attempt->removed_count) &
                      set_of(route->victims, route->victim_count);
    int fitness = 1 + 2 * count_squares(lifted) + lifted_in_order(attempt, route);
    // Of two that fit as well, the shorter leaves less on the board.
    int merit = MAX_PATH_SQUARES * fitness - route->victim_count;
    if (merit > fit->merit) *fit = (BestFit){attempt, *route, merit};
    return true;
}

static Position position_left(const Position *position, const Attempt *attempt, const Path *route,
                              Bitboard removed) {
    const Path *path = &attempt->path;
    Position after = play(position, make_move(path->squares[0], path_end(path), /*victims=*/0));
    if (is_king_at(position, route, route->length - 1)) after.kings |= bit(path_end(path));
    after.king_runs[WHITE] = after.king_runs[BLACK] = 0;
    after.pieces[WHITE] &= ~removed;
    after.pieces[BLACK] &= ~removed;
    after.kings &= ~removed;
    return after;
}

Verdict judge(const Position *position, const MoveList *legal, const Attempt *attempt) {
    assert(check_attempt(position, attempt, &(Square){NO_SQUARE}) == ATTEMPT_POSSIBLE);
    Square origin = attempt->path.squares[0];
    BestFit fit = {.attempt = attempt};
    bool touched_playable = false;
    for (int i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        touched_playable |= move_from(move) == attempt->touched;
        if (move_from(move) == origin) visit_routes(position, move, keep_kindest, &fit);
    }
    bool irregular = !fit.merit && (trace_path(position, &attempt->path, &fit.route) ||
                                    has_broken_through(position));

    const Route *route = &fit.route;
    bool due = legal->count && move_victims(legal->moves[0]);
    Bitboard jumped = set_of(route->victims, route->victim_count);
    Bitboard removed = set_of(attempt->removed, attempt->removed_count);
    Bitboard enemies = position->pieces[opponent(position->turn)];
    // A wrong hop may pass over more than any capture takes, and is then a fault of its own.
    bool lesser = due && jumped && !fit.merit &&
                  (!irregular || route_rank(position, route) < due_rank(position, legal));
    Refusal why = lesser ? refuse_capture(position, legal, route) : NOT_REFUSED;
    bool is_short = why == REFUSED_CAPTURE_MORE || why == REFUSED_CAPTURE_INCOMPLETE;
    Verdict verdict = {
        .faults =
            {
                [FAULT_TOUCHED_OTHER_PIECE] = touched_playable && attempt->touched != origin,
                [FAULT_IRREGULAR_MOVE] = irregular,
                [FAULT_CAPTURE_MISSED] = due && !jumped,
                [FAULT_CAPTURE_SHORT] = is_short,
                [FAULT_CAPTURE_OUTRANKED] = lesser && !is_short,
                [FAULT_REMOVED_OWN] = removed & ~enemies,
                [FAULT_REMOVED_UNJUMPED] = removed & enemies & ~jumped,
                [FAULT_LEFT_ON_BOARD] = jumped & ~removed,
                [FAULT_REMOVED_OUT_OF_ORDER] = !lifted_in_order(attempt, route),
            },
        .after = position_left(position, attempt, &route->path, removed),
        .move = make_move(origin, path_end(&attempt->path), jumped),
    };
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        if (verdict.faults[fault]) verdict.move = NO_MOVE;
    if (verdict.move) verdict.after = play(position, verdict.move);
    return verdict;
}
