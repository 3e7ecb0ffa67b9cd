#include "endgame/exits.h"

bool find_steps(Exits *exits, const Slice *slice) {
    Bitboard men = slice->men[WHITE] | slice->men[BLACK];
    for (Side side = WHITE; side <= BLACK; side++) {
        exits->step_count[side] = 0;
        FOR_EACH_SQUARE (from, slice->men[side]) {
            FOR_EACH_SQUARE (to, step_targets(side, from) & ~men) {
                exits->missing = slice_after_step(slice, side, from, to);
                Solved next = find_slice(exits->tables, &exits->missing);
                if (!next.bytes) return false;
                exits->steps[side][exits->step_count[side]++] = (ManMove){from, to, next};
            }
        }
    }
    return true;
}

// A count that only begins after a move asks nothing of the one that ran before it.
ALWAYS_INLINE Result add_result(const Layout *layout, Result so_far, Result next) {
    if (layout->counted) return chosen_result(so_far, next);
    return (Result){next.distance < so_far.distance ? next.distance : so_far.distance, 0};
}

bool result_of_moves(Exits *exits, const Position *position, const MoveList *moves,
                     Result *result) {
    Result chosen = {NO_DISTANCE, 0};
    Solved next = {0};
    Move last = NO_MOVE;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        Position after = play(position, move);
        if (!after.pieces[after.turn]) {
            chosen = (Result){LOST, 0};
            break;
        }
        bool lands_further = next.bytes && contains(position->kings, move_from(move)) &&
                             move_from(move) == move_from(last) &&
                             move_victims(move) == move_victims(last);
        if (!lands_further) {
            Slice slice = slice_of(&after);
            next = find_slice(exits->tables, &slice);
            if (!next.bytes) {
                exits->missing = slice;
                return false;
            }
        }
        last = move;
        chosen = add_result(exits->layout, chosen, result_in(next, &after));
    }
    *result = chosen;
    return true;
}

// Spares most lanes the question whether a capture is due. It may name too many, never too few.
static Bitboard lanes_near_captures(const Position *fixed, Side lane_side) {
    if (can_capture(fixed, fixed->turn)) return ALL_SQUARES;
    Bitboard empty = empty_squares(fixed);
    Bitboard lanes = 0;
    UNROLLED for (int i = 0; i < DIAGONAL_COUNT; i++) {
        Direction direction = DIRECTIONS[i];
        if (lane_side == fixed->turn) {
            FOR_EACH_SQUARE (prey, exposed(fixed->pieces[opponent(lane_side)], -direction, empty))
                lanes |= slide(prey, direction, empty);
        } else {
            Bitboard reach = shifted(fixed->pieces[fixed->turn], direction);
            FOR_EACH_SQUARE (king, kings_of(fixed, fixed->turn))
                reach |= slide(king, direction, empty);
            lanes |= exposed(reach, direction, empty);
        }
    }
    return lanes;
}

ALWAYS_INLINE void add_exit(const Layout *layout, RowExits *found, Square lane, Result result) {
    result = add_result(layout, (Result){found->distances.lanes[lane], found->needs.lanes[lane]},
                        result);
    found->distances.lanes[lane] = result.distance;
    found->needs.lanes[lane] = result.need;
}

static bool add_captures(Exits *exits, const Position *fixed, Bitboard lanes, uint8_t *notes,
                         RowExits *found) {
    const Layout *layout = exits->layout;
    LaneIndices row = lane_indices(layout, fixed);
    FOR_EACH_SQUARE (lane, lanes & lanes_near_captures(fixed, layout->lane_side)) {
        Position position = with_king(fixed, layout->lane_side, lane);
        // A counted slice has a lone lane king, so a note never has to hold a need.
        uint8_t *note = row.kings ? &notes[lane_index(row, lane)] : NULL;
        Result result = {note ? *note : NO_DISTANCE, 0};
        if (result.distance == NO_DISTANCE) {
            MoveList captures;
            generate_captures(&position, &captures);
            if (captures.count == 0) continue;
            if (!result_of_moves(exits, &position, &captures, &result)) return false;
            if (note) *note = result.distance;
        }
        found->captures |= bit(lane);
        found->distances.lanes[lane] = result.distance;
        found->needs.lanes[lane] = result.need;
    }
    return true;
}

static void add_steps(const Exits *exits, const Position *fixed, Bitboard lanes, RowExits *found) {
    const Layout layout = *exits->layout;
    Side side = fixed->turn;
    if (exits->step_count[side] == 0) return;
    // Short of crowning, a step leaves the kings, and so the index, as they are.
    Position turned = *fixed;
    turned.turn = opponent(side);
    LaneIndices row = lane_indices(&layout, &turned);
    uint32_t indices[SQUARE_LIMIT];
    FOR_EACH_SQUARE (lane, lanes)
        indices[lane] = (uint32_t)lane_index(row, lane);

    for (int i = 0; i < exits->step_count[side]; i++) {
        const ManMove step = exits->steps[side][i];
        if (contains(fixed->kings, step.to)) continue;
        if (contains(crowning_row(INTERNATIONAL, side), step.to)) {
            Position after = play(fixed, make_move(step.from, step.to, 0));
            FOR_EACH_SQUARE (lane, lanes & ~bit(step.to)) {
                Position position = with_king(&after, layout.lane_side, lane);
                Result result = result_in(step.next, &position);
                add_exit(&layout, found, lane, result);
            }
        } else {
            FOR_EACH_SQUARE (lane, lanes & ~bit(step.to))
                add_exit(&layout, found, lane, result_at(step.next, indices[lane]));
        }
    }
}

bool find_row_exits(Exits *exits, const Position *fixed, Bitboard lanes, uint8_t *notes,
                    RowExits *found) {
    *found = (RowExits){row_of(NO_DISTANCE), row_of(0), 0};
    if (!add_captures(exits, fixed, lanes, notes, found)) return false;
    add_steps(exits, fixed, lanes & ~found->captures, found);
    return true;
}
