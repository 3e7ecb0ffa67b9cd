#include "tools/contest/contest.h"

#include <math.h>
#include <stdlib.h>

#include "notation/text.h"
#include "tools/common/files.h"
#include "tools/common/jobs.h"
#include "tools/common/options.h"

enum {
    PAIRS_PER_JOB = 25, // between two reports
    FEWEST_TESTED_PAIRS = 50,
    // Some variants have no rule that ends a game in which only kings move.
    ENDLESS_KING_PLIES = 120,
};

typedef struct {
    int points; // for A
    bool forfeited;
} Result;

typedef struct {
    const Contest *contest;
    Opponent (*players)[2]; // by job
    int first_pair;
    Result results[MOST_JOBS * PAIRS_PER_JOB][2];
} Round;

// Some engines overrun their time, most of all among kings. A is granted what B has overrun in this
// game, less its own overrun, so that their times keep their ratio in each phase of it.
static double allowance_ms(const Opponent players[2], const Opponent *mover) {
    double usual = mover->entrant.limits.time_ms;
    double other = players[1].entrant.limits.time_ms;
    if (mover != &players[0] || usual == 0) return usual;
    return fmax(usual / 2, usual + players[1].overrun_ms * usual / other - players[0].overrun_ms);
}

static Result play_game(Opponent players[2], Game *game, Side side_of_a, const Opening *opening) {
    Move moves[MAX_GAME_PLIES];
    for (int count = 0; count < MAX_GAME_PLIES; count++) {
        Outcome outcome = game_outcome(game);
        if (outcome.has_winner) return (Result){.points = outcome.winner == side_of_a ? 2 : 0};
        if (outcome.reason != GAME_GOES_ON || game->clock.king_plies >= ENDLESS_KING_PLIES) break;
        Opponent *mover = &players[game->position.turn != side_of_a];
        moves[count] = count < opening->length
                           ? opening->moves[count]
                           : opponent_move(mover, game, moves, count, allowance_ms(players, mover));
        if (!moves[count]) return (Result){mover == &players[0] ? 0 : 2, .forfeited = true};
        if (!game_play(game, moves[count])) quit("Out of memory");
    }
    return (Result){.points = 1};
}

static void play_pair(void *context, int job, int item) {
    Round *round = context;
    const Contest *contest = round->contest;
    int pair = round->first_pair + item;
    Random random = random_stream(contest->seed, (uint64_t)pair + 1);
    Position start = start_position(contest->variant);
    Game game = {0};
    for (Side side_of_a = WHITE; side_of_a <= BLACK; side_of_a++) {
        for (int i = 0; i < 2; i++)
            opponent_new_game(&round->players[job][i],
                              1 + random_below(&random, NUMBER_TOO_LARGE - 1));
        game_start(&game, &start);
        round->results[item][side_of_a] =
            play_game(round->players[job], &game, side_of_a,
                      &contest->openings[pair % contest->opening_count]);
    }
    game_release(&game);
}

static void count_pair(Tally *tally, const Result results[2]) {
    for (int i = 0; i < 2; i++) {
        tally->by_points[results[i].points]++;
        tally->forfeits[results[i].points / 2] += results[i].forfeited;
    }
    double score = (results[0].points + results[1].points) / 4.0;
    tally->pairs++;
    tally->sum += score;
    tally->sum_of_squares += score * score;
}

double mean_score(const Tally *tally) {
    return tally->sum / tally->pairs;
}

double score_error(const Tally *tally) {
    double mean = mean_score(tally);
    return sqrt(fmax(tally->sum_of_squares / tally->pairs - mean * mean, 0) / tally->pairs);
}

double elo_of(double score) {
    return 400 * log10(fmax(score, 1e-4) / fmax(1 - score, 1e-4));
}

// Wald's sequential test, with the mean of the pairs' scores taken to be normal.
static bool is_decided(const Tally *tally, double gain) {
    if (gain == 0 || tally->pairs < FEWEST_TESTED_PAIRS) return false;
    double hoped = 1 / (1 + pow(10, -gain / 400));
    double evidence = (hoped - 0.5) * (mean_score(tally) - (hoped + 0.5) / 2);
    return fabs(evidence) >= log(0.95 / 0.05) * pow(score_error(tally), 2);
}

static void count_times(Tally *tally, const Round *round) {
    for (int i = 0; i < 2; i++) {
        tally->used_ms[i] = 0;
        tally->searches[i] = 0;
        for (int job = 0; job < round->contest->jobs; job++) {
            tally->used_ms[i] += round->players[job][i].used_ms;
            tally->searches[i] += round->players[job][i].searches;
        }
    }
}

Tally play_contest(const Contest *contest) {
    assert(contest->pairs > 0 && contest->opening_count > 0);
    Round *round = allocate(sizeof *round);
    round->contest = contest;
    round->players = allocate((size_t)contest->jobs * sizeof *round->players);
    for (int i = 0; i < 2 * contest->jobs; i++)
        opponent_start(&round->players[i / 2][i % 2], &contest->entrants[i % 2], contest->variant);
    Tally tally = {0};
    while (tally.pairs < contest->pairs && !is_decided(&tally, contest->gain)) {
        if (tally.pairs && contest->on_progress) contest->on_progress(&tally);
        int pairs = clamp(contest->pairs - tally.pairs, 1, PAIRS_PER_JOB * contest->jobs);
        round->first_pair = tally.pairs;
        share_items(contest->jobs, pairs, play_pair, round);
        for (int i = 0; i < pairs && !is_decided(&tally, contest->gain); i++)
            count_pair(&tally, round->results[i]);
        count_times(&tally, round);
    }
    // A program holds the pipes of those started before it, so the last one goes first.
    for (int i = 2 * contest->jobs - 1; i >= 0; i--)
        tally.processor_seconds[i % 2] += opponent_quit(&round->players[i / 2][i % 2]);
    free((void *)round->players);
    free(round);
    return tally;
}
