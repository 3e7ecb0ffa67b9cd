#include "rules/move_list.h"

#include "rules/numbering.h"

bool list_contains(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move) return true;
    return false;
}

void sort_moves(Variant variant, MoveList *list) {
    uint16_t ends[MAX_MOVES];
    for (int sorted = 0; sorted < list->count; sorted++) {
        Move move = list->moves[sorted];
        int own = number_of(variant, move_from(move)) << 8 | number_of(variant, move_to(move));
        int i = sorted;
        for (; i > 0 && own <= ends[i - 1]; i--) {
            if (own == ends[i - 1] && numbers_of(variant, move_victims(move)) >=
                                          numbers_of(variant, move_victims(list->moves[i - 1])))
                break;
            list->moves[i] = list->moves[i - 1];
            ends[i] = ends[i - 1];
        }
        list->moves[i] = move;
        ends[i] = (uint16_t)own;
    }
}
