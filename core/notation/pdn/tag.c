#include "notation/pdn/reader.h"

#include <stdint.h>
#include <string.h>

bool is_usual_tag(Cursor name) {
    return take_listed(&name,
                       "event\0site\0date\0round\0white\0black\0result\0fen\0gametype\0setup\0") &&
           name.at == name.end;
}

// Accented Latin letters and Cyrillic ones may be part of it, as in `[Année "1990"]`.
static bool take_name(Cursor *text, Cursor *name) {
    take_blanks(text);
    name->at = text->at;
    for (char byte; (byte = next_byte(*text)); text->at += 1 + (byte & 0x80 ? 1 : 0)) {
        bool is_accented = (unsigned char)byte >= 0xC3 && utf8_character_length(*text) == 2;
        if (!is_letter(byte) && !is_accented && !is_digit(byte) && byte != '_' && byte != '-')
            break;
    }
    name->end = text->at;
    take_blanks(text);
    if (take_listed(text, ":\0=\0")) take_blanks(text);
    return name->end > name->at && !is_digit(*name->at);
}

bool at_tag(Cursor text) {
    Cursor name;
    return take_word(&text, "[") && take_name(&text, &name) && take_quote(&text);
}

// The value ends at `end`, where its quote and its bracket follow unless they were lost.
static void close_value(Cursor *text, Tag *tag, const char *end) {
    text->at = tag->value.end = end;
    bool has_quote = take_quote(text);
    Cursor ahead = *text;
    take_blanks(&ahead);
    bool has_bracket = take_word(&ahead, "]");
    if (has_bracket) *text = ahead;
    tag->damaged = !has_quote || !has_bracket;
}

// A straight quote before `]` always ends the value, so that what we write reads back. Whatever
// else could end it is noted on the way, and serves once the search has clearly gone too far.
static const char *find_value_end(Cursor rest, Tag *tag, bool straight) {
    const char *bracket = NULL;
    const char *quote = NULL;
    const char *line_end = NULL;
    bool plain_quote_met = false;
    while (rest.at < rest.end) {
        const char *here = rest.at;
        if (is_line_break(*here)) {
            if (bracket || quote || line_end) break;
            line_end = here; // mail programs fold long lines
            take_word(&rest, "\r");
            take_word(&rest, "\n");
        } else if (*here == '[' && (plain_quote_met || line_end || (!straight && at_tag(rest)))) {
            break;
        } else if (*here == '\\' && (take_word(&rest, "\\\\") || take_word(&rest, "\\\""))) {
            if (here[1] == '"' && !bracket) quote = here + 1;
        } else if ((*here == '"' || *here & 0x80) && take_quote(&rest)) {
            bool plain = *here == '"' || !straight;
            take_blanks(&rest);
            if (plain && next_byte(rest) == ']') return here;
            if (plain && bracket) break;
            if (!bracket) quote = here;
            plain_quote_met |= plain;
        } else {
            if (*here == ']' && !bracket) bracket = here;
            rest.at++;
        }
    }
    tag->cut = rest.at == rest.end;
    if (line_end || (!bracket && !quote)) return line_end ? line_end : rest.at;
    if (!bracket || !quote) return bracket ? bracket : quote;
    // The last quote before the first `]` may be a curly one, or look escaped: `"C:\"]`.
    Cursor between = {quote, bracket};
    take_quote(&between);
    take_blanks(&between);
    return between.at == bracket ? quote : bracket;
}

static void strip_single_quotes(Cursor *value) {
    static const char *const QUOTES[] = {"'", "\u2019", "\""};
    Cursor inner = *value;
    bool opened = take_listed(&inner, "'\0\u2018\0\u2019\0");
    for (int i = opened ? 0 : 2; i < 3; i++) {
        size_t length = strlen(QUOTES[i]);
        if (span_length(inner) >= length && memcmp(inner.end - length, QUOTES[i], length) == 0)
            *value = (Cursor){inner.at, inner.end - length};
    }
}

static bool take_unquoted_value(Cursor *text, Tag *tag) {
    const char *end = text->at;
    while (end < text->end && *end != ']' && *end != '[' && !is_line_break(*end))
        end++;
    tag->cut = end == text->end;
    bool closed = !tag->cut && *end == ']';
    tag->value = trimmed((Cursor){text->at, end});
    bool looks_like_tag = is_capital(*tag->name.at) && closed && span_length(tag->value) > 0;
    if (!looks_like_tag && !is_usual_tag(tag->name)) return false;
    strip_single_quotes(&tag->value);
    tag->damaged = !closed;
    text->at = end + closed;
    return true;
}

bool take_tag(Cursor *text, Tag *tag) {
    Cursor rest = *text;
    bool opened = take_word(&rest, "[");
    *tag = (Tag){.text = *text};
    if (!take_name(&rest, &tag->name)) return false;
    bool straight = next_byte(rest) == '"';
    bool spaced = next_byte(rest) == '\xC2'; // as « French quotes » are
    tag->quoted = take_quote(&rest);
    tag->value.at = rest.at;
    if (tag->quoted)
        close_value(&rest, tag, find_value_end(rest, tag, straight));
    else if (!opened || !take_unquoted_value(&rest, tag))
        return false;
    if (!opened && tag->damaged && !is_word(tag->name, "fen")) return false;
    if (spaced) tag->value = trimmed(tag->value);
    tag->damaged |= !opened;
    text->at = tag->text.end = rest.at;
    return true;
}

// A tree that branches on the bits of a hash stays balanced without ever being rebuilt.
typedef struct Name {
    struct Name *children[2];
    Cursor name;
} Name;

const char *first_mention(Arena *arena, struct Name **names, Cursor name) {
    uint64_t hash = 0;
    for (const char *at = name.at; at < name.end; at++, hash ^= hash >> 29)
        hash = (hash + (unsigned char)*at) * UINT64_C(0x9E3779B97F4A7C15);
    Name **link = names;
    for (; *link; hash >>= 1) {
        Cursor met = (*link)->name;
        if (span_length(met) == span_length(name) && !memcmp(met.at, name.at, span_length(name)))
            return met.at;
        link = &(*link)->children[hash & 1];
    }
    *link = arena_alloc(arena, sizeof **link);
    if (*link) (*link)->name = name;
    return NULL;
}
