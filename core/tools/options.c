#include "tools/options.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        printf("  %-14s %s", options->name, options->help);
        if (options->number) printf(" (%g)", *options->number);
        if (options->text && *options->text) printf(" (%s)", *options->text);
        putchar('\n');
    }
}

static void set_option(const Option *option, const char *value) {
    if (!value) quit("%s needs a value", option->name);
    if (option->text) {
        *option->text = value;
        return;
    }
    char *end;
    *option->number = strtod(value, &end);
    if (end == value || *end || !(*option->number >= 0 && *option->number < 1e15))
        quit("%s needs a number, zero or more, not \"%s\"", option->name, value);
}

int read_options(int argc, char **argv, const char *usage, const Option *options) {
    int i = 1;
    for (; i < argc && strncmp(argv[i], "--", 2) == 0; i += 2) {
        if (strcmp(argv[i], "--help") == 0) {
            print_help(usage, options);
            exit(EXIT_SUCCESS);
        }
        const Option *option = options;
        while (option->name && strcmp(option->name, argv[i]) != 0)
            option++;
        if (!option->name) quit("There is no option %s; try --help", argv[i]);
        set_option(option, argv[i + 1]);
    }
    return i;
}
