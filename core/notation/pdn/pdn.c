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

PdnMove *pdn_new_move(Arena *arena, const Position *position, const MoveList *legal, Move move) {
    MoveText written = write_move(position, legal, move);
    size_t length = strlen(written.text);
    PdnMove *entry = arena_alloc(arena, sizeof *entry + length + 1);
    if (entry) entry->text = memcpy(entry + 1, written.text, length);
    return entry;
}

PdnMove *pdn_new_setup(Arena *arena, const Position *position) {
    Position *copy = arena_alloc(arena, sizeof *copy);
    PdnMove *entry = copy ? arena_alloc(arena, sizeof *entry) : NULL;
    if (!entry) return NULL;
    *copy = *position;
    entry->setup = copy;
    return entry;
}

Place first_place(const char *text) {
    return (Place){.text = text, .line = 1, .column = 1};
}

void advance_place(Place *place, size_t offset) {
    for (; place->offset < offset; place->offset++) {
        const char *at = place->text + place->offset;
        unsigned char byte = (unsigned char)*at;
        if ((byte & 0xC0) == 0x80) continue;
        place->utf16_offset += byte >= 0xF0 ? 2 : 1;
        place->column++;
        if (byte != '\n' && byte != '\r') continue;
        place->column = 1;
        if (byte == '\r' || place->offset == 0 || at[-1] != '\r') place->line++;
    }
}
