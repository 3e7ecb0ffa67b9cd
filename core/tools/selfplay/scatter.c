#include "tools/selfplay/scatter.h"

// Brings the side's pieces up to `count`.
static void scatter(Position *position, Side side, int count, int king_percent, Random *random) {
    while (piece_count(position, side) < count) {
        Bitboard square = bit(square_from_number(1 + random_below(random, SQUARE_COUNT)));
        if (square & occupied_squares(position)) continue;
        position->pieces[side] |= square;
        if (square & crowning_row(INTERNATIONAL, side) || chance(random, king_percent))
            position->kings |= square;
    }
}

Position scattered_pieces(Random *random) {
    Position position = {.turn = (Side)random_below(random, 2)};
    int king_percent = 15 * random_below(random, 5);
    for (Side side = WHITE; side <= BLACK; side++)
        scatter(&position, side, 1 + random_below(random, 6), king_percent, random);
    return position;
}

Position scattered_ending(Random *random) {
    Position position = {.turn = (Side)random_below(random, 2)};
    scatter(&position, WHITE, 1, 100, random);
    scatter(&position, BLACK, 1, 100, random);
    int king_percent = 20 * random_below(random, 5);
    scatter(&position, WHITE, 2 + random_below(random, 5), king_percent, random);
    scatter(&position, BLACK, 1 + random_below(random, 4), king_percent / 2, random);
    return position;
}

Position scattered_kings(Random *random) {
    Position position = {.turn = (Side)random_below(random, 2)};
    bool usual = chance(random, 50);
    scatter(&position, WHITE, usual ? 5 : 1 + random_below(random, 7), 100, random);
    scatter(&position, BLACK, usual ? 2 : 1 + random_below(random, 3), 100, random);
    return position;
}
