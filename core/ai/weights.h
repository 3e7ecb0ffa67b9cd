// The evaluation's learned numbers, laid out as in weights/VARIANT.bin (little-endian), and what
// indexes them. The evaluation and the trainer share this file. Every variant has the same layout,
// by physical square: what its board lacks stays zero, and costs a download nothing.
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
    STAGE_COUNT = 5,
    MOST_KINGS_TOLD_APART = 5,
    FORCE_COUNT = (MAX_PIECES + 1) * (MOST_KINGS_TOLD_APART + 1),
    MOBILITY_COUNT = 16,
    ALL_PIECES = 2 * MAX_PIECES,
    LEVEL_COUNT = 12,
};

// Fixed-point units. The model's own unit is the logit of the expected result.
enum {
    NEURON_ONE = 255,
    LOGIT_ONE = 64,
    SCALE_ONE = 64,
    SCORE_PER_LOGIT = 50,
    MAN_SCORE = 100,
};

typedef struct {
    Lanes vectors[ROW_VECTORS];
} Row;

// Kings play another game than men, so each kind of position has a hidden layer of its own.
enum { ONLY_MEN, MEN_AND_KINGS, ONLY_KINGS, LAYER_COUNT };

// Wherever an array has two entries for the views, the side to move's comes first.
typedef struct {
    Row empty_board;
    Row features[FEATURE_COUNT];
    Lanes outputs[STAGE_COUNT][2][NEURON_VECTORS];
    int16_t king_mobility[2][MOBILITY_COUNT];
} Layer;

// How well the AI plays at one level; the fields are those of SearchLimits.
typedef struct {
    int32_t nodes;
    int16_t noise;
    int16_t oversight_percent;
} Level;

typedef struct {
    Layer layers[LAYER_COUNT];
    // Given the two forces, the sum of all else is scaled, as in drawish endings, then shifted.
    struct {
        int8_t scale_change;
        int8_t half_shift;
    } forces[FORCE_COUNT][FORCE_COUNT];
    // With no piece on the board and with all; positions in between blend the two.
    struct {
        int8_t ending;
        int8_t opening;
    } windows[2][WINDOW_COUNT][WINDOW_STATES];
    // Added to SCORE_PER_LOGIT, so that a man in the middle game scores MAN_SCORE on average.
    int16_t score_calibration;
    // Not learned, so that a score keeps its meaning in lopsided positions.
    int16_t man_score;
    int16_t king_score;
    Level levels[LEVEL_COUNT];
} Weights;

static inline int score_per_logit(const Weights *weights) {
    return SCORE_PER_LOGIT + weights->score_calibration;
}

// NULL if the program has none for the variant.
const Weights *weights_named(const char *wanted);

static inline const Weights *weights_of(Variant variant) {
    return weights_named(variant_rules(variant)->name);
}

static inline int pieces_at_start(const Position *position) {
    return 2 * rules_of(position)->men;
}

static inline int feature_index(Side viewer, Side owner, bool king, Square square) {
    int number = square_number(viewer == WHITE ? square : square_rotated(square));
    return (2 * king + (owner != viewer)) * SQUARE_COUNT + number - 1;
}

static inline int layer_index(const Position *position) {
    if (!position->kings) return ONLY_MEN;
    return position->kings == occupied_squares(position) ? ONLY_KINGS : MEN_AND_KINGS;
}

// Within a layer: by which sides have a king or, if neither has, by the number of men.
static inline int stage_index(const Position *position) {
    int crowned = (kings_of(position, position->turn) != 0) +
                  2 * (kings_of(position, opponent(position->turn)) != 0);
    if (crowned) return crowned - 1;
    return (count_squares(occupied_squares(position)) - 1) * STAGE_COUNT /
           pieces_at_start(position);
}

static inline int force_index(const Position *position, Side side) {
    int kings = count_squares(kings_of(position, side));
    if (kings > MOST_KINGS_TOLD_APART) kings = MOST_KINGS_TOLD_APART;
    return kings * (MAX_PIECES + 1) + count_squares(men_of(position, side));
}

// For each king, in the order of their squares: how many squares it reaches where no enemy stands
// ready to take it along a diagonal.
static inline void list_mobilities(const Position *position, int mobilities[ALL_PIECES]) {
    Bitboard empty = empty_squares(position);
    Bitboard attacked[2] = {0}; // by side
    const Rules *rules = rules_of(position);
    for (Side side = WHITE; side <= BLACK && !rules->men_spare_kings; side++) {
        UNROLLED for (int i = 0; i < DIAGONAL_COUNT; i++) {
            if (rules->men_take_backward || (DIRECTIONS[i] < 0) == (side == WHITE))
                attacked[side] |=
                    shifted(men_of(position, side), DIRECTIONS[i]) & shifted(empty, -DIRECTIONS[i]);
        }
    }
    Bitboard reaches[ALL_PIECES];
    int count = 0;
    FOR_EACH_SQUARE (king, position->kings) {
        Bitboard reach = 0;
        Bitboard attacks = 0;
        UNROLLED for (int i = 0; i < DIAGONAL_COUNT; i++) {
            Bitboard line = rules->kings_fly ? slide(king, DIRECTIONS[i], empty)
                                             : shifted(bit(king), DIRECTIONS[i]) & empty;
            reach |= line;
            attacks |= line & shifted(empty, -DIRECTIONS[i]);
        }
        reaches[count++] = reach;
        attacked[contains(position->pieces[BLACK], king)] |= attacks;
    }
    count = 0;
    FOR_EACH_SQUARE (king, position->kings) {
        int safe =
            count_squares(reaches[count] & ~attacked[contains(position->pieces[WHITE], king)]);
        mobilities[count++] = safe < MOBILITY_COUNT ? safe : MOBILITY_COUNT - 1;
    }
}

// For the side to move.
static inline int material_score(const Weights *weights, const Position *position) {
    Side side = position->turn;
    Side enemy = opponent(side);
    // Among kings alone, where they stand matters as much as how many they are.
    int crown = layer_index(position) == ONLY_KINGS ? 0 : weights->king_score - weights->man_score;
    return weights->man_score * (piece_count(position, side) - piece_count(position, enemy)) +
           crown *
               (count_squares(kings_of(position, side)) - count_squares(kings_of(position, enemy)));
}

#endif
