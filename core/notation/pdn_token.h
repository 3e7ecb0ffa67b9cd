// The words of PDN. Any text at all splits into tokens; what they mean is the reader's business.
#ifndef DAMIER_NOTATION_PDN_TOKEN_H
#define DAMIER_NOTATION_PDN_TOKEN_H

#include "notation/pdn.h"

typedef enum {
    TOKEN_END,
    TOKEN_TAG, // also a FEN on a line of its own
    TOKEN_COMMENT,
    TOKEN_UNCLOSED_COMMENT,
    TOKEN_NUMBER, // of a move
    TOKEN_MOVE,
    TOKEN_BAD_MOVE,     // looks like an attempt at one
    TOKEN_FOREIGN_MOVE, // `c3-d4`, `Nf3`
    TOKEN_SETUP,
    TOKEN_MARKS, // `!?`, `(!)`
    TOKEN_NAG,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_VERDICT, // `B+`, `=`, `+-`
    TOKEN_WORD,
} TokenKind;

typedef struct {
    TokenKind kind;
    int line_breaks; // just before it, counted up to 2; the start of the text is one
    Cursor text;
    Cursor value; // of a tag, a comment or a setup
    Cursor name;  // of a tag
    bool quoted;  // a tag's value
    bool damaged; // a tag that lacks a bracket or a quote
    bool cut;     // the search for the end of a tag or a comment came to that of the text
    int number;   // a move number, a NAG, a PdnResult, or the game of a foreign move
    Path path;
} Token;

// Copy it to look ahead.
typedef struct {
    Cursor text;
    PdnSource *source;
} Scanner;

void scan(Scanner *scanner, Token *token);
TokenKind peek(Scanner scanner, Token *token);

static inline bool is_move_like(TokenKind kind) {
    return kind == TOKEN_MOVE || kind == TOKEN_BAD_MOVE || kind == TOKEN_FOREIGN_MOVE;
}

static inline bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static inline bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

// The next byte, or NUL at the end.
static inline char next_byte(Cursor text) {
    return (char)(text.at < text.end ? *text.at : 0);
}

const char *end_of_line(Cursor text);
// Spaces, without leaving the line.
void take_blanks(Cursor *text);
Cursor trimmed(Cursor text);

// In pdn_figures.c.
bool take_result(Cursor *text, int *result);
bool take_verdict(Cursor *text);
// At a digit. Gives TOKEN_WORD, and stays, for what is no move, number or result.
TokenKind scan_figures(Cursor *text, Token *token);

// In pdn_tag.c.
bool take_tag(Cursor *text, Token *token);
bool take_bare_fen(Cursor *text, Token *token);
// Whether `[Name "` stands here.
bool at_tag(Cursor text);
bool is_usual_tag(Cursor name);

#endif
