#include "rules/numbering.h"

enum { FULL_SIZE = 10 };

// The rows and columns of the layout that lie outside the board, on each side.
static int margin(const Rules *rules) {
    return (FULL_SIZE - rules->board.size) / 2;
}

// Goes either way between the layout's order and the variant's, in which squares count from 0.
static int reordered(const Rules *rules, int index) {
    int width = rules->board.size / 2;
    if (rules->mirrored) index += width - 1 - 2 * (index % width);
    return rules->numbered_from_white ? 2 * width * width - 1 - index : index;
}

Square square_of(Variant variant, int number) {
    assert(has_number(variant, number));
    const Rules *rules = variant_rules(variant);
    if (!margin(rules) && !rules->mirrored && !rules->numbered_from_white)
        return square_from_number(number);
    Bitboard squares = rules->board.squares;
    for (int skipped = reordered(rules, number - 1); skipped > 0; skipped--)
        squares &= squares - 1;
    return first_square(squares);
}

int number_of(Variant variant, Square square) {
    const Rules *rules = variant_rules(variant);
    assert(contains(rules->board.squares, square));
    return 1 + reordered(rules, count_squares(rules->board.squares & (bit(square) - 1)));
}

uint64_t numbers_of(Variant variant, Bitboard squares) {
    uint64_t numbers = 0;
    FOR_EACH_SQUARE (square, squares)
        numbers |= bit(number_of(variant, square));
    return numbers;
}

int file_of(Variant variant, Square square) {
    const Rules *rules = variant_rules(variant);
    int index = square_number(square) - 1;
    int file = 2 * (index % 5) + 1 - index / 5 % 2 - margin(rules);
    return rules->mirrored ? rules->board.size - 1 - file : file;
}

int rank_of(Variant variant, Square square) {
    return FULL_SIZE - 1 - (square_number(square) - 1) / 5 - margin(variant_rules(variant));
}

Square square_at(Variant variant, int file, int rank) {
    FOR_EACH_SQUARE (square, variant_rules(variant)->board.squares)
        if (file_of(variant, square) == file && rank_of(variant, square) == rank) return square;
    return NO_SQUARE;
}
