#include "notation/pdn_line.h"

#include "rules/game.h"

static bool add_entry(Reader *reader, Line *line, PdnMove *entry, Position after, Cursor text) {
    if (!entry) return false;
    if (line->plies == MAX_GAME_PLIES) {
        report(reader, PDN_TOO_LONG, text);
        return false;
    }
    entry->comment_before = line->leading;
    *(line->last ? &line->last->next : &line->first) = entry;
    line->last = entry;
    line->last_variation = NULL;
    line->last_nag = NULL;
    line->leading = (Buffer){0};
    line->after_number = line->comments_lead = false;
    line->before = line->position;
    line->position = after;
    line->plies++;
    return true;
}

// On 64 squares, numbered to 32, a game opens from the third row of either side.
static bool opens_8x8_game(const Reader *reader, const Line *line, const Path *path) {
    Position start = start_position();
    int from = square_number(path->squares[0]);
    int to = square_number(path_end(path));
    return !reader->names_game && line->plies == 0 && line->depth == 0 &&
           same_position(&line->position, &start) &&
           ((from >= 9 && from <= 12 && to >= 13 && to <= 16) ||
            (from >= 21 && from <= 24 && to >= 17 && to <= 20));
}

bool add_move(Reader *reader, Line *line, const Token *token) {
    const Position *position = &line->position;
    MoveList legal;
    MoveList matches;
    generate_moves(position, &legal);
    match_path(position, &legal, &token->path, &matches);
    if (matches.count == 0) {
        bool is_8x8 = opens_8x8_game(reader, line, &token->path);
        PdnProblem *problem =
            report(reader, is_8x8 ? PDN_OTHER_GAME : PDN_ILLEGAL_MOVE, token->text);
        problem->position = *position;
        problem->game_type = GAME_8X8;
        return false;
    }
    Move move = matches.moves[0];
    bool sure = true;
    if (matches.count > 1) {
        sort_moves(&matches);
        move = choose_capture(reader->scanner, position, &matches, line->brackets, &sure);
    }
    if (!sure) {
        PdnProblem *problem = report(reader, PDN_AMBIGUOUS_MOVE, token->text);
        problem->position = *position;
        problem->chosen = move;
    }
    if (line->number && position->turn == BLACK) line->number++;
    return add_entry(reader, line, pdn_new_move(reader->arena, position, &legal, move),
                     play(position, move), token->text);
}

void settle_turn_ahead(Scanner scanner, Position *position) {
    Token token;
    if (peek_move(scanner, &token) == TOKEN_OPEN) {
        scanner.text.at = token.text.end;
        peek_move(scanner, &token);
    }
    if (token.kind == TOKEN_MOVE && contains(position->pieces[BLACK], token.path.squares[0]))
        position->turn = BLACK;
}

bool add_setup(Reader *reader, Line *line, const Token *token) {
    FenReading reading = read_fen(token->value);
    if (reading.problem) {
        report(reader, PDN_BAD_FEN, token->value);
        return false;
    }
    if (reading.turn_unknown) settle_turn_ahead(reader->scanner, &reading.position);
    line->number = 0;
    return add_entry(reader, line, pdn_new_setup(reader->arena, &reading.position),
                     reading.position, token->text);
}

static Buffer *trailing_comment(Reader *reader, Line *line) {
    return line->last ? &line->last->comment : &reader->game->comment;
}

void add_line_comment(Reader *reader, Line *line, Cursor text) {
    add_comment(reader, line->comments_lead ? &line->leading : trailing_comment(reader, line),
                text);
}

void finish_line(Reader *reader, Line *line) {
    if (line->last || line->depth == 0)
        add_comment(reader, trailing_comment(reader, line), buffer_span(line->leading));
    line->leading = (Buffer){0};
}

void add_nag(Reader *reader, Line *line, int number, Cursor text) {
    if (!line->last) {
        report(reader, PDN_IGNORED_TEXT, text);
        return;
    }
    PdnNag *nag = arena_alloc(reader->arena, sizeof *nag);
    if (!nag) return;
    nag->number = number;
    *(line->last_nag ? &line->last_nag->next : &line->last->nags) = nag;
    line->last_nag = nag;
}

// A run longer than any NAG stands for, such as `!!!`, makes several.
void add_marks(Reader *reader, Line *line, Cursor text) {
    for (Cursor rest = text; rest.at < rest.end;) {
        int number = PDN_MARK_COUNT;
        while (number > 0 && !take_word(&rest, PDN_MARKS[number]))
            number--;
        if (number > 0) add_nag(reader, line, number, text);
        if (number > 0 && !line->last) return;
        if (number == 0) rest.at++;
    }
}
