// Plays the games that the evaluation is trained on. Each depends only on the options and on its
// place in the file, so running the same command again resumes it.
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ai/random.h"
#include "rules/movegen.h"
#include "tools/common/files.h"
#include "tools/common/game_log.h"
#include "tools/common/options.h"
#include "tools/selfplay/scatter.h"

enum {
    // Percentages of the games.
    SCATTERED_STARTS = 6,
    SCATTERED_ENDINGS = 35,
    WILD_OPENINGS = 12,
    PLAYED_OUT = 12,
    // The other games stop once they are decided, or once the kings only wander.
    DECISIVE_SCORE = 450,
    WANDERING_PLIES = 10,
    LONG_WANDERING_PLIES = 24,
    REPORT_INTERVAL = 10000,
};

typedef enum { OPENINGS, ENDINGS, KINGS } Starts;

typedef struct {
    Starts starts;
    const Weights *weights;
    Searcher *searcher;
    uint64_t nodes;
    // About one move in this many is chosen carelessly, to reach what a search meets off its line.
    int stray_interval;
    Random random;
    Game game;
} Player;

static Move careless_move(Player *player, Score noise) {
    SearchLimits limits = {.depth = 1, .noise = noise, .seed = random_bits(&player->random)};
    SearchResult result;
    search(player->searcher, &player->game, &limits, NULL, &result);
    return result.lines[0].moves[0];
}

static void advance(Player *player, Move move) {
    if (!game_play(&player->game, move)) quit("Out of memory");
}

static bool goes_on(const Player *player) {
    return game_outcome(&player->game).reason == GAME_GOES_ON;
}

static void play_opening(Player *player) {
    Random *random = &player->random;
    Position start = start_position(INTERNATIONAL);
    game_start(&player->game, &start);
    Score noise = chance(random, WILD_OPENINGS) ? 4 * MAN_SCORE : MAN_SCORE / 2;
    for (int plies = 4 + random_below(random, 14); plies && goes_on(player); plies--)
        advance(player, careless_move(player, noise));
}

// Hurries through games until one has its first king while it is still undecided.
static void play_to_a_king(Player *player) {
    SearchLimits limits = {.depth = 1, .noise = MAN_SCORE / 20};
    SearchResult result;
    do {
        play_opening(player);
        for (;; advance(player, result.lines[0].moves[0])) {
            search(player->searcher, &player->game, &limits, NULL, &result);
            if (player->game.position.kings || abs(result.lines[0].score) > DECISIVE_SCORE / 2)
                break;
        }
    } while (abs(result.lines[0].score) > DECISIVE_SCORE / 2);
}

static void start_game(Player *player) {
    Random *random = &player->random;
    Position start;
    if (player->starts == KINGS) {
        start = scattered_kings(random);
    } else if (player->starts == ENDINGS && chance(random, SCATTERED_ENDINGS)) {
        start = scattered_ending(random);
    } else if (player->starts == OPENINGS && chance(random, SCATTERED_STARTS)) {
        start = scattered_pieces(random);
    } else {
        (player->starts == ENDINGS ? play_to_a_king : play_opening)(player);
        start = player->game.position;
    }
    game_start(&player->game, &start);
}

static void play_game(Player *player, LoggedGame *log) {
    searcher_clear(player->searcher);
    start_game(player);
    searcher_clear(player->searcher);
    bool played_out = player->starts == KINGS || chance(&player->random, PLAYED_OUT);
    log->start = player->game.position;
    log->length = 0;
    for (int wandered = 0; log->length < MAX_LOGGED_PLIES && goes_on(player);) {
        SearchLimits limits = {.nodes = player->nodes};
        MoveList legal;
        generate_moves(&player->game.position, &legal);
        if (legal.count == 1) limits.depth = 1;
        SearchResult result;
        search(player->searcher, &player->game, &limits, NULL, &result);
        const ScoredLine *line = &result.lines[0];
        Move move = random_below(&player->random, player->stray_interval) == 0
                        ? careless_move(player, 3 * MAN_SCORE / 2)
                        : line->moves[0];
        Score score = line->score * SCORE_PER_LOGIT / score_per_logit(player->weights);
        log->plies[log->length++] = (LoggedPly){move, (int16_t)score, move != line->moves[0]};
        bool stale = played_out ? wandered >= LONG_WANDERING_PLIES
                                : wandered >= WANDERING_PLIES || abs(score) > DECISIVE_SCORE;
        if (is_proved(line->score) || (stale && legal.count > 1)) break;
        advance(player, move);
        // The evaluation does not see the counts, so no score that it learns from may reflect them.
        wandered = player->game.clock.king_plies ? wandered + 1 : 0;
        player->game.clock = start_clock(&player->game.position);
        if (player->starts != OPENINGS && !player->game.position.kings) break;
    }
}

// Returns how many whole games the file holds, and cuts off what follows them.
static long resume(FILE *file, LoggedGame *log) {
    long games = 0;
    long whole_bytes = 0;
    if (fseek(file, 0, SEEK_SET) != 0) quit("Cannot read the file again");
    for (; read_logged_game(file, log); games++)
        whole_bytes = ftell(file);
    if (ftruncate(fileno(file), whole_bytes) != 0 || fseek(file, 0, SEEK_END) != 0)
        quit("Cannot resume the file");
    return games;
}

static Starts read_starts(const char *name) {
    if (strcmp(name, "openings") == 0) return OPENINGS;
    if (strcmp(name, "endings") == 0) return ENDINGS;
    if (strcmp(name, "kings") == 0) return KINGS;
    quit("--starts takes openings, endings or kings, not \"%s\"", name);
}

int main(int argc, char **argv) {
    double games = 10000;
    double nodes = 1000;
    double stray = 70;
    double seed = 1;
    const char *weights = NULL;
    const char *starts = "openings";
    const Option options[] = {
        {"games", "how many games the file should hold", &games, NULL},
        {"nodes", "nodes for each move", &nodes, NULL},
        {"stray", "one move in this many is careless", &stray, NULL},
        {"starts", "openings, endings with a king, or kings alone", NULL, &starts},
        {"seed", "give each file its own", &seed, NULL},
        {"weights", "a file to use instead of the built-in weights", NULL, &weights},
        {0},
    };
    int operand = read_options(argc, argv, "damier-selfplay [OPTIONS] GAMES_FILE", options);
    if (operand != argc - 1 || nodes < 1) quit("Name one file, and at least one node; try --help");
    if (stray < 1 || stray > INT_MAX) quit("--stray takes a number from 1 to %d", INT_MAX);

    static LoggedGame log;
    static Player player;
    player.starts = read_starts(starts);
    player.nodes = (uint64_t)nodes;
    player.stray_interval = (int)stray;
    player.weights = open_weights(weights);
    player.searcher =
        open_searcher(player.weights, table_bits_for(&(SearchLimits){.nodes = 8 * player.nodes}));
    FILE *file = open_file(argv[operand], "a+b");
    for (long played = resume(file, &log); played < (long)games;) {
        player.random = random_stream((uint64_t)seed, (uint64_t)played);
        play_game(&player, &log);
        write_logged_game(file, &log);
        if (++played % REPORT_INTERVAL == 0 || played == (long)games)
            fprintf(stderr, "%s: %ld of %.0f games, %.0f core-seconds in this run\n", argv[operand],
                    played, games, (double)clock() / CLOCKS_PER_SEC);
    }
    if (fclose(file) != 0) quit("Cannot write %s", argv[operand]);
    return EXIT_SUCCESS;
}
