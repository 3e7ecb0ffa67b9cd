// Where games begin and end in a text that may hold anything.
#include "notation/pdn_reader.h"

// The most that `begins_game` looks at, and what could still be part of the last.
enum { TOKENS_TO_BEGIN = 5 };

PdnProblem *report(Reader *reader, PdnCode code, Cursor text) {
    int *count = &reader->problem_counts[pdn_is_error(code)];
    if (*count > PDN_MAX_PROBLEMS) return &reader->unlisted;
    if ((*count)++ == PDN_MAX_PROBLEMS) code = PDN_TOO_MANY_PROBLEMS;
    PdnProblem *problem = arena_alloc(reader->arena, sizeof *problem);
    if (!problem) return &reader->unlisted;
    size_t offset = (size_t)(text.at - reader->scanner.source->start);
    PdnProblem **link = &reader->game->problems;
    while (*link && (*link)->offset <= offset)
        link = &(*link)->next;
    *problem = (PdnProblem){.next = *link, .code = code, .offset = offset, .text = text};
    return *link = problem;
}

static bool is_padding(char byte) {
    return byte == ' ' || is_line_break(byte);
}

// One space goes from each end, as in `{ text }`. Any more are kept, so that nothing written is
// lost.
void add_comment(Reader *reader, Buffer *comment, Cursor text) {
    if (!take_word(&text, "\r\n") && is_padding(next_byte(text))) text.at++;
    if (span_length(text) > 1 && text.end[-2] == '\r' && text.end[-1] == '\n') text.end--;
    if (text.at < text.end && is_padding(text.end[-1])) text.end--;
    if (comment->length > 0 && text.at < text.end) append_byte(reader->arena, comment, ' ');
    while (text.at < text.end) {
        Cursor line = {text.at, end_of_line(text)};
        append_span(reader->arena, comment, line);
        text.at = line.end;
        if (text.at == text.end) break;
        if (!take_word(&text, "\r\n")) text.at++;
        append_byte(reader->arena, comment, '\n');
    }
}

void note_result(Reader *reader, PdnResult result, Cursor text) {
    if (result == RESULT_UNKNOWN) return;
    if (!reader->has_result) reader->game->result = result;
    reader->has_result = true;
    if (reader->game->result != result) report(reader, PDN_RESULT_CONFLICT, text);
}

// Logs and articles have words in square brackets too.
static bool is_convincing_tag(Scanner scanner, const Token *token) {
    Token next;
    if (token->kind != TOKEN_TAG) return false;
    if ((token->quoted && !token->damaged) || is_usual_tag(token->name)) return true;
    scan(&scanner, &next);
    return (next.kind == TOKEN_TAG && is_usual_tag(next.name)) || is_first_number(scanner, &next);
}

static bool is_opening_move(const Token *token) {
    Position start = start_position();
    return token->kind == TOKEN_MOVE && is_legal(&start, &token->path);
}

// Titles and prose hold dates and scores that look like moves, so after some it takes more to
// begin.
static bool begins_game(Scanner scanner, const Token *token, bool after_prose) {
    Token next;
    switch (token->kind) {
    case TOKEN_TAG:
        return is_convincing_tag(scanner, token);
    case TOKEN_SETUP:
        return true;
    case TOKEN_NUMBER:
        scan(&scanner, &next);
        if (next.kind == TOKEN_COMMENT || next.kind == TOKEN_OPEN) scan(&scanner, &next);
        if (after_prose) return token->number == 1 && is_move_like(next.kind);
        return is_move_like(next.kind) || (token->number == 1 && is_digit(next_byte(next.text)));
    case TOKEN_MOVE:
    case TOKEN_BAD_MOVE:
    case TOKEN_FOREIGN_MOVE:
        if (is_opening_move(token) && token->line_breaks) return true;
        scan(&scanner, &next);
        if (next.kind == TOKEN_WORD || next.kind == TOKEN_TAG) return false;
        if (next.line_breaks && (is_opening_move(&next) || is_first_number(scanner, &next)))
            return false;
        return !after_prose || is_opening_move(token) ||
               (token->kind == TOKEN_MOVE && next.kind == TOKEN_MOVE);
    case TOKEN_OPEN:
        return !after_prose && peek(scanner, &next) == TOKEN_MOVE;
    case TOKEN_RESULT:
    case TOKEN_UNCLOSED_COMMENT:
        return !after_prose && peek(scanner, &next) <= TOKEN_TAG;
    default:
        return false;
    }
}

// A picture, a program or a web page has something like a tag or a move here and there, by chance.
static bool shows_other_format(Cursor text, bool is_first) {
    if (is_first && next_byte(text) == '<') return true;
    for (; text.at < text.end; text.at++)
        if ((unsigned char)*text.at < '\t') return true;
    return false;
}

static bool surely_begins_game(Scanner scanner, const Token *token) {
    Token next;
    scan(&scanner, &next);
    if (token->kind == TOKEN_NUMBER) return is_opening_move(&next);
    if (token->kind != TOKEN_TAG) return is_opening_move(token) && is_move_like(next.kind);
    if (is_usual_tag(token->name) && token->quoted && !token->damaged) return true;
    return is_capital(*token->name.at) &&
           (next.kind == TOKEN_TAG || is_first_number(scanner, &next));
}

// Moves to the next game, or to the comments that lead it; false if there is none. `prose` is what
// stands before it, and may be empty.
static bool find_game(Scanner *scanner, Cursor *prose) {
    Scanner ahead = *scanner;
    Token token;
    bool other_format = false;
    *prose = (Cursor){0};
    for (scan(&ahead, &token); token.kind != TOKEN_END; scan(&ahead, &token)) {
        if (begins_game(ahead, &token, prose->at) &&
            (!other_format || surely_begins_game(ahead, &token)))
            return true;
        if (token.kind == TOKEN_COMMENT) continue;
        other_format |= shows_other_format(token.text, !prose->at);
        if (!prose->at) prose->at = token.text.at;
        prose->end = token.text.end;
        *scanner = ahead;
    }
    return false;
}

// After an error, only a clear beginning counts as the next game: one message is enough.
static void skip_game(Reader *reader) {
    bool after_result = false;
    bool after_move = reader->game->moves;
    Token token;
    for (;;) {
        Scanner before = reader->scanner;
        scan(&reader->scanner, &token);
        bool begins_moves = (after_result && is_opening_move(&token)) ||
                            ((after_result || (after_move && token.line_breaks > 1)) &&
                             is_first_number(reader->scanner, &token));
        if (token.kind == TOKEN_END || begins_moves || is_convincing_tag(reader->scanner, &token)) {
            reader->scanner = before;
            return;
        }
        after_move |= is_move_like(token.kind);
        // Not in a word such as the version number `1:1.1.2-3`.
        Cursor after = reader->scanner.text;
        after_result = (token.kind == TOKEN_RESULT || token.kind == TOKEN_VERDICT) &&
                       (!take_word(&after, ".") || !is_digit(next_byte(after)));
        if (token.kind == TOKEN_RESULT && !reader->has_result)
            reader->game->result = (PdnResult)token.number;
    }
}

// What follows the terminator belongs to this game if it is on the same line, or if no other comes.
static void read_ending(Reader *reader) {
    Scanner ahead = reader->scanner;
    Token token;
    Cursor prose;
    PdnMove *last = reader->game->moves;
    while (last && last->next)
        last = last->next;
    Buffer *comment = last ? &last->comment : &reader->game->comment;
    for (scan(&ahead, &token);; scan(&ahead, &token)) {
        if (token.kind == TOKEN_COMMENT && !token.line_breaks)
            add_comment(reader, comment, token.value);
        else if (token.kind != TOKEN_RESULT)
            break;
        else if (token.number != RESULT_UNKNOWN) // the first may have been a mistyped move
            report(reader, PDN_IGNORED_TEXT, token.text);
        reader->scanner = ahead;
    }
    ahead = reader->scanner;
    if (find_game(&ahead, &prose)) {
        // Just before the end of a partial text, what seems to begin a game may not be whole.
        for (int i = 0; i < TOKENS_TO_BEGIN; i += token.kind != TOKEN_COMMENT)
            scan(&ahead, &token);
        return;
    }
    if (prose.at) report(reader, PDN_IGNORED_TEXT, prose);
    for (scan(&reader->scanner, &token); token.kind != TOKEN_END; scan(&reader->scanner, &token))
        if (token.kind == TOKEN_COMMENT) add_comment(reader, comment, token.value);
}

PdnSource pdn_source(Cursor text) {
    return (PdnSource){.start = text.at, .rest = text};
}

bool pdn_has_game(const PdnSource *source) {
    Cursor rest = source->rest;
    take_spaces(&rest);
    return rest.at < rest.end;
}

// Comments that stand before a title are the game's too.
static void read_prose(Reader *reader, Scanner from, Cursor prose) {
    Token token;
    for (scan(&from, &token); token.kind == TOKEN_COMMENT; scan(&from, &token))
        add_comment(reader, &reader->game->comment, token.value);
    report(reader, PDN_IGNORED_TEXT, prose);
}

bool pdn_read_game(PdnSource *source, PdnGame *game) {
    *game = (PdnGame){.start = start_position()};
    Scanner start = {source->rest, source};
    Reader reader = {.scanner = start, .game = game, .arena = &game->arena};
    Cursor prose;
    bool found = find_game(&reader.scanner, &prose);
    if (found && prose.at) read_prose(&reader, start, prose);
    bool readable = found && read_header(&reader);
    game->final = game->start;
    if (!found) {
        report(&reader, PDN_NOT_PDN, trimmed(source->rest));
        reader.scanner.text.at = source->rest.end;
    } else {
        if (!readable || !read_moves(&reader)) skip_game(&reader);
        read_ending(&reader);
    }
    source->rest = reader.scanner.text;
    return !game->arena.failed;
}
