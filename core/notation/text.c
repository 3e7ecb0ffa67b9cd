#include "notation/text.h"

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

bool take_spaces(Cursor *cursor) {
    static const char SPACES[] = "\u00A0\u2002\u2003\u2007\u2009\u200A\u200B\u200E\u200F\u2028"
                                 "\u2029\u202F\u2060\u3000\uFEFF";
    const char *start = cursor->at;
    while (cursor->at < cursor->end) {
        unsigned char byte = (unsigned char)*cursor->at;
        if (byte == ' ' || (byte >= '\t' && byte <= '\r'))
            cursor->at++;
        else if (byte < 0x80 || !take_one_of(cursor, SPACES))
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
