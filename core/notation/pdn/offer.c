#include "notation/pdn/offer.h"

#include "rules/game.h"

// What an offer is to one reading.
typedef struct {
    int number;
    int standing;
    bool is_turn;  // by its number or its place it could be the next move
    bool is_claim; // it is meant as that move, so passing over it has a price
    bool is_legal;
    int doubt; // that the reading would have after it
} Fit;

static Side turn_of(const Reading *reading) {
    return reading->last->after.turn;
}

// How many plies the number is ahead of the reading's turn. A first move may have any number.
static int plies_ahead(const Reading *reading, const Offer *offer) {
    bool is_free = reading->last->move == NO_MOVE && (!reading->is_numbered || offer->number == 1);
    int numbers = is_free ? 0 : offer->number - reading->number;
    return 2 * numbers + offer->for_black - (int)turn_of(reading);
}

static Fault fault_at(const Reading *reading, const Token *token) {
    Fault fault = {.text = token->text, .code = PDN_UNEXPECTED_TEXT};
    const Position *position = &reading->last->after;
    if (is_move_like(token->kind) && !is_legal(position, token)) {
        bool is_move = token->kind == TOKEN_MOVE && names_a_move(position, &token->path);
        fault.code = is_move ? PDN_ILLEGAL_MOVE : PDN_BAD_MOVE;
    }
    if (token->kind == TOKEN_FOREIGN_MOVE && reading->plies == 0) {
        fault.code = PDN_OTHER_GAME;
        fault.game_type = token->number;
    }
    return fault;
}

void pass_over(Reading *reading, const Token *token) {
    if (!reading->fault.text.at) reading->fault = fault_at(reading, token);
    reading->is_adrift = true;
}

static int less_doubt(const Reading *reading) {
    return reading->doubt - (reading->doubt > 0);
}

// Inside a sentence it takes several numbered moves to be the game's, and more if words follow.
static int doubt_of_numbered(const Reading *reading, const Offer *offer, Fit fit) {
    if (!fit.is_claim)
        return fit.standing == IN_SENTENCE ? DOUBT_AFTER_VARIATION : DOUBT_IN_SENTENCE;
    if (!reading->is_adrift && !offer->opens_passage)
        return fit.standing > IN_SENTENCE && reading->doubt > LONG_PASSAGE ? 0
                                                                           : less_doubt(reading);
    if (fit.standing > IN_SENTENCE) return 0;
    int doubt = offer->passage->before_word && reading->last->link ? DOUBT_IN_SENTENCE
                                                                   : DOUBT_AT_SENTENCE_END;
    bool has_begun = !reading->is_adrift || (reading->doubt > 0 && reading->doubt <= doubt);
    return has_begun ? less_doubt(reading) : doubt;
}

static Fit fit_numbered(const Reading *reading, const Offer *offer, bool is_awaited) {
    Fit fit = {.number = offer->number, .standing = (int)offer->passage->standing};
    int ahead = plies_ahead(reading, offer);
    // Files number their moves wrongly too, and some give Black's number without its three dots.
    bool overlooks = !reading->is_adrift && !is_awaited && !offer->passage->after_word &&
                     offer->token->kind != TOKEN_WORD &&
                     (fit.standing == APART ||
                      (ahead > -2 && (!offer->opens_passage || offer->passage->moves > 1)));
    fit.is_turn = ahead == 0 || overlooks || (ahead == -1 && turn_of(reading) == BLACK);
    bool begins_afresh = offer->opens_passage && !offer->passage->after_word;
    fit.is_claim = (ahead == 0 || overlooks) &&
                   (!reading->has_strayed || begins_afresh || offer->token->kind == TOKEN_BAD_MOVE);
    fit.doubt =
        ahead == -1 && fit.standing > IN_SENTENCE ? 0 : doubt_of_numbered(reading, offer, fit);
    return fit;
}

// Without a number, a move after words waits for a numbered one to show that the line needs it.
static Fit fit_unnumbered(const Reading *reading, const Offer *offer) {
    Fit fit = {.standing = (int)offer->passage->standing};
    bool lacks_number = reading->is_numbered && turn_of(reading) == WHITE;
    if (lacks_number && offer->passage->before_word && fit.standing == APART) fit.standing--;
    bool is_apart = fit.standing == APART;
    if (!reading->is_adrift) {
        bool flows = is_apart || !reading->is_numbered || (!offer->opens_passage && !lacks_number);
        fit.is_turn = true;
        fit.is_claim = flows;
        fit.doubt = flows ? less_doubt(reading) : NEVER_SURE;
        return fit;
    }
    fit.is_claim = is_apart && !lacks_number;
    fit.is_turn = offer->opens_passage && !reading->is_overtaken &&
                  reading->doubt < NEVER_SURE / 2 && (fit.is_claim || reading->bar == IN_SENTENCE);
    fit.doubt = NEVER_SURE;
    if (!reading->is_numbered && (fit.standing == BY_SENTENCE || !reading->last->link))
        fit.doubt = DOUBT_AT_SENTENCE_END + (reading->last->link != NULL);
    if (fit.is_claim) fit.doubt = 0;
    return fit;
}

// A move that stands worse than one passed over can replace it only by leading much further.
static void lower_fit(const Reading *reading, Fit *fit) {
    fit->is_turn &= fit->number && !reading->fault.is_claim;
    fit->is_claim = false;
    if (fit->doubt < LONG_PASSAGE) fit->doubt = LONG_PASSAGE - 1;
}

static bool is_numbered_as(const Reading *reading, const Offer *offer) {
    return offer->number && (!offer->number_may_be_prose || offer->number == reading->number);
}

static void take(Readings *readings, Reading *reading, const Offer *offer, Fit fit, Move move) {
    bool is_black = turn_of(reading) == BLACK;
    const char *from = reading->last->text.end;
    Step *step = add_step(readings, reading, play(&reading->last->after, move));
    if (!step) return;
    step->move = move;
    step->text = offer->token->text;
    step->number = fit.number;
    step->is_due = fit.number && fit.is_claim;
    step->is_plain = from == offer->plain_from;
    if (reading->is_numbered && fit.number > reading->number + is_black)
        step->skipping_number = offer->number_text;
    bool in_reply = is_in_reply(reading, offer->token);
    for (int standing = fit.standing - (in_reply && fit.standing == APART);
         standing > 0 && fit.doubt < NEVER_SURE / 2; standing--)
        reading->moves_at_least[standing]++;
    if (reading->is_adrift ||
        (offer->opens_passage && (fit.standing < APART || reading->doubt > 0)))
        reading->jumps += offer->opens_passage && fit.number ? 1 : 2;
    reading->plies++;
    reading->number = (fit.number ? fit.number : reading->number) + is_black;
    reading->is_numbered = fit.number || (reading->is_numbered && (is_black || fit.doubt > 0));
    reading->doubt = fit.doubt;
    reading->bar = IN_SENTENCE;
    reading->is_adrift = reading->has_strayed = reading->is_overtaken = false;
    reading->fault = (Fault){0};
}

// From then on, a first move can no longer have any number.
static void keep_number(Reading *reading, Fit fit) {
    if (!fit.number) return;
    reading->number = fit.number;
    reading->is_numbered = true;
}

// A mistyped move can be made good only by one that stands better.
static void note_slip(Reading *reading, const Offer *offer, Fit fit) {
    const Token *token = offer->token;
    // Titles begin with dates and scores.
    bool may_be_prose = !fit.number &&
                        (reading->is_adrift ||
                         (reading->is_numbered && token->line_breaks > (int)turn_of(reading))) &&
                        (token->kind != TOKEN_MOVE || offer->passage->before_word);
    reading->fault = fault_at(reading, token);
    keep_number(reading, fit);
    reading->fault.is_claim = true;
    reading->fault.is_error = fit.doubt == 0 && !may_be_prose;
    if (reading->fault.is_error) reading->doubt = 0;
    reading->bar = may_be_prose ? BY_SENTENCE : fit.standing + 1;
}

// Later numbers show that the game went on, unless they belong to a remark's own line of moves.
static void note_other_turn(Reading *reading, const Offer *offer, Fit fit) {
    const Step *last = reading->last;
    int ahead = fit.number ? plies_ahead(reading, offer) : 0;
    if (fit.number ? ahead < 0
                   : last->link && offer->opens_passage && offer->passage->after_word &&
                         is_legal(&last->link->after, offer->token))
        reading->has_strayed = true;
    if (fit.is_turn && fit.number && ahead == 0 && !reading->fault.is_claim &&
        !reading->is_overtaken)
        reading->fault = fault_at(reading, offer->token);
    if (ahead <= 0 || reading->is_overtaken || offer->token->kind == TOKEN_WORD) return;
    bool is_game = !offer->passage->after_word || (fit.standing > IN_SENTENCE && ahead <= 2);
    reading->is_overtaken =
        reading->fault.is_claim || offer->passage->moves >= LONG_PASSAGE ||
        (reading->has_strayed ? fit.standing == APART || ahead >= DOUBT_AFTER_VARIATION : is_game);
    if (reading->is_overtaken && !reading->fault.is_claim && ahead == 1 && offer->previous &&
        reading->is_adrift && !is_legal(&last->after, offer->previous))
        reading->fault = fault_at(reading, offer->previous);
}

// Only a move that stands as well can replace one passed over, and none a move that the game ran
// into.
static int bar_after(const Reading *reading, const Offer *offer, Fit fit) {
    if (!fit.is_claim) return reading->bar;
    if (reading->is_adrift) return fit.number ? fit.standing : BY_SENTENCE;
    return fit.standing + (fit.standing == APART || !offer->opens_passage);
}

static void answer(Readings *readings, Reading *reading, const Offer *offer, Fit fit) {
    if (!fit.is_legal) {
        if (fit.is_turn && fit.is_claim)
            note_slip(reading, offer, fit);
        else
            note_other_turn(reading, offer, fit);
        pass_over(reading, offer->token);
    } else if (reading->plies == MAX_GAME_PLIES) {
        reading->fault =
            (Fault){.text = offer->token->text, .code = PDN_TOO_LONG, .is_error = true};
        reading->bar = ENDED;
    } else {
        int bar = bar_after(reading, offer, fit);
        bool in_reply = is_in_reply(reading, offer->token);
        Reading *copy = bar < ENDED && !in_reply ? copy_reading(readings, reading) : NULL;
        if (copy) {
            copy->bar = bar > copy->bar ? bar : copy->bar;
            keep_number(copy, fit);
            pass_over(copy, offer->token);
        }
        MoveList matches;
        find_matches(&reading->last->after, offer->token, &matches);
        for (int i = 1; i < matches.count && (copy = copy_reading(readings, reading)); i++)
            take(readings, copy, offer, fit, matches.moves[i]);
        take(readings, reading, offer, fit, matches.moves[0]);
    }
}

// When a turn is played again and stands apart, what was taken for it from a bracket or a sentence
// was a remark. So too if it is mistyped: the line must not go round the slip.
// Gives the standing that such moves must have to stay, or 0 if this is no such turn.
static int overruling(const Reading *reading, const Offer *offer, Fit fit) {
    if (!fit.is_turn || !fit.is_claim || is_in_reply(reading, offer->token)) return 0;
    if (has_passed_reply(reading)) {
        bool flows = fit.is_legal && (fit.standing == APART || !offer->opens_passage);
        return (fit.number ? plies_ahead(reading, offer) == 0 : flows) ? APART : 0;
    }
    if ((!fit.number && (fit.is_legal || reading->is_adrift || fit.doubt > 0)) ||
        fit.standing <= reading->bar)
        return 0;
    return !fit.is_legal || fit.standing == APART ? fit.standing : 0;
}

static void overrule(Readings *readings, const Reading *by, int standing) {
    for (Reading *other = readings->all; standing && other < readings->all + readings->count;
         other++) {
        if (other->plies <= by->plies ||
            other->moves_at_least[standing] > by->moves_at_least[standing])
            continue;
        other->is_overruled = true;
        other->bar = ENDED;
    }
}

// Well-formed PDN has one reading, and each move binds it: there is nothing to weigh.
static bool take_if_bound(Readings *readings, const Offer *offer) {
    Reading *reading = readings->all;
    if (readings->count != 1 || reading->is_adrift || reading->doubt > 0 ||
        reading->plies == MAX_GAME_PLIES || !is_awake(reading, offer->token) ||
        offer->passage->standing != APART || offer->passage->before_word)
        return false;
    MoveList matches;
    find_matches(&reading->last->after, offer->token, &matches);
    if (matches.count == 1)
        take(readings, reading, offer, (Fit){.number = offer->number, .standing = APART},
             matches.moves[0]);
    return matches.count == 1;
}

void offer_move(Readings *readings, const Offer *offer) {
    if (take_if_bound(readings, offer)) return;
    int count = readings->count;
    bool is_awaited = false; // some reading has that very number
    for (const Reading *reading = readings->all; reading < readings->all + count; reading++)
        is_awaited |= is_awake(reading, offer->token) && reading->last->link &&
                      plies_ahead(reading, offer) == 0 &&
                      ((int)offer->passage->standing >= reading->bar || !reading->is_adrift);
    Fit fits[sizeof readings->all / sizeof *readings->all];
    for (int i = 0; i < count; i++) {
        const Reading *reading = &readings->all[i];
        Fit *fit = &fits[i];
        *fit = is_numbered_as(reading, offer) ? fit_numbered(reading, offer, is_awaited)
                                              : fit_unnumbered(reading, offer);
        if (reading->is_adrift && fit->standing < reading->bar) lower_fit(reading, fit);
        fit->is_turn &= is_awake(reading, offer->token);
        fit->is_legal = fit->is_turn && is_legal(&reading->last->after, offer->token);
    }
    for (int i = 0; i < count; i++)
        overrule(readings, &readings->all[i], overruling(&readings->all[i], offer, fits[i]));
    for (int i = 0; i < count; i++) {
        if (is_awake(&readings->all[i], offer->token))
            answer(readings, &readings->all[i], offer, fits[i]);
    }
    for (int i = count - 1; i >= 0; i--)
        if (readings->all[i].is_overruled) drop_reading(readings, i);
    trim_readings(readings);
}
