#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/pdn_problems.h"
#include "cli/commands.h"
#include "cli/text_file.h"

static void print_problem(const char *name, const Place *place, const PdnProblem *problem) {
    fprintf(stderr, "%s:%zu:%zu: %s: %s\n", name, place->line, place->column,
            pdn_is_error(problem->code) ? "error" : "warning", describe_pdn_problem(problem).text);
}

typedef struct {
    const char *name;
    Place place;
    bool has_written;
    bool has_error;
} Cleaning;

// Returns false when out of memory.
static bool clean_game(Cleaning *cleaning, const PdnGame *game) {
    PdnOutput output = {0};
    // Written out, it would pass for a game that begins in the usual position.
    if (!pdn_is_unread(game)) pdn_write_game(&output, game);
    // The writer's places are in its own text, so its problems are shown where the game begins.
    for (const PdnProblem *problem = output.problems; problem; problem = problem->next)
        print_problem(cleaning->name, &cleaning->place, problem);
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next) {
        advance_place(&cleaning->place, problem->offset);
        print_problem(cleaning->name, &cleaning->place, problem);
        cleaning->has_error |= pdn_is_error(problem->code);
    }
    bool has_memory = !output.arena.failed;
    if (has_memory && output.text.bytes) {
        printf("%s%s", cleaning->has_written ? "\n" : "", output.text.bytes);
        cleaning->has_written = true;
    }
    arena_release(&output.arena);
    return has_memory;
}

static bool clean_games(const char *name, const char *text, Variant variant) {
    PdnSource source = pdn_source(cursor_over(text));
    source.variant = variant;
    Cleaning cleaning = {.name = name, .place = first_place(text)};
    if (!pdn_has_game(&source)) {
        fprintf(stderr, "%s:1:1: error: the file is empty\n", name);
        return false;
    }
    bool has_memory = true;
    while (has_memory && !ferror(stdout) && pdn_has_game(&source)) {
        Cursor start = source.rest;
        take_spaces(&start);
        advance_place(&cleaning.place, (size_t)(start.at - text));
        PdnGame game;
        has_memory = pdn_read_game(&source, &game) && clean_game(&cleaning, &game);
        arena_release(&game.arena);
    }
    if (!has_memory) fputs("damier: out of memory\n", stderr);
    return has_memory && !cleaning.has_error;
}

int run_pdn(const Arguments *arguments) {
    const char *name = arguments->operands[0];
    const char *encoding = arguments->encoding;
    if (encoding && !is_encoding(encoding)) {
        fprintf(stderr, "damier: there is no encoding \"%s\"; iconv -l lists them\n", encoding);
        return EXIT_USAGE;
    }
    const char *failure;
    char *text = read_text_file(name, encoding, &failure);
    if (!text) fprintf(stderr, "damier: cannot read %s: %s\n", name, failure);
    bool clean = text && clean_games(name, text, arguments->variant);
    free(text);
    return clean ? EXIT_SUCCESS : EXIT_FAILURE;
}
