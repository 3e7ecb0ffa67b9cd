#include "api/pdn_problems.h"
#include "api/replay.h"
#include "notation/pdn_write.h"

_Static_assert((int)MAX_VARIATION_DEPTH == (int)PDN_MAX_DEPTH, "one limit, as `info` gives it");

typedef struct {
    Position position;
    int plies;
    int *entries; // in all the game's lines
    int depth;
} Progress;

static bool read_line(Call *call, Arena *arena, const cJSON *list, Progress *at, PdnMove **link);

static bool read_list(Call *call, const cJSON *object, const char *name, const cJSON **list) {
    *list = field(object, name);
    return !*list || cJSON_IsArray(*list) ||
           fail(call, "bad-request", "\"%s\" must be a list", name);
}

static bool read_comment(Call *call, Arena *arena, const cJSON *object, const char *name,
                         Buffer *comment) {
    const char *text = "";
    if (!read_text(call, object, name, &text)) return false;
    append_text(arena, comment, text);
    return true;
}

static bool read_nags(Call *call, Arena *arena, const cJSON *entry, PdnNag **link) {
    const cJSON *list;
    const cJSON *item;
    if (!read_list(call, entry, "nags", &list)) return false;
    cJSON_ArrayForEach (item, list) {
        if (!is_integer_between(item, 0, PDN_MAX_NAG))
            return fail(call, "bad-request", "\"nags\" must be whole numbers from 0 to %d",
                        PDN_MAX_NAG);
        *link = arena_alloc(arena, sizeof **link);
        if (!*link) return fail_out_of_memory(call);
        (*link)->number = item->valueint;
        link = &(*link)->next;
    }
    return true;
}

static bool read_variations(Call *call, Arena *arena, const cJSON *entry, Progress before,
                            PdnMove **link) {
    const cJSON *list;
    const cJSON *line;
    if (!read_list(call, entry, "variations", &list)) return false;
    cJSON_ArrayForEach (line, list) {
        if (!cJSON_IsArray(line))
            return fail(call, "bad-request", "each of \"variations\" must be a list of moves");
        Progress at = before;
        if (++at.depth > PDN_MAX_DEPTH)
            return fail(call, "too-large", "variations may nest %d deep at most", PDN_MAX_DEPTH);
        if (!read_line(call, arena, line, &at, link)) return false;
        if (*link) link = &(*link)->next_variation;
    }
    return true;
}

static PdnMove *play_entry(Call *call, Arena *arena, const cJSON *entry, Position *position) {
    if (field(entry, "setup"))
        return resolve_setup(call, entry, position) ? pdn_new_setup(arena, position) : NULL;
    MoveList legal;
    Move move = NO_MOVE;
    if (!list_legal_moves(call, position, &legal) ||
        !resolve_move(call, entry, position, &legal, &move))
        return NULL;
    PdnMove *played = pdn_new_move(arena, position, &legal, move);
    *position = play(position, move);
    return played;
}

static bool read_entry(Call *call, Arena *arena, const cJSON *entry, Progress *at, PdnMove **link) {
    Progress before = *at;
    at->plies++;
    if ((*at->entries)++ == MAX_GAME_PLIES)
        return fail(call, "too-large", "a game may have %d plies at most, variations included",
                    MAX_GAME_PLIES);
    PdnMove *move = *link = play_entry(call, arena, entry, &at->position);
    if (!move) return !call->failed && fail_out_of_memory(call);
    return read_comment(call, arena, entry, "commentBefore", &move->comment_before) &&
           read_comment(call, arena, entry, "comment", &move->comment) &&
           read_nags(call, arena, entry, &move->nags) &&
           read_variations(call, arena, entry, before, &move->variations);
}

static bool read_line(Call *call, Arena *arena, const cJSON *list, Progress *at, PdnMove **link) {
    const cJSON *entry;
    cJSON_ArrayForEach (entry, list) {
        int index = at->plies;
        if (!read_entry(call, arena, entry, at, link) || !*link) {
            if (at->depth == 0) put_integer(call, call->error, "index", index);
            return false;
        }
        link = &(*link)->next;
    }
    return true;
}

static bool read_tags(Call *call, const cJSON *tags, PdnGame *game) {
    if (tags && !cJSON_IsObject(tags))
        return fail(call, "bad-request", "\"tags\" must be an object");
    PdnTag **link = &game->tags;
    const cJSON *item;
    cJSON_ArrayForEach (item, tags) {
        if (cJSON_IsNull(item)) continue;
        if (!cJSON_IsString(item))
            return fail(call, "bad-request", "the tag \"%s\" must be a string",
                        excerpt(item->string).text);
        *link = arena_alloc(&game->arena, sizeof **link);
        if (!*link) return fail_out_of_memory(call);
        **link = (PdnTag){.name = item->string, .value = item->valuestring};
        link = &(*link)->next;
    }
    return true;
}

static bool read_result(Call *call, const cJSON *object, PdnGame *game) {
    const char *text = NULL;
    if (!read_text(call, object, "result", &text)) return false;
    if (text)
        return pdn_read_result(cursor_over(text), &game->result) == USUAL_SCORES ||
               fail(call, "bad-request", "\"result\" must be 2-0, 1-1, 0-2, 0-0 or *");
    bool stuck_wins = rules_of(&game->final)->goal == FIRST_STUCK;
    if (!can_move(&game->final))
        game->result =
            (game->final.turn == WHITE) == stuck_wins ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
    return true;
}

static bool read_game(Call *call, const cJSON *object, PdnGame *game) {
    static const char *const FIELDS[] = {"tags",     "fen",      "moves",       "comment", "result",
                                         "finalFen", "problems", "firstNumber", "variant", NULL};
    const cJSON *moves;
    int64_t first_number = 1;
    if (!check_fields(call, object, "a game", FIELDS) ||
        !read_integer(call, object, "firstNumber", 1, PDN_MAX_FIRST_NUMBER, &first_number) ||
        !read_list(call, object, "moves", &moves) || !resolve_start(call, object, &game->start))
        return false;
    game->first_number = (int)first_number;
    int entries = 0;
    Progress at = {.position = game->start, .entries = &entries};
    if (!read_line(call, &game->arena, moves, &at, &game->moves)) return false;
    game->final = at.position;
    return read_tags(call, field(object, "tags"), game) && read_result(call, object, game) &&
           read_comment(call, &game->arena, object, "comment", &game->comment) &&
           (!game->arena.failed || fail_out_of_memory(call));
}

static bool run_pdn_write(Call *call) {
    const cJSON *games;
    if (!require_field(call, call->request, "games") ||
        !read_list(call, call->request, "games", &games))
        return false;
    PdnOutput output = {0};
    int index = 0;
    for (const cJSON *object = games->child; object && !call->failed; object = object->next) {
        PdnGame game = {0};
        if (read_game(call, object, &game))
            pdn_write_game(&output, &game);
        else
            put_integer(call, call->error, "game", index);
        arena_release(&game.arena);
        if (output.arena.failed) fail_out_of_memory(call);
        index++;
    }
    if (!call->failed) {
        Place place = first_place(buffer_span(output.text).at);
        put_text(call, call->reply, "text", place.text);
        put_problems(call, call->reply, output.problems, &place);
    }
    arena_release(&output.arena);
    return !call->failed;
}

const Operation PDN_WRITE_OPERATION = {"pdn.write", (const char *const[]){"games", NULL},
                                       run_pdn_write};
