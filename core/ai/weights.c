#include "ai/weights.h"

#include <string.h>

// The build turns each file of weights/ into an object, and lists them as EACH_BUILT_IN.
#include "built_in_weights.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the files are little-endian");

#define DECLARE(name) extern const Weights *const name##_weights;
EACH_BUILT_IN(DECLARE)

const Weights *weights_named(const char *wanted) {
#define OFFER(name) \
    if (strcmp(wanted, #name) == 0) return name##_weights;
    EACH_BUILT_IN(OFFER)
    return NULL;
}
