// Moves as text: `32-28`, `28x19`, `47x38x24x13x36`, `c3-d4`.
#ifndef DAMIER_NOTATION_MOVE_TEXT_H
#define DAMIER_NOTATION_MOVE_TEXT_H

#include "notation/square_text.h"
#include "rules/refusal.h"

typedef struct {
    char text[MAX_PATH_SQUARES * (sizeof "50x" - 1)];
} MoveText;

// Takes two or more squares joined by dashes, `x`, `:` or the like, or as `a3b4`. Which sign joins
// them carries no meaning, since people mix them up. Leaves the cursor in place if there is no
// move.
bool take_move(Variant variant, Cursor *text, Path *path);
// Takes `3228`; or a capture as `x23` or `x`, or a move from a file as `cd4` or `c:e5`, whose path
// has NO_SQUARE for the ends left out.
bool take_short_move(Variant variant, Cursor *text, Path *path);
// Whether a move begins here with its number and a dot.
bool at_numbered_move(Cursor text);
// Reads a text that is one move, in either form, and no more. Here spaces alone may join the
// squares, and marks such as `!?` may follow.
bool read_move(Variant variant, Cursor text, Path *path);

static inline bool is_short_move(const Path *path) {
    return path->squares[0] == NO_SQUARE;
}

// Without a capture to stand for, `x23` is no move at all; nor is `cd4`, unless it is legal.
bool names_a_move(const Position *position, const Path *written);

// As match_path and explain_refusal, for a path that may be a short move.
void match_written(const Position *position, const MoveList *legal, const Path *written,
                   MoveList *matches);
Refusal explain_written(const Position *position, const MoveList *legal, const Path *written,
                        MoveList *candidates);

MoveText write_path(Variant variant, const Path *path, char sign);
// Origin and destination, with every landing square only if another move of `legal` shares both.
MoveText write_move(const Position *position, const MoveList *legal, Move move);

#endif
