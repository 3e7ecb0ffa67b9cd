#include "notation/move_text.h"

#include <assert.h>

static bool extend_path(Variant variant, Cursor *text, Path *path) {
    if (path->length == MAX_PATH_SQUARES) return false;
    return take_square(variant, text, &path->squares[path->length++]);
}

static bool take_sign(Cursor *text) {
    if (!take_dash(text)) return take_word(text, "x") || take_word(text, ":");
    while (take_dash(text)) {
    }
    return true;
}

bool at_numbered_move(Cursor text) {
    int number;
    if (!take_number(&text, &number) || !take_word(&text, ".")) return false;
    while (take_word(&text, ".") || take_spaces(&text)) {
    }
    if (!take_number(&text, &number)) return false;
    take_blanks(&text);
    return take_sign(&text);
}

static bool at_file(Variant variant, Cursor text) {
    return take_file(variant, &text, &(char){0});
}

static bool take_squares(Variant variant, Cursor *text, Path *path, bool is_alone) {
    Cursor cursor = *text;
    path->length = 0;
    path->file = 0;
    if (!extend_path(variant, &cursor, path)) return false;
    for (bool is_spaced = false;;) {
        Cursor ahead = cursor;
        bool before = take_spaces(&ahead);
        bool joined = take_sign(&ahead) || (before ? is_alone : at_file(variant, ahead));
        bool after = take_spaces(&ahead);
        if (!joined || !take_square_name(variant, &(Cursor){ahead.at, ahead.end}, &(int){0})) break;
        // A sign spaced otherwise than the first begins something else: `28x19 x23`, `32-28 -
        // 19-23`.
        if (after && take_word(&(Cursor){ahead.at, ahead.end}, "1.") && at_numbered_move(ahead))
            break; // `Game 2: 1. 32-28`
        if (path->length == 1) is_spaced = before && after;
        if (path->length > 1 && before && !is_alone && !(is_spaced && after)) break;
        if (!extend_path(variant, &ahead, path)) return false;
        cursor = ahead;
    }
    if (path->length < 2) return false;
    *text = cursor;
    return true;
}

bool take_move(Variant variant, Cursor *text, Path *path) {
    return take_squares(variant, text, path, /*is_alone=*/false);
}

bool take_short_move(Variant variant, Cursor *text, Path *path) {
    Cursor rest = *text;
    int number = 0;
    *path = (Path){.length = 2};
    if (take_word(&rest, "x")) {
        if (take_square_name(variant, &rest, &number) && !has_number(variant, number)) return false;
    } else if (take_file(variant, &rest, &path->file)) {
        take_sign(&rest);
        if (is_digit(next_sign(rest)) || !take_square(variant, &rest, &path->squares[1]))
            return false;
    } else {
        size_t digit_bytes = utf8_character_length(rest);
        if (!take_number(&rest, &number) || (size_t)(rest.at - text->at) != 4 * digit_bytes ||
            !has_number(variant, number / 100) || !has_number(variant, number % 100))
            return false;
        path->squares[0] = square_of(variant, number / 100);
    }
    if (number) path->squares[1] = square_of(variant, number % 100);
    *text = rest;
    return true;
}

bool read_move(Variant variant, Cursor text, Path *path) {
    take_spaces(&text);
    if (!take_squares(variant, &text, path, /*is_alone=*/true) &&
        !take_short_move(variant, &text, path))
        return false;
    while (take_spaces(&text) || take_word(&text, "!") || take_word(&text, "?")) {
    }
    return text.at == text.end;
}

void match_written(const Position *position, const MoveList *legal, const Path *written,
                   MoveList *matches) {
    assert(written->length >= 2 && legal != matches);
    if (!is_short_move(written)) {
        match_path(position, legal, written, matches);
        return;
    }
    matches->count = 0;
    matches->overflowed = false;
    for (int i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        bool begins = written->file
                          ? written->file - 'a' == file_of(variant_of(position), move_from(move))
                          : move_victims(move) != 0;
        if (begins && (!path_end(written) || path_end(written) == move_to(move)))
            matches->moves[matches->count++] = move;
    }
}

bool names_a_move(const Position *position, const Path *written) {
    if (!is_short_move(written) || can_capture(position, position->turn)) return true;
    MoveList legal;
    MoveList matches;
    generate_quiet_moves(position, &legal);
    match_written(position, &legal, written, &matches);
    return matches.count > 0;
}

Refusal explain_written(const Position *position, const MoveList *legal, const Path *written,
                        MoveList *candidates) {
    if (!is_short_move(written)) return explain_refusal(position, legal, written, candidates);
    assert(can_capture(position, position->turn));
    *candidates = *legal;
    return REFUSED_CAPTURE_REQUIRED;
}

static bool shares_ends(const MoveList *legal, Move move) {
    for (int i = 0; i < legal->count; i++) {
        Move other = legal->moves[i];
        if (other != move && move_from(other) == move_from(move) && move_to(other) == move_to(move))
            return true;
    }
    return false;
}

MoveText write_path(Variant variant, const Path *path, char sign) {
    MoveText written;
    char *out = written.text;
    for (int i = 0; i < path->length; i++) {
        if (i > 0) *out++ = sign;
        out = write_square(variant, out, path->squares[i]);
    }
    *out = '\0';
    return written;
}

MoveText write_move(const Position *position, const MoveList *legal, Move move) {
    Path path = path_between(move_from(move), move_to(move));
    if (move_victims(move) && shares_ends(legal, move)) path = main_route(position, move).path;
    return write_path(variant_of(position), &path, move_victims(move) ? 'x' : '-');
}
