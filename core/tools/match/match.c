// Plays two engines against each other. Each opening is played with both colours, every game runs
// until a rule ends it, and a forced move is played without asking.
#include <math.h>
#include <signal.h>
#include <stdlib.h>

#include "notation/text.h"
#include "rules/movegen.h"
#include "tools/common/files.h"
#include "tools/common/options.h"
#include "tools/match/opponent.h"

enum { OPENING_PLIES = 3, MOST_OPENINGS = 658, REPORT_INTERVAL = 25 };

typedef struct {
    Move moves[OPENING_PLIES];
    Position position;
} Opening;

typedef struct {
    Searcher *referee;
    int count;
    Opening openings[MOST_OPENINGS];
} Ballot;

static bool is_new_and_level(const Ballot *ballot, const Position *position) {
    for (int i = 0; i < ballot->count; i++)
        if (same_position(&ballot->openings[i].position, position)) return false;
    Game game = {0};
    game_start(&game, position);
    SearchResult result;
    search(ballot->referee, &game, &(SearchLimits){.depth = 8}, NULL, &result);
    return result.lines[0].score == SCORE_DRAW;
}

static void list_openings(Ballot *ballot, Opening opening, int plies) {
    if (plies == OPENING_PLIES) {
        if (is_new_and_level(ballot, &opening.position))
            ballot->openings[ballot->count++] = opening;
        return;
    }
    Position position = opening.position;
    MoveList legal;
    generate_moves(&position, &legal);
    for (int i = 0; i < legal.count; i++) {
        opening.moves[plies] = legal.moves[i];
        opening.position = play(&position, legal.moves[i]);
        list_openings(ballot, opening, plies + 1);
    }
}

// All three-ply openings that lose no material, in an order that the seed sets. The referee has
// blank weights, so that no engine's taste chooses them.
static void draw_ballot(Ballot *ballot, Random *random) {
    static const Weights BLANK;
    ballot->referee = open_searcher(&BLANK, 16);
    list_openings(ballot, (Opening){.position = start_position(INTERNATIONAL)}, 0);
    searcher_destroy(ballot->referee);
    for (int left = ballot->count; left > 1; left--) {
        Opening *chosen = &ballot->openings[random_below(random, left)];
        Opening last = ballot->openings[left - 1];
        ballot->openings[left - 1] = *chosen;
        *chosen = last;
    }
}

// Some engines overrun their time, most of all among kings. A is granted what B has overrun in this
// game, less its own overrun, so that their times keep their ratio in each phase of it.
static double allowance_ms(const Opponent engines[2], const Opponent *mover) {
    double usual = mover->move_ms;
    if (mover != &engines[0] || usual == 0) return usual;
    double granted = engines[1].overrun_ms * usual / engines[1].move_ms;
    return fmax(usual / 2, usual + granted - engines[0].overrun_ms);
}

static Outcome play_game(Opponent engines[2], Side side_of_a, const Opening *opening, int seed) {
    static Move moves[MAX_GAME_PLIES];
    Game game = {0};
    Position start = start_position(INTERNATIONAL);
    game_start(&game, &start);
    opponent_new_game(&engines[side_of_a], seed);
    opponent_new_game(&engines[opponent(side_of_a)], seed + 1);
    Outcome outcome;
    for (int count = 0; (outcome = game_outcome(&game)).reason == GAME_GOES_ON; count++) {
        Opponent *mover = &engines[game.position.turn != side_of_a];
        moves[count] = count < OPENING_PLIES ? opening->moves[count]
                                             : opponent_move(mover, &game, moves, count,
                                                             allowance_ms(engines, mover));
        if (!game_play(&game, moves[count])) quit("Out of memory");
    }
    game_release(&game);
    return outcome;
}

// For the first engine.
typedef struct {
    int by_points[3]; // games lost, drawn and won
    int pairs;
    double sum; // of the pairs' scores, from 0 to 1
    double sum_of_squares;
} Tally;

static void play_pair(Opponent engines[2], const Opening *opening, Random *random, Tally *tally) {
    double score = 0;
    for (Side first = WHITE; first <= BLACK; first++) {
        Outcome outcome =
            play_game(engines, first, opening, 1 + random_below(random, NUMBER_TOO_LARGE - 2));
        int points = !outcome.has_winner ? 1 : outcome.winner == first ? 2 : 0;
        tally->by_points[points]++;
        score += points / 4.0;
    }
    tally->pairs++;
    tally->sum += score;
    tally->sum_of_squares += score * score;
}

static double elo(double score) {
    return 400 * log10(fmax(score, 1e-4) / fmax(1 - score, 1e-4));
}

static double ms_per_search(const Opponent *engine) {
    return engine->searches ? engine->used_ms / (double)engine->searches : 0;
}

static void report(FILE *stream, const Tally *tally, const Opponent engines[2]) {
    double score = tally->sum / tally->pairs;
    double variance = fmax(tally->sum_of_squares / tally->pairs - score * score, 0);
    double margin = 1.96 * sqrt(variance / tally->pairs);
    fprintf(stream, "%d games, +%d =%d -%d, %.1f%%, Elo %+.0f (95%%: %+.0f to %+.0f), ",
            2 * tally->pairs, tally->by_points[2], tally->by_points[1], tally->by_points[0],
            100 * score, elo(score), elo(score - margin), elo(score + margin));
    fprintf(stream, "%.2f and %.2f ms a move\n", ms_per_search(&engines[0]),
            ms_per_search(&engines[1]));
}

int main(int argc, char **argv) {
    static Opponent engines[2];
    double games = 200;
    double seed = 1;
    double move_ms = 0;
    double odds = 1;
    const Option options[] = {
        {"games", "an even number", &games, NULL},
        {"seed", "for the order of the openings, and the engines' own seeds", &seed, NULL},
        {"ms", "time a move; what B takes beyond it is granted to A too", &move_ms, NULL},
        {"odds", "B has this many times the time of A", &odds, NULL},
        {"nodes-a", "nodes a move for A", &engines[0].nodes, NULL},
        {"nodes-b", "nodes a move for B", &engines[1].nodes, NULL},
        {"depth-a", "depth for A", &engines[0].depth, NULL},
        {"depth-b", "depth for B", &engines[1].depth, NULL},
        {"set-a", "A's parameters, as name=value,name=value", NULL, &engines[0].settings},
        {"set-b", "B's parameters", NULL, &engines[1].settings},
        {0},
    };
    int operand = read_options(argc, argv,
                               "damier-match [OPTIONS] A B\n\nA and B are shell commands that "
                               "start Hub 1 or Hub 2 engines, or the word random.",
                               options);
    if (operand != argc - 2 || games < 2) quit("Name two engines and some games; try --help");
    if (odds == 0) quit("--odds must be more than zero");
    signal(SIGPIPE, SIG_IGN); // an engine that dies is reported when its answer fails to come
    for (int i = 0; i < 2; i++) {
        engines[i].command = argv[operand + i];
        engines[i].move_ms = i ? odds * move_ms : move_ms;
        opponent_start(&engines[i]);
    }
    static Ballot ballot;
    Random random = random_stream((uint64_t)seed, 0);
    draw_ballot(&ballot, &random);

    Tally tally = {0};
    while (2 * tally.pairs < games) {
        play_pair(engines, &ballot.openings[tally.pairs % ballot.count], &random, &tally);
        if (tally.pairs % REPORT_INTERVAL == 0) report(stderr, &tally, engines);
    }
    report(stdout, &tally, engines);
    opponent_quit(&engines[1]);
    opponent_quit(&engines[0]);
    return EXIT_SUCCESS;
}
