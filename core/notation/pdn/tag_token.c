#include "notation/pdn/tag_token.h"

#include <string.h>

#include "notation/pdn/square_lists.h"

bool is_usual_tag(Cursor name) {
    return take_listed(&name,
                       "event\0site\0date\0round\0white\0black\0result\0fen\0gametype\0setup\0") &&
           name.at == name.end;
}

static bool take_name_character(Cursor *text) {
    char byte = next_byte(*text);
    // The accented Latin letters and the Cyrillic ones, as in `[Année "1990"]`.
    bool accented = (unsigned char)byte >= 0xC3 && utf8_character_length(*text) == 2;
    if (!accented && !is_letter(byte) && !is_digit(byte) && byte != '_' && byte != '-')
        return false;
    text->at += accented ? 2 : 1;
    return true;
}

static bool take_name(Cursor *text, Cursor *name) {
    take_blanks(text);
    name->at = text->at;
    if (is_digit(next_byte(*text))) return false;
    while (take_name_character(text)) {
    }
    name->end = text->at;
    take_blanks(text);
    if (take_word(text, ":") || take_word(text, "=")) take_blanks(text);
    return name->end > name->at;
}

bool at_tag(Cursor text) {
    Cursor name;
    return take_word(&text, "[") && take_name(&text, &name) && take_quote(&text);
}

static bool end_value(Cursor *text, Token *token, const char *value_end, const char *tag_end) {
    token->value.end = value_end;
    text->at = tag_end;
    return true;
}

// Takes the bracket after a closing quote, or notes that it was lost.
static bool close_after_quote(Cursor *text, Token *token, const char *quote) {
    Cursor after = {quote, text->end};
    take_quote(&after);
    Cursor ahead = after;
    take_blanks(&ahead);
    if (take_word(&ahead, "]")) return end_value(text, token, quote, ahead.at);
    token->damaged = true;
    return end_value(text, token, quote, after.at);
}

// The quote that was last before the first `]` may be a curly one, or look escaped: `"C:\"]`.
static bool close_at_bracket(Cursor *text, Token *token, const char *bracket, const char *quote) {
    Cursor after = {quote ? quote : bracket, bracket};
    take_quote(&after);
    take_blanks(&after);
    if (quote && after.at == bracket) return end_value(text, token, quote, bracket + 1);
    token->damaged = true;
    return end_value(text, token, bracket, bracket + 1);
}

// A straight quote before `]` always ends the value, so that what we write reads back. Whatever
// else could end it is noted on the way, and serves once the search has clearly gone too far.
static bool take_quoted_value(Cursor *text, Token *token, bool straight) {
    const char *bracket = NULL;
    const char *quote = NULL;
    const char *line_end = NULL;
    bool plain_quote_met = false;
    Cursor rest = *text;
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
            if (plain && next_byte(rest) == ']') return close_after_quote(text, token, here);
            if (plain && bracket) break;
            if (!bracket) quote = here;
            plain_quote_met |= plain;
        } else {
            if (*here == ']' && !bracket) bracket = here;
            rest.at++;
        }
    }
    token->cut = rest.at == rest.end;
    if (!line_end && bracket) return close_at_bracket(text, token, bracket, quote);
    if (!line_end && quote) return close_after_quote(text, token, quote);
    token->damaged = true;
    return end_value(text, token, line_end ? line_end : rest.at, line_end ? line_end : rest.at);
}

static void strip_single_quotes(Cursor *value) {
    static const char *const QUOTES[] = {"'", "\u2019", "\""};
    Cursor inner = *value;
    bool opened =
        take_word(&inner, "'") || take_word(&inner, "\u2018") || take_word(&inner, "\u2019");
    for (int i = opened ? 0 : 2; i < 3; i++) {
        size_t length = strlen(QUOTES[i]);
        if (span_length(inner) >= length && memcmp(inner.end - length, QUOTES[i], length) == 0)
            *value = (Cursor){inner.at, inner.end - length};
    }
}

static bool take_unquoted_value(Cursor *text, Token *token) {
    const char *end = text->at;
    while (end < text->end && *end != ']' && *end != '[' && !is_line_break(*end))
        end++;
    token->cut = end == text->end;
    bool closed = !token->cut && *end == ']';
    token->value = trimmed((Cursor){text->at, end});
    bool capital = is_capital(*token->name.at);
    if (!is_usual_tag(token->name) && !(capital && closed && span_length(token->value) > 0))
        return false;
    strip_single_quotes(&token->value);
    token->damaged = !closed;
    text->at = end + closed;
    return true;
}

bool take_tag(Cursor *text, Token *token) {
    Cursor rest = *text;
    bool opened = take_word(&rest, "[");
    if (!take_name(&rest, &token->name)) return false;
    bool straight = next_byte(rest) == '"';
    bool spaced = next_byte(rest) == '\xC2'; // as « French quotes » are
    token->quoted = take_quote(&rest);
    token->value.at = rest.at;
    token->damaged = false;
    if (token->quoted)
        take_quoted_value(&rest, token, straight);
    else if (!opened || !take_unquoted_value(&rest, token))
        return false;
    if (!opened && token->damaged && !is_word(token->name, "fen")) return false;
    if (spaced) token->value = trimmed(token->value);
    token->damaged |= !opened;
    *text = rest;
    return true;
}

// A move after a FEN looks like a range, unless it has a number or captures.
static bool at_first_move(Cursor text) {
    int number;
    if (!take_word(&text, " ")) return false;
    return at_numbered_move(text) || (take_number(&text, &number) && take_word(&text, "x"));
}

static bool take_bare_fen(Cursor *text, Token *token) {
    Cursor rest = *text;
    if (take_word(&rest, "fen")) take_word(&rest, ":");
    take_blanks(&rest);
    const char *start = rest.at;
    take_quote(&rest);
    if (!take_word(&rest, "w") && !take_word(&rest, "b") && !take_word(&rest, "?")) return false;
    take_blanks(&rest);
    if (!take_word(&rest, ":")) return false;
    take_blanks(&rest);
    if (!take_word(&rest, "w") && !take_word(&rest, "b")) return false;
    take_word(&rest, "k");
    if (is_letter(next_byte(rest))) return false;
    while (rest.at < rest.end && !is_line_break(*rest.at) && !at_first_move(rest))
        rest.at++;
    text->at = rest.at;
    token->value.at = start;
    return true;
}

bool take_bare_position(Cursor *text, Token *token) {
    ParsedFen reading;
    token->value.at = text->at;
    if (!take_square_lists(text, token->line_breaks, &reading, &token->cut) &&
        !(token->line_breaks && take_bare_fen(text, token)))
        return false;
    token->name = cursor_over("FEN");
    token->value.end = text->at;
    token->quoted = true;
    token->damaged = false;
    return true;
}

ParsedFen pdn_read_position(Cursor text) {
    ParsedFen reading;
    bool cut = false;
    Cursor lists = text;
    return take_square_lists(&lists, /*begins_line=*/true, &reading, &cut)
               ? reading
               : read_fen(INTERNATIONAL, text);
}
