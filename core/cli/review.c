#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/annotation.h"
#include "cli/commands.h"
#include "cli/rewrite.h"
#include "review/look.h"
#include "review/play_out.h"

// A game, and the round of looks that the threads are sharing.
typedef struct {
    Review review; // empty for a game with an error
    Look *looks;
    int count;
    atomic_int taken;
} Subject;

typedef struct {
    int jobs;
    Solver *solvers[MOST_JOBS];
    int games_before;
    Subject *subjects;
    int count;
    atomic_int next_job;
    atomic_bool out_of_memory;
} Reviewer;

static bool has_error(const PdnGame *game) {
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next)
        if (pdn_is_error(problem->code)) return true;
    return false;
}

static bool prepare(Subject *subject, const PdnGame *game) {
    if (has_error(game) || !weights_of(variant_of(&game->start))) return true;
    Review *review = &subject->review;
    int moves = 0;
    for (const PdnMove *move = game->moves; move; move = move->next)
        moves++;
    subject->looks = malloc(((size_t)moves + 1) * sizeof *subject->looks);
    if (!subject->looks || !review_start(review, &game->start, moves)) return false;
    for (const PdnMove *move = game->moves; move; move = move->next) {
        if (move->setup)
            review_set_up(review, move->setup);
        else
            review_play(review, move_named(review_last(review), move->text));
    }
    return review_close(review);
}

static void *take_looks(void *shared) {
    Reviewer *reviewer = shared;
    Solver *solver = reviewer->solvers[reviewer->next_job++];
    for (Subject *at = reviewer->subjects; at < reviewer->subjects + reviewer->count; at++)
        for (int i; !reviewer->out_of_memory && (i = at->taken++) < at->count;)
            if (!take_look(&at->review, &at->looks[i], solver)) reviewer->out_of_memory = true;
    return NULL;
}

// Takes the next round of every game. Returns false if there was none.
static bool take_round(Reviewer *reviewer) {
    int looks = 0;
    for (Subject *at = reviewer->subjects; at < reviewer->subjects + reviewer->count; at++) {
        at->count = at->review.count ? plan_looks(&at->review, at->looks) : 0;
        at->taken = 0;
        looks += at->count;
    }
    reviewer->next_job = 0;
    pthread_t threads[MOST_JOBS];
    int started = 0;
    // Where a thread cannot start, the others do its share.
    while (started + 1 < clamp(looks, 1, reviewer->jobs) &&
           pthread_create(&threads[started], NULL, take_looks, reviewer) == 0)
        started++;
    take_looks(reviewer);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return looks > 0;
}

static bool review_games(PdnGame *games, int count, void *context) {
    Reviewer *reviewer = context;
    Subject subjects[MOST_JOBS] = {0};
    reviewer->subjects = subjects;
    reviewer->count = count;
    for (int i = 0; i < count; i++)
        if (!prepare(&subjects[i], &games[i])) reviewer->out_of_memory = true;
    while (!reviewer->out_of_memory && take_round(reviewer)) {
    }
    for (int i = 0; i < count; i++) {
        bool is_reviewed = subjects[i].review.count && !reviewer->out_of_memory;
        if (is_reviewed) annotate_game(&games[i], &subjects[i].review);
        if (games[i].arena.failed) reviewer->out_of_memory = true;
        fprintf(stderr, "game %d: %s\n", ++reviewer->games_before,
                is_reviewed ? "reviewed" : "not reviewed");
        review_release(&subjects[i].review);
        free(subjects[i].looks);
    }
    reviewer->subjects = NULL;
    return !reviewer->out_of_memory;
}

int run_review(const Arguments *arguments) {
    int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
    Reviewer reviewer = {.jobs = arguments->jobs ? arguments->jobs : cores};
    for (int i = 0; i < reviewer.jobs; i++) {
        reviewer.solvers[i] = solver_create();
        if (!reviewer.solvers[i]) reviewer.out_of_memory = true;
    }
    // As many games at a time as there are threads, so that the short rounds keep them all busy.
    int status = rewrite_games(arguments, &(Revision){reviewer.jobs, review_games, &reviewer});
    for (int i = 0; i < reviewer.jobs; i++)
        solver_destroy(reviewer.solvers[i]);
    return status;
}
