#include "notation/hub_text.h"

#include <string.h>

#include "notation/fen.h"

static Cursor take_until(Cursor *text, const char *stops) {
    Cursor taken = {text->at, text->at};
    while (taken.end < text->end && !strchr(stops, *taken.end))
        taken.end++;
    text->at = taken.end;
    return taken;
}

bool take_hub_word(Cursor *text, Cursor *word) {
    take_spaces(text);
    *word = take_until(text, " \t\r\n");
    return word->at != word->end;
}

bool hub_word_is(Cursor word, const char *expected) {
    return take_word(&word, expected) && word.at == word.end;
}

static Cursor take_value(Cursor *text) {
    if (!take_word(text, "=")) return (Cursor){text->at, text->at};
    if (!take_word(text, "\"")) return take_until(text, " \t\r\n");
    Cursor value = take_until(text, "\"");
    take_word(text, "\"");
    return value;
}

bool find_hub_argument(Cursor arguments, const char *name, Cursor *value) {
    for (const char *before = NULL; arguments.at != before;) {
        before = arguments.at;
        take_spaces(&arguments);
        Cursor found = take_until(&arguments, "= \t\r\n");
        *value = take_value(&arguments);
        if (hub_word_is(found, name)) return true;
    }
    return false;
}

bool read_hub_position(Variant variant, Cursor text, Position *position) {
    if (text.end - text.at != 1 + square_count(variant) || (*text.at != 'W' && *text.at != 'B'))
        return false;
    ParsedFen parsed = {
        .position = {.turn = *text.at == 'W' ? WHITE : BLACK, .variant = (uint8_t)variant}};
    for (parsed.number = 1; has_number(variant, parsed.number); parsed.number++) {
        char letter = text.at[parsed.number];
        if (letter == 'e') continue;
        Side side = letter == 'w' || letter == 'W' ? WHITE : BLACK;
        if (side == BLACK && letter != 'b' && letter != 'B') return false;
        if (place_piece(&parsed, side, is_capital(letter))) return false;
    }
    *position = parsed.position;
    return true;
}

HubText write_hub_position(const Position *position) {
    static const char LETTERS[2][2] = {[WHITE] = {'w', 'W'}, [BLACK] = {'b', 'B'}};
    Variant variant = variant_of(position);
    HubText written = {{LETTERS[position->turn][1]}};
    memset(written.text + 1, 'e', (size_t)square_count(variant));
    for (Side side = WHITE; side <= BLACK; side++) {
        FOR_EACH_SQUARE (square, position->pieces[side])
            written.text[number_of(variant, square)] =
                LETTERS[side][contains(position->kings, square)];
    }
    return written;
}

Move read_hub_move(Cursor text, const Position *position) {
    Square squares[MAX_PIECES + 2];
    int count = 0;
    do {
        if (count == MAX_PIECES + 2 || !take_square(variant_of(position), &text, &squares[count++]))
            return NO_MOVE;
    } while (take_word(&text, "x") || take_word(&text, "-"));
    if (count < 2 || text.at != text.end) return NO_MOVE;
    MoveList legal;
    generate_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        if (move_from(move) == squares[0] && move_to(move) == squares[1] &&
            move_victims(move) == set_of(squares + 2, count - 2))
            return move;
    }
    return NO_MOVE;
}

HubText write_hub_move(Variant variant, Move move) {
    HubText written = {{0}};
    char *out = write_small_number(written.text, number_of(variant, move_from(move)));
    *out++ = move_victims(move) ? 'x' : '-';
    out = write_small_number(out, number_of(variant, move_to(move)));
    FOR_EACH_SQUARE (victim, numbers_of(variant, move_victims(move))) {
        *out++ = 'x';
        out = write_small_number(out, victim);
    }
    return written;
}
