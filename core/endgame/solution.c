#include "endgame/solution.h"

#include <limits.h>

// A millisecond or two, after which solving the slice again is the better bet.
enum { MOST_LOOKED_AHEAD = 30000 };

typedef struct {
    const Tablebase *tables;
    const Past *past;
    const uint8_t *under_past;
    Solved own;             // the game's slice
    int nearest_repetition; // the fewest plies to the end from a repeated position
    int moves_left;         // to look ahead
    Lookup lookup;
    Slice *missing;
} Reader;

static bool find(Reader *reader, const Position *position, Solved *solved) {
    Slice slice = slice_of(position);
    *solved = find_slice(reader->tables, &slice);
    if (solved->bytes) return true;
    *reader->missing = slice;
    reader->lookup = LACKS_SLICE;
    return false;
}

static Distance within(Result result, int plies_left) {
    return result.need <= plies_left ? result.distance : DRAWN;
}

static bool stays_in_slice(const Position *position, Move move) {
    return contains(position->kings, move_from(move)) && !move_victims(move);
}

// Outside the game's slice no position is repeated, and the only count that has run is in the need.
static Distance after_exit(Reader *reader, const Position *after, int plies_left) {
    if (!after->pieces[after->turn]) return LOST;
    Solved solved;
    return find(reader, after, &solved) ? within(result_in(solved, after), plies_left) : DRAWN;
}

// The past can only bring a distance nearer to a draw. Where it may, this looks ahead.
static Distance in_slice(Reader *reader, const Position *position, int plies_left) {
    if (is_repeated(reader->past, position)) return DRAWN;
    Distance stored = within(result_in(reader->own, position), plies_left);
    if (stored == DRAWN || stored == LOST) return stored;
    if (plies_left == 0) return DRAWN;
    bool counted = reader->own.layout->counted;
    int plies = distance_plies(stored);
    bool has_time = counted || plies <= plies_left || settling_plies(reader->own) <= plies_left;
    if (has_time && plies <= reader->nearest_repetition) return stored;

    MoveList moves;
    generate_moves(position, &moves);
    reader->moves_left -= moves.count;
    // Looking ahead could promise a shorter win than a counted slice will keep to on the next move.
    if (counted || reader->moves_left < 0) reader->lookup = LACKS_PAST;
    Distance best = stored > DRAWN ? DRAWN : NO_DISTANCE; // for the opponent
    for (int i = 0; i < moves.count && reader->lookup == READ; i++) {
        Position after = play(position, moves.moves[i]);
        Distance next;
        if (!stays_in_slice(position, moves.moves[i]))
            next = after_exit(reader, &after, KING_MOVES_PLIES);
        else if (stored > DRAWN && result_in(reader->own, &after).distance >= best)
            continue;
        else
            next = in_slice(reader, &after, plies_left - 1);
        if (next < best) best = next;
        if (distance_before(best) == (stored > DRAWN ? stored : DRAWN)) break;
    }
    return distance_before(best);
}

static bool open_own_slice(Reader *reader, const Position *position) {
    if (!find(reader, position, &reader->own)) return false;
    reader->nearest_repetition = INT_MAX;
    for (int i = 0; i < reader->past->repeated_count; i++) {
        Distance distance = result_in(reader->own, &reader->past->repeated[i]).distance;
        if (distance != DRAWN && distance_plies(distance) < reader->nearest_repetition)
            reader->nearest_repetition = distance_plies(distance);
    }
    return true;
}

static Distance after_move(Reader *reader, const Game *game, Move move) {
    Position after = play(&game->position, move);
    int plies_left = plies_until_draw(advance_clock(game->clock, &game->position, move, &after));
    if (!stays_in_slice(&game->position, move)) return after_exit(reader, &after, plies_left);
    if (!reader->own.bytes && !open_own_slice(reader, &after)) return DRAWN;
    if (!reader->under_past) return in_slice(reader, &after, plies_left);
    return result_in((Solved){reader->own.layout, reader->under_past}, &after).distance;
}

static void insert_move(Solution *solution, SolvedMove move) {
    int i = solution->move_count++;
    for (; i > 0 && solution->moves[i - 1].distance < move.distance; i--)
        solution->moves[i] = solution->moves[i - 1];
    solution->moves[i] = move;
}

Lookup read_solution(const Tablebase *tables, const Game *game, const Past *past,
                     const uint8_t *under_past, Solution *solution, Slice *missing) {
    Reader reader = {.tables = tables,
                     .past = past,
                     .under_past = under_past,
                     .moves_left = MOST_LOOKED_AHEAD,
                     .missing = missing};
    MoveList legal;
    generate_moves(&game->position, &legal);
    sort_moves(INTERNATIONAL, &legal);
    solution->move_count = 0;
    for (int i = 0; i < legal.count && reader.lookup == READ; i++) {
        Move move = legal.moves[i];
        insert_move(solution, (SolvedMove){move, distance_before(after_move(&reader, game, move))});
    }
    solution->distance = solution->moves[0].distance;
    return reader.lookup;
}
