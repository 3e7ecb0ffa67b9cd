#include "notation/pdn_write.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "notation/pdn/reader.h"

enum { LINE_BYTES = 79 };

static void put(PdnOutput *output, const char *text) {
    append_text(&output->arena, &output->text, text);
}

static void put_byte(PdnOutput *output, char byte) {
    append_byte(&output->arena, &output->text, byte);
    if (byte == '\n') output->line_start = output->text.length;
}

static void report_change(PdnOutput *output, PdnCode code, const char *text) {
    Buffer copy = {0};
    append_text(&output->arena, &copy, text);
    PdnProblem *problem = arena_alloc(&output->arena, sizeof *problem);
    if (!problem) return;
    *problem = (PdnProblem){.code = code, .offset = output->text.length, .text = buffer_span(copy)};
    *(output->last_problem ? &output->last_problem->next : &output->problems) = problem;
    output->last_problem = problem;
}

static void write_tag(PdnOutput *output, const char *name, const char *value) {
    put_byte(output, '[');
    put(output, name);
    put(output, " \"");
    bool reported = false;
    for (const char *at = value; *at; at++) {
        // The standard only escapes quotes, so a backslash is doubled only where it would mislead.
        bool misleads = *at == '\\' && (!at[1] || at[1] == '\\' || at[1] == '"' || at[1] == '\'');
        if (*at == '"' || misleads) put_byte(output, '\\');
        if (is_line_break(*at) && !reported) report_change(output, PDN_REPLACED_IN_TAG, name);
        reported |= is_line_break(*at);
        if (*at == '\r' && at[1] == '\n') at++;
        put_byte(output, (char)(is_line_break(*at) ? ' ' : *at));
    }
    put(output, "\"]");
    put_byte(output, '\n');
}

// A capital, then letters, digits and underscores.
static Buffer strict_name(Arena *arena, const char *name) {
    Buffer strict = {0};
    append_byte(arena, &strict, (char)(is_letter(*name) ? *name++ & ~0x20 : 'X'));
    for (; *name; name++) {
        if ((*name & 0xC0) == 0x80) continue;
        append_byte(arena, &strict, (char)(is_letter(*name) || is_digit(*name) ? *name : '_'));
    }
    return strict;
}

static void write_game_type(PdnOutput *output, const Rules *rules) {
    char number[sizeof "99"] = "";
    write_small_number(number, rules->game_type);
    write_tag(output, "GameType", number);
}

// The tags without which the moves mean something else.
static void write_essentials(PdnOutput *output, const PdnGame *game, bool with_type) {
    static const char *const OUT_OF_ONE[RESULT_COUNT] = {"*", "1-0", "1/2-1/2", "0-1", "0-0"};
    Variant variant = variant_of(&game->start);
    const Rules *rules = variant_rules(variant);
    const char *const *results = rules->board.size == 8 ? OUT_OF_ONE : PDN_RESULT_TEXTS;
    write_tag(output, "Result", results[reorder_result(variant, game->result)]);
    if (with_type) write_game_type(output, rules);
    Position usual = start_position(variant);
    if (!same_position(&game->start, &usual))
        write_tag(output, "FEN", write_fen(&game->start).text);
}

static void write_tags(PdnOutput *output, const PdnGame *game) {
    Arena scratch = {0};
    struct Name *names = NULL;
    Variant variant = variant_of(&game->start);
    const Rules *rules = variant_rules(variant);
    const PdnTag *black = rules->names_black_first ? game->tags : NULL;
    while (black && strcmp(black->name, "Black") != 0)
        black = black->next;
    bool has_essentials = false;
    for (const PdnTag *tag = game->tags; tag; tag = tag->next) {
        if (black && strcmp(tag->name, "White") == 0 &&
            !first_mention(&scratch, &names, cursor_over("Black")))
            write_tag(output, "Black", black->value);
        Cursor name = buffer_span(strict_name(&scratch, tag->name));
        Cursor value = cursor_over(tag->value);
        bool is_type = is_word(name, "gametype");
        if (is_type && variant_of_type(read_game_type(value)) == variant) continue;
        int type = is_word(name, "variant") ? read_variant_tag(value) : GAME_NOT_KNOWN;
        bool is_other = type != GAME_NOT_KNOWN && variant_of_type(type) != variant;
        if (is_type || is_other || is_word(name, "fen") || is_word(name, "result") ||
            is_word(name, "risultato") || first_mention(&scratch, &names, name)) {
            if (tag != black) report_change(output, PDN_DROPPED_TAG, tag->name);
            continue;
        }
        if (strcmp(name.at, tag->name) != 0) report_change(output, PDN_RENAMED_TAG, tag->name);
        // lidraughts reads no further tags after a `]` in a value.
        if (!has_essentials && strchr(tag->value, ']')) {
            write_essentials(output, game, variant != INTERNATIONAL);
            has_essentials = true;
        }
        write_tag(output, name.at, tag->value);
    }
    output->arena.failed |= scratch.failed;
    arena_release(&scratch);
    if (!has_essentials) write_essentials(output, game, /*with_type=*/true);
    if (has_essentials && variant == INTERNATIONAL) write_game_type(output, rules);
}

// Makes room for `length` bytes: a space, or a new line if they would not fit.
static void separate(PdnOutput *output, size_t length) {
    size_t used = output->text.length - output->line_start;
    if (used == 0 || output->text.bytes[output->text.length - 1] == '(') return;
    put_byte(output, used + 1 + length > LINE_BYTES ? '\n' : ' ');
}

static void put_word(PdnOutput *output, const char *word) {
    separate(output, strlen(word));
    put(output, word);
}

static void write_comment(PdnOutput *output, Buffer comment) {
    if (comment.length == 0) return;
    Cursor text = buffer_span(comment);
    separate(output, comment.length + 2);
    // The reader takes one space from each end.
    put(output, *text.at == ' ' || is_line_break(*text.at) ? "{ " : "{");
    bool reported = false;
    bool after_tags = false; // from there on, an opening brace would make it look unclosed
    for (const char *at = text.at; at < text.end; at++) {
        char byte = *at;
        after_tags |= at > text.at && is_line_break(at[-1]) && at_tag((Cursor){at, text.end});
        if (byte == '}') byte = ')';
        if (byte == '{' && after_tags) byte = '(';
        if (byte == '\r') byte = '\n';
        if (byte != *at && !reported) report_change(output, PDN_REPLACED_IN_COMMENT, at);
        reported |= byte != *at;
        if (*at != '\r' || at[1] != '\n') put_byte(output, byte);
    }
    put(output, text.end[-1] == ' ' || is_line_break(text.end[-1]) ? " }" : "}");
}

static void write_move_and_nags(PdnOutput *output, const PdnMove *move, int ply, bool numbered) {
    char word[sizeof(MoveText) + sizeof(FenText)];
    const PdnNag *nag = move->nags;
    if (move->setup) {
        snprintf(word, sizeof word, "/FEN \"%s\"/", write_fen(move->setup).text);
    } else {
        bool marked = nag && nag->number >= 1 && nag->number <= PDN_MARK_COUNT;
        int used = 0;
        if (numbered || ply % 2 == 0)
            used = snprintf(word, sizeof word, ply % 2 == 0 ? "%d. " : "%d... ", ply / 2 + 1);
        snprintf(word + used, sizeof word - (size_t)used, "%s%s", move->text,
                 PDN_MARKS[marked ? nag->number : 0]);
        if (marked) nag = nag->next;
    }
    put_word(output, word);
    for (; nag; nag = nag->next) {
        snprintf(word, sizeof word, "$%d", nag->number);
        put_word(output, word);
    }
}

// `ply` is even when the side that begins a game is to move.
static void write_line(PdnOutput *output, const PdnMove *move, int ply, bool comments_lead) {
    for (bool numbered = true; move; move = move->next) {
        // An empty comment keeps this one from being read as the end of the one before.
        if (move->comment_before.length > 0 && !comments_lead) put_word(output, "{}");
        write_comment(output, move->comment_before);
        write_move_and_nags(output, move, ply, numbered || move->comment_before.length > 0);
        write_comment(output, move->comment);
        for (const PdnMove *line = move->variations; line; line = line->next_variation) {
            separate(output, sizeof "(10... 28x19");
            put_byte(output, '(');
            write_line(output, line, ply, /*comments_lead=*/true);
            put_byte(output, ')');
        }
        comments_lead = move->variations;
        numbered = move->variations || move->setup || move->comment.length > 0;
        if (!move->setup || half_turn(move->setup) != ply % 2) ply++;
    }
}

void pdn_write_game(PdnOutput *output, const PdnGame *game) {
    assert(game->first_number >= 1 && game->first_number <= PDN_MAX_FIRST_NUMBER);
    if (output->text.length > 0) put_byte(output, '\n');
    write_tags(output, game);
    put_byte(output, '\n');
    write_comment(output, game->comment);
    write_line(output, game->moves, 2 * (game->first_number - 1) + half_turn(&game->start),
               /*comments_lead=*/false);
    put_word(output, "*");
    put_byte(output, '\n');
}
