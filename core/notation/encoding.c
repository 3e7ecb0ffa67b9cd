#include "notation/encoding.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "notation/text.h"

enum { REPLACEMENT = 0xFFFD, MOST_GROWTH = 3 };

static char *put_character(char *out, uint32_t code) {
    static const unsigned char LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (code == 0 || (code >= 0xD800 && code < 0xE000)) code = REPLACEMENT;
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(LEADS[trailing] | code >> 6 * trailing);
    while (trailing-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * trailing & 0x3F));
    return out;
}

static uint32_t unit_at(const unsigned char *at, bool big_endian) {
    return (uint32_t)(at[!big_endian] << 8 | at[big_endian]);
}

static char *decode_utf16(char *out, const unsigned char *at, size_t length, bool big_endian) {
    for (size_t i = unit_at(at, big_endian) == 0xFEFF ? 2 : 0; i < length; i += 2) {
        uint32_t code = i + 1 < length ? unit_at(at + i, big_endian) : REPLACEMENT;
        uint32_t low = i + 3 < length ? unit_at(at + i + 2, big_endian) : 0;
        if (code >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            i += 2;
        }
        out = put_character(out, code);
    }
    return out;
}

static uint32_t from_windows_1252(unsigned char byte) {
    // Elsewhere it agrees with Unicode.
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

// In Windows-1252, the end of « café » with its no-break space is also a Chinese character in
// UTF-8. `wary` is for files that are known to hold some Windows-1252.
static bool is_utf8(Cursor text, bool wary) {
    while (text.at < text.end) {
        size_t length = (unsigned char)*text.at < 0x80 ? 1 : utf8_character_length(text);
        if (length == 0) return false;
        if (wary && length == 3 && memcmp(text.at + 1, "\xA0\xBB", 2) == 0) return false;
        text.at += length;
    }
    return true;
}

static char *copy(char *out, Cursor text) {
    for (;;) {
        const char *nul = memchr(text.at, '\0', (size_t)(text.end - text.at));
        size_t length = (size_t)((nul ? nul : text.end) - text.at);
        out = (char *)memcpy(out, text.at, length) + length;
        if (!nul) return out;
        out = put_character(out, REPLACEMENT);
        text.at = nul + 1;
    }
}

static char *decode_lines(char *out, Cursor text) {
    take_word(&text, "\uFEFF");
    if (is_utf8(text, /*wary=*/false)) return copy(out, text);
    while (text.at < text.end) {
        Cursor line = {text.at, text.at + 1};
        while (line.end < text.end && *line.end != '\n' && *line.end != '\r')
            line.end++;
        text.at = line.end;
        if (is_utf8(line, /*wary=*/true)) {
            out = copy(out, line);
            continue;
        }
        for (; line.at < line.end; line.at++)
            out = put_character(out, from_windows_1252((unsigned char)*line.at));
    }
    return out;
}

char *decode_file(const unsigned char *bytes, size_t length) {
    char *text = length < SIZE_MAX / MOST_GROWTH - 1 ? malloc(MOST_GROWTH * length + 1) : NULL;
    if (!text) return NULL;
    // Without a mark, UTF-16 shows by the zero half of its first character.
    bool big_endian = length >= 2 && (unit_at(bytes, true) == 0xFEFF || (!bytes[0] && bytes[1]));
    bool little_endian =
        length >= 2 && (unit_at(bytes, false) == 0xFEFF || (bytes[0] && !bytes[1]));
    const char *start = (const char *)bytes;
    char *end = big_endian || little_endian ? decode_utf16(text, bytes, length, big_endian)
                                            : decode_lines(text, (Cursor){start, start + length});
    *end = '\0';
    return text;
}
