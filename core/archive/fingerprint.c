#include "archive/fingerprint.h"

#include <string.h>

static uint64_t add_number(uint64_t digest, uint64_t number) {
    digest = (digest ^ number) * UINT64_C(0x9E3779B97F4A7C15);
    return (digest ^ digest >> 29) + 1;
}

static uint64_t add_text(uint64_t digest, Cursor text) {
    for (const char *at = text.at; at < text.end; at++)
        digest = add_number(digest, (unsigned char)*at);
    return add_number(digest, span_length(text));
}

static uint64_t add_position(uint64_t digest, const Position *position) {
    return add_text(digest, cursor_over(write_fen(position).text));
}

static uint64_t add_line(uint64_t digest, const PdnMove *move) {
    for (; move; move = move->next) {
        digest = move->setup ? add_position(digest, move->setup)
                             : add_text(digest, cursor_over(move->text));
        digest = add_text(digest, buffer_span(move->comment_before));
        digest = add_text(digest, buffer_span(move->comment));
        for (const PdnNag *nag = move->nags; nag; nag = nag->next)
            digest = add_number(digest, (uint64_t)nag->number);
        for (const PdnMove *line = move->variations; line; line = line->next_variation)
            digest = add_number(digest, add_line(0, line));
    }
    return digest;
}

uint64_t fingerprint_of_text(Cursor text) {
    return add_text(0, text);
}

uint64_t fingerprint_of_game(const PdnGame *game) {
    // A sum, so that the order of the tags does not count. The writer adds GameType to any game.
    uint64_t digest = 0;
    for (const PdnTag *tag = game->tags; tag; tag = tag->next)
        if (strcmp(tag->name, "GameType") != 0)
            digest += add_text(add_text(0, cursor_over(tag->name)), cursor_over(tag->value));
    if (variant_of(&game->start) != INTERNATIONAL)
        digest = add_text(digest, cursor_over(rules_of(&game->start)->name));
    digest = add_number(add_position(digest, &game->start), game->result);
    digest = add_number(digest, (uint64_t)game->first_number);
    return add_line(add_text(digest, buffer_span(game->comment)), game->moves);
}
