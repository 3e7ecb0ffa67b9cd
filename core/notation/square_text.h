// Squares as text: `28`, or on a board of 8 by 8 also `d4`.
#ifndef DAMIER_NOTATION_SQUARE_TEXT_H
#define DAMIER_NOTATION_SQUARE_TEXT_H

#include "notation/text.h"
#include "rules/numbering.h"

// The larger board takes none, so that another game's position is never read as one of its own.
static inline bool reads_letters(Variant variant) {
    return variant_rules(variant)->board.size == 8;
}

// Takes a file's letter, and gives it in lower case.
bool take_file(Variant variant, Cursor *text, char *file);
// Takes a number, or a letter and a number. Gives the variant's number for that square, which may
// be out of range, or 0 for a lettered square that is light or off the board.
bool take_square_name(Variant variant, Cursor *text, int *number);
// Takes a square of the board.
bool take_square(Variant variant, Cursor *text, Square *square);
// As the variant's moves have it. Returns the end of the text.
char *write_square(Variant variant, char *out, Square square);

#endif
