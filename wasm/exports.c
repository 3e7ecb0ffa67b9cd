// What the WebAssembly modules export. The engine module has the search, the solver module the
// exact endings and the rules module everything else, so that a page loads only what it comes to
// use. The moves module is the part of the rules module that a game needs. The page
// and the package have the rules with the review's judgement, which the element does without.
#include <stdlib.h>

#include "api/api.h"
#include "endgame/solver.h"
#include "linkage.h"

IMPORTED("now") double host_now_ms(void);
IMPORTED("progress") void host_progress(const char *report);

#if defined(DAMIER_ENGINE_MODULE)
static const Operation *const OPERATIONS[] = {&SEARCH_OPERATION, NULL};

static const Host *host(void) {
    static struct Searcher *timed_searcher;
    static const Host HOST = {host_now_ms, host_progress, &timed_searcher};
    return &HOST;
}
#elif defined(DAMIER_SOLVER_MODULE)
static const Operation *const OPERATIONS[] = {&SOLVE_TURN_OPERATION, &FORECAST_OPERATION,
                                              &PACE_OPERATION, NULL};

static const Host *host(void) {
    static SolverHost keeper = {.host.now_ms = host_now_ms};
    if (!keeper.solver) keeper.solver = solver_create();
    return &keeper.host;
}
#else
#ifdef DAMIER_MOVES_MODULE
static const Operation *const OPERATIONS[] = {&INFO_OPERATION, &STATE_OPERATION, &JUDGE_OPERATION,
                                              &PLAY_OUT_OPERATION, NULL};
#elif defined(DAMIER_REVIEW_MODULE)
static const Operation *const OPERATIONS[] = {RULES_OPERATIONS, &PLAY_OUT_OPERATION,
                                              &REVIEW_STEP_OPERATION, &REVIEW_PASS_OPERATION, NULL};
#else
static const Operation *const OPERATIONS[] = {RULES_OPERATIONS, &PLAY_OUT_OPERATION, NULL};
#endif

static const Host *host(void) {
    static const Host HOST = {0};
    return &HOST;
}
#endif

EXPORTED("damier_alloc") void *exported_alloc(size_t bytes) {
    return malloc(bytes);
}

EXPORTED("damier_request") char *exported_request(const char *request) {
    return answer_request(request, OPERATIONS, host());
}

EXPORTED("damier_free") void exported_free(void *memory) {
    free(memory);
}
