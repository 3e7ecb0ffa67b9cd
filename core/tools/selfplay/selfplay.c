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
#include "tools/common/jobs.h"
#include "tools/common/options.h"
#include "tools/selfplay/scatter.h"

enum {
    // Percentages of the games.
    SCATTERED_STARTS = 6,
    SCATTERED_ENDINGS = 35,
    WILD_OPENINGS = 12,
    // Games that are not played out stop once they are decided, or once the kings only wander.
    WANDERING_PLIES = 10,
    LONG_WANDERING_PLIES = 24,
    UNDECIDED_SCORE = 225,
    // Games are written in their order, after each job has played about this many.
    GAMES_PER_JOB = 100,
    REPORT_INTERVAL = 10000,
};

typedef enum { OPENINGS, ENDINGS, KINGS } Starts;

typedef struct {
    Variant variant;
    Starts starts;
    const Weights *weights;
    Searcher *searcher;
    uint64_t nodes;
    // About one move in this many is chosen carelessly, to reach what a search meets off its line.
    int stray_interval;
    int played_out_percent;
    double decisive_score;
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
    Position start = start_position(player->variant);
    game_start(&player->game, &start);
    Score noise = chance(random, WILD_OPENINGS) ? 4 * MAN_SCORE : MAN_SCORE / 2;
    int plies = 4 + random_below(random, 14 * rules_of(&start)->men / MAX_PIECES);
    for (; plies && goes_on(player); plies--)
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
            if (player->game.position.kings || abs(result.lines[0].score) > UNDECIDED_SCORE) break;
        }
    } while (abs(result.lines[0].score) > UNDECIDED_SCORE);
}

static void start_game(Player *player) {
    Random *random = &player->random;
    Position start;
    if (player->starts == KINGS) {
        start = scattered_kings(player->variant, random);
    } else if (player->starts == ENDINGS && chance(random, SCATTERED_ENDINGS)) {
        start = scattered_ending(player->variant, random);
    } else if (player->starts == OPENINGS && chance(random, SCATTERED_STARTS)) {
        start = scattered_pieces(player->variant, random);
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
    bool played_out =
        player->starts == KINGS || chance(&player->random, player->played_out_percent);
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
        bool stale = played_out
                         ? wandered >= LONG_WANDERING_PLIES
                         : wandered >= WANDERING_PLIES || abs(score) > player->decisive_score;
        if (is_proved(line->score) || (stale && legal.count > 1)) break;
        advance(player, move);
        // The evaluation does not see the counts, so no score that it learns from may reflect them.
        wandered = player->game.clock.king_plies ? wandered + 1 : 0;
        player->game.clock = start_clock(&player->game.position);
        if (player->starts != OPENINGS && !player->game.position.kings) break;
    }
}

// Returns how many whole games the file holds, and cuts off what follows them.
static long resume(FILE *file, LoggedGame *log, Variant variant) {
    long games = 0;
    long whole_bytes = 0;
    if (fseek(file, 0, SEEK_SET) != 0) quit("Cannot read the file again");
    for (; read_logged_game(file, variant, log); games++)
        whole_bytes = ftell(file);
    if (ftruncate(fileno(file), whole_bytes) != 0 || fseek(file, 0, SEEK_END) != 0)
        quit("Cannot resume the file");
    return games;
}

typedef struct {
    Player *players; // by job
    uint64_t seed;
    long first_game;
    LoggedGame *logs;
} Round;

static void play_numbered_game(void *context, int job, int item) {
    Round *round = context;
    Player *player = &round->players[job];
    player->random = random_stream(round->seed, (uint64_t)(round->first_game + item));
    play_game(player, &round->logs[item]);
}

static void fill_file(const char *path, long games, const Player *model, uint64_t seed, int jobs) {
    long most = (long)jobs * GAMES_PER_JOB;
    Round round = {allocate((size_t)jobs * sizeof(Player)), seed,
                   .logs = allocate((size_t)most * sizeof(LoggedGame))};
    int table_bits = table_bits_for(&(SearchLimits){.nodes = 8 * model->nodes});
    for (int job = 0; job < jobs; job++) {
        round.players[job] = *model;
        round.players[job].searcher = open_searcher(model->weights, table_bits);
    }
    FILE *file = open_file(path, "a+b");
    for (long played = resume(file, round.logs, model->variant); played < games;) {
        int count = (int)(games - played < most ? games - played : most);
        round.first_game = played;
        share_items(jobs, count, play_numbered_game, &round);
        for (int i = 0; i < count; i++) {
            write_logged_game(file, &round.logs[i]);
            if (++played % REPORT_INTERVAL == 0 || played == games)
                fprintf(stderr, "%s: %ld of %ld games, %.0f core-seconds in this run\n", path,
                        played, games, (double)clock() / CLOCKS_PER_SEC);
        }
    }
    if (fclose(file) != 0) quit("Cannot write %s", path);
    for (int job = 0; job < jobs; job++) {
        searcher_destroy(round.players[job].searcher);
        game_release(&round.players[job].game);
    }
    free(round.players);
    free(round.logs);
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
    double played_out = 12;
    double decisive = 450;
    double seed = 1;
    double jobs = 0;
    const char *variant = "international";
    const char *weights = NULL;
    const char *starts = "openings";
    const Option options[] = {
        {"variant", "the game to play", NULL, &variant},
        {"games", "how many games the file should hold", &games, NULL},
        {"nodes", "nodes for each move", &nodes, NULL},
        {"stray", "one move in this many is careless", &stray, NULL},
        {"decisive", "the score, at 50 to a logit, at which a game seems decided", &decisive, NULL},
        {"played-out", "percent of the games that go on once they seem decided", &played_out, NULL},
        {"starts", "openings, endings with a king, or kings alone", NULL, &starts},
        {"seed", "give each file its own", &seed, NULL},
        {"weights", "a file, or the word material, instead of the built-in weights", NULL,
         &weights},
        {"jobs", "games played at once, or 0 for one on each core", &jobs, NULL},
        {0},
    };
    int operand = read_options(argc, argv, "damier-selfplay [OPTIONS] GAMES_FILE", options);
    if (operand != argc - 1 || nodes < 1) quit("Name one file, and at least one node; try --help");
    if (stray < 1 || stray > INT_MAX) quit("--stray takes a number from 1 to %d", INT_MAX);
    if (played_out > 100) quit("--played-out takes 100 at most");

    Player player = {read_variant_name(variant),
                     read_starts(starts),
                     .nodes = (uint64_t)nodes,
                     .stray_interval = (int)stray,
                     .played_out_percent = (int)played_out,
                     .decisive_score = decisive};
    if (player.starts != OPENINGS && variant_rules(player.variant)->goal == FIRST_KING)
        quit("In %s, no game goes on with a king", variant);
    player.weights = open_weights(weights, player.variant);
    fill_file(argv[operand], (long)games, &player, (uint64_t)seed, job_count(jobs));
    return EXIT_SUCCESS;
}
