// Writes strict PDN 3.0, in such a way that the reader gives the same game back.
#ifndef DAMIER_NOTATION_PDN_WRITE_H
#define DAMIER_NOTATION_PDN_WRITE_H

#include "notation/pdn/pdn.h"

// Zero it before use, and release `arena`, which has failed if memory ran out.
typedef struct {
    Arena arena;
    Buffer text;
    PdnProblem *problems; // what PDN cannot hold
    PdnProblem *last_problem;
    size_t line_start;
} PdnOutput;

void pdn_write_game(PdnOutput *output, const PdnGame *game);

#endif
