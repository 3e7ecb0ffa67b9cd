#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"
#include "cli/commands.h"
#include "damier/damier.h"
#include "notation/text.h"

// Keeps one byte more than a request may have, so that the API refuses the line and memory stays
// bounded. A NUL would cut the request short, and becomes a byte that the API refuses as well.
static bool read_line(char *line) {
    size_t length = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length <= MAX_REQUEST_BYTES) line[length++] = (char)(byte ? byte : 0xFF);
    line[length] = '\0';
    return byte != EOF || length > 0;
}

static bool is_blank(const char *line) {
    Cursor text = cursor_over(line);
    take_spaces(&text);
    return text.at == text.end;
}

int run_json(const Arguments *arguments) {
    (void)arguments;
    char *line = malloc(MAX_REQUEST_BYTES + 2); // pages that no line reaches cost nothing
    bool has_memory = line;
    while (has_memory && !ferror(stdout) && read_line(line)) {
        if (is_blank(line)) continue;
        char *reply = damier_call(line);
        has_memory = reply;
        if (reply) puts(reply);
        fflush(stdout);
        damier_free(reply);
    }
    free(line);
    if (!has_memory) fputs("damier: out of memory\n", stderr);
    return has_memory ? EXIT_SUCCESS : EXIT_FAILURE;
}
