// Counts the leaves of the move tree, the usual check on a move generator. Draw rules are ignored.
#ifndef DAMIER_RULES_PERFT_H
#define DAMIER_RULES_PERFT_H

#include "rules/position.h"

enum { MAX_PERFT_DEPTH = 20 };

// See international.c.
#ifdef DAMIER_VARIANT
#define perft COPY_FOR(DAMIER_VARIANT, perft)
#else
bool perft_INTERNATIONAL(const Position *position, int depth, uint64_t *leaves);
#endif

// False if some position on the way has more moves than a list holds.
bool perft(const Position *position, int depth, uint64_t *leaves);

#endif
