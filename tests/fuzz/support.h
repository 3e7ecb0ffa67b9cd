// What the fuzzers share. Linking this also caps the effort of `perft` and of the search.
#ifndef DAMIER_TESTS_FUZZ_SUPPORT_H
#define DAMIER_TESTS_FUZZ_SUPPORT_H

#include <stdint.h>

#include <cJSON.h>

#include "notation/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *condition, const char *file, int line);

static inline Cursor input_of(const uint8_t *data, size_t size) {
    return (Cursor){(const char *)data, (const char *)data + size};
}

// The input as a text: a NUL, and what is no UTF-8, become `?`. Release it with free.
char *utf8_text(const uint8_t *data, size_t size);
// The input with a NUL after it; release it with free.
char *terminated(const uint8_t *data, size_t size);

// Goes forward by a millisecond each time that it is read.
double fake_now_ms(void);

// The API's reply, which must be UTF-8 and JSON, and a success or a named error. Release it with
// cJSON_Delete.
cJSON *checked_reply(const char *request);
// The same, with the request's `count`th allocation failing. NULL if it makes fewer.
cJSON *reply_short_of_memory(const char *request, long count);

#endif
