#include "pdn_support.h"

#include <string.h>

#include "damier/damier.h"
#include "notation/pdn/pdn.h"

static cJSON *send(const char *op, const char *name, cJSON *value) {
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, "op", op);
    cJSON_AddItemToObject(request, name, value);
    char *printed = cJSON_PrintUnformatted(request);
    char *answer = damier_call(printed);
    cJSON *reply = cJSON_Parse(answer);
    if (!cJSON_IsTrue(item_at(reply, "ok"))) fail_msg("%.500s gave %s", printed, answer);
    damier_free(answer);
    cJSON_free(printed);
    cJSON_Delete(request);
    return reply;
}

cJSON *read_pdn(const char *pdn) {
    return send("pdn.read", "text", cJSON_CreateString(pdn));
}

cJSON *write_pdn(const cJSON *games) {
    return send("pdn.write", "games", cJSON_Duplicate(games, true));
}

const cJSON *item_at(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

const char *text_at(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(item_at(object, name));
}

static void add(Arena *arena, Buffer *outline, const char *word) {
    if (outline->length > 0 && *word) append_byte(arena, outline, ' ');
    append_text(arena, outline, word);
}

static void add_moves(Arena *arena, Buffer *outline, const cJSON *game) {
    cJSON *games = cJSON_CreateArray();
    cJSON_AddItemToArray(games, cJSON_Duplicate(game, true));
    cJSON *written = write_pdn(games);
    char *moves = strstr(text_at(written, "text"), "\n\n") + 1;
    moves[strlen(moves) - strlen(" *\n")] = '\0';
    for (char *at = moves; (at = strchr(at, '\n'));)
        *at = ' ';
    add(arena, outline, *moves ? moves + 1 : "");
    cJSON_Delete(written);
    cJSON_Delete(games);
}

static void add_game(Arena *arena, Buffer *outline, const cJSON *game) {
    const cJSON *item;
    Variant variant = INTERNATIONAL;
    assert_true(find_variant(text_at(game, "variant"), &variant));
    Position start = start_position(variant);
    if (variant != INTERNATIONAL) add(arena, outline, text_at(game, "variant"));
    cJSON_ArrayForEach (item, item_at(game, "tags"))
        add(arena, outline, text("%s=%s", item->string, item->valuestring));
    if (strcmp(text_at(game, "fen"), write_fen(&start).text) != 0)
        add(arena, outline, text_at(game, "fen"));
    add_moves(arena, outline, game);
    if (strcmp(text_at(game, "result"), "*") != 0) add(arena, outline, text_at(game, "result"));
    cJSON_ArrayForEach (item, item_at(game, "problems"))
        add(arena, outline,
            text("%s@%d:%d", text_at(item, "code"), item_at(item, "line")->valueint,
                 item_at(item, "column")->valueint));
}

void expect_reading(const char *pdn, const char *outline) {
    Arena arena = {0};
    Buffer found = {0};
    cJSON *reply = read_pdn(pdn);
    const cJSON *game;
    cJSON_ArrayForEach (game, item_at(reply, "games")) {
        add_game(&arena, &found, game);
        if (game->next) add(&arena, &found, "|");
    }
    if (strcmp(buffer_span(found).at, outline) != 0)
        fail_msg("%s\nreads as %s\n and not %s", pdn, buffer_span(found).at, outline);
    cJSON_Delete(reply);
    arena_release(&arena);
}
