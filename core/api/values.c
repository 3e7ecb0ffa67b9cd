#include "api/values.h"

#include <stdio.h>
#include <string.h>

#include "notation/move_text.h"

const char *const SIDE_NAMES[2] = {[WHITE] = "white", [BLACK] = "black"};

const char *const END_REASON_NAMES[END_REASON_COUNT] = {
    [END_NO_PIECES] = "no-pieces",
    [END_BLOCKED] = "blocked",
    [END_REPETITION] = "repetition",
    [END_ENDGAME] = "endgame",
    [END_BREAKTHROUGH] = "breakthrough",
    [END_KING_MOVES] = "king-moves",
    [END_RESIGNED] = "resigned",
    [END_TIME] = "time",
    [END_AGREED] = "agreed",
    [END_DECLARED] = "declared",
    [END_COUNTED] = "counted",
};

void put_end_reason(Call *call, cJSON *parent, Outcome outcome) {
    char name[sizeof "breakthrough-255"];
    snprintf(name, sizeof name, outcome.reason == END_ENDGAME ? "%s-%d" : "%s",
             END_REASON_NAMES[outcome.reason], outcome.moves);
    put_text(call, parent, "reason", name);
}

void put_outcome(Call *call, cJSON *parent, Outcome outcome) {
    put_text(call, parent, "winner", outcome.has_winner ? SIDE_NAMES[outcome.winner] : NULL);
    put_end_reason(call, parent, outcome);
}

const Reason REFUSAL_REASONS[REFUSAL_COUNT] = {
    [REFUSED_NO_PIECE] = {"no-piece", "there is no piece on its first square"},
    [REFUSED_NOT_YOUR_PIECE] = {"not-your-piece", "that piece belongs to the other side"},
    [REFUSED_OCCUPIED] = {"occupied", "it lands on an occupied square"},
    [REFUSED_NOT_DIAGONAL] = {"not-diagonal", "pieces move along a diagonal"},
    [REFUSED_MAN_BACKWARD] = {"man-backward", "a man does not step backward"},
    [REFUSED_MAN_TOO_FAR] = {"man-too-far", "a man steps one square, or jumps a neighbour"},
    [REFUSED_BLOCKED] = {"blocked", "a piece is in the way"},
    [REFUSED_CAPTURE_REQUIRED] = {"capture-required", "capturing is compulsory"},
    [REFUSED_CAPTURE_MORE] = {"capture-more", "another capture takes more pieces"},
    [REFUSED_CAPTURE_INCOMPLETE] = {"capture-incomplete", "the capture must go on"},
    [REFUSED_JUMPED_TWICE] = {"jumped-twice", "no piece may be jumped twice"},
    [REFUSED_MAN_TAKES_BACKWARD] = {"man-takes-backward", "a man captures forward only"},
    [REFUSED_MAN_TAKES_KING] = {"man-takes-king", "a man cannot capture a king"},
    [REFUSED_KING_TOO_FAR] = {"king-too-far", "a king steps one square, or jumps a neighbour"},
    [REFUSED_KING_MUST_REST] = {"king-must-rest", "that king has made three moves in a row"},
    [REFUSED_CAPTURE_MORE_VALUE] = {"capture-more-value", "another capture is worth more"},
    [REFUSED_CAPTURE_WITH_KING] = {"capture-with-king", "a king's capture comes before a man's"},
    [REFUSED_CAPTURE_MORE_KINGS] = {"capture-more-kings", "another capture takes more kings"},
    [REFUSED_CAPTURE_KING_SOONER] = {"capture-king-sooner", "another capture meets a king sooner"},
    [REFUSED_GAME_OVER] = {"game-over", "the first king has won the game"},
};

static const Reason FEN_REASONS[FEN_PROBLEM_COUNT] = {
    [FEN_NO_TURN] = {"no-turn", "it must begin with the side to move, W: or B:"},
    [FEN_SIDE_MISSING] = {"side-missing", "it must list both sides, as in W:W31,32:B19"},
    [FEN_SIDE_TWICE] = {"side-twice", "it lists the same side twice"},
    [FEN_UNEXPECTED_TEXT] = {"unexpected-text", "it cannot be read"},
    [FEN_NO_SUCH_SQUARE] = {"no-such-square", "it names no dark square of the board"},
    [FEN_KING_AFTER_END] =
        {"king-after-end",
         "the first king ends the game, so there can only be one, of the side that has just moved"},
    [FEN_BAD_KING_RUN] = {"bad-king-run",
                          "its last part must give Black's and White's king moves in a row, from 0 "
                          "to 3, each with that king's square, as in :+0+246"},
    [FEN_SQUARE_OUT_OF_RANGE] = {"square-out-of-range", "is not between 1 and"},
    [FEN_SQUARE_TWICE] = {"square-twice", "is given twice"},
    [FEN_REVERSED_RANGE] = {"reversed-range", "ends a range that runs backward"},
    [FEN_MAN_ON_CROWNING_ROW] = {"man-on-crowning-row", "holds a man that would be a king there"},
    [FEN_TOO_MANY_PIECES] = {"too-many-pieces", "holds a piece too many: a side has at most"},
};

static bool concerns_square(FenProblem problem) {
    return problem >= FEN_SQUARE_OUT_OF_RANGE;
}

FenMessage describe_fen_problem(const ParsedFen *parsed, const char *end_of_text) {
    FenMessage message;
    const char *meaning = FEN_REASONS[parsed->problem].meaning;
    if (parsed->problem == FEN_SQUARE_OUT_OF_RANGE || parsed->problem == FEN_TOO_MANY_PIECES) {
        const Position *position = &parsed->position;
        snprintf(message.text, sizeof message.text, "square %d %s %d", parsed->number, meaning,
                 parsed->problem == FEN_TOO_MANY_PIECES ? rules_of(position)->men
                                                        : square_count(variant_of(position)));
    } else if (concerns_square(parsed->problem)) {
        snprintf(message.text, sizeof message.text, "square %d %s", parsed->number, meaning);
    } else if (parsed->problem == FEN_UNEXPECTED_TEXT || parsed->problem == FEN_NO_SUCH_SQUARE) {
        char rest[2 * sizeof(Excerpt)] = "";
        size_t length = (size_t)(end_of_text - parsed->where);
        memcpy(rest, parsed->where, length < sizeof rest ? length : sizeof rest - 1);
        snprintf(message.text, sizeof message.text, length ? "%s at \"%s\"" : "%s at its end%s",
                 meaning, excerpt(rest).text);
    } else {
        snprintf(message.text, sizeof message.text, "%s", meaning);
    }
    return message;
}

void put_fen_problem(Call *call, cJSON *parent, const ParsedFen *parsed) {
    put_text(call, parent, "reason", FEN_REASONS[parsed->problem].name);
    if (concerns_square(parsed->problem)) put_integer(call, parent, "square", parsed->number);
}

VariantNames variant_names(void) {
    VariantNames names = {""};
    for (Variant i = 0; i < VARIANT_COUNT; i++) {
        if (!is_built(i)) continue;
        size_t length = strlen(names.text);
        snprintf(names.text + length, sizeof names.text - length, "%s%s", length ? ", " : "",
                 variant_rules(i)->name);
    }
    return names;
}

bool read_variant(Call *call, const cJSON *object, Variant *variant) {
    const char *name = NULL;
    if (!read_text(call, object, "variant", &name)) return false;
    return !name || find_variant(name, variant) ||
           fail(call, "bad-request", "there is no variant \"%s\" here; there are %s",
                excerpt(name).text, variant_names().text);
}

bool require_international(Call *call, const Position *position) {
    return variant_of(position) == INTERNATIONAL ||
           fail(call, "bad-request", "%s serves the international game only, not %s",
                field(call->request, "op")->valuestring, rules_of(position)->name);
}

bool read_position(Call *call, const cJSON *object, const char *name, ParsedFen *parsed) {
    const char *text = NULL;
    if (!read_text(call, object, name, &text)) return false;
    if (!text) return true;
    Cursor cursor = cursor_over(text);
    *parsed = read_fen(variant_of(&parsed->position), cursor);
    if (!parsed->problem) return true;
    fail(call, "bad-fen", "\"%s\" is not a position: %s", excerpt(text).text,
         describe_fen_problem(parsed, cursor.end).text);
    put_fen_problem(call, call->error, parsed);
    return false;
}

bool read_square(Call *call, Variant variant, const cJSON *object, const char *name,
                 Square *square) {
    int64_t number = 0;
    if (!read_integer(call, object, name, 1, square_count(variant), &number)) return false;
    if (number) *square = square_of(variant, (int)number);
    return true;
}

bool read_squares(Call *call, Variant variant, const cJSON *object, const char *name, int capacity,
                  Square *squares, int *count) {
    const cJSON *list = field(object, name);
    if (!list) return true;
    bool valid = cJSON_IsArray(list);
    *count = 0;
    for (const cJSON *item = list->child; item && valid; item = item->next) {
        valid = *count < capacity && is_integer_between(item, 1, square_count(variant));
        if (valid) squares[(*count)++] = square_of(variant, item->valueint);
    }
    return valid || fail(call, "bad-request", "\"%s\" must list at most %d squares from 1 to %d",
                         name, capacity, square_count(variant));
}

bool read_path(Call *call, Variant variant, const cJSON *object, const char *name, Path *path) {
    return read_squares(call, variant, object, name, MAX_PATH_SQUARES, path->squares,
                        &path->length);
}

bool list_legal_moves(Call *call, const Position *position, MoveList *legal) {
    generate_moves(position, legal);
    sort_moves(variant_of(position), legal);
    return !legal->overflowed || fail(call, "too-large", "%s has more than %d legal moves",
                                      write_fen(position).text, MAX_MOVES);
}

void put_squares(Call *call, Variant variant, cJSON *parent, const char *name,
                 const Square *squares, int count) {
    cJSON *list = put_array(call, parent, name);
    for (int i = 0; i < count; i++)
        put_integer(call, list, NULL, number_of(variant, squares[i]));
}

void put_position(Call *call, cJSON *parent, const char *name, const Position *position) {
    put_text(call, parent, name, write_fen(position).text);
}

cJSON *put_move(Call *call, cJSON *parent, const char *name, const Position *position,
                const MoveList *legal, Move move, const Route *route) {
    Variant variant = variant_of(position);
    Route shown = route ? *route : main_route(position, move);
    cJSON *object = put_object(call, parent, name);
    put_text(call, object, "text", write_move(position, legal, move).text);
    put_integer(call, object, "from", number_of(variant, move_from(move)));
    put_integer(call, object, "to", number_of(variant, move_to(move)));
    put_squares(call, variant, object, "path", shown.path.squares, shown.path.length);
    put_squares(call, variant, object, "captures", shown.victims, shown.victim_count);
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
