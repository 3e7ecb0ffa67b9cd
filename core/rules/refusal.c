#include "rules/refusal.h"

static Refusal too_far(bool king) {
    return king ? REFUSED_KING_TOO_FAR : REFUSED_MAN_TOO_FAR;
}

static Refusal check_step(const Position *position, const Path *path, int index,
                          Direction direction) {
    bool king = is_king_at(position, path, index);
    bool flies = jumper_of(rules_of(position), position->turn, king).flies;
    if (way_of(direction) == STRAIGHT) return REFUSED_NOT_DIAGONAL;
    if (!king && way_of(direction) != forward_way(position->turn)) return REFUSED_MAN_BACKWARD;
    // Only a capture has several hops, and each of them jumps.
    if (path->length > 2) return flies ? REFUSED_NOT_DIAGONAL : too_far(king);
    if (!flies && path->squares[1] != path->squares[0] + direction) return too_far(king);
    bool rests = contains(resting_king(position, position->turn), path->squares[0]);
    return rests ? REFUSED_KING_MUST_REST : NOT_REFUSED;
}

// Finds the rule that forbids a hop by waiving the others.
static Refusal check_jump(const Position *position, const Path *path, int index,
                          Direction direction) {
    Side side = position->turn;
    bool king = is_king_at(position, path, index);
    Jumper jumper = jumper_of(rules_of(position), side, king);
    Square from = path->squares[index];
    Square to = path->squares[index + 1];
    if (!jumper.flies && to != from + 2 * direction) return too_far(king);
    Bitboard empty = empty_squares(position) | bit(path->squares[0]);
    Bitboard victim = hop_victim((Jumper){way_of(direction), jumper.flies}, from, direction,
                                 position->pieces[opponent(side)], empty);
    if (!victim || !contains(hop_landings(jumper, first_square(victim), direction, empty), to))
        return REFUSED_BLOCKED;
    if (!(jumper.ways & way_of(direction))) return REFUSED_MAN_TAKES_BACKWARD;
    return victim & prey_of(position, side, king) ? NOT_REFUSED : REFUSED_MAN_TAKES_KING;
}

// Checks the hop from the square `index` of the route's path, and adds the enemies passed over.
static Refusal trace_hop(const Position *position, Route *route, int index) {
    const Path *path = &route->path;
    Square from = path->squares[index];
    Square to = path->squares[index + 1];
    Bitboard obstacles = occupied_squares(position) ^ bit(path->squares[0]);
    Direction direction;
    if (contains(obstacles, to)) return REFUSED_OCCUPIED;
    if (!find_direction(position, from, to, &direction)) return REFUSED_NOT_DIAGONAL;

    Bitboard passed = slide(from, direction, ALL_SQUARES ^ bit(to)) & obstacles;
    Bitboard taken = set_of(route->victims, route->victim_count);
    for (Square square = from + direction; square != to; square += direction)
        if (contains(position->pieces[opponent(position->turn)] & ~taken, square))
            route->victims[route->victim_count++] = square;
    if (passed & taken) return REFUSED_JUMPED_TWICE;
    return (passed ? check_jump : check_step)(position, path, index, direction);
}

Refusal trace_path(const Position *position, const Path *path, Route *route) {
    Refusal first_fault = NOT_REFUSED;
    *route = (Route){.path = *path};
    for (int i = 0; i < path->length - 1; i++) {
        Refusal fault = trace_hop(position, route, i);
        if (!first_fault) first_fault = fault;
    }
    return first_fault;
}

Refusal refuse_capture(const Position *position, const MoveList *legal, const Route *route) {
    int unlike = due_rank(position, legal) ^ route_rank(position, route);
    if (unlike & MOST_VALUE) return REFUSED_CAPTURE_MORE_VALUE;
    if (unlike & MOST_PIECES) return REFUSED_CAPTURE_MORE;
    if (unlike & WITH_KING) return REFUSED_CAPTURE_WITH_KING;
    if (unlike & MOST_KINGS) return REFUSED_CAPTURE_MORE_KINGS;
    return unlike ? REFUSED_CAPTURE_KING_SOONER : REFUSED_CAPTURE_INCOMPLETE;
}

// A path may name a capture by some of its squares only, so every capture of the piece is tried.
typedef struct {
    const Position *position;
    const Path *entered;
    Route *capture; // the first that the path can stand for
    bool crosses_victim;
} Comparison;

// Whether `target` lies beyond a victim that stops the piece at the end of `route`.
static bool lies_beyond_victim(const Position *position, const Route *route, Square target) {
    const Path *path = &route->path;
    Square at = path_end(path);
    Direction direction;
    if (!find_direction(position, at, target, &direction)) return false;
    bool king = is_king_at(position, path, path->length - 1);
    if (!jumper_of(rules_of(position), position->turn, king).flies && target != at + 2 * direction)
        return false;
    return first_obstacle(at, direction, empty_squares(position) | bit(path->squares[0])) &
           slide(at, direction, ALL_SQUARES ^ bit(target)) &
           set_of(route->victims, route->victim_count);
}

static bool until_entered(const Route *route, void *context) {
    Comparison *comparison = context;
    comparison->crosses_victim |=
        lies_beyond_victim(comparison->position, route, path_end(comparison->entered));
    if (!path_abridges(comparison->entered, &route->path)) return true;
    *comparison->capture = *route;
    return false;
}

static bool until_begun(const Route *route, void *entered) {
    Path beginning = route->path;
    for (beginning.length--; beginning.length >= 2; beginning.length--)
        if (path_abridges(entered, &beginning)) return false;
    return true;
}

static Refusal find_reason(const Position *position, const MoveList *legal, const Path *entered) {
    Square origin = entered->squares[0];
    if (has_broken_through(position)) return REFUSED_GAME_OVER;
    if (!contains(occupied_squares(position), origin)) return REFUSED_NO_PIECE;
    if (!contains(position->pieces[position->turn], origin)) return REFUSED_NOT_YOUR_PIECE;

    Route route;
    Refusal fault = trace_path(position, entered, &route);
    if (!fault)
        return route.victim_count ? refuse_capture(position, legal, &route)
                                  : REFUSED_CAPTURE_REQUIRED;
    if (fault == REFUSED_OCCUPIED) return fault;

    Comparison comparison = {position, entered, .capture = &route};
    if (!visit_jumps(position, origin, position->pieces[opponent(position->turn)], until_entered,
                     &comparison))
        return refuse_capture(position, legal, &route);
    return comparison.crosses_victim && fault == REFUSED_NOT_DIAGONAL ? REFUSED_JUMPED_TWICE
                                                                      : fault;
}

// Whether other pieces' moves show the rule too.
static bool concerns_duty(Refusal reason) {
    return reason == REFUSED_CAPTURE_REQUIRED || reason == REFUSED_CAPTURE_MORE ||
           (reason >= REFUSED_CAPTURE_MORE_VALUE && reason <= REFUSED_CAPTURE_KING_SOONER);
}

Refusal explain_refusal(const Position *position, const MoveList *legal, const Path *entered,
                        MoveList *candidates) {
    MoveList own = {0};
    MoveList begun = {0};
    for (int i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        if (move_from(move) != entered->squares[0]) continue;
        own.moves[own.count++] = move;
        if (!visit_routes(position, move, until_begun, (void *)entered))
            begun.moves[begun.count++] = move;
    }
    if (begun.count > 0) {
        *candidates = begun;
        return REFUSED_CAPTURE_INCOMPLETE;
    }
    Refusal reason = find_reason(position, legal, entered);
    *candidates = concerns_duty(reason) || own.count == 0 ? *legal : own;
    return reason;
}
