// Plays the miner's games, quickly. Most named shots arise in the classical international
// game, where 27, 28 and 32 face 19, 23 and 24, and the engine by itself seldom stays there.
#ifndef DAMIER_TOOLS_MINE_PLAYER_H
#define DAMIER_TOOLS_MINE_PLAYER_H

#include "ai/random.h"
#include "ai/search.h"

Position choose_opening(Variant variant, Random *random);
Move choose_move(Searcher *searcher, const Game *game, Random *random);

#endif
