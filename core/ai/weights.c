#include "ai/weights.h"

// The build writes the bytes of weights.bin into weights_bytes.h.
static const union {
    unsigned char bytes[sizeof(Weights)];
    Weights weights;
} BUILT_IN = {{
#include "weights_bytes.h"
}};

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights.bin is little-endian");

const Weights *built_in_weights(void) {
    return &BUILT_IN.weights;
}
