// What the tags of a game mean.
#include "notation/pdn/reader.h"

enum { GAME_INTERNATIONAL = 20, GAME_PORTUGUESE = 28, LIDRAUGHTS_FROM_POSITION = 99 };

// Whether a tag's value says nothing.
static bool is_unknown(Cursor value) {
    return is_listed(trimmed(value), "?\0-\0") || !span_length(trimmed(value));
}

Variant variant_of_type(int type) {
    int variant = 0;
    while (variant < VARIANT_COUNT && variant_rules((Variant)variant)->game_type != type)
        variant++;
    return type == GAME_PORTUGUESE ? SPANISH : (Variant)variant;
}

// As in `20` or `20,W,10,10,N2,0`.
int read_game_type(Cursor value) {
    int type;
    int size;
    value = trimmed(value);
    if (take_word(&value, "international") || take_word(&value, "10x10")) return GAME_INTERNATIONAL;
    if (!take_number(&value, &type)) return GAME_UNNAMED;
    if (type == LIDRAUGHTS_FROM_POSITION) type = GAME_INTERNATIONAL;
    Variant variant = variant_of_type(type);
    for (int i = 0; i < 2 && variant < VARIANT_COUNT; i++) {
        value.at = find_one_of(value, "0123456789");
        if (take_number(&value, &size) && size != variant_rules(variant)->board.size)
            return size == 8 ? GAME_8X8 : GAME_UNNAMED;
    }
    return type;
}

int read_variant_tag(Cursor value) {
    static const char LOSING_AIM[] = "anti\0losing\0loser\0give\0suicid\0perd\0weggee\0verlie\0";
    // From 21 on, in the order of their numbers.
    static const char NATIONAL[] =
        "engl\0ital\0pool\0span\0russ\0bra\0canad\0portug\0czech\0turk\0thai\0";
    value = trimmed(value);
    Cursor name = value;
    int place = take_listed(&name, NATIONAL);
    bool is_8x8 = mentions(value, "checkers\0americ\0"
                                  "8x8\0");
    if (mentions(value, "killer\0\u043E\u0434\u0434\u0430\u0432\0")) return GAME_UNNAMED;
    if (mentions(value, LOSING_AIM))
        return place || is_8x8 ? GAME_UNNAMED : variant_rules(LOSING)->game_type;
    if (mentions(value, "break\0")) return variant_rules(BREAKTHROUGH)->game_type;
    if (place) return GAME_INTERNATIONAL + place;
    place = take_listed(&name, "fri\0fry\0");
    if (place) return variant_rules(place == 1 ? FRISIAN : FRYSK)->game_type;
    if (read_game_type(value) == GAME_INTERNATIONAL || mentions(value, "internation\0"))
        return GAME_INTERNATIONAL;
    return is_8x8 ? GAME_8X8 : GAME_NOT_KNOWN;
}

PdnResult reorder_result(Variant variant, PdnResult result) {
    bool is_win = result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS;
    if (!is_win || !variant_rules(variant)->names_black_first) return result;
    return result == RESULT_WHITE_WINS ? RESULT_BLACK_WINS : RESULT_WHITE_WINS;
}

static const char *copy_value(Record *record, Cursor value) {
    char *copy = arena_alloc(record->arena, span_length(value) + 1);
    if (!copy) return "";
    for (char *out = copy; value.at < value.end; *++out = '\0') {
        *out = (char)(is_line_break(*value.at) && take_line_break(&value) ? ' ' : *value.at++);
        if (*out != '\\' || !is_one_of(next_byte(value), "\"\\'")) continue;
        // Web sites leave `d\'Or`, or `d\\\'Or` after a second pass.
        while (*value.at == '\'' && out > copy && out[-1] == '\\')
            out--;
        *out = *value.at++;
    }
    return copy;
}

static void keep_tag(Record *record, Cursor name, Cursor value) {
    PdnTag *tag = arena_alloc(record->arena, sizeof *tag);
    if (!tag) return;
    *tag = (PdnTag){.name = copy_value(record, name), .value = copy_value(record, value)};
    *(record->last_tag ? &record->last_tag->next : &record->game->tags) = tag;
    record->last_tag = tag;
}

// Two tags that name different games leave it open which is meant.
static void name_rules(Record *record, const Tag *tag, int type) {
    Variant variant = variant_of_type(type);
    bool is_named = record->names_variant;
    if (record->is_other_game ||
        (is_named && type == GAME_8X8 && variant_rules(record->variant)->board.size == 8))
        return;
    record->is_other_game = variant == VARIANT_COUNT ||
                            ((is_named || record->source->only) && variant != record->variant);
    record->names_variant = record->game->names_variant = true;
    if (record->is_other_game)
        report(record, PDN_OTHER_GAME, tag->text)->game_type = type;
    else
        record->variant = variant;
}

bool add_tag(Record *record, const Tag *tag) {
    enum { FEN_TAG = 1, TYPE_TAG, RESULT_TAG, RISULTATO_TAG, VARIANT_TAG = 7 };
    static const char *const NAMES[] = {"FEN", "GameType", "Result", "Result", "White", "Black"};
    int place = is_listed(tag->name, "fen\0gametype\0result\0risultato\0bianco\0nero\0variant\0");
    Cursor name = place && place < VARIANT_TAG ? cursor_over(NAMES[place - 1]) : tag->name;
    Cursor value = tag->value;
    char number[sizeof "99"] = "";
    if (tag->damaged) report(record, PDN_DAMAGED_TAG, tag->text);
    if (first_mention(record->arena, &record->names, name))
        return !report(record, PDN_REPEATED_TAG, tag->text);
    if (place == FEN_TAG || place == RESULT_TAG || place == RISULTATO_TAG) {
        if (!is_unknown(value)) *(place == FEN_TAG ? &record->fen : &record->result) = value;
        return true;
    }
    if (place == TYPE_TAG) {
        if (!is_unknown(value)) name_rules(record, tag, read_game_type(value));
        write_small_number(number, variant_rules(record->variant)->game_type);
        if (!record->is_other_game) value = cursor_over(number);
    } else if (place == VARIANT_TAG && read_variant_tag(value) != GAME_NOT_KNOWN) {
        name_rules(record, tag, read_variant_tag(value));
    } else if (place == VARIANT_TAG && !is_unknown(value) &&
               !mentions(value, "standa\0position\0normal\0classi\0")) {
        report(record, PDN_MAYBE_OTHER_GAME, tag->text);
    }
    if (is_word(value, "red") && is_listed(name, "white\0black\0")) record->red = tag->text;
    keep_tag(record, name, value);
    return true;
}

void add_result(Record *record, PdnResult result, Cursor text) {
    if (result == RESULT_UNKNOWN) return;
    result = reorder_result(record->variant, result);
    if (!record->has_result) record->game->result = result;
    record->has_result = true;
    if (record->game->result != result) report(record, PDN_RESULT_CONFLICT, text);
}

static void read_result_tag(Record *record) {
    Cursor text = trimmed(record->result);
    Cursor name = cursor_over("OriginalResult");
    PdnResult result;
    Scoring scoring = pdn_read_result(text, &result);
    bool is_usual = scoring == USUAL_SCORES;
    if (scoring)
        add_result(record, result, text);
    else
        report(record, PDN_UNKNOWN_RESULT, text);
    if (!is_usual && !first_mention(record->arena, &record->names, name))
        keep_tag(record, name, record->result);
    record->has_result |= is_usual; // even a `*`
    record->result = is_usual ? (Cursor){0} : text;
}

bool start_moves(Record *record, const ParsedFen *fen) {
    PdnGame *game = record->game;
    if (record->result.at) read_result_tag(record);
    game->start = game->final = record->line->position = fen->position;
    // Checkers problems give no GameType, and most of their positions are valid on our board too.
    bool may_be_8x8 = !record->names_variant && record->variant == INTERNATIONAL &&
                      occupied_squares(&fen->position) < bit(square_of(INTERNATIONAL, 33));
    if (may_be_8x8 && record->red.at) report(record, PDN_MAYBE_OTHER_GAME, record->red);
    if (fen->turn_unknown) record->unknown_turn = &game->start;
    return !fen->problem && !record->is_other_game;
}
