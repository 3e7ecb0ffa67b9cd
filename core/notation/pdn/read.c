// Where games begin and end in a text that may hold anything.
#include <assert.h>

#include "notation/pdn/build_line.h"
#include "notation/pdn/closing.h"
#include "notation/pdn/header.h"
#include "notation/pdn/tag_token.h"

// The most that `begins_game` looks at, and what could still be part of the last.
enum { TOKENS_TO_BEGIN = 5 };

// Logs and articles have words in square brackets too.
static bool is_convincing_tag(Scanner scanner, const Token *token) {
    Token next;
    if (token->kind != TOKEN_TAG) return false;
    if ((token->quoted && !token->damaged) || is_usual_tag(token->name)) return true;
    scan(&scanner, &next);
    return (next.kind == TOKEN_TAG && is_usual_tag(next.name)) || is_first_number(scanner, &next);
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

static bool is_mention(Scanner scanner, const Token *token) {
    if (token->kind != TOKEN_NUMBER && token->kind != TOKEN_MOVE) return false;
    Token move = *token;
    if (token->kind == TOKEN_NUMBER) peek(scanner, &move);
    Passage passage = measure_passage(scanner, token);
    return !opens_game(scanner, &passage, &move) ||
           (token->kind == TOKEN_MOVE && passage.runs_on && passage.moves == 1);
}

// What stands before a game.
typedef struct {
    Cursor text; // may be empty
    PdnResult result;
} Title;

// Moves to the next game, or to the comments that lead it; false if there is none.
static bool find_game(Scanner *scanner, Title *title, bool takes_mention) {
    Scanner ahead = *scanner;
    Token token;
    bool other_format = false;
    *title = (Title){0};
    for (scan(&ahead, &token); token.kind != TOKEN_END; scan(&ahead, &token)) {
        if (begins_game(ahead, &token, title->text.at) &&
            (!other_format || surely_begins_game(ahead, &token)) &&
            (takes_mention || !is_mention(ahead, &token)))
            return true;
        if (token.kind == TOKEN_COMMENT) continue;
        other_format |= shows_other_format(token.text, !title->text.at);
        if (!title->text.at) title->text.at = token.text.at;
        title->text.end = token.text.end;
        if (states_result(ahead, &token)) title->result = (PdnResult)token.number;
        ahead.among_moves = false;
        ahead.depth = 0;
        *scanner = ahead;
    }
    return false;
}

static Scanner scanner_at(PdnSource *source, const char *place) {
    return (Scanner){.text = {place, source->rest.end}, .source = source};
}

// What follows the terminator belongs to this game if it is on the same line, or if no other comes.
// Gives the place where the next game is to be looked for.
static const char *read_ending(Reader *reader, Scanner ahead) {
    const char *end = ahead.text.at;
    Token token;
    Title title;
    PdnMove *last = reader->game->moves;
    while (last && last->next)
        last = last->next;
    Buffer *comment = last ? &last->comment : &reader->game->comment;
    resume_after_move(&ahead, end);
    for (scan(&ahead, &token);; scan(&ahead, &token)) {
        if (token.kind == TOKEN_COMMENT && !token.line_breaks)
            add_comment(reader, comment, token.value);
        else if (token.kind != TOKEN_RESULT)
            break;
        else if (token.number != RESULT_UNKNOWN) // the first may have been a mistyped move
            report(reader, PDN_IGNORED_TEXT, token.text);
        end = token.text.end;
    }
    ahead = scanner_at(reader->source, end);
    if (find_game(&ahead, &title, /*takes_mention=*/false)) {
        // Just before the end of a partial text, what seems to begin a game may not be whole.
        for (int i = 0; i < TOKENS_TO_BEGIN; i += token.kind != TOKEN_COMMENT)
            scan(&ahead, &token);
        return end;
    }
    if (title.text.at) report(reader, PDN_IGNORED_TEXT, title.text);
    ahead = scanner_at(reader->source, end);
    for (scan(&ahead, &token); token.kind != TOKEN_END; scan(&ahead, &token))
        if (token.kind == TOKEN_COMMENT) add_comment(reader, comment, token.value);
    return ahead.text.end;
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
static void read_title(Reader *reader, Scanner from, Title title) {
    Token token;
    for (scan(&from, &token); token.kind == TOKEN_COMMENT; scan(&from, &token))
        add_comment(reader, &reader->game->comment, token.value);
    report(reader, PDN_IGNORED_TEXT, title.text);
    reader->title_result = title.result;
}

bool pdn_read_game(PdnSource *source, PdnGame *game) {
    assert(source->rest.at < source->rest.end);
    *game = (PdnGame){.start = start_position(INTERNATIONAL),
                      .final = start_position(INTERNATIONAL),
                      .first_number = 1};
    Reader reader = {.source = source, .game = game, .arena = &game->arena};
    Scanner start = scanner_at(source, source->rest.at);
    Scanner scanner = start;
    Title title;
    bool found = find_game(&scanner, &title, /*takes_mention=*/false);
    if (!found) {
        scanner = start;
        found = find_game(&scanner, &title, /*takes_mention=*/true);
    }
    if (found) {
        if (title.text.at) read_title(&reader, start, title);
        read_moves(&reader, &scanner, read_header(&reader, &scanner, start.text.at));
        if (!reader.has_result) game->result = reader.title_result;
        source->rest.at = read_ending(&reader, scanner);
    } else {
        report(&reader, PDN_NOT_PDN, trimmed(source->rest));
        source->rest.at = source->rest.end;
    }
    return !game->arena.failed;
}
