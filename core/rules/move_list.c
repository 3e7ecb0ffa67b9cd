#include "rules/move_list.h"

#include "rules/numbering.h"

bool list_contains(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move) return true;
    return false;
}

static bool comes_before(Variant variant, Move a, Move b) {
    if (move_from(a) != move_from(b))
        return number_of(variant, move_from(a)) < number_of(variant, move_from(b));
    if (move_to(a) != move_to(b))
        return number_of(variant, move_to(a)) < number_of(variant, move_to(b));
    return numbers_of(variant, move_victims(a)) < numbers_of(variant, move_victims(b));
}

void sort_moves(Variant variant, MoveList *list) {
    for (int sorted = 1; sorted < list->count; sorted++) {
        Move move = list->moves[sorted];
        int i = sorted;
        for (; i > 0 && comes_before(variant, move, list->moves[i - 1]); i--)
            list->moves[i] = list->moves[i - 1];
        list->moves[i] = move;
    }
}
