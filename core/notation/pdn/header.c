#include "notation/pdn/header.h"

#include <stdlib.h>

#include "notation/pdn/game_type.h"
#include "notation/pdn/square_lists.h"
#include "notation/pdn/tag_names.h"

#define BEYOND_32 (~(bit(square_from_number(33)) - 1))

// A longer Result tag is not looked for among the moves.
enum { MAX_RESULT_BYTES = 32 };

// Scans the next tag, over any comments and stray words; false if something else comes first.
static bool scan_tag(Scanner *scanner, Token *token, bool *after_gap) {
    *after_gap = false;
    do {
        scan(scanner, token);
        *after_gap |= token->line_breaks > 1;
    } while (token->kind > TOKEN_TAG && !is_move_like(token->kind) && token->kind != TOKEN_SETUP &&
             token->kind != TOKEN_RESULT && token->kind != TOKEN_UNCLOSED_COMMENT);
    return token->kind == TOKEN_TAG;
}

// A game of tags alone has nothing to end it: the next one shows by giving a name again, either
// the very first name or one from before a blank line.
static const char *find_header_end(Reader *reader, Scanner scanner) {
    NameSet names = {0};
    const char *end = scanner.text.at;
    const char *gap = NULL;
    const char *first = NULL;
    Token token;
    bool after_gap;
    while (scan_tag(&scanner, &token, &after_gap)) {
        if (after_gap && first) gap = end;
        const char *mention = first_mention(reader->arena, &names, token.name);
        if (mention != token.name.at && gap && mention < gap) return gap;
        if (mention == first) return end;
        if (!first) first = mention;
        end = token.text.end;
    }
    return end;
}

// Web sites leave `d\'Or`, or `d\\\'Or` after a second pass. An even run is real backslashes.
static void skip_apostrophe_escape(Cursor *value) {
    Cursor rest = *value;
    while (take_word(&rest, "\\\\")) {
    }
    if (take_word(&rest, "\\'")) value->at = rest.at - 1;
}

static const char *copy_value(Reader *reader, Cursor value) {
    char *copy = arena_alloc(reader->arena, span_length(value) + 1);
    if (!copy) return "";
    for (char *out = copy; value.at < value.end;) {
        if (out == copy || out[-1] != '\\') skip_apostrophe_escape(&value);
        char byte = *value.at++;
        if (byte == '\\' && (next_byte(value) == '"' || next_byte(value) == '\\'))
            byte = *value.at++;
        if (byte == '\r') take_word(&value, "\n");
        *out++ = (char)(is_line_break(byte) ? ' ' : byte);
    }
    return copy;
}

typedef struct {
    PdnTag **link;
    NameSet names;
    Cursor fen;
    Cursor red; // the tag of a player called so
    bool other_game;
} Header;

static void keep_tag(Reader *reader, Header *header, Cursor name, const char *value) {
    PdnTag *tag = arena_alloc(reader->arena, sizeof *tag);
    if (!tag) return;
    *tag = (PdnTag){.name = copy_value(reader, name), .value = value};
    *header->link = tag;
    header->link = &tag->next;
}

static void read_result_tag(Reader *reader, Header *header, const Token *token) {
    if (is_unknown(token->value)) return;
    reader->has_result = pdn_read_result(token->value, &reader->game->result);
    if (reader->has_result) return;
    Cursor result = trimmed(token->value);
    if (span_length(result) <= MAX_RESULT_BYTES) reader->other_result = result;
    report(reader, PDN_UNKNOWN_RESULT, result);
    Cursor name = cursor_over("OriginalResult");
    if (first_mention(reader->arena, &header->names, name) == name.at)
        keep_tag(reader, header, name, copy_value(reader, token->value));
}

static void note_game_type(Reader *reader, Header *header, const Token *token, int type) {
    if (header->other_game || !is_other_game(type)) return;
    header->other_game = true;
    report(reader, PDN_OTHER_GAME, token->text)->game_type = type;
}

static void read_tag(Reader *reader, Header *header, const Token *token) {
    bool is_fen = is_word(token->name, "fen");
    bool is_result = is_word(token->name, "result");
    bool is_type = is_word(token->name, "gametype");
    if (token->damaged) report(reader, PDN_DAMAGED_TAG, token->text);
    bool repeated = first_mention(reader->arena, &header->names, token->name) != token->name.at;
    if (repeated || (is_fen && header->fen.at) || (is_result && reader->has_result) ||
        (is_type && reader->names_game)) {
        report(reader, PDN_REPEATED_TAG, token->text);
    } else if (is_fen) {
        if (!is_unknown(token->value)) header->fen = token->value;
    } else if (is_result) {
        read_result_tag(reader, header, token);
    } else if (is_type) {
        int type = read_game_type(token->value);
        reader->names_game = true;
        note_game_type(reader, header, token, type);
        keep_tag(reader, header, cursor_over("GameType"),
                 is_other_game(type) ? copy_value(reader, token->value) : "20");
    } else {
        int type =
            is_word(token->name, "variant") ? read_variant_tag(token->value) : GAME_INTERNATIONAL;
        if (type == GAME_NOT_KNOWN) report(reader, PDN_MAYBE_OTHER_GAME, token->text);
        note_game_type(reader, header, token, type);
        bool is_player = is_word(token->name, "white") || is_word(token->name, "black");
        if (is_player && is_word(token->value, "red")) header->red = token->text;
        keep_tag(reader, header, token->name, copy_value(reader, token->value));
    }
}

static bool is_step_on_8x8(int from, int to) {
    int rows[] = {(from - 1) / 4, (to - 1) / 4};
    int columns = 2 * ((from - 1) % 4 - (to - 1) % 4) - rows[0] % 2 + rows[1] % 2;
    return abs(rows[0] - rows[1]) == 1 && abs(columns) == 1;
}

// One step that only 64 squares allow may be a slip of the pen; two are not.
static bool has_8x8_moves(Scanner scanner) {
    int steps = 0;
    Token token;
    for (scan(&scanner, &token); !ends_all_variations(scanner, &token); scan(&scanner, &token)) {
        if (token.kind != TOKEN_MOVE || is_short_move(&token.path)) continue;
        Square from = token.path.squares[0];
        Square to = path_end(&token.path);
        if (set_of(token.path.squares, token.path.length) & BEYOND_32) return false;
        steps += is_step_on_8x8(square_number(from), square_number(to)) &&
                 !contains(king_reach(from, ALL_SQUARES), to);
    }
    return steps >= 2;
}

static bool read_start(Reader *reader, Scanner scanner, const Header *header) {
    ParsedFen reading = pdn_read_position(header->fen);
    // Checkers problems give no GameType, and most of their positions are valid on our board too.
    bool may_be_8x8 = !reader->names_game && !(occupied_squares(&reading.position) & BEYOND_32);
    if (may_be_8x8 && has_8x8_moves(scanner)) {
        report(reader, PDN_OTHER_GAME, header->fen)->game_type = GAME_8X8;
        return false;
    }
    if (may_be_8x8 && header->red.at) report(reader, PDN_MAYBE_OTHER_GAME, header->red);
    if (reading.problem) {
        report(reader, PDN_BAD_FEN, header->fen);
        return false;
    }
    reader->game->start = reading.position;
    reader->turn_unknown = reading.turn_unknown;
    return true;
}

// Books tell the turn in words, before the position or in the rest of its paragraph.
static void read_turn(Reader *reader, Scanner scanner, const char *title) {
    Token token;
    do
        scan(&scanner, &token);
    while (token.kind > TOKEN_TAG && token.line_breaks < 2 && !is_move_like(token.kind));
    if (says_black_moves((Cursor){title, token.text.at})) reader->game->start.turn = BLACK;
}

bool read_header(Reader *reader, Scanner *scanner, const char *title) {
    const char *end = find_header_end(reader, *scanner);
    Header header = {.link = &reader->game->tags};
    Token token;
    for (PdnProblem *stray = NULL; scanner->text.at < end;) {
        scan(scanner, &token);
        if (token.kind == TOKEN_TAG) {
            read_tag(reader, &header, &token);
            stray = NULL;
        } else if (token.kind == TOKEN_COMMENT) {
            add_comment(reader, &reader->game->comment, token.value);
        } else {
            if (!stray) stray = report(reader, PDN_IGNORED_TEXT, token.text);
            stray->text.end = token.text.end;
        }
    }
    if (header.other_game || (header.fen.at && !read_start(reader, *scanner, &header)))
        return false;
    if (reader->turn_unknown) read_turn(reader, *scanner, title);
    return true;
}
