// The rows of RULES: see variant.h for the columns, and docs/variants.md for their sources.
// clang-format off
#define BOARD_10X10 \
    .board = {10, ALL_SQUARES, {TOP_ROW, BOTTOM_ROW}, {TOP_ROW << 5, BOTTOM_ROW >> 5}, \
              UINT64_C(0x0042108421084200)}
#define BOARD_8X8 \
    .board = {8, UINT64_C(0x001EF3DE7BCF7800), {UINT64_C(0xF) << 11, UINT64_C(0xF) << 49}, \
              {UINT64_C(0xF) << 16, UINT64_C(0xF) << 44}, UINT64_C(0x0002108421084000)}

#define INTERNATIONAL_MOVES .kings_fly = true, .men_take_backward = true, .priorities = MOST_PIECES
#define RUSSIAN_DRAWS \
    .repetitions = 3, .king_moves = 15, \
    .counts = {{5, AGAINST_LONE_KING, 1, 2, 1}, {5, AGAINST_KING_ON_DIAGONAL, 3, 3, 1}, \
               {15, AGAINST_LONE_KING, 3, 12, 3}, {30, IN_ALL, 4, 5, 0}, {60, IN_ALL, 6, 7, 0}}
// Of two captures of equal value, that with more pieces has fewer kings.
#define FRISIAN_RULES \
    .kings_fly = true, .men_take_backward = true, .takes_straight = true, \
    .limits_king_runs = true, .priorities = MOST_VALUE | MOST_PIECES | WITH_KING, \
    .counts = {{2, AGAINST_LONE_KING, 1, 1, 1}, {7, AGAINST_LONE_KING, 2, 2, 2}}

[INTERNATIONAL] = {.name = "international", BOARD_10X10, .men = 20, .game_type = 20,
    INTERNATIONAL_MOVES,
    .repetitions = 3, .king_moves = KING_MOVES_PLIES / 2,
    .counts = {{5, AGAINST_LONE_KING, 1, 2, 1}, {16, AGAINST_LONE_KING, 3, 3, 1}}},

[BRAZILIAN] = {.name = "brazilian", BOARD_8X8, .men = 12, .lettered = true, .game_type = 26,
    INTERNATIONAL_MOVES,
    RUSSIAN_DRAWS},

[RUSSIAN] = {.name = "russian", BOARD_8X8, .men = 12, .lettered = true, .game_type = 25,
    .kings_fly = true, .men_take_backward = true, .crowns_in_passing = true,
    RUSSIAN_DRAWS},

[ENGLISH] = {.name = "english", BOARD_8X8, .men = 12, .first = BLACK, .game_type = 21,
    .names_black_first = true,
    .repetitions = 3, .king_moves = 40},

[ITALIAN] = {.name = "italian", BOARD_8X8, .men = 12, .mirrored = true, .game_type = 22,
    .men_spare_kings = true, .priorities = MOST_PIECES | WITH_KING | MOST_KINGS | KING_SOONEST,
    .repetitions = 4, .king_moves = 40},

[SPANISH] = {.name = "spanish", BOARD_8X8, .men = 12, .mirrored = true, .numbered_from_white = true,
    .game_type = 24,
    .kings_fly = true, .priorities = MOST_PIECES | MOST_KINGS,
    .repetitions = 3, .king_moves = 20, .counts = {{12, FROM_TAKING_DIAGONAL, 3, 3, 3}}},

[POOL] = {.name = "pool", BOARD_8X8, .men = 12, .first = BLACK, .game_type = 23,
    .kings_fly = true, .men_take_backward = true,
    .repetitions = 3, .king_moves = 30, .counts = {{13, AGAINST_LONE_KING, 3, 3, 3}}},

[FRISIAN] = {.name = "frisian", BOARD_10X10, .men = 20, .game_type = 40,
    FRISIAN_RULES},

[FRYSK] = {.name = "frysk", BOARD_10X10, .men = 5, .game_type = 97,
    FRISIAN_RULES},

[BREAKTHROUGH] = {.name = "breakthrough", BOARD_10X10, .men = 20, .goal = FIRST_KING, .game_type = 96,
    INTERNATIONAL_MOVES},

[LOSING] = {.name = "losing", BOARD_10X10, .men = 20, .goal = FIRST_STUCK, .game_type = 98,
    INTERNATIONAL_MOVES,
    .repetitions = 3},
