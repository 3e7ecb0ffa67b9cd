#include "rules/route.h"

#include <string.h>

bool find_direction(const Position *position, Square from, Square to, Direction *direction) {
    int count = rules_of(position)->takes_straight ? DIRECTION_COUNT : DIAGONAL_COUNT;
    for (int i = 0; i < count; i++) {
        *direction = DIRECTIONS[i];
        if (contains(slide(from, *direction, ALL_SQUARES), to)) return true;
    }
    return false;
}

bool is_king_at(const Position *position, const Path *path, int index) {
    return contains(position->kings, path->squares[0]) ||
           crowning_in_passing(rules_of(position), position->turn) &
               set_of(path->squares, index + 1);
}

int route_rank(const Position *position, const Route *route) {
    int order = 0;
    for (int i = 0; i < route->victim_count; i++)
        order = order_with(order, i + 1, contains(position->kings, route->victims[i]));
    return capture_rank(rules_of(position), set_of(route->victims, route->victim_count),
                        position->kings, is_king_at(position, &route->path, 0), order);
}

typedef struct {
    const Position *position;
    Route route;
    Bitboard empty;
    RouteVisitor *visit;
    void *context;
} Walk;

static bool walk_on(Walk *walk, Bitboard prey) {
    const Position *position = walk->position;
    Route *route = &walk->route;
    Square at = path_end(&route->path);
    bool king = is_king_at(position, &route->path, route->path.length - 1);
    Jumper jumper = jumper_of(rules_of(position), position->turn, king);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction direction = DIRECTIONS[i];
        Bitboard victim = hop_victim(jumper, at, direction,
                                     prey & prey_of(position, position->turn, king), walk->empty);
        if (!victim) continue;
        Bitboard landings = hop_landings(jumper, first_square(victim), direction, walk->empty);
        route->victims[route->victim_count++] = first_square(victim);
        route->path.length++;
        for (Bitboard landing = stepped(victim, direction); landing & landings;
             landing = stepped(landing, direction)) {
            route->path.squares[route->path.length - 1] = first_square(landing);
            if (!walk->visit(route, walk->context) || !walk_on(walk, prey ^ victim)) return false;
        }
        route->victim_count--;
        route->path.length--;
    }
    return true;
}

bool visit_jumps(const Position *position, Square from, Bitboard prey, RouteVisitor *visit,
                 void *context) {
    Walk walk = {.position = position,
                 .route.path = {.length = 1, .squares = {from}},
                 .empty = empty_squares(position) | bit(from),
                 .visit = visit,
                 .context = context};
    return walk_on(&walk, prey);
}

// Whether a flying king could have gone on, from some landing square behind its last victim.
static bool stops_early(const Position *position, const Route *route) {
    const Path *path = &route->path;
    Jumper jumper =
        jumper_of(rules_of(position), position->turn, is_king_at(position, path, path->length - 1));
    Square victim = route->victims[route->victim_count - 1];
    Direction direction;
    if (!jumper.flies || !find_direction(position, victim, path_end(path), &direction))
        return false;
    Bitboard empty = empty_squares(position) | bit(path->squares[0]);
    Bitboard prey =
        position->pieces[opponent(position->turn)] ^ set_of(route->victims, route->victim_count);
    FOR_EACH_SQUARE (landing, hop_landings(jumper, victim, direction, empty))
        if (can_hop(jumper, landing, prey, empty)) return true;
    return false;
}

// Of the ways to take a legal move's victims, some may be against the rules.
typedef struct {
    const Position *position;
    Move move;
    int rank; // the highest seen
    RouteVisitor *visit;
    void *context;
} MoveFilter;

static bool visit_if_legal(const Route *route, void *context) {
    MoveFilter *filter = context;
    const Position *position = filter->position;
    int priorities = rules_of(position)->priorities;
    if (route->victim_count < count_squares(move_victims(filter->move)) ||
        path_end(&route->path) != move_to(filter->move) ||
        (!(priorities & MOST_PIECES) && stops_early(position, route)))
        return true;
    if (priorities & KING_SOONEST) {
        if (route_rank(position, route) < filter->rank) return true;
        filter->rank = route_rank(position, route);
    }
    return !filter->visit || filter->visit(route, filter->context);
}

bool visit_routes(const Position *position, Move move, RouteVisitor *visit, void *context) {
    if (!move_victims(move))
        return visit(&(Route){.path = path_between(move_from(move), move_to(move))}, context);
    MoveFilter filter = {position, move, .context = context};
    // A first round, unseen, finds the best order of the victims.
    if (rules_of(position)->priorities & KING_SOONEST)
        visit_jumps(position, move_from(move), move_victims(move), visit_if_legal, &filter);
    filter.visit = visit;
    return visit_jumps(position, move_from(move), move_victims(move), visit_if_legal, &filter);
}

static bool keep_first(const Route *route, void *kept) {
    *(Route *)kept = *route;
    return false;
}

Route main_route(const Position *position, Move move) {
    assert(contains(position->pieces[position->turn], move_from(move)));
    Route route = {0};
    visit_routes(position, move, keep_first, &route);
    return route;
}

Traits move_traits(const Position *position, Move move) {
    Traits traits = {.by_king = contains(position->kings, move_from(move))};
    if (traits.by_king || !move_victims(move)) return traits;
    Route route = main_route(position, move);
    Side side = position->turn;
    traits.takes_backward =
        way_of(route.victims[0] - move_from(move)) == forward_way(opponent(side));
    if (move_promotes(position, move)) return traits;
    for (int i = route.path.length - 1; i > 0; i--)
        if (contains(crowning_row(variant_of(position), side), route.path.squares[i]))
            traits.passes = route.path.squares[i];
    return traits;
}

int due_rank(const Position *position, const MoveList *legal) {
    assert(legal->count > 0);
    Route route = main_route(position, legal->moves[0]);
    return route_rank(position, &route);
}

bool path_abridges(const Path *entered, const Path *full) {
    if (entered->squares[0] != full->squares[0] || path_end(entered) != path_end(full))
        return false;
    int matched = 1;
    for (int i = 1; i < full->length - 1 && matched < entered->length - 1; i++)
        if (full->squares[i] == entered->squares[matched]) matched++;
    return matched == entered->length - 1;
}

static bool until_abridged(const Route *route, void *entered) {
    return !path_abridges(entered, &route->path);
}

static bool until_spelt_out(const Route *route, void *entered) {
    return route->path.length != ((const Path *)entered)->length || until_abridged(route, entered);
}

void match_path(const Position *position, const MoveList *legal, const Path *entered,
                MoveList *matches) {
    matches->count = 0;
    matches->overflowed = false;
    for (int i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        if (move_from(move) != entered->squares[0] || move_to(move) != path_end(entered)) continue;
        if (entered->length == 2 || !visit_routes(position, move, until_abridged, (void *)entered))
            matches->moves[matches->count++] = move;
    }
    // Where captures of any length are legal, a short one may have the ends of a long one.
    if (rules_of(position)->priorities & MOST_PIECES) return;
    for (int i = 0; i < matches->count && matches->count > 1; i++) {
        if (visit_routes(position, matches->moves[i], until_spelt_out, (void *)entered)) continue;
        matches->moves[0] = matches->moves[i];
        matches->count = 1;
    }
}

typedef struct {
    const Path *begun;
    Route *first;
    Bitboard next;
    bool found;
} Continuation;

static bool note_continuation(const Route *route, void *context) {
    Continuation *continuation = context;
    const Path *begun = continuation->begun;
    if (route->path.length < begun->length ||
        memcmp(route->path.squares, begun->squares, (size_t)begun->length * sizeof(Square)) != 0)
        return true;
    if (!continuation->found) *continuation->first = *route;
    continuation->found = true;
    if (route->path.length > begun->length)
        continuation->next |= bit(route->path.squares[begun->length]);
    return true;
}

bool continue_path(const Position *position, Move move, const Path *begun, Route *route,
                   Bitboard *next) {
    if (begun->length > 0 && begun->squares[0] != move_from(move)) return false;
    Continuation continuation = {.begun = begun, .first = route};
    visit_routes(position, move, note_continuation, &continuation);
    *next |= continuation.next;
    return continuation.found;
}
