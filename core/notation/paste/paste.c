// The way of a game through the paste reader, and what keeps its moves off a wrong position.
#include "notation/paste/paste.h"

#include <stdlib.h>

// How many plies further another variant must read a game before that is no mere slip.
enum { PLIES_OF_OTHER_GAME = 4, TOKENS_OF_LOOKAHEAD = 4 };

// Books tell the turn in words, before the position or in the rest of its paragraph.
static ParsedFen read_start(const Paste *paste, Variant variant) {
    const Record *record = paste->record;
    if (!record->fen.at) return (ParsedFen){.position = start_position(variant)};
    ParsedFen start = read_pasted_position(variant, record->fen, record->source->rest.end);
    const Token *end = paste->frame.moves;
    while (start.turn_unknown && end < paste->frame.end && end->line_breaks < 2 &&
           !is_move_like(end))
        end++;
    if (start.turn_unknown &&
        mentions(text_of(paste->frame.title, end - 1),
                 "black to \0black moves\0black plays\0aux noirs\0noirs jouent\0"
                 "zwart aan zet\0zwart is aan zet\0zwart speelt\0zwart begint\0"))
        start.position.turn = BLACK;
    return start;
}

// A game that is not legal in the variant assumed may be of another.
static bool is_other_game(Paste *paste, const FoundLine *own) {
    Record *record = paste->record;
    const Token *first = own->plies ? NULL : own->fault;
    int own_size = variant_rules(record->variant)->board.size;
    int type = first && is(first, TOKEN_BAD_MOVE) && first->number == CHESS_MOVE ? GAME_CHESS
                                                                                 : GAME_NOT_KNOWN;
    if (first && is(first, TOKEN_MOVE) && own_size != 8 && is_one_of(*first->text.at, "abcdefgh"))
        type = GAME_8X8;
    unsigned fits = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT && !record->names_variant; variant++) {
        const Rules *rules = variant_rules(variant);
        ParsedFen start = read_start(paste, variant);
        if (start.problem) continue;
        FoundLine line =
            find_line(record, paste->frame.moves, paste->frame.end, &start, /*marks=*/false);
        fits |= (unsigned)!line.fault << variant;
        bool is_resized = rules->board.size != own_size;
        int needed =
            own->plies + (is_resized && first && !record->fen.at ? 1 : PLIES_OF_OTHER_GAME);
        if (type == GAME_NOT_KNOWN && line.plies >= needed && (is_resized || !line.fault))
            type = is_resized && rules->board.size == 8 ? GAME_8X8 : rules->game_type;
    }
    if (type == GAME_NOT_KNOWN) return false;
    PdnProblem *problem =
        report(record, PDN_OTHER_GAME, record->fen.at ? record->fen : own->fault->text);
    problem->game_type = type;
    problem->lists_fits = !record->names_variant;
    problem->fits = fits;
    return true;
}

// Moves are never played from the start if the words before them may have given another position.
static bool has_unread_position(Paste *paste, const FoundLine *line) {
    const Token *end = line->fault ? line->fault : line->stop;
    int origins[2] = {line->plies || !line->fault ? 0 : -1};
    for (const Token *token = paste->frame.moves; token <= line->last && !origins[1]; token++) {
        if (token->move && !origins[0]) end = token;
        if (token->move)
            origins[origins[0] > 0] = number_of(paste->record->variant, move_from(token->move));
    }
    for (const Token *from = paste->frame.title, *token = from; token <= end; token++) {
        if (token < end && !ends_moves(token) && !is(token, TOKEN_COMMENT)) continue;
        const char *lists =
            from < token ? find_unread_lists(text_of(from, token - 1), origins) : NULL;
        if (lists)
            return report(paste->record, PDN_UNREAD_POSITION, (Cursor){lists, token[-1].text.end});
        from = token + 1;
    }
    return false;
}

// A Result tag such as `4-6` comes again after the moves, where it looks like one.
static void drop_other_result(Frame *frame, Cursor result) {
    Token *last = frame->end - 1;
    Token *token = last;
    while (token > frame->moves && span_length(text_of(token, last)) < span_length(result))
        token--;
    if (token < frame->moves || !same_text(text_of(token, last), result)) return;
    frame->is_terminated = true;
    for (frame->end = token; token <= last; token++)
        *token = (Token){.kind = TOKEN_RESULT, .text = token->text};
}

static bool is_figure(const Token *token) {
    return is(token, TOKEN_WORD) && (is_digit(*token->text.at) || is_digit(token->text.end[-1]));
}

static void record_moves(Paste *paste) {
    Record *record = paste->record;
    Frame *frame = &paste->frame;
    ParsedFen start = read_start(paste, record->variant);
    bool is_readable = start_moves(record, &start);
    if (record->result.at) drop_other_result(frame, record->result);
    if (frame->moves == frame->tags)
        frame->moves[is(frame->moves, TOKEN_NUMBER)].in_sentence = false;
    FoundLine line = {.last = frame->moves - 1};
    if (is_readable) line = find_line(record, frame->moves, frame->end, &start, /*marks=*/true);
    if (record->fen.at && line.fault && move_victims(line.fault[-1].move) &&
        is_word(line.fault->text, "x"))
        line.fault->kind = TOKEN_VERDICT, line.fault = NULL; // `18x36 x`
    if (!record->is_other_game && (start.problem || line.fault))
        record->is_other_game = is_other_game(paste, &line);
    if (!record->is_other_game && start.problem)
        report(record, PDN_BAD_FEN, record->fen)->fen = start;
    if (!is_readable || record->is_other_game ||
        (!record->fen.at && has_unread_position(paste, &line))) {
        record->game->start = record->line->position = start_position(record->variant);
        close_game(paste, &(FoundLine){line.last, .fault = line.fault});
        return;
    }
    bool lacks_solution = record->fen.at && !line.fault;
    for (const Token *token = frame->moves; token < frame->end; token++) {
        paste->has_semicolons |= token->after_semicolon && token->move;
        if (is(token, TOKEN_OPEN) && token->number == PDN_MAX_DEPTH)
            report(record, PDN_TOO_DEEP, token->text);
        // Problemists may give a move by its last square alone, `18 (31) 36`, which is not read.
        bool is_square = token > line.last && token->span == 2 && is_figure(token + 1) &&
                         span_length(token[1].text) < 3;
        if (!lacks_solution || !is_square || !(is_figure(token - 1) || is_figure(token + 3)))
            continue;
        report(record, PDN_UNEXPECTED_TEXT, text_of(token - is_figure(token - 1), token + 2));
        lacks_solution = false;
    }
    record_line(paste, frame->moves, frame->end);
}

// Outside the moves, comments are the game's and words are left out.
static void record_outside(Paste *paste, const Token *token, const Token *end) {
    const Frame *frame = &paste->frame;
    for (PdnProblem *stray = NULL; token < end; token++) {
        if (ends_moves(token) && token >= frame->tags && token < frame->moves) {
            Tag tag = tag_of(paste->record, token);
            add_tag(paste->record, &tag);
            stray = NULL;
        } else if (is(token, TOKEN_COMMENT)) {
            add_comment(paste->record, token->value);
        } else if (token < frame->end || !is(token, TOKEN_RESULT) || token->number) {
            if (!stray) stray = report(paste->record, PDN_IGNORED_TEXT, token->text);
            stray->text.end = token->text.end;
            if (token < frame->tags && stated_result(token))
                paste->title_result = (PdnResult)stated_result(token)->number;
        }
    }
}

bool read_pasted(Record *record) {
    Tokens tokens = {.rest = record->source->rest};
    Paste paste = {.record = record};
    const Frame *frame = &paste.frame;
    bool *failed = &record->arena->failed;
    bool needs_more = true;
    while (needs_more && !tokens.is_whole && !*failed && !(*failed = !read_more_tokens(&tokens))) {
        paste.frame = find_frame(record, &tokens);
        needs_more = frame->furthest - tokens.all + TOKENS_OF_LOOKAHEAD >= tokens.count;
    }
    record->source->reached_end |= needs_more || tokens.is_cut;
    const char *rest = record->source->rest.end;
    if (frame->tags && !*failed) {
        record_outside(&paste, frame->title, frame->moves);
        record_moves(&paste);
        close_line(record);
        if (!record->has_result) add_result(record, paste.title_result, frame->title->text);
        record_outside(&paste, frame->end, frame->next);
        if (!is(frame->next, TOKEN_END)) rest = frame->next[-1].text.end;
    } else {
        report(record, PDN_NOT_PDN, trimmed(record->source->rest));
    }
    record->source->rest.at = rest;
    free(tokens.all);
    return !*failed;
}
