// The text of the Hub engine protocol: lines of `command name=value ...`, positions and moves.
#ifndef DAMIER_NOTATION_HUB_TEXT_H
#define DAMIER_NOTATION_HUB_TEXT_H

#include "notation/text.h"
#include "rules/movegen.h"

// Takes the next run of characters up to a space; false if none is left.
bool take_hub_word(Cursor *text, Cursor *word);
bool hub_word_is(Cursor word, const char *expected);
// Finds an argument in what follows the command. A flag has an empty value.
bool find_hub_argument(Cursor arguments, const char *name, Cursor *value);

typedef struct {
    char text[3 * (MAX_PIECES + 2)];
} HubText;

// The side to move, then a letter for each square: `Wbbb...eee...www`.
bool read_hub_position(Variant variant, Cursor text, Position *position);
HubText write_hub_position(const Position *position);
// A capture lists its origin, its destination, then its victims: `28x19x23`.
// NO_MOVE unless the text is a legal move.
Move read_hub_move(Cursor text, const Position *position);
HubText write_hub_move(Variant variant, Move move);

#endif
