#include "notation/pdn/reader.h"

static const char DOTS[] = ".\0\u2026\0";

uint8_t skip_spaces(Cursor *text, uint8_t line_breaks) {
    for (take_blanks(text); take_line_break(text); take_blanks(text))
        line_breaks += line_breaks < 2;
    return line_breaks;
}

// In hundredths: `4`, `1 1/2`, `-0.98`, or the `1+` and `1-` of a draw with an edge.
static bool take_points(Cursor *text, int *points) {
    int part = take_listed(text, "1/2\0\u00BD\0") ? 50 : 0;
    int sign = !part && take_word(text, "-") ? -1 : 1;
    // The next game's first number may touch it: `0-21. 33-28`.
    Cursor rest = {text->at + is_digit(next_byte(*text)), text->end};
    bool is_glued = at_listed(rest, "1.\0"
                                    "01.\0") &&
                    at_numbered_move(rest);
    Cursor whole = {text->at, is_glued ? rest.at : text->end};
    *points = part;
    if (part || !take_number(&whole, points) || *points > 10) return part;
    rest.at = text->at = whole.at;
    if (take_listed(&rest, ".\0,\0") && take_number(&rest, &part)) {
        part *= rest.at == text->at + 2 ? 10 : 1;
        text->at = rest.at;
    } else if (*points == 1) {
        rest = *text;
        bool is_minus = take_dash(&rest) && (take_blanks(&rest), !is_digit(next_sign(rest)));
        part = is_minus                           ? -take_dash(text)
               : take_next(text, "1/2\0\u00BD\0") ? 50
                                                  : take_word(text, "+");
    }
    *points = sign * (100 * *points + part);
    return true;
}

// It moves even if there are none. Other scorings share out two points, and that of Delft also ten.
static Scoring take_scores(Cursor *text, PdnResult *result) {
    int white;
    int black;
    *result = RESULT_UNKNOWN;
    if (take_word(text, "*")) return USUAL_SCORES;
    if (!take_points(text, &white)) return NO_SCORES;
    take_blanks(text);
    if (!take_dash(text) && !take_word(text, ":")) return NO_SCORES;
    if (take_space(text) && next_byte(*text) == '1' && at_numbered_move(*text))
        return NO_SCORES; // `Game 1: 1. 32-28`
    take_blanks(text);
    if (!take_points(text, &black) || is_letter(next_byte(*text))) return NO_SCORES;
    Cursor date = *text;
    if (take_dash(&date) && is_digit(next_byte(date))) return NO_SCORES;
    int total = white + black;
    *result = white > black   ? RESULT_WHITE_WINS
              : white < black ? RESULT_BLACK_WINS
              : total         ? RESULT_DRAW
                              : RESULT_BOTH_LOSE;
    if (white < 0 || black < 0 || total == 1000) return SCORES_LIKE_MOVE;
    if (white && black && white != black) return total == 200 ? OTHER_SCORES : NO_SCORES;
    return total <= 200 && total % 100 == 0 ? USUAL_SCORES : NO_SCORES;
}

Scoring pdn_read_result(Cursor text, PdnResult *result) {
    text = trimmed(text);
    Scoring scoring = take_scores(&text, result);
    return text.at == text.end ? scoring : NO_SCORES;
}

// Without a zero in front; else it gives 0.
ALWAYS_INLINE int take_two_digits(const char **at) {
    if (**at < '1' || **at > '9') return 0;
    int first = *(*at)++ - '0';
    return is_digit(**at) ? 10 * first + *(*at)++ - '0' : first;
}

bool take_plain(Cursor *text, Token *token) {
    const char *at = text->at;
    int from = span_length(*text) < sizeof "32-28\r\n" ? 0 : take_two_digits(&at);
    if (!from) return false;
    char sign = *at++;
    int to = sign == '-' || sign == 'x' ? take_two_digits(&at) : 0;
    if (to ? from > SQUARE_COUNT || to > SQUARE_COUNT || to == from : sign != '.') return false;
    int spaces = (*at == '\r') + (at[*at == '\r'] == '\n') + (*at == ' ');
    if (!is_digit(at[spaces]) || (to && !spaces)) return false;
    token->number = to ? 100 * from + to : from;
    token->kind = to ? TOKEN_MOVE : TOKEN_NUMBER;
    token->text = (Cursor){text->at, at};
    text->at = at;
    return true;
}

TokenKind take_dots(Cursor *text, Token *token) {
    int dots = 0; // an ellipsis counts for two
    for (int place; (place = take_next(text, DOTS));)
        dots += place;
    token->for_black = dots > 1;
    return TOKEN_NUMBER;
}

static bool take_marks(Cursor *text) {
    bool bracketed = take_word(text, "(");
    if (!take_next(text, "!\0?\0")) return false;
    while (take_listed(text, "!\0?\0")) {
    }
    return !bracketed || take_next(text, ")\0");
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
    text->at++;
    if (!take_next(text, "fen\0")) return TOKEN_WORD;
    take_spaces(text);
    token->value = (Cursor){text->at, find_one_of(*text, "/\r\n")};
    text->at = token->value.end;
    take_word(text, "/");
    return TOKEN_SETUP;
}

// The board is not known here: the largest has every number, and a lettered one every letter.
static TokenKind take_any(Cursor *text, Token *token) {
    const Cursor start = *text;
    char sign = next_sign(start);
    PdnResult result;
    Path path;
    if (text->at == text->end) return TOKEN_END;
    if (*text->at == '{') return take_comment(text, token);
    if (*text->at == '%') return take_line_comment(text, token);
    if (*text->at == '/') return take_setup(text, token);
    if (take_word(text, "$"))
        return take_number(text, &token->number) && token->number <= PDN_MAX_NAG ? TOKEN_NAG
                                                                                 : TOKEN_WORD;
    if (take_number(text, &token->number) && at_listed(*text, DOTS) &&
        (token->number > 0 || at_listed(*text, ". \0..\0")))
        return take_dots(text, token);
    *text = start;
    bool is_result = take_scores(text, &result) >= OTHER_SCORES;
    token->number = is_result ? (int)result : 0;
    if (is_result) return TOKEN_RESULT;
    *text = start;
    if (take_move(is_letter(sign) ? RUSSIAN : INTERNATIONAL, text, &path) ||
        (is_letter(sign) && sign != 'x' && take_short_move(RUSSIAN, text, &path)))
        return TOKEN_MOVE;
    if (take_marks(text)) return TOKEN_MARKS;
    *text = start;
    return take_word(text, "(") ? TOKEN_OPEN : take_word(text, ")") ? TOKEN_CLOSE : TOKEN_WORD;
}

TokenKind take_token(Cursor *text, Token *token) {
    if (take_plain(text, token)) return token->kind;
    token->text.at = text->at;
    token->kind = take_any(text, token);
    token->text.end = text->at = token->kind == TOKEN_WORD ? token->text.at : text->at;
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
