// One request being answered: reading its fields, building its reply, failing.
#ifndef DAMIER_API_CALL_H
#define DAMIER_API_CALL_H

#include <stdint.h>

#include <cJSON.h>

#include "api/api.h"

struct Call {
    const Host *host;
    const cJSON *request;
    cJSON *reply;
    cJSON *error; // set by fail; the caller may add fields to it
    bool failed;
    bool out_of_memory;
};

// These return false, for the operation to return in turn. The first failure is the one reported.
__attribute__((format(printf, 3, 4))) bool fail(Call *call, const char *code, const char *format,
                                                ...);
bool fail_out_of_memory(Call *call);

// The start of a user's text, cut between characters, for quoting in a message.
typedef struct {
    char text[64];
} Excerpt;
Excerpt excerpt(const char *text);

// Each put_ function adds a field to an object or, with a NULL name, an element to an array.
// A name must outlive the call. When memory runs out they note it and return NULL, which they all
// accept as a parent, so that a reply is built without checks.
cJSON *put_item(Call *call, cJSON *parent, const char *name, cJSON *item);
cJSON *put_object(Call *call, cJSON *parent, const char *name);
cJSON *put_array(Call *call, cJSON *parent, const char *name);
void put_text(Call *call, cJSON *parent, const char *name, const char *text); // NULL gives null
void put_integer(Call *call, cJSON *parent, const char *name, int64_t value);
void put_flag(Call *call, cJSON *parent, const char *name, bool value);

// NULL if the field is absent or null.
const cJSON *field(const cJSON *object, const char *name);
// `what` names the object in the message; `allowed` ends with NULL.
bool check_fields(Call *call, const cJSON *object, const char *what, const char *const *allowed);
bool is_integer_between(const cJSON *item, int64_t low, int64_t high);

// Each read_ function leaves `value` as it is if the field is absent, and fails on a wrong one.
bool read_text(Call *call, const cJSON *object, const char *name, const char **value);
bool read_flag(Call *call, const cJSON *object, const char *name, bool *value);
bool read_integer(Call *call, const cJSON *object, const char *name, int64_t low, int64_t high,
                  int64_t *value);
bool require_field(Call *call, const cJSON *object, const char *name);

// The largest integer that JSON readers hold exactly.
#define MAX_JSON_INTEGER ((INT64_C(1) << 53) - 1)

#endif
