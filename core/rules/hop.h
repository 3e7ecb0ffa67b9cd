// One jump over one piece. The generator, routes and refusals all take it from here.
#ifndef DAMIER_RULES_HOP_H
#define DAMIER_RULES_HOP_H

#include "rules/position.h"

// Sets of directions.
typedef enum { UPWARD = 1, DOWNWARD = 2, STRAIGHT = 4 } Ways;

ALWAYS_INLINE Ways way_of(Direction direction) {
    if (direction == UP_LEFT || direction == UP_RIGHT) return UPWARD;
    return direction == DOWN_LEFT || direction == DOWN_RIGHT ? DOWNWARD : STRAIGHT;
}

ALWAYS_INLINE Ways forward_way(Side side) {
    return side == WHITE ? UPWARD : DOWNWARD;
}

// How a piece captures.
typedef struct {
    int ways;
    bool flies;
} Jumper;

ALWAYS_INLINE Jumper jumper_of(const Rules *rules, Side side, bool king) {
    int diagonals = king || rules->men_take_backward ? UPWARD | DOWNWARD : (int)forward_way(side);
    return (Jumper){diagonals | (rules->takes_straight ? STRAIGHT : 0), king && rules->kings_fly};
}

// The pieces that a man or a king of `side` may take.
ALWAYS_INLINE Bitboard prey_of(const Position *position, Side side, bool king) {
    return !king && rules_of(position)->men_spare_kings ? men_of(position, opponent(side))
                                                        : position->pieces[opponent(side)];
}

// The squares on which a man of `side` turns into a king in the middle of a capture.
ALWAYS_INLINE Bitboard crowning_in_passing(const Rules *rules, Side side) {
    return rules->crowns_in_passing ? rules->board.far_rows[side] : 0;
}

// The pieces of `prey` that have an empty square behind them.
ALWAYS_INLINE Bitboard exposed(Bitboard prey, Direction direction, Bitboard empty) {
    return prey & stepped(empty, -direction);
}

// The squares from which one of `prey` is jumped as a neighbour.
ALWAYS_INLINE Bitboard hop_origins(Bitboard prey, Direction direction, Bitboard empty) {
    return stepped(exposed(prey, direction, empty), -direction);
}

// The piece of `prey` that can be jumped from `from` in one direction, if any.
ALWAYS_INLINE Bitboard hop_victim(Jumper jumper, Square from, Direction direction, Bitboard prey,
                                  Bitboard empty) {
    if (!(jumper.ways & way_of(direction))) return 0;
    Bitboard met =
        jumper.flies ? first_obstacle(from, direction, empty) : stepped(bit(from), direction);
    return met & exposed(prey, direction, empty);
}

ALWAYS_INLINE Bitboard hop_landings(Jumper jumper, Square victim, Direction direction,
                                    Bitboard empty) {
    return jumper.flies ? slide(victim, direction, empty) : bit(victim + direction);
}

// As hop_origins, in any of `ways`.
ALWAYS_INLINE Bitboard jump_origins(int ways, Bitboard prey, Bitboard empty) {
    Bitboard origins = 0;
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (ways & way_of(DIRECTIONS[i])) origins |= hop_origins(prey, DIRECTIONS[i], empty);
    }
    return origins;
}

ALWAYS_INLINE bool can_hop(Jumper jumper, Square from, Bitboard prey, Bitboard empty) {
    Bitboard victims = 0;
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        victims |= hop_victim(jumper, from, DIRECTIONS[i], prey, empty);
    }
    return victims;
}

// Which of a capture's victims are kings, the first in the highest bit of KING_SOONEST. Sets that
// of the `nth` victim, from 1, and forgets any later ones.
static inline int order_with(int order, int nth, bool king) {
    int place = (KING_SOONEST + 1) >> nth;
    return (order & -2 * place) | (king ? place : 0);
}

// Of two captures, that of the higher rank is compulsory.
ALWAYS_INLINE int capture_rank(const Rules *rules, Bitboard victims, Bitboard kings, bool by_king,
                               int order) {
#define MEASURE(priority, measure) ((measure) * ((priority) & -(priority)))
    int pieces = count_squares(victims);
    if (rules->priorities == MOST_PIECES) return MEASURE(MOST_PIECES, pieces);
    int crowned = count_squares(victims & kings);
    return rules->priorities &
           (MEASURE(MOST_VALUE, pieces + crowned) | MEASURE(MOST_PIECES, pieces) |
            MEASURE(WITH_KING, by_king) | MEASURE(MOST_KINGS, crowned) | order);
#undef MEASURE
}

#endif
