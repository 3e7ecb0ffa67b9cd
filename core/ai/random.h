// Seeded randomness, the same on every machine.
#ifndef DAMIER_AI_RANDOM_H
#define DAMIER_AI_RANDOM_H

#include <stdint.h>

// The SplitMix64 finaliser: every bit of the input affects every bit of the output.
static inline uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

typedef struct {
    uint64_t state;
} Random;

// Each stream of a seed is independent of the others.
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){scramble(scramble(seed + 1) + stream)};
}

static inline uint64_t random_bits(Random *random) {
    return scramble(random->state += UINT64_C(0x9E3779B97F4A7C15));
}

static inline int random_below(Random *random, int limit) {
    return (int)((random_bits(random) >> 32) * (uint64_t)limit >> 32);
}

#endif
