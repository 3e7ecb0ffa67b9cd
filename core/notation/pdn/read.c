// The grammar of PDN 3.0 with its lenient forms, in one pass. It guesses nothing: a game with
// anything else in it, be it a word, an illegal move or an ambiguous one, goes to the paste reader.
#include "notation/paste/paste.h"

typedef struct {
    Record *record;
    Cursor text;
    Token token; // the next one
    Tag tag;     // if that is a tag
} Parser;

static TokenKind advance(Parser *parser) {
    Token *token = &parser->token;
    token->for_black = token->cut = false;
    parser->text.at += next_byte(parser->text) == ' ';
    if (take_plain(&parser->text, token)) return token->kind;
    token->line_breaks = skip_spaces(&parser->text, token->kind == TOKEN_END); // it begins a line
    if (next_byte(parser->text) == '[') {
        bool is_tag = take_tag(&parser->text, &parser->tag);
        token->kind = is_tag && parser->tag.quoted && !parser->tag.damaged ? TOKEN_TAG : TOKEN_WORD;
        token->cut = parser->tag.cut;
    } else {
        take_token(&parser->text, token);
    }
    parser->record->source->reached_end |= token->cut || token->kind == TOKEN_END;
    return token->kind;
}

static bool read_tags(Parser *parser) {
    Record *record = parser->record;
    const Token *token = &parser->token;
    for (; token->kind == TOKEN_TAG || token->kind == TOKEN_COMMENT; advance(parser)) {
        if (token->kind == TOKEN_COMMENT) add_annotation(record, token);
        // A name that comes again may begin another game.
        if (token->kind == TOKEN_TAG && !add_tag(record, &parser->tag)) return false;
    }
    ParsedFen start = {.position = start_position(record->variant)};
    if (record->fen.at) start = read_fen(record->variant, record->fen);
    return start_moves(record, &start) && !record->result.at;
}

static bool read_move_token(Record *record, Token *token, const Token *number) {
    MoveList matches;
    const OpenLine *line = record->line;
    if (find_matches(&line->position, token, &matches) != 1) return false;
    if (number && (number->number < line->number ||
                   (number->number == 1 && line->last && !number->for_black && !line->last->setup)))
        return false;
    token->move = matches.moves[0];
    bool is_strict =
        token->number && !rules_of(&line->position)->lettered &&
        (token->text.at[1 + (token->number >= 1000)] == 'x') == (move_victims(token->move) != 0);
    add_move(record, token, number, is_strict);
    return true;
}

// Up to the terminator, the next game or the end.
static bool read_moves(Parser *parser) {
    Record *record = parser->record;
    Token *token = &parser->token;
    Token number = {0};
    for (;; advance(parser)) {
        bool is_numbered = number.kind == TOKEN_NUMBER;
        switch (token->kind) {
        case TOKEN_NUMBER:
            number = *token;
            continue;
        case TOKEN_MOVE:
            if (!read_move_token(record, token, is_numbered ? &number : NULL)) return false;
            break;
        case TOKEN_COMMENT:
        case TOKEN_MARKS:
        case TOKEN_NAG:
            record->line->comments_lead |= is_numbered;
            add_annotation(record, token);
            continue;
        case TOKEN_SETUP: {
            ParsedFen fen = read_fen(record->variant, token->value);
            if (fen.problem) return false;
            add_setup(record, &fen, token->text);
            break;
        }
        case TOKEN_OPEN:
            if (is_numbered || !open_variation(record)) return false;
            break;
        case TOKEN_CLOSE:
            if (!is_in_variation(record) || (!record->line->last && !is_full(record))) return false;
            close_line(record);
            break;
        default:
            return !is_in_variation(record) &&
                   (token->kind <= TOKEN_TAG || token->kind == TOKEN_RESULT);
        }
        number.kind = TOKEN_END;
    }
}

// Whether a game with its tags or its first number follows, or nothing at all.
static bool ends_cleanly(Parser *parser) {
    if (advance(parser) == TOKEN_END) return true;
    if (parser->token.kind == TOKEN_COMMENT && !parser->token.line_breaks) return false;
    while (parser->token.kind == TOKEN_COMMENT)
        advance(parser);
    if (parser->token.kind != TOKEN_NUMBER) return parser->token.kind == TOKEN_TAG;
    bool has_move = parser->token.number == 1 && advance(parser) == TOKEN_MOVE;
    return has_move && advance(parser) == TOKEN_MOVE && advance(parser) != TOKEN_WORD;
}

static bool read_by_grammar(Record *record) {
    Parser parser = {.record = record, .text = record->source->rest};
    const Token *token = &parser.token;
    advance(&parser);
    if (!read_tags(&parser) || !read_moves(&parser)) return false;
    close_line(record);
    if (!record->names && !record->game->moves) return false;
    const char *end = token->kind == TOKEN_TAG ? parser.tag.text.at : parser.text.at;
    if (token->kind == TOKEN_RESULT) add_result(record, (PdnResult)token->number, token->text);
    if (token->kind == TOKEN_RESULT && !ends_cleanly(&parser)) return false;
    record->source->rest.at = token->kind == TOKEN_END ? parser.text.end : end;
    return true;
}

PdnSource pdn_source(Cursor text) {
    return (PdnSource){.start = text.at, .rest = text};
}

bool pdn_has_game(const PdnSource *source) {
    Cursor rest = source->rest;
    take_spaces(&rest);
    return rest.at < rest.end;
}

static bool read_with(bool (*reader)(Record *), PdnSource *source, PdnGame *game) {
    OpenLine lines[PDN_MAX_DEPTH + 1];
    Position start = start_position(source->variant);
    *lines = (OpenLine){.position = start};
    *game = (PdnGame){.start = start, .final = start, .first_number = 1};
    return reader(&(Record){source, game, &game->arena, .variant = source->variant, .lines = lines,
                            .line = lines});
}

bool pdn_read_game(PdnSource *source, PdnGame *game) {
    assert(source->rest.at < source->rest.end);
    if (read_with(read_by_grammar, source, game) || game->arena.failed) return !game->arena.failed;
    arena_release(&game->arena);
    return read_with(read_pasted, source, game);
}
