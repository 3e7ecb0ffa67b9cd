// A line of moves being read: the main one or a variation.
#ifndef DAMIER_NOTATION_PDN_LINE_H
#define DAMIER_NOTATION_PDN_LINE_H

#include "notation/pdn_reader.h"

typedef struct {
    Position position;
    Position before; // the last entry
    PdnMove *first;
    PdnMove *last;
    PdnMove *last_variation; // of `last`
    PdnNag *last_nag;        // of `last`
    int plies;               // from the game's start
    int depth;
    int number;         // of the next move, if the text has told it
    bool after_number;  // a move is due
    bool comments_lead; // they are about the next move, and wait in `leading`
    Buffer leading;
    int brackets; // open round a reply, as in `34-30 (13-19)`
    Cursor bracket;
    int plies_at_bracket;
} Line;

// pdn_line.c: adding to a line. Those that return false have reported an error.

bool add_move(Reader *reader, Line *line, const Token *token);
bool add_setup(Reader *reader, Line *line, const Token *token);
void add_line_comment(Reader *reader, Line *line, Cursor text);
void add_nag(Reader *reader, Line *line, int number, Cursor text);
void add_marks(Reader *reader, Line *line, Cursor text);
// Gives the comments that wait for a move to the last one instead.
void finish_line(Reader *reader, Line *line);
// For a FEN with `?`: the side to move is the one that makes the next move.
void settle_turn_ahead(Scanner scanner, Position *position);

#endif
