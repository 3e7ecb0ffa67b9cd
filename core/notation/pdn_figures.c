// Tells apart the tokens made of figures and signs: moves, their numbers, results and verdicts.
#include <string.h>

#include "notation/pdn_token.h"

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
    if (!take_score(&rest, &black) || is_letter(next_byte(rest))) return false;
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

// `+`, `=`, `+-`, `B+`, or `N+1` for a man won.
bool take_verdict(Cursor *text) {
    Cursor rest = *text;
    if (next_byte(rest) && strchr("BNWZ-", *rest.at)) rest.at++;
    if (next_byte(rest) != '+' && next_byte(rest) != '=' && !take_word(&rest, "\u00B1"))
        return false;
    while (next_byte(rest) && strchr("+=-/", *rest.at))
        rest.at++;
    Cursor counted = rest;
    int men;
    if (rest.at[-1] == '+' && take_number(&counted, &men) && men < 10 && next_byte(counted) != '.')
        rest = counted;
    *text = rest;
    return true;
}

// In `32-28 - 19-23` the spaced dash parts two moves.
static void cut_at_spaced_dash(const char *start, Cursor *text, Path *path) {
    const char *space = memchr(start, ' ', (size_t)(text->at - start));
    if (!space) return;
    Cursor first = {start, space};
    Cursor second = {space + 1, text->at};
    Path first_path;
    Path second_path;
    if (!take_dash(&second) || !take_spaces(&second) || !take_move(&first, &first_path)) return;
    if (first.at != space || !take_move(&second, &second_path)) return;
    *path = first_path;
    text->at = space;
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
    if (!take_move(&word, &path)) return false;
    *text = rest;
    return true;
}

// Nearly every move is written `32-28` or `28x19` before the next word, and can skip the search for
// all the other forms. `rest` is after its first square.
static bool take_plain_move(Cursor *text, Cursor rest, Token *token) {
    int to;
    if (next_byte(rest) != '-' && next_byte(rest) != 'x') return false;
    rest.at++;
    if (!take_number(&rest, &to) || span_length(rest) < 2) return false;
    if ((rest.at[0] != ' ' && rest.at[0] != '\n') || !is_digit(rest.at[1])) return false;
    if (!is_square_number(token->number) || !is_square_number(to) || to == token->number)
        return false;
    token->path.length = 2;
    token->path.squares[0] = square_from_number(token->number);
    token->path.squares[1] = square_from_number(to);
    *text = rest;
    return true;
}

TokenKind scan_figures(Cursor *text, Token *token) {
    Cursor rest = *text;
    take_number(&rest, &token->number);
    if (take_plain_move(text, rest, token)) return TOKEN_MOVE;
    Cursor after_number = rest;
    char after = next_byte(rest);
    int result;
    if (token->number <= 2 && (after != '.' || !token->number) && take_result(text, &result)) {
        token->number = result;
        return TOKEN_RESULT;
    }
    if (after == '.' || after == ')') {
        text->at = rest.at + 1;
        return TOKEN_NUMBER;
    }
    if (take_numbering_sign(&rest)) {
        *text = rest;
        return TOKEN_NUMBER;
    }
    rest = *text;
    if (take_move(&rest, &token->path)) {
        if (token->path.length > 3) cut_at_spaced_dash(text->at, &rest, &token->path);
        Cursor ahead = rest;
        if (is_letter(next_byte(rest)) && !take_verdict(&ahead)) return TOKEN_WORD;
        *text = rest;
        return TOKEN_MOVE;
    }
    // A number without its dot is known by what follows.
    rest = after_number;
    take_spaces(&rest);
    if (!take_word(&rest, "\u2026") && !take_word(&rest, ".") && !take_move(&rest, &token->path))
        return TOKEN_WORD;
    *text = after_number;
    return TOKEN_NUMBER;
}
