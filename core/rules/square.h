// Board geometry. A set of squares is one 64-bit word, with an unused bit after every second row,
// so that a diagonal step is always a shift by 5 or 6 and a step off the board lands on no square:
//
//        5   6   7   8   9        squares  1- 5
//     10  11  12  13  14  (15)    squares  6-10
//       16  17  18  19  20        squares 11-15
//       ...
//     54  55  56  57  58          squares 46-50
//
// A board of 8 by 8 is the middle of this one. The numbers here are those of the full layout;
// numbering.h has each variant's own.
#ifndef DAMIER_RULES_SQUARE_H
#define DAMIER_RULES_SQUARE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

// For helpers whose direction or side must fold into a constant.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

typedef uint64_t Bitboard;
// A bit's index. Players' square numbers, 1 to 50, are called "numbers".
typedef int Square;
// The difference between neighbouring squares. Up is toward Black's side.
typedef enum {
    UP_LEFT = -6,
    UP_RIGHT = -5,
    DOWN_LEFT = 5,
    DOWN_RIGHT = 6,
    // To the next dark square of a file or a rank.
    UP = -11,
    LEFT = -1,
    RIGHT = 1,
    DOWN = 11,
} Direction;

enum { SQUARE_COUNT = 50, SQUARE_LIMIT = 64, NO_SQUARE = 0 };
enum { DIAGONAL_COUNT = 4, DIRECTION_COUNT = 8 };

static const Direction DIRECTIONS[DIRECTION_COUNT] = {UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT,
                                                      UP,      LEFT,     RIGHT,     DOWN};

#define TWO_ROWS(pair) (UINT64_C(0x3FF) << (5 + 11 * (pair)))
#define ALL_SQUARES (TWO_ROWS(0) | TWO_ROWS(1) | TWO_ROWS(2) | TWO_ROWS(3) | TWO_ROWS(4))
#define TOP_ROW (UINT64_C(0x1F) << 5)
#define BOTTOM_ROW (UINT64_C(0x1F) << 54)

static inline bool is_square_number(int number) {
    return number >= 1 && number <= SQUARE_COUNT;
}

static inline Square square_from_number(int number) {
    assert(is_square_number(number));
    return number + 4 + (number - 1) / 10;
}

static inline int square_number(Square square) {
    assert(square >= 0 && square < SQUARE_LIMIT && ALL_SQUARES >> square & 1);
    return square - 4 - (square - 5) / 11;
}

// The same square as seen from the other side of the board.
static inline Square square_rotated(Square square) {
    return SQUARE_LIMIT - 1 - square;
}

static inline Bitboard bit(Square square) {
    return UINT64_C(1) << square;
}

static inline bool contains(Bitboard set, Square square) {
    return (set >> square) & 1;
}

static inline Bitboard set_of(const Square *squares, int count) {
    Bitboard set = 0;
    for (int i = 0; i < count; i++)
        set |= bit(squares[i]);
    return set;
}

static inline int count_squares(Bitboard set) {
    return __builtin_popcountll(set);
}

static inline Square first_square(Bitboard set) {
    assert(set);
    return __builtin_ctzll(set);
}

static inline Square last_square(Bitboard set) {
    assert(set);
    return SQUARE_LIMIT - 1 - __builtin_clzll(set);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `square` is the name of the loop's variable.
#define FOR_EACH_SQUARE(square, set) \
    for (Bitboard square##_rest = (set); square##_rest; square##_rest &= square##_rest - 1) \
        for (Square square = first_square(square##_rest), square##_once = 1; square##_once; \
             square##_once = 0)
// NOLINTEND(bugprone-macro-parentheses)

// The result may hold bits that are no squares; intersect it with a real set.
ALWAYS_INLINE Bitboard shifted(Bitboard set, int steps) {
    return steps > 0 ? set << steps : set >> -steps;
}

// As shifted, but a step along a rank never comes out on the next one.
ALWAYS_INLINE Bitboard stepped(Bitboard set, Direction direction) {
    const Bitboard ends = UINT64_C(0x0020040080100200); // of the rows that no unused bit follows
    if (direction == RIGHT) return (set & ~ends) << 1;
    return direction == LEFT ? set >> 1 & ~ends : shifted(set, direction);
}

static inline Bitboard row_with(Square square) {
    return UINT64_C(0x1F) << (square - (square - 5) % 11 % 5);
}

// The squares beyond `from`. But for a rank, the bits run on past the board's edge.
ALWAYS_INLINE Bitboard line_from(Square from, Direction direction) {
    switch (direction) {
    case DOWN_LEFT:
        return UINT64_C(0x1084210842108420) << from;
    case DOWN_RIGHT:
        return UINT64_C(0x1041041041041040) << from;
    case UP_RIGHT:
        return UINT64_C(0x0421084210842108) >> square_rotated(from);
    case UP_LEFT:
        return UINT64_C(0x0208208208208208) >> square_rotated(from);
    case DOWN:
        return UINT64_C(0x0080100200400800) << from;
    case UP:
        return UINT64_C(0x0010020040080100) >> square_rotated(from);
    default:
        return row_with(from) & (direction == RIGHT ? -(bit(from) << 1) : bit(from) - 1);
    }
}

// What stops a king that slides from `from`: a piece, a bit that is no square, or nothing.
ALWAYS_INLINE Bitboard first_obstacle(Square from, Direction direction, Bitboard empty) {
    Bitboard obstacles = line_from(from, direction) & ~empty;
    return direction > 0 ? obstacles & -obstacles : bit(last_square(obstacles | 1));
}

// The empty squares that a king on `from` reaches in one direction.
ALWAYS_INLINE Bitboard slide(Square from, Direction direction, Bitboard empty) {
    Bitboard obstacle = first_obstacle(from, direction, empty);
    return line_from(from, direction) & (direction > 0 ? obstacle - 1 : -(obstacle << 1));
}

// Of a king that flies.
static inline Bitboard king_reach(Square from, Bitboard empty) {
    return slide(from, UP_LEFT, empty) | slide(from, UP_RIGHT, empty) |
           slide(from, DOWN_LEFT, empty) | slide(from, DOWN_RIGHT, empty);
}

#endif
