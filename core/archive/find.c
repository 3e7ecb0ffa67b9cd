#include "archive/find.h"

#include <string.h>

enum { DAMAGED = -2 };

void start_finder(Finder *finder, const ParsedFen *wanted, bool is_pattern) {
    assert(!wanted->problem);
    memset(finder, 0, sizeof *finder);
    finder->target = wanted->position;
    finder->start = start_position(variant_of(&finder->target));
    finder->is_pattern = is_pattern;
    finder->any_turn = is_pattern || wanted->turn_unknown;
    if (finder->any_turn) return;
    generate_moves(&finder->target, &finder->moves);
    sort_moves(variant_of(&finder->target), &finder->moves);
}

ALWAYS_INLINE bool matches(const Finder *finder, const Position *position, Bitboard compared) {
    const Position *target = &finder->target;
    Bitboard differences = (position->pieces[WHITE] ^ target->pieces[WHITE]) |
                           (position->pieces[BLACK] ^ target->pieces[BLACK]) |
                           (position->kings ^ target->kings);
    return !(differences & compared) && (finder->any_turn || position->turn == target->turn);
}

// Moves never bring a piece back.
ALWAYS_INLINE bool has_too_few_pieces(const Position *position, const Position *target) {
    return piece_count(position, WHITE) < piece_count(target, WHITE) ||
           piece_count(position, BLACK) < piece_count(target, BLACK);
}

static void count_next_move(Finder *finder, PackedLine rest, const Position *position) {
    Move move;
    if (rest.entries.at == rest.entries.end || !take_packed_move(&rest.entries, position, &move))
        return;
    for (int i = 0; i < finder->moves.count; i++)
        finder->games[i][rest.result] += finder->moves.moves[i] == move;
}

ALWAYS_INLINE int32_t find_in_line(Finder *finder, PackedLine line, Variant variant) {
    Bitboard compared = finder->is_pattern ? occupied_squares(&finder->target) : ALL_SQUARES;
    if (line.variant != variant) return NOT_FOUND;
    Position start = finder->start;
    if (line.starts_with_setup && !take_setup(&line.entries, &start)) return DAMAGED;
    // Nothing below takes the address of these two out of sight, so they stay in registers.
    Position position = start;
    Bytes entries = line.entries;
    for (int32_t ply = 0;; ply++) {
        Move move;
        position.variant = (uint16_t)variant;
        if (matches(finder, &position, compared)) {
            line.entries = entries;
            start = position;
            count_next_move(finder, line, &start);
            return ply;
        }
        if (entries.at == entries.end) return NOT_FOUND;
        if (*entries.at == SETUP_MARK) {
            line.entries = entries;
            if (!take_setup(&line.entries, &start)) return DAMAGED;
            entries = line.entries;
            position = start;
        } else if (take_packed_move(&entries, &position, &move)) {
            position = play(&position, move);
            if (move_victims(move) && !line.has_setup &&
                has_too_few_pieces(&position, &finder->target))
                return NOT_FOUND;
        } else {
            return DAMAGED;
        }
    }
}

bool find_in_lines(Finder *finder, Bytes lines, int32_t *plies, size_t count) {
    Variant variant = variant_of(&finder->target);
    for (size_t i = 0; i < count; i++) {
        PackedLine line;
        if (!take_line(&lines, &line)) return false;
        // A constant variant keeps its rules out of the replay's loop.
        if (plies[i] != NOT_FOUND)
            plies[i] = variant == INTERNATIONAL ? find_in_line(finder, line, INTERNATIONAL)
                                                : find_in_line(finder, line, variant);
        if (plies[i] == DAMAGED) return false;
    }
    return lines.at == lines.end;
}
