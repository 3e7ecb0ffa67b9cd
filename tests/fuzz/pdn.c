// Any file can be read. What is written of it reads back the same, without an error, and reading
// it in parts finds the same games.
#include "notation/pdn_write.h"

#include <stdlib.h>
#include <string.h>

#include "support.h"

static void check_written(const PdnGame *game) {
    PdnOutput first = {0};
    PdnOutput second = {0};
    PdnGame again;
    pdn_write_game(&first, game);
    PdnSource source = pdn_source(buffer_span(first.text));
    REQUIRE(pdn_read_game(&source, &again));
    REQUIRE(!pdn_has_game(&source));
    for (const PdnProblem *problem = again.problems; problem; problem = problem->next)
        REQUIRE(!pdn_is_error(problem->code));
    REQUIRE(same_position(&again.final, &game->final));
    pdn_write_game(&second, &again);
    REQUIRE(!second.problems && strcmp(first.text.bytes, second.text.bytes) == 0);
    arena_release(&again.arena);
    arena_release(&first.arena);
    arena_release(&second.arena);
}

static cJSON *read_by_api(const char *text, bool partial) {
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, "op", "pdn.read");
    cJSON_AddStringToObject(request, "text", text);
    cJSON_AddBoolToObject(request, "partial", partial);
    char *printed = cJSON_PrintUnformatted(request);
    cJSON *reply = checked_reply(printed);
    cJSON_free(printed);
    cJSON_Delete(request);
    REQUIRE(cJSON_IsArray(cJSON_GetObjectItem(reply, "games")));
    return reply;
}

static void check_first_half(char *text) {
    cJSON *whole = read_by_api(text, /*partial=*/false);
    size_t half = strlen(text) / 2;
    while ((text[half] & 0xC0) == 0x80)
        half--;
    text[half] = '\0';
    cJSON *part = read_by_api(text, /*partial=*/true);
    char *all = cJSON_PrintUnformatted(cJSON_GetObjectItem(whole, "games"));
    char *some = cJSON_PrintUnformatted(cJSON_GetObjectItem(part, "games"));
    REQUIRE(strncmp(all, some, strlen(some) - strlen("]")) == 0);
    cJSON_free(all);
    cJSON_free(some);
    cJSON_Delete(whole);
    cJSON_Delete(part);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = utf8_text(data, size);
#ifdef PASTED
    // A word in front takes the first game past the grammar, however well it is written.
    text = realloc(text, size + sizeof "A\n");
    memmove(text + 2, text, size + 1);
    text[0] = 'A';
    text[1] = '\n';
#endif
    for (PdnSource source = pdn_source(cursor_over(text)); pdn_has_game(&source);) {
        const char *start = source.rest.at;
        PdnGame game;
        REQUIRE(pdn_read_game(&source, &game));
        REQUIRE(source.rest.at > start);
        check_written(&game);
        arena_release(&game.arena);
    }
    check_first_half(text);
    free(text);
    return 0;
}
