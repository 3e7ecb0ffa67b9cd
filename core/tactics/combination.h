// A short line of play, seen from the side that begins it, which is always White here.
#ifndef DAMIER_TACTICS_COMBINATION_H
#define DAMIER_TACTICS_COMBINATION_H

#include "rules/position.h"

enum { MAX_COMBINATION_PLIES = 15 };

typedef struct {
    Position position;
    int length;
    Move moves[MAX_COMBINATION_PLIES];
} Combination;

// White's pieces less Black's. A king that flies counts three, and one that steps no more than a
// man.
static inline int material_balance(const Position *position) {
    int kings = count_squares(kings_of(position, WHITE)) - count_squares(kings_of(position, BLACK));
    int crown = rules_of(position)->kings_fly ? 2 : 0;
    return piece_count(position, WHITE) - piece_count(position, BLACK) + crown * kings;
}

// The board turned round and the colours exchanged, which is the same game. Kings' runs are
// dropped.
Position turned_position(const Position *position);
Move turned_move(Move move);

Position position_at(const Combination *combination, int ply);
// Whether White's move at this ply is more than taking a man back.
bool is_blow(const Combination *combination, int ply);

// Finds the combination with which a line of either side begins: after its first move every reply
// is a capture, and it wins material. The result stops at the last blow.
bool combination_in_line(const Position *position, const Move *moves, int length,
                         Combination *combination);

#endif
