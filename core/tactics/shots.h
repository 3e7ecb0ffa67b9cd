// The shots that have a name. docs/shots.md gives each definition in words, with its source.
#ifndef DAMIER_TACTICS_SHOTS_H
#define DAMIER_TACTICS_SHOTS_H

#include "tactics/story.h"
#include "tactics/themes.h"

// For a story of the international game, of three plies or more, that ends on a capture.
ThemeSet recognise_shots(const Story *story);

#endif
