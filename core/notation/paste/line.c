#include "notation/paste/paste.h"

// The text of a line since its last move.
typedef struct {
    Token *first;
    Cursor words;        // a remark without braces
    const Token *number; // of the next move, unless words follow it
    const Token *reply;  // that is open
    int reply_moves;
    bool is_last;    // no move follows
    bool lost_reply; // a bracket had an error for the next turn
} Gap;

static void add_words(Gap *gap, Cursor text) {
    if (!gap->words.at) gap->words.at = gap->number ? gap->number->text.at : text.at;
    gap->words.end = text.end;
    gap->number = NULL;
}

// Words before a game's first move are its title.
static void end_words(Record *record, Gap *gap) {
    Cursor words = gap->words;
    if (!words.at) return;
    gap->words.at = NULL;
    words.end += next_byte((Cursor){words.end, record->source->rest.end}) == '.';
    bool is_title = !record->line->last && !is_in_variation(record);
    report(record, is_title ? PDN_IGNORED_TEXT : PDN_BARE_COMMENT, words);
    if (!is_title) add_comment(record, words);
}

static void report_fault(Record *record, const FoundLine *line) {
    const Token *fault = line->fault;
    Cursor text = fault->text;
    Path path;
    PdnCode code = is(fault, TOKEN_BROKEN) ? (PdnCode)fault->number : PDN_UNEXPECTED_TEXT;
    if (is_move_like(fault) && !is_legal(&line->position, fault)) {
        text.end += fault[1].text.end == text.end + 1 && is_letter(*text.end);
        bool is_move =
            read_move(record->variant, text, &path) && names_a_move(&line->position, &path);
        code = is_move && is(fault, TOKEN_MOVE) ? PDN_ILLEGAL_MOVE : PDN_BAD_MOVE;
    }
    if (is(fault, TOKEN_SETUP)) code = PDN_BAD_FEN, text = fault->value;
    PdnProblem *problem = report(record, line->offered[0] ? PDN_AMBIGUOUS_LINE : code, text);
    if (code == PDN_BAD_FEN) problem->fen = read_fen(record->variant, text);
    problem->position = line->position;
    problem->chosen = line->offered[0];
    problem->rival = line->offered[1];
}

// A semicolon parts two variations where the first turn comes again.
static bool begins_variation(const Paste *paste, const Token *first, const Token *token) {
    if (!token->after_semicolon || token <= first) return false;
    const Token *number = number_before(first);
    if (is(token, TOKEN_NUMBER)) return number && ply_of(token) == ply_of(number);
    return !paste->has_semicolons && is_legal(&paste->record->line->before, token);
}

static void record_variations(Paste *paste, Token *open) {
    Token *end = open + open->span + !open->is_closed;
    const Token *first = first_inside(open);
    for (Token *from = open + 1, *to = from; from < end; from = to) {
        do
            to += to->span + 1;
        while (to < end && !begins_variation(paste, first, to));
        if (!open_variation(paste->record)) return;
        record_line(paste, from, to < end ? to : end);
        close_line(paste->record);
    }
}

// Whether a move would take the place of the last one, rather than follow it.
static bool is_alternative(const Record *record, const Token *move) {
    const OpenLine *line = record->line;
    Path path;
    if (!line->last && !is_full(record)) return false;
    if (!read_move(record->variant, move->text, &path)) return true;
    if (is_short_move(&path))
        return is_legal(&line->before, move) && !is_legal(&line->position, move);
    return contains(line->before.pieces[line->before.turn], path.squares[0]);
}

// One that holds the next turn waits for the move that it would replace; without one, it is a
// comment.
static void record_bracket(Paste *paste, Gap *gap, Token *open) {
    Record *record = paste->record;
    Token *last = open + open->span;
    const Token *first = first_inside(open);
    bool has_moves = first <= last && (is_move_like(first) || is(first, TOKEN_SETUP));
    if (!open->is_closed && !is_in_variation(record))
        report(record, PDN_UNCLOSED_VARIATION, open->text);
    if (has_moves && is_alternative(record, first)) {
        record_variations(paste, open);
    } else if (!(open->is_early = has_moves && !gap->is_last)) {
        ParsedFen start = {.position = record->line->position};
        FoundLine line = find_line(record, open + 1, has_moves ? last + !open->is_closed : open + 1,
                                   &start, /*marks=*/false);
        gap->lost_reply |= line.fault != NULL;
        if (line.fault) report_fault(record, &line);
        if (!line.fault && open->is_closed && open->span > 1)
            add_comment(record, text_of(open, last));
    }
}

static void record_move(Paste *paste, Gap *gap, Token *token) {
    Record *record = paste->record;
    end_words(record, gap);
    if (token->is_ambiguous) report(record, PDN_AMBIGUOUS_MOVE, token->text)->chosen = token->move;
    add_move(record, token, number_before(token), /*is_strict=*/false);
    for (Token *early = gap->first; early < token; early += early->is_reply ? 1 : early->span + 1)
        if (early->is_early) record_variations(paste, early);
    record->line->comments_lead = false;
    *gap = (Gap){token + 1, .reply = gap->reply, .reply_moves = gap->reply_moves + 1};
}

static void record_token(Paste *paste, Gap *gap, Token *token) {
    Record *record = paste->record;
    const Token *result = stated_result(token);
    if (token->is_rival) report(record, PDN_AMBIGUOUS_REMARK, token->text);
    if (result && gap->words.at && record->entries == 0)
        paste->title_result = (PdnResult)result->number;
    if (token->move) {
        record_move(paste, gap, token);
    } else if (is(token, TOKEN_COMMENT) || is(token, TOKEN_REMARK)) {
        end_words(record, gap);
        record->line->comments_lead |= gap->number != NULL;
        add_annotation(record, token);
    } else if (is(token, TOKEN_NUMBER)) {
        if (gap->words.at && gap->number) add_words(gap, gap->number->text);
        gap->number = token;
    } else if (token->is_reply) {
        gap->reply = token;
        gap->reply_moves = 0;
        if (!token->is_closed) report(record, PDN_UNMATCHED_BRACKET, token->text);
    } else if (is(token, TOKEN_CLOSE) && gap->reply) {
        if (gap->reply_moves > 1) report(record, PDN_BRACKETED_MOVES, text_of(gap->reply, token));
        gap->reply = NULL;
    } else if (is_forcing_star(token) && !gap->words.at) {
        if (!gap->is_last || is_in_variation(record) || is(token + 1, TOKEN_OPEN))
            add_annotation(record,
                           &(Token){.kind = TOKEN_NAG, .number = NAG_FORCED, .text = token->text});
    } else if (token == paste->result ||
               (is_word(token->text, "*") && (gap->is_last || !gap->words.at))) {
        // It is no comment.
    } else if (gap->words.at || is_move_like(token) || token->kind >= TOKEN_WORD) {
        add_words(gap, text_of(token, token + token->span));
    } else if (is(token, TOKEN_OPEN)) {
        record_bracket(paste, gap, token);
    } else if (is(token, TOKEN_CLOSE)) {
        report(record, PDN_UNMATCHED_BRACKET, token->text);
    } else if (is_annotation(token)) {
        add_annotation(record, token);
    } else {
        add_comment(record, token->text);
    }
}

void record_line(Paste *paste, Token *from, Token *end) {
    Record *record = paste->record;
    for (bool goes_on = true; goes_on;) {
        ParsedFen start = {.position = record->line->position,
                           .turn_unknown = record->unknown_turn};
        FoundLine line = find_line(record, from, end, &start, /*marks=*/true);
        set_turn(record, line.first_turn);
        goes_on = !line.fault && line.stop < end && is(line.stop, TOKEN_SETUP);
        if (goes_on) start = read_fen(record->variant, line.stop->value);
        if (start.problem) line.fault = line.stop, goes_on = false;
        if (!goes_on && !is_in_variation(record)) close_game(paste, &line), end = paste->frame.end;
        Gap gap = {.first = from};
        for (const Token *last = line.fault ? line.fault
                                 : goes_on  ? line.stop
                                            : end;
             from < last; from += from->is_reply ? 1 : from->span + 1) {
            gap.is_last = from > line.last && !goes_on;
            record_token(paste, &gap, from);
        }
        if (!line.fault && gap.words.at && gap.number) add_words(&gap, gap.number->text);
        end_words(record, &gap);
        if (line.fault && !gap.lost_reply) report_fault(record, &line);
        if (goes_on) add_setup(record, &start, from++->text);
    }
}

// The letters are French (Blancs, Noirs) or Dutch (wit, zwart). `+` and `x` go to the last mover.
static PdnResult result_of_verdict(Cursor text, const FoundLine *line) {
    if (is_listed(text, "b+\0w+\0")) return RESULT_WHITE_WINS;
    if (is_listed(text, "n+\0z+\0")) return RESULT_BLACK_WINS;
    if (is_listed(text, "+\0x\0") && line->plies > 0)
        return line->position.turn == BLACK ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
    return is_word(text, "=") ? RESULT_DRAW : RESULT_UNKNOWN;
}

void close_game(Paste *paste, const FoundLine *line) {
    Record *record = paste->record;
    Frame *frame = &paste->frame;
    PdnResult result = RESULT_UNKNOWN;
    bool has_result = record->has_result || paste->title_result;
    if (!frame->is_terminated && !is(frame->end, TOKEN_END))
        frame->next = frame->end = find_next_title(frame, line->last, line->fault, has_result);
    bool takes_verdict = line->stop && !line->fault;
    for (const Token *token = line->last + 1; token < frame->end; token += token->span + 1) {
        const Token *stated = stated_result(token);
        takes_verdict &= !is_move_like(token) && !stated; // not one on a remark's moves
        PdnResult given = stated ? (PdnResult)stated->number : RESULT_UNKNOWN;
        if (takes_verdict && is(token, TOKEN_VERDICT))
            given = reorder_result(record->variant, result_of_verdict(token->text, line));
        if (given) paste->result = token, result = given;
    }
    if (result) add_result(record, result, paste->result->text);
}
