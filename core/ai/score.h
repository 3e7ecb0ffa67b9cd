// Scores are hundredths of a man, for the side to move.
#ifndef DAMIER_AI_SCORE_H
#define DAMIER_AI_SCORE_H

#include <stdbool.h>

typedef int Score;

enum {
    SCORE_DRAW = 0,
    SCORE_WIN = 10000, // less the plies to the end
    MAX_EVALUATION = 8000,
    SCORE_PROVED = 9000,
    SCORE_INFINITE = SCORE_WIN + 1,
};

static inline bool is_proved(Score score) {
    return score >= SCORE_PROVED || score <= -SCORE_PROVED;
}

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

#endif
