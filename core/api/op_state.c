#include "api/replay.h"

static void put_draw_count(Call *call, const Replay *replay) {
    int plies = 0;
    Outcome count = game_nearest_count(&replay->game, &plies);
    if (count.reason == GAME_GOES_ON || replay->outcome.reason != GAME_GOES_ON) {
        put_text(call, call->reply, "drawIn", NULL);
        return;
    }
    cJSON *object = put_object(call, call->reply, "drawIn");
    put_end_reason(call, object, count);
    put_integer(call, object, "plies", plies);
}

static bool put_continuations(Call *call, const Replay *replay) {
    const Position *position = &replay->game.position;
    Path begun = {0};
    if (!read_path(call, variant_of(position), call->request, "path", &begun)) return false;
    cJSON *squares = put_array(call, call->reply, "next");
    cJSON *fits = put_array(call, call->reply, "fits");
    Bitboard next = 0;
    for (int i = 0; i < replay->legal.count; i++) {
        Route route;
        if (continue_path(position, replay->legal.moves[i], &begun, &route, &next))
            put_move(call, fits, NULL, position, &replay->legal, replay->legal.moves[i], &route);
    }
    FOR_EACH_SQUARE (number, numbers_of(variant_of(position), next))
        put_integer(call, squares, NULL, number);
    return true;
}

typedef struct {
    Call *call;
    Variant variant;
    cJSON *routes;
} RouteList;

static bool put_route(const Route *route, void *context) {
    RouteList *list = context;
    put_squares(list->call, list->variant, list->routes, NULL, route->path.squares,
                route->path.length);
    return !list->call->failed;
}

static void put_traits(Call *call, cJSON *described, const Position *position, Move move) {
    Traits traits = move_traits(position, move);
    cJSON *object = put_object(call, described, "traits");
    if (traits.by_king) put_flag(call, object, "king", true);
    if (traits.takes_backward) put_flag(call, object, "backward", true);
    if (traits.passes)
        put_integer(call, object, "passes", number_of(variant_of(position), traits.passes));
}

static bool put_legal_moves(Call *call, const Replay *replay) {
    const Position *position = &replay->game.position;
    bool with_routes = false;
    bool with_traits = false;
    if (!read_flag(call, call->request, "routes", &with_routes) ||
        !read_flag(call, call->request, "traits", &with_traits))
        return false;
    cJSON *legal = put_array(call, call->reply, "legal");
    for (int i = 0; i < replay->legal.count; i++) {
        Move move = replay->legal.moves[i];
        cJSON *described = put_move(call, legal, NULL, position, &replay->legal, move, NULL);
        if (with_traits) put_traits(call, described, position, move);
        if (with_routes)
            visit_routes(
                position, move, put_route,
                &(RouteList){call, variant_of(position), put_array(call, described, "routes")});
    }
    return true;
}

static bool put_state(Call *call, const Replay *replay) {
    const Game *game = &replay->game;
    bool open = !replay->ended_by_players;
    put_position(call, call->reply, "fen", &game->position);
    put_text(call, call->reply, "turn", SIDE_NAMES[game->position.turn]);
    if (replay->outcome.reason == GAME_GOES_ON)
        put_text(call, call->reply, "outcome", NULL);
    else
        put_outcome(call, put_object(call, call->reply, "outcome"), replay->outcome);
    put_flag(call, call->reply, "mayDeclareDraw", open && game_may_end(game, END_DECLARED));
    put_flag(call, call->reply, "mayCount", open && game_may_end(game, END_COUNTED));
    cJSON *captured = put_object(call, call->reply, "captured");
    for (Side side = WHITE; side <= BLACK; side++)
        put_integer(call, captured, SIDE_NAMES[side], game->captured[side]);
    put_draw_count(call, replay);
    return put_legal_moves(call, replay) &&
           (!field(call->request, "path") || put_continuations(call, replay));
}

static bool run_state(Call *call) {
    bool with_history = false;
    return read_flag(call, call->request, "history", &with_history) &&
           with_replay(call, with_history ? put_array(call, call->reply, "history") : NULL,
                       put_state);
}

const Operation STATE_OPERATION = {
    "state", (const char *const[]){GAME_FIELDS, "path", "history", "routes", "traits", NULL},
    run_state};
