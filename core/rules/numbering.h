// The names that a variant's players give to squares: numbers, and files and ranks.
#ifndef DAMIER_RULES_NUMBERING_H
#define DAMIER_RULES_NUMBERING_H

#include "rules/variant.h"

static inline int square_count(Variant variant) {
    return count_squares(variant_rules(variant)->board.squares);
}

static inline bool has_number(Variant variant, int number) {
    return number >= 1 && number <= square_count(variant);
}

Square square_of(Variant variant, int number);
int number_of(Variant variant, Square square);
// A bit for the number of each square, to go through them in ascending order.
uint64_t numbers_of(Variant variant, Bitboard squares);

// Files and ranks count from 0, from White's near left corner.
int file_of(Variant variant, Square square);
int rank_of(Variant variant, Square square);
// NO_SQUARE if that is a light square, or off the board.
Square square_at(Variant variant, int file, int rank);

#endif
