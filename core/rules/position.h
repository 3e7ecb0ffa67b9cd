// Positions and moves: small values, copied rather than undone.
#ifndef DAMIER_RULES_POSITION_H
#define DAMIER_RULES_POSITION_H

#include "rules/variant.h"

enum { MAX_PIECES = 20 }; // for each side

// Where the rules limit them, a side that has a man may make this many quiet moves in a row with
// one king. A run is that king's square, then two bits for the moves made; 0 if there is none.
enum { MAX_KING_RUN = 3 };
typedef uint8_t KingRun;

static inline KingRun make_run(Square king, int moves) {
    return (KingRun)(king << 2 | moves);
}

static inline Square run_king(KingRun run) {
    return run >> 2;
}

static inline int run_moves(KingRun run) {
    return run & 3;
}

typedef struct {
    Bitboard pieces[2]; // by side, men and kings
    Bitboard kings;     // of both sides
    Side turn;
    uint16_t variant;
    KingRun king_runs[2];
} Position;

ALWAYS_INLINE Variant variant_of(__attribute__((unused)) const Position *position) {
    return BUILT_VARIANT((Variant)position->variant);
}

ALWAYS_INLINE const Rules *rules_of(const Position *position) {
    return variant_rules(variant_of(position));
}

// Origin, destination and victims in one word, so that equal moves compare equal whatever their
// route. No victim stands in a corner, so victims span 52 bits and leave twelve to the squares.
typedef uint64_t Move;
#define NO_MOVE UINT64_C(0)

static inline Move make_move(Square from, Square to, Bitboard victims) {
    return victims << 6 | (Move)(from << 6 | to);
}

static inline Square move_from(Move move) {
    return (Square)(move >> 6 & 63);
}

static inline Square move_to(Move move) {
    return (Square)(move & 63);
}

static inline Bitboard move_victims(Move move) {
    return move >> 12 << 6;
}

static inline Side opponent(Side side) {
    return (Side)(side ^ 1);
}

static inline Bitboard crowning_row(Variant variant, Side side) {
    const Board *board = &variant_rules(variant)->board;
    return side == WHITE ? board->far_rows[WHITE] : board->far_rows[BLACK];
}

static inline Bitboard occupied_squares(const Position *position) {
    return position->pieces[WHITE] | position->pieces[BLACK];
}

static inline Bitboard empty_squares(const Position *position) {
    return rules_of(position)->board.squares ^ occupied_squares(position);
}

static inline Bitboard men_of(const Position *position, Side side) {
    return position->pieces[side] & ~position->kings;
}

static inline Bitboard kings_of(const Position *position, Side side) {
    return position->pieces[side] & position->kings;
}

static inline int piece_count(const Position *position, Side side) {
    return count_squares(position->pieces[side]);
}

static inline Position start_position(Variant variant) {
    const Rules *rules = variant_rules(variant);
    Position position = {.turn = rules->first, .variant = (uint16_t)variant};
    for (Bitboard rest = rules->board.squares; piece_count(&position, BLACK) < rules->men;
         rest &= rest - 1) {
        position.pieces[BLACK] |= bit(first_square(rest));
        position.pieces[WHITE] |= bit(square_rotated(first_square(rest)));
    }
    return position;
}

static inline bool same_position(const Position *a, const Position *b) {
    return a->pieces[WHITE] == b->pieces[WHITE] && a->pieces[BLACK] == b->pieces[BLACK] &&
           a->kings == b->kings && a->turn == b->turn && variant_of(a) == variant_of(b) &&
           (!rules_of(a)->limits_king_runs || (a->king_runs[WHITE] == b->king_runs[WHITE] &&
                                               a->king_runs[BLACK] == b->king_runs[BLACK]));
}

// What the rules take for granted of a position.
static inline bool is_well_formed(const Position *position) {
    Bitboard occupied = occupied_squares(position);
    return is_built(variant_of(position)) && !(position->pieces[WHITE] & position->pieces[BLACK]) &&
           !(occupied & ~rules_of(position)->board.squares) && !(position->kings & ~occupied) &&
           piece_count(position, WHITE) <= MAX_PIECES && piece_count(position, BLACK) <= MAX_PIECES;
}

// The square of the king that a man of `side` would become by this move, if any.
ALWAYS_INLINE Bitboard crowned_by(const Position *position, Side side, Move move) {
    const Rules *rules = rules_of(position);
    Bitboard to = bit(move_to(move));
    // A man touches the far row exactly when it jumps a piece on the row before.
    if (rules->crowns_in_passing && move_victims(move) & rules->board.second_rows[side]) return to;
    return to & crowning_row(variant_of(position), side);
}

static inline bool move_promotes(const Position *position, Move move) {
    return !contains(position->kings, move_from(move)) &&
           crowned_by(position, position->turn, move);
}

ALWAYS_INLINE void count_king_runs(Side side, const Position *before, Move move, Position *after) {
    KingRun own = before->king_runs[side];
    if (contains(before->kings, move_from(move)) && !move_victims(move) && men_of(after, side))
        after->king_runs[side] =
            make_run(move_to(move), run_king(own) == move_from(move) ? run_moves(own) + 1 : 1);
    KingRun other = before->king_runs[opponent(side)];
    if (!contains(move_victims(move), run_king(other)) && men_of(after, opponent(side)))
        after->king_runs[opponent(side)] = other;
}

ALWAYS_INLINE void play_into_as(Side side, const Position *restrict position, Move move,
                                Position *restrict after) {
    Bitboard from = bit(move_from(move));
    Bitboard to = bit(move_to(move));
    Bitboard victims = move_victims(move);
    assert(side == position->turn && from & position->pieces[side]);
    assert(to & (empty_squares(position) | from));
    assert(!(victims & ~position->pieces[opponent(side)]));
    Bitboard new_king = position->kings & from ? to : crowned_by(position, side, move);
    // Field by field: an initializer makes GCC copy it through memory, which stalls.
    after->turn = opponent(side);
    after->variant = (uint16_t)variant_of(position);
    after->king_runs[WHITE] = after->king_runs[BLACK] = 0;
    after->pieces[side] = position->pieces[side] ^ from ^ to;
    after->pieces[opponent(side)] = position->pieces[opponent(side)] ^ victims;
    after->kings = (position->kings & ~(from | victims)) | new_king;
    if (rules_of(position)->limits_king_runs) count_king_runs(side, position, move, after);
}

ALWAYS_INLINE Position play_as(Side side, const Position *position, Move move) {
    Position after;
    play_into_as(side, position, move, &after);
    return after;
}

// For a position that is kept in memory, which spares the same copy.
ALWAYS_INLINE void play_into(const Position *position, Move move, Position *after) {
    if (position->turn == WHITE)
        play_into_as(WHITE, position, move, after);
    else
        play_into_as(BLACK, position, move, after);
}

ALWAYS_INLINE Position play(const Position *position, Move move) {
    return position->turn == WHITE ? play_as(WHITE, position, move)
                                   : play_as(BLACK, position, move);
}

#endif
