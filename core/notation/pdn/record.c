#include "notation/pdn/reader.h"

PdnProblem *report(Record *record, PdnCode code, Cursor text) {
    int *count = &record->problem_counts[pdn_is_error(code)];
    if (*count > PDN_MAX_PROBLEMS || is_full(record)) return &record->unlisted;
    if ((*count)++ == PDN_MAX_PROBLEMS) code = PDN_TOO_MANY_PROBLEMS;
    PdnProblem *problem = arena_alloc(record->arena, sizeof *problem);
    if (!problem) return &record->unlisted;
    assert(text.at >= record->source->start && text.at <= text.end);
    size_t offset = (size_t)(text.at - record->source->start);
    PdnProblem **link = &record->game->problems;
    while (*link && (*link)->offset <= offset)
        link = &(*link)->next;
    *problem = (PdnProblem){.next = *link, .code = code, .offset = offset, .text = text};
    problem->position = record->line->position;
    return *link = problem;
}

void set_turn(Record *record, Side turn) {
    record->line->position.turn = turn;
    if (record->unknown_turn) record->unknown_turn->turn = turn;
    record->unknown_turn = NULL;
}

// Past the limit the moves are still followed, to find the end of the game, but not kept.
static void add_entry(Record *record, PdnMove *entry, Cursor text, Position after) {
    OpenLine *line = record->line;
    if (record->entries == MAX_GAME_PLIES) report(record, PDN_TOO_LONG, text);
    if (record->entries == MAX_GAME_PLIES) record->game->final = record->lines->position;
    record->entries += !is_full(record);
    record->unknown_turn = NULL;
    line->before = line->position;
    line->position = after;
    if (!entry || is_full(record)) return;
    entry->comment_before = line->leading;
    *(line->last ? &line->last->next : &line->first) = entry;
    line->last = entry;
    line->last_variation = NULL;
    line->last_nag = NULL;
    line->leading = (Buffer){0};
    line->comments_lead = false;
}

static void count_move(Record *record, const Token *number) {
    OpenLine *line = record->line;
    int half = half_turn(&line->position);
    if (number && !record->has_number && !is_in_variation(record)) {
        int ply = half_turn(&record->game->start); // as the writer would count from move 1
        for (const PdnMove *move = line->first; move; move = move->next)
            ply += !move->setup || half_turn(move->setup) != ply % 2;
        int first = number->number - ply / 2;
        if (first > 1 && first <= PDN_MAX_FIRST_NUMBER) record->game->first_number = first;
        record->has_number = true;
    }
    if (number && line->number && number->number > line->number + half)
        report(record, PDN_SKIPPED_NUMBER, number->text);
    if (number && number->number < line->number) report(record, PDN_REPEATED_NUMBER, number->text);
    if (number) line->number = number->number;
    if (line->number) line->number += half;
}

void add_move(Record *record, const Token *token, const Token *number, bool is_strict) {
    const Position *position = &record->line->position;
    count_move(record, number);
    // The other moves bear only on how a capture is written.
    MoveList legal;
    legal.count = 0;
    if (!is_strict && move_victims(token->move)) generate_moves(position, &legal);
    PdnMove *entry = is_full(record) ? NULL
                     : is_strict     ? pdn_new_written_move(record->arena, token->text)
                                     : pdn_new_move(record->arena, position, &legal, token->move);
    add_entry(record, entry, token->text, play(position, token->move));
}

void add_setup(Record *record, const ParsedFen *fen, Cursor text) {
    PdnMove *entry = pdn_new_setup(record->arena, &fen->position);
    add_entry(record, entry, text, fen->position);
    record->line->number = 0;
    if (entry && fen->turn_unknown) record->unknown_turn = (Position *)entry->setup;
}

// One space goes from each end, as in `{ text }`. Any more are kept, so that nothing written is
// lost. Line breaks become LF.
void add_comment(Record *record, Cursor text) {
    static const char PADDINGS[] = " \0\r\n\0\r\0\n\0";
    OpenLine *line = record->line;
    Buffer *comment = line->last ? &line->last->comment : &record->game->comment;
    if (line->comments_lead) comment = &line->leading;
    if (is_full(record)) return;
    take_listed(&text, PADDINGS);
    take_ending(&text, PADDINGS);
    if (comment->length > 0 && text.at < text.end) append_byte(record->arena, comment, ' ');
    while (text.at < text.end) {
        Cursor part = {text.at, end_of_line(text)};
        append_span(record->arena, comment, part);
        text.at = part.end;
        if (take_line_break(&text)) append_byte(record->arena, comment, '\n');
    }
}

static void add_nag(Record *record, int number) {
    OpenLine *line = record->line;
    PdnNag *nag = is_full(record) ? NULL : arena_alloc(record->arena, sizeof *nag);
    if (!nag) return;
    nag->number = number;
    *(line->last_nag ? &line->last_nag->next : &line->last->nags) = nag;
    line->last_nag = nag;
}

// `{oops 19-23 {next}` is one comment, which may have swallowed a move.
static void check_inner_brace(Record *record, const Token *token) {
    const char *brace = memchr(token->value.at, '{', span_length(token->value));
    MoveList matches;
    for (Cursor text = {token->value.at, brace}; brace && text.at < text.end;) {
        Token move = {0};
        if (!is_digit(*text.at) || take_token(&text, &move) == TOKEN_WORD)
            text.at += !take_number(&text, &move.number);
        if (!find_matches(&record->line->position, &move, &matches)) continue;
        report(record, PDN_MOVE_IN_COMMENT, token->text);
        return;
    }
}

void add_annotation(Record *record, const Token *token) {
    if (token->kind == TOKEN_COMMENT || token->kind == TOKEN_REMARK) {
        // We write `{}` between the comment on one move and that before the next.
        record->line->comments_lead |= is_word(token->text, "{}");
        check_inner_brace(record, token);
        add_comment(record, token->value);
    } else if (!record->line->last) {
        report(record, PDN_IGNORED_TEXT, token->text);
    } else if (token->kind == TOKEN_NAG) {
        add_nag(record, token->number);
    } else {
        // A run longer than any NAG stands for, such as `!!!`, makes several.
        for (Cursor rest = token->text; rest.at < rest.end;) {
            int number = PDN_MARK_COUNT;
            while (number > 0 && !take_word(&rest, PDN_MARKS[number]))
                number--;
            if (number > 0) add_nag(record, number);
            rest.at += number == 0;
        }
    }
}

bool open_variation(Record *record) {
    OpenLine *outer = record->line;
    if ((!outer->last && !is_full(record)) || outer == record->lines + PDN_MAX_DEPTH) return false;
    *++record->line = (OpenLine){outer->before, outer->before, .comments_lead = true};
    record->unknown_turn = NULL;
    return true;
}

void close_line(Record *record) {
    OpenLine *line = record->line;
    // The comments that wait for a move go to the last one instead.
    line->comments_lead = false;
    if (line->last || !is_in_variation(record)) add_comment(record, buffer_span(line->leading));
    if (!is_in_variation(record)) {
        record->game->moves = line->first;
        if (!is_full(record)) record->game->final = line->position;
        return;
    }
    OpenLine *outer = --record->line;
    outer->comments_lead = true;
    if (!line->first) return;
    // A comment between two variations introduces the second.
    if (line->first->comment_before.length == 0) {
        line->first->comment_before = outer->leading;
        outer->leading = (Buffer){0};
    }
    PdnMove *previous = outer->last_variation;
    *(previous ? &previous->next_variation : &outer->last->variations) = line->first;
    outer->last_variation = line->first;
}
