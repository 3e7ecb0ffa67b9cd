#include "cli/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <uchardet/uchardet.h>

// Far beyond any collection of games; it stops an endless input.
enum { MAX_FILE_BYTES = 512 << 20 };

bool is_encoding(const char *name) {
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

// These give NULL with errno set.

static char *read_bytes(FILE *file, size_t *length) {
    char *bytes = NULL;
    int error = 0;
    *length = 0;
    for (size_t capacity = 64 << 10; !error && !feof(file); capacity *= 2) {
        char *larger = capacity <= MAX_FILE_BYTES ? realloc(bytes, capacity) : NULL;
        if (!larger) {
            error = capacity <= MAX_FILE_BYTES ? ENOMEM : EFBIG;
            break;
        }
        bytes = larger;
        *length += fread(bytes + *length, 1, capacity - *length, file);
        if (ferror(file)) error = errno ? errno : EIO;
    }
    if (!error) return bytes;
    free(bytes);
    errno = error;
    return NULL;
}

// With `mends`, a byte that the encoding does not have becomes U+FFFD.
static char *decode(const char *encoding, char *bytes, size_t length, bool mends) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return NULL;
    size_t room = 4 * length;
    char *text = malloc(room + 1);
    char *end = text;
    while (text && iconv(converter, &bytes, &length, &end, &room) == (size_t)-1 && mends &&
           room >= 3) {
        end = stpcpy(end, "\uFFFD");
        room -= 3;
        bytes++;
        length--;
    }
    bool whole = text && length == 0 && iconv(converter, NULL, NULL, &end, &room) != (size_t)-1;
    iconv_close(converter);
    if (!whole) {
        int error = text ? EILSEQ : ENOMEM;
        free(text);
        errno = error;
        return NULL;
    }
    // A NUL would end the text. It becomes another character that only a binary file has.
    for (char *nul = text; (nul = memchr(nul, '\0', (size_t)(end - nul)));)
        *nul = '\1';
    *end = '\0';
    if (strncmp(text, "\uFEFF", 3) == 0) memmove(text, text + 3, (size_t)(end - text) - 2);
    return text;
}

// Only what is not UTF-8 is left to the detector, which takes `Zoé` in UTF-8 for Lithuanian.
static char *decode_unnamed(const char *name, char *bytes, size_t length) {
    char *text = decode("UTF-8", bytes, length, /*mends=*/false);
    if (text || errno != EILSEQ) return text;
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    const char *encoding = uchardet_get_charset(detector);
    if (!*encoding) encoding = "UTF-8";
    text = decode(encoding, bytes, length, /*mends=*/true);
    // From a name or two it often guesses wrong. It knows UTF-16 and UTF-32 only by their marks.
    if (text && strncmp(encoding, "UTF-16", 6) != 0 && strncmp(encoding, "UTF-32", 6) != 0)
        fprintf(stderr,
                "%s:1:1: warning: the encoding is guessed to be %s; if names look wrong, give "
                "another, as in --encoding windows-1252\n",
                name, encoding);
    uchardet_delete(detector);
    errno = EILSEQ;
    return text;
}

char *read_text_file(const char *name, const char *encoding, const char **failure) {
    FILE *file = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    size_t length = 0;
    char *bytes = file ? read_bytes(file, &length) : NULL;
    bool is_archive = bytes && length >= 4 &&
                      (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\x1F\x8B", 2) == 0);
    char *text = NULL;
    if (bytes && !is_archive)
        text = encoding ? decode(encoding, bytes, length, /*mends=*/false)
                        : decode_unnamed(name, bytes, length);
    *failure = is_archive        ? "it is a zip or gzip archive; unpack it first"
               : errno != EILSEQ ? strerror(errno)
               : encoding        ? "it is not in that encoding"
                                 : "its encoding is not recognised; name it with --encoding";
    free(bytes);
    if (file && file != stdin) fclose(file);
    return text;
}
