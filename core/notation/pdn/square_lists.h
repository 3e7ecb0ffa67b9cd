// Positions as books give them: `Blancs : 27, 32, D48`, then `Noirs : 6, 16`.
#ifndef DAMIER_NOTATION_PDN_SQUARE_LISTS_H
#define DAMIER_NOTATION_PDN_SQUARE_LISTS_H

#include "notation/fen.h"

// The turn is left unknown. Returns false, and stays, if no such lists begin here. Sets `cut` if
// the answer might change were the text to go on.
bool take_square_lists(Cursor *text, bool begins_line, ParsedFen *reading, bool *cut);
bool says_black_moves(Cursor text);

#endif
