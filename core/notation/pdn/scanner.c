#include "notation/pdn/scanner.h"

#include <string.h>

#include "notation/pdn/number_token.h"
#include "notation/pdn/tag_token.h"

// What stands between tokens and means nothing: punctuation, and the traces of copying.
static bool take_filler(Cursor *text, bool in_brackets) {
    static const char FILLERS[] = ",\0;\0.\0\u2026\0\\r\0\\n\0\\t\0<br>\0<br/>\0<br />\0<p>\0</p>\0"
                                  "&nbsp;\0\x1A\0";
    char sign = next_sign(*text);
    if (is_letter(sign) || sign == '[' || sign == '(' || sign == ')' || sign == '{') return false;
    if (take_space(text) || take_listed(text, FILLERS)) return true;
    Cursor ahead = *text;
    if ((in_brackets && take_word(&ahead, "--")) || take_verdict(&ahead) || !take_dash(&ahead) ||
        next_byte(ahead) == '+')
        return false;
    *text = ahead;
    return true;
}

static int skip_fillers(Cursor *text, bool in_brackets) {
    int line_breaks = 0;
    while (text->at < text->end && !is_digit(*text->at)) {
        if (*text->at == ' ') {
            text->at++;
        } else if (is_line_break(*text->at)) {
            if (!take_word(text, "\r\n")) text->at++;
            if (line_breaks < 2) line_breaks++;
        } else if (!take_filler(text, in_brackets)) {
            break;
        }
    }
    return line_breaks;
}

// The signs of chess books.
static bool take_evaluation(Cursor *text, Token *token) {
    static const char SIGNS[] = "\u25A1\0\u221E\0\u2A72\0\u2A71\0\u00B1\0\u2213\0+\u2212\0+\u2013\0"
                                "\u2212+\0\u2013+\0\u2A00\0\u2299\0\u25CB\0\u27F3\0\u2191\0\u2192\0"
                                "=\u221E\0\u2BF9\0\u21C6\0\u21C4\0\u2A01\0\u2295\0\u2206\0\u0394\0"
                                "\u2207\0\u2313\0";
    static const unsigned char NAGS[] = {7,   13,  14,  15,  16,  17,  18,  18, 19,
                                         19,  22,  22,  26,  32,  36,  40,  44, 44,
                                         132, 132, 138, 138, 140, 140, 141, 142};
    if (is_letter(*text->at)) return false;
    int place = take_listed(text, SIGNS);
    if (place) token->number = NAGS[place - 1];
    return place;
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
        has_digit |= is_digit(next_sign(rest));
        if (take_dash(&rest) || take_word(&rest, "x"))
            has_sign = true;
        else
            rest.at++;
    }
    return has_digit && has_sign ? TOKEN_BAD_MOVE : TOKEN_WORD;
}

// A number begins a new token after `zwart:`, and in scripts that leave no spaces.
static bool ends_word(Cursor word, Cursor rest) {
    char sign = next_sign(rest);
    if (is_digit(sign))
        return !is_digit(next_sign(word)) &&
               (strchr(".:", rest.at[-1]) ||
                (span_length(word) > 2 && (unsigned char)rest.at[-3] > 0xE2 &&
                 !is_digit(next_sign((Cursor){rest.at - 3, rest.end}))));
    return rest.at == rest.end || (sign && strchr("(){}[,;!?\\", sign)) || take_space(&rest);
}

static TokenKind scan_word(Cursor *text, Token *token) {
    Cursor word = {text->at, text->at};
    do
        word.end = ++text->at;
    while (!ends_word(word, *text));
    return classify_word(word, token);
}

// Among words, `2024` is a year and `x` a letter.
static bool take_lone_short_move(Scanner *scanner, Token *token) {
    Cursor rest = scanner->text;
    if ((token->in_sentence && scanner->previous == TOKEN_WORD) ||
        !take_short_move(INTERNATIONAL, &rest, &token->path))
        return false;
    Cursor ahead = rest;
    if (token->line_breaks) take_blanks(&ahead);
    char sign = next_sign(ahead);
    bool is_word_start = (is_letter(sign) && (sign != 'x' || ahead.at == rest.at)) ||
                         (!sign && (next_byte(ahead) & 0xFC) != 0xE0 && next_byte(ahead) & 0x80);
    if (is_word_start || (ahead.at == rest.at && take_dash(&ahead))) return false;
    scanner->text = rest;
    return true;
}

// `12)` numbers a move, but closes `(game 12)` and `(12)`; `3228.` ends a sentence.
static TokenKind scan_number(Scanner *scanner, Token *token) {
    Cursor start = scanner->text;
    TokenKind kind = scan_digits(&scanner->text, token);
    if (kind != TOKEN_NUMBER && kind != TOKEN_WORD) return kind;
    if (kind == TOKEN_NUMBER && token->number < 100 && scanner->depth == 0) return kind;
    Cursor end = scanner->text;
    Cursor digits = scanner->text = start;
    take_number(&digits, &token->number);
    bool closes = scanner->depth > 0 && next_sign(digits) == ')';
    Cursor next = end;
    take_spaces(&next);
    bool may_be_move =
        kind == TOKEN_WORD || closes || !take_move(INTERNATIONAL, &next, &token->path);
    if (may_be_move && take_lone_short_move(scanner, token)) return TOKEN_MOVE;
    if (kind == TOKEN_WORD ||
        (closes && scanner->previous != TOKEN_MOVE && scanner->previous != TOKEN_MARKS))
        return scan_word(&scanner->text, token);
    scanner->text = end;
    return kind;
}

// To its closing bracket, with no other opening one before.
static bool take_remark(Cursor *text, Token *token) {
    const char *end = text->at + 1;
    while (end < text->end && *end != ']' && *end != '[')
        end++;
    token->cut |= end == text->end;
    if (end == text->end || *end != ']') return false;
    token->value = (Cursor){text->at + 1, end};
    text->at = end + 1;
    return true;
}

// Among moves, `[White resigns]` is a tag only where a game clearly begins.
static bool is_remark(Scanner after, const Token *tag) {
    Token next;
    if (!after.among_moves || (tag->quoted && !tag->damaged)) return false;
    if (!tag->line_breaks || tag->quoted) return !tag->line_breaks;
    after.among_moves = false;
    scan(&after, &next);
    if (next.kind == TOKEN_TAG) return next.line_breaks > 1;
    return !is_usual_tag(tag->name) || !is_first_number(after, &next) || next.for_black;
}

static TokenKind scan_kind(Scanner *scanner, Token *token) {
    Cursor *text = &scanner->text;
    TokenKind plain = scan_plain_digits(text, token);
    if (plain != TOKEN_WORD) return plain;
    if (text->at == text->end) return TOKEN_END;
    char first = *text->at;
    if (is_digit(next_sign(*text))) return scan_number(scanner, token);
    if (first == '{') return scan_comment(scanner, token);
    if (first != '[' && take_bare_position(text, token)) return TOKEN_TAG;

    if ((first == '[' || token->line_breaks) && take_tag(text, token)) {
        if (!is_remark(*scanner, token)) return TOKEN_TAG;
        text->at = token->text.at;
    }
    if (take_marks(text)) return TOKEN_MARKS;
    if (take_word(text, "(")) return TOKEN_OPEN;
    if (take_word(text, ")")) return TOKEN_CLOSE;
    if (take_word(text, "--")) return TOKEN_NULL_MOVE;
    if (take_result(text, &token->number)) return TOKEN_RESULT;
    if (take_evaluation(text, token)) return TOKEN_NAG;
    if (take_verdict(text)) return TOKEN_VERDICT;
    if (take_lone_short_move(scanner, token)) return TOKEN_MOVE;
    if (first == '/' && take_setup(text, token)) return TOKEN_SETUP;
    if (first == '%' && take_line_comment(text, token)) return TOKEN_COMMENT;
    if (first == '[' && take_remark(text, token)) {
        if (*token->value.at != '%') return TOKEN_REMARK;
        token->value = (Cursor){token->text.at, text->at}; // a command that has lost its braces
        return TOKEN_COMMENT;
    }
    Cursor rest = *text;
    if (!take_word(&rest, "$") || !take_number(&rest, &token->number) ||
        token->number > PDN_MAX_NAG)
        return scan_word(text, token);
    *text = rest;
    return TOKEN_NAG;
}

// One dot, and not the three of `better was ... 10-14`.
static bool follows_stop(const Scanner *scanner) {
    Cursor text = scanner->text;
    if (scanner->previous != TOKEN_WORD) return take_word(&text, ".") && next_byte(text) != '.';
    Cursor last = {text.at - 1, text.end};
    while ((*last.at & 0xC0) == 0x80)
        last.at--;
    bool is_ellipsis = last.at > scanner->source->start && last.at[-1] == '.';
    take_blanks(&text); // French has one before these signs
    return (next_sign(last) == '.' && !is_ellipsis) || take_listed(&text, "!\0?\0;\0");
}

static void note_context(Scanner *scanner, const Token *token) {
    TokenKind kind = scanner->previous = token->kind;
    scanner->in_sentence = kind == TOKEN_WORD || (token->in_sentence && kind != TOKEN_RESULT);
    if (is_move_like(kind)) scanner->among_moves = true;
    if (kind == TOKEN_TAG || (kind == TOKEN_RESULT && !token->in_sentence))
        scanner->among_moves = false;
    if (kind == TOKEN_TAG) scanner->depth = 0;
    if (kind == TOKEN_OPEN && scanner->depth++ == 0)
        scanner->in_outer_sentence = token->in_sentence;
    if (kind == TOKEN_CLOSE && scanner->depth > 0 && --scanner->depth == 0)
        scanner->in_sentence = scanner->in_outer_sentence;
}

void scan(Scanner *scanner, Token *token) {
    token->after_stop =
        (scanner->previous == TOKEN_WORD || (unsigned char)next_byte(scanner->text) > ' ') &&
        follows_stop(scanner);
    token->line_breaks = skip_fillers(&scanner->text, scanner->depth > 0);
    if (scanner->previous == TOKEN_END && !token->line_breaks) token->line_breaks = 1;
    token->in_sentence = scanner->in_sentence && !token->line_breaks && !token->after_stop;
    token->text.at = scanner->text.at;
    token->cut = false;
    token->kind = scan_kind(scanner, token);
    scanner->source->reached_end |= token->cut || token->kind == TOKEN_END;
    token->text.end = scanner->text.at;
    note_context(scanner, token);
}

TokenKind peek(Scanner scanner, Token *token) {
    scan(&scanner, token);
    return token->kind;
}

TokenKind peek_move(Scanner scanner, Token *token) {
    int brackets = 0; // `((14-19) 30-25)` has two
    do
        scan(&scanner, token);
    while (is_annotation(token->kind) || token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_OPEN && brackets++ == 0));
    return token->kind;
}

void resume_after_move(Scanner *scanner, const char *place) {
    scanner->text.at = place;
    scanner->previous = TOKEN_MOVE;
    scanner->among_moves = true;
    scanner->in_sentence = false;
}

bool is_first_number(Scanner scanner, const Token *token) {
    Token next;
    return token->kind == TOKEN_NUMBER && token->number == 1 && is_move_like(peek(scanner, &next));
}

bool ends_game(Scanner scanner) {
    Token next;
    scan(&scanner, &next);
    return next.kind == TOKEN_TAG || next.kind == TOKEN_END || is_first_number(scanner, &next);
}

bool ends_all_variations(Scanner scanner, const Token *token) {
    if (token->kind == TOKEN_RESULT) return ends_game(scanner);
    return token->kind == TOKEN_TAG || token->kind == TOKEN_END;
}
