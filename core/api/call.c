#include "api/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Call *call, const char *code, const char *format, ...) {
    if (call->failed) return false;
    call->failed = true;
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    call->error = cJSON_CreateObject();
    put_text(call, call->error, "code", code);
    put_text(call, call->error, "message", message);
    return false;
}

bool fail_out_of_memory(Call *call) {
    call->failed = call->out_of_memory = true;
    return false;
}

Excerpt excerpt(const char *text) {
    static const char ELLIPSIS[] = "...";
    Excerpt cut = {{0}};
    size_t length = 0;
    while (text[length] && length < sizeof cut.text - sizeof ELLIPSIS)
        length++;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memcpy(cut.text, text, length);
    if (text[length]) memcpy(cut.text + length, ELLIPSIS, sizeof ELLIPSIS);
    return cut;
}

cJSON *put_item(Call *call, cJSON *parent, const char *name, cJSON *item) {
    if (name ? cJSON_AddItemToObjectCS(parent, name, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    fail_out_of_memory(call);
    return NULL;
}

cJSON *put_object(Call *call, cJSON *parent, const char *name) {
    return put_item(call, parent, name, cJSON_CreateObject());
}

cJSON *put_array(Call *call, cJSON *parent, const char *name) {
    return put_item(call, parent, name, cJSON_CreateArray());
}

void put_text(Call *call, cJSON *parent, const char *name, const char *text) {
    put_item(call, parent, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

// cJSON would print a double and scan it back, which is slow and gives large counts an exponent.
void put_integer(Call *call, cJSON *parent, const char *name, int64_t value) {
    char digits[sizeof "-9223372036854775808"];
    char *start = digits + sizeof digits;
    *--start = '\0';
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0) *--start = '-';
    put_item(call, parent, name, cJSON_CreateRaw(start));
}

void put_flag(Call *call, cJSON *parent, const char *name, bool value) {
    put_item(call, parent, name, cJSON_CreateBool(value));
}

const cJSON *field(const cJSON *object, const char *name) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsNull(item) ? NULL : item;
}

bool check_fields(Call *call, const cJSON *object, const char *what, const char *const *allowed) {
    if (!cJSON_IsObject(object)) return fail(call, "bad-request", "%s must be an object", what);
    const cJSON *item;
    cJSON_ArrayForEach (item, object) {
        bool known = object == call->request && strcmp(item->string, "op") == 0;
        for (const char *const *name = allowed; *name && !known; name++)
            known = strcmp(item->string, *name) == 0;
        if (!known)
            return fail(call, "bad-request", "%s has no field \"%s\"", what,
                        excerpt(item->string).text);
        if (cJSON_GetObjectItemCaseSensitive(object, item->string) != item)
            return fail(call, "bad-request", "%s has the field \"%s\" twice", what, item->string);
    }
    return true;
}

bool is_integer_between(const cJSON *item, int64_t low, int64_t high) {
    return item && cJSON_IsNumber(item) && item->valuedouble >= (double)low &&
           item->valuedouble <= (double)high &&
           item->valuedouble == (double)(int64_t)item->valuedouble;
}

bool read_text(Call *call, const cJSON *object, const char *name, const char **value) {
    const cJSON *item = field(object, name);
    if (!item) return true;
    if (!cJSON_IsString(item)) return fail(call, "bad-request", "\"%s\" must be a string", name);
    *value = item->valuestring;
    return true;
}

bool read_flag(Call *call, const cJSON *object, const char *name, bool *value) {
    const cJSON *item = field(object, name);
    if (!item) return true;
    if (!cJSON_IsBool(item)) return fail(call, "bad-request", "\"%s\" must be true or false", name);
    *value = cJSON_IsTrue(item);
    return true;
}

bool read_integer(Call *call, const cJSON *object, const char *name, int64_t low, int64_t high,
                  int64_t *value) {
    const cJSON *item = field(object, name);
    if (!item) return true;
    if (!is_integer_between(item, low, high))
        return fail(call, "bad-request", "\"%s\" must be a whole number from %lld to %lld", name,
                    (long long)low, (long long)high);
    *value = (int64_t)item->valuedouble;
    return true;
}

bool require_field(Call *call, const cJSON *object, const char *name) {
    return field(object, name) || fail(call, "bad-request", "the field \"%s\" is missing", name);
}
