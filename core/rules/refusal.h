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
    REFUSAL_COUNT,
} Refusal;

// Follows a path hop by hop, as that piece may move if the duty to capture is left aside. Gives the
// first wrong hop's fault, and in `route` the enemies passed over, on wrong hops too.
Refusal trace_path(const Position *position, const Path *path, Route *route);

// For a path that matches no move of `legal`: the reason, and the legal moves that show the rule.
Refusal explain_refusal(const Position *position, const MoveList *legal, const Path *entered,
                        MoveList *candidates);

#endif
