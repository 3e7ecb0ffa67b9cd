// `damier hub`: the Hub protocol on standard input and output.
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/system_clock.h"
#include "cli/commands.h"
#include "cli/hub_session.h"

// stdio cannot tell whether a line is waiting, which a search has to know without blocking.
typedef struct {
    char bytes[1 << 17]; // holds the longest game
    size_t start;
    size_t end;
    size_t line_length; // with its end; zero until a whole line has come
    bool skipping;      // the rest of a line that was too long
    bool ended;
} Input;

static void read_more(Input *input) {
    input->end -= input->start;
    memmove(input->bytes, input->bytes + input->start, input->end);
    input->start = 0;
    if (input->end == sizeof input->bytes) {
        if (!input->skipping) puts("error message=\"the line is too long\"");
        fflush(stdout);
        input->skipping = true;
        input->end = 0;
    }
    ssize_t count = read(STDIN_FILENO, input->bytes + input->end, sizeof input->bytes - input->end);
    if (count > 0) {
        input->end += (size_t)count;
    } else if (count == 0 || errno != EINTR) {
        input->ended = true;
        if (input->end > 0) input->bytes[input->end++] = '\n';
    }
}

static void drop_line(void *context) {
    Input *input = context;
    input->start += input->line_length;
    input->line_length = 0;
}

static const char *peek_line(void *context, bool wait) {
    Input *input = context;
    while (!input->line_length) {
        char *line = input->bytes + input->start;
        char *end = memchr(line, '\n', input->end - input->start);
        if (end) {
            *end = '\0';
            input->line_length = (size_t)(end - line) + 1;
            if (input->skipping) drop_line(input);
            input->skipping = false;
        } else if (input->ended ||
                   (!wait && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)) {
            return NULL;
        } else {
            read_more(input);
        }
    }
    return input->bytes + input->start;
}

static bool has_ended(void *context) {
    return ((const Input *)context)->ended;
}

int run_hub(const Arguments *arguments) {
    (void)arguments;
    static Input input;
    serve_hub(&(HubLink){peek_line, drop_line, has_ended, &input, system_now_ms, stdout});
    return EXIT_SUCCESS;
}
