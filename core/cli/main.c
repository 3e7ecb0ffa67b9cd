#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/values.h"
#include "cli/commands.h"

static const struct {
    const char *name;
    const char *arguments;
    int fewest;
    int most;
    const char *summary;
    int (*run)(const Arguments *arguments);
} COMMANDS[] = {
    {"hub", "", 0, 0, "be an engine that speaks the Hub 2 protocol", run_hub},
    {"json", "", 0, 0, "answer each line of standard input, a JSON request, with one line",
     run_json},
    {"pdn", "[--encoding NAME] [--variant NAME] FILE", 1, 1,
     "write the games of FILE (- for standard input) as clean PDN", run_pdn},
    {"perft", "[--variant NAME] DEPTH [FEN]", 1, 2, "count the positions DEPTH plies ahead",
     run_perft},
    {"review", "[--jobs N] [--encoding NAME] [--variant NAME] FILE", 1, 1,
     "write the games of FILE with their mistakes marked, and the better lines", run_review},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_help(FILE *stream) {
    fputs("Damier: draughts.\n\nUsage: damier COMMAND\n\n", stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %s %s\n        %s\n", COMMANDS[i].name, COMMANDS[i].arguments,
                COMMANDS[i].summary);
    fprintf(stream, "  --help, --version\n\nVariants: %s\n", variant_names().text);
}

static int run_command(const char *name, const Arguments *given, bool asks_help) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(name, COMMANDS[i].name) != 0) continue;
        // A command takes the options that its usage shows.
        bool fits = given->count >= COMMANDS[i].fewest && given->count <= COMMANDS[i].most &&
                    (!given->encoding || strstr(COMMANDS[i].arguments, "--encoding")) &&
                    (!given->jobs || strstr(COMMANDS[i].arguments, "--jobs")) &&
                    (!given->names_variant || strstr(COMMANDS[i].arguments, "--variant"));
        if (fits && !asks_help) return COMMANDS[i].run(given);
        fprintf(asks_help ? stdout : stderr, "Usage: damier %s %s\n  %s\n", name,
                COMMANDS[i].arguments, COMMANDS[i].summary);
        return asks_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    fprintf(stderr, "damier: there is no command \"%s\"; try --help\n", name);
    return EXIT_USAGE;
}

static bool read_jobs(const char *text, int *jobs) {
    char *end;
    long number = strtol(text, &end, 10);
    if (*end || number < 1 || number > MOST_JOBS) {
        fprintf(stderr, "damier: --jobs takes a number from 1 to %d\n", MOST_JOBS);
        return false;
    }
    *jobs = (int)number;
    return true;
}

static int run_program(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"help", no_argument, NULL, 'h'},           {"version", no_argument, NULL, 'v'},
        {"encoding", required_argument, NULL, 'e'}, {"variant", required_argument, NULL, 'r'},
        {"jobs", required_argument, NULL, 'j'},     {0}};
    bool asks_help = false;
    Arguments given = {0};
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        if (option == '?') return EXIT_USAGE;
        if (option == 'v') {
            puts("damier " DAMIER_VERSION);
            return EXIT_SUCCESS;
        }
        if (option == 'e') given.encoding = optarg;
        if (option == 'r' && !find_variant(optarg, &given.variant)) {
            fprintf(stderr, "damier: there is no variant \"%s\"; there are %s\n", optarg,
                    variant_names().text);
            return EXIT_USAGE;
        }
        if (option == 'j' && !read_jobs(optarg, &given.jobs)) return EXIT_USAGE;
        given.names_variant |= option == 'r';
        asks_help |= option == 'h';
    }
    if (optind < argc) {
        given.count = argc - optind - 1;
        given.operands = argv + optind + 1;
        return run_command(argv[optind], &given, asks_help);
    }
    print_help(asks_help ? stdout : stderr);
    return asks_help ? EXIT_SUCCESS : EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = run_program(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("damier: cannot write the output");
    return EXIT_FAILURE;
}
