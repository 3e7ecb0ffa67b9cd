// The engine module for all variants has no weights built in. Before each request, its host writes
// here those of the variant that the request names, if it has them.
#include <stddef.h>

#include "ai/weights.h"
#include "linkage.h"

static Weights given;
static bool unused;

EXPORTED("damier_weights") Weights *exported_weights(void) {
    unused = true;
    return &given;
}

const Weights *weights_named(const char *wanted) {
    (void)wanted;
    const Weights *weights = unused ? &given : NULL;
    unused = false;
    return weights;
}
