#include "notation/pdn_token.h"

#include <string.h>

const char *end_of_line(Cursor text) {
    while (text.at < text.end && !is_line_break(*text.at))
        text.at++;
    return text.at;
}

// One character that take_spaces would take.
static bool take_space(Cursor *text) {
    Cursor one = {text->at, text->at + utf8_character_length(*text)};
    if (!take_spaces(&one)) return false;
    text->at = one.at;
    return true;
}

void take_blanks(Cursor *text) {
    while (!is_line_break(next_byte(*text)) && take_space(text)) {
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

// What stands between tokens and means nothing: punctuation, and the traces of copying.
static bool take_filler(Cursor *text) {
    static const char *const FILLERS[] = {",",   ";",    ".",      "\u2026", "\\r",
                                          "\\n", "\\t",  "<br>",   "<br/>",  "<br />",
                                          "<p>", "</p>", "&nbsp;", "\x1A"};
    for (size_t i = 0; i < sizeof FILLERS / sizeof *FILLERS; i++)
        if (*text->at == *FILLERS[i] && take_word(text, FILLERS[i])) return true;
    Cursor ahead = *text;
    return take_space(text) || (!take_word(&ahead, "-+") && take_dash(text));
}

static int skip_fillers(Cursor *text) {
    int line_breaks = 0;
    while (text->at < text->end && !is_digit(*text->at)) {
        if (*text->at == ' ') {
            text->at++;
        } else if (is_line_break(*text->at)) {
            if (!take_word(text, "\r\n")) text->at++;
            if (line_breaks < 2) line_breaks++;
        } else if (!take_filler(text)) {
            break;
        }
    }
    return line_breaks;
}

static bool take_marks(Cursor *text) {
    Cursor rest = *text;
    bool bracketed = take_word(&rest, "(");
    if (bracketed) take_blanks(&rest);
    const char *start = rest.at;
    while (next_byte(rest) == '!' || next_byte(rest) == '?')
        rest.at++;
    if (rest.at == start) return false;
    if (bracketed) take_blanks(&rest);
    if (bracketed && !take_word(&rest, ")")) return false;
    *text = rest;
    return true;
}

// Without its closing brace, a comment would swallow the games up to the next comment. It is taken
// to be unclosed if a line of tags and then an opening brace come first.
static TokenKind scan_comment(Scanner *scanner, Token *token) {
    Cursor *text = &scanner->text;
    const char *tags = NULL;
    const char *at = token->value.at = text->at + 1;
    for (; at < text->end && *at != '}' && !(tags && *at == '{'); at++)
        if (!tags && is_line_break(at[-1]) && at_tag((Cursor){at, text->end})) tags = at;
    token->cut = at == text->end;
    bool closed = at < text->end && *at == '}';
    token->value.end = closed || !tags ? at : tags - 1;
    text->at = token->value.end + closed;
    return closed ? TOKEN_COMMENT : TOKEN_UNCLOSED_COMMENT;
}

// Takes the line up to and with `closer`; `value` is what stood before it.
static bool take_through(Cursor *text, char closer, Cursor *value) {
    value->at = text->at;
    while (text->at < text->end && *text->at != closer && !is_line_break(*text->at))
        text->at++;
    value->end = text->at;
    if (next_byte(*text) != closer) return false;
    text->at++;
    return true;
}

// Within a line, a slip of the finger must not turn the remaining moves into a comment.
static bool take_line_comment(Cursor *text, Token *token) {
    Cursor line = {text->at + 1, text->end};
    take_blanks(&line);
    if (!token->line_breaks && (line.at == text->at + 1 || !is_letter(next_byte(line))))
        return false;
    line.end = text->at = end_of_line(line);
    token->value = trimmed(line);
    return true;
}

static bool take_setup(Cursor *text, Token *token) {
    Cursor rest = {text->at + 1, text->end};
    take_blanks(&rest);
    if (!take_word(&rest, "fen")) return false;
    take_spaces(&rest);
    take_through(&rest, '/', &token->value);
    *text = rest;
    return true;
}

static bool take_lettered_square(Cursor *text) {
    if (span_length(*text) < 2 || (*text->at | 0x20) < 'a' || (*text->at | 0x20) > 'j')
        return false;
    Cursor rest = {text->at + 1, text->end};
    int row;
    if (!take_number(&rest, &row) || row < 1 || row > 10) return false;
    *text = rest;
    return true;
}

static TokenKind classify_word(Cursor word, Token *token) {
    Cursor rest = word;
    bool names_piece = take_word(&rest, "n");
    if (take_lettered_square(&rest)) {
        token->number = names_piece || rest.at == rest.end ? GAME_CHESS : GAME_8X8;
        if (!take_dash(&rest) && !take_word(&rest, "x")) take_word(&rest, ":");
        if (token->number == GAME_CHESS || take_lettered_square(&rest)) return TOKEN_FOREIGN_MOVE;
    }
    bool has_digit = false;
    bool has_sign = false;
    for (rest = word; rest.at < rest.end;) {
        has_digit |= is_digit(*rest.at);
        if (take_dash(&rest) || take_word(&rest, "x") || take_word(&rest, "\u00D7"))
            has_sign = true;
        else
            rest.at++;
    }
    return has_digit && has_sign ? TOKEN_BAD_MOVE : TOKEN_WORD;
}

static TokenKind scan_word(Cursor *text, Token *token) {
    Cursor word = {text->at, text->at};
    Cursor ahead;
    do {
        text->at++;
        ahead = *text;
    } while (text->at < text->end && !strchr("(){}[,;!?\\", *text->at) && !take_space(&ahead));
    word.end = text->at;
    return classify_word(word, token);
}

static TokenKind scan_kind(Scanner *scanner, Token *token) {
    Cursor *text = &scanner->text;
    if (text->at == text->end) return TOKEN_END;
    char first = *text->at;
    if (is_digit(first)) {
        TokenKind kind = scan_figures(text, token);
        return kind == TOKEN_WORD ? scan_word(text, token) : kind;
    }
    if (first == '{') return scan_comment(scanner, token);
    if (token->line_breaks && take_bare_fen(text, token)) return TOKEN_TAG;
    if ((first == '[' || token->line_breaks) && take_tag(text, token)) return TOKEN_TAG;
    if (take_marks(text)) return TOKEN_MARKS;
    if (take_word(text, "(")) return TOKEN_OPEN;
    if (take_word(text, ")")) return TOKEN_CLOSE;
    if (take_result(text, &token->number)) return TOKEN_RESULT;
    if (take_verdict(text)) return TOKEN_VERDICT;
    if (first == '/' && take_setup(text, token)) return TOKEN_SETUP;
    if (first == '%' && take_line_comment(text, token)) return TOKEN_COMMENT;
    Cursor rest = *text;
    if (take_word(&rest, "[%")) { // a command that has lost its braces
        bool closed = take_through(&rest, ']', &token->value);
        token->value = (Cursor){text->at, rest.at};
        *text = rest;
        return closed ? TOKEN_COMMENT : TOKEN_WORD;
    }
    if (!take_word(&rest, "$") || !take_number(&rest, &token->number) ||
        token->number > PDN_MAX_NAG)
        return scan_word(text, token);
    *text = rest;
    return TOKEN_NAG;
}

void scan(Scanner *scanner, Token *token) {
    bool at_start = scanner->text.at == scanner->source->rest.at;
    token->line_breaks = skip_fillers(&scanner->text);
    if (at_start && !token->line_breaks) token->line_breaks = 1;
    token->text.at = scanner->text.at;
    token->cut = false;
    token->kind = scan_kind(scanner, token);
    scanner->source->reached_end |= token->cut || token->kind == TOKEN_END;
    token->text.end = scanner->text.at;
}

TokenKind peek(Scanner scanner, Token *token) {
    scan(&scanner, token);
    return token->kind;
}
