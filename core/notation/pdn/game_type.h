// The tags that name the rules of a game. Each gives a number of the GameType tag.
#ifndef DAMIER_NOTATION_PDN_GAME_TYPE_H
#define DAMIER_NOTATION_PDN_GAME_TYPE_H

#include "notation/pdn/pdn.h"

enum { GAME_NOT_KNOWN = GAME_UNNAMED - 1 };

// Whether a tag's value says nothing.
bool is_unknown(Cursor value);
int read_game_type(Cursor value);
// Gives GAME_NOT_KNOWN for a name that may as well be an opening's.
int read_variant_tag(Cursor value);

static inline bool is_other_game(int type) {
    return type != GAME_INTERNATIONAL && type != GAME_NOT_KNOWN;
}

#endif
