#include "notation/fen.h"

// Spaces may stand anywhere between the parts of a FEN.
static bool take_token(Cursor *text, const char *word) {
    take_spaces(text);
    return take_word(text, word);
}

static bool take_side(Cursor *text, Side *side) {
    *side = take_token(text, "w") ? WHITE : BLACK;
    return *side == WHITE || take_word(text, "b");
}

FenProblem place_piece(ParsedFen *parsed, Side side, bool king) {
    Position *position = &parsed->position;
    Variant variant = variant_of(position);
    if (!has_number(variant, parsed->number)) return FEN_SQUARE_OUT_OF_RANGE;
    Bitboard square = bit(square_of(variant, parsed->number));
    if (occupied_squares(position) & square) return FEN_SQUARE_TWICE;
    if (!king && crowning_row(variant, side) & square) return FEN_MAN_ON_CROWNING_ROW;
    if (piece_count(position, side) == rules_of(position)->men) return FEN_TOO_MANY_PIECES;
    position->pieces[side] |= square;
    if (king) position->kings |= square;
    return FEN_OK;
}

static FenProblem read_square(Cursor *text, ParsedFen *parsed) {
    Variant variant = variant_of(&parsed->position);
    take_spaces(text);
    Cursor start = *text;
    if (!take_square_name(variant, text, &parsed->number)) return FEN_UNEXPECTED_TEXT;
    if (has_number(variant, parsed->number)) return FEN_OK;
    if (is_digit(next_sign(start))) return FEN_SQUARE_OUT_OF_RANGE;
    *text = start;
    return FEN_NO_SUCH_SQUARE;
}

// `31`, `K46` or a range such as `K46-48`.
static FenProblem read_pieces(Cursor *text, ParsedFen *parsed, Side side) {
    bool king = take_token(text, "k");
    FenProblem problem = read_square(text, parsed);
    if (problem) return problem;
    int first = parsed->number;
    take_spaces(text);
    if (take_dash(text)) {
        if (king) take_token(text, "k");
        problem = read_square(text, parsed);
        if (problem) return problem;
    }
    int last = parsed->number;
    if (last < first) return FEN_REVERSED_RANGE;
    for (int number = first; number <= last && !problem; number++) {
        parsed->number = number;
        problem = place_piece(parsed, side, king);
    }
    return problem;
}

static bool at_piece(Variant variant, Cursor text) {
    int number;
    return take_token(&text, "k") || take_square_name(variant, &text, &number);
}

static FenProblem read_side(Cursor *text, ParsedFen *parsed, bool seen[2]) {
    Side side;
    if (!take_token(text, ":") || !take_side(text, &side))
        return text->at == text->end || take_quote(text) ? FEN_SIDE_MISSING : FEN_UNEXPECTED_TEXT;
    if (seen[side]) return FEN_SIDE_TWICE;
    seen[side] = true;
    while (at_piece(variant_of(&parsed->position), *text)) {
        FenProblem problem = read_pieces(text, parsed, side);
        if (problem) return problem;
        take_token(text, ",");
    }
    return FEN_OK;
}

// Some programs add the half-move and full-move numbers, as in `:H0:F1`.
static void skip_move_numbers(Cursor *text) {
    Cursor ahead = *text;
    int number;
    while (take_token(&ahead, ":") && (take_token(&ahead, "h") || take_token(&ahead, "f")) &&
           take_number(&ahead, &number))
        *text = ahead;
}

// A digit for the moves, then the king's square, which a side with one king may leave out.
static bool take_king_run(Cursor *text, Position *position, Side side) {
    if (!take_token(text, "+")) return false;
    int moves = next_byte(*text) - '0';
    if (moves < 0 || moves > MAX_KING_RUN) return false;
    text->at++;
    Bitboard kings = kings_of(position, side);
    Square named;
    if (take_square(variant_of(position), text, &named)) kings &= bit(named);
    if (moves == 0 || !men_of(position, side)) return true;
    if (count_squares(kings) != 1) return false;
    position->king_runs[side] = make_run(first_square(kings), moves);
    return true;
}

static FenProblem read_king_runs(Cursor *text, Position *position) {
    if (!rules_of(position)->limits_king_runs || !take_token(text, ":")) return FEN_OK;
    bool read = take_king_run(text, position, BLACK) && take_king_run(text, position, WHITE);
    return read ? FEN_OK : FEN_BAD_KING_RUN;
}

// Where the first king wins, the only one there can be has just been crowned.
static FenProblem check_breakthrough(ParsedFen *parsed) {
    Position *position = &parsed->position;
    if (rules_of(position)->goal != FIRST_KING || !position->kings) return FEN_OK;
    if (parsed->turn_unknown) position->turn = kings_of(position, WHITE) ? BLACK : WHITE;
    parsed->turn_unknown = false;
    bool just_crowned = count_squares(position->kings) == 1 && !kings_of(position, position->turn);
    return just_crowned ? FEN_OK : FEN_KING_AFTER_END;
}

// In `W:B:W28:B9` three parts follow the first turn, and the first of them is a side alone.
static void take_second_turn(Cursor *text, ParsedFen *parsed) {
    Cursor after = *text;
    Side turn;
    Side side;
    if (!take_token(&after, ":") || !take_side(&after, &turn)) return;
    Cursor ahead = after;
    if (!take_token(&ahead, ":") || !take_side(&ahead, &side)) return;
    while (ahead.at < ahead.end && !take_word(&ahead, ":"))
        ahead.at++;
    if (!take_side(&ahead, &side)) return;
    parsed->position.turn = turn;
    parsed->turn_unknown = false;
    *text = after;
}

static FenProblem read_parts(Cursor *text, ParsedFen *parsed) {
    bool bracketed = take_token(text, "[");
    take_token(text, "fen");
    take_spaces(text);
    take_quote(text);

    parsed->turn_unknown = take_token(text, "?");
    if (!parsed->turn_unknown && !take_side(text, &parsed->position.turn)) return FEN_NO_TURN;
    Cursor after_turn = *text;
    if (!take_token(&after_turn, ":")) return FEN_NO_TURN;
    take_second_turn(text, parsed);
    bool seen[2] = {false, false};
    for (int i = 0; i < 2; i++) {
        FenProblem problem = read_side(text, parsed, seen);
        if (problem) return problem;
    }

    skip_move_numbers(text);
    FenProblem problem = read_king_runs(text, &parsed->position);
    if (problem) return problem;
    take_token(text, ".");
    take_spaces(text);
    take_quote(text);
    if (bracketed) take_token(text, "]");
    take_spaces(text);
    return text->at == text->end ? check_breakthrough(parsed) : FEN_UNEXPECTED_TEXT;
}

ParsedFen read_fen(Variant variant, Cursor text) {
    ParsedFen parsed = {.position.variant = (uint8_t)variant};
    parsed.problem = read_parts(&text, &parsed);
    parsed.where = text.at;
    return parsed;
}

static char *write_king_runs(char *out, const Position *position) {
    *out++ = ':';
    for (int side = BLACK; side >= WHITE; side--) {
        KingRun run = position->king_runs[side];
        *out++ = '+';
        out = write_small_number(out, run_moves(run));
        if (!run) continue;
        int number = number_of(variant_of(position), run_king(run));
        if (number < 10) *out++ = '0';
        out = write_small_number(out, number);
    }
    return out;
}

FenText write_fen(const Position *position) {
    static const char LETTERS[] = {[WHITE] = 'W', [BLACK] = 'B'};
    Variant variant = variant_of(position);
    FenText fen;
    char *out = fen.text;
    *out++ = LETTERS[position->turn];
    for (Side side = WHITE; side <= BLACK; side++) {
        *out++ = ':';
        *out++ = LETTERS[side];
        uint64_t numbers = numbers_of(variant, position->pieces[side]);
        uint64_t kings = numbers_of(variant, kings_of(position, side));
        FOR_EACH_SQUARE (number, numbers) {
            if (number != first_square(numbers)) *out++ = ',';
            if (contains(kings, number)) *out++ = 'K';
            out = write_small_number(out, number);
        }
    }
    if (rules_of(position)->limits_king_runs &&
        position->king_runs[WHITE] | position->king_runs[BLACK])
        out = write_king_runs(out, position);
    *out = '\0';
    return fen;
}
