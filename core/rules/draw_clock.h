// The move counts that draw a game. The game and the search both keep them through this file.
#ifndef DAMIER_RULES_DRAW_CLOCK_H
#define DAMIER_RULES_DRAW_CLOCK_H

#include "rules/position.h"

enum {
    KING_MOVES_PLIES = 50,
    ENDGAME_16_PLIES = 32,
    ENDGAME_5_PLIES = 10,
    NOT_RUNNING = INT16_MAX,
};

typedef struct {
    int16_t king_plies;      // king moves in a row without a capture
    int16_t endgame_16_left; // plies, or NOT_RUNNING
    int16_t endgame_5_left;
} DrawClock;

// How many pieces, a king among them, face a lone king; 0 if the forces are anything else.
static inline int pieces_against_lone_king(const Position *position) {
    if (!kings_of(position, WHITE) || !kings_of(position, BLACK)) return 0;
    if (piece_count(position, WHITE) == 1) return piece_count(position, BLACK);
    return piece_count(position, BLACK) == 1 ? piece_count(position, WHITE) : 0;
}

static inline DrawClock with_endgame_counts(DrawClock clock, const Position *position) {
    int attackers = pieces_against_lone_king(position);
    if (attackers == 0 || attackers > 3) {
        clock.endgame_16_left = clock.endgame_5_left = NOT_RUNNING;
    } else if (attackers == 3) {
        if (clock.endgame_16_left == NOT_RUNNING) clock.endgame_16_left = ENDGAME_16_PLIES;
    } else if (clock.endgame_5_left == NOT_RUNNING) {
        clock.endgame_5_left = ENDGAME_5_PLIES;
    }
    return clock;
}

static inline DrawClock start_clock(const Position *position) {
    return with_endgame_counts((DrawClock){0, NOT_RUNNING, NOT_RUNNING}, position);
}

static inline DrawClock advance_clock(DrawClock clock, const Position *before, Move move,
                                      const Position *after) {
    bool reversible = contains(before->kings, move_from(move)) && !move_victims(move);
    clock.king_plies = (int16_t)(reversible ? clock.king_plies + 1 : 0);
    if (clock.endgame_16_left != NOT_RUNNING) clock.endgame_16_left--;
    if (clock.endgame_5_left != NOT_RUNNING) clock.endgame_5_left--;
    return with_endgame_counts(clock, after);
}

// Until the nearest count ends the game; zero or less once one has.
static inline int plies_until_draw(DrawClock clock) {
    int plies = KING_MOVES_PLIES - clock.king_plies;
    if (clock.endgame_16_left < plies) plies = clock.endgame_16_left;
    return clock.endgame_5_left < plies ? clock.endgame_5_left : plies;
}

#endif
