// Command lines of the tools: options that each take a value, and operands.
#ifndef DAMIER_TOOLS_COMMON_OPTIONS_H
#define DAMIER_TOOLS_COMMON_OPTIONS_H

#include "rules/variant.h"

typedef struct {
    const char *name; // without its dashes; NULL ends a list
    const char *help;
    double *number; // one of these two, which holds the default
    const char **text;
} Option;

// Returns the index of the first operand. Exits after --help or on a wrong option.
int read_options(int argc, char **argv, const char *usage, const Option *options);

// Exits if there is no such variant.
Variant read_variant_name(const char *name);

// Prints the message as an error, and exits.
__attribute__((format(printf, 1, 2))) _Noreturn void quit(const char *format, ...);

#endif
