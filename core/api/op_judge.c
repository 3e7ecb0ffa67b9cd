#include "api/replay.h"
#include "rules/judge.h"

static const char *const FAULT_NAMES[FAULT_COUNT] = {
    [FAULT_TOUCHED_OTHER_PIECE] = "touched-other-piece",
    [FAULT_IRREGULAR_MOVE] = "irregular-move",
    [FAULT_CAPTURE_MISSED] = "capture-missed",
    [FAULT_CAPTURE_SHORT] = "capture-short",
    [FAULT_CAPTURE_OUTRANKED] = "capture-outranked",
    [FAULT_REMOVED_OWN] = "removed-own",
    [FAULT_REMOVED_UNJUMPED] = "removed-unjumped",
    [FAULT_LEFT_ON_BOARD] = "left-on-board",
    [FAULT_REMOVED_OUT_OF_ORDER] = "removed-out-of-order",
};

static const char *const IMPOSSIBILITIES[] = {
    [ATTEMPT_MOVES_NO_OWN_PIECE] = "\"path\" must begin on a piece of the side to move, not on",
    [ATTEMPT_LANDS_ON_PIECE] = "\"path\" lands on another piece, on",
    [ATTEMPT_REMOVES_NO_PIECE] = "\"removed\" lifts a piece that is not there, from",
};

static bool read_attempt(Call *call, const Position *position, Attempt *attempt) {
    const cJSON *request = call->request;
    Variant variant = variant_of(position);
    if (!read_path(call, variant, request, "path", &attempt->path) ||
        !read_squares(call, variant, request, "removed", 2 * MAX_PIECES, attempt->removed,
                      &attempt->removed_count) ||
        !read_square(call, variant, request, "touched", &attempt->touched))
        return false;
    if (attempt->path.length < 2)
        return fail(call, "bad-request", "\"path\" must list at least two squares");
    Square culprit = NO_SQUARE;
    AttemptCheck check = check_attempt(position, attempt, &culprit);
    return check == ATTEMPT_POSSIBLE || fail(call, "bad-request", "%s square %d",
                                             IMPOSSIBILITIES[check], number_of(variant, culprit));
}

static bool put_verdict(Call *call, const Replay *replay) {
    const Position *position = &replay->game.position;
    Attempt attempt = {0};
    if (!read_attempt(call, position, &attempt)) return false;
    Verdict verdict = judge(position, &replay->legal, &attempt);
    cJSON *faults = put_array(call, call->reply, "faults");
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        if (verdict.faults[fault]) put_text(call, faults, NULL, FAULT_NAMES[fault]);
    put_position(call, call->reply, "fen", &verdict.after);
    if (verdict.move)
        put_move(call, call->reply, "move", position, &replay->legal, verdict.move, NULL);
    else
        put_text(call, call->reply, "move", NULL);
    return true;
}

static bool run_judge(Call *call) {
    return with_replay(call, NULL, put_verdict);
}

const Operation JUDGE_OPERATION = {
    "judge", (const char *const[]){GAME_FIELDS, "path", "removed", "touched", NULL}, run_judge};
