// Any request gets a well-formed reply.
#include <stdlib.h>

#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *request = terminated(data, size);
    cJSON_Delete(checked_reply(request));
    free(request);
    return 0;
}
