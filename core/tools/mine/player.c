#include "tools/mine/player.h"

#include "notation/fen.h"

enum {
    DEPTH = 2,
    NOISE = 25,
    LINES_FOR_THE_CENTRE = 5,
    PRICE_OF_THE_CENTRE = 60,
    CLASSICAL_PERCENT = 50
};

Position choose_opening(Variant variant, Random *random) {
    // After 33-28 18-23 31-27 20-24.
    static const char CLASSICAL[] = "W:W27,28,32,34-50:B1-17,19,23,24";
    return variant == INTERNATIONAL && random_below(random, 100) < CLASSICAL_PERCENT
               ? read_fen(INTERNATIONAL, cursor_over(CLASSICAL)).position
               : start_position(variant);
}

static bool is_classical(const Position *position) {
    if (variant_of(position) != INTERNATIONAL) return false;
    Bitboard white = 0;
    Bitboard black = 0;
    for (const int *number = (const int[]){27, 28, 32, 0}; *number; number++) {
        white |= bit(square_from_number(*number));
        black |= bit(square_rotated(square_from_number(*number)));
    }
    return !(white & ~position->pieces[WHITE]) && !(black & ~position->pieces[BLACK]);
}

static bool stays_classical(Position position, const ScoredLine *line) {
    for (int ply = 0; ply < line->length && (ply == 0 || move_victims(line->moves[ply])); ply++)
        position = play(&position, line->moves[ply]);
    return is_classical(&position);
}

Move choose_move(Searcher *searcher, const Game *game, Random *random) {
    bool classical = is_classical(&game->position);
    SearchLimits limits = {.depth = DEPTH,
                           .noise = NOISE,
                           .seed = random_bits(random),
                           .lines = classical ? LINES_FOR_THE_CENTRE : 1};
    SearchResult result;
    search(searcher, game, &limits, NULL, &result);
    for (int i = 0; classical && i < result.line_count; i++)
        if (result.lines[0].score - result.lines[i].score <= PRICE_OF_THE_CENTRE &&
            stays_classical(game->position, &result.lines[i]))
            return result.lines[i].moves[0];
    return result.lines[0].moves[0];
}
