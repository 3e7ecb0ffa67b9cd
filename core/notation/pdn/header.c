// What the tags of a game mean.
#include "notation/pdn/reader.h"

enum { GAME_INTERNATIONAL = 20, GAME_PORTUGUESE = 28, LIDRAUGHTS_FROM_POSITION = 99 };

// Whether a tag's value says nothing.
static bool is_unknown(Cursor value) {
    value = trimmed(value);
    return value.at == value.end || is_word(value, "?") || is_word(value, "-");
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
        while (value.at < value.end && !is_digit(*value.at))
            value.at++;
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

// Web sites leave `d\'Or`, or `d\\\'Or` after a second pass. An even run is real backslashes.
static void skip_apostrophe_escape(Cursor *value) {
    Cursor rest = *value;
    while (take_word(&rest, "\\\\")) {
    }
    if (take_word(&rest, "\\'")) value->at = rest.at - 1;
}

static const char *copy_value(Record *record, Cursor value) {
    char *copy = arena_alloc(record->arena, span_length(value) + 1);
    if (!copy) return "";
    for (char *out = copy; value.at < value.end;) {
        if (*value.at == '\\' && (out == copy || out[-1] != '\\')) skip_apostrophe_escape(&value);
        char byte = *value.at++;
        if (byte == '\\' && (next_byte(value) == '"' || next_byte(value) == '\\'))
            byte = *value.at++;
        if (byte == '\r') take_word(&value, "\n");
        *out++ = (char)(is_line_break(byte) ? ' ' : byte);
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

static void add_game_type(Record *record, const Tag *tag) {
    int type = read_game_type(tag->value);
    char number[sizeof "99"] = "";
    record->has_game_type = true;
    if (!is_unknown(tag->value)) name_rules(record, tag, type);
    write_small_number(number, variant_rules(record->variant)->game_type);
    keep_tag(record, cursor_over("GameType"),
             record->is_other_game ? tag->value : cursor_over(number));
}

static void add_variant_tag(Record *record, const Tag *tag) {
    int type = read_variant_tag(tag->value);
    if (type != GAME_NOT_KNOWN)
        name_rules(record, tag, type);
    else if (!is_unknown(tag->value) && !mentions(tag->value, "standa\0position\0normal\0classi\0"))
        report(record, PDN_MAYBE_OTHER_GAME, tag->text);
}

void add_tag(Record *record, const Tag *tag) {
    // Italian files name these in Italian.
    Cursor name = is_word(tag->name, "bianco") ? cursor_over("White") : tag->name;
    if (is_word(name, "nero")) name = cursor_over("Black");
    bool is_fen = is_word(name, "fen");
    bool is_result = is_word(name, "result") || is_word(name, "risultato");
    bool is_type = is_word(name, "gametype");
    if (tag->damaged) report(record, PDN_DAMAGED_TAG, tag->text);
    if (first_mention(record->arena, &record->names, name) || (is_fen && record->fen.at) ||
        (is_result && record->result.at) || (is_type && record->has_game_type)) {
        report(record, PDN_REPEATED_TAG, tag->text);
    } else if (is_fen || is_result) {
        if (!is_unknown(tag->value)) *(is_fen ? &record->fen : &record->result) = tag->value;
    } else if (is_type) {
        add_game_type(record, tag);
    } else {
        if (is_word(name, "variant")) add_variant_tag(record, tag);
        bool is_player = is_word(name, "white") || is_word(name, "black");
        if (is_player && is_word(tag->value, "red")) record->red = tag->text;
        keep_tag(record, name, tag->value);
    }
}

// In hundredths: `4`, `1 1/2`, `-0.98`, or the `1+` and `1-` of a draw with an edge.
static bool take_points(Cursor *text, int *points) {
    int sign = take_word(text, "-") ? -1 : 1;
    int whole = 0;
    int part = 0;
    const char *start = text->at;
    if (!take_word(&(Cursor){text->at, text->end}, "1/2")) take_number(text, &whole);
    if (take_listed(text, ".\0,\0")) {
        const char *digits = text->at;
        take_number(text, &part);
        if (text->at == digits + 1) part *= 10;
    }
    if (take_listed(text, "1/2\0 1/2\0\u00BD\0 \u00BD\0")) part = 50;
    if (take_word(text, "+")) part = 1;
    Cursor minus = *text;
    if (take_dash(&minus) && (take_spaces(&minus), minus.at == minus.end || take_dash(&minus)))
        part = -take_dash(text);
    *points = sign * (100 * whole + part);
    return text->at > start;
}

// The scorings of the ResultFormat tag share out two points, and that of Delft also ten.
bool read_scores(Cursor text, PdnResult *result) {
    int first;
    int second;
    if (!take_points(&text, &first)) return false;
    take_spaces(&text);
    if (!take_dash(&text)) return false;
    take_spaces(&text);
    if (!take_points(&text, &second) || text.at != text.end) return false;
    *result = first > second ? RESULT_WHITE_WINS : first < second ? RESULT_BLACK_WINS : RESULT_DRAW;
    return first + second == 200 || first + second == 1000 || (first < 0) != (second < 0);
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
    bool is_usual = pdn_read_result(text, &result);
    if (is_usual || read_scores(text, &result))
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
