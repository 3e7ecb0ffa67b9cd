#include "notation/paste/paste.h"

// Latin and Cyrillic have capitals; in a script without them every word may go on.
static bool continues_sentence(const Token *token) {
    if (!is(token, TOKEN_WORD) || token->line_breaks || token->after_stop) return false;
    Cursor word = token->text;
    unsigned char first = (unsigned char)*word.at++;
    unsigned char second = (unsigned char)next_byte(word);
    return !is_capital((char)first) && !(first == 0xC3 && second < 0x9F) &&
           !(first == 0xD0 && second < 0xB0);
}

const Token *stated_result(const Token *token) {
    token += token->span == 2 && token->is_closed;
    bool is_mention = continues_sentence(token + 1) && (token->in_sentence || token->line_breaks);
    return is(token, TOKEN_RESULT) && token->number != RESULT_UNKNOWN && !is_mention ? token : NULL;
}

bool is_forcing_star(const Token *token) {
    return is(token, TOKEN_RESULT) && token->number == RESULT_UNKNOWN &&
           (is(token - 1, TOKEN_MOVE) || is(token - 1, TOKEN_MARKS)) &&
           token[-1].text.end == token->text.at;
}

bool is_legal(const Position *position, const Token *token) {
    MoveList matches;
    return find_matches(position, token, &matches) > 0;
}

Token *number_before(const Token *move) {
    const Token *number = move - 1;
    while (is_annotation(number))
        number--;
    bool may_be_year = number->in_sentence && move->line_breaks;
    return is(number, TOKEN_NUMBER) && !may_be_year ? (Token *)number : NULL;
}

bool stands_for_move(const Token *token) {
    if (!is(token, TOKEN_WORD)) return is_move_like(token);
    return !token->in_sentence &&
           (number_before(token) || (is_digit(*token->text.at) && !token->line_breaks &&
                                     !token->after_stop && is(token - 1, TOKEN_MOVE)));
}

Token *first_inside(Token *open) {
    Token *token = open + 1;
    for (int brackets = 0; is_annotation(token) || is(token, TOKEN_NUMBER) ||
                           (is(token, TOKEN_OPEN) && brackets++ == 0);)
        token++;
    return token;
}

Run measure_run(const Token *first, const Token *end) {
    Run run = {.first = first, .ply = NO_PLY, .after_word = first->in_sentence};
    Run numbered = run; // without the last moves, if they begin a turn and lack its number
    const Token *token = first;
    for (int next = NO_PLY; token < end; token += token->span + 1) {
        if (token > first && (token->line_breaks || token->after_stop)) break;
        if (is(token, TOKEN_OPEN)) run.moves += token->span == 2 && is(token + 1, TOKEN_MOVE);
        if (is(token, TOKEN_OPEN) || is(token, TOKEN_NUMBER) || is(token, TOKEN_VERDICT) ||
            is_annotation(token) || is_forcing_star(token))
            continue;
        if (!stands_for_move(token)) break;
        const Token *number = number_before(token);
        if (number && next != NO_PLY && 2 * number->number <= next) break;
        if (number && run.ply == NO_PLY)
            run.ply = ply_of(number) > run.moves ? ply_of(number) - run.moves : 0;
        if (number) next = ply_of(number), numbered.end = NULL;
        if (!number && next % 2 == 0 && !numbered.end) numbered = run, numbered.end = token;
        next += next != NO_PLY;
        run.moves++;
    }
    run.end = token;
    run.before_word =
        token < end && is(token, TOKEN_WORD) && !token->line_breaks && !token->after_stop;
    if (run.before_word && continues_sentence(token) && numbered.end) run = numbered;
    bool is_closed = (run.before_word && continues_sentence(token)) ||
                     (run.after_word && (run.end->after_stop || run.before_word));
    run.rank = (Rank)(APART - run.after_word - is_closed);
    return run;
}
