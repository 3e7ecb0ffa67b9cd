#include "rules/movegen.h"

// One piece's capture in progress. Victims leave `prey` as they are jumped but never join `empty`,
// so that they go on blocking and none is jumped twice.
typedef struct {
    MoveList *list;
    const Position *position;
    Bitboard enemies; // that the piece could take when it set out
    Bitboard empty;
    Square origin;
    bool by_king;
    int order; // see order_with
    int best_rank;
} Hunt;

ALWAYS_INLINE Jumper hunter(const Hunt *hunt, bool king) {
    return jumper_of(rules_of(hunt->position), hunt->position->turn, king);
}

// `prey` is what the last victim leaves.
ALWAYS_INLINE void note_victim(Hunt *hunt, Square victim, Bitboard prey) {
    if (rules_of(hunt->position)->priorities & KING_SOONEST)
        hunt->order = order_with(hunt->order, count_squares(hunt->enemies ^ prey),
                                 contains(hunt->position->kings, victim));
}

VARIANT_INLINE void offer_capture(Hunt *hunt, Square to, Bitboard prey) {
    const Rules *rules = rules_of(hunt->position);
    MoveList *list = hunt->list;
    Bitboard victims = hunt->enemies ^ prey;
    int rank = capture_rank(rules, victims, hunt->position->kings, hunt->by_king, hunt->order);
    if (rank < hunt->best_rank) return;
    if (rank > hunt->best_rank) {
        hunt->best_rank = rank;
        list->count = 0;
        list->overflowed = false;
    }
    // On diagonals, two routes only make the same move by going round a loop of four victims.
    int fewest_to_coincide = rules->takes_straight ? 2 : 4;
    Move move = make_move(hunt->origin, to, victims);
    if (count_squares(victims) >= fewest_to_coincide && list_contains(list, move)) return;
    if (list->count == MAX_MOVES)
        list->overflowed = true;
    else
        list->moves[list->count++] = move;
}

// A function for each diagonal, in which it is a constant, and one for the ranks and files.
typedef void Landing(Hunt *hunt, Square victim, Direction direction, Bitboard prey);
static Landing land_up_left, land_up_right, land_down_left, land_down_right, land_straight;

ALWAYS_INLINE void land_flying(Hunt *hunt, Square victim, Direction direction, Bitboard prey) {
    (direction == UP_LEFT      ? land_up_left
     : direction == UP_RIGHT   ? land_up_right
     : direction == DOWN_LEFT  ? land_down_left
     : direction == DOWN_RIGHT ? land_down_right
                               : land_straight)(hunt, victim, direction, prey);
}

ALWAYS_INLINE bool hop_flying(Hunt *hunt, Square at, Direction direction, Bitboard prey) {
    Jumper king = {hunter(hunt, /*king=*/true).ways, .flies = true};
    Bitboard victim = hop_victim(king, at, direction, prey, hunt->empty);
    if (victim) land_flying(hunt, first_square(victim), direction, prey ^ victim);
    return victim;
}

// Tries every direction but those along `line`, which may be 0.
ALWAYS_INLINE bool turn_flying(Hunt *hunt, Square at, int line, Bitboard prey) {
    bool goes_on = false;
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (DIRECTIONS[i] != line && DIRECTIONS[i] != -line)
            goes_on |= hop_flying(hunt, at, DIRECTIONS[i], prey);
    }
    return goes_on;
}

ALWAYS_INLINE void land_along(Hunt *hunt, Square victim, Direction direction, Bitboard prey) {
    note_victim(hunt, victim, prey);
    Bitboard landings = hop_landings((Jumper){.flies = true}, victim, direction, hunt->empty);
    // Going straight on is the same capture from every landing square.
    bool goes_on = hop_flying(hunt, victim, direction, prey);
    FOR_EACH_SQUARE (landing, landings)
        goes_on |= turn_flying(hunt, landing, direction, prey);
    if (goes_on) return;
    FOR_EACH_SQUARE (landing, landings)
        offer_capture(hunt, landing, prey);
}

#define DEFINE_LANDING(name, along) \
    static void name(Hunt *hunt, Square victim, Direction direction, Bitboard prey) { \
        (void)direction; \
        land_along(hunt, victim, along, prey); \
    }
DEFINE_LANDING(land_up_left, UP_LEFT)
DEFINE_LANDING(land_up_right, UP_RIGHT)
DEFINE_LANDING(land_down_left, DOWN_LEFT)
DEFINE_LANDING(land_down_right, DOWN_RIGHT)
DEFINE_LANDING(land_straight, direction)

static void hop_stepping(Hunt *hunt, Square at, Bitboard prey);

// The piece that jumps neighbours only: a man, or a king where kings do not fly.
ALWAYS_INLINE Jumper stepper(const Hunt *hunt) {
    return (Jumper){hunter(hunt, hunt->by_king).ways, .flies = false};
}

VARIANT_INLINE void land_stepping(Hunt *hunt, Square victim, Direction direction, Bitboard prey) {
    Square landing = victim + direction;
    note_victim(hunt, victim, prey);
    if (contains(crowning_in_passing(rules_of(hunt->position), hunt->position->turn), landing))
        land_flying(hunt, victim, direction, prey);
    else if (contains(jump_origins(stepper(hunt).ways, prey, hunt->empty), landing))
        hop_stepping(hunt, landing, prey);
    else
        offer_capture(hunt, landing, prey);
}

static void hop_stepping(Hunt *hunt, Square at, Bitboard prey) {
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        Bitboard victim = hop_victim(stepper(hunt), at, DIRECTIONS[i], prey, hunt->empty);
        if (victim) land_stepping(hunt, at + DIRECTIONS[i], DIRECTIONS[i], prey ^ victim);
    }
}

static void hunt_captures(const Position *position, MoveList *list) {
    Side side = position->turn;
    Bitboard empty = empty_squares(position);
    Hunt hunt = {list, position, .enemies = prey_of(position, side, /*king=*/false)};
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction direction = DIRECTIONS[i];
        if (!(stepper(&hunt).ways & way_of(direction))) continue;
        FOR_EACH_SQUARE (man,
                         men_of(position, side) & hop_origins(hunt.enemies, direction, empty)) {
            hunt.origin = man;
            hunt.empty = empty | bit(man);
            land_stepping(&hunt, man + direction, direction, hunt.enemies ^ bit(man + direction));
        }
    }
    hunt.by_king = true;
    hunt.enemies = prey_of(position, side, /*king=*/true);
    FOR_EACH_SQUARE (king, kings_of(position, side)) {
        hunt.origin = king;
        hunt.empty = empty | bit(king);
        if (rules_of(position)->kings_fly)
            turn_flying(&hunt, king, 0, hunt.enemies);
        else
            hop_stepping(&hunt, king, hunt.enemies);
    }
}

void generate_captures(const Position *position, MoveList *list) {
    list->count = 0;
    list->overflowed = false;
    if (has_broken_through(position)) return;
    Bitboard landings[DIRECTION_COUNT];
    if (!has_only_single_jumps(position, position->turn, landings)) {
        hunt_captures(position, list);
        return;
    }
    UNROLLED for (int i = 0; i < DIRECTION_COUNT; i++) {
        FOR_EACH_SQUARE (to, landings[i])
            list->moves[list->count++] =
                make_move(to - 2 * DIRECTIONS[i], to, bit(to - DIRECTIONS[i]));
    }
}

ALWAYS_INLINE Move *add_steps(Move *out, Bitboard men, Direction direction, Bitboard empty) {
    FOR_EACH_SQUARE (to, shifted(men, direction) & empty)
        *out++ = make_move(to - direction, to, 0);
    return out;
}

ALWAYS_INLINE Move *add_quiet_moves(Side side, const Position *position, Move *out) {
    if (has_broken_through(position)) return out;
    Bitboard empty = empty_squares(position);
    out = add_steps(out, men_of(position, side), forward_left(side), empty);
    out = add_steps(out, men_of(position, side), forward_right(side), empty);
    FOR_EACH_SQUARE (king, free_kings(position, side)) {
        FOR_EACH_SQUARE (to, king_steps(position, king))
            *out++ = make_move(king, to, 0);
    }
    return out;
}

void generate_quiet_moves(const Position *position, MoveList *list) {
    Move *end = position->turn == WHITE ? add_quiet_moves(WHITE, position, list->moves)
                                        : add_quiet_moves(BLACK, position, list->moves);
    list->count = (int)(end - list->moves);
    list->overflowed = false;
}

void generate_moves(const Position *position, MoveList *list) {
    assert(is_well_formed(position));
    if (can_capture(position, position->turn))
        generate_captures(position, list);
    else
        generate_quiet_moves(position, list);
}
