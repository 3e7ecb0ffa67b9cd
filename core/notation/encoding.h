// The encodings in which game files are saved.
#ifndef DAMIER_NOTATION_ENCODING_H
#define DAMIER_NOTATION_ENCODING_H

#include <stddef.h>

// Gives a file's text in UTF-8, without its byte order mark, or NULL when out of memory. Release it
// with free. The file is UTF-16 if it begins as such; otherwise each line is UTF-8 if it can be and
// Windows-1252 if not, since collections get joined from files of both kinds.
char *decode_file(const unsigned char *bytes, size_t length);

#endif
