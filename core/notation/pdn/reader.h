// What the two readers share: tokens, tags, and the record to which both give a game.
#ifndef DAMIER_NOTATION_PDN_READER_H
#define DAMIER_NOTATION_PDN_READER_H

#include "notation/pdn/pdn.h"
#include "rules/game.h"

typedef enum {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_POSITION, // a FEN without its tag, or two lists of squares
    TOKEN_COMMENT,
    TOKEN_REMARK, // in square brackets
    TOKEN_MARKS,  // `!?`, `(!)`
    TOKEN_NAG,
    TOKEN_NUMBER, // of a move
    TOKEN_MOVE,
    TOKEN_BAD_MOVE, // looks like an attempt at one
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_VERDICT, // `B+`, `=`, `+-`
    TOKEN_WORD,
    TOKEN_SETUP,
    TOKEN_BROKEN, // a comment's braces are wrong; its number is the PdnCode
} TokenKind;

typedef struct {
    Move move; // once it is known to be played
    Cursor text;
    Cursor value; // of a comment, a setup or a position
    int number;   // a move number, a NAG, a PdnResult; for a move, 3228 if it is a plain `32-28`
    TokenKind kind : 8;
    bool cut;                // the search for its end came to that of the text
    uint8_t line_breaks : 2; // just before it, counted up to 2
    bool for_black : 1;      // a move number, as `3...`
    // The rest is the paste reader's, which holds all the tokens of a game.
    bool after_stop : 1, after_semicolon : 1;
    bool in_sentence : 1;              // words stand before it, in its sentence and on its line
    bool is_closed : 1, has_words : 1; // a bracket
    bool is_reply : 1;                 // one whose moves are played, as in `34-30 (13-19)`
    bool is_early : 1;                 // one before the move that it would replace
    bool is_ambiguous : 1;             // a capture that may be another
    bool is_rival : 1;                 // a move that may be the game's
    int span;                          // how many tokens follow in a bracket, with the closing one
    int later_ply;                     // the highest that the game's own numbers reach from here on
} Token;

// Skips white space, and adds its line breaks to those given.
uint8_t skip_spaces(Cursor *text, uint8_t line_breaks);
// Takes one token of the grammar but a tag. Stays, and gives TOKEN_WORD, at anything else.
TokenKind take_token(Cursor *text, Token *token);
// The short way, for nearly every token: a `12.`, a `32-28` or a `28x19` before the next such.
bool take_plain(Cursor *text, Token *token);
TokenKind take_dots(Cursor *text, Token *token);
// Gives how many legal moves the token stands for.
int find_matches(const Position *position, const Token *token, MoveList *matches);

typedef struct {
    Cursor text, name, value;
    bool quoted, damaged, cut; // a damaged one lacks a bracket or a quote
} Tag;

bool take_tag(Cursor *text, Tag *tag);
// Whether `[Name "` stands here.
bool at_tag(Cursor text);
bool is_usual_tag(Cursor name);
// These give a number of the GameType tag; GAME_NOT_KNOWN for what may as well be an opening.
int read_game_type(Cursor value);
int read_variant_tag(Cursor value);
// VARIANT_COUNT for a game that is none of ours.
Variant variant_of_type(int type);
// From as written to as meant, or back: in English draughts Black's score comes first.
PdnResult reorder_result(Variant variant, PdnResult result);

// The main line or a variation, as far as it is recorded.
typedef struct {
    Position position, before; // after its last entry, and before it
    PdnMove *first, *last, *last_variation;
    PdnNag *last_nag;
    int number;         // of the next move, or 0 until one is written
    bool comments_lead; // they are about the next move, and wait in `leading`
    Buffer leading;
} OpenLine;

typedef struct {
    PdnSource *source;
    PdnGame *game;
    Arena *arena;
    int problem_counts[2]; // warnings, errors
    PdnProblem unlisted;   // what `report` gives when it cannot keep a problem
    PdnTag *last_tag;
    struct Name *names;
    Variant variant;
    bool names_variant, is_other_game, has_result, has_number;
    Cursor fen, result;     // the values of these tags; a usual result is cleared once it is read
    Cursor red;             // the tag of a player called so
    Position *unknown_turn; // written with `?`, until a move tells
    int entries;            // in all its lines
    OpenLine *lines, *line; // PDN_MAX_DEPTH + 1 of them, and the innermost
} Record;

// Gives the problem, for the caller to add details to.
PdnProblem *report(Record *record, PdnCode code, Cursor text);
// Returns false if its name has come before.
bool add_tag(Record *record, const Tag *tag);
// After the tags. Returns false if the position is refused, or the game is another.
bool start_moves(Record *record, const ParsedFen *start);
// `result` is as written.
void add_result(Record *record, PdnResult result, Cursor text);
void set_turn(Record *record, Side turn);
// Plays `token->move`. `number` is the token before it, or NULL. With `is_strict`, its text is
// kept.
void add_move(Record *record, const Token *token, const Token *number, bool is_strict);
void add_setup(Record *record, const ParsedFen *fen, Cursor text);
void add_comment(Record *record, Cursor text);
// A comment, a NAG or marks.
void add_annotation(Record *record, const Token *token);
// Instead of the last entry. Returns false if there is none, or at PDN_MAX_DEPTH.
bool open_variation(Record *record);
void close_line(Record *record);

// It has gone past MAX_GAME_PLIES, and keeps nothing more.
static inline bool is_full(const Record *record) {
    return record->entries > MAX_GAME_PLIES;
}

static inline bool is_in_variation(const Record *record) {
    return record->line > record->lines;
}

#endif
