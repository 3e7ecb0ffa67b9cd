#include "endgame/slice.h"

#include "rules/movegen.h"

// Versions of clang-format disagree on these.
// clang-format off
#define BELOW(square) ((square) < 5 ? 0 : (square) > 58 ? 50 : (square) - 5 - ((square) - 5) / 11)
#define CHOOSE_0(n) 1
#define CHOOSE_1(n) (n)
#define CHOOSE_2(n) ((n) * ((n) - 1) / 2)
#define CHOOSE_3(n) (CHOOSE_2(n) * ((n) - 2) / 3)
#define CHOOSE_4(n) (CHOOSE_3(n) * ((n) - 3) / 4)
#define FOUR(f, s) f(BELOW(s)), f(BELOW((s) + 1)), f(BELOW((s) + 2)), f(BELOW((s) + 3))
#define SIXTEEN(f, s) FOUR(f, s), FOUR(f, (s) + 4), FOUR(f, (s) + 8), FOUR(f, (s) + 12)
#define BY_SQUARE(f) {SIXTEEN(f, 0), SIXTEEN(f, 16), SIXTEEN(f, 32), SIXTEEN(f, 48)}
// clang-format on

const uint32_t CHOICES[MAX_SIDE_PIECES + 1][SQUARE_LIMIT] = {
    BY_SQUARE(CHOOSE_0), BY_SQUARE(CHOOSE_1), BY_SQUARE(CHOOSE_2), BY_SQUARE(CHOOSE_3),
    BY_SQUARE(CHOOSE_4)};

static Bitboard *add_sets(Bitboard chosen, int missing, Bitboard candidates, Bitboard *sets) {
    if (missing == 0) *sets++ = chosen;
    FOR_EACH_SQUARE (highest, missing ? candidates : 0)
        sets = add_sets(chosen | bit(highest), missing - 1, candidates & (bit(highest) - 1), sets);
    return sets;
}

void list_sets(int squares, Bitboard *sets) {
    add_sets(0, squares, ALL_SQUARES, sets);
}

Slice slice_after_step(const Slice *slice, Side side, Square from, Square to) {
    Slice after = *slice;
    after.men[side] ^= bit(from) | (bit(to) & ~crowning_row(INTERNATIONAL, side));
    after.kings[side] += contains(crowning_row(INTERNATIONAL, side), to);
    return after;
}

Bitboard step_targets(Side side, Square from) {
    return (shifted(bit(from), forward_left(side)) | shifted(bit(from), forward_right(side))) &
           ALL_SQUARES;
}

// The counts go by the material alone, so any position of it tells which run.
static DrawClock fresh_clock(const int men[2], const int kings[2]) {
    Position position = {0};
    int number = 6;
    for (Side side = WHITE; side <= BLACK; side++) {
        for (int i = 0; i < men[side] + kings[side]; i++) {
            Bitboard square = bit(square_from_number(number++));
            position.pieces[side] |= square;
            if (i < kings[side]) position.kings |= square;
        }
    }
    return start_clock(&position);
}

Layout layout_for(const int men[2], const int kings[2]) {
    // While a slice is solved, each position is held once for each of the lane side's kings.
    Side lane_side = kings[BLACK] && (!kings[WHITE] || kings[BLACK] < kings[WHITE]) ? BLACK : WHITE;
    DrawClock clock = fresh_clock(men, kings);
    return (Layout){
        .lane_side = lane_side,
        .lane_sets = set_count(kings[lane_side]),
        .other_sets = set_count(kings[opponent(lane_side)]),
        .positions = 2 * set_count(kings[WHITE]) * set_count(kings[BLACK]),
        .horizon = plies_until_draw(clock),
        .counted = plies_until_draw(clock) < king_plies_left(clock),
    };
}
