// A game's main line, packed for storage and for replay without the move generator.
//
//   line   = size, flags, [variant], entry...
//   size   = three bytes, the lowest first: those after the flags
//   flags  = the PdnResult, plus LINE_HAS_SETUP, LINE_STARTS_WITH_SETUP and LINE_NAMES_VARIANT
//   variant = one byte, the Variant; left out for the international game
//   entry  = origin, victim..., destination plus LAST_OF_MOVE: a byte a square
//          | SETUP_MARK, turn, white, black, kings: eight bytes a set, the lowest first
//
// A line starts from its variant's usual position. Squares are those of square.h in every variant,
// and kings' runs are not kept. Libraries hold these bytes, so the format must not change.
#ifndef DAMIER_ARCHIVE_LINE_H
#define DAMIER_ARCHIVE_LINE_H

#include "notation/pdn/pdn.h"

enum { LINE_HAS_SETUP = 0x80, LINE_STARTS_WITH_SETUP = 0x40, LINE_NAMES_VARIANT = 0x20 };
enum { LAST_OF_MOVE = 0x80, SETUP_MARK = 0 };

typedef struct {
    const uint8_t *at;
    const uint8_t *end;
} Bytes;

typedef struct {
    Bytes entries;
    Variant variant;
    PdnResult result;
    bool has_setup;         // after its start, so that pieces may come back
    bool starts_with_setup; // which is the game's first position, and no ply
} PackedLine;

// Gives the number of plies.
int pack_line(Arena *arena, Buffer *out, const PdnGame *game);

// Stored bytes may be damaged: each take_ function checks what it reads, and else returns false.

bool take_line(Bytes *bytes, PackedLine *line);
// Keeps the variant of `position`.
bool take_setup(Bytes *entries, Position *position);

// The move is one that `play` accepts. Whether it is legal is not checked.
ALWAYS_INLINE bool take_packed_move(Bytes *entries, const Position *position, Move *move) {
    const uint8_t *at = entries->at;
    Square from = *at++ % SQUARE_LIMIT;
    Bitboard victims = 0;
    while (at < entries->end && !(*at & LAST_OF_MOVE))
        victims |= bit(*at++ % SQUARE_LIMIT);
    if (at == entries->end) return false;
    Square to = *at++ % SQUARE_LIMIT;
    entries->at = at;
    *move = make_move(from, to, victims);
    return contains(position->pieces[position->turn], from) &&
           contains(empty_squares(position) | bit(from), to) &&
           !(victims & ~position->pieces[opponent(position->turn)]) &&
           move_victims(*move) == victims;
}

#endif
