// From PDN to what a library lists and searches, and back to strict PDN.
#ifndef DAMIER_ARCHIVE_PACK_H
#define DAMIER_ARCHIVE_PACK_H

#include "archive/line.h"
#include "notation/pdn_write.h"

enum { FIELD_END = 0x1F, CARD_END = 0x1E };

typedef enum { READ_WHOLE, READ_WITH_WARNINGS, READ_IN_PART, NOT_READ } Soundness;

// Zero it before use, and release `arena`, which has failed if memory ran out.
typedef struct {
    Arena arena;
    Variant variant; // of the games that name none
    // For each game, these fields: its fingerprint; where its text ends, as an offset in UTF-16
    // units, a line and a column; the bytes of its packed line; its Variant, 1 if a tag names
    // that, and, if its moves are of some other variant, a bit for each that they fit, else -1;
    // then its Soundness, plies, result, White, Black, Event, Site, Date and Round, its first moves
    // if nothing names it, and the values of its other tags. Long values are cut.
    Buffer cards;
    Buffer lines;
} Pack;

// `text` is UTF-8. If `partial`, more follows, and a game that it could change is left for later.
void pack_games(Pack *pack, const char *text, bool partial);

// Writes a text's first game strictly; nothing if not even its first position can be read.
void rewrite_game(PdnOutput *output, const char *text, Variant variant);

#endif
