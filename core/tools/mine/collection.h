// The puzzles kept so far, and their file.
#ifndef DAMIER_TOOLS_MINE_COLLECTION_H
#define DAMIER_TOOLS_MINE_COLLECTION_H

#include "tools/mine/puzzle.h"

enum { MAX_PUZZLES = 20000 };

// Zero it before use, but for its variant.
typedef struct {
    Variant variant;
    int count;
    int settled; // so many came from the file; they keep their places, which number them
    int by_grade[GRADE_COUNT];
    int by_theme[THEME_COUNT];
    Puzzle puzzles[MAX_PUZZLES];
} Collection;

void add_puzzle(Collection *collection, const Puzzle *puzzle);
// Whether it has nearly the same position, or the same solution.
bool holds_the_like(const Collection *collection, const Puzzle *puzzle);

// A file that is not there is an empty one. Grades stay as written; themes are recognised afresh.
void read_collection(Collection *collection, const char *path);
// Puts the new puzzles after the settled ones, easiest first.
void write_collection(Collection *collection, const char *path);

#endif
