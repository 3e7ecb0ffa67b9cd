#include "notation/text.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

Cursor cursor_over(const char *text) {
    return (Cursor){text, text + strlen(text)};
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

// 0 for what is no character.
static uint32_t take_character(Cursor *cursor) {
    size_t length = utf8_character_length(*cursor);
    if (length == 0) return 0;
    uint32_t code = (unsigned char)*cursor->at++;
    if (length > 1) code &= 0x7FU >> length;
    while (--length > 0)
        code = code << 6 | ((unsigned char)*cursor->at++ & 0x3FU);
    return code;
}

static char take_look_alike(Cursor *cursor) {
    static const struct {
        uint16_t first;
        char plain;
        uint8_t count;
    } LOOK_ALIKES[] = {{0xD7, 'x', 1},   {0x3A7, 'x', 1},  {0x3C7, 'x', 1},  {0x425, 'x', 1},
                       {0x445, 'x', 1},  {0x660, '0', 10}, {0x6F0, '0', 10}, {0x966, '0', 10},
                       {0x9E6, '0', 10}, {0xE50, '0', 10}, {0x2715, 'x', 1}, {0x2716, 'x', 1},
                       {0x2A2F, 'x', 1}, {0x3001, ',', 1}, {0x3002, '.', 1}, {0x30FC, '-', 1},
                       {0xFF01, '!', 94}};
    Cursor rest = *cursor;
    uint32_t code = take_character(&rest);
    for (size_t i = 0; i < sizeof LOOK_ALIKES / sizeof *LOOK_ALIKES && code >= LOOK_ALIKES[i].first;
         i++) {
        uint32_t offset = code - LOOK_ALIKES[i].first;
        if (offset >= LOOK_ALIKES[i].count) continue;
        *cursor = rest;
        return (char)(LOOK_ALIKES[i].plain + offset);
    }
    return 0;
}

char next_look_alike(Cursor text) {
    return take_look_alike(&text);
}

bool take_word(Cursor *cursor, const char *word) {
    Cursor rest = *cursor;
    for (; *word; word++) {
        if (rest.at == rest.end) return false;
        char byte = *rest.at;
        if (byte != *word && byte & 0x80)
            byte = take_look_alike(&rest);
        else
            rest.at++;
        if ((is_capital(byte) ? byte | 0x20 : byte) != *word) return false;
    }
    *cursor = rest;
    return true;
}

bool is_word(Cursor text, const char *word) {
    return take_word(&text, word) && text.at == text.end;
}

int take_listed(Cursor *cursor, const char *list) {
    char first = next_byte(*cursor);
    for (int place = 1; *list; place++) {
        bool may_match = first & 0x80 || (first | 0x20) == (*list | 0x20);
        if (may_match && take_word(cursor, list)) return place;
        while (*list++) {
        }
    }
    return 0;
}

int is_listed(Cursor text, const char *list) {
    int place = take_listed(&text, list);
    return text.at == text.end ? place : 0;
}

bool at_listed(Cursor text, const char *list) {
    return take_listed(&text, list);
}

int take_next(Cursor *cursor, const char *list) {
    Cursor rest = *cursor;
    take_blanks(&rest);
    int place = take_listed(&rest, list);
    if (place) *cursor = rest;
    return place;
}

bool take_ending(Cursor *cursor, const char *list) {
    for (size_t length; (length = strlen(list)); list += length + 1) {
        if ((size_t)(cursor->end - cursor->at) < length ||
            memcmp(cursor->end - length, list, length) != 0)
            continue;
        cursor->end -= length;
        return true;
    }
    return false;
}

bool mentions(Cursor text, const char *list) {
    for (; text.at < text.end; text.at++)
        if (take_listed(&text, list)) return true;
    return false;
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
    Cursor rest = *cursor;
    uint32_t code = take_character(&rest);
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
        if (code < RANGES[i][0] || code > RANGES[i][1]) continue;
        *cursor = rest;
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

const char *end_of_line(Cursor text) {
    while (text.at < text.end && !is_line_break(*text.at))
        text.at++;
    return text.at;
}

const char *find_one_of(Cursor text, const char *set) {
    while (text.at < text.end && !is_one_of(*text.at, set))
        text.at++;
    return text.at;
}

bool same_text(Cursor a, Cursor b) {
    return a.end - a.at == b.end - b.at && memcmp(a.at, b.at, (size_t)(a.end - a.at)) == 0;
}

bool take_line_break(Cursor *cursor) {
    const char *start = cursor->at;
    cursor->at += next_byte(*cursor) == '\r';
    cursor->at += next_byte(*cursor) == '\n';
    return cursor->at != start;
}

bool take_space(Cursor *text) {
    bool is_plain = next_byte(*text) == ' ';
    text->at += is_plain;
    if (is_plain || (signed char)next_byte(*text) > ' ') return is_plain;
    Cursor one = {text->at, text->at + utf8_character_length(*text)};
    if (!take_spaces(&one)) return false;
    text->at = one.at;
    return true;
}

void take_blanks(Cursor *text) {
    while ((signed char)next_byte(*text) <= ' ' && !is_line_break(next_byte(*text)) &&
           take_space(text)) {
    }
}

Cursor trimmed(Cursor text) {
    take_spaces(&text);
    Cursor kept = {text.at, text.at};
    while (text.at < text.end) {
        kept.end = ++text.at;
        take_spaces(&text);
    }
    return kept;
}

bool take_dash(Cursor *cursor) {
    if (take_word(cursor, "-")) return true;
    return next_byte(*cursor) & 0x80 &&
           take_one_of(cursor, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212");
}

bool take_quote(Cursor *cursor) {
    if (take_word(cursor, "\"")) return true;
    return next_byte(*cursor) & 0x80 &&
           take_one_of(cursor, "\u201C\u201D\u201E\u201F\u2033\u00AB\u00BB");
}

bool take_number(Cursor *cursor, int *number) {
    const char *start = cursor->at;
    int value = 0;
    for (Cursor rest = *cursor; rest.at < rest.end; cursor->at = rest.at) {
        char digit = (char)(*rest.at & 0x80 ? take_look_alike(&rest) : *rest.at++);
        if (!is_digit(digit)) break;
        value = 10 * value + (digit - '0');
        if (value > NUMBER_TOO_LARGE) value = NUMBER_TOO_LARGE;
    }
    *number = value;
    return cursor->at != start;
}

char *write_small_number(char *out, int number) {
    assert(number >= 0 && number < 100);
    if (number >= 10) *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

Place first_place(const char *text) {
    return (Place){.text = text, .line = 1, .column = 1};
}

void advance_place(Place *place, size_t offset) {
    for (; place->offset < offset; place->offset++) {
        const char *at = place->text + place->offset;
        unsigned char byte = (unsigned char)*at;
        if ((byte & 0xC0) == 0x80) continue;
        place->utf16_offset += byte >= 0xF0 ? 2 : 1;
        place->column++;
        if (byte != '\n' && byte != '\r') continue;
        place->column = 1;
        if (byte == '\r' || place->offset == 0 || at[-1] != '\r') place->line++;
    }
}
