// The game is the longest legal line that agrees with the move numbers. Each move of the text is
// offered to each line so far, which plays it, passes over it, or both. A line that has begun a run
// must play all of it.
#include "notation/paste/paste.h"

enum { MAX_LINES = 48, RUN_AFTER_REMARK = 6 };

// A move, and the line that ends with it. Without `move` it is the start or a slip: what stood in
// the place of the next move, and was not legal.
typedef struct Node {
    struct Node *parent, *slip, *next_slip; // `slip` is the highest in rank after it
    Token *token, *reply;                   // the bracket that it stands in
    const Token *run;                       // the first move of the run that it must go on with
    const struct Node *before_reply;
    Position after;
    Move move;
    Rank rank;
    Rank bar;                  // what its next move needs, having passed over one that was legal
    int plies, apart, sequels; // its moves; those that stand apart; those tried after it
    int next_ply;              // by the numbers, which count once it `is_numbered`
    bool is_numbered, after_word;
    bool after_remark;         // words or other moves part it from the move before
    bool is_sure, is_run_sure; // it counts even if no later move needs it
    bool is_behind;            // later numbers have passed, so only its own can take it up again
    bool is_dropped;
} Node;

typedef struct {
    Arena arena;
    Node *lines[2 * MAX_LINES], *slips;
    int count;
    Token *token, *reply; // the move on offer
    const Token *number;
    Run run;
    const Token *passed;        // the last word or move before it, outside brackets
    const Token *sentence_move; // the last move before it in its sentence
} Search;

static bool follows(const Search *search, const Node *line) {
    return line->token >= search->passed;
}

static bool is_bound(const Search *search, const Node *line) {
    return search->reply ? line->reply == search->reply : line->run == search->run.first;
}

// How many plies the number on offer is ahead of the line. Its first number may be any.
static int plies_ahead(const Search *search, const Node *line) {
    const Token *number = search->number;
    if (!number) return 0;
    bool is_free = line->parent ? !line->is_numbered && follows(search, line)
                                : !line->is_numbered || number->number == 1;
    return is_free ? number->for_black - line->next_ply % 2 : ply_of(number) - line->next_ply;
}

// Files number their moves wrongly too, and some give Black's number without its three dots.
static bool is_turn(const Search *search, const Node *line, bool is_awaited) {
    const Run *run = &search->run;
    bool is_new = !is_bound(search, line);
    bool is_next = follows(search, line);
    if (is_new && search->reply &&
        (!is_next || line->bar || is(line->token, TOKEN_SETUP) ||
         search->token != first_inside(search->reply)))
        return false;
    if (is_new && !search->reply && !search->number)
        return search->token == run->first &&
               (run->ply != NO_PLY && line->is_numbered && !is_next ? run->ply == line->next_ply
                                                                    : !line->is_behind);
    int ahead = plies_ahead(search, line);
    if (ahead == 0 || (ahead == -1 && line->next_ply % 2 && is_legal(&line->after, search->token)))
        return true;
    return is_next && !is_awaited && !search->reply && !run->after_word &&
           (!is_new || run->rank == APART) && !is(search->token, TOKEN_WORD);
}

// Whether the line could end with the run: the deeper in a sentence, the more moves it takes. The
// most are needed after another move of that sentence, whose variation it may be.
static bool is_sure_run(const Search *search, const Node *line) {
    const Run *run = &search->run;
    int needed = run->rank == BY_SENTENCE ? 1 : run->before_word && line->parent ? 4 : 2;
    if (search->sentence_move > line->token) needed = RUN_AFTER_REMARK;
    if (run->ply == NO_PLY) needed = !line->parent ? 2 : run->rank == BY_SENTENCE ? 3 : LONG_RUN;
    if (run->rank == APART || run->ply != NO_PLY) return run->rank == APART || run->moves >= needed;
    return !line->is_numbered && (follows(search, line) ? !run->after_word : run->moves >= needed);
}

// What the offer would be after the line.
static Node weigh(const Search *search, Node *line) {
    const Run *run = &search->run;
    bool is_new = !is_bound(search, line);
    bool opens = search->token == run->first;
    Node node = {line, .token = search->token, .reply = search->reply, .run = run->first,
                 .after = line->after};
    node.rank =
        is_new && (!opens || (run->ply == NO_PLY && run->rank < APART)) ? MENTIONED : run->rank;
    node.is_sure = node.is_run_sure =
        is_new ? opens && is_sure_run(search, line) : line->is_run_sure;
    if (search->reply) {
        node.rank = BY_SENTENCE;
        node.is_sure = line->is_sure && !search->reply->has_words;
        node.run = line->run, node.is_run_sure = line->is_run_sure;
        node.before_reply = is_new ? line : line->before_reply;
    }
    node.plies = line->plies + 1;
    node.apart = line->apart + (node.rank == APART);
    node.next_ply =
        (search->number ? ply_of(search->number) / 2 * 2 + line->next_ply % 2 : line->next_ply) + 1;
    node.is_numbered = line->is_numbered || search->number;
    node.after_word = run->after_word;
    node.after_remark = !follows(search, line);
    return node;
}

// Returns whether it is the end of the line.
static bool note_slip(Search *search, Node *line) {
    const Token *token = search->token;
    bool is_new = !is_bound(search, line);
    if (search->reply || (is_new && token != search->run.first)) return !is_new;
    Node slip = weigh(search, line);
    if (is_new && !search->number) {
        // Titles begin with dates and scores, and remarks with moves of any turn.
        bool is_due =
            !slip.after_remark && (!line->is_numbered || token->line_breaks <= line->next_ply % 2);
        bool is_game =
            (line->is_numbered && !slip.after_word && search->run.ply == line->next_ply) ||
            (is(token, TOKEN_MOVE) ? slip.rank == APART : is_due);
        if (!is_game && slip.after_remark) return false;
        if (!is_game) slip.rank = MENTIONED, slip.is_sure = false;
    }
    if (is_new && slip.rank == IN_SENTENCE && search->sentence_move > line->token)
        slip.rank = MENTIONED;
    line->is_behind |= search->number != NULL;
    slip.next_slip = line->slip ? line->slip->next_slip : search->slips;
    if (line->slip && line->slip->rank < slip.rank) *line->slip = slip;
    if (!line->slip && (line->slip = arena_alloc(&search->arena, sizeof slip)))
        *(search->slips = line->slip) = slip;
    return !is_new || (slip.is_sure && slip.rank == APART && !slip.after_remark);
}

// When a turn is played again, what was taken for it from a bracket or a sentence was a remark.
static void overrule(const Search *search, const Node *by, int count, bool is_legal) {
    const Node *line = by->parent;
    bool is_due = search->number && plies_ahead(search, line) == 0;
    bool replays = !by->after_remark &&
                   (is_due || (is_legal && (by->rank == APART || is_bound(search, line))));
    for (Node *const *other = search->lines; other < search->lines + count; other++)
        if ((*other)->plies > line->plies)
            (*other)->is_dropped |= (replays && (*other)->before_reply == line) ||
                                    (is_due && by->rank == APART && (*other)->apart <= line->apart);
}

// Returns whether the offer is a slip to the line.
static bool offer_to(Search *search, Node *line, int count) {
    Node node = weigh(search, line);
    bool must_play = is_bound(search, line) || (node.rank == APART && !node.after_remark);
    if ((node.rank < line->bar && !must_play) || line->plies > MAX_GAME_PLIES) return false;
    MoveList matches;
    find_matches(&line->after, search->token, &matches);
    if (!search->reply) overrule(search, &node, count, matches.count > 0);
    for (int i = 0; i < matches.count && search->count < 2 * MAX_LINES; i++, line->sequels++) {
        node.after = play(&line->after, node.move = matches.moves[i]);
        Node *kept = arena_alloc(&search->arena, sizeof node);
        if (kept) *(search->lines[search->count++] = kept) = node;
    }
    if (search->number && node.is_sure)
        line->next_ply = node.next_ply - 1, line->is_numbered = true;
    if (matches.count > 0 && (search->reply || node.rank == APART)) line->bar = node.rank;
    line->is_dropped |= matches.count > 0 && must_play;
    return matches.count == 0;
}

static bool is_shorter(const Node *a, const Node *b) {
    return a->apart != b->apart ? a->apart < b->apart : a->plies < b->plies;
}

static void offer(Search *search, Token *token) {
    Node **lines = search->lines;
    int count = search->count;
    search->number = number_before(search->token = token);
    bool is_awaited = false;
    bool has_slipped[MAX_LINES];
    for (int i = 0; i < count; i++)
        is_awaited |= lines[i]->parent && plies_ahead(search, lines[i]) == 0;
    for (int i = 0; i < count; i++) {
        bool is_offered = is_turn(search, lines[i], is_awaited);
        has_slipped[i] = is_offered && offer_to(search, lines[i], count);
        if (is_offered || search->reply) continue;
        lines[i]->run = NULL;
        lines[i]->is_behind |= plies_ahead(search, lines[i]) > 0;
    }
    // It is no slip if a line can play it that has as many moves which stand apart.
    int most_apart = -1;
    for (int i = count; i < search->count; i++)
        if (lines[i]->parent->apart > most_apart) most_apart = lines[i]->parent->apart;
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        Node *line = lines[i];
        if (i < count && has_slipped[i] && !line->is_dropped)
            line->is_dropped =
                line->apart > most_apart ? note_slip(search, line) : is_bound(search, line);
        int place = kept < MAX_LINES ? kept : 0; // or that of the shortest
        for (int other = 1; kept == MAX_LINES && other < kept; other++)
            if (!is_shorter(lines[place], lines[other])) place = other;
        if (line->is_dropped || (kept == MAX_LINES && !is_shorter(lines[place], line))) continue;
        lines[place] = line;
        kept += kept < MAX_LINES;
    }
    search->count = kept;
}

// Gives where it stops. Without `marks`, it is enough to know that every line has ended in a slip.
static Token *offer_all(Search *search, Token *from, const Token *end, bool marks) {
    Run *run = &search->run;
    Token *token = from;
    for (; token < end && token->kind < TOKEN_SETUP; token += token->span + 1) {
        if (!search->count && search->slips && search->slips->is_sure && !marks) break;
        if (is(token, TOKEN_WORD) && token->number == NULL_MOVE && is(end, TOKEN_CLOSE)) break;
        for (int i = 0; i <= token->span; i++)
            token[i].later_ply = NO_PLY;
        if (!token->in_sentence) search->sentence_move = from - 1;
        search->reply = is(token, TOKEN_OPEN) ? token : NULL;
        for (Token *inner = token + 1; inner <= token + token->span; inner += inner->span + 1)
            if (is_move_like(inner)) offer(search, inner);
        if (stands_for_move(token)) {
            if (token >= run->end) *run = measure_run(token, end);
            bool is_game =
                is_move_like(token) && (!run->after_word || run->moves >= RUN_AFTER_REMARK);
            if (token == run->first && is_game) token->later_ply = run->ply;
            offer(search, token);
            search->sentence_move = token;
        }
        if (is(token, TOKEN_WORD) || is_move_like(token)) search->passed = token;
    }
    for (Token *earlier = token - 1; earlier-- > from;)
        if (earlier[1].later_ply > earlier->later_ply) earlier->later_ply = earlier[1].later_ply;
    return token;
}

// Moves both to where their lines part. Returns false if one line holds the other.
static bool find_fork(const Node **a, const Node **b) {
    while ((*a)->plies != (*b)->plies || (*a)->parent != (*b)->parent) {
        const Node **longer = (*a)->plies > (*b)->plies ? a : b;
        *longer = (*longer)->parent;
    }
    return *a != *b;
}

// Where two lines part, the move of higher rank is the game's, or else the first.
static bool outranks(const Node *a, const Node *b) {
    int lead = a->plies - b->plies;
    if (!find_fork(&a, &b) || a->token == b->token) return lead > 0;
    return a->rank != b->rank ? a->rank > b->rank
                              : a->token < b->token && (a->move || a->rank > MENTIONED);
}

// The longest line that is sure of its last move, unless a slip outranks it. A slip counts if it is
// sure, or if the numbers go on after it.
static const Node *choose(const Search *search, const Node *best, const Token *end) {
    for (int i = 0; i < search->count; i++) {
        const Node *line = search->lines[i];
        while (!line->is_sure)
            line = line->parent;
        if (line->plies != best->plies ? line->plies > best->plies : outranks(line, best))
            best = line;
    }
    for (const Node *slip = search->slips; slip; slip = slip->next_slip) {
        bool goes_on = slip->token + 1 < end && slip->token[1].later_ply >= slip->next_ply;
        if ((slip->is_sure || goes_on) && outranks(slip, best)) best = slip;
    }
    return best;
}

// Notes a rival that could as well be the game. If words lead to the best line where they part, and
// it rests on sentences alone or the rival comes last, that is an error: gives its move there.
static const Node *compare(const Node *best, const Node *rival, FoundLine *found, bool marks) {
    const Node *ours = best;
    const Node *theirs = rival;
    if (marks && rival->parent && !find_fork(&ours, &theirs) && best->sequels == 1) {
        for (theirs = rival; theirs->plies > best->plies + 1;)
            theirs = theirs->parent;
        theirs->token->is_rival |=
            theirs->parent == best && !theirs->reply && theirs->rank > MENTIONED;
        return NULL;
    }
    if (!find_fork(&ours, &theirs) || !ours->parent || !rival->is_sure ||
        theirs->rank < ours->rank || theirs->reply)
        return NULL;
    ours->token->is_ambiguous |=
        marks && ours->token == theirs->token && best->plies == rival->plies;
    if (ours->token == theirs->token || ours->move == theirs->move) return NULL;
    bool is_last_word = theirs->token > best->token;
    bool is_in_sentences = true;
    for (const Node *node = best; node != ours->parent; node = node->parent)
        is_in_sentences &= node->after_word;
    theirs->token->is_rival |= marks && (is_last_word || best->plies == rival->plies);
    bool is_parted = ours->after_remark || (ours->rank < APART && ours->token[-1].line_breaks > 1);
    if (!is_parted || !(is_last_word || is_in_sentences)) return NULL;
    theirs->token->is_rival = false;
    found->offered[0] = ours->move;
    found->offered[1] = theirs->move;
    return ours;
}

FoundLine find_line(Record *record, Token *from, Token *end, const ParsedFen *start, bool marks) {
    Search search = {.run.end = from, .passed = from - 1, .sentence_move = from - 1};
    Node roots[2];
    for (; search.count <= start->turn_unknown; search.count++) {
        Node *root = search.lines[search.count] = &roots[search.count];
        *root = (Node){.token = from - 1, .after = start->position, .is_sure = true};
        if (search.count) root->after.turn = opponent(root->after.turn);
        root->next_ply = half_turn(&root->after);
    }
    FoundLine found = {.stop = offer_all(&search, from, end, marks)};
    const Node *best = choose(&search, roots, found.stop);
    const Node *fault = best->parent && !best->move ? best : NULL;
    for (int i = 0; i < search.count && !fault; i++)
        fault = compare(best, search.lines[i], &found, marks);
    if (fault) best = fault->parent, found.fault = fault->token;
    // Later numbers show that moves are missing, at the first thing that was passed over.
    Token *next = best->token + 1;
    bool is_short =
        next < found.stop && next->later_ply > best->next_ply && best->plies <= MAX_GAME_PLIES;
    for (; is_short && !found.fault && next < found.stop; next += next->span + 1)
        if (is(next, TOKEN_WORD) || is_move_like(next)) found.fault = next;
    if (!found.fault && found.stop < end && is(found.stop, TOKEN_BROKEN)) found.fault = found.stop;
    found.last = best->token;
    found.position = best->after;
    found.plies = best->plies;
    for (; best->parent; best = best->parent) {
        if (marks) best->token->move = best->move;
        if (marks && best->reply) best->reply->is_reply = true;
    }
    found.first_turn = best->after.turn;
    record->arena->failed |= search.arena.failed;
    arena_release(&search.arena);
    return found;
}
