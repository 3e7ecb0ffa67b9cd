// Why a move is not legal.
#ifndef DAMIER_RULES_REFUSAL_H
#define DAMIER_RULES_REFUSAL_H

#include "rules/route.h"

typedef enum {
    NOT_REFUSED,
    REFUSED_NO_PIECE,
    REFUSED_NOT_YOUR_PIECE,
    REFUSED_OCCUPIED,
    REFUSED_NOT_DIAGONAL,
    REFUSED_MAN_BACKWARD,
    REFUSED_MAN_TOO_FAR,
    REFUSED_BLOCKED,
    REFUSED_CAPTURE_REQUIRED,
    REFUSED_CAPTURE_MORE,
    REFUSED_CAPTURE_INCOMPLETE,
    REFUSED_JUMPED_TWICE,
    // These cannot arise in the international game.
    REFUSED_MAN_TAKES_BACKWARD,
    REFUSED_MAN_TAKES_KING,
    REFUSED_KING_TOO_FAR,
    REFUSED_KING_MUST_REST,
    REFUSED_CAPTURE_MORE_VALUE,
    REFUSED_CAPTURE_WITH_KING,
    REFUSED_CAPTURE_MORE_KINGS,
    REFUSED_CAPTURE_KING_SOONER,
    REFUSED_GAME_OVER,
    REFUSAL_COUNT,
} Refusal;

// Follows a path hop by hop, as that piece may move if the duty to capture is left aside. Gives the
// first wrong hop's fault, and in `route` the enemies passed over, on wrong hops too.
Refusal trace_path(const Position *position, const Path *path, Route *route);

// Why the jumps of `route`, which a piece can make, are none of the captures of `legal`.
Refusal refuse_capture(const Position *position, const MoveList *legal, const Route *route);

// For a path that matches no move of `legal`: the reason, and the legal moves that show the rule.
Refusal explain_refusal(const Position *position, const MoveList *legal, const Path *entered,
                        MoveList *candidates);

#endif
