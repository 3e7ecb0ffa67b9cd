#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"

static const struct {
    const char *name;
    const char *arguments;
    int fewest;
    int most;
    const char *summary;
    int (*run)(int count, char **arguments);
} COMMANDS[] = {
    {"hub", "", 0, 0, "be an engine that speaks the Hub 2 protocol", run_hub},
    {"json", "", 0, 0, "answer each line of standard input, a JSON request, with one line",
     run_json},
    {"pdn", "FILE", 1, 1, "write the games of FILE (- for standard input) as clean PDN", run_pdn},
    {"perft", "DEPTH [FEN]", 1, 2, "count the positions DEPTH plies ahead", run_perft},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_help(FILE *stream) {
    fputs("Damier: international draughts.\n\nUsage: damier COMMAND\n\n", stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-5s %-12s %s\n", COMMANDS[i].name, COMMANDS[i].arguments,
                COMMANDS[i].summary);
    fputs("  --help, --version\n", stream);
}

static int run_command(const char *name, int count, char **arguments) {
    if (strcmp(name, "--help") == 0) {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        puts("damier " DAMIER_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(name, COMMANDS[i].name) != 0) continue;
        bool asks_help = count > 0 && strcmp(arguments[0], "--help") == 0;
        if (!asks_help && count >= COMMANDS[i].fewest && count <= COMMANDS[i].most)
            return COMMANDS[i].run(count, arguments);
        fprintf(asks_help ? stdout : stderr, "Usage: damier %s %s\n  %s\n", name,
                COMMANDS[i].arguments, COMMANDS[i].summary);
        return asks_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    fprintf(stderr, "damier: there is no command \"%s\"; try --help\n", name);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    int status = run_command(argv[1], argc - 2, argv + 2);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("damier: cannot write the output");
    return EXIT_FAILURE;
}
