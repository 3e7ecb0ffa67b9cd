// What the parts of the PDN reader share.
#ifndef DAMIER_NOTATION_PDN_READER_H
#define DAMIER_NOTATION_PDN_READER_H

#include "notation/pdn_token.h"

// One game being read.
typedef struct {
    Scanner scanner;
    PdnGame *game;
    Arena *arena;
    int problem_counts[2]; // warnings, errors
    bool turn_unknown;     // its FEN has `?`
    bool names_game;       // it has a GameType
    bool has_result;       // from its tag or its terminator
    Cursor other_result;   // a Result tag in another scoring, such as `4-6`
    bool brace_in_comment;
    PdnProblem unlisted; // what `report` gives when it cannot keep a problem
} Reader;

// pdn_read.c: where games begin and end.

// Gives the problem, for the caller to add details to.
PdnProblem *report(Reader *reader, PdnCode code, Cursor text);
// Adds to a comment, with its line breaks as LF.
void add_comment(Reader *reader, Buffer *comment, Cursor text);
void note_result(Reader *reader, PdnResult result, Cursor text);

// pdn_header.c

// Returns false if the moves cannot be read: another game, or a bad position.
bool read_header(Reader *reader);

// pdn_moves.c

// Returns false if an error stopped the main line before its end.
bool read_moves(Reader *reader);

// pdn_ahead.c: what can only be told by reading on. A Scanner passed by value stays where it is.

// The next token but for comments, marks and move numbers.
TokenKind peek_move(Scanner scanner, Token *token);
bool is_legal(const Position *position, const Path *path);
// Whether `token`, just scanned, is a `1.` with a first move after it.
bool is_first_number(Scanner scanner, const Token *token);
// Whether more moves of the same game follow in `position`.
bool game_goes_on(Scanner scanner, const Position *position);
// Whether nothing but the next game, or the end of the text, follows.
bool ends_game(Scanner scanner);
// Whether `token`, just scanned among variations, shows that the game is over.
bool ends_all_variations(Scanner scanner, const Token *token);
// Moves past the bracket that closes the variation; false if the game ends first.
bool skip_variation(Scanner *scanner);
// From just after a word, skips the text up to a tag, a result, a first move or the end. Stays and
// returns false if a move would be skipped.
bool skip_prose(Scanner *scanner);
// From just after a word, skips whole sentences up to move `number`, if the game goes on there from
// `position`. Stays and returns false if it does not.
bool skip_commentary(Scanner *scanner, int number, const Position *position);

typedef enum { BRACKET_VARIATION, BRACKET_REPLY, BRACKET_ASIDE } Bracket;

// What the bracket just scanned opens. `last_movers` are the pieces that could have made the move
// before. An aside, such as `(forced)`, is skipped.
Bracket classify_bracket(Scanner *scanner, Bitboard last_movers);

// Of several captures that a text stands for, the first of those under which the line goes
// furthest. `brackets` are those of replies that are open; `sure` tells whether it is the only one.
Move choose_capture(Scanner scanner, const Position *position, const MoveList *captures,
                    int brackets, bool *sure);

#endif
