// Moves as text: `32-28`, `28x19`, `47x38x24x13x36`.
#ifndef DAMIER_NOTATION_MOVE_TEXT_H
#define DAMIER_NOTATION_MOVE_TEXT_H

#include "notation/text.h"
#include "rules/route.h"

typedef struct {
    char text[MAX_PATH_SQUARES * (sizeof "50x" - 1)];
} MoveText;

// Takes two or more square numbers joined by dashes, `x`, `:` or the like. Which sign joins them
// carries no meaning, since people mix them up. Leaves the cursor in place if there is no move.
bool take_move(Cursor *text, Path *path);
// Reads a text that is one move and no more. Here spaces alone may join the squares, and
// marks such as `!?` may follow.
bool read_move(Cursor text, Path *path);

MoveText write_path(const Path *path, char sign);
// Origin and destination, with every landing square only if another move of `legal` shares both.
MoveText write_move(const Position *position, const MoveList *legal, Move move);

#endif
