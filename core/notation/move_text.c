#include "notation/move_text.h"

static bool take_square(Cursor *text, Path *path) {
    int number;
    if (!take_number(text, &number) || !is_square_number(number)) return false;
    if (path->length == MAX_PATH_SQUARES) return false;
    path->squares[path->length++] = square_from_number(number);
    return true;
}

static bool take_sign(Cursor *text) {
    if (!take_dash(text))
        return take_word(text, "x") || take_word(text, ":") || take_word(text, "\u00D7");
    while (take_dash(text)) {
    }
    return true;
}

static bool at_digit(Cursor text) {
    int number;
    return take_number(&text, &number);
}

static bool take_squares(Cursor *text, Path *path, bool spaces_join) {
    Cursor cursor = *text;
    path->length = 0;
    if (!take_square(&cursor, path)) return false;
    for (;;) {
        Cursor ahead = cursor;
        bool joined = take_spaces(&ahead) && spaces_join;
        joined |= take_sign(&ahead);
        take_spaces(&ahead);
        if (!joined || !at_digit(ahead)) break;
        if (!take_square(&ahead, path)) return false;
        cursor = ahead;
    }
    if (path->length < 2) return false;
    *text = cursor;
    return true;
}

bool take_move(Cursor *text, Path *path) {
    return take_squares(text, path, /*spaces_join=*/false);
}

bool read_move(Cursor text, Path *path) {
    take_spaces(&text);
    if (!take_squares(&text, path, /*spaces_join=*/true)) return false;
    while (take_spaces(&text) || take_word(&text, "!") || take_word(&text, "?")) {
    }
    return text.at == text.end;
}

static bool shares_ends(const MoveList *legal, Move move) {
    for (int i = 0; i < legal->count; i++) {
        Move other = legal->moves[i];
        if (other != move && move_from(other) == move_from(move) && move_to(other) == move_to(move))
            return true;
    }
    return false;
}

MoveText write_path(const Path *path, char sign) {
    MoveText written;
    char *out = written.text;
    for (int i = 0; i < path->length; i++) {
        if (i > 0) *out++ = sign;
        out = write_small_number(out, square_number(path->squares[i]));
    }
    *out = '\0';
    return written;
}

MoveText write_move(const Position *position, const MoveList *legal, Move move) {
    Path path = {2, {move_from(move), move_to(move)}};
    if (move_victims(move) && shares_ends(legal, move)) path = main_route(position, move).path;
    return write_path(&path, move_victims(move) ? 'x' : '-');
}
