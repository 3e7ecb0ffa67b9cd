// The clock that damier_call and the programs hand to the core, which reads none itself.
#ifndef DAMIER_API_SYSTEM_CLOCK_H
#define DAMIER_API_SYSTEM_CLOCK_H

#include <time.h>

static inline double system_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
