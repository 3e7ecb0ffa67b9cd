// An engine's side of the Hub 2 protocol, with its input and output passed in.
#ifndef DAMIER_CLI_HUB_SESSION_H
#define DAMIER_CLI_HUB_SESSION_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    // The next line, which stays the next one until drop_line. NULL at the end of the input and,
    // unless `wait` is set, while no line has come.
    const char *(*peek_line)(void *context, bool wait);
    void (*drop_line)(void *context);
    bool (*has_ended)(void *context);
    void *context;
    double (*now_ms)(void);
    FILE *output;
} HubLink;

// Returns at `quit` or at the end of the input.
void serve_hub(const HubLink *link);

#endif
