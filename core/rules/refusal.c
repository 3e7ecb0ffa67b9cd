#include "rules/refusal.h"

static bool find_direction(Square from, Square to, Direction *direction) {
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        *direction = DIRECTIONS[i];
        if (contains(slide(from, *direction, ALL_SQUARES), to)) return true;
    }
    return false;
}

// Checks one hop of the piece that began on `origin`, and adds the enemies passed over to `route`.
static Refusal trace_hop(const Position *position, Square origin, Square from, Square to,
                         Route *route, Bitboard *taken) {
    Bitboard obstacles = occupied_squares(position) ^ bit(origin);
    Bitboard enemies = position->pieces[opponent(position->turn)];
    Direction direction;
    if (contains(obstacles, to)) return REFUSED_OCCUPIED;
    if (!find_direction(from, to, &direction)) return REFUSED_NOT_DIAGONAL;

    Bitboard passed = slide(from, direction, ALL_SQUARES ^ bit(to)) & obstacles;
    bool passed_again = passed & *taken;
    for (Square square = from + direction; square != to; square += direction)
        if (contains(enemies & ~*taken, square)) route->victims[route->victim_count++] = square;
    *taken |= passed & enemies;

    if (passed_again) return REFUSED_JUMPED_TWICE;
    if (!contains(position->kings, origin)) {
        bool forward = (direction < 0) == (position->turn == WHITE);
        if (!passed && !forward) return REFUSED_MAN_BACKWARD;
        if (to != from + (passed ? 2 : 1) * direction) return REFUSED_MAN_TOO_FAR;
    }
    return passed & ~enemies || count_squares(passed) > 1 ? REFUSED_BLOCKED : NOT_REFUSED;
}

Refusal trace_path(const Position *position, const Path *path, Route *route) {
    Square origin = path->squares[0];
    Refusal first_fault = NOT_REFUSED;
    Bitboard taken = 0;
    *route = (Route){.path = *path};
    for (int i = 1; i < path->length; i++) {
        int victims_before = route->victim_count;
        Refusal fault =
            trace_hop(position, origin, path->squares[i - 1], path->squares[i], route, &taken);
        // Only a capture has several hops, and each of them jumps.
        if (!fault && path->length > 2 && route->victim_count == victims_before)
            fault = contains(position->kings, origin) ? REFUSED_NOT_DIAGONAL : REFUSED_MAN_TOO_FAR;
        if (!first_fault) first_fault = fault;
    }
    return first_fault;
}

// A path may name a capture by some of its squares only, so every capture of the piece is tried.
typedef struct {
    const Position *position;
    const Path *entered;
    bool is_capture;
    bool crosses_victim;
} Attempt;

// Whether `target` lies beyond a victim that stops the piece at the end of `route`.
static bool lies_beyond_victim(const Position *position, const Route *route, Square target) {
    Square origin = route->path.squares[0];
    Square at = path_end(&route->path);
    Direction direction;
    if (!find_direction(at, target, &direction)) return false;
    if (!contains(position->kings, origin) && target != at + 2 * direction) return false;
    Bitboard obstacle = first_obstacle(at, direction, empty_squares(position) | bit(origin));
    if (!(obstacle & slide(at, direction, ALL_SQUARES ^ bit(target)))) return false;
    for (int i = 0; i < route->victim_count; i++)
        if (obstacle == bit(route->victims[i])) return true;
    return false;
}

static bool compare_with_attempt(const Route *route, void *context) {
    Attempt *attempt = context;
    attempt->crosses_victim |=
        lies_beyond_victim(attempt->position, route, path_end(attempt->entered));
    attempt->is_capture |= path_abridges(attempt->entered, &route->path);
    return !attempt->is_capture;
}

static bool until_begun(const Route *route, void *entered) {
    Path beginning = route->path;
    for (beginning.length--; beginning.length >= 2; beginning.length--)
        if (path_abridges(entered, &beginning)) return false;
    return true;
}

static Refusal find_reason(const Position *position, const Path *entered) {
    Square origin = entered->squares[0];
    if (!contains(occupied_squares(position), origin)) return REFUSED_NO_PIECE;
    if (!contains(position->pieces[position->turn], origin)) return REFUSED_NOT_YOUR_PIECE;

    Route route;
    Refusal fault = trace_path(position, entered, &route);
    if (!fault) return route.victim_count ? REFUSED_CAPTURE_MORE : REFUSED_CAPTURE_REQUIRED;
    if (fault == REFUSED_OCCUPIED) return fault;

    Attempt attempt = {.position = position, .entered = entered};
    visit_jumps(position, origin, position->pieces[opponent(position->turn)], compare_with_attempt,
                &attempt);
    if (attempt.is_capture) return REFUSED_CAPTURE_MORE;
    return attempt.crosses_victim && fault == REFUSED_NOT_DIAGONAL ? REFUSED_JUMPED_TWICE : fault;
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
    Refusal reason = find_reason(position, entered);
    bool about_duty = reason == REFUSED_CAPTURE_REQUIRED || reason == REFUSED_CAPTURE_MORE;
    *candidates = about_duty || own.count == 0 ? *legal : own;
    return reason;
}
