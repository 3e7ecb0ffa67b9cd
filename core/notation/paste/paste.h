// Reads a game that the grammar refuses, and gives the record what clean PDN would have given it.
#ifndef DAMIER_NOTATION_PASTE_H
#define DAMIER_NOTATION_PASTE_H

#include "notation/pdn/reader.h"

// Returns false when out of memory.
bool read_pasted(Record *record);

// tokens.c splits any text, as far as it is needed, and puts a TOKEN_END before and after.

typedef struct {
    Token *all; // release it with free
    int count, capacity;
    Cursor rest;
    bool is_whole, is_cut; // they reach the end of the text; one might differ if the text went on
    int open, outermost, depth; // brackets
    bool in_sentence, among_moves, after_inner_brace;
} Tokens;

// The number of a TOKEN_WORD or a TOKEN_BAD_MOVE, if it is one of these.
enum { NULL_MOVE = 1, CHESS_MOVE };

// Doubles them. Returns false when out of memory.
bool read_more_tokens(Tokens *tokens);

// positions.c reads a position that has no tag.

bool take_position(Cursor *text, Token *token);
ParsedFen read_pasted_position(Variant variant, Cursor position, const char *end_of_text);
// Where `text` has lists that may be the position of a game whose first moves leave `origins`.
const char *find_unread_lists(Cursor text, const int origins[2]);

// runs.c ranks moves by the words round them. The higher, the likelier that they are the game's.

typedef enum {
    MENTIONED,   // by words, and without a number
    IN_SENTENCE, // `Not 3. 33-28 because…`
    BY_SENTENCE, // it begins one, or ends a line of words
    APART,
} Rank;

// Moves in a row, up to a word, a full stop, the end of the line or a number that goes back.
typedef struct {
    const Token *first, *end;
    Rank rank;
    int moves;
    int ply; // of its first move by the numbers, from 0; or NO_PLY
    bool after_word, before_word;
} Run;

// LONG_RUN is more moves than a remark about another game would quote.
enum { NO_PLY = -1, LONG_RUN = 8 };

Run measure_run(const Token *first, const Token *end);
bool stands_for_move(const Token *token);
Token *number_before(const Token *move);
// The first token in a bracket but for annotations, a number and one more opening bracket.
Token *first_inside(Token *open);
bool is_legal(const Position *position, const Token *token);
// The result of a game that a token gives, alone or in brackets, rather than mention; or NULL.
const Token *stated_result(const Token *token);
// Books mark a forced move with a star, which may also be the terminator.
bool is_forcing_star(const Token *token);

// frame.c finds where a game begins and ends.

typedef struct {
    Token *title, *tags, *moves, *end; // each ends where the next begins; no `tags`, no game
    Token *next;                       // where the next game is looked for
    const Token *furthest;             // that all this depends on
    bool is_terminated;                // by a result, its last token
} Frame;

Frame find_frame(Record *record, Tokens *tokens);
// A position comes out as a FEN tag.
Tag tag_of(const Record *record, const Token *token);
// Where the title of the next game begins, after `last` and the `fault` if there is one.
Token *find_next_title(const Frame *frame, Token *last, const Token *fault, bool has_result);

// search.c finds the longest legal line that agrees with the move numbers.

typedef struct {
    Token *last;       // that is played, or the token before the first
    Token *fault;      // NULL if the line is whole
    Token *stop;       // a setup, a null move, a broken comment or the end, where the search ended
    Position position; // after `last`
    Side first_turn;
    int plies;
    Move offered[2]; // if the fault is that two lines go on
} FoundLine;

// With `marks`, the tokens are told which of them are played.
FoundLine find_line(Record *record, Token *from, Token *end, const ParsedFen *start, bool marks);

// line.c records such a line, with what it passes over as comments and variations.

typedef struct {
    Record *record;
    Frame frame;
    const Token *result; // the game's, which is no comment
    PdnResult title_result;
    bool has_semicolons; // between the moves of the main line
} Paste;

void record_line(Paste *paste, Token *from, Token *end);
// Parts the text after the last move from the next game's title, and finds its result.
void close_game(Paste *paste, const FoundLine *line);

static inline bool is(const Token *token, TokenKind kind) {
    return token->kind == kind;
}

static inline bool ends_moves(const Token *token) {
    return token->kind <= TOKEN_POSITION;
}

static inline bool is_annotation(const Token *token) {
    return token->kind >= TOKEN_COMMENT && token->kind <= TOKEN_NAG;
}

static inline bool is_move_like(const Token *token) {
    return is(token, TOKEN_MOVE) || is(token, TOKEN_BAD_MOVE);
}

static inline int ply_of(const Token *number) {
    return 2 * (number->number - (number->number > 0)) + number->for_black;
}

static inline Cursor text_of(const Token *first, const Token *last) {
    return (Cursor){first->text.at, last->text.end};
}

#endif
