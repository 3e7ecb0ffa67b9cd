#include "notation/pdn/build_line.h"

#include <string.h>

#include "notation/pdn/brackets.h"
#include "notation/pdn/closing.h"
#include "notation/pdn/line.h"

// The text between two steps of a line.
typedef struct {
    const char *end;
    bool is_last;
    bool ends_in_error;
    const char *result; // the place of the game's result, which is no comment
    Cursor words;       // a remark without braces, as far as it is read
    Cursor number;      // of the next move, unless words follow it
    bool lost_reply;    // a bracket in it gave an error for the next turn
} Gap;

static void build_line(Reader *reader, Scanner *scanner, Line *line, const ChosenLine *chosen,
                       Closing *closing);

static void add_words(Gap *gap, Cursor text) {
    if (!gap->words.at) gap->words.at = gap->number.at ? gap->number.at : text.at;
    gap->words.end = text.end;
    gap->number.at = NULL;
}

// Words before a game's first move are its title.
static void end_words(Reader *reader, Line *line, Gap *gap) {
    Cursor words = gap->words;
    if (!words.at) return;
    gap->words.at = NULL;
    words.end += next_byte((Cursor){words.end, reader->source->rest.end}) == '.';
    bool is_title = !line->last && line->depth == 0;
    report(reader, is_title ? PDN_IGNORED_TEXT : PDN_BARE_COMMENT, words);
    if (!is_title) add_line_comment(reader, line, words);
}

// `{oops 19-23 {next}` is one comment, which may have swallowed a move.
static void check_inner_brace(Reader *reader, const Line *line, const Token *token) {
    const char *brace = memchr(token->value.at, '{', span_length(token->value));
    Token move = {.kind = TOKEN_MOVE};
    for (Cursor text = {token->value.at, brace}; brace && text.at < text.end;) {
        if (!take_move(INTERNATIONAL, &text, &move.path)) {
            if (!take_number(&text, &move.number)) text.at++;
        } else if (is_legal(&line->position, &move)) {
            report(reader, PDN_MOVE_IN_COMMENT, token->text);
            return;
        }
    }
}

static void read_comment(Reader *reader, Line *line, Gap *gap, const Token *token) {
    end_words(reader, line, gap);
    // We write `{}` between the comment on one move and that before the next.
    line->comments_lead |= gap->number.at || is_word(token->text, "{}");
    gap->number.at = NULL;
    check_inner_brace(reader, line, token);
    add_line_comment(reader, line, token->value);
}

// Returns false if it is to be kept as a comment: there is no move that it could replace.
static bool read_variation(Reader *reader, Scanner scanner, Line *line, Gap *gap, Bracket bracket,
                           bool is_ahead) {
    Line variation = {.position = is_ahead ? line->position : line->before,
                      .plies = line->plies - !is_ahead,
                      .depth = line->depth + 1,
                      .comments_lead = true};
    const char *limit = bracket.end;
    if (bracket.closed) // by one character, of any width
        while ((*--limit & 0xC0) == 0x80) {
        }
    scanner.in_sentence = false;
    ChosenLine chosen = choose_line(
        reader, scanner, &(LineStart){&variation.position, false, variation.plies, limit});
    if (is_ahead && gap->is_last && bracket.closed && !chosen.error.text.at) return false;
    gap->lost_reply |= is_ahead && chosen.error.text.at;
    chosen.end = limit;
    build_line(reader, &scanner, &variation, &chosen, NULL);
    add_variation(line, variation.first, is_ahead);
    return true;
}

static void read_bracket(Reader *reader, Scanner *scanner, Line *line, Gap *gap,
                         const Token *open) {
    Bracket bracket = find_bracket(reader, *scanner, open);
    Cursor text = {open->text.at, bracket.end};
    Token first;
    peek_move(*scanner, &first);
    if (scanner->depth > PDN_MAX_DEPTH) {
        report(reader, PDN_TOO_DEEP, open->text);
    } else if (bracket.end > gap->end || (first.kind == TOKEN_CLOSE && !gap->words.at)) {
        line->brackets++;
        line->bracket = open->text;
        line->plies_at_bracket = line->plies;
        return;
    } else if (open->text.at == gap->result) {
        // It is no comment.
    } else if (gap->words.at) {
        add_words(gap, text);
    } else {
        bool has_moves = is_move_like(first.kind) || first.kind == TOKEN_SETUP ||
                         first.kind == TOKEN_OPEN || !bracket.closed;
        bool is_ahead = !line->last || !is_alternative(&line->before, &line->position, &first);
        if (!has_moves || !read_variation(reader, *scanner, line, gap, bracket, is_ahead))
            add_line_comment(reader, line, text);
        if (!bracket.closed && line->depth == 0) report(reader, PDN_UNCLOSED_VARIATION, open->text);
    }
    skip_bracket(scanner, open, bracket);
}

static void read_closing_bracket(Reader *reader, Scanner *scanner, Line *line, const Token *token) {
    if (line->brackets == 0) {
        while (take_word(&scanner->text, ")")) {
        }
        report(reader, PDN_UNMATCHED_BRACKET, token->text);
        return;
    }
    line->brackets--;
    if (line->plies > line->plies_at_bracket + 1)
        report(reader, PDN_BRACKETED_MOVES, (Cursor){line->bracket.at, token->text.end});
}

static void read_result(Reader *reader, Scanner after, Line *line, const Gap *gap,
                        const Token *token) {
    Token next;
    if (token->kind == TOKEN_VERDICT || token->number != RESULT_UNKNOWN)
        add_line_comment(reader, line, token->text);
    else if (line->last && is_forcing_star(reader, token) &&
             (!gap->is_last || line->depth > 0 || peek(after, &next) == TOKEN_OPEN))
        add_nag(reader, line, NAG_FORCED, token->text);
}

static void read_token(Reader *reader, Scanner *scanner, Line *line, Gap *gap, const Token *token) {
    TokenKind kind = token->kind;
    bool is_result = kind == TOKEN_RESULT || kind == TOKEN_VERDICT;
    if (!line->last && line->depth == 0 && gap->words.at && states_result(*scanner, token))
        reader->title_result = (PdnResult)token->number;
    if (kind == TOKEN_COMMENT || kind == TOKEN_REMARK) {
        read_comment(reader, line, gap, token);
    } else if (kind == TOKEN_NUMBER) {
        if (gap->words.at && gap->number.at) add_words(gap, gap->number);
        gap->number = token->text;
    } else if (kind == TOKEN_OPEN) {
        read_bracket(reader, scanner, line, gap, token);
    } else if (kind == TOKEN_CLOSE && (line->brackets > 0 || !gap->words.at)) {
        read_closing_bracket(reader, scanner, line, token);
    } else if (is_result &&
               (token->text.at == gap->result || (gap->is_last && is_word(token->text, "*"))) &&
               !is_forcing_star(reader, token)) {
        // It is no comment.
    } else if (gap->words.at || (!is_result && !is_annotation(kind))) {
        add_words(gap, token->text);
    } else if (is_result) {
        read_result(reader, *scanner, line, gap, token);
    } else if (kind == TOKEN_NAG) {
        add_nag(reader, line, token->number, token->text);
    } else {
        add_marks(reader, line, token->text);
    }
}

static void read_gap(Reader *reader, Scanner *scanner, Line *line, Gap *gap) {
    Token token;
    for (scan(scanner, &token); token.text.at < gap->end; scan(scanner, &token))
        read_token(reader, scanner, line, gap, &token);
    if (gap->is_last && !gap->ends_in_error && gap->words.at && gap->number.at)
        add_words(gap, gap->number);
    end_words(reader, line, gap);
}

// On 64 squares, numbered to 32, a game opens from the third row of either side.
static bool opens_8x8_game(const Reader *reader, const Line *line, Cursor move) {
    Position start = start_position(INTERNATIONAL);
    Path path;
    if (reader->names_game || line->plies > 0 || line->depth > 0 ||
        !same_position(&line->position, &start) || !take_move(INTERNATIONAL, &move, &path))
        return false;
    int from = square_number(path.squares[0]);
    int to = square_number(path_end(&path));
    return (from >= 9 && from <= 12 && to >= 13 && to <= 16) ||
           (from >= 21 && from <= 24 && to >= 17 && to <= 20);
}

static void report_error(Reader *reader, const Line *line, Fault error) {
    if (error.code == PDN_ILLEGAL_MOVE && opens_8x8_game(reader, line, error.text)) {
        error.code = PDN_OTHER_GAME;
        error.game_type = GAME_8X8;
    }
    PdnProblem *problem = report(reader, error.code, error.text);
    problem->position = line->position;
    problem->game_type = error.game_type;
}

// `closing` is found for the main line, and NULL for a variation.
static void build_line(Reader *reader, Scanner *scanner, Line *line, const ChosenLine *chosen,
                       Closing *closing) {
    const Step *last = chosen->start;
    while (last && last->link) {
        last = last->link;
        if (!last->is_plain) read_gap(reader, scanner, line, &(Gap){.end = last->text.at});
        resume_after_move(scanner, last->text.end);
        add_entry(reader, line, last);
    }
    Gap gap = {.end = chosen->end, .is_last = true, .ends_in_error = chosen->error.text.at};
    if (closing) {
        *closing = find_closing(reader, *scanner, chosen, last);
        gap.end = chosen->other_result ? chosen->other_result : closing->end;
        gap.result = closing->result_text.at;
    }
    if (!last) return;
    if (gap.ends_in_error) gap.end = chosen->error.text.at;
    // A setup's error is about its FEN.
    while (chosen->error.code == PDN_BAD_FEN && *gap.end != '/')
        gap.end--;
    read_gap(reader, scanner, line, &gap);
    finish_line(reader, line);
    if (gap.ends_in_error && !gap.lost_reply) report_error(reader, line, chosen->error);
    if (!gap.ends_in_error && line->brackets > 0 && closing)
        report(reader, PDN_UNMATCHED_BRACKET, line->bracket);
}

void read_moves(Reader *reader, Scanner *scanner, bool is_readable) {
    PdnGame *game = reader->game;
    LineStart start = {.position = is_readable ? &game->start : NULL,
                       .turn_unknown = reader->turn_unknown};
    ChosenLine chosen = choose_line(reader, *scanner, &start);
    if (chosen.start) game->start = chosen.start->after;
    Line line = {.position = game->start, .written_ply = (int)game->start.turn};
    Closing closing;
    build_line(reader, scanner, &line, &chosen, &closing);
    note_result(reader, closing.result, closing.result_text);
    game->moves = line.first;
    game->final = line.position;
    if (line.first_number > 1 && line.first_number <= PDN_MAX_FIRST_NUMBER)
        game->first_number = line.first_number;
    scanner->text.at = closing.end;
}
