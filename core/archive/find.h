// Finding a position or a pattern in packed games, and counting what was played from it.
#ifndef DAMIER_ARCHIVE_FIND_H
#define DAMIER_ARCHIVE_FIND_H

#include "archive/line.h"

enum { NOT_FOUND = -1 };

typedef struct {
    Position target;
    Position start;  // of its variant; games of the others never match
    bool is_pattern; // other pieces may stand anywhere else
    bool any_turn;
    MoveList moves; // from the target; none unless it is one exact position
    uint32_t games[MAX_MOVES][RESULT_COUNT]; // that went on with each move, by result
} Finder;

void start_finder(Finder *finder, const ParsedFen *wanted, bool is_pattern);

// Replays `count` lines, but those whose entry in `plies` is NOT_FOUND already. Each entry becomes
// the first ply at which its game matches, or NOT_FOUND. Returns false if the bytes are damaged.
bool find_in_lines(Finder *finder, Bytes lines, int32_t *plies, size_t count);

#endif
