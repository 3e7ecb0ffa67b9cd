// Memory and files for the tools, which simply quit on failure.
#ifndef DAMIER_TOOLS_COMMON_FILES_H
#define DAMIER_TOOLS_COMMON_FILES_H

#include <stdio.h>

#include "ai/search.h"

// Zeroed, and aligned for any vector.
void *allocate(size_t bytes);
FILE *open_file(const char *path, const char *mode);
// The file must have exactly that size.
void read_whole_file(const char *path, void *data, size_t bytes);
// Replaces the file in one step, so that an interruption leaves the old one.
void write_whole_file(const char *path, const void *data, size_t bytes);

// Weights that know what a man and a king are roughly worth in the variant, and nothing else.
Weights material_alone(Variant variant);
// The weights of a file, of material alone if `path` is "material", or the built-in ones if it is
// NULL. They last as long as the program.
const Weights *open_weights(const char *path, Variant variant);
Searcher *open_searcher(const Weights *weights, int table_bits);

#endif
