// The squares that a moving piece visits. Moves do not carry them; they are worked out on request.
#ifndef DAMIER_RULES_ROUTE_H
#define DAMIER_RULES_ROUTE_H

#include "rules/movegen.h"

enum { MAX_PATH_SQUARES = MAX_PIECES + 1 };

// Squares in the order visited, the piece's own first. As entered by a player, it may be wrong or
// leave out landing squares.
typedef struct {
    int length;
    Square squares[MAX_PATH_SQUARES];
    char file; // the letter that a written move gives in place of its first square, if any
} Path;

static inline Path path_between(Square from, Square to) {
    return (Path){.length = 2, .squares = {from, to}};
}

typedef struct {
    Path path;
    int victim_count;
    Square victims[MAX_PIECES]; // in the order taken
} Route;

// Returns whether to go on.
typedef bool RouteVisitor(const Route *route, void *context);

static inline Square path_end(const Path *path) {
    assert(path->length >= 1 && path->length <= MAX_PATH_SQUARES);
    return path->squares[path->length - 1];
}

// The line on which two squares lie, if it is one on which the variant's pieces capture.
bool find_direction(const Position *position, Square from, Square to, Direction *direction);
// Whether the piece is a king on the square `index` of its path.
bool is_king_at(const Position *position, const Path *path, int index);
// As capture_rank.
int route_rank(const Position *position, const Route *route);

// Visits each way for the piece on `from` to jump one or more of `prey`, finished or not.
// Returns false if the visitor stopped it.
bool visit_jumps(const Position *position, Square from, Bitboard prey, RouteVisitor *visit,
                 void *context);
// Visits each route of a legal move, those with the nearest landing squares first.
bool visit_routes(const Position *position, Move move, RouteVisitor *visit, void *context);

// What a player who has forgotten a rule would not expect of a move.
typedef struct {
    bool by_king;
    bool takes_backward; // a man does, with its first jump
    Square passes;       // on the far row, by a man that stays one; or NO_SQUARE
} Traits;

Traits move_traits(const Position *position, Move move);

// That of all the captures of `legal`, which has some.
int due_rank(const Position *position, const MoveList *legal);

// The route that notation writes: going straight on, a king lands just behind its victim.
Route main_route(const Position *position, Move move);

// Whether `entered` has the ends of `full` and, between them, only squares of it, in order.
bool path_abridges(const Path *entered, const Path *full);
// The moves of `legal` that `entered` can stand for. The whole route of one stands for no other.
void match_path(const Position *position, const MoveList *legal, const Path *entered,
                MoveList *matches);
// Whether some route of `move` begins with `begun`. If so, gives the first such route and adds to
// `next` the squares that follow on any of them.
bool continue_path(const Position *position, Move move, const Path *begun, Route *route,
                   Bitboard *next);

#endif
