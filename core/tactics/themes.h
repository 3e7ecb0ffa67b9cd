// What a combination is about, told from its moves alone.
#ifndef DAMIER_TACTICS_THEMES_H
#define DAMIER_TACTICS_THEMES_H

#include "tactics/combination.h"

typedef enum {
    // Named shots, the most particular first.
    THEME_ROYAL,
    THEME_PHILIPPE,
    THEME_TURKISH,
    THEME_EXPRESS,
    THEME_NAPOLEON,
    THEME_BOMB,
    THEME_HEEL,
    THEME_TRAPDOOR,
    THEME_REVERSE,
    THEME_RICOCHET,
    THEME_MAZETTE,
    THEME_RECALL,
    THEME_DIRECT,
    // Means that any combination may use.
    THEME_FORCING,
    THEME_QUIET,
    THEME_STICK,
    THEME_FREE_MOVE,
    THEME_KING_GIFT,
    THEME_KING_CATCH,
    THEME_KING_BLOW,
    THEME_CROWNING,
    THEME_MAJORITY,
    // Aims other than winning. The moves do not show them: they are found by tactics/finder.h.
    THEME_DEFENCE,
    THEME_RESCUE,
    THEME_COUNT,
} Theme;

typedef uint32_t ThemeSet;

static inline ThemeSet theme_bit(Theme theme) {
    return (ThemeSet)1 << theme;
}

const char *theme_name(Theme theme);
// The themes that mean something in a variant.
ThemeSet themes_of(Variant variant);
// None for a line that does not end on a capture by White.
ThemeSet recognise_themes(const Combination *combination);

#endif
