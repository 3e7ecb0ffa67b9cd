#include "api/lines.h"
#include "api/replay.h"

static bool run_play_out(Call *call) {
    Position position;
    if (!resolve_start(call, call->request, &position)) return false;
    Move moves[MAX_PLAY_OUT_PLIES];
    int length = read_line_texts(field(call->request, "pv"), position, MAX_PLAY_OUT_PLIES, moves);
    PlayOut out;
    play_out(&position, moves, length, &out);
    put_play_out(call, call->reply, &position, &out);
    return true;
}

const Operation PLAY_OUT_OPERATION = {
    "_playOut", (const char *const[]){"variant", "fen", "pv", NULL}, run_play_out};
