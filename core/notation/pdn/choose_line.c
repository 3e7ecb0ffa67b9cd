#include "notation/pdn/choose_line.h"

#include <string.h>

#include "notation/pdn/brackets.h"
#include "notation/pdn/offer.h"
#include "rules/game.h"

// A `1.` by a sentence may begin the next game or a remark: the moves after it tell which.
typedef struct {
    const char *after; // the end of the token before it; NULL if there is none
    int number;
    int moves;
} Restart;

enum { MOVES_TO_RESTART = 3 };

typedef struct {
    Reader *reader;
    Scanner scanner;
    const LineStart *start;
    const char *end;         // of the tokens that are the line's
    const char *bracket_end; // nothing before it ends the game
    Passage passage;
    Offer offer; // of the next move, as far as it is known
    Token previous_move;
    int previous_ply; // as the last number gave it
    Restart restart;
    bool has_moves;
    bool after_words;  // since the last move that stood apart from them
    bool after_result; // likewise
    bool after_gap;
    bool after_inner_brace;
    bool is_terminated;
    const char *other_result;
    Readings readings;
} Chooser;

static bool has_ended(const Reading *best) {
    return !best || best->bar >= ENDED;
}

static bool is_outermost(const Chooser *chooser, const Token *token) {
    return !chooser->start->limit && token->text.at >= chooser->bracket_end;
}

static void end_with_error(Chooser *chooser, PdnCode code, Cursor text) {
    Reading *best = settle_readings(&chooser->readings);
    if (has_ended(best)) return;
    if (!has_error(best)) best->fault = (Fault){.text = text, .code = code, .is_error = true};
    best->bar = ENDED;
}

// With `?` for the turn, each side has its reading.
static void begin_at(Chooser *chooser, Reading *reading, Position position, bool turn_unknown,
                     Cursor text) {
    *reading = (Reading){.last = reading->last, .plies = reading->plies, .number = 1};
    Reading *other = turn_unknown ? copy_reading(&chooser->readings, reading) : NULL;
    if (other) other->jumps++;
    for (; reading; reading = other, other = NULL, position.turn = opponent(position.turn))
        if (add_step(&chooser->readings, reading, position)) reading->last->text = text;
}

static void meet_setup(Chooser *chooser, const Token *token) {
    ParsedFen fen = read_fen(INTERNATIONAL, token->value);
    Reading *best = settle_readings(&chooser->readings);
    if (has_ended(best)) return;
    if (fen.problem) {
        end_with_error(chooser, PDN_BAD_FEN, token->value);
    } else if (has_error(best) || best->plies == MAX_GAME_PLIES) {
        end_with_error(chooser, PDN_TOO_LONG, token->text);
    } else {
        best->plies++;
        begin_at(chooser, best, fen.position, fen.turn_unknown, token->text);
    }
}

static void end_straying(Readings *readings) {
    for (int i = 0; i < readings->count; i++)
        readings->all[i].has_strayed = false;
}

static void offer_token(Chooser *chooser, const Token *token) {
    chooser->offer.token = token;
    offer_move(&chooser->readings, &chooser->offer);
}

static void meet_word(Chooser *chooser, const Token *token) {
    Offer *offer = &chooser->offer;
    if (chooser->after_inner_brace) end_with_error(chooser, PDN_NESTED_COMMENT, token->text);
    // A reply holds no words, unless the line goes on after it.
    for (int i = 0, count = chooser->readings.count; i < count; i++) {
        Reading *reading = &chooser->readings.all[i];
        if (!is_in_reply(reading, token)) continue;
        reading->wake = reading->reply_end;
        reading->doubt += reading->doubt == 0;
    }
    bool stands_for_move = offer->number || (is_digit(*token->text.at) && !offer->opens_passage);
    if (stands_for_move && !token->in_sentence) offer_token(chooser, token);
    for (int i = 0; i < chooser->readings.count; i++)
        if (is_awake(&chooser->readings.all[i], token)) pass_over(&chooser->readings.all[i], token);
    offer->number = 0;
    offer->opens_passage = chooser->after_words = true;
    offer->previous = NULL;
}

// Each reading passes over the bracket, and also enters it if it could be the reply.
static void meet_bracket(Chooser *chooser, const Token *open) {
    Bracket bracket = find_bracket(chooser->reader, chooser->scanner, open);
    bool may_enter = chooser->scanner.depth <= PDN_MAX_DEPTH;
    Token first;
    peek_move(chooser->scanner, &first);
    // Among words, one that is never closed is a mere slip of the pen.
    bool is_entered =
        may_enter && !bracket.closed && (open->in_sentence || first.kind == TOKEN_WORD);
    if (!is_entered) {
        for (int i = 0, count = chooser->readings.count; i < count; i++) {
            Reading *reading = &chooser->readings.all[i];
            if (!is_awake(reading, open)) continue;
            const Step *last = reading->last;
            bool is_reply =
                may_enter && reading->bar == IN_SENTENCE && is_legal(&last->after, &first) &&
                !(last->link && is_alternative(&last->link->after, &last->after, &first));
            Reading *copy = is_reply ? copy_reading(&chooser->readings, reading) : NULL;
            reading->wake = bracket.end;
            if (!copy) continue;
            is_entered = true;
            if (bracket.closed && !is_in_reply(copy, open)) copy->reply_end = bracket.end;
            reading->jumps++;
            if (reading->bar < BY_SENTENCE && !reading->is_adrift) reading->bar = BY_SENTENCE;
        }
        trim_readings(&chooser->readings);
    }
    if (is_entered) {
        if (bracket.end > chooser->bracket_end) chooser->bracket_end = bracket.end;
        return;
    }
    skip_bracket(&chooser->scanner, open, bracket);
    if (!is_move_like(first.kind)) return;
    chooser->previous_move = first;
    chooser->offer.previous = &chooser->previous_move;
}

// Whether the numbers start again with `token`, for a game that could be one of its own.
static bool restarts(Chooser *chooser, const Token *token) {
    Token move;
    if (token->number != 1 || token->for_black || !chooser->has_moves ||
        !is_outermost(chooser, token) || !is_move_like(peek(chooser->scanner, &move)) ||
        !opens_game(chooser->scanner, &chooser->passage, &move))
        return false;
    const Reading *best = best_reading(&chooser->readings);
    bool is_parted = token->line_breaks > 1 || chooser->after_result;
    if (has_ended(best))
        return is_parted || (chooser->passage.standing == APART && is_opening_move(&move));
    bool is_game =
        has_error(best) || (best->last->move != NO_MOVE &&
                            (best->plies >= LONG_PASSAGE ||
                             best->moves_at_least[BY_SENTENCE] + best->moves_at_least[APART] > 1));
    if (!is_game || (!is_parted && !best->is_adrift && best->number <= 2 &&
                     is_legal(&best->last->after, &move)))
        return false;
    Position usual = start_position(INTERNATIONAL);
    return is_opening_move(&move) ||
           (same_position(chooser->start->position, &usual) && (is_parted || chooser->after_words));
}

// Returns false, as the other meet_ functions do, if the token is not the line's.
static bool meet_number(Chooser *chooser, const Token *token) {
    if (restarts(chooser, token)) {
        if (chooser->passage.standing == APART || chooser->restart.moves >= MOVES_TO_RESTART)
            return false;
        chooser->restart = (Restart){.after = chooser->end, .number = 1};
    }
    Offer *offer = &chooser->offer;
    offer->number = token->number;
    offer->number_text = token->text;
    offer->for_black = token->for_black;
    offer->number_may_be_prose = token->in_sentence;
    return true;
}

// Without numbers, a game begins with an opening move after a result, or after a title.
static bool begins_unnumbered_game(Chooser *chooser, const Token *token) {
    if (chooser->offer.number || !chooser->has_moves || !is_outermost(chooser, token) ||
        !(chooser->after_result || (chooser->after_words && chooser->after_gap)))
        return false;
    const Reading *best = best_reading(&chooser->readings);
    if (!chooser->after_result && (has_ended(best) || best->is_numbered)) return false;
    if (!is_opening_move(token)) return false;
    if (chooser->after_words) return chooser->passage.standing == APART && token->line_breaks;
    return has_ended(best) || !is_legal(&best->last->after, token);
}

// Whether the move goes on from a restart, rather than with the line.
static bool follows_restart(Chooser *chooser, const Token *token) {
    Restart *restart = &chooser->restart;
    int number = chooser->offer.number ? chooser->offer.number : restart->number;
    const Reading *best = best_reading(&chooser->readings);
    bool follows = number == restart->number || number == restart->number + 1;
    bool is_due = !has_ended(best) && !has_error(best) && number == best->number &&
                  restart->moves > 0 &&
                  ((chooser->offer.for_black && best->last->after.turn == BLACK) ||
                   is_legal(&best->last->after, token));
    if (is_due && (!follows || (best->plies <= 2 && restart->moves < MOVES_TO_RESTART))) {
        *restart = (Restart){0};
        return false;
    }
    if (follows) restart->number = number;
    restart->moves += follows;
    return follows || restart->moves >= MOVES_TO_RESTART;
}

static bool meet_move(Chooser *chooser, const Token *token) {
    Offer *offer = &chooser->offer;
    if (begins_unnumbered_game(chooser, token)) return false;
    offer->number_may_be_prose &= token->line_breaks > 0;
    if (offer->number) {
        int ply = 2 * offer->number + offer->for_black;
        if (ply <= chooser->previous_ply) end_straying(&chooser->readings);
        chooser->previous_ply = ply;
    }
    if (!chooser->restart.after || !follows_restart(chooser, token))
        offer_token(chooser, token);
    else if (chooser->restart.moves >= MOVES_TO_RESTART && offer->number && offer->opens_passage &&
             !chooser->passage.after_word)
        return false;
    if (chooser->passage.standing == APART || !chooser->after_words)
        chooser->after_words = chooser->after_result = chooser->after_gap = false;
    chooser->has_moves = true;
    chooser->after_inner_brace = offer->opens_passage = false;
    offer->previous = chooser->after_words ? &chooser->previous_move : NULL;
    if (offer->previous) chooser->previous_move = *token;
    offer->number = 0;
    return true;
}

// A result in a sentence, a sign such as `B+` and the star of a forced move end the game only if
// the line does not go on.
static void meet_result(Chooser *chooser, const Token *token) {
    if (!is_outermost(chooser, token)) return;
    chooser->after_result = true;
    if (token->kind != TOKEN_RESULT ||
        (token->in_sentence && (chooser->after_words || token->number != RESULT_UNKNOWN)) ||
        is_forcing_star(chooser->reader, token))
        return;
    Token next;
    bool begins_text = (token->line_breaks || token->after_stop) &&
                       peek(chooser->scanner, &next) == TOKEN_WORD && !next.line_breaks;
    chooser->is_terminated = !begins_text && !has_ended(best_reading(&chooser->readings));
}

// A Result tag such as `4-6` comes again after the moves, where it looks like one.
static bool take_other_result(Chooser *chooser, const Token *token) {
    Cursor result = chooser->reader->other_result;
    if (!result.at || !is_outermost(chooser, token) || token->kind == TOKEN_NUMBER) return false;
    Scanner after = chooser->scanner;
    after.text.at = token->text.at;
    if (span_length(after.text) < span_length(result) ||
        memcmp(after.text.at, result.at, span_length(result)) != 0)
        return false;
    after.text.at += span_length(result);
    Token next;
    if (peek(after, &next) > TOKEN_TAG) return false;
    chooser->scanner = after;
    return true;
}

static void note_place(Chooser *chooser, const Token *token, TokenKind previous) {
    chooser->offer.opens_passage |= token->line_breaks || token->after_stop;
    chooser->after_gap |= token->line_breaks > 1;
    if (token->after_stop || (token->line_breaks && previous == TOKEN_WORD))
        end_straying(&chooser->readings);
    bool may_begin_passage =
        is_move_like(token->kind) || token->kind == TOKEN_NUMBER || token->kind == TOKEN_OPEN;
    if (may_begin_passage && token->text.at >= chooser->passage.end)
        chooser->passage = measure_passage(chooser->scanner, token);
}

static bool meet_token(Chooser *chooser, const Token *token) {
    switch (token->kind) {
    case TOKEN_END:
    case TOKEN_TAG:
        return false;
    case TOKEN_NUMBER:
        return meet_number(chooser, token);
    case TOKEN_MOVE:
    case TOKEN_BAD_MOVE:
    case TOKEN_FOREIGN_MOVE:
        return meet_move(chooser, token);
    case TOKEN_NULL_MOVE:
        return !chooser->start->limit;
    case TOKEN_WORD:
        meet_word(chooser, token);
        break;
    case TOKEN_OPEN:
        meet_bracket(chooser, token);
        break;
    case TOKEN_SETUP:
        if (token->text.at >= chooser->bracket_end) meet_setup(chooser, token);
        break;
    case TOKEN_RESULT:
    case TOKEN_VERDICT:
        meet_result(chooser, token);
        break;
    case TOKEN_COMMENT:
        chooser->after_inner_brace = memchr(token->value.at, '{', span_length(token->value));
        break;
    case TOKEN_UNCLOSED_COMMENT:
        end_with_error(chooser, PDN_UNCLOSED_COMMENT, token->text);
        break;
    default:
        break;
    }
    return true;
}

static ChosenLine conclude(Chooser *chooser) {
    ChosenLine line = {.end = chooser->end,
                       .is_terminated = chooser->is_terminated,
                       .other_result = chooser->other_result};
    const Reading *best = settle_readings(&chooser->readings);
    Restart restart = chooser->restart;
    if (restart.moves >= MOVES_TO_RESTART && (!best || best->last->text.end <= restart.after))
        line = (ChosenLine){.end = restart.after};
    if (!best) return line;
    if (has_error(best) && best->fault.text.at < line.end) line.error = best->fault;
    Step *first = NULL;
    for (Step *step = best->last, *before; step; first = step, step = before) {
        before = step->link;
        step->link = first;
    }
    line.start = first;
    return line;
}

ChosenLine choose_line(Reader *reader, Scanner scanner, const LineStart *start) {
    const char *begin = scanner.text.at;
    Chooser chooser;
    memset(&chooser, 0, offsetof(Chooser, readings.all));
    chooser.reader = chooser.readings.reader = reader;
    chooser.scanner = scanner;
    chooser.start = start;
    chooser.end = chooser.bracket_end = chooser.passage.end = begin;
    chooser.offer =
        (Offer){.passage = &chooser.passage, .opens_passage = true, .plain_from = begin};
    if (start->position)
        begin_at(&chooser, copy_reading(&chooser.readings, &(Reading){.plies = start->plies}),
                 *start->position, start->turn_unknown, (Cursor){begin, begin});
    Token token;
    while (!chooser.is_terminated && !reader->arena->failed) {
        TokenKind previous = chooser.scanner.previous;
        scan(&chooser.scanner, &token);
        if (start->limit && token.text.at >= start->limit) break;
        if (take_other_result(&chooser, &token)) {
            chooser.other_result = token.text.at;
            chooser.is_terminated = true;
        } else {
            note_place(&chooser, &token, previous);
            if (!meet_token(&chooser, &token)) break;
        }
        chooser.end = chooser.scanner.text.at;
        if (token.kind != TOKEN_NUMBER)
            chooser.offer.plain_from = token.kind == TOKEN_MOVE ? chooser.end : NULL;
    }
    return reader->arena->failed ? (ChosenLine){.end = scanner.text.end} : conclude(&chooser);
}
