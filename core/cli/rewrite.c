#include "cli/rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/pdn_problems.h"
#include "cli/text_file.h"
#include "notation/pdn_write.h"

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

static bool clean_batch(Cleaning *cleaning, PdnSource *source, const Revision *revision) {
    PdnGame games[MOST_JOBS];
    size_t offsets[MOST_JOBS];
    int count = 0;
    bool has_memory;
    do {
        Cursor start = source->rest;
        take_spaces(&start);
        offsets[count] = (size_t)(start.at - source->start);
        has_memory = pdn_read_game(source, &games[count++]);
    } while (has_memory && revision && count < revision->batch && pdn_has_game(source));
    if (has_memory && revision) has_memory = revision->revise(games, count, revision->context);
    for (int i = 0; i < count; i++) {
        advance_place(&cleaning->place, offsets[i]);
        has_memory = has_memory && clean_game(cleaning, &games[i]);
        arena_release(&games[i].arena);
    }
    return has_memory;
}

static bool clean_games(const char *name, const char *text, Variant variant,
                        const Revision *revision) {
    PdnSource source = pdn_source(cursor_over(text));
    source.variant = variant;
    Cleaning cleaning = {.name = name, .place = first_place(text)};
    if (!pdn_has_game(&source)) {
        fprintf(stderr, "%s:1:1: error: the file is empty\n", name);
        return false;
    }
    bool has_memory = true;
    while (has_memory && !ferror(stdout) && pdn_has_game(&source))
        has_memory = clean_batch(&cleaning, &source, revision);
    if (!has_memory) fputs("damier: out of memory\n", stderr);
    return has_memory && !cleaning.has_error;
}

int rewrite_games(const Arguments *arguments, const Revision *revision) {
    const char *name = arguments->operands[0];
    const char *encoding = arguments->encoding;
    if (encoding && !is_encoding(encoding)) {
        fprintf(stderr, "damier: there is no encoding \"%s\"; iconv -l lists them\n", encoding);
        return EXIT_USAGE;
    }
    const char *failure;
    char *text = read_text_file(name, encoding, &failure);
    if (!text) fprintf(stderr, "damier: cannot read %s: %s\n", name, failure);
    bool clean = text && clean_games(name, text, arguments->variant, revision);
    free(text);
    return clean ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run_pdn(const Arguments *arguments) {
    return rewrite_games(arguments, NULL);
}
