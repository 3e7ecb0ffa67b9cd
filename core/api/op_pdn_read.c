#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/pdn_problems.h"

// The reply is printed before the game's memory is released, so its texts need no copy.
static void put_borrowed(Call *call, cJSON *parent, const char *name, const char *text) {
    if (text) put_item(call, parent, name, cJSON_CreateStringReference(text));
}

// The `texts` of a brief reply. A text that has lost its slot to another is listed again.
enum { SLOT_BITS = 12 };
typedef struct {
    uint64_t key;
    char place[15]; // in digits
    uint8_t length;
} Slot;

typedef struct {
    cJSON *list;
    int count;
    Position start; // of the last game
    Slot slots[1 << SLOT_BITS];
} Texts;

static bool is_bare(const PdnMove *move) {
    return move->text && !move->text[PDN_TEXT_BYTES - 1] && !move->comment_before.bytes &&
           !move->comment.bytes && !move->nags && !move->variations;
}

static char *write_place(Call *call, char *out, Texts *texts, const char *text) {
    uint64_t key;
    memcpy(&key, text, PDN_TEXT_BYTES);
    Slot *slot = &texts->slots[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS)];
    if (slot->key != key) {
        put_text(call, texts->list, NULL, text);
        slot->key = key;
        slot->length = (uint8_t)snprintf(slot->place, sizeof slot->place, "%d", texts->count++);
    }
    memcpy(out, slot->place, sizeof slot->place);
    return out + slot->length;
}

// Most moves are a text alone, which needs no escaping. Written as one item, a run of them is
// printed with one allocation. Gives the move after the run.
static const PdnMove *put_bare_moves(Call *call, cJSON *list, const PdnMove *move, Texts *texts) {
    char run[2048];
    char *out = run;
    char *limit = run + sizeof run - sizeof ",{\"text\":\"28x19x10\"}";
    for (; move && is_bare(move) && out < limit; move = move->next) {
        *out++ = ',';
        if (texts)
            out = write_place(call, out, texts, move->text);
        else
            out = stpcpy(stpcpy(stpcpy(out, "{\"text\":\""), move->text), "\"}");
    }
    *out = '\0';
    put_item(call, list, NULL, cJSON_CreateRaw(run + 1));
    return move;
}

static void put_line(Call *call, cJSON *list, const PdnMove *move, Texts *texts);

static void put_entry(Call *call, cJSON *object, const PdnMove *move) {
    put_borrowed(call, object, "text", move->text);
    if (move->setup) put_position(call, object, "setup", move->setup);
    put_borrowed(call, object, "commentBefore", move->comment_before.bytes);
    put_borrowed(call, object, "comment", move->comment.bytes);
    cJSON *nags = move->nags ? put_array(call, object, "nags") : NULL;
    for (const PdnNag *nag = move->nags; nag; nag = nag->next)
        put_integer(call, nags, NULL, nag->number);
    cJSON *variations = move->variations ? put_array(call, object, "variations") : NULL;
    for (const PdnMove *line = move->variations; line; line = line->next_variation)
        put_line(call, put_array(call, variations, NULL), line, NULL);
}

static void put_line(Call *call, cJSON *list, const PdnMove *move, Texts *texts) {
    while (move && !call->failed) {
        if (is_bare(move)) {
            move = put_bare_moves(call, list, move, texts);
        } else {
            put_entry(call, put_object(call, list, NULL), move);
            move = move->next;
        }
    }
}

enum { USUAL_GAME_BYTES = 1200 };

// Each game is printed at once: as a tree, a large file would take many times the memory.
static void put_game(Call *call, cJSON *games, const PdnGame *game, Place *place, Texts *texts) {
    cJSON *object = cJSON_CreateObject();
    cJSON *tags = put_object(call, object, "tags");
    for (const PdnTag *tag = game->tags; tag; tag = tag->next)
        put_borrowed(call, tags, tag->name, tag->value);
    put_borrowed(call, object, "variant", rules_of(&game->start)->name);
    if (texts && games->child && same_position(&texts->start, &game->start))
        put_text(call, object, "fen", NULL);
    else
        put_position(call, object, "fen", &game->start);
    if (texts) texts->start = game->start;
    if (game->first_number > 1) put_integer(call, object, "firstNumber", game->first_number);
    put_borrowed(call, object, "comment", game->comment.bytes);
    put_line(call, put_array(call, object, "moves"), game->moves, texts);
    put_position(call, object, "finalFen", &game->final);
    put_borrowed(call, object, "result", PDN_RESULT_TEXTS[game->result]);
    put_problems(call, object, game->problems, place);
    char *printed =
        call->failed ? NULL : cJSON_PrintBuffered(object, USUAL_GAME_BYTES, /*fmt=*/false);
    cJSON_Delete(object);
    cJSON *item = printed ? cJSON_CreateStringReference(printed) : NULL;
    if (item) item->type = cJSON_Raw; // which owns its text
    if (!item) cJSON_free(printed);
    put_item(call, games, NULL, item);
}

// ASCII is passed eight bytes at a time.
static size_t utf16_length(Cursor text) {
    size_t length = span_length(text);
    for (uint64_t bytes; text.at < text.end; text.at++) {
        while (span_length(text) > sizeof bytes &&
               (memcpy(&bytes, text.at, sizeof bytes), !(bytes & UINT64_C(0x8080808080808080))))
            text.at += sizeof bytes;
        length -= (*text.at & 0xC0) == 0x80;
        length += (unsigned char)*text.at >= 0xF0;
    }
    return length;
}

static bool run_pdn_read(Call *call) {
    const char *whole = "";
    int64_t wanted = MAX_JSON_INTEGER;
    bool partial = false;
    bool only = false;
    bool brief = false;
    Variant variant = INTERNATIONAL;
    if (!require_field(call, call->request, "text") ||
        !read_text(call, call->request, "text", &whole) ||
        !read_integer(call, call->request, "maxGames", 1, MAX_JSON_INTEGER, &wanted) ||
        !read_flag(call, call->request, "partial", &partial) ||
        !read_variant(call, call->request, &variant) ||
        !read_flag(call, call->request, "only", &only) ||
        !read_flag(call, call->request, "brief", &brief))
        return false;
    if (call->host->text) whole = call->host->text;
    Cursor text = cursor_over(whole);
    // The last word of a partial text may be half of one.
    while (partial && text.end > text.at && (unsigned char)text.end[-1] > ' ')
        text.end--;

    PdnSource source = pdn_source(text);
    source.variant = variant;
    source.only = only;
    Place place = first_place(whole);
    const char *rest = whole;
    cJSON *games = put_array(call, call->reply, "games");
    Texts *texts = brief ? calloc(1, sizeof *texts) : NULL;
    if (brief && !texts) return fail_out_of_memory(call);
    if (brief) texts->list = put_array(call, call->reply, "texts");
    for (; wanted > 0 && !call->failed && pdn_has_game(&source); wanted--) {
        PdnGame game;
        if (!pdn_read_game(&source, &game)) fail_out_of_memory(call);
        bool is_whole = !partial || !source.reached_end;
        if (is_whole && !call->failed) put_game(call, games, &game, &place, texts);
        arena_release(&game.arena);
        if (!is_whole) break;
        rest = source.rest.at;
    }
    free(texts);
    if (partial || pdn_has_game(&source)) {
        put_integer(call, call->reply, "rest", (int64_t)utf16_length((Cursor){whole, rest}));
    } else {
        put_text(call, call->reply, "rest", NULL);
    }
    return !call->failed;
}

const Operation PDN_READ_OPERATION = {
    "pdn.read",
    (const char *const[]){"text", "maxGames", "partial", "variant", "only", "brief", NULL},
    run_pdn_read};
