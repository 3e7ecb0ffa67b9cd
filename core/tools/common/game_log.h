// Files of self-play games, in the machine's own byte order.
#ifndef DAMIER_TOOLS_COMMON_GAME_LOG_H
#define DAMIER_TOOLS_COMMON_GAME_LOG_H

#include <stdio.h>

#include "rules/position.h"

enum { MAX_LOGGED_PLIES = 400 };

typedef struct {
    Move move;
    int16_t score;    // before the move, at SCORE_PER_LOGIT whatever the weights' calibration
    uint16_t strayed; // the move is not the one that the score stands for
} __attribute__((packed)) LoggedPly;

// A game may stop before its end; the last score then stands in for the result.
typedef struct {
    Position start;
    int32_t length;
    LoggedPly plies[MAX_LOGGED_PLIES];
} LoggedGame;

// False at the end of the file, or at a game that an interruption cut short.
bool read_logged_game(FILE *file, Variant variant, LoggedGame *game);
void write_logged_game(FILE *file, const LoggedGame *game);

#endif
