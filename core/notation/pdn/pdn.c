#include "notation/pdn/pdn.h"

#include <string.h>

const char *const PDN_RESULT_TEXTS[RESULT_COUNT] = {
    [RESULT_UNKNOWN] = "*",      [RESULT_WHITE_WINS] = "2-0", [RESULT_DRAW] = "1-1",
    [RESULT_BLACK_WINS] = "0-2", [RESULT_BOTH_LOSE] = "0-0",
};

const char *const PDN_MARKS[PDN_MARK_COUNT + 1] = {"", "!", "?", "!!", "??", "!?", "?!"};

bool pdn_is_unread(const PdnGame *game) {
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next)
        if (problem->code <= PDN_UNREAD_POSITION) return !game->moves;
    return false;
}

PdnMove *pdn_new_written_move(Arena *arena, Cursor text) {
    PdnMove *entry = arena_alloc(arena, sizeof *entry + span_length(text) + PDN_TEXT_BYTES);
    if (entry) entry->text = (char *)(entry + 1);
    for (size_t i = 0; entry && i < span_length(text); i++)
        ((char *)(entry + 1))[i] = text.at[i];
    return entry;
}

PdnMove *pdn_new_move(Arena *arena, const Position *position, const MoveList *legal, Move move) {
    return pdn_new_written_move(arena, cursor_over(write_move(position, legal, move).text));
}

PdnMove *pdn_new_setup(Arena *arena, const Position *position) {
    Position *copy = arena_alloc(arena, sizeof *copy);
    PdnMove *entry = copy ? arena_alloc(arena, sizeof *entry) : NULL;
    if (entry) entry->setup = memcpy(copy, position, sizeof *copy);
    return entry;
}
