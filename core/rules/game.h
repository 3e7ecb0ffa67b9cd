// A game as far as the rules remember it, and how it ends.
#ifndef DAMIER_RULES_GAME_H
#define DAMIER_RULES_GAME_H

#include "rules/draw_clock.h"

enum { MAX_GAME_PLIES = 10000 };

typedef enum {
    GAME_GOES_ON,
    END_NO_PIECES,
    END_BLOCKED,
    END_BREAKTHROUGH,
    END_REPETITION,
    END_ENDGAME,
    END_KING_MOVES,
    // The endings that players bring about.
    END_RESIGNED,
    END_TIME,
    END_AGREED,
    END_DECLARED,
    END_COUNTED,
    END_REASON_COUNT,
} EndReason;

typedef struct {
    EndReason reason;
    bool has_winner;
    Side winner;
    int moves; // the length of END_ENDGAME's count
} Outcome;

// Zero it before the first game_start; release it with game_release.
typedef struct {
    Position position;
    DrawClock clock;
    int captured[2]; // by the side that took them
    // The positions that may still recur, oldest first: clock.king_plies of them.
    Position *earlier;
    int capacity;
} Game;

void game_start(Game *game, const Position *position);
void game_release(Game *game);
// Plays a legal move. Returns false, and changes nothing, when out of memory.
bool game_play(Game *game, Move move);
// Goes on from another position, with the repetition and move counts started again.
void game_set_up(Game *game, const Position *position);

// What the position and its history decide, without the players' say.
Outcome game_outcome(const Game *game);
// The draw by the running count that is nearest its end, or GAME_GOES_ON if none runs.
Outcome game_nearest_count(const Game *game, int *plies_left);
// Whether the variant has this ending for players to bring about.
bool variant_may_end(Variant variant, EndReason reason);
// Whether the players may end the game for one of their own reasons.
bool game_may_end(const Game *game, EndReason reason);
// `loser` matters to END_RESIGNED and END_TIME only.
Outcome game_ended_by_players(const Game *game, EndReason reason, Side loser);

#endif
