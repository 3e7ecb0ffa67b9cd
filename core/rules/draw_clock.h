// The move counts that draw a game. The game and the search both keep them through this file.
#ifndef DAMIER_RULES_DRAW_CLOCK_H
#define DAMIER_RULES_DRAW_CLOCK_H

#include "rules/position.h"

enum {
    MAX_KING_PLIES = 80, // of any variant that limits them
    NOT_RUNNING = UINT8_MAX,
};

typedef struct {
    int16_t king_plies; // king moves in a row without a capture
    uint8_t variant;
    uint8_t left[DRAW_COUNTS]; // plies, or NOT_RUNNING, for each of the variant's counts
} DrawClock;

// What a count has left, once it has `left` and comes to `position`, where both sides have a king,
// and one has no more unless the count is IN_ALL.
VARIANT_INLINE int recount(DrawCount count, int left, const Position *position, bool changed) {
    if (count.forces == IN_ALL) {
        int pieces = count_squares(occupied_squares(position));
        if (pieces < count.fewest || pieces > count.most) return NOT_RUNNING;
        return changed || left == NOT_RUNNING ? 2 * count.moves : left;
    }
    Side stronger = piece_count(position, WHITE) == 1 ? BLACK : WHITE;
    Bitboard lone = position->pieces[opponent(stronger)];
    Bitboard kings = kings_of(position, stronger);
    Bitboard diagonal = rules_of(position)->board.long_diagonal;
    int pieces = piece_count(position, stronger);
    if (pieces > count.most) return NOT_RUNNING;
    if (count.forces == AGAINST_KING_ON_DIAGONAL && !(lone & diagonal)) return NOT_RUNNING;
    // A count runs on when the stronger side loses a piece.
    if (left != NOT_RUNNING) return left;
    bool starts = pieces >= count.fewest && count_squares(kings) >= count.kings &&
                  (count.forces != FROM_TAKING_DIAGONAL || kings & diagonal);
    return starts ? 2 * count.moves : NOT_RUNNING;
}

// `changed` tells of a capture or a crowning. It writes in place: a clock that is put together byte
// by byte and then copied whole stalls the processor.
ALWAYS_INLINE void set_clock(DrawClock *clock, const Position *position, DrawClock earlier,
                             int king_plies, bool changed) {
    clock->king_plies = (int16_t)king_plies;
    clock->variant = (uint8_t)variant_of(position);
    UNROLLED for (int i = 0; i < DRAW_COUNTS; i++) clock->left[i] = NOT_RUNNING;
    if (!kings_of(position, WHITE) || !kings_of(position, BLACK)) return;
    bool has_lone_king = piece_count(position, WHITE) == 1 || piece_count(position, BLACK) == 1;
    UNROLLED for (int i = 0; i < DRAW_COUNTS; i++) {
        DrawCount count = rules_of(position)->counts[i];
        if (!count.moves) break;
        if (count.forces != IN_ALL && !has_lone_king) continue;
        int left = earlier.left[i];
        left -= left != NOT_RUNNING && left > 0;
        clock->left[i] = (uint8_t)recount(count, left, position, changed);
    }
}

static inline DrawClock start_clock(const Position *position) {
    // Without a king no count runs.
    DrawClock clock;
    set_clock(&clock, &(Position){0}, (DrawClock){0}, 0, false);
    set_clock(&clock, position, clock, 0, false);
    return clock;
}

ALWAYS_INLINE void advance_clock_into(const DrawClock *clock, const Position *before, Move move,
                                      const Position *after, DrawClock *later) {
    bool reversible = contains(before->kings, move_from(move)) && !move_victims(move);
    set_clock(later, after, *clock, reversible ? clock->king_plies + 1 : 0,
              move_victims(move) || move_promotes(before, move));
}

static inline DrawClock advance_clock(DrawClock clock, const Position *before, Move move,
                                      const Position *after) {
    advance_clock_into(&clock, before, move, after, &clock);
    return clock;
}

// Until the count of king moves ends the game, or NOT_RUNNING if the variant has none.
ALWAYS_INLINE int king_plies_left(DrawClock clock) {
    int moves = variant_rules(BUILT_VARIANT(clock.variant))->king_moves;
    return moves ? 2 * moves - clock.king_plies : NOT_RUNNING;
}

// Until the nearest count ends the game; zero or less once one has.
static inline int plies_until_draw(DrawClock clock) {
    int plies = king_plies_left(clock);
    UNROLLED for (int i = 0; i < DRAW_COUNTS; i++) {
        if (!variant_rules(BUILT_VARIANT(clock.variant))->counts[i].moves) break;
        if (clock.left[i] < plies) plies = clock.left[i];
    }
    return plies;
}

#endif
