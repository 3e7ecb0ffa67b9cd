#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "damier/damier.h"
#include "notation/fen.h"

bool is_full_run(void) {
    const char *setting = getenv("DAMIER_SLOW_TESTS");
    return setting && strcmp(setting, "1") == 0;
}

const char *text(const char *format, ...) {
    static char buffers[8][4096];
    static int next;
    char *buffer = buffers[next++ % LENGTH(buffers)];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(buffer, sizeof *buffers, format, arguments);
    va_end(arguments);
    assert_true(length < (int)sizeof *buffers);
    return buffer;
}

static char *with_double_quotes(const char *json) {
    char *copy = strdup(json);
    for (char *at = copy; at && *at; at++)
        if (*at == '\'') *at = '"';
    return copy;
}

cJSON *ask(const char *request) {
    char *json = with_double_quotes(request);
    char *answer = damier_call(json);
    cJSON *reply = cJSON_Parse(answer);
    free(json);
    damier_free(answer);
    assert_non_null(reply);
    return reply;
}

static bool holds(const cJSON *actual, const cJSON *expected) {
    if (!actual || actual->type != expected->type) return false;
    if (!cJSON_IsObject(expected) && !cJSON_IsArray(expected))
        return cJSON_Compare(actual, expected, true);
    const cJSON *element = actual->child;
    for (const cJSON *wanted = expected->child; wanted; wanted = wanted->next) {
        if (wanted->string) element = cJSON_GetObjectItemCaseSensitive(actual, wanted->string);
        if (!holds(element, wanted)) return false;
        element = element->next;
    }
    return cJSON_IsObject(expected) || !element;
}

void expect(const char *request, const char *expected) {
    char *json = with_double_quotes(expected);
    cJSON *wanted = cJSON_Parse(json);
    free(json);
    cJSON *reply = ask(request);
    if (!wanted || !holds(reply, wanted))
        fail_msg("\nrequest  %.900s\nexpected %s\nreply    %.900s", request, expected,
                 cJSON_PrintUnformatted(reply));
    cJSON_Delete(wanted);
    cJSON_Delete(reply);
}

void expect_error(const char *request, const char *code, const char *cause) {
    cJSON *reply = ask(request);
    const cJSON *error = cJSON_GetObjectItem(reply, "error");
    const char *actual = cJSON_GetStringValue(cJSON_GetObjectItem(error, "code"));
    const char *message = cJSON_GetStringValue(cJSON_GetObjectItem(error, "message"));
    if (!actual || strcmp(actual, code) != 0 || !strstr(message, cause) ||
        cJSON_GetArraySize(reply) != 2)
        fail_msg("\nrequest  %.300s\nexpected %s, naming %s\nreply    %.500s", request, code, cause,
                 cJSON_PrintUnformatted(reply));
    cJSON_Delete(reply);
}

Position position_of(const char *fen) {
    ParsedFen parsed = read_fen(INTERNATIONAL, cursor_over(fen));
    assert_int_equal(parsed.problem, FEN_OK);
    return parsed.position;
}

Position random_position(Random *random, Variant variant, int white, int black, int king_percent) {
    Position position = {.turn = (Side)random_below(random, 2), .variant = (uint16_t)variant};
    for (Side side = WHITE; side <= BLACK; side++) {
        while (piece_count(&position, side) < (side == WHITE ? white : black)) {
            Bitboard square =
                bit(square_of(variant, 1 + random_below(random, square_count(variant))));
            if (square & occupied_squares(&position)) continue;
            position.pieces[side] |= square;
            if (square & crowning_row(variant, side) || random_below(random, 100) < king_percent)
                position.kings |= square;
        }
    }
    return position;
}
