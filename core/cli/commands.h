// The commands of the `damier` program. Each returns the exit status.
#ifndef DAMIER_CLI_COMMANDS_H
#define DAMIER_CLI_COMMANDS_H

#include "rules/variant.h"

enum { EXIT_USAGE = 2, MOST_JOBS = 64 };

// What follows a command's name.
typedef struct {
    int count;
    char **operands;
    const char *encoding; // NULL if none is named
    bool names_variant;
    Variant variant;
    int jobs; // 0 if not given
} Arguments;

int run_hub(const Arguments *arguments);
int run_json(const Arguments *arguments);
int run_pdn(const Arguments *arguments);
int run_perft(const Arguments *arguments);
int run_review(const Arguments *arguments);

#endif
