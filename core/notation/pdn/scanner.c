#include "notation/pdn/reader.h"

void skip_spaces(Cursor *text, Token *token) {
    while (text->at < text->end && !is_digit(*text->at)) {
        if (*text->at == ' ') {
            text->at++;
        } else if (is_line_break(*text->at)) {
            text->at += 1 + (*text->at == '\r' && span_length(*text) > 1 && text->at[1] == '\n');
            token->line_breaks += token->line_breaks < 2;
        } else if (*text->at == '[' || !take_space(text)) {
            break;
        }
    }
}

// In half points. The next game's first number may touch it: `0-21. 33-28`.
static bool take_score(Cursor *text, int *score) {
    *score = 1;
    if (take_listed(text, "1/2\0\u00BD\0"
                          "0.5\0"
                          "0,5\0"))
        return true;
    Cursor rest = {text->at + is_digit(next_byte(*text)), text->end};
    bool is_glued =
        at_numbered_move(rest) && take_number(&(Cursor){rest.at, rest.end}, score) && *score == 1;
    Cursor digits = {text->at, is_glued ? rest.at : text->end};
    bool found = take_number(&digits, score);
    text->at = digits.at;
    *score *= 2;
    return found;
}

bool take_result(Cursor *text, int *result) {
    *result = RESULT_UNKNOWN;
    if (take_word(text, "*")) return true;
    Cursor rest = *text;
    int white;
    int black;
    if (!take_score(&rest, &white) || white > 4) return false;
    take_blanks(&rest);
    if (!take_dash(&rest) && !take_word(&rest, ":")) return false;
    if (take_space(&rest) && next_byte(rest) == '1' && at_numbered_move(rest))
        return false; // `Game 1: 1. 32-28`
    take_blanks(&rest);
    if (!take_score(&rest, &black) || is_letter(next_byte(rest))) return false;
    Cursor date = rest;
    if (take_dash(&date) && is_digit(next_byte(date))) return false;
    if (white == black && white <= 2)
        *result = white ? RESULT_DRAW : RESULT_BOTH_LOSE;
    else if (white * black == 0 && (white + black == 2 || white + black == 4))
        *result = white ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
    else
        return false;
    *text = rest;
    return true;
}

bool pdn_read_result(Cursor text, PdnResult *result) {
    int read;
    text = trimmed(text);
    if (!take_result(&text, &read) || text.at != text.end) return false;
    *result = (PdnResult)read;
    return true;
}

static const char *after_two_digits(const char *at, int *number) {
    *number = *at++ - '0';
    if (is_digit(*at)) *number = 10 * *number + (*at++ - '0');
    return at;
}

// Nearly every token is a `12.`, a `32-28` or a `28x19` before the next such.
static TokenKind take_plain(Cursor *text, Token *token) {
    if (span_length(*text) < sizeof "32-28 1" || !is_digit(*text->at)) return TOKEN_WORD;
    int from;
    int to = 0;
    const char *at = after_two_digits(text->at, &from);
    bool is_move = (*at == '-' || *at == 'x') && is_digit(at[1]);
    if (!is_move && *at != '.') return TOKEN_WORD;
    at = is_move ? after_two_digits(at + 1, &to) : at + 1;
    if ((*at != ' ' && *at != '\n') || !is_digit(at[1])) return TOKEN_WORD;
    if (is_move && (!from || !to || from > SQUARE_COUNT || to > SQUARE_COUNT || to == from))
        return TOKEN_WORD;
    token->number = is_move ? 100 * from + to : from;
    text->at = at;
    return is_move ? TOKEN_MOVE : TOKEN_NUMBER;
}

TokenKind take_dots(Cursor *text, Token *token) {
    int dots = 0; // an ellipsis counts for two
    for (Cursor rest = *text;; *text = rest) {
        take_blanks(&rest);
        int place = take_listed(&rest, ".\0\u2026\0");
        if (!place) break;
        dots += place;
    }
    token->for_black = dots > 1;
    return TOKEN_NUMBER;
}

static bool take_marks(Cursor *text) {
    Cursor rest = *text;
    bool bracketed = take_word(&rest, "(");
    if (bracketed) take_blanks(&rest);
    const char *start = rest.at;
    while (take_listed(&rest, "!\0?\0")) {
    }
    if (rest.at == start) return false;
    if (bracketed) take_blanks(&rest);
    if (bracketed && !take_word(&rest, ")")) return false;
    *text = rest;
    return true;
}

// Without its closing brace, a comment would swallow the games up to the next comment. It is taken
// to be unclosed if a line of tags and then an opening brace come first.
static TokenKind take_comment(Cursor *text, Token *token) {
    const char *tags = NULL;
    const char *at = token->value.at = text->at + 1;
    for (; at < text->end && *at != '}' && !(tags && *at == '{'); at++)
        if (!tags && is_line_break(at[-1]) && at_tag((Cursor){at, text->end})) tags = at;
    token->cut = at == text->end;
    bool closed = at < text->end && *at == '}';
    token->value.end = closed || !tags ? at : tags - 1;
    text->at = token->value.end + closed;
    token->number = PDN_UNCLOSED_COMMENT;
    return closed ? TOKEN_COMMENT : TOKEN_BROKEN;
}

// Within a line, a slip of the finger must not turn the remaining moves into a comment.
static TokenKind take_line_comment(Cursor *text, Token *token) {
    Cursor line = {text->at + 1, text->end};
    take_blanks(&line);
    if (!token->line_breaks && (line.at == text->at + 1 || !is_letter(next_byte(line))))
        return TOKEN_WORD;
    line.end = text->at = end_of_line(line);
    token->value = trimmed(line);
    return TOKEN_COMMENT;
}

static TokenKind take_setup(Cursor *text, Token *token) {
    Cursor rest = {text->at + 1, text->end};
    take_blanks(&rest);
    if (!take_word(&rest, "fen")) return TOKEN_WORD;
    take_spaces(&rest);
    token->value.at = rest.at;
    while (rest.at < rest.end && *rest.at != '/' && !is_line_break(*rest.at))
        rest.at++;
    token->value.end = rest.at;
    text->at = rest.at + (next_byte(rest) == '/');
    return TOKEN_SETUP;
}

// The board is not known here: the largest has every number, and a lettered one every letter.
static TokenKind take_any(Cursor *text, Token *token) {
    char sign = next_sign(*text);
    Cursor rest = *text;
    Path path;
    if (text->at == text->end) return TOKEN_END;
    if (*text->at == '{') return take_comment(text, token);
    if (*text->at == '%') return take_line_comment(text, token);
    if (*text->at == '/') return take_setup(text, token);
    bool is_nag = take_word(&rest, "$");
    bool is_number = take_number(&rest, &token->number);
    if (is_nag && is_number && token->number <= PDN_MAX_NAG) {
        *text = rest;
        return TOKEN_NAG;
    }
    bool has_dot = is_number && !is_nag && take_listed(&(Cursor){rest.at, rest.end}, ".\0\u2026\0");
    if (has_dot && token->number > 0) {
        *text = rest;
        return take_dots(text, token);
    }
    if (take_result(text, &token->number)) return TOKEN_RESULT;
    token->number = 0;
    if (take_move(is_letter(sign) ? RUSSIAN : INTERNATIONAL, text, &path) ||
        (is_letter(sign) && sign != 'x' && take_short_move(RUSSIAN, text, &path)))
        return TOKEN_MOVE;
    if (take_marks(text)) return TOKEN_MARKS;
    return take_word(text, "(") ? TOKEN_OPEN : take_word(text, ")") ? TOKEN_CLOSE : TOKEN_WORD;
}

TokenKind take_token(Cursor *text, Token *token) {
    token->text.at = text->at;
    token->kind = take_plain(text, token);
    if (token->kind == TOKEN_WORD) token->kind = take_any(text, token);
    token->text.end = text->at;
    return token->kind;
}

int find_matches(const Position *position, const Token *token, MoveList *matches) {
    Variant variant = variant_of(position);
    int from = token->number / 100;
    int to = token->number % 100;
    Path path;
    MoveList legal;
    matches->count = 0;
    if (token->kind != TOKEN_MOVE) return 0;
    if (has_number(variant, from) && has_number(variant, to)) {
        Move step = matches->moves[0] =
            make_move(square_of(variant, from), square_of(variant, to), 0);
        if (allows_step(position, move_from(step), move_to(step))) return matches->count = 1;
        path = path_between(move_from(step), move_to(step));
    } else if (!read_move(variant, token->text, &path)) {
        return 0;
    }
    generate_moves(position, &legal);
    match_written(position, &legal, &path, matches);
    if (matches->count > 1) sort_moves(variant, matches);
    if (matches->count > 0 || path.length < 3) return matches->count;
    // As engines log a capture: its ends, then its victims.
    Move logged =
        make_move(path.squares[0], path.squares[1], set_of(path.squares + 2, path.length - 2));
    for (int i = 0; i < legal.count; i++)
        if (legal.moves[i] == logged && count_squares(move_victims(logged)) == path.length - 2)
            matches->moves[matches->count++] = logged;
    return matches->count;
}
