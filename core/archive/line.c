#include "archive/line.h"

#include "rules/game.h"

enum {
    SIZE_BYTES = 3,
    HEAD_BYTES = SIZE_BYTES + 1,
    SET_BYTES = 8,
    SETUP_BYTES = 2 + 3 * SET_BYTES
};

_Static_assert((MAX_GAME_PLIES + 1) * SETUP_BYTES < 1 << 8 * SIZE_BYTES, "any game's size fits");

static char *put_number(char *out, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++)
        *out++ = (char)(number >> 8 * i);
    return out;
}

static uint64_t take_number_of(Bytes *bytes, int count) {
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number |= (uint64_t)*bytes->at++ << 8 * i;
    return number;
}

static char *put_setup(char *out, const Position *position) {
    *out++ = SETUP_MARK;
    *out++ = (char)position->turn;
    out = put_number(out, position->pieces[WHITE], SET_BYTES);
    out = put_number(out, position->pieces[BLACK], SET_BYTES);
    return put_number(out, position->kings, SET_BYTES);
}

static char *put_move(char *out, Move move) {
    *out++ = (char)move_from(move);
    FOR_EACH_SQUARE (victim, move_victims(move))
        *out++ = (char)victim;
    *out++ = (char)(move_to(move) | LAST_OF_MOVE);
    return out;
}

// `text` is what write_move gave, so it names one legal move.
static Move move_named(const Position *position, const char *text) {
    Cursor cursor = cursor_over(text);
    Path path;
    take_move(variant_of(position), &cursor, &path);
    if (!can_capture(position, position->turn))
        return make_move(path.squares[0], path_end(&path), 0);
    MoveList legal;
    MoveList matches;
    generate_captures(position, &legal);
    match_path(position, &legal, &path, &matches);
    assert(matches.count == 1);
    return matches.moves[0];
}

int pack_line(Arena *arena, Buffer *out, const PdnGame *game) {
    char entry[SETUP_BYTES] = {0};
    size_t start = out->length;
    append_span(arena, out, (Cursor){entry, entry + HEAD_BYTES});
    int flags = (int)game->result;
    int plies = 0;
    Position position = start_position(variant_of(&game->start));
    if (position.variant != INTERNATIONAL) {
        flags |= LINE_NAMES_VARIANT;
        append_byte(arena, out, (char)position.variant);
    }
    if (!same_position(&position, &game->start)) {
        flags |= LINE_STARTS_WITH_SETUP;
        position = game->start;
        append_span(arena, out, (Cursor){entry, put_setup(entry, &position)});
    }
    for (const PdnMove *next = game->moves; next; next = next->next, plies++) {
        Move move = next->setup ? NO_MOVE : move_named(&position, next->text);
        position = next->setup ? *next->setup : play(&position, move);
        if (next->setup) flags |= LINE_HAS_SETUP;
        char *end = next->setup ? put_setup(entry, &position) : put_move(entry, move);
        append_span(arena, out, (Cursor){entry, end});
    }
    if (!arena->failed)
        *put_number(out->bytes + start, out->length - start - HEAD_BYTES, SIZE_BYTES) = (char)flags;
    return plies;
}

bool take_line(Bytes *bytes, PackedLine *line) {
    if (bytes->end - bytes->at < HEAD_BYTES) return false;
    size_t size = (size_t)take_number_of(bytes, SIZE_BYTES);
    int flags = *bytes->at++;
    int result = flags & ~(LINE_HAS_SETUP | LINE_STARTS_WITH_SETUP | LINE_NAMES_VARIANT);
    if (size > (size_t)(bytes->end - bytes->at) || result >= RESULT_COUNT) return false;
    *line = (PackedLine){.entries = {bytes->at, bytes->at + size},
                         .result = (PdnResult)result,
                         .has_setup = flags & LINE_HAS_SETUP,
                         .starts_with_setup = flags & LINE_STARTS_WITH_SETUP};
    bytes->at += size;
    if (!(flags & LINE_NAMES_VARIANT)) return true;
    if (size == 0 || !is_built(*line->entries.at)) return false;
    line->variant = (Variant)*line->entries.at++;
    return true;
}

bool take_setup(Bytes *entries, Position *position) {
    if (entries->end - entries->at < SETUP_BYTES || *entries->at++ != SETUP_MARK) return false;
    position->king_runs[WHITE] = position->king_runs[BLACK] = 0;
    position->turn = *entries->at++ == WHITE ? WHITE : BLACK;
    position->pieces[WHITE] = take_number_of(entries, SET_BYTES);
    position->pieces[BLACK] = take_number_of(entries, SET_BYTES);
    position->kings = take_number_of(entries, SET_BYTES);
    return is_well_formed(position);
}
