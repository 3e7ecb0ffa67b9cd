// The text after a game's tags: what each token means where it stands.
#include <string.h>

#include "notation/pdn_line.h"
#include "notation/pdn_names.h"

typedef enum {
    GO_ON,
    CLOSED,    // by the variation's bracket
    GAME_OVER, // the token was the game's last
    NEXT_GAME, // the token is not this game's
    FAILED,
} Step;

static Step read_line(Reader *reader, Line *line);

static Step fail_at(Reader *reader, PdnCode code, Cursor text) {
    report(reader, code, text);
    return FAILED;
}

// `{oops 19-23 {next}` is one comment, which may have swallowed a move.
static void check_inner_brace(Reader *reader, const Line *line, const Token *token) {
    const char *brace = memchr(token->value.at, '{', span_length(token->value));
    reader->brace_in_comment = brace;
    Path path;
    for (Cursor text = {token->value.at, brace}; brace && text.at < text.end;) {
        int number;
        if (!take_move(&text, &path)) {
            if (!take_number(&text, &number)) text.at++;
        } else if (is_legal(&line->position, &path)) {
            report(reader, PDN_MOVE_IN_COMMENT, token->text);
            return;
        }
    }
}

static Step read_comment(Reader *reader, Line *line, const Token *token) {
    // We write `{}` between the comment on one move and that before the next.
    if (is_word(token->text, "{}")) line->comments_lead = true;
    check_inner_brace(reader, line, token);
    add_line_comment(reader, line, token->value);
    return GO_ON;
}

// Where a terminator has gone missing, the numbers start again.
static bool begins_next_game(const Reader *reader, const Line *line, const Token *token) {
    Token move;
    Position start = start_position();
    return token->number == 1 && line->depth == 0 && line->last && !line->last->setup &&
           peek(reader->scanner, &move) == TOKEN_MOVE && is_legal(&start, &move.path) &&
           (line->number > 2 || token->line_breaks > 1 || !is_legal(&line->position, &move.path));
}

static Step read_number(Reader *reader, Line *line, const Token *token) {
    if (begins_next_game(reader, line, token)) return NEXT_GAME;
    Token next;
    if (line->number && token->number > line->number + (line->position.turn == BLACK) &&
        peek(reader->scanner, &next) == TOKEN_MOVE && is_legal(&line->position, &next.path))
        report(reader, PDN_SKIPPED_NUMBER, token->text);
    line->number = token->number;
    line->after_number = line->comments_lead = true;
    return GO_ON;
}

static Step read_variation(Reader *reader, Line *line, Cursor bracket) {
    Line variation = {.position = line->before,
                      .plies = line->plies - 1,
                      .depth = line->depth + 1,
                      .comments_lead = true};
    Step end = line->depth < PDN_MAX_DEPTH ? read_line(reader, &variation)
                                           : fail_at(reader, PDN_TOO_DEEP, bracket);
    if (variation.first) {
        // A comment between two variations introduces the second.
        if (line->leading.length > 0 && variation.first->comment_before.length == 0) {
            variation.first->comment_before = line->leading;
            line->leading = (Buffer){0};
        }
        *(line->last_variation ? &line->last_variation->next_variation : &line->last->variations) =
            variation.first;
        line->last_variation = variation.first;
    }
    line->comments_lead = true;
    bool closed = end == CLOSED;
    for (int open = variation.brackets + 1; end == FAILED && open > 0; open--)
        closed = skip_variation(&reader->scanner);
    if (closed) return GO_ON;
    if (line->depth == 0) report(reader, PDN_UNCLOSED_VARIATION, bracket);
    return GO_ON;
}

// Reports of matches close a game with its result in brackets. Anywhere else that is a remark.
static bool take_bracketed_result(Reader *reader, const Line *line) {
    Scanner after = reader->scanner;
    Token result;
    Token next;
    if (line->depth > 0 || line->brackets > 0) return false;
    scan(&after, &result);
    if (result.kind != TOKEN_RESULT || result.number == RESULT_UNKNOWN) return false;
    scan(&after, &next);
    if (next.kind != TOKEN_CLOSE || !ends_game(after)) return false;
    reader->scanner = after;
    note_result(reader, (PdnResult)result.number, result.text);
    return true;
}

static Step read_bracket(Reader *reader, Line *line, const Token *token) {
    if (take_bracketed_result(reader, line)) return GAME_OVER;
    // A side without pieces cannot have moved, but a setup can have alternatives all the same.
    Bitboard last_movers = line->last ? line->before.pieces[line->before.turn] | bit(NO_SQUARE) : 0;
    Bracket bracket = classify_bracket(&reader->scanner, last_movers);
    if (bracket == BRACKET_VARIATION && line->last)
        return read_variation(reader, line, token->text);
    if (bracket == BRACKET_ASIDE) {
        add_line_comment(reader, line, (Cursor){token->text.at, reader->scanner.text.at});
        return GO_ON;
    }
    if (line->brackets++ == PDN_MAX_DEPTH) return fail_at(reader, PDN_TOO_DEEP, token->text);
    line->bracket = token->text;
    line->plies_at_bracket = line->plies;
    return GO_ON;
}

static Step read_closing_bracket(Reader *reader, Line *line, const Token *token) {
    if (line->brackets > 0) {
        line->brackets--;
        if (line->plies > line->plies_at_bracket + 1)
            report(reader, PDN_BRACKETED_MOVES, (Cursor){line->bracket.at, token->text.end});
        return GO_ON;
    }
    if (line->depth > 0) return CLOSED;
    while (take_word(&reader->scanner.text, ")")) {
    }
    report(reader, PDN_UNMATCHED_BRACKET, token->text);
    return GO_ON;
}

static Step read_result(Reader *reader, Line *line, const Token *token) {
    // Books mark a forced move with a star.
    bool marks_move = token->number == RESULT_UNKNOWN && line->last &&
                      (is_digit(token->text.at[-1]) || token->text.at[-1] == '!');
    if (marks_move && game_goes_on(reader->scanner, &line->position)) {
        add_nag(reader, line, NAG_FORCED, token->text);
    } else if (line->depth == 0) {
        note_result(reader, (PdnResult)token->number, token->text);
        return GAME_OVER;
    } else if (ends_all_variations(reader->scanner, token)) {
        return NEXT_GAME;
    } else if (token->number != RESULT_UNKNOWN) {
        add_line_comment(reader, line, token->text);
    }
    return GO_ON;
}

// The letters are French (Blancs, Noirs) or Dutch (wit, zwart). A bare `+` goes to the last mover.
static PdnResult result_of_verdict(const Line *line, Cursor text) {
    if (is_word(text, "b+") || is_word(text, "w+")) return RESULT_WHITE_WINS;
    if (is_word(text, "n+") || is_word(text, "z+")) return RESULT_BLACK_WINS;
    if (is_word(text, "+") && line->last)
        return line->position.turn == BLACK ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
    return is_word(text, "=") ? RESULT_DRAW : RESULT_UNKNOWN;
}

static Step read_verdict(Reader *reader, Line *line, const Token *token) {
    PdnResult result = result_of_verdict(line, token->text);
    Token next;
    bool outranked = peek(reader->scanner, &next) == TOKEN_RESULT && next.number != RESULT_UNKNOWN;
    if (result == RESULT_UNKNOWN || line->depth > 0 || outranked ||
        game_goes_on(reader->scanner, &line->position)) {
        add_line_comment(reader, line, token->text);
        return GO_ON;
    }
    note_result(reader, result, token->text);
    return GAME_OVER;
}

// Club sites put their remarks between the moves, without braces.
static bool take_bare_comment(Reader *reader, Line *line, const Token *token) {
    Scanner after = reader->scanner;
    if (!line->number || line->brackets > 0 ||
        !skip_commentary(&after, line->number, &line->position))
        return false;
    Cursor text = {token->text.at, after.text.at};
    if (memchr(text.at, '{', span_length(text)) || memchr(text.at, '}', span_length(text)))
        return false;
    reader->scanner = after;
    add_line_comment(reader, line, text);
    report(reader, PDN_BARE_COMMENT, text);
    return true;
}

// Words are passed over only where no move can be lost with them.
static Step read_word(Reader *reader, Line *line, const Token *token) {
    if (reader->brace_in_comment) return fail_at(reader, PDN_NESTED_COMMENT, token->text);
    bool move_due = line->after_number || (is_digit(*token->text.at) && !token->line_breaks);
    if (move_due || line->depth > 0) return fail_at(reader, PDN_UNEXPECTED_TEXT, token->text);
    if (take_bare_comment(reader, line, token)) return GO_ON;
    if (!skip_prose(&reader->scanner)) return fail_at(reader, PDN_UNEXPECTED_TEXT, token->text);
    report(reader, PDN_IGNORED_TEXT, (Cursor){token->text.at, reader->scanner.text.at});
    return GO_ON;
}

// A Result tag such as `4-6` comes again after the moves, where it looks like one.
static bool take_other_result(Reader *reader, const Line *line, const Token *token) {
    Cursor result = reader->other_result;
    Scanner after = reader->scanner;
    after.text.at = token->text.at;
    if (!result.at || line->depth > 0 || token->kind == TOKEN_NUMBER ||
        span_length(after.text) < span_length(result) || *token->text.at != *result.at ||
        memcmp(after.text.at, result.at, span_length(result)) != 0)
        return false;
    after.text.at += span_length(result);
    Token next;
    if (peek(after, &next) != TOKEN_END && next.kind != TOKEN_TAG) return false;
    reader->scanner = after;
    return true;
}

static Step read_token(Reader *reader, Line *line, const Token *token) {
    if (take_other_result(reader, line, token)) return GAME_OVER;
    switch (token->kind) {
    case TOKEN_MOVE:
        reader->brace_in_comment = false;
        return add_move(reader, line, token) ? GO_ON : FAILED;
    case TOKEN_NUMBER:
        return read_number(reader, line, token);
    case TOKEN_SETUP:
        return add_setup(reader, line, token) ? GO_ON : FAILED;
    case TOKEN_COMMENT:
        return read_comment(reader, line, token);
    case TOKEN_MARKS:
        add_marks(reader, line, token->text);
        return GO_ON;
    case TOKEN_NAG:
        add_nag(reader, line, token->number, token->text);
        return GO_ON;
    case TOKEN_OPEN:
        return read_bracket(reader, line, token);
    case TOKEN_CLOSE:
        return read_closing_bracket(reader, line, token);
    case TOKEN_RESULT:
        return read_result(reader, line, token);
    case TOKEN_VERDICT:
        return read_verdict(reader, line, token);
    case TOKEN_UNCLOSED_COMMENT:
        return fail_at(reader, PDN_UNCLOSED_COMMENT, token->text);
    case TOKEN_FOREIGN_MOVE:
        if (line->plies > 0) return fail_at(reader, PDN_BAD_MOVE, token->text);
        report(reader, PDN_OTHER_GAME, token->text)->game_type = token->number;
        return FAILED;
    case TOKEN_BAD_MOVE:
        return fail_at(reader, PDN_BAD_MOVE, token->text);
    case TOKEN_WORD:
        return read_word(reader, line, token);
    default:
        return NEXT_GAME;
    }
}

static Step read_line(Reader *reader, Line *line) {
    Step step = GO_ON;
    Token token;
    while (step == GO_ON) {
        const char *before = reader->scanner.text.at;
        scan(&reader->scanner, &token);
        step = read_token(reader, line, &token);
        if (step == NEXT_GAME) reader->scanner.text.at = before;
    }
    finish_line(reader, line);
    return step;
}

bool read_moves(Reader *reader) {
    PdnGame *game = reader->game;
    if (reader->turn_unknown) settle_turn_ahead(reader->scanner, &game->start);
    Line line = {.position = game->start};
    Step end = read_line(reader, &line);
    if (end != FAILED && line.brackets > 0) report(reader, PDN_UNMATCHED_BRACKET, line.bracket);
    game->moves = line.first;
    game->final = line.position;
    return end != FAILED;
}
