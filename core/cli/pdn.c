#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/pdn_problems.h"
#include "cli/commands.h"
#include "notation/encoding.h"

// Far beyond any collection of games; it stops an endless input.
enum { MAX_FILE_BYTES = 512 << 20 };

// These give the text in UTF-8, or NULL with errno set.

static char *convert(iconv_t *converter, char *bytes, size_t length) {
    size_t room = 4 * length + 1;
    char *converted = malloc(room);
    char *out = converted;
    bool whole = converted && iconv(*converter, &bytes, &length, &out, &room) != (size_t)-1 &&
                 iconv(*converter, NULL, NULL, &out, &room) != (size_t)-1;
    // Now UTF-8, but it may still have a byte order mark or a NUL.
    char *text = whole ? decode_file((unsigned char *)converted, (size_t)(out - converted)) : NULL;
    int error = whole || !converted ? ENOMEM : EILSEQ;
    free(converted);
    errno = error;
    return text;
}

static char *read_file(FILE *file, iconv_t *converter) {
    unsigned char *bytes = NULL;
    size_t length = 0;
    int error = 0;
    for (size_t capacity = 64 << 10; !error && !feof(file); capacity *= 2) {
        unsigned char *larger = capacity <= MAX_FILE_BYTES ? realloc(bytes, capacity) : NULL;
        if (!larger) {
            error = capacity <= MAX_FILE_BYTES ? ENOMEM : EFBIG;
            break;
        }
        bytes = larger;
        length += fread(bytes + length, 1, capacity - length, file);
        if (ferror(file)) error = errno ? errno : EIO;
    }
    char *text = NULL;
    if (!error)
        text = converter ? convert(converter, (char *)bytes, length) : decode_file(bytes, length);
    if (!error) error = errno;
    free(bytes);
    errno = error;
    return text;
}

static void print_problem(const char *name, const Place *place, const PdnProblem *problem) {
    fprintf(stderr, "%s:%zu:%zu: %s: %s\n", name, place->line, place->column,
            pdn_is_error(problem->code) ? "error" : "warning", describe_pdn_problem(problem).text);
}

// Written out, such a game would pass for one of ours that begins in the usual position.
static bool is_unreadable(const PdnGame *game) {
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next)
        if (problem->code <= PDN_BAD_FEN && !game->moves) return true;
    return false;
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
    if (!is_unreadable(game)) pdn_write_game(&output, game);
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

static bool clean_games(const char *name, const char *text) {
    PdnSource source = pdn_source(cursor_over(text));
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
    iconv_t converter = encoding ? iconv_open("UTF-8", encoding) : NULL;
    if ((intptr_t)converter == -1) {
        fprintf(stderr, "damier: there is no encoding \"%s\"; iconv -l lists them\n", encoding);
        return EXIT_USAGE;
    }
    bool piped = strcmp(name, "-") == 0;
    FILE *file = piped ? stdin : fopen(name, "rb");
    char *text = file ? read_file(file, encoding ? &converter : NULL) : NULL;
    if (!text)
        fprintf(stderr, "damier: cannot read %s: %s\n", name,
                errno == EILSEQ ? "it is not in that encoding" : strerror(errno));
    if (encoding) iconv_close(converter);
    if (file && !piped) fclose(file);
    bool clean = text && clean_games(name, text);
    free(text);
    return clean ? EXIT_SUCCESS : EXIT_FAILURE;
}
