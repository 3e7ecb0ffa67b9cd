#include "tools/selfplay/scatter.h"

#include "ai/score.h"

// Brings the side's pieces up to `count`, or to as many as it can have.
static void scatter(Position *position, Side side, int count, int king_percent, Random *random) {
    const Rules *rules = rules_of(position);
    while (piece_count(position, side) < clamp(count, 1, rules->men)) {
        Bitboard square = bit(square_from_number(1 + random_below(random, SQUARE_COUNT)));
        if (!(square & empty_squares(position))) continue;
        bool king = square & rules->board.far_rows[side] || chance(random, king_percent);
        if (king && rules->goal == FIRST_KING) continue;
        position->pieces[side] |= square;
        if (king) position->kings |= square;
    }
}

static Position empty_board(Variant variant, Random *random) {
    return (Position){.turn = (Side)random_below(random, 2), .variant = (uint8_t)variant};
}

Position scattered_pieces(Variant variant, Random *random) {
    Position position = empty_board(variant, random);
    int king_percent = 15 * random_below(random, 5);
    for (Side side = WHITE; side <= BLACK; side++)
        scatter(&position, side, 1 + random_below(random, 6), king_percent, random);
    return position;
}

Position scattered_ending(Variant variant, Random *random) {
    Position position = empty_board(variant, random);
    scatter(&position, WHITE, 1, 100, random);
    scatter(&position, BLACK, 1, 100, random);
    int king_percent = 20 * random_below(random, 5);
    scatter(&position, WHITE, 2 + random_below(random, 5), king_percent, random);
    scatter(&position, BLACK, 1 + random_below(random, 4), king_percent / 2, random);
    return position;
}

Position scattered_kings(Variant variant, Random *random) {
    Position position = empty_board(variant, random);
    const Rules *rules = variant_rules(variant);
    // The fewer ways a king has to flee, the fewer kings catch it.
    bool wide = rules->board.size == 10 && !rules->takes_straight;
    int hunters = wide ? 5 : 3;
    int prey = wide || !rules->kings_fly ? 2 : 1;
    bool usual = chance(random, 50);
    scatter(&position, WHITE, usual ? hunters : 1 + random_below(random, hunters + 2), 100, random);
    scatter(&position, BLACK, usual ? prey : 1 + random_below(random, prey + 1), 100, random);
    return position;
}
