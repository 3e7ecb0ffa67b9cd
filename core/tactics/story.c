#include "tactics/story.h"

void tell_story(const Combination *combination, Story *story) {
    assert(combination->length % 2 == 1 && combination->position.turn == WHITE);
    story->blow = combination->length - 1;
    Position position = combination->position;
    for (int ply = 0; ply < combination->length; ply++) {
        Move move = combination->moves[ply];
        story->steps[ply] = (Step){.before = position,
                                   .from = move_from(move),
                                   .to = move_to(move),
                                   .victims = move_victims(move),
                                   .route = main_route(&position, move),
                                   .taken = count_squares(move_victims(move)),
                                   .by_king = contains(position.kings, move_from(move))};
        position = play(&position, move);
    }
}

int arrival(const Story *story, Square square, int ply) {
    while (--ply >= 0)
        if (story->steps[ply].to == square) return ply;
    return NEVER;
}

int downfall(const Story *story, Square square, int ply) {
    for (; ply <= story->blow; ply++) {
        const Step *step = &story->steps[ply];
        if (contains(step->victims, square)) return ply;
        if (step->from == square) square = step->to;
    }
    return NEVER;
}

Direction jump_direction(const Step *step, int jump) {
    assert(jump < step->taken);
    Square from = step->route.path.squares[jump];
    for (int i = 0; i < DIAGONAL_COUNT - 1; i++) {
        Bitboard empty = empty_squares(&step->before) | bit(step->from);
        if (contains(first_obstacle(from, DIRECTIONS[i], empty), step->route.victims[jump]))
            return DIRECTIONS[i];
    }
    return DIRECTIONS[DIAGONAL_COUNT - 1];
}

static bool note_victims(const Route *route, void *context) {
    *(Bitboard *)context |= set_of(route->victims, route->victim_count);
    return true;
}

Bitboard spared_by_majority(const Step *step, bool by_others) {
    const Position *position = &step->before;
    MoveList legal;
    generate_captures(position, &legal);
    Bitboard spared = 0;
    FOR_EACH_SQUARE (from, position->pieces[position->turn]) {
        Bitboard within_reach = 0;
        Bitboard allowed = 0;
        visit_jumps(position, from, position->pieces[opponent(position->turn)], note_victims,
                    &within_reach);
        for (int i = 0; i < legal.count; i++)
            if (move_from(legal.moves[i]) == from) allowed |= move_victims(legal.moves[i]);
        if (from != step->from || !by_others) spared |= within_reach & ~allowed;
    }
    return spared;
}
