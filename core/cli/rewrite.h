// Reads the games of a file, reports their problems, and writes them as clean PDN.
#ifndef DAMIER_CLI_REWRITE_H
#define DAMIER_CLI_REWRITE_H

#include "cli/commands.h"
#include "notation/pdn/pdn.h"

// What is done to the games on their way, `batch` at a time.
typedef struct {
    int batch;                                                // at most MOST_JOBS
    bool (*revise)(PdnGame *games, int count, void *context); // false when out of memory
    void *context;
} Revision;

// `revision` may be NULL. Returns the exit status.
int rewrite_games(const Arguments *arguments, const Revision *revision);

#endif
