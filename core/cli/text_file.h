// A file's bytes as text: uchardet finds the encoding, and iconv decodes it.
#ifndef DAMIER_CLI_TEXT_FILE_H
#define DAMIER_CLI_TEXT_FILE_H

#include <stdbool.h>

bool is_encoding(const char *name);
// Gives UTF-8 without a byte order mark, to release with free; or NULL, and the cause in `failure`.
// The name `-` is standard input, and `encoding` may be NULL: a guess is told on standard error.
char *read_text_file(const char *name, const char *encoding, const char **failure);

#endif
