#include "tools/common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/options.h"

void *allocate(size_t bytes) {
    enum { ALIGNMENT = 64 };
    void *memory = aligned_alloc(ALIGNMENT, (bytes / ALIGNMENT + 1) * ALIGNMENT);
    if (!memory) quit("Out of memory");
    return memset(memory, 0, bytes);
}

FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) quit("%s: %s", path, strerror(errno));
    return file;
}

void read_whole_file(const char *path, void *data, size_t bytes) {
    FILE *file = open_file(path, "rb");
    if (fread(data, 1, bytes, file) != bytes || fgetc(file) != EOF)
        quit("%s does not have the %zu bytes expected", path, bytes);
    fclose(file);
}

void write_whole_file(const char *path, const void *data, size_t bytes) {
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.part", path);
    FILE *file = open_file(draft, "wb");
    if (fwrite(data, 1, bytes, file) != bytes || fclose(file) != 0 || rename(draft, path) != 0)
        quit("%s: %s", path, strerror(errno));
}

Weights material_alone(Variant variant) {
    enum { FLYING_KING_SCORE = 300, STEPPING_KING_SCORE = 130 };
    const Rules *rules = variant_rules(variant);
    if (rules->goal == FIRST_STUCK)
        return (Weights){.man_score = -MAN_SCORE, .king_score = -MAN_SCORE};
    return (Weights){.man_score = MAN_SCORE,
                     .king_score = rules->kings_fly ? FLYING_KING_SCORE : STEPPING_KING_SCORE};
}

const Weights *open_weights(const char *path, Variant variant) {
    enum { MOST_OPEN = 2 };
    static Weights opened[MOST_OPEN];
    static int count;
    if (!path) {
        if (!weights_of(variant)) quit("%s has no weights yet", variant_rules(variant)->name);
        return weights_of(variant);
    }
    assert(count < MOST_OPEN);
    Weights *weights = &opened[count++];
    if (strcmp(path, "material") == 0)
        *weights = material_alone(variant);
    else
        read_whole_file(path, weights, sizeof *weights);
    return weights;
}

Searcher *open_searcher(const Weights *weights, int table_bits) {
    Searcher *searcher = searcher_create(weights, table_bits);
    if (!searcher) quit("Out of memory");
    return searcher;
}
