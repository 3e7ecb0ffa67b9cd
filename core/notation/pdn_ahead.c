#include "notation/pdn_reader.h"

enum { MAX_ASIDE_BYTES = 2000, MAX_READINGS = 32 };

static bool is_annotation(TokenKind kind) {
    return kind == TOKEN_COMMENT || kind == TOKEN_MARKS || kind == TOKEN_NAG;
}

static void scan_move(Scanner *scanner, Token *token) {
    do
        scan(scanner, token);
    while (is_annotation(token->kind) || token->kind == TOKEN_NUMBER);
}

TokenKind peek_move(Scanner scanner, Token *token) {
    scan_move(&scanner, token);
    return token->kind;
}

bool is_legal(const Position *position, const Path *path) {
    MoveList legal;
    MoveList matches;
    generate_moves(position, &legal);
    match_path(position, &legal, path, &matches);
    return matches.count > 0;
}

bool is_first_number(Scanner scanner, const Token *token) {
    Token next;
    return token->kind == TOKEN_NUMBER && token->number == 1 && is_move_like(peek(scanner, &next));
}

bool game_goes_on(Scanner scanner, const Position *position) {
    Token token;
    do
        scan(&scanner, &token);
    while (is_annotation(token.kind));
    if (token.kind == TOKEN_NUMBER) return token.number != 1;
    if (token.kind == TOKEN_MOVE) return is_legal(position, &token.path);
    return token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE || token.kind == TOKEN_SETUP;
}

bool ends_game(Scanner scanner) {
    Token next;
    scan(&scanner, &next);
    return next.kind == TOKEN_TAG || next.kind == TOKEN_END || is_first_number(scanner, &next);
}

bool ends_all_variations(Scanner scanner, const Token *token) {
    if (token->kind == TOKEN_RESULT) return ends_game(scanner);
    return token->kind == TOKEN_TAG || token->kind == TOKEN_END;
}

bool skip_variation(Scanner *scanner) {
    Token token;
    for (size_t depth = 1; depth > 0;) {
        Scanner before = *scanner;
        scan(scanner, &token);
        if (ends_all_variations(*scanner, &token)) {
            *scanner = before;
            return false;
        }
        if (token.kind == TOKEN_OPEN) depth++;
        if (token.kind == TOKEN_CLOSE) depth--;
    }
    return true;
}

bool skip_prose(Scanner *scanner) {
    Token token;
    for (Scanner ahead = *scanner;;) {
        Scanner before = ahead;
        scan(&ahead, &token);
        if (token.kind == TOKEN_MOVE || token.kind == TOKEN_BAD_MOVE || token.kind == TOKEN_SETUP ||
            token.kind == TOKEN_UNCLOSED_COMMENT)
            return false;
        if (token.kind == TOKEN_TAG || token.kind == TOKEN_END || token.kind == TOKEN_RESULT ||
            token.kind == TOKEN_VERDICT || is_first_number(ahead, &token)) {
            *scanner = before;
            return true;
        }
    }
}

// After `better is` or a colon, a move number begins a variation rather than the game's next move.
static bool begins_sentence(const Token *token, char before) {
    if (token->line_breaks > 0) return before != ':' && before != ',';
    return before == '.' || before == '!' || before == '?' || before == ')';
}

bool skip_commentary(Scanner *scanner, int number, const Position *position) {
    Scanner ahead = *scanner;
    for (int open = 0; ahead.text.at - scanner->text.at < MAX_ASIDE_BYTES;) {
        Scanner before = ahead;
        Token token;
        Token move;
        scan(&ahead, &token);
        if (token.kind == TOKEN_END || token.kind == TOKEN_TAG || token.kind == TOKEN_SETUP ||
            token.kind == TOKEN_RESULT || *token.text.at == '{' ||
            (number > 1 && is_first_number(ahead, &token)))
            return false;
        open += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
        if (token.kind == TOKEN_NUMBER && token.number == number && open <= 0 &&
            begins_sentence(&token, before.text.at[-1]) && peek(ahead, &move) == TOKEN_MOVE &&
            is_legal(position, &move.path)) {
            *scanner = before;
            return true;
        }
    }
    return false;
}

static bool skip_aside(Scanner *scanner) {
    Cursor text = scanner->text;
    int depth = 1;
    for (int i = 0; i < MAX_ASIDE_BYTES && depth > 0; i++, text.at++) {
        scanner->source->reached_end |= text.at == text.end;
        if (text.at == text.end || (*text.at == '[' && at_tag(text))) return false;
        depth += (*text.at == '(') - (*text.at == ')');
    }
    if (depth == 0) scanner->text = text;
    return depth == 0;
}

// A footnote or a time, `(1)` or `(1.25)`, which would otherwise pass for move numbers.
static bool holds_figures(Cursor text) {
    int number;
    do
        take_blanks(&text);
    while (take_number(&text, &number) || take_word(&text, ".") || take_word(&text, "/"));
    return next_byte(text) == ')' && is_digit(text.at[-1]);
}

Bracket classify_bracket(Scanner *scanner, Bitboard last_movers) {
    Scanner ahead = *scanner;
    Token token;

    scan_move(&ahead, &token);
    if (token.kind == TOKEN_OPEN) scan_move(&ahead, &token); // `((14-19) 30-25)`
    bool is_text = holds_figures(scanner->text) || token.kind == TOKEN_WORD ||
                   token.kind == TOKEN_RESULT || token.kind == TOKEN_VERDICT;
    if (is_text && skip_aside(scanner)) return BRACKET_ASIDE;
    if (!last_movers || token.kind == TOKEN_CLOSE) return BRACKET_REPLY;
    bool is_reply = token.kind == TOKEN_MOVE && !contains(last_movers, token.path.squares[0]);
    return is_reply ? BRACKET_REPLY : BRACKET_VARIATION;
}

// The positions that the line may have reached, in the order of the captures they come from.
typedef struct {
    int count;
    bool overflowed;
    struct {
        Position position;
        Move capture;
        bool shared; // a later capture leads here too
    } all[MAX_READINGS];
} Readings;

static void add_reading(Readings *readings, Position position, Move capture, bool shared) {
    for (int i = 0; i < readings->count; i++) {
        if (!same_position(&readings->all[i].position, &position)) continue;
        readings->all[i].shared |= shared || readings->all[i].capture != capture;
        return;
    }
    readings->overflowed |= readings->count == MAX_READINGS;
    if (readings->count == MAX_READINGS) return;
    readings->all[readings->count].position = position;
    readings->all[readings->count].capture = capture;
    readings->all[readings->count++].shared = shared;
}

// Keeps the readings under which `path` is legal; false, changing nothing, if there is none.
static bool play_in_readings(Readings *readings, const Path *path, Bitboard *movers) {
    Readings next = {.overflowed = readings->overflowed};
    *movers = 0;
    for (int i = 0; i < readings->count; i++) {
        const Position *position = &readings->all[i].position;
        MoveList legal;
        MoveList matches;
        generate_moves(position, &legal);
        match_path(position, &legal, path, &matches);
        for (int j = 0; j < matches.count; j++)
            add_reading(&next, play(position, matches.moves[j]), readings->all[i].capture,
                        readings->all[i].shared);
        *movers |= position->pieces[position->turn];
    }
    if (next.count > 0) *readings = next;
    return next.count > 0;
}

static bool is_undecided(const Readings *readings) {
    return readings->all[0].capture != readings->all[readings->count - 1].capture;
}

// A setup ends the search, and a line without one has room for few captures: so each part of the
// text is read ahead a bounded number of times.
Move choose_capture(Scanner scanner, const Position *position, const MoveList *captures,
                    int brackets, bool *sure) {
    Readings readings = {0};
    for (int i = 0; i < captures->count; i++)
        add_reading(&readings, play(position, captures->moves[i]), captures->moves[i], false);
    Bitboard movers = position->pieces[position->turn];
    Token token;
    for (bool goes_on = true; goes_on && is_undecided(&readings);) {
        scan_move(&scanner, &token);
        if (token.kind == TOKEN_MOVE) {
            goes_on = play_in_readings(&readings, &token.path, &movers);
        } else if (token.kind == TOKEN_OPEN) {
            Bracket bracket = classify_bracket(&scanner, movers);
            brackets += bracket == BRACKET_REPLY;
            goes_on = bracket != BRACKET_VARIATION || skip_variation(&scanner);
        } else {
            goes_on = token.kind == TOKEN_VERDICT || (token.kind == TOKEN_CLOSE && brackets-- > 0);
        }
    }
    *sure = !is_undecided(&readings) && !readings.overflowed;
    for (int i = 0; i < readings.count; i++)
        *sure &= !readings.all[i].shared;
    return readings.all[0].capture;
}
