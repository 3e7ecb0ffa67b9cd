#include "notation/paste/paste.h"

enum { LOOKAHEAD = 100, FEWEST_MOVES = 3, NOT_REACHED = NO_PLY - 1 };

typedef struct {
    Record *record;
    Frame frame;
    const Token *end; // of the tokens so far
    Position usual;
    // What has stood in the game so far.
    bool has_position, has_numbers;
    int weight;                                // of its runs: 2 make it a game
    int reached;                               // the ply that its numbers have come to
    bool after_words, after_gap, after_result; // since its last run
} Framer;

static const Token *depend_on(Framer *framer, const Token *token) {
    if (token > framer->frame.furthest) framer->frame.furthest = token;
    return token;
}

static Run run_at(Framer *framer, const Token *first) {
    Run run = measure_run(first, framer->end);
    depend_on(framer, run.end);
    return run;
}

// Whether a run among words begins a game rather than mention one: it is long, or the numbers go on
// from it and not from the ply `reached` before it.
static bool opens_game(Framer *framer, const Run *run, int reached) {
    int moves = run->rank == APART ? LONG_RUN : run->moves;
    for (const Token *token = run->end; moves < LONG_RUN && token < run->end + LOOKAHEAD &&
                                        !ends_moves(depend_on(framer, token));) {
        Run next = is_move_like(token) ? run_at(framer, token) : (Run){.ply = NO_PLY};
        token = next.end ? next.end : token + token->span + 1;
        if (next.ply == reached) return false;
        if (next.ply == 0 || (next.ply > moves + 1 && !next.after_word)) break;
        if (next.ply == NO_PLY || next.ply > moves + 1) continue;
        if (next.ply + next.moves > moves) moves = next.ply + next.moves;
        if (!next.after_word && (framer->weight == 0 || moves >= FEWEST_MOVES)) return true;
    }
    return moves >= LONG_RUN || (run->rank == BY_SENTENCE && moves >= FEWEST_MOVES);
}

Tag tag_of(const Record *record, const Token *token) {
    Tag tag = {token->text, cursor_over("FEN"), token->value, .quoted = true};
    if (is(token, TOKEN_TAG)) take_tag(&(Cursor){token->text.at, record->source->rest.end}, &tag);
    return tag;
}

// Titles hold dates and scores that look like moves, so after prose it takes more to begin. In a
// picture or a web page chance makes such things, and tags too: there it takes still more.
typedef enum { AT_START, AFTER_PROSE, IN_OTHER_FORMAT } Setting;

static bool begins_game(Framer *framer, const Token *token, Setting setting, bool takes_mention) {
    const Token *next = token + 1;
    if (ends_moves(token)) {
        Tag tag = tag_of(framer->record, token);
        return setting < IN_OTHER_FORMAT ||
               (is_usual_tag(tag.name) && tag.quoted && !tag.damaged) ||
               (is_capital(*tag.name.at) && (is(next, TOKEN_TAG) || is(next, TOKEN_NUMBER)));
    }
    if (is(token, TOKEN_SETUP)) return setting < IN_OTHER_FORMAT;
    if (is(token, TOKEN_RESULT) || is(token, TOKEN_BROKEN))
        return setting == AT_START && ends_moves(next);
    bool is_first = is(token, TOKEN_NUMBER) && token->number == 1;
    if (setting == AT_START && is_first && is_digit(next_byte(next->text)) && !is_move_like(next))
        return true;
    const Token *move = token + is(token, TOKEN_NUMBER);
    move +=
        setting == AT_START && (is(move, TOKEN_OPEN) || (move > token && is(move, TOKEN_COMMENT)));
    if (!is_move_like(move) || (move > token && setting > AT_START && !is_first)) return false;
    bool is_opening = is_legal(&framer->usual, move);
    if (setting == IN_OTHER_FORMAT && !(is_opening && (is_first || is_move_like(next))))
        return false;
    if (move == token && !(is_opening && token->line_breaks) &&
        (is(next, TOKEN_WORD) || (ends_moves(next) && !is(next, TOKEN_END)) ||
         (next->line_breaks && is_legal(&framer->usual, next + is(next, TOKEN_NUMBER))) ||
         (setting > AT_START && !is_opening && !(is(token, TOKEN_MOVE) && is(next, TOKEN_MOVE)))))
        return false;
    if (takes_mention) return true;
    Run run = run_at(framer, move);
    bool is_lone = move == token && run.moves == 1 && run.before_word;
    return (run.rank == BY_SENTENCE && is_opening && !is_lone) ||
           opens_game(framer, &run, NOT_REACHED);
}

// The first token of the next game, or NULL.
static Token *find_start(Framer *framer, Token *token, bool takes_mention) {
    Setting setting = next_byte(token->text) == '<' ? IN_OTHER_FORMAT : AT_START;
    for (; !is(depend_on(framer, token), TOKEN_END); token++) {
        if (begins_game(framer, token, setting, takes_mention)) return token;
        for (const char *at = token->text.at; at < token->text.end && !is(token, TOKEN_COMMENT);
             at++)
            if (setting < IN_OTHER_FORMAT)
                setting = (unsigned char)*at < '\t' ? IN_OTHER_FORMAT : AFTER_PROSE;
    }
    return NULL;
}

// Comments and stray words may stand between tags. A game of tags alone has nothing to end it: the
// next shows by giving a name again, either the very first or one from before a blank line.
static Token *find_header_end(Framer *framer, Token *token) {
    struct Name *names = NULL;
    Token *end = token;
    Token *gap = NULL;
    const char *first = NULL;
    for (; !is(depend_on(framer, token), TOKEN_END); token++) {
        if (is_move_like(token) || is(token, TOKEN_RESULT) || token->kind >= TOKEN_SETUP) break;
        framer->after_gap |= token->line_breaks > 1 && first;
        if (!ends_moves(token)) continue;
        if (framer->after_gap) gap = end;
        Cursor name = tag_of(framer->record, token).name;
        const char *mention = first_mention(framer->record->arena, &names, name);
        if (framer->has_position && is(token, TOKEN_POSITION)) break;
        if (gap && mention && (is_word(name, "fen") || mention < gap->text.at)) return gap;
        if (mention && mention == first) break;
        framer->has_position |= is_word(name, "fen");
        if (!first) first = name.at;
        end = token + 1;
        framer->after_gap = false;
    }
    return end;
}

// With numbers, a game begins at a `1.`. Without, at an opening move after a result or a title.
static bool begins_next_game(Framer *framer, const Run *run) {
    const Token *number = number_before(run->first);
    if (framer->weight < 2 || (number && ply_of(number) != 0) || !is_move_like(run->first))
        return false;
    bool is_opening = is_legal(&framer->usual, run->first);
    bool is_parted = framer->after_gap || framer->after_result;
    if (!number)
        return is_opening && run->rank == APART && run->first->line_breaks &&
               (framer->after_result || (framer->after_words && is_parted && !framer->has_numbers));
    return (is_opening || (!framer->has_position && (is_parted || framer->after_words))) &&
           opens_game(framer, run,
                      is_parted && framer->reached > 2 ? NOT_REACHED : framer->reached);
}

// A result in a sentence, one that begins a line of words and a forcing star do not end a game.
static bool terminates(const Token *token, bool after_words) {
    if (!is(token, TOKEN_RESULT) || is_forcing_star(token)) return false;
    if (token->in_sentence && (after_words || token->number != RESULT_UNKNOWN)) return false;
    return !(token->line_breaks || token->after_stop) || !is(token + 1, TOKEN_WORD) ||
           token[1].line_breaks;
}

static Token *find_end(Framer *framer, Token *token) {
    for (Run run = {.end = token}; !ends_moves(token) && !framer->frame.is_terminated;
         token += token->span + 1) {
        framer->after_gap |= token->line_breaks > 1;
        framer->after_words |= is(token, TOKEN_WORD);
        framer->after_result |= is(token, TOKEN_RESULT) && !is_forcing_star(token);
        framer->after_result |= is(token, TOKEN_VERDICT) && is_capital(*token->text.at);
        framer->frame.is_terminated = terminates(token, framer->after_words);
        if (token < run.end || !stands_for_move(token)) continue;
        run = run_at(framer, token);
        if (begins_next_game(framer, &run))
            return number_before(token) ? number_before(token) : token;
        framer->weight +=
            run.rank == APART || run.moves >= LONG_RUN ? 2 : (run.rank == BY_SENTENCE) * run.moves;
        if (run.after_word && run.ply != framer->reached) continue;
        framer->reached = (run.ply == NO_PLY ? framer->reached : run.ply) + run.moves;
        framer->has_numbers |= run.ply != NO_PLY;
        framer->after_words = framer->after_gap = framer->after_result = false;
    }
    return token;
}

Frame find_frame(Record *record, Tokens *tokens) {
    Framer framer = {record,
                     {tokens->all + 1, .furthest = tokens->all},
                     tokens->all + tokens->count,
                     .usual = start_position(record->variant)};
    Frame *frame = &framer.frame;
    frame->tags = find_start(&framer, frame->title, /*takes_mention=*/false);
    if (!frame->tags) frame->tags = find_start(&framer, frame->title, /*takes_mention=*/true);
    if (!frame->tags) return *frame;
    frame->moves = ends_moves(frame->tags) ? find_header_end(&framer, frame->tags) : frame->tags;
    Token *next = frame->end = find_end(&framer, frame->moves);
    // What follows the terminator is this game's if it is on the same line, or if no other comes.
    while (frame->is_terminated &&
           (is(next, TOKEN_RESULT) || (is(next, TOKEN_COMMENT) && !next->line_breaks)))
        next++;
    framer.weight = 0;
    if (frame->is_terminated && !find_start(&framer, next, /*takes_mention=*/false))
        next = tokens->all + tokens->count - 1;
    depend_on(&framer, frame->next = next);
    return *frame;
}

// A title is the last paragraph before its game or, where no blank line parts the games, the last
// line; but not if that ends a sentence. Once this game has its result, another is a title's.
Token *find_next_title(const Frame *frame, Token *last, const Token *fault, bool has_result) {
    Token *paragraph = NULL, *last_line = NULL;
    Token *words = NULL, *scored = NULL; // the first on their line; the same, if a result follows
    for (Token *token = last + 1; token < frame->end; token += token->span + 1) {
        bool is_text = token > frame->tags && (is(token, TOKEN_WORD) || is(token, TOKEN_NUMBER) ||
                                               is(token, TOKEN_REMARK) || is_move_like(token));
        const Token *result = stated_result(token);
        if (token->line_breaks) words = NULL;
        if (is_text && !words && (token->line_breaks || is(token, TOKEN_WORD))) words = token;
        if (is_text && token->line_breaks) last_line = token;
        if (is_text && token->line_breaks > 1) paragraph = token;
        if (result && token->in_sentence && has_result) scored = words;
        bool is_game = is(token, TOKEN_MOVE) ? !token->line_breaks : result && !paragraph;
        if ((!token->in_sentence && is_game) || (fault && token <= fault))
            paragraph = last_line = words = scored = NULL;
        has_result |= result && !token->in_sentence;
    }
    bool has_gap = frame->end->line_breaks > 1;
    Token *title = paragraph ? paragraph : has_gap ? NULL : last_line;
    if (frame->end->after_stop && (!paragraph || has_gap)) title = NULL;
    if (scored && (!title || scored < title)) title = scored;
    return title ? title : frame->end;
}
