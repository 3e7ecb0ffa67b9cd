#include "notation/pdn/number_token.h"

#include <string.h>

// In half points.
static bool take_score(Cursor *text, int *score) {
    *score = 1;
    if (take_word(text, "1/2") || take_word(text, "\u00BD") || take_word(text, "0.5") ||
        take_word(text, "0,5"))
        return true;
    bool found = take_number(text, score);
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
    take_blanks(&rest);
    if (next_byte(rest) == '1' && at_numbered_move(rest)) return false; // `Game 1: 1. 32-28`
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

// In `-1`, but not where a dash leads a number or a move.
static bool take_men_lost(Cursor *text) {
    Cursor rest = *text;
    int men;
    Path path;
    if (!take_dash(&rest)) return false;
    Cursor move = rest;
    if (!take_number(&rest, &men) || men > 9 || at_numbered_move(move) ||
        take_move(INTERNATIONAL, &move, &path))
        return false;
    *text = rest;
    return true;
}

bool take_verdict(Cursor *text) {
    Cursor rest = *text;
    if (next_byte(rest) && strchr("BNWZ-", *rest.at)) rest.at++;
    if (next_byte(rest) != '+' && next_byte(rest) != '=') return take_men_lost(text);
    while (next_byte(rest) && strchr("+=-/", *rest.at))
        rest.at++;
    Cursor counted = rest;
    int men;
    if (rest.at[-1] == '+' && take_number(&counted, &men) && men < 10 && next_byte(counted) != '.')
        rest = counted;
    *text = rest;
    return true;
}

// What follows the number in `1- 32-28` or `1: 32-28`, and not in `1- 6`.
static bool take_numbering_sign(Cursor *text) {
    Cursor rest = *text;
    take_blanks(&rest);
    if ((!take_dash(&rest) && !take_word(&rest, ":")) || !take_spaces(&rest)) return false;
    Cursor word = {rest.at, rest.at};
    while (span_length(word) < sizeof(MoveText) && word.end < rest.end &&
           (unsigned char)*word.end > ' ')
        word.end++;
    Path path;
    if (!take_move(INTERNATIONAL, &word, &path)) return false;
    *text = rest;
    return true;
}

static const char *after_two_digits(const char *at, int *number) {
    *number = *at++ - '0';
    if (is_digit(*at)) *number = 10 * *number + (*at++ - '0');
    return at;
}

TokenKind scan_plain_digits(Cursor *text, Token *token) {
    if (span_length(*text) < sizeof "32-28 1" || !is_digit(*text->at)) return TOKEN_WORD;
    int to = 0;
    const char *at = after_two_digits(text->at, &token->number);
    bool is_move = (*at == '-' || *at == 'x') && is_digit(at[1]);
    if (!is_move && *at != '.') return TOKEN_WORD;
    at = is_move ? after_two_digits(at + 1, &to) : at + 1;
    if ((*at != ' ' && *at != '\n') || !is_digit(at[1])) return TOKEN_WORD;
    token->for_black = false;
    if (is_move) {
        if (!is_square_number(token->number) || !is_square_number(to) || to == token->number)
            return TOKEN_WORD;
        token->path.length = 2;
        token->path.squares[0] = square_from_number(token->number);
        token->path.squares[1] = square_from_number(to);
    }
    text->at = at;
    return is_move ? TOKEN_MOVE : TOKEN_NUMBER;
}

static TokenKind end_number(Cursor *text, Cursor rest, Token *token) {
    int dots = 0; // an ellipsis counts for two
    for (*text = rest;; *text = rest) {
        take_blanks(&rest);
        int place = take_listed(&rest, ".\0\u2026\0");
        if (!place) break;
        dots += place;
    }
    token->for_black = dots > 1;
    return TOKEN_NUMBER;
}

TokenKind scan_digits(Cursor *text, Token *token) {
    Cursor rest = *text;
    take_number(&rest, &token->number);
    char after = next_sign(rest);
    int result;
    if (token->number <= 2 && (after != '.' || !token->number) && take_result(text, &result)) {
        Cursor version = *text; // as `1:1.1.2-3`
        if (take_word(&version, ".") && is_digit(next_byte(version))) return TOKEN_WORD;
        token->number = result;
        return TOKEN_RESULT;
    }
    if (after == '.' || take_listed(&rest, ")\0\u3001\0") || take_numbering_sign(&rest))
        return end_number(text, rest, token);
    Cursor ahead = *text;
    if (take_move(INTERNATIONAL, &ahead, &token->path)) {
        rest = ahead;
        if (is_letter(next_byte(rest)) && !take_verdict(&ahead)) return TOKEN_WORD;
        *text = rest;
        return TOKEN_MOVE;
    }
    // A number without its dot is known by what follows.
    ahead = rest;
    take_spaces(&ahead);
    bool numbers_move =
        take_listed(&ahead, ".\0\u2026\0") || take_move(INTERNATIONAL, &ahead, &token->path) ||
        (token->number < 100 && take_short_move(INTERNATIONAL, &ahead, &token->path) &&
         !is_short_move(&token->path));
    return numbers_move ? end_number(text, rest, token) : TOKEN_WORD;
}
