#include "archive/pack.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "archive/fingerprint.h"

enum {
    VALUE_BYTES = 200,
    OTHER_TAGS = 20,
    NAMING_TAGS = 3,
    DATE_RANK = 4,
    LISTED_TAGS = 6,
    FIRST_MOVES = 4
};

static const char *const LISTED[LISTED_TAGS] = {"White", "Black", "Event", "Site", "Date", "Round"};

static Soundness soundness_of(const PdnGame *game) {
    if (pdn_is_unread(game)) return NOT_READ;
    Soundness soundness = game->problems ? READ_WITH_WARNINGS : READ_WHOLE;
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next)
        if (pdn_is_error(problem->code)) soundness = READ_IN_PART;
    return soundness;
}

static void put_value(Pack *pack, const char *value, char after) {
    size_t length = strnlen(value, VALUE_BYTES);
    while (length > 0 && (value[length] & 0xC0) == 0x80)
        length--;
    char copy[VALUE_BYTES + 1];
    for (size_t i = 0; i < length; i++)
        copy[i] = (char)((unsigned char)value[i] < ' ' ? ' ' : value[i]);
    copy[length] = after;
    append_span(&pack->arena, &pack->cards, (Cursor){copy, copy + length + 1});
}

static int listed_rank(const char *name) {
    int rank = 0;
    while (rank < LISTED_TAGS && strcmp(name, LISTED[rank]) != 0)
        rank++;
    return rank;
}

static void put_tags(Pack *pack, const PdnGame *game) {
    const char *values[LISTED_TAGS + 1] = {0};
    for (const PdnTag *tag = game->tags; tag; tag = tag->next)
        values[listed_rank(tag->name)] = tag->value;
    const char *date = values[DATE_RANK];
    for (const PdnTag *tag = game->tags; tag && !(date && date[strspn(date, "?-. ")]);
         tag = tag->next)
        if (strcmp(tag->name, "UTCDate") == 0) values[DATE_RANK] = tag->value;
    bool named = false;
    for (int rank = 0; rank < LISTED_TAGS; rank++) {
        const char *value = values[rank] ? values[rank] : "";
        named |= rank < NAMING_TAGS && value[strspn(value, "?-. ")] != '\0';
        put_value(pack, value, FIELD_END);
    }
    const PdnMove *move = named ? NULL : game->moves;
    for (int ply = 0; move && move->text && ply < FIRST_MOVES; move = move->next, ply++)
        put_value(pack, move->text, ' ');
    append_byte(&pack->arena, &pack->cards, FIELD_END);
    int others = 0;
    for (const PdnTag *tag = game->tags; tag && others < OTHER_TAGS; tag = tag->next) {
        if (listed_rank(tag->name) < LISTED_TAGS || strcmp(tag->name, "GameType") == 0) continue;
        put_value(pack, tag->value, ' ');
        others++;
    }
    append_byte(&pack->arena, &pack->cards, CARD_END);
}

static int fits_of(const PdnGame *game) {
    for (const PdnProblem *problem = game->problems; problem; problem = problem->next)
        if (problem->lists_fits && problem->game_type != GAME_CHESS) return (int)problem->fits;
    return -1;
}

static void pack_game(Pack *pack, const PdnGame *game, Cursor text, const Place *end) {
    Soundness soundness = soundness_of(game);
    // What was not read is in the text alone.
    uint64_t print =
        soundness >= READ_IN_PART ? fingerprint_of_text(text) : fingerprint_of_game(game);
    Variant variant = variant_of(&game->start);
    if (soundness == READ_IN_PART) print += variant;
    size_t before = pack->lines.length;
    int plies = pack_line(&pack->arena, &pack->lines, game);
    char numbers[160];
    snprintf(numbers, sizeof numbers,
             "%016" PRIx64 "\x1F%zu\x1F%zu\x1F%zu\x1F%zu\x1F%d\x1F%d\x1F%d\x1F%d\x1F%d\x1F%s\x1F",
             print, end->utf16_offset, end->line, end->column, pack->lines.length - before,
             (int)variant, game->names_variant, fits_of(game), (int)soundness, plies,
             PDN_RESULT_TEXTS[game->result]);
    append_text(&pack->arena, &pack->cards, numbers);
    put_tags(pack, game);
}

void pack_games(Pack *pack, const char *text, bool partial) {
    Cursor whole = cursor_over(text);
    // The last word of a partial text may be half of one.
    while (partial && whole.end > whole.at && (unsigned char)whole.end[-1] > ' ')
        whole.end--;
    PdnSource source = pdn_source(whole);
    source.variant = pack->variant;
    Place place = first_place(text);
    bool is_whole = true;
    while (is_whole && !pack->arena.failed && pdn_has_game(&source)) {
        Cursor own = source.rest;
        take_spaces(&own);
        PdnGame game;
        pack->arena.failed = !pdn_read_game(&source, &game);
        is_whole = !partial || !source.reached_end;
        if (is_whole && !pack->arena.failed) {
            for (own.end = source.rest.at; own.end > own.at && (unsigned char)own.end[-1] <= ' ';)
                own.end--;
            advance_place(&place, (size_t)(source.rest.at - text));
            pack_game(pack, &game, own, &place);
        }
        arena_release(&game.arena);
    }
}

void rewrite_game(PdnOutput *output, const char *text, Variant variant) {
    PdnSource source = pdn_source(cursor_over(text));
    source.variant = variant;
    if (!pdn_has_game(&source)) return;
    PdnGame game;
    if (!pdn_read_game(&source, &game))
        output->arena.failed = true;
    else if (soundness_of(&game) != NOT_READ)
        pdn_write_game(output, &game);
    arena_release(&game.arena);
}
