// What the C tests share. In their JSON, a single quote stands for a double one.
#ifndef DAMIER_TESTS_SUPPORT_H
#define DAMIER_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cJSON.h>
#include <cmocka.h>

#include "ai/random.h"
#include "rules/position.h"

// The places of the international counts in a DrawClock.
enum { ENDGAME_5, ENDGAME_16 };

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

#ifdef SANITIZED
#define SAMPLE(count) ((count) / 20)
#else
#define SAMPLE(count) (count)
#endif
// Under `ci/test full`. Otherwise the slowest tests take a fifth of their sample.
bool is_full_run(void);
#define SLOW_SAMPLE(count) (SAMPLE(count) / (is_full_run() ? 1 : 5))

// Formats into one of a few buffers that later calls reuse.
__attribute__((format(printf, 1, 2))) const char *text(const char *format, ...);

// The reply to a request; release it with cJSON_Delete.
cJSON *ask(const char *request);
// Each field of `expected` must be in the reply, at any depth; lists must have the same length.
void expect(const char *request, const char *expected);
// The request must fail with this code, and a message that holds `cause`.
void expect_error(const char *request, const char *code, const char *cause);

Position position_of(const char *fen);
// Squares are drawn from the whole board. A man drawn on its crowning row becomes a king.
Position random_position(Random *random, Variant variant, int white, int black, int king_percent);

#endif
