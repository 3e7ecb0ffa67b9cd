#include "notation/pdn/reader.h"

#include <assert.h>

PdnProblem *report(Reader *reader, PdnCode code, Cursor text) {
    int *count = &reader->problem_counts[pdn_is_error(code)];
    if (*count > PDN_MAX_PROBLEMS) return &reader->unlisted;
    if ((*count)++ == PDN_MAX_PROBLEMS) code = PDN_TOO_MANY_PROBLEMS;
    PdnProblem *problem = arena_alloc(reader->arena, sizeof *problem);
    if (!problem) return &reader->unlisted;
    assert(text.at >= reader->source->start && text.at <= text.end);
    size_t offset = (size_t)(text.at - reader->source->start);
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

void find_matches(const Position *position, const Token *token, MoveList *matches) {
    matches->count = 0;
    if (token->kind != TOKEN_MOVE) return;
    MoveList legal;
    if (can_capture(position, position->turn)) {
        generate_captures(position, &legal);
    } else {
        // Only the piece that is named need be tried: to it, the others are all mere obstacles.
        Position alone = *position;
        alone.pieces[alone.turn] &= bit(token->path.squares[0]);
        alone.pieces[opponent(alone.turn)] = occupied_squares(position) ^ alone.pieces[alone.turn];
        generate_quiet_moves(&alone, &legal);
    }
    match_written(position, &legal, &token->path, matches);
    if (matches->count > 1) sort_moves(INTERNATIONAL, matches);
}

bool is_legal(const Position *position, const Token *token) {
    MoveList matches;
    find_matches(position, token, &matches);
    return matches.count > 0;
}

bool is_opening_move(const Token *token) {
    Position start = start_position(INTERNATIONAL);
    return is_legal(&start, token);
}

bool is_alternative(const Position *before, const Position *after, const Token *token) {
    if (token->kind != TOKEN_MOVE) return true;
    if (is_short_move(&token->path)) return is_legal(before, token) && !is_legal(after, token);
    return contains(before->pieces[before->turn], token->path.squares[0]);
}

bool is_forcing_star(const Reader *reader, const Token *token) {
    const char *at = token->text.at;
    return token->kind == TOKEN_RESULT && token->number == RESULT_UNKNOWN &&
           at > reader->source->rest.at && (is_digit(at[-1]) || at[-1] == '!');
}
