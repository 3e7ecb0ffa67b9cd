// The JSON API, with the outside world passed in.
#ifndef DAMIER_API_API_H
#define DAMIER_API_API_H

#include <stdbool.h>

enum { MAX_REQUEST_BYTES = 32 << 20, MAX_VARIATION_DEPTH = 64 };

typedef struct {
    double (*now_ms)(void);
    // Told of each depth that a search finishes, in JSON. May be NULL.
    void (*progress)(const char *report);
} Host;

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *const *fields; // those allowed beside "op"; ends with NULL
    bool (*run)(Call *call);   // false once the call has failed
} Operation;

extern const Operation INFO_OPERATION;
extern const Operation STATE_OPERATION;
extern const Operation JUDGE_OPERATION;
extern const Operation PERFT_OPERATION;
extern const Operation PDN_READ_OPERATION;
extern const Operation PDN_WRITE_OPERATION;
extern const Operation SEARCH_OPERATION;

// All but the search, which a program that leaves it out of its list does not link.
#define RULES_OPERATIONS \
    &INFO_OPERATION, &STATE_OPERATION, &JUDGE_OPERATION, &PERFT_OPERATION, &PDN_READ_OPERATION, \
        &PDN_WRITE_OPERATION

// `operations` ends with NULL. Release the reply with free; it is NULL only when out of memory.
char *answer_request(const char *request, const Operation *const *operations, const Host *host);

#endif
