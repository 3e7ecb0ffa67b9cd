#include "tactics/story.h"

void tell_story(const Combination *combination, Story *story) {
    assert(combination->length % 2 == 1 && combination->position.turn == WHITE);
    story->blow = combination->length - 1;
    Position position = combination->position;
    for (int ply = 0; ply < combination->length; ply++) {
        Move move = combination->moves[ply];
        story->moves[ply] = (PlayedMove){.before = position,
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
        if (story->moves[ply].to == square) return ply;
    return NEVER;
}

int downfall(const Story *story, Square square, int ply) {
    for (; ply <= story->blow; ply++) {
        const PlayedMove *played = &story->moves[ply];
        if (contains(played->victims, square)) return ply;
        if (played->from == square) square = played->to;
    }
    return NEVER;
}

Direction jump_direction(const PlayedMove *played, int jump) {
    assert(jump < played->taken);
    Square from = played->route.path.squares[jump];
    for (int i = 0; i < DIAGONAL_COUNT - 1; i++) {
        Bitboard empty = empty_squares(&played->before) | bit(played->from);
        if (contains(first_obstacle(from, DIRECTIONS[i], empty), played->route.victims[jump]))
            return DIRECTIONS[i];
    }
    return DIRECTIONS[DIAGONAL_COUNT - 1];
}

static bool note_victims(const Route *route, void *context) {
    *(Bitboard *)context |= set_of(route->victims, route->victim_count);
    return true;
}

Bitboard spared_by_majority(const PlayedMove *played, bool by_others) {
    const Position *position = &played->before;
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
        if (from != played->from || !by_others) spared |= within_reach & ~allowed;
    }
    return spared;
}
