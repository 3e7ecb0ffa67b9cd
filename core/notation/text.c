#include "notation/text.h"

#include <stdint.h>
#include <string.h>

Cursor cursor_over(const char *text) {
    return (Cursor){text, text + strlen(text)};
}

bool take_word(Cursor *cursor, const char *word) {
    const char *at = cursor->at;
    for (; *word; word++, at++) {
        if (at == cursor->end) return false;
        bool capital = *at >= 'A' && *at <= 'Z';
        if ((capital ? *at - 'A' + 'a' : *at) != *word) return false;
    }
    cursor->at = at;
    return true;
}

size_t utf8_character_length(Cursor cursor) {
    if (cursor.at == cursor.end) return 0;
    const unsigned char *bytes = (const unsigned char *)cursor.at;
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) return 0;
    size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if ((size_t)(cursor.end - cursor.at) < length) return 0;
    for (size_t i = 1; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80) return 0;
    bool overlong = (bytes[0] == 0xE0 && bytes[1] < 0xA0) || (bytes[0] == 0xF0 && bytes[1] < 0x90);
    bool surrogate = bytes[0] == 0xED && bytes[1] >= 0xA0;
    bool beyond_unicode = bytes[0] == 0xF4 && bytes[1] >= 0x90;
    return overlong || surrogate || beyond_unicode ? 0 : length;
}

// Takes one character that the UTF-8 string `set` holds.
static bool take_one_of(Cursor *cursor, const char *set) {
    size_t length = utf8_character_length(*cursor);
    if (length == 0 || *cursor->at == '\0') return false;
    for (; *set; set++) {
        if (*set == *cursor->at && strncmp(set, cursor->at, length) == 0) {
            cursor->at += length;
            return true;
        }
    }
    return false;
}

// Unicode's spaces, and the marks of direction and of word breaks, which show as nothing.
static bool take_wide_space(Cursor *cursor) {
    static const uint32_t RANGES[][2] = {{0xA0, 0xA0},     {0xAD, 0xAD},     {0x2000, 0x200F},
                                         {0x2028, 0x202F}, {0x205F, 0x206F}, {0x3000, 0x3000},
                                         {0xFEFF, 0xFEFF}};
    size_t length = utf8_character_length(*cursor);
    uint32_t code = (unsigned char)*cursor->at & 0x7FU >> length;
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)cursor->at[i] & 0x3FU);
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
        if (code < RANGES[i][0] || code > RANGES[i][1]) continue;
        cursor->at += length;
        return true;
    }
    return false;
}

bool take_spaces(Cursor *cursor) {
    const char *start = cursor->at;
    while (cursor->at < cursor->end) {
        unsigned char byte = (unsigned char)*cursor->at;
        if (byte == ' ' || (byte >= '\t' && byte <= '\r'))
            cursor->at++;
        else if (byte < 0x80 || !take_wide_space(cursor))
            break;
    }
    return cursor->at != start;
}

bool take_dash(Cursor *cursor) {
    return take_one_of(cursor, "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212");
}

bool take_quote(Cursor *cursor) {
    return take_one_of(cursor, "\"\u201C\u201D\u201E\u201F\u2033\u00AB\u00BB");
}

bool take_number(Cursor *cursor, int *number) {
    const char *start = cursor->at;
    int value = 0;
    for (; cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9'; cursor->at++) {
        value = 10 * value + (*cursor->at - '0');
        if (value > NUMBER_TOO_LARGE) value = NUMBER_TOO_LARGE;
    }
    *number = value;
    return cursor->at != start;
}

char *write_small_number(char *out, int number) {
    if (number >= 10) *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    return out;
}
