// Mines puzzles from games that the engine plays against itself, and adds them to a file. The
// engine seldom walks into a combination, so each move that it could have played is examined.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ai/random.h"
#include "tactics/finder.h"
#include "tools/common/files.h"
#include "tools/common/options.h"
#include "tools/mine/collection.h"
#include "tools/mine/jury.h"
#include "tools/mine/player.h"

enum {
    PLAYER_TABLE_BITS = 10,
    // A game is left once it is this lopsided, or once both sides have a king.
    LOPSIDED = 5,
    // Of the pieces at the start. Fuller boards give the same few opening traps over and over.
    FULLEST_PERCENT = 85,
    ENDING_PERCENT = 40,
    ENDINGS_PER_GAME = 4,
    RESCUE_PIECES = 12,
    MOST_SACRIFICES = 4,
    // The puzzles that a game gives in quick succession are much the same.
    PLIES_BETWEEN_PUZZLES = 12,
    // A rare shot that fails the jury often passes it in a game that went a little otherwise.
    REPLAYS = 40,
    REPLAYED_PLIES = 6,
    PLIES_PAST_A_NEAR_MISS = 4,
    GAMES_BETWEEN_SAVES = 100,
};

typedef struct {
    Collection collection;
    Finder finder;
    Jury jury;
    Searcher *player;
    int per_grade[GRADE_COUNT];
    int per_theme;
    bool near_miss; // the jury has turned down a shot that is rare
} Mine;

static ThemeSet lacking_themes(const Mine *mine) {
    ThemeSet lacking = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (mine->collection.by_theme[theme] < mine->per_theme) lacking |= theme_bit(theme);
    return lacking & themes_of(mine->collection.variant);
}

static ThemeSet rare_shots(const Mine *mine) {
    return lacking_themes(mine) & (theme_bit(THEME_RECALL) - 1);
}

static bool lacks_grade(const Mine *mine, int grade) {
    return mine->collection.by_grade[grade - 1] < mine->per_grade[grade - 1];
}

static bool lacks_anything(const Mine *mine) {
    for (int grade = 1; grade <= GRADE_COUNT; grade++)
        if (lacks_grade(mine, grade)) return true;
    return lacking_themes(mine) != 0;
}

// The searches cost most, so they come last.
static bool keep(Mine *mine, Puzzle puzzle) {
    if (!lacks_grade(mine, puzzle.grade) && !(puzzle.themes & lacking_themes(mine))) return false;
    if (holds_the_like(&mine->collection, &puzzle)) return false;
    bool accepted = jury_accepts(&mine->jury, &puzzle);
    if (accepted) add_puzzle(&mine->collection, &puzzle);
    mine->near_miss |= !accepted && puzzle.themes & rare_shots(mine);
    return accepted;
}

// `position` is turned round if Black solves. Each kind is looked for only while it is lacking.
static bool examine(Mine *mine, const Position *position, Side solver, ThemeSet lacking) {
    Finder *finder = &mine->finder;
    Combination line;
    Combination threat;
    int balance = material_balance(position);
    if (balance > 0 || can_capture(position, WHITE)) return false;
    if (lacking & theme_bit(THEME_RESCUE) &&
        count_squares(occupied_squares(position)) <= RESCUE_PIECES &&
        find_rescue(finder, position, SOLVED_PIECES, &line) &&
        keep(mine, make_puzzle(&line, &line, solver, theme_bit(THEME_RESCUE))))
        return true;
    // With a piece attacked, every move is a sacrifice, and the search is far wider.
    if (can_capture(position, BLACK))
        return lacking & (theme_bit(THEME_STICK) | theme_bit(THEME_FREE_MOVE)) &&
               find_combination(finder, position, 2, &line) &&
               keep(mine, make_puzzle(&line, &line, solver, 0));
    if (find_combination(finder, position, kings_of(position, WHITE) ? 2 : MOST_SACRIFICES, &line))
        return keep(mine, make_puzzle(&line, &line, solver, 0));
    if (lacking & theme_bit(THEME_DEFENCE) && balance == 0 && !position->kings &&
        find_defence(finder, position, &line, &threat))
        return keep(mine, make_puzzle(&line, &threat, solver, theme_bit(THEME_DEFENCE)));
    // A small board has few long combinations, so its hardest puzzles are mostly prepared ones.
    bool for_length = rules_of(position)->board.size == 8 && lacks_grade(mine, GRADE_COUNT);
    return (for_length || lacking & (theme_bit(THEME_FORCING) | theme_bit(THEME_QUIET))) &&
           find_preparation(finder, position, &line) &&
           keep(mine, make_puzzle(&line, &line, solver, 0));
}

static int share_of_pieces(const Position *position, int percent) {
    return pieces_at_start(position) * percent / 100;
}

// Whether a move from this position leaves the opponent a new puzzle.
static bool mine_position(Mine *mine, const Position *position, ThemeSet lacking) {
    if (count_squares(occupied_squares(position)) > share_of_pieces(position, FULLEST_PERCENT))
        return false;
    MoveList legal;
    generate_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position after = play(position, legal.moves[i]);
        // A diagram does not show a king's run, so a puzzle starts without one.
        after.king_runs[WHITE] = after.king_runs[BLACK] = 0;
        Side solver = after.turn;
        if (solver == BLACK) after = turned_position(&after);
        if (examine(mine, &after, solver, lacking)) return true;
    }
    return false;
}

static bool is_worth_playing(const Game *game) {
    const Position *position = &game->position;
    return game_outcome(game).reason == GAME_GOES_ON &&
           abs(material_balance(position)) < LOPSIDED &&
           !(kings_of(position, WHITE) && kings_of(position, BLACK));
}

static void play_on(Mine *mine, Game *game, Random *random) {
    if (!game_play(game, choose_move(mine->player, game, random))) quit("Out of memory");
}

// Plays a stretch of a game again and again, until it gives one puzzle.
static void replay(Mine *mine, const Position *start, Random *random) {
    Game game = {0};
    bool found = false;
    for (int i = 0; i < REPLAYS && !found; i++) {
        game_start(&game, start);
        for (int ply = 0;
             ply < REPLAYED_PLIES + PLIES_PAST_A_NEAR_MISS && !found && is_worth_playing(&game);
             ply++) {
            found =
                ply >= REPLAYED_PLIES - 2 && mine_position(mine, &game.position, rare_shots(mine));
            play_on(mine, &game, random);
        }
    }
    game_release(&game);
}

// Plays on while more than `pieces` stand, and gives the position reached.
static Position mine_play(Mine *mine, Position start, int pieces, Random *random) {
    Game game = {0};
    game_start(&game, &start);
    searcher_clear(mine->player);
    Position recent[REPLAYED_PLIES];
    for (int i = 0; i < REPLAYED_PLIES; i++)
        recent[i] = start;
    for (int ply = 0, resume = 0;
         is_worth_playing(&game) && count_squares(occupied_squares(&game.position)) > pieces;
         ply++) {
        mine->near_miss = false;
        bool found = ply >= resume && mine_position(mine, &game.position, lacking_themes(mine));
        if (found || mine->near_miss) resume = ply + PLIES_BETWEEN_PUZZLES;
        if (!found && mine->near_miss) replay(mine, &recent[ply % REPLAYED_PLIES], random);
        recent[ply % REPLAYED_PLIES] = game.position;
        play_on(mine, &game, random);
    }
    game_release(&game);
    return game.position;
}

// What lies in the ending is scarce, so the ending is played several times over.
static void mine_game(Mine *mine, Random random) {
    const ThemeSet late = theme_bit(THEME_TURKISH) | theme_bit(THEME_RESCUE) |
                          theme_bit(THEME_KING_BLOW) | theme_bit(THEME_KING_CATCH);
    Position start = choose_opening(mine->collection.variant, &random);
    Position ending = mine_play(mine, start, share_of_pieces(&start, ENDING_PERCENT), &random);
    for (int i = 0; i < ENDINGS_PER_GAME && (lacks_grade(mine, 1) || lacking_themes(mine) & late);
         i++)
        mine_play(mine, ending, SOLVED_PIECES, &random);
}

static void save(Mine *mine, const char *path, long games) {
    Collection *collection = &mine->collection;
    write_collection(collection, path);
    fprintf(stderr, "%ld games, %.0f core-seconds, %d puzzles; by grade:", games,
            (double)clock() / CLOCKS_PER_SEC, collection->count);
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        fprintf(stderr, " %d", collection->by_grade[grade]);
    fputs("; short of:", stderr);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (lacking_themes(mine) & theme_bit(theme))
            fprintf(stderr, " %s %d", theme_name(theme), collection->by_theme[theme]);
    fputs("\n", stderr);
}

// One number for every grade, or one for each, with commas between.
static void read_quotas(const char *text, int quotas[GRADE_COUNT]) {
    bool shared = !strchr(text, ',');
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        char *end = NULL;
        long quota = strtol(text, &end, 10);
        char follows = shared || grade == GRADE_COUNT - 1 ? '\0' : ',';
        if (end == text || *end != follows || quota < 0 || quota > MAX_PUZZLES)
            quit("--per-grade takes one number of 0 to %d, or %d with commas between", MAX_PUZZLES,
                 GRADE_COUNT);
        quotas[grade] = (int)quota;
        if (!shared) text = end + 1;
    }
}

int main(int argc, char **argv) {
    const char *variant_name = "international";
    const char *per_grade = "400";
    double per_theme = 48;
    double nodes = 500000;
    double games = 20000;
    double seed = 1;
    const Option options[] = {
        {"variant", "the game of the puzzles", NULL, &variant_name},
        {"per-grade", "mine until each grade has so many puzzles, or 30,90,80,60,40", NULL,
         &per_grade},
        {"per-theme", "and each theme so many", &per_theme, NULL},
        {"nodes", "nodes of the search that confirms each move", &nodes, NULL},
        {"games", "stop after so many games; 0 only recognises the themes again", &games, NULL},
        {"seed", "another seed gives other games", &seed, NULL},
        {0},
    };
    int operand = read_options(argc, argv, "damier-mine [OPTIONS] PDN_FILE", options);
    if (operand != argc - 1 || per_theme < 0 || per_theme > MAX_PUZZLES || nodes < 1)
        quit("Name one file, quotas of 0 to %d and at least one node; try --help", MAX_PUZZLES);

    Variant variant = read_variant_name(variant_name);
    if (variant_rules(variant)->goal != LAST_TO_MOVE)
        quit("A puzzle wins material, which does not decide %s", variant_name);

    static Mine mine;
    read_quotas(per_grade, mine.per_grade);
    mine.collection.variant = variant;
    read_collection(&mine.collection, argv[operand]);
    mine.per_theme = (int)per_theme;
    mine.jury = open_jury(variant, (uint64_t)nodes);
    mine.player = open_searcher(open_weights(NULL, variant), PLAYER_TABLE_BITS);
    long played = 0;
    while ((double)played < games && lacks_anything(&mine)) {
        if (played > 0 && played % GAMES_BETWEEN_SAVES == 0) save(&mine, argv[operand], played);
        mine_game(&mine, random_stream((uint64_t)seed, (uint64_t)++played));
    }
    save(&mine, argv[operand], played);
    return EXIT_SUCCESS;
}
