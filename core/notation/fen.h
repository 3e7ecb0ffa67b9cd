// Positions as text: `W:WK3,45:B1,7`. A king's run follows as on lidraughts, Black's first, each
// with its moves and then its square: `:+0+203`.
#ifndef DAMIER_NOTATION_FEN_H
#define DAMIER_NOTATION_FEN_H

#include "notation/square_text.h"
#include "rules/position.h"

typedef enum {
    FEN_OK,
    FEN_NO_TURN,
    FEN_SIDE_MISSING,
    FEN_SIDE_TWICE,
    FEN_UNEXPECTED_TEXT,
    FEN_NO_SUCH_SQUARE, // a lettered one
    FEN_KING_AFTER_END, // where the first king wins
    FEN_BAD_KING_RUN,
    // These concern a numbered square.
    FEN_SQUARE_OUT_OF_RANGE,
    FEN_SQUARE_TWICE,
    FEN_REVERSED_RANGE,
    FEN_MAN_ON_CROWNING_ROW,
    FEN_TOO_MANY_PIECES,
    FEN_PROBLEM_COUNT,
} FenProblem;

typedef struct {
    Position position;
    bool turn_unknown; // written `?`; the position then has White to move
    FenProblem problem;
    int number;        // of the square that the problem concerns, if any
    const char *where; // the problem's place in the text
} ParsedFen;

typedef struct {
    char text[sizeof "W:W:B:+350+350" + 2 * MAX_PIECES * (sizeof "K50," - 1)];
} FenText;

ParsedFen read_fen(Variant variant, Cursor text);
// Adds a piece on the square that `parsed->number` names, if a position can have it there.
FenProblem place_piece(ParsedFen *parsed, Side side, bool king);
// The canonical form: White first, numbers ascending, no ranges.
FenText write_fen(const Position *position);

#endif
