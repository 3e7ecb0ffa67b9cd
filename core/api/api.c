#include "api/api.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "api/call.h"
#include "notation/text.h"

static bool begins_with_four_hex_digits(const char *text) {
    for (int i = 0; i < 4; i++)
        if (!isxdigit((unsigned char)text[i])) return false;
    return true;
}

// cJSON passes broken UTF-8 through, and cuts a string short in silence at an escaped NUL or at
// an escape that it cannot read.
static bool check_characters(Call *call, Cursor text) {
    const char *start = text.at;
    while (text.at < text.end) {
        if (*text.at != '\\' && !(*text.at & 0x80)) {
            text.at++;
            continue;
        }
        size_t offset = (size_t)(text.at - start);
        size_t length = utf8_character_length(text);
        if (length == 0) return fail(call, "bad-json", "byte %zu is not UTF-8", offset);
        bool is_escape = *text.at == '\\' && text.at[1] == 'u';
        if (is_escape && !begins_with_four_hex_digits(text.at + 2))
            return fail(call, "bad-json", "the escape at byte %zu lacks its four digits", offset);
        if (is_escape && take_word(&text, "\\u0000"))
            return fail(call, "bad-request", "a string holds a NUL character at byte %zu", offset);
        text.at += *text.at == '\\' && text.at[1] == '\\' ? 2 : length;
    }
    return true;
}

static cJSON *parse_request(Call *call, const char *request) {
    Cursor text = cursor_over(request);
    if (text.end - text.at > MAX_REQUEST_BYTES) {
        fail(call, "too-large", "a request may have %d bytes at most", MAX_REQUEST_BYTES);
        return NULL;
    }
    if (!check_characters(call, text)) return NULL;
    const char *stop = request;
    errno = 0; // the only sign, short of process-wide hooks, that cJSON ran out of memory
    cJSON *parsed = cJSON_ParseWithOpts(request, &stop, /*require_null_terminated=*/true);
    if (parsed) return parsed;
    if (errno == ENOMEM)
        fail_out_of_memory(call);
    else
        fail(call, "bad-json", "the request is not JSON, or nests too deeply, at byte %zu",
             (size_t)(stop - request));
    return NULL;
}

static bool run_operation(Call *call, const Operation *const *operations) {
    if (!cJSON_IsObject(call->request))
        return fail(call, "bad-request", "the request must be an object");
    const char *name = "";
    if (!require_field(call, call->request, "op") || !read_text(call, call->request, "op", &name))
        return false;
    char known[128] = "";
    for (; *operations; operations++) {
        const Operation *operation = *operations;
        if (strcmp(operation->name, name) == 0)
            return check_fields(call, call->request, name, operation->fields) &&
                   operation->run(call);
        if (operation->name[0] == '_') continue;
        size_t length = strlen(known);
        snprintf(known + length, sizeof known - length, "%s%s", length ? ", " : "",
                 operation->name);
    }
    return fail(call, "bad-request", "there is no op \"%s\" here; there are %s", excerpt(name).text,
                known);
}

static char *out_of_memory_reply(void) {
    static const char REPLY[] = "{\"ok\":false,\"error\":{\"code\":\"out-of-memory\","
                                "\"message\":\"there is not enough memory for this request\"}}";
    char *reply = cJSON_malloc(sizeof REPLY);
    return reply ? memcpy(reply, REPLY, sizeof REPLY) : NULL;
}

char *answer_request(const char *request, const Operation *const *operations, const Host *host) {
    Call call = {.host = host, .reply = cJSON_CreateObject()};
    put_flag(&call, call.reply, "ok", true);
    cJSON *parsed = parse_request(&call, request ? request : "");
    call.request = parsed;
    if (!call.failed) run_operation(&call, operations);
    cJSON_Delete(parsed);
    if (call.failed) {
        cJSON_Delete(call.reply);
        call.reply = cJSON_CreateObject();
        put_flag(&call, call.reply, "ok", false);
        put_item(&call, call.reply, "error", call.error);
    }
    char *text = call.out_of_memory ? NULL : cJSON_PrintUnformatted(call.reply);
    cJSON_Delete(call.reply);
    return text ? text : out_of_memory_reply();
}
