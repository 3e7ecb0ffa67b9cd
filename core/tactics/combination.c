#include "tactics/combination.h"

static Bitboard turned_set(Bitboard set) {
    static const Bitboard HALVES[] = {UINT64_C(0x5555555555555555), UINT64_C(0x3333333333333333),
                                      UINT64_C(0x0F0F0F0F0F0F0F0F)};
    for (int i = 0; i < 3; i++)
        set = (set >> (1 << i) & HALVES[i]) | (set & HALVES[i]) << (1 << i);
    return __builtin_bswap64(set);
}

Position turned_position(const Position *position) {
    return (Position){{turned_set(position->pieces[BLACK]), turned_set(position->pieces[WHITE])},
                      turned_set(position->kings),
                      .turn = opponent(position->turn),
                      .variant = position->variant};
}

Move turned_move(Move move) {
    return make_move(square_rotated(move_from(move)), square_rotated(move_to(move)),
                     turned_set(move_victims(move)));
}

Position position_at(const Combination *combination, int ply) {
    Position position = combination->position;
    for (int i = 0; i < ply; i++)
        position = play(&position, combination->moves[i]);
    return position;
}

bool is_blow(const Combination *combination, int ply) {
    Position before = position_at(combination, ply);
    Position after = play(&before, combination->moves[ply]);
    return move_victims(combination->moves[ply]) &&
           material_balance(&after) - material_balance(&before) > 1;
}

bool combination_in_line(const Position *position, const Move *moves, int length,
                         Combination *combination) {
    bool turned = position->turn == BLACK;
    combination->position = turned ? turned_position(position) : *position;
    int ply = 0;
    for (; ply < length && ply < MAX_COMBINATION_PLIES; ply++) {
        if (ply > 1 && ply % 2 == 1 && !move_victims(moves[ply])) break;
        combination->moves[ply] = turned ? turned_move(moves[ply]) : moves[ply];
    }
    Position end = position_at(combination, ply);
    if (material_balance(&end) <= material_balance(&combination->position)) return false;
    for (ply -= 1 + (ply % 2 == 0); ply >= 2; ply -= 2) {
        combination->length = ply + 1;
        if (is_blow(combination, ply)) return true;
    }
    return false;
}
