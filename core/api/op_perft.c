#include "api/replay.h"
#include "rules/perft.h"

static bool run_perft(Call *call) {
    Position start;
    int64_t depth = 0;
    if (!resolve_start(call, call->request, &start) ||
        !require_field(call, call->request, "depth") ||
        !read_integer(call, call->request, "depth", 0, MAX_PERFT_DEPTH, &depth))
        return false;
    uint64_t leaves = 0;
    if (!perft(&start, (int)depth, &leaves))
        return fail(call, "too-large", "a position on the way has more than %d moves", MAX_MOVES);
    put_integer(call, call->reply, "nodes", (int64_t)leaves);
    return true;
}

const Operation PERFT_OPERATION = {"perft", (const char *const[]){"variant", "fen", "depth", NULL},
                                   run_perft};
