#include "notation/pdn/reader.h"

bool is_usual_tag(Cursor name) {
    return is_listed(name,
                     "event\0site\0date\0round\0white\0black\0result\0fen\0gametype\0setup\0");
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
    take_next(text, ":\0=\0");
    take_blanks(text);
    return name->end > name->at && !is_digit(*name->at);
}

bool at_tag(Cursor text) {
    Cursor name;
    return take_word(&text, "[") && take_name(&text, &name) && take_quote(&text);
}

// A straight quote before `]` always ends the value, so that what we write reads back. Whatever
// else could end it is noted on the way, and serves once the search has clearly gone too far.
static const char *find_value_end(Cursor rest, Tag *tag, bool straight) {
    const char *end = NULL;
    const char *after_quote = NULL;
    bool has_quote = false, has_bracket = false, is_folded = false;
    for (const char *here; (here = rest.at) < rest.end;) {
        bool is_settled = has_bracket || is_folded;
        if (is_line_break(*here)) {
            if (end) break;
            end = here;
            is_folded = take_line_break(&rest); // as mail programs do to long lines
        } else if (*here == '[' && (has_quote || is_folded || (!straight && at_tag(rest)))) {
            break;
        } else if (*here == '\\' && take_listed(&rest, "\\\\\0\\\"\0")) {
            if (here[1] == '"' && !is_settled) end = here + 1, after_quote = rest.at; // `"C:\"]`
        } else if ((*here == '"' || *here & 0x80) && take_quote(&rest)) {
            bool plain = *here == '"' || !straight;
            take_blanks(&rest);
            if (plain && next_byte(rest) == ']') return here;
            if (plain && has_bracket) break;
            if (!is_settled) end = here, after_quote = rest.at;
            has_quote |= plain;
        } else if (*rest.at++ == ']') {
            if (!is_settled && here != after_quote) end = here;
            has_bracket = true;
        }
    }
    tag->cut = rest.at == rest.end;
    return end ? end : rest.at;
}

static bool take_unquoted_value(Cursor *text, Tag *tag) {
    const char *end = find_one_of(*text, "[]\r\n");
    Cursor inner = tag->value = trimmed((Cursor){text->at, end});
    text->at = end;
    tag->cut = end == text->end;
    bool looks_like_tag =
        is_capital(*tag->name.at) && next_byte(*text) == ']' && inner.at < inner.end;
    bool opens = take_listed(&inner, "'\0\u2018\0\u2019\0");
    if (take_ending(&inner, opens ? "'\0\u2019\0\"\0" : "\"\0")) tag->value = inner;
    return looks_like_tag || is_usual_tag(tag->name);
}

bool take_tag(Cursor *text, Tag *tag) {
    Cursor rest = *text;
    bool opened = take_word(&rest, "[");
    *tag = (Tag){.text = *text};
    if (!take_name(&rest, &tag->name)) return false;
    char quote = next_byte(rest);
    tag->quoted = take_quote(&rest);
    tag->value.at = rest.at;
    if (tag->quoted) tag->value.end = rest.at = find_value_end(rest, tag, quote == '"');
    if (!tag->quoted && !(opened && take_unquoted_value(&rest, tag))) return false;
    tag->damaged = tag->quoted && !take_quote(&rest);
    tag->damaged |= !take_next(&rest, "]\0");
    if (!opened && tag->damaged && !is_word(tag->name, "fen")) return false;
    if (quote == '\xC2') tag->value = trimmed(tag->value); // « French quotes » have spaces
    tag->damaged |= !opened;
    text->at = tag->text.end = rest.at;
    return true;
}
