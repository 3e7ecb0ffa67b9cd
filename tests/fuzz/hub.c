// The engine comes to the end of any script.
#include <stdlib.h>
#include <string.h>

#include "cli/hub_session.h"
#include "support.h"

// The script is a cursor over lines that each end with a NUL.
static bool has_ended(void *script) {
    const Cursor *lines = script;
    return lines->at >= lines->end;
}

static const char *peek_line(void *script, bool wait) {
    (void)wait;
    return has_ended(script) ? NULL : ((Cursor *)script)->at;
}

static void drop_line(void *script) {
    Cursor *lines = script;
    REQUIRE(!has_ended(script));
    lines->at += strlen(lines->at) + 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = terminated(data, size);
    for (size_t i = 0; i < size; i++)
        if (text[i] == '\n') text[i] = '\0';
    char *output = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&output, &length);
    Cursor script = {text, text + size};
    serve_hub(&(HubLink){peek_line, drop_line, has_ended, &script, fake_now_ms, stream});
    fclose(stream);
    REQUIRE(length == 0 || output[length - 1] == '\n');
    free(output);
    free(text);
    return 0;
}
