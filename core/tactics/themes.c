#include "tactics/themes.h"

#include <stddef.h>

#include "tactics/shots.h"

static bool lets_black_choose(const Story *story) {
    return story->moves[0].taken == 0 && story->moves[1].taken == 0;
}

static bool is_forcing(const Story *story) {
    return lets_black_choose(story) && can_capture(&story->moves[1].before, WHITE);
}

static bool is_quiet(const Story *story) {
    return lets_black_choose(story) && !is_forcing(story);
}

// What the piece that answers White's move at `ply` could have taken without that move.
static Bitboard already_attacked(const Story *story, int ply) {
    if (story->moves[ply].taken > 0) return 0;
    Position passed = story->moves[ply].before;
    passed.turn = BLACK;
    MoveList due;
    generate_captures(&passed, &due);
    const PlayedMove *reply = &story->moves[ply + 1];
    for (int i = 0; i < due.count; i++)
        if (move_from(due.moves[i]) == reply->from &&
            !(move_victims(due.moves[i]) & ~reply->victims))
            return move_victims(due.moves[i]);
    return 0;
}

static bool is_stick(const Story *story) {
    for (int ply = 0; ply < story->blow; ply += 2) {
        const PlayedMove *reply = &story->moves[ply + 1];
        if (already_attacked(story, ply) && contains(reply->victims, story->moves[ply].to) &&
            contains(story->moves[ply + 2].victims, reply->to))
            return true;
    }
    return false;
}

static bool is_free_move(const Story *story) {
    for (int ply = 0; ply < story->blow; ply += 2) {
        Bitboard attacked = already_attacked(story, ply);
        if (attacked && attacked == story->moves[ply + 1].victims) return true;
    }
    return false;
}

static bool ends_on_far_row(const PlayedMove *played) {
    return contains(crowning_row(variant_of(&played->before), played->before.turn), played->to);
}

static bool is_king_gift(const Story *story) {
    for (int ply = 1; ply < story->blow; ply += 2) {
        const PlayedMove *played = &story->moves[ply];
        if (played->taken > 0 && !played->by_king && ends_on_far_row(played) &&
            downfall(story, played->to, ply + 1) != NEVER)
            return true;
    }
    return false;
}

// A king that Black had from the start is made to capture, and then falls.
static bool is_king_catch(const Story *story) {
    Bitboard kings = kings_of(&story->moves[0].before, BLACK);
    for (int ply = 0; ply < story->blow; ply++) {
        const PlayedMove *played = &story->moves[ply];
        kings &= ~played->victims;
        if (!contains(kings, played->from)) continue;
        if (played->taken > 0 && downfall(story, played->to, ply + 1) != NEVER) return true;
        kings = (kings & ~bit(played->from)) | bit(played->to);
    }
    return false;
}

static bool is_king_blow(const Story *story) {
    return story->moves[story->blow].by_king;
}

static bool is_crowning(const Story *story) {
    return !is_king_blow(story) && ends_on_far_row(&story->moves[story->blow]);
}

static bool is_majority(const Story *story) {
    for (int ply = 1; ply < story->blow; ply += 2)
        if (story->moves[ply].taken > 1 && spared_by_majority(&story->moves[ply], true))
            return true;
    return false;
}

// The names are those of the puzzles' Themes tag, and of the page's words.
static const struct {
    const char *name;
    bool (*fits)(const Story *story); // for the means alone
} THEMES[THEME_COUNT] = {
    [THEME_ROYAL] = {"royal", NULL},
    [THEME_PHILIPPE] = {"philippe", NULL},
    [THEME_TURKISH] = {"turkish", NULL},
    [THEME_EXPRESS] = {"express", NULL},
    [THEME_NAPOLEON] = {"napoleon", NULL},
    [THEME_BOMB] = {"bomb", NULL},
    [THEME_HEEL] = {"heel", NULL},
    [THEME_TRAPDOOR] = {"trapdoor", NULL},
    [THEME_REVERSE] = {"reverse", NULL},
    [THEME_RICOCHET] = {"ricochet", NULL},
    [THEME_MAZETTE] = {"mazette", NULL},
    [THEME_RECALL] = {"recall", NULL},
    [THEME_DIRECT] = {"direct", NULL},
    [THEME_FORCING] = {"forcing", is_forcing},
    [THEME_QUIET] = {"quiet", is_quiet},
    [THEME_STICK] = {"stick", is_stick},
    [THEME_FREE_MOVE] = {"freeMove", is_free_move},
    [THEME_KING_GIFT] = {"kingGift", is_king_gift},
    [THEME_KING_CATCH] = {"kingCatch", is_king_catch},
    [THEME_KING_BLOW] = {"kingBlow", is_king_blow},
    [THEME_CROWNING] = {"crowning", is_crowning},
    [THEME_MAJORITY] = {"majority", is_majority},
    [THEME_DEFENCE] = {"defence", NULL},
    [THEME_RESCUE] = {"rescue", NULL},
};

const char *theme_name(Theme theme) {
    return THEMES[theme].name;
}

ThemeSet themes_of(Variant variant) {
    const Rules *rules = variant_rules(variant);
    ThemeSet themes = theme_bit(THEME_COUNT) - 1;
    if (variant == INTERNATIONAL) return themes;
    if (rules->goal != LAST_TO_MOVE) return 0;
    // The shots are named on the international board, and only its exact endings prove a rescue.
    themes &= ~((theme_bit(THEME_FORCING) - 1) | theme_bit(THEME_RESCUE));
    return rules->priorities == MOST_PIECES ? themes : themes & ~theme_bit(THEME_MAJORITY);
}

ThemeSet recognise_themes(const Combination *combination) {
    int length = combination->length;
    if (length < 3 || length % 2 == 0 || !move_victims(combination->moves[length - 1])) return 0;
    Story story;
    tell_story(combination, &story);
    Variant variant = variant_of(&combination->position);
    ThemeSet themes = variant == INTERNATIONAL ? recognise_shots(&story) : 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (THEMES[theme].fits && THEMES[theme].fits(&story)) themes |= theme_bit(theme);
    return themes & themes_of(variant);
}
