// Reading UTF-8 text as people type and paste it: word processors and web pages replace spaces,
// dashes and quotes with look-alikes, and other scripts have digits and signs of their own.
#ifndef DAMIER_NOTATION_TEXT_H
#define DAMIER_NOTATION_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *at;
    const char *end;
} Cursor;

Cursor cursor_over(const char *text);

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

static inline bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

// The next byte, or NUL at the end.
static inline char next_byte(Cursor text) {
    return (char)(text.at < text.end ? *text.at : 0);
}

char next_look_alike(Cursor text);

// The ASCII character that the next one is or looks like, or NUL.
static inline char next_sign(Cursor text) {
    return (char)(next_byte(text) & 0x80 ? next_look_alike(text) : next_byte(text));
}

const char *end_of_line(Cursor text);
// The first byte that `set` holds, or the end.
const char *find_one_of(Cursor text, const char *set);
bool same_text(Cursor a, Cursor b);
Cursor trimmed(Cursor text);
// Whether `text` is `word` and no more, as take_word reads it.
bool is_word(Cursor text, const char *word);
// Whether a word of `list`, as take_listed has it, is all of `text`, begins it, or is anywhere in
// it.
int is_listed(Cursor text, const char *list);
bool at_listed(Cursor text, const char *list);
bool mentions(Cursor text, const char *list);

// Each take_ function moves past what it names and returns true, or stays and returns false.

// `word` is in lower case, and matches either case and look-alikes.
bool take_word(Cursor *cursor, const char *word);
// The words of `list` each end with a NUL. Gives the place of the first that is there, from 1.
int take_listed(Cursor *cursor, const char *list);
// The same, after any blanks.
int take_next(Cursor *cursor, const char *list);
// The same at the end of the text, and byte for byte.
bool take_ending(Cursor *cursor, const char *list);
// LF, CRLF or CR.
bool take_line_break(Cursor *cursor);
// Any white space, line breaks and invisible characters included.
bool take_spaces(Cursor *cursor);
// One character of those.
bool take_space(Cursor *text);
// Spaces, without leaving the line.
void take_blanks(Cursor *text);
bool take_dash(Cursor *cursor);
bool take_quote(Cursor *cursor);
// A run of digits. A value too large for any square, count or year comes out as NUMBER_TOO_LARGE.
bool take_number(Cursor *cursor, int *number);

enum { NUMBER_TOO_LARGE = 1000000 };

// Writes a number from 0 to 99, and returns the end of it.
char *write_small_number(char *out, int number);

// The length of the well-formed UTF-8 character at the cursor; 0 if there is none.
size_t utf8_character_length(Cursor cursor);

// A place in a text. Lines and columns count from 1, in characters.
typedef struct {
    const char *text;
    size_t offset;
    size_t line;
    size_t column;
    size_t utf16_offset;
} Place;

Place first_place(const char *text);
// Moves forward only, so that locating all of a text's problems reads it once.
void advance_place(Place *place, size_t offset);

#endif
