// Table discipline: rules on what a player did on a board that does not prevent mistakes.
#ifndef DAMIER_RULES_JUDGE_H
#define DAMIER_RULES_JUDGE_H

#include "rules/route.h"

typedef enum {
    FAULT_TOUCHED_OTHER_PIECE,
    FAULT_IRREGULAR_MOVE,
    FAULT_CAPTURE_MISSED,
    FAULT_CAPTURE_SHORT,
    FAULT_CAPTURE_OUTRANKED, // by a priority other than length
    FAULT_REMOVED_OWN,
    FAULT_REMOVED_UNJUMPED,
    FAULT_LEFT_ON_BOARD,
    FAULT_REMOVED_OUT_OF_ORDER,
    FAULT_COUNT,
} Fault;

typedef struct {
    Square touched; // NO_SQUARE if the first piece touched is the one moved
    Path path;
    int removed_count;
    Square removed[2 * MAX_PIECES]; // in the order lifted
} Attempt;

// What no hand can do, and so is no fault.
typedef enum {
    ATTEMPT_POSSIBLE,
    ATTEMPT_MOVES_NO_OWN_PIECE,
    ATTEMPT_LANDS_ON_PIECE,
    ATTEMPT_REMOVES_NO_PIECE,
} AttemptCheck;

typedef struct {
    bool faults[FAULT_COUNT];
    Position after; // if the move stands
    Move move;      // the legal move that was made; NO_MOVE if there is a fault
} Verdict;

// Gives in `culprit` the square at which the attempt is impossible.
AttemptCheck check_attempt(const Position *position, const Attempt *attempt, Square *culprit);
// The attempt must be possible.
Verdict judge(const Position *position, const MoveList *legal, const Attempt *attempt);

#endif
