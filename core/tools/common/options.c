#include "tools/common/options.h"

#include <assert.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void quit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static void print_help(const char *usage, const Option *options) {
    printf("Usage: %s\n\n", usage);
    for (; options->name; options++) {
        printf("  --%-12s %s", options->name, options->help);
        if (options->number) printf(" (%g)", *options->number);
        if (options->text && *options->text) printf(" (%s)", *options->text);
        putchar('\n');
    }
}

static void set_option(const Option *option, const char *value) {
    if (option->text) {
        *option->text = value;
        return;
    }
    char *end;
    *option->number = strtod(value, &end);
    if (end == value || *end || !(*option->number >= 0 && *option->number < 1e15))
        quit("--%s needs a number, zero or more, not \"%s\"", option->name, value);
}

int read_options(int argc, char **argv, const char *usage, const Option *options) {
    // The ids differ, as getopt_long takes options that are alike for synonyms.
    enum { HELP = 256, FIRST_OPTION };
    enum { MOST_OPTIONS = 30 };
    struct option known[MOST_OPTIONS + 2] = {{"help", no_argument, NULL, HELP}};
    for (int i = 0; options[i].name; i++) {
        assert(i < MOST_OPTIONS);
        known[i + 1] = (struct option){options[i].name, required_argument, NULL, FIRST_OPTION + i};
    }
    for (int id; (id = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        if (id < HELP) quit("Try --help"); // getopt_long has said what is wrong
        if (id == HELP) {
            print_help(usage, options);
            exit(EXIT_SUCCESS);
        }
        set_option(&options[id - FIRST_OPTION], optarg);
    }
    return optind;
}

Variant read_variant_name(const char *name) {
    Variant variant;
    if (!find_variant(name, &variant)) quit("There is no variant \"%s\"", name);
    return variant;
}
