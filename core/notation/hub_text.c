#include "notation/hub_text.h"

#include <string.h>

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

bool read_hub_position(Cursor text, Position *position) {
    if (text.end - text.at != 1 + SQUARE_COUNT || (*text.at != 'W' && *text.at != 'B'))
        return false;
    *position = (Position){.turn = *text.at == 'W' ? WHITE : BLACK};
    for (int number = 1; number <= SQUARE_COUNT; number++) {
        char letter = text.at[number];
        Bitboard square = bit(square_from_number(number));
        if (letter == 'w' || letter == 'W') position->pieces[WHITE] |= square;
        if (letter == 'b' || letter == 'B') position->pieces[BLACK] |= square;
        if (letter == 'W' || letter == 'B') position->kings |= square;
        if (letter != 'e' && !(occupied_squares(position) & square)) return false;
    }
    for (Side side = WHITE; side <= BLACK; side++)
        if (piece_count(position, side) > MAX_PIECES || men_of(position, side) & crowning_row(side))
            return false;
    return true;
}

HubText write_hub_position(const Position *position) {
    static const char LETTERS[2][2] = {[WHITE] = {'w', 'W'}, [BLACK] = {'b', 'B'}};
    HubText written = {{LETTERS[position->turn][1]}};
    memset(written.text + 1, 'e', SQUARE_COUNT);
    for (Side side = WHITE; side <= BLACK; side++) {
        FOR_EACH_SQUARE (square, position->pieces[side])
            written.text[square_number(square)] = LETTERS[side][contains(position->kings, square)];
    }
    return written;
}

Move read_hub_move(Cursor text, const Position *position) {
    Square squares[MAX_PIECES + 2];
    int count = 0;
    do {
        int number;
        if (count == MAX_PIECES + 2 || !take_number(&text, &number) || !is_square_number(number))
            return NO_MOVE;
        squares[count++] = square_from_number(number);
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

HubText write_hub_move(Move move) {
    HubText written = {{0}};
    char *out = write_small_number(written.text, square_number(move_from(move)));
    *out++ = move_victims(move) ? 'x' : '-';
    out = write_small_number(out, square_number(move_to(move)));
    FOR_EACH_SQUARE (victim, move_victims(move)) {
        *out++ = 'x';
        out = write_small_number(out, square_number(victim));
    }
    return written;
}
