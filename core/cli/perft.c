#include "rules/perft.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/values.h"
#include "cli/commands.h"

int run_perft(const Arguments *arguments) {
    Cursor text = cursor_over(arguments->operands[0]);
    int depth = 0;
    if (!take_number(&text, &depth) || text.at != text.end || depth > MAX_PERFT_DEPTH) {
        fprintf(stderr, "damier: the depth must be a whole number from 0 to %d\n", MAX_PERFT_DEPTH);
        return EXIT_USAGE;
    }
    ParsedFen start = {.position = start_position(arguments->variant)};
    if (arguments->count > 1) {
        text = cursor_over(arguments->operands[1]);
        start = read_fen(arguments->variant, text);
    }
    if (start.problem) {
        fprintf(stderr, "damier: bad FEN: %s\n", describe_fen_problem(&start, text.end).text);
        return EXIT_USAGE;
    }
    uint64_t leaves = 0;
    if (!perft(&start.position, depth, &leaves)) {
        fprintf(stderr, "damier: a position on the way has more than %d moves\n", MAX_MOVES);
        return EXIT_FAILURE;
    }
    printf("%" PRIu64 "\n", leaves);
    return EXIT_SUCCESS;
}
