#include <stdlib.h>

#include "notation/paste/paste.h"

// A bracket of words that is still open after so many tokens was a slip of the pen.
enum { FIRST_TOKENS = 32, FIRST_CAPACITY = 600, LONGEST_ASIDE = 1000 };

// `+`, `=`, `+-`, `B+`; or `N+1` and `-1` for a man won or lost, unless that begins a move.
static bool take_verdict(Cursor *text) {
    Cursor rest = {text->at + is_one_of(next_byte(*text), "BNWZ-"), text->end};
    bool has_sign = is_one_of(next_byte(rest), "+=");
    while (has_sign && is_one_of(next_byte(rest), "+=-/"))
        rest.at++;
    if (!has_sign && (rest = *text, !take_dash(&rest))) return false;
    Cursor count = rest;
    Token next = {0};
    if ((!has_sign || rest.at[-1] == '+') && take_number(&count, &next.number) &&
        next.number < 10 &&
        (has_sign ? next_byte(count) != '.'
                  : !at_numbered_move(rest) &&
                        take_token(&(Cursor){rest.at, rest.end}, &next) != TOKEN_MOVE))
        has_sign = true, rest = count;
    if (has_sign) *text = rest;
    return has_sign;
}

// What stands between tokens and means nothing: punctuation, and the traces of copying.
static void skip_fillers(Tokens *tokens, Token *token) {
    static const char FILLERS[] = ";\0,\0.\0\u2026\0\\r\0\\n\0\\t\0<br>\0<br/>\0<br />\0<p>\0</p>\0"
                                  "&nbsp;\0\x1A\0";
    for (Cursor *text = &tokens->rest;;) {
        token->line_breaks = skip_spaces(text, token->line_breaks);
        if (is_digit(next_byte(*text)) || is_letter(next_byte(*text))) return;
        int place = take_listed(text, FILLERS);
        token->after_semicolon |= place == 1;
        if (place) continue;
        Cursor ahead = *text;
        if ((tokens->depth && take_word(&ahead, "--")) || take_verdict(&ahead) ||
            !take_dash(&ahead) || next_byte(ahead) == '+')
            return;
        *text = ahead;
    }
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
    int place = is_letter(*text->at) ? 0 : take_listed(text, SIGNS);
    if (place) token->number = NAGS[place - 1];
    return place;
}

// A number begins a new token after `zwart:`, and in scripts that leave no spaces.
static bool ends_word(Cursor word, Cursor rest) {
    char sign = next_sign(rest);
    if (is_digit(sign))
        return !is_digit(next_sign(word)) &&
               (strchr(".:", rest.at[-1]) ||
                (span_length(word) > 2 && (unsigned char)rest.at[-3] > 0xE2 &&
                 !is_digit(next_sign((Cursor){rest.at - 3, rest.end}))));
    return rest.at == rest.end || is_one_of(sign, "(){}[,;!?\\") || take_space(&rest);
}

static TokenKind take_plain_word(Cursor *text, Token *token) {
    Cursor word = {text->at, text->at};
    bool has_digit = false;
    bool has_sign = false;
    do {
        Cursor sign = *text;
        has_digit |= is_digit(next_sign(sign));
        has_sign |= is_one_of(next_sign(sign), "xX") || take_dash(&sign);
        word.end = ++text->at;
    } while (!ends_word(word, *text));
    token->number = is_word(word, "--") ? NULL_MOVE : 0;
    take_word(&word, "n");
    if (span_length(word) == 2 && *word.at >= 'a' && *word.at <= 'h' && is_digit(word.at[1]))
        token->number = CHESS_MOVE;
    return (has_digit && has_sign) || token->number == CHESS_MOVE ? TOKEN_BAD_MOVE : TOKEN_WORD;
}

// Among words, `2024` is a year and `x` a letter.
static bool take_lone_short_move(Cursor *text, const Token *token) {
    Cursor rest = *text;
    Path path;
    if ((token->in_sentence && is(token - 1, TOKEN_WORD)) ||
        !take_short_move(INTERNATIONAL, &rest, &path))
        return false;
    Cursor ahead = rest;
    if (token->line_breaks) take_blanks(&ahead);
    char sign = next_sign(ahead);
    bool is_word_start = (is_letter(sign) && (sign != 'x' || ahead.at == rest.at)) ||
                         (!sign && (next_byte(ahead) & 0xFC) != 0xE0 && next_byte(ahead) & 0x80);
    if (is_word_start || (ahead.at == rest.at && take_dash(&ahead))) return false;
    *text = rest;
    return true;
}

static Cursor up_to_space(Cursor text) {
    if (span_length(text) > sizeof(MoveText)) text.end = text.at + sizeof(MoveText);
    return (Cursor){text.at, find_one_of(text, " \t\r\n")};
}

// `1)`, `1- 32-28` and `1 32-28` number a move; `1- 6` is one, and `12)` closes `(game 12)`.
static bool take_other_number(Tokens *tokens, Token *token) {
    Cursor rest = tokens->rest;
    Path path;
    int number;
    if (!take_number(&rest, &number)) return false;
    bool closes = tokens->depth && !is(token - 1, TOKEN_MOVE) && !is(token - 1, TOKEN_MARKS);
    bool is_number = (!closes && take_word(&rest, ")")) || take_word(&rest, "\u3001");
    if (!is_number) {
        Cursor ahead = rest;
        take_blanks(&ahead);
        bool has_sign = take_dash(&ahead) || take_word(&ahead, ":");
        if (has_sign) rest = ahead;
        if (!take_spaces(&ahead) && (has_sign || ahead.at == rest.at)) return false;
        Cursor move = has_sign ? up_to_space(ahead) : ahead;
        is_number = take_move(INTERNATIONAL, &move, &path) ||
                    (!has_sign && (take_listed(&ahead, ".\0\u2026\0") ||
                                   (number < 100 && is_digit(next_sign(ahead)) &&
                                    take_short_move(INTERNATIONAL, &ahead, &path))));
    }
    if (is_number) tokens->rest = rest, token->number = number;
    return is_number;
}

// One letter may end a move: that of a variation, or an `x` for a win.
static bool has_letter(Cursor after) {
    return is_letter(next_byte(after)) &&
           !(span_length(after) > 1 && (is_letter(after.at[1]) || is_digit(after.at[1])));
}

// Logs and articles have words in square brackets too, and so have games: `[White resigns]`.
static bool take_game_tag(Tokens *tokens, Token *token) {
    Cursor rest = tokens->rest;
    Tag tag;
    Tag next = {0};
    bool is_tag = take_tag(&rest, &tag);
    tokens->is_cut |= tag.cut;
    if (!is_tag) return false;
    if (!tag.quoted || tag.damaged) {
        Cursor ahead = rest;
        Token after = {.line_breaks = skip_spaces(&ahead, 0)};
        bool has_next = after.line_breaks < 2 && take_tag(&ahead, &next);
        tokens->is_cut |= after.line_breaks < 2 && next.cut;
        bool has_moves = next_byte(ahead) != '{' && take_token(&ahead, &after) == TOKEN_NUMBER &&
                         after.number == 1 && !after.for_black;
        bool is_usual = is_usual_tag(tag.name);
        is_tag = tokens->among_moves
                     ? token->line_breaks && (tag.quoted || has_next || (is_usual && has_moves))
                     : is_usual || has_moves || is(token - 1, TOKEN_TAG) ||
                           (has_next && (is_usual_tag(next.name) || next.quoted));
    }
    if (is_tag) tokens->rest = rest;
    return is_tag;
}

// To its closing bracket, with no other opening one before.
static TokenKind take_remark(Cursor *text, Token *token) {
    const char *end = find_one_of((Cursor){text->at + 1, text->end}, "[]");
    token->cut = end == text->end;
    if (token->cut || *end != ']') return take_plain_word(text, token);
    bool is_command = text->at[1] == '%'; // it has lost its braces
    token->value = (Cursor){text->at + !is_command, end + is_command};
    text->at = end + 1;
    return is_command ? TOKEN_COMMENT : TOKEN_REMARK;
}

// The grammar's token, unless what follows shows it to be part of something else.
static TokenKind take_grammar_token(Tokens *tokens, Token *token) {
    Cursor rest = tokens->rest;
    Cursor word = up_to_space(rest);
    Path path;
    TokenKind kind = take_token(&rest, token);
    if (kind == TOKEN_MOVE && take_move(INTERNATIONAL, &word, &path) && next_byte(word) == 'x')
        rest.at = word.at; // `18x36x`, whatever number comes next
    if ((kind == TOKEN_WORD || kind == TOKEN_MOVE) && take_other_number(tokens, token))
        return take_dots(&tokens->rest, token);
    // Letters run on from it, or it is the `1:1` of `1:1.2`.
    bool is_part =
        kind == TOKEN_MOVE && (pdn_read_result(token->text, &(PdnResult){0}) == USUAL_SCORES ||
                               (is_letter(next_byte(rest)) && !has_letter(rest) &&
                                !take_verdict(&(Cursor){rest.at, rest.end})));
    if (kind == TOKEN_WORD || is_part) return take_plain_word(&tokens->rest, token);
    tokens->rest = rest;
    return kind;
}

static TokenKind take_any_token(Tokens *tokens, Token *token) {
    Cursor *text = &tokens->rest;
    if (take_plain(text, token)) return token->kind;
    if (text->at == text->end || is_one_of(*text->at, "(){")) return take_token(text, token);
    if (take_position(text, token)) return TOKEN_POSITION;
    if ((*text->at == '[' || token->line_breaks) && take_game_tag(tokens, token)) return TOKEN_TAG;
    if (*text->at == '[') return take_remark(text, token);
    if (take_evaluation(text, token)) return TOKEN_NAG;
    if (take_verdict(text)) return TOKEN_VERDICT;
    if (is(token - 1, TOKEN_MOVE) && token[-1].text.end == text->at && has_letter(*text)) {
        token->value = (Cursor){text->at, text->at + 1};
        return (*text->at++ | 0x20) == 'x' ? TOKEN_VERDICT : TOKEN_COMMENT;
    }
    return take_lone_short_move(text, token) ? TOKEN_MOVE : take_grammar_token(tokens, token);
}

// One dot, and not the three of `better was ... 10-14`.
static bool follows_stop(Cursor text, const Token *before) {
    if (!is(before, TOKEN_WORD)) return take_word(&text, ".") && next_byte(text) != '.';
    Cursor word = before->text;
    return (take_ending(&word, ".\0\u3002\0\uFF0E\0") && !take_ending(&word, ".\0")) ||
           take_next(&text, "!\0?\0;\0");
}

// While a bracket is open, its `span` is the place of the one round it.
static Token *close_bracket(Tokens *tokens, int last) {
    Token *open = &tokens->all[tokens->open];
    int outer = open->span;
    open->span = last - tokens->open;
    tokens->open = outer;
    return open;
}

static bool is_aside(const Token *open) {
    return open->in_sentence || (is(open + 1, TOKEN_WORD) && open->number < PDN_MAX_DEPTH);
}

static void note_brackets(Tokens *tokens, Token *token) {
    int place = tokens->count - 1;
    bool is_first = is(token, TOKEN_NUMBER) && ply_of(token) == 0;
    bool after_result = is(token - 1, TOKEN_RESULT);
    bool is_over = ends_moves(token) || (is_first && (after_result || token->line_breaks > 1)) ||
                   (tokens->depth && place > tokens->outermost + LONGEST_ASIDE &&
                    is_aside(&tokens->all[tokens->outermost]));
    tokens->is_cut |= tokens->depth && is(token, TOKEN_END);
    if (is_over) tokens->depth = 0;
    while (is_over && tokens->open) {
        Token *open = close_bracket(tokens, place - 1 - after_result);
        if (is_aside(open)) open->kind = TOKEN_WORD, open->span = open->number = 0;
    }
    if (is(token, TOKEN_WORD)) tokens->all[tokens->open].has_words = true;
    // Nothing is read in a bracket that is too deep, so those inside it are mere words.
    bool opens = is(token, TOKEN_OPEN), closes = is(token, TOKEN_CLOSE) && tokens->depth;
    int around = opens ? tokens->depth++ : closes ? --tokens->depth : 0;
    if (around > PDN_MAX_DEPTH) {
        token->kind = TOKEN_WORD;
        tokens->in_sentence = true;
    } else if (opens) {
        if (around == 0) tokens->outermost = place;
        token->number = around;
        token->span = tokens->open;
        tokens->open = place;
        tokens->in_sentence = false;
    } else if (closes) {
        Token *open = close_bracket(tokens, place);
        open->is_closed = true;
        tokens->in_sentence = open->in_sentence;
    }
}

static void add_token(Tokens *tokens) {
    Token *token = &tokens->all[tokens->count++];
    Token *before = token - 1;
    *token = (Token){.line_breaks = before == tokens->all};
    token->after_stop = follows_stop(tokens->rest, before);
    skip_fillers(tokens, token);
    token->in_sentence = tokens->in_sentence && !token->line_breaks && !token->after_stop;
    const char *start = tokens->rest.at;
    TokenKind kind = token->kind = take_any_token(tokens, token);
    token->text = (Cursor){start, tokens->rest.at};
    tokens->is_cut |= token->cut;
    tokens->is_whole = kind == TOKEN_END;
    tokens->in_sentence =
        kind == TOKEN_WORD || (token->in_sentence && kind != TOKEN_RESULT && !ends_moves(token));
    tokens->among_moves |= is_move_like(token);
    if (ends_moves(token) || (kind == TOKEN_RESULT && !token->in_sentence))
        tokens->among_moves = false;
    if (kind == TOKEN_WORD && tokens->after_inner_brace)
        token->kind = TOKEN_BROKEN, token->number = PDN_NESTED_COMMENT;
    if (is_move_like(token) || kind <= TOKEN_COMMENT || kind == TOKEN_WORD)
        tokens->after_inner_brace = kind == TOKEN_COMMENT && mentions(token->value, "{\0");
    note_brackets(tokens, token);
    // The rest of a sentence is one token.
    if (is(token, TOKEN_WORD) && token->in_sentence && is(before, TOKEN_WORD) &&
        before->in_sentence && !token->number) {
        before->text.end = tokens->rest.at;
        tokens->count--;
    }
}

bool read_more_tokens(Tokens *tokens) {
    int wanted = tokens->count ? 2 * tokens->count : FIRST_TOKENS;
    while (!tokens->is_whole && (tokens->count < wanted || tokens->depth)) {
        if (tokens->count + 4 > tokens->capacity) {
            // Moving them takes room for both, so it is done seldom. Each takes a byte at least.
            size_t most = span_length(tokens->rest) + 8;
            size_t more = 7 * (size_t)tokens->capacity + FIRST_CAPACITY;
            size_t capacity = (size_t)tokens->count + (more < most ? more : most);
            Token *larger = capacity < INT32_MAX / sizeof *larger
                                ? realloc(tokens->all, capacity * sizeof *larger)
                                : NULL;
            if (!larger) return false;
            tokens->all = larger;
            tokens->capacity = (int)capacity;
        }
        if (!tokens->count)
            tokens->all[tokens->count++] = (Token){.text = {tokens->rest.at, tokens->rest.at}};
        add_token(tokens);
    }
    for (int i = 0; i < 3; i++)
        tokens->all[tokens->count + i] = (Token){.text = {tokens->rest.at, tokens->rest.at}};
    return true;
}
