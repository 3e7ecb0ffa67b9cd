// Reading UTF-8 text as people type and paste it: word processors and web pages replace spaces,
// dashes and quotes with look-alikes.
#ifndef DAMIER_NOTATION_TEXT_H
#define DAMIER_NOTATION_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *at;
    const char *end;
} Cursor;

Cursor cursor_over(const char *text);

// Each take_ function moves past what it names and returns true, or stays and returns false.

// `word` is in lower case, and matches either case.
bool take_word(Cursor *cursor, const char *word);
// Any white space, line breaks and invisible characters included.
bool take_spaces(Cursor *cursor);
bool take_dash(Cursor *cursor);
bool take_quote(Cursor *cursor);
// A run of digits. A value too large for any square, count or year comes out as NUMBER_TOO_LARGE.
bool take_number(Cursor *cursor, int *number);

enum { NUMBER_TOO_LARGE = 1000000 };

// Writes a number from 0 to 99, and returns the end of it.
char *write_small_number(char *out, int number);

// The length of the well-formed UTF-8 character at the cursor; 0 if there is none.
size_t utf8_character_length(Cursor cursor);

#endif
