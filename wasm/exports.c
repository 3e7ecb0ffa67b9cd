// What the WebAssembly modules export. The engine module has the search and the rules module
// everything else, so that a page loads the evaluation's weights only once the AI has to move.
#include <stdlib.h>

#include "api/api.h"
#include "notation/encoding.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("damier"), import_name(name)))
#define EXPORTED(name) __attribute__((used, export_name(name)))
#else // lets native tools read this file
#define IMPORTED(name)
#define EXPORTED(name)
#endif

#ifdef DAMIER_ENGINE_MODULE
IMPORTED("now") double host_now_ms(void);
IMPORTED("progress") void host_progress(const char *report);
static const Host HOST = {host_now_ms, host_progress};
static const Operation *const OPERATIONS[] = {&SEARCH_OPERATION, NULL};
#else
static const Host HOST = {NULL, NULL};
static const Operation *const OPERATIONS[] = {RULES_OPERATIONS, NULL};

EXPORTED("damier_decode") char *exported_decode(const unsigned char *bytes, size_t length) {
    return decode_file(bytes, length);
}
#endif

EXPORTED("damier_alloc") void *exported_alloc(size_t bytes) {
    return malloc(bytes);
}

EXPORTED("damier_request") char *exported_request(const char *request) {
    return answer_request(request, OPERATIONS, &HOST);
}

EXPORTED("damier_free") void exported_free(void *memory) {
    free(memory);
}
