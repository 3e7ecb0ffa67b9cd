#include "api/values.h"

#include <stdio.h>
#include <string.h>

#include "notation/move_text.h"

const char *const SIDE_NAMES[2] = {[WHITE] = "white", [BLACK] = "black"};

const char *const END_REASON_NAMES[END_REASON_COUNT] = {
    [END_NO_PIECES] = "no-pieces",   [END_BLOCKED] = "blocked",
    [END_REPETITION] = "repetition", [END_ENDGAME_5] = "endgame-5",
    [END_ENDGAME_16] = "endgame-16", [END_KING_MOVES] = "king-moves",
    [END_RESIGNED] = "resigned",     [END_TIME] = "time",
    [END_AGREED] = "agreed",         [END_DECLARED] = "declared",
    [END_COUNTED] = "counted",
};

const Reason REFUSAL_REASONS[REFUSAL_COUNT] = {
    [REFUSED_NO_PIECE] = {"no-piece", "there is no piece on its first square"},
    [REFUSED_NOT_YOUR_PIECE] = {"not-your-piece", "that piece belongs to the other side"},
    [REFUSED_OCCUPIED] = {"occupied", "it lands on an occupied square"},
    [REFUSED_NOT_DIAGONAL] = {"not-diagonal", "pieces move along a diagonal"},
    [REFUSED_MAN_BACKWARD] = {"man-backward", "a man goes backward only to capture"},
    [REFUSED_MAN_TOO_FAR] = {"man-too-far", "a man steps one square, or jumps a neighbour"},
    [REFUSED_BLOCKED] = {"blocked", "a piece is in the way"},
    [REFUSED_CAPTURE_REQUIRED] = {"capture-required", "capturing is compulsory"},
    [REFUSED_CAPTURE_MORE] = {"capture-more", "another capture takes more pieces"},
    [REFUSED_CAPTURE_INCOMPLETE] = {"capture-incomplete", "the capture must go on"},
    [REFUSED_JUMPED_TWICE] = {"jumped-twice", "no piece may be jumped twice"},
};

static const Reason FEN_REASONS[FEN_PROBLEM_COUNT] = {
    [FEN_NO_TURN] = {"no-turn", "it must begin with the side to move, W: or B:"},
    [FEN_SIDE_MISSING] = {"side-missing", "it must list both sides, as in W:W31,32:B19"},
    [FEN_SIDE_TWICE] = {"side-twice", "it lists the same side twice"},
    [FEN_UNEXPECTED_TEXT] = {"unexpected-text", "it cannot be read"},
    [FEN_SQUARE_OUT_OF_RANGE] = {"square-out-of-range", "is not between 1 and 50"},
    [FEN_SQUARE_TWICE] = {"square-twice", "is given twice"},
    [FEN_REVERSED_RANGE] = {"reversed-range", "ends a range that runs backward"},
    [FEN_MAN_ON_CROWNING_ROW] = {"man-on-crowning-row", "holds a man that would be a king there"},
    [FEN_TOO_MANY_PIECES] = {"too-many-pieces", "holds a side's 21st piece; 20 is the most"},
};

static bool concerns_square(FenProblem problem) {
    return problem >= FEN_SQUARE_OUT_OF_RANGE;
}

FenMessage describe_fen_problem(const FenReading *reading, const char *end_of_text) {
    FenMessage message;
    const char *meaning = FEN_REASONS[reading->problem].meaning;
    if (concerns_square(reading->problem)) {
        snprintf(message.text, sizeof message.text, "square %d %s", reading->number, meaning);
    } else if (reading->problem == FEN_UNEXPECTED_TEXT) {
        char rest[2 * sizeof(Excerpt)] = "";
        size_t length = (size_t)(end_of_text - reading->where);
        memcpy(rest, reading->where, length < sizeof rest ? length : sizeof rest - 1);
        snprintf(message.text, sizeof message.text, length ? "%s at \"%s\"" : "%s at its end%s",
                 meaning, excerpt(rest).text);
    } else {
        snprintf(message.text, sizeof message.text, "%s", meaning);
    }
    return message;
}

void put_fen_problem(Call *call, cJSON *parent, const FenReading *reading) {
    put_text(call, parent, "reason", FEN_REASONS[reading->problem].name);
    if (concerns_square(reading->problem)) put_integer(call, parent, "square", reading->number);
}

bool read_position(Call *call, const cJSON *object, const char *name, FenReading *reading) {
    const char *text = NULL;
    if (!read_text(call, object, name, &text)) return false;
    if (!text) return true;
    Cursor cursor = cursor_over(text);
    *reading = read_fen(cursor);
    if (!reading->problem) return true;
    fail(call, "bad-fen", "\"%s\" is not a position: %s", excerpt(text).text,
         describe_fen_problem(reading, cursor.end).text);
    put_fen_problem(call, call->error, reading);
    return false;
}

bool read_square(Call *call, const cJSON *object, const char *name, Square *square) {
    int64_t number = 0;
    if (!read_integer(call, object, name, 1, SQUARE_COUNT, &number)) return false;
    if (number) *square = square_from_number((int)number);
    return true;
}

bool read_squares(Call *call, const cJSON *object, const char *name, int capacity, Square *squares,
                  int *count) {
    const cJSON *list = field(object, name);
    if (!list) return true;
    bool valid = cJSON_IsArray(list);
    *count = 0;
    for (const cJSON *item = list->child; item && valid; item = item->next) {
        valid = *count < capacity && is_integer_between(item, 1, SQUARE_COUNT);
        if (valid) squares[(*count)++] = square_from_number(item->valueint);
    }
    return valid || fail(call, "bad-request", "\"%s\" must list at most %d squares from 1 to %d",
                         name, capacity, SQUARE_COUNT);
}

bool read_path(Call *call, const cJSON *object, const char *name, Path *path) {
    return read_squares(call, object, name, MAX_PATH_SQUARES, path->squares, &path->length);
}

bool list_legal_moves(Call *call, const Position *position, MoveList *legal) {
    generate_moves(position, legal);
    sort_moves(legal);
    return !legal->overflowed || fail(call, "too-large", "%s has more than %d legal moves",
                                      write_fen(position).text, MAX_MOVES);
}

void put_squares(Call *call, cJSON *parent, const char *name, const Square *squares, int count) {
    cJSON *list = put_array(call, parent, name);
    for (int i = 0; i < count; i++)
        put_integer(call, list, NULL, square_number(squares[i]));
}

void put_position(Call *call, cJSON *parent, const char *name, const Position *position) {
    put_text(call, parent, name, write_fen(position).text);
}

cJSON *put_move(Call *call, cJSON *parent, const char *name, const Position *position,
                const MoveList *legal, Move move, const Route *route) {
    Route shown = route ? *route : main_route(position, move);
    cJSON *object = put_object(call, parent, name);
    put_text(call, object, "text", write_move(position, legal, move).text);
    put_integer(call, object, "from", square_number(move_from(move)));
    put_integer(call, object, "to", square_number(move_to(move)));
    put_squares(call, object, "path", shown.path.squares, shown.path.length);
    put_squares(call, object, "captures", shown.victims, shown.victim_count);
    put_flag(call, object, "promotes", move_promotes(position, move));
    return object;
}

cJSON *put_moves(Call *call, cJSON *parent, const char *name, const Position *position,
                 const MoveList *legal, const MoveList *moves) {
    cJSON *list = put_array(call, parent, name);
    for (int i = 0; i < moves->count; i++)
        put_move(call, list, NULL, position, legal, moves->moves[i], NULL);
    return list;
}
