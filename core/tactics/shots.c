#include "tactics/shots.h"

#include <stddef.h>

// Squares by their numbers, for the shots that belong to one place on the board.
#define ROUTE(...) ((const int[]){__VA_ARGS__, 0})

static bool begins_along(const PlayedMove *played, const int *numbers) {
    const Path *path = &played->route.path;
    for (int i = 0; numbers[i]; i++)
        if (i == path->length || square_number(path->squares[i]) != numbers[i]) return false;
    return !played->by_king;
}

// The ply at which a black man captures along exactly these squares, or NEVER.
static int black_capture_along(const Story *story, const int *numbers) {
    int jumps = 0;
    while (numbers[jumps + 1])
        jumps++;
    for (int ply = 1; ply < story->blow; ply += 2) {
        const PlayedMove *played = &story->moves[ply];
        if (played->taken == jumps && begins_along(played, numbers)) return ply;
    }
    return NEVER;
}

static const PlayedMove *blow_of(const Story *story) {
    return &story->moves[story->blow];
}

// The black capture that put one of the blow's victims in place, or NEVER.
static int placing_of(const Story *story, int link) {
    int ply = arrival(story, blow_of(story)->route.victims[link], story->blow);
    return ply != NEVER && story->moves[ply].taken > 0 ? ply : NEVER;
}

// Whether the blow takes several pieces, beginning with the one that has just captured.
static bool reaps_the_taker(const Story *story) {
    return story->moves[story->blow - 1].taken > 0 && blow_of(story)->taken >= 2 &&
           answers_at_once(story, story->blow);
}

static bool is_royal(const Story *story) {
    int ply = black_capture_along(story, ROUTE(23, 32, 43, 34));
    return ply != NEVER && begins_along(blow_of(story), ROUTE(40, 29, 20, 9)) &&
           placing_of(story, 0) == ply;
}

static bool is_philippe(const Story *story) {
    const PlayedMove *blow = blow_of(story);
    int ply = black_capture_along(story, ROUTE(18, 27));
    if (ply == NEVER || blow->taken < 3) return false;
    const PlayedMove *exchange = &story->moves[ply + 1];
    return exchange != blow && answers_at_once(story, ply + 1) &&
           (begins_along(blow, ROUTE(38, 29, 18)) || begins_along(blow, ROUTE(40, 29, 18)));
}

// The king halts beside a piece that it could take, were the one behind already off the board.
static bool is_turkish(const Story *story) {
    for (int ply = 2; ply <= story->blow; ply += 2) {
        const PlayedMove *sweep = &story->moves[ply - 1];
        const PlayedMove *answer = &story->moves[ply];
        if (!sweep->by_king || sweep->taken < 3 || !answers_at_once(story, ply)) continue;
        Direction onto = jump_direction(answer, 0);
        if (answer->from + onto == sweep->to && contains(sweep->victims, answer->from - onto))
            return true;
    }
    return false;
}

// The second capture of a man that went forward and was then drawn back by a sacrifice, on its way
// to be this link of the blow. NEVER if it came otherwise.
static int recall_of(const Story *story, int link, int *first) {
    int ply = placing_of(story, link);
    if (ply == NEVER) return NEVER;
    const PlayedMove *back = &story->moves[ply];
    *first = arrival(story, back->from, ply);
    if (*first == NEVER || back->by_king || story->moves[ply - 1].taken > 0) return NEVER;
    const PlayedMove *forth = &story->moves[*first];
    return forth->taken > 0 && rise(forth) < 0 && rise(back) > 0 ? ply : NEVER;
}

// Two men are walked forth and back; or one, along the way that the shot usually takes.
static bool is_express(const Story *story) {
    int turn = black_capture_along(story, ROUTE(37, 28));
    if (turn != NEVER && begins_along(blow_of(story), ROUTE(33, 22)) &&
        blow_of(story)->taken >= 3 && placing_of(story, 0) == turn &&
        story->moves[turn - 1].taken == 0 && black_capture_along(story, ROUTE(26, 37)) != NEVER)
        return true;
    int walkers = 0;
    for (int link = 0; link < blow_of(story)->taken; link++) {
        int forth = NEVER;
        int back = recall_of(story, link, &forth);
        walkers += back != NEVER && story->moves[forth].taken == 1 && story->moves[back].taken == 1;
    }
    return walkers >= 2 && !blow_of(story)->by_king;
}

static bool is_recall(const Story *story) {
    for (int link = 0; link < blow_of(story)->taken; link++) {
        int forth = NEVER;
        if (recall_of(story, link, &forth) != NEVER) return !is_express(story);
    }
    return false;
}

static bool is_napoleon(const Story *story) {
    const PlayedMove *blow = blow_of(story);
    if (blow->by_king || blow->taken < 3) return false;
    Direction up = jump_direction(blow, 0);
    bool zigzag = up < 0 && jump_direction(blow, 1) == (up == UP_RIGHT ? DOWN_RIGHT : DOWN_LEFT) &&
                  jump_direction(blow, 2) == up;
    int second = placing_of(story, 1);
    return zigzag && second != NEVER && placing_of(story, 0) > second;
}

// White's capture before the blow, if the blow then begins with the piece that answered it.
static const PlayedMove *first_capture(const Story *story) {
    const PlayedMove *played = &story->moves[story->blow - 2];
    return played->taken > 0 && reaps_the_taker(story) ? played : NULL;
}

static bool is_ricochet(const Story *story) {
    const PlayedMove *first = first_capture(story);
    return first && first->taken >= 2 && answers_at_once(story, story->blow - 1);
}

// The capture that leaves the square into which Black's next one falls, if there is one.
static const PlayedMove *trap_opener(const Story *story) {
    const PlayedMove *first = first_capture(story);
    const PlayedMove *fall = &story->moves[story->blow - 1];
    bool opens = first && !first->by_king && !contains(fall->victims, first->to) &&
                 fall->route.path.squares[1] == first->from;
    return opens ? first : NULL;
}

static bool is_heel(const Story *story) {
    const PlayedMove *opener = trap_opener(story);
    return opener && rise(opener) < 0;
}

static bool is_trapdoor(const Story *story) {
    const PlayedMove *opener = trap_opener(story);
    return opener && rise(opener) > 0;
}

static bool is_bomb(const Story *story) {
    for (int ply = 2; ply + 2 <= story->blow; ply += 2) {
        const PlayedMove *first = &story->moves[ply];
        const PlayedMove *second = &story->moves[ply + 2];
        if (first->taken > 0 && second->taken > 0 && second->from == first->to &&
            !second->by_king &&
            contains(spared_by_majority(&story->moves[ply + 1], false), first->to))
            return true;
    }
    return false;
}

static bool is_reverse(const Story *story) {
    const PlayedMove *offer = &story->moves[story->blow - 2];
    const PlayedMove *taker = &story->moves[story->blow - 1];
    return reaps_the_taker(story) && offer->taken == 0 && !can_capture(&offer->before, BLACK) &&
           !taker->by_king && taker->taken == 2 && rise(taker) == 0 &&
           answers_at_once(story, story->blow - 1) &&
           contains(spared_by_majority(taker, true), offer->to);
}

static bool is_mazette(const Story *story) {
    const PlayedMove *blow = blow_of(story);
    if (blow->by_king || blow->taken < 2 || jump_direction(blow, 0) != jump_direction(blow, 1))
        return false;
    int built = placing_of(story, 0);
    Bitboard row = set_of(blow->route.victims, 2);
    for (int ply = built + 2; built != NEVER && ply < story->blow; ply += 2) {
        const PlayedMove *played = &story->moves[ply];
        if (played->from == blow->route.path.squares[1] && !(row & ~played->before.pieces[BLACK]))
            return true;
    }
    return false;
}

static bool is_direct(const Story *story) {
    const PlayedMove *offer = &story->moves[0];
    return story->blow == 2 && offer->taken == 0 && !can_capture(&offer->before, BLACK) &&
           reaps_the_taker(story) && !is_reverse(story) && !is_turkish(story) && !is_royal(story);
}

ThemeSet recognise_shots(const Story *story) {
    static bool (*const FITS[])(const Story *story) = {
        [THEME_ROYAL] = is_royal,       [THEME_PHILIPPE] = is_philippe,
        [THEME_TURKISH] = is_turkish,   [THEME_EXPRESS] = is_express,
        [THEME_NAPOLEON] = is_napoleon, [THEME_BOMB] = is_bomb,
        [THEME_HEEL] = is_heel,         [THEME_TRAPDOOR] = is_trapdoor,
        [THEME_REVERSE] = is_reverse,   [THEME_RICOCHET] = is_ricochet,
        [THEME_MAZETTE] = is_mazette,   [THEME_RECALL] = is_recall,
        [THEME_DIRECT] = is_direct,
    };
    ThemeSet shots = 0;
    for (Theme shot = 0; shot < sizeof FITS / sizeof *FITS; shot++)
        if (FITS[shot](story)) shots |= theme_bit(shot);
    return shots;
}
