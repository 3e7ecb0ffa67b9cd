// Prints variants.js: what JavaScript must know of each variant before any WebAssembly is loaded.
#include <stdio.h>

#include "notation/fen.h"

// Of the longest count that draws a game.
static int counted_plies(const Rules *rules) {
    int moves = rules->king_moves;
    for (int i = 0; i < DRAW_COUNTS; i++)
        if (rules->counts[i].moves > moves) moves = rules->counts[i].moves;
    return 2 * moves;
}

static void print_flag(const char *name, bool value) {
    if (value) printf(", %s: true", name);
}

static void print_variant(Variant variant) {
    const Rules *rules = variant_rules(variant);
    Position start = start_position(variant);
    printf("  %s: { size: %d, men: %d, fen: '%c", rules->name, rules->board.size, rules->men,
           "WB"[start.turn]);
    for (Side side = WHITE; side <= BLACK; side++) {
        uint64_t numbers = numbers_of(variant, start.pieces[side]);
        printf(":%c%d-%d", "WB"[side], first_square(numbers), last_square(numbers));
    }
    printf("', countedPlies: %d", counted_plies(rules));
    print_flag("mirrored", rules->mirrored);
    print_flag("numberedFromWhite", rules->numbered_from_white);
    print_flag("lettered", rules->lettered);
    print_flag("kingRuns", rules->limits_king_runs);
    print_flag("firstKingWins", rules->goal == FIRST_KING);
    puts(" },");
}

int main(void) {
    puts("// Written from the core's table: build/native/write-variants > wasm/variants.js\n"
         "// prettier-ignore\n"
         "export const VARIANTS = /** @type {Record<string, import('./types.js').VariantFacts>} */ "
         "({");
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++)
        print_variant(variant);
    puts("});");
    return 0;
}
