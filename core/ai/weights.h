// The evaluation's learned numbers, laid out as in weights.bin (little-endian), and what indexes
// them. The evaluation and the trainer share this file.
//
// Each side has its own view of the board, turned so that it plays upward. A piece adds one row of
// lanes to each view's sum: the hidden neurons' inputs, then its digit in each window's index.
#ifndef DAMIER_AI_WEIGHTS_H
#define DAMIER_AI_WEIGHTS_H

#include "ai/simd.h"
#include "rules/position.h"

enum {
    NEURON_COUNT = 128,
    NEURON_VECTORS = NEURON_COUNT / LANE_COUNT,
    ROW_VECTORS = NEURON_VECTORS + 1,
    // A window is four rows by four columns: eight squares, each empty or holding a man.
    WINDOW_COUNT = LANE_COUNT,
    WINDOW_STATES = 6561,
    PIECE_KINDS = 4, // own man, enemy man, own king, enemy king
    FEATURE_COUNT = PIECE_KINDS * SQUARE_COUNT,
    STAGE_COUNT = 8,
    MOST_KINGS_TOLD_APART = 3,
    FORCE_COUNT = (MAX_PIECES + 1) * (MOST_KINGS_TOLD_APART + 1),
    MOBILITY_COUNT = 16,
    ALL_PIECES = 2 * MAX_PIECES,
};

// Fixed-point units. The model's own unit is the logit of the expected result.
enum {
    NEURON_ONE = 255,
    LOGIT_ONE = 64,
    SCALE_ONE = 64,
    SCORE_PER_LOGIT = 50,
    MAN_SCORE = 100,
    KING_SCORE = 300,
};

typedef struct {
    Lanes vectors[ROW_VECTORS];
} Row;

// Wherever an array has two entries for the views, the side to move's comes first.
typedef struct {
    Row empty_board;
    Row features[FEATURE_COUNT];
    Lanes outputs[STAGE_COUNT][2][NEURON_VECTORS];
    int16_t king_mobility[2][MOBILITY_COUNT];
    // Given the two forces, the sum of all else is scaled, as in drawish endings, then shifted.
    struct {
        int8_t scale_change;
        int8_t half_shift;
    } forces[FORCE_COUNT][FORCE_COUNT];
    // With no piece on the board and with forty; positions in between blend the two.
    struct {
        int8_t ending;
        int8_t opening;
    } windows[2][WINDOW_COUNT][WINDOW_STATES];
    // Added to SCORE_PER_LOGIT, so that a man in the middle game scores MAN_SCORE on average.
    int16_t score_calibration;
} Weights;

static inline int score_per_logit(const Weights *weights) {
    return SCORE_PER_LOGIT + weights->score_calibration;
}

const Weights *built_in_weights(void);

static inline int feature_index(Side viewer, Side owner, bool king, Square square) {
    int number = square_number(viewer == WHITE ? square : square_rotated(square));
    return (2 * king + (owner != viewer)) * SQUARE_COUNT + number - 1;
}

static inline int stage_index(const Position *position) {
    int crowned = (kings_of(position, position->turn) != 0) +
                  2 * (kings_of(position, opponent(position->turn)) != 0);
    return crowned ? 4 + crowned : (count_squares(occupied_squares(position)) - 1) / 8;
}

static inline int force_index(const Position *position, Side side) {
    int kings = count_squares(kings_of(position, side));
    if (kings > MOST_KINGS_TOLD_APART) kings = MOST_KINGS_TOLD_APART;
    return kings * (MAX_PIECES + 1) + count_squares(men_of(position, side));
}

// How many squares a king reaches where no enemy man stands ready to take it.
static inline int mobility_index(const Position *position, Side owner, Square king) {
    Bitboard empty = empty_squares(position) | bit(king);
    Bitboard hunters = men_of(position, opponent(owner));
    Bitboard attacked = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        attacked |= shifted(hunters, DIRECTIONS[i]) & shifted(empty, -DIRECTIONS[i]);
    int safe = count_squares(king_reach(king, empty) & ~attacked);
    return safe < MOBILITY_COUNT ? safe : MOBILITY_COUNT - 1;
}

// For the side to move. Not learned, so that a score keeps its meaning in lopsided positions.
static inline int material_score(const Position *position) {
    Side side = position->turn;
    Side enemy = opponent(side);
    return MAN_SCORE * (piece_count(position, side) - piece_count(position, enemy)) +
           (KING_SCORE - MAN_SCORE) *
               (count_squares(kings_of(position, side)) - count_squares(kings_of(position, enemy)));
}

#endif
