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

static void print_moves(const Rules *rules) {
    print_flag("forwardOnly", !rules->men_take_backward);
    print_flag("shortKings", !rules->kings_fly);
    print_flag("menSpareKings", rules->men_spare_kings);
    print_flag("takesStraight", rules->takes_straight);
    print_flag("crownsInPassing", rules->crowns_in_passing);
    print_flag("kingRuns", rules->limits_king_runs);
    print_flag("freeChoice", !rules->priorities);
    print_flag("firstKingWins", rules->goal == FIRST_KING);
    print_flag("firstStuckWins", rules->goal == FIRST_STUCK);
    static const struct {
        Priority priority;
        const char *name;
    } NAMES[] = {{MOST_VALUE, "value"},
                 {MOST_PIECES, "pieces"},
                 {WITH_KING, "withKing"},
                 {MOST_KINGS, "kings"},
                 {KING_SOONEST, "kingSoonest"}};
    printf(", priorities: [");
    for (size_t i = 0, printed = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (rules->priorities & NAMES[i].priority)
            printf("%s'%s'", printed++ ? ", " : "", NAMES[i].name);
    printf("]");
}

static void print_draws(const Rules *rules) {
    static const char *const FORCES[] = {[AGAINST_LONE_KING] = "loneKing",
                                         [AGAINST_KING_ON_DIAGONAL] = "kingOnDiagonal",
                                         [FROM_TAKING_DIAGONAL] = "diagonalTaken",
                                         [IN_ALL] = "inAll"};
    printf(", repetitions: %d, kingMoves: %d, counts: [", rules->repetitions, rules->king_moves);
    for (int i = 0; i < DRAW_COUNTS && rules->counts[i].moves; i++) {
        DrawCount count = rules->counts[i];
        printf("%s[%d, '%s', %d, %d, %d]", i ? ", " : "", count.moves, FORCES[count.forces],
               count.fewest, count.most, count.kings);
    }
    printf("]");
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
    printf("', gameType: %d, countedPlies: %d", rules->game_type, counted_plies(rules));
    print_flag("mirrored", rules->mirrored);
    print_flag("numberedFromWhite", rules->numbered_from_white);
    print_flag("lettered", rules->lettered);
    print_flag("namesBlackFirst", rules->names_black_first);
    print_moves(rules);
    print_draws(rules);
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
