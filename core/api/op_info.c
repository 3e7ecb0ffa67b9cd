#include "ai/levels.h"
#include "api/values.h"
#include "rules/perft.h"

static bool run_info(Call *call) {
    put_text(call, call->reply, "version", DAMIER_VERSION);
    put_integer(call, call->reply, "levels", LEVEL_COUNT);
    cJSON *limits = put_object(call, call->reply, "limits");
    put_integer(call, limits, "requestBytes", MAX_REQUEST_BYTES);
    put_integer(call, limits, "plies", MAX_GAME_PLIES);
    put_integer(call, limits, "variationDepth", MAX_VARIATION_DEPTH);
    put_integer(call, limits, "piecesPerSide", MAX_PIECES);
    put_integer(call, limits, "perftDepth", MAX_PERFT_DEPTH);
    put_integer(call, limits, "searchDepth", MAX_SEARCH_DEPTH);
    put_integer(call, limits, "searchLines", MAX_LINES);
    cJSON *variants = put_array(call, call->reply, "variants");
    for (Variant i = 0; i < VARIANT_COUNT; i++) {
        if (!is_built(i)) continue;
        Position start = start_position(i);
        cJSON *variant = put_object(call, variants, NULL);
        put_text(call, variant, "name", rules_of(&start)->name);
        put_integer(call, variant, "size", rules_of(&start)->board.size);
        put_position(call, variant, "fen", &start);
    }
    return true;
}

const Operation INFO_OPERATION = {"info", (const char *const[]){NULL}, run_info};
