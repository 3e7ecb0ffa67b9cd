// A FEN without its tag, or two lists as books give them: `Blancs : 27, 32, D48`, `Noirs : 6, 16`.
// A position is understood whole or not at all.
#include "notation/paste/paste.h"

// Lists are first spelt with a sign for each word. Beside those of WORDS: `#` is a number, `g` a
// king's letter that touches one, `-` joins two, `P` is a blank line and `?` is anything else.
static const char WORD_SIGNS[] = "WBmkKlo&s";
static const char *const WORDS[] = {
    "white\0blancs\0blanc\0wit\0",
    "black\0noirs\0noir\0zwart\0",
    "men\0man\0pieces\0piece\0pions\0pion\0schijven\0schijf\0",
    "king\0dame\0dam\0",
    "kings\0dames\0dammen\0",
    "k\0d\0",
    "on\0at\0sur\0op\0",
    "and\0et\0en\0les\0with\0avec\0met\0a\0une\0een\0+\0&\0",
    "solution\0oplossing\0trait\0",
};

enum { MAX_SIGNS = 250, FEWEST_IN_SENTENCE = 6, WIDEST_SLASH = 4 };

typedef struct {
    char signs[MAX_SIGNS + 4];
    Cursor texts[MAX_SIGNS + 4];
    int numbers[MAX_SIGNS + 4];
    ParsedFen fen;
    int squares;
} Lists;

// NUL at the first move. In a list a full stop may follow a square: `Black: 7, 19. 32-28`.
static char take_number_sign(Cursor *text, int *number, char before, bool in_list) {
    Cursor start = *text;
    Path path;
    take_number(text, number);
    Cursor after = {text->at + (text->at < text->end), text->end};
    take_blanks(&after);
    bool awaits = in_list && !is_one_of(before, "#;)g");
    if (!at_numbered_move(start)) {
        bool is_move = !awaits && take_move(INTERNATIONAL, &start, &path) &&
                       (!in_list || path.squares[0] > path.squares[1]);
        return is_move || next_sign(*text) == 'x' ? '\0' : '#';
    }
    bool is_square = awaits || (in_list && is_line_break(next_byte(after)));
    if (!is_square && (*number == 1 || !in_list)) return '\0';
    return is_square && (*number != 1 || !is_one_of(before, ",#")) ? '#' : '?';
}

static char take_sign(Cursor *text, bool after_number, bool touches) {
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        Cursor rest = *text;
        if (!take_listed(&rest, WORDS[i]) || is_letter(next_byte(rest))) continue;
        *text = rest;
        return (char)(WORD_SIGNS[i] == 'l' && after_number && touches ? 'g' : WORD_SIGNS[i]);
    }
    char sign = next_sign(*text);
    if (take_dash(text) || take_word(text, "/"))
        return after_number && (take_blanks(text), is_digit(next_sign(*text))) ? '-' : ';';
    if (take_listed(text, ",\0;\0:\0.\0(\0)\0"))
        return (char)(sign == '.' && is_digit(next_byte(*text)) ? '?' : sign);
    do
        text->at++;
    while (is_letter(sign) && is_letter(next_byte(*text)));
    return '?';
}

// Up to the first move, the next tag or comment, or the fourth name of a side.
static void spell(Cursor text, Lists *lists, bool *cut) {
    bool in_list = false;
    int sides = 0, count = 0;
    for (char before = ' '; count < MAX_SIGNS && sides < 4; before = lists->signs[count++]) {
        const char *start = text.at;
        int line_breaks = skip_spaces(&text, 0);
        const char *at = text.at;
        char sign = line_breaks > 1 ? 'P' : '\n';
        bool is_tag = next_byte(text) == '[' && (is_one_of(before, "\nP") || at_tag(text));
        if (!line_breaks && (at == text.end || *at == '{' || is_tag)) break;
        if (!line_breaks)
            sign = (char)(is_digit(next_sign(text))
                              ? take_number_sign(&text, &lists->numbers[count], before, in_list)
                              : take_sign(&text, before == '#', at == start));
        if (!(lists->signs[count] = sign)) break;
        lists->texts[count] = (Cursor){at, text.at};
        sides += sign == 'W' || sign == 'B';
        if (is_one_of(sign, "?s.\nPWBmkKl"))
            in_list = is_one_of(sign, "WBmkKl") ||
                      (in_list && sign == '\n' && is_one_of(before, "WB,:&"));
        if (sides == 0 || (count == 1 && sign == '?')) sides = 4; // mere prose
    }
    memset(lists->signs + count, 0, 4);
    *cut |= count > 1 && span_length(text) < sizeof(MoveText);
}

static void require(Lists *lists, bool holds, FenProblem problem, const char *sign) {
    if (holds || lists->fen.problem) return;
    lists->fen.problem = problem;
    lists->fen.where = lists->texts[sign - lists->signs - !*sign].at;
}

// A square or a range, and a word after it that makes it a king. Gives its last sign.
static const char *read_squares(Lists *lists, const char *at, Side side, bool is_king) {
    const int *numbers = &lists->numbers[at - lists->signs], first = *numbers;
    // In `27-32-38` the dashes make no ranges. Dutch problemists write short ones as `7/9`.
    bool is_range = at[1] == '-' && at[2] == '#' && !strstr(lists->signs, "-#-");
    const Cursor *texts = &lists->texts[at - lists->signs];
    // Beside such a list, a lone `31-35` or `1-20` may be either.
    int other = at[-1] != '-' && !strncmp(at, "#-#", 3) && at[3] != '-' ? numbers[2] : 0;
    bool may_be_range = other > first && (other - first < 5 || (first % 5 == 1 && other % 5 == 0));
    require(lists, is_range || !may_be_range || *texts->end == ' ', FEN_UNEXPECTED_TEXT, at);
    int widest = is_range && *texts[1].at == '/' ? WIDEST_SLASH : SQUARE_COUNT;
    if (is_range && (texts[1].at > texts[0].end || texts[1].end[-1] == ' ')) widest = 1; // `7 - 9`
    at += is_range ? 2 : 0;
    int last = lists->numbers[at - lists->signs];
    require(lists, last >= first, FEN_REVERSED_RANGE, at);
    bool is_bracketed = at[1] == '(' && is_one_of(at[2], "kl") && at[3] == ')';
    bool has_word = is_bracketed || at[1] == 'g' || (at[1] == 'k' && !is_one_of(at[2], "#o:&"));
    require(lists, last - first <= widest && !(has_word && is_range), FEN_UNEXPECTED_TEXT, at);
    for (int number = first; number <= last && !lists->fen.problem; number++) {
        lists->fen.number = number;
        FenProblem problem = place_piece(&lists->fen, side, is_king || has_word);
        require(lists, !problem, problem, at);
    }
    lists->squares++;
    return at + (is_bracketed ? 3 : has_word);
}

// `(3)`, `3 pions :` or `2 kings on`. It must agree with the squares, and is never one of them.
static bool is_count(const Lists *lists, const char *at) {
    const int *number = &lists->numbers[at - lists->signs];
    if (*at != '#') return false;
    if (at[-1] == '(' && (at[1] == ')' || (is_one_of(at[1], "mkK") && at[2] == ')'))) return true;
    return is_one_of(at[1], "mkK") && is_one_of(at[2], "#o:") &&
           *number <= (at[1] == 'k' ? 1 : MAX_PIECES) && (at[-1] != '#' || *number < number[-1]);
}

static void check_counts(Lists *lists, const char *at, const char *end, Side side) {
    int all = piece_count(&lists->fen.position, side);
    int kings = count_squares(kings_of(&lists->fen.position, side));
    for (; at < end; at++) {
        if (!is_count(lists, at)) continue;
        int count = lists->numbers[at - lists->signs];
        bool is_of_kings = is_one_of(at[1], "kK") || (at[1] == ')' && at[-2] == 'K');
        bool agrees =
            is_of_kings ? count == kings : count == all || (at[1] == 'm' && count == all - kings);
        // After a comma, `2 kings 4` may as well begin with a square.
        require(lists, agrees && (at[-1] != ',' || at[2] != '#'), FEN_UNEXPECTED_TEXT, at);
    }
}

// After the name of a side. Gives the end of its last square or count, or NULL without a square.
static const char *read_list(Lists *lists, const char *name) {
    Side side = *name == 'W' ? WHITE : BLACK;
    const char *end = NULL;
    const char *word = NULL; // for pieces, which still lacks its squares
    char pieces = 'm';       // `?` after the one king or the list of kings, when nothing tells
    for (const char *at = name + 1; *at; at++) {
        const char *next = at + strspn(at, ".\nP");
        if (is_count(lists, at)) {
            at += at[-1] != '(' ? 0 : at[1] == ')' ? 1 : 2;
            if (end) end = at + 1;
        } else if (*at == '#') {
            require(lists, pieces != '?' || at[-1] == 'l', FEN_UNEXPECTED_TEXT, at);
            at = read_squares(lists, at, side, pieces != 'm' || at[-1] == 'l');
            end = at + 1;
            word = NULL;
            if (pieces == 'k') pieces = '?';
        } else if (is_one_of(*at, "mkK") || (*at == 'l' && at[1] != '#')) {
            require(lists, !word && at[1] != '&' && at[1] != ',', FEN_UNEXPECTED_TEXT, at);
            pieces = (char)(*at == 'l' ? 'k' : *at);
            word = at;
        } else if (is_one_of(*at, ";)")) {
            if (pieces == 'K') pieces = '?';
        } else if (!is_one_of(*at, ",:o&(-l") && !(*at == '\n' && is_one_of(at[-1], "WB,:&")) &&
                   !(next > at && (is_one_of(*next, "mkKl") || is_count(lists, next)))) {
            break;
        }
    }
    if (end)
        require(lists, !word && end < lists->signs + MAX_SIGNS, FEN_UNEXPECTED_TEXT,
                word ? word : end);
    if (end) check_counts(lists, name + 1, end, side);
    return end && *end == ')' ? end + 1 : end;
}

// Nothing may look like more of the lists: an unknown word in their sentence or, in their
// paragraph, a number that begins a sentence or stands with a king. Gives the end of what does.
static const char *check_sequel(Lists *lists, const char *end) {
    const char *at = end + strspn(end, ",;&-");
    bool is_more = *at && !is_one_of(*at, ".\nPWBs");
    bool has_king = false;
    bool has_number = false;
    for (; *at && *at != 'P' && !(is_more && *at == '\n'); at++) {
        const char *name = *at == '#' ? at + 1 + strspn(at + 1, ".)\n") : at; // the next one's
        if (is_one_of(*name, "WB") && is_one_of(name[1], ":#(") && is_one_of(at[-1], ".\n:")) break;
        bool is_square = *at == '#' && is_square_number(lists->numbers[at - lists->signs]);
        has_number |= is_square;
        has_king |= is_one_of(*at, "kKg") || (*at == 'l' && is_one_of(at[1], "#)"));
        is_more |= (is_square && (is_one_of(at[-1], ".\n#") || (at[-1] == ',' && at[-2] == '#'))) ||
                   (has_number && has_king);
    }
    // `White king: 46` in the next paragraph, unless that is another position.
    const char *name = *at == 'P' && is_one_of(at[1], "WB") && is_one_of(at[2], "kK") ? at + 1 : "";
    bool is_addition = *name && is_one_of(at[3], ":#o") && !strchr(at, *name == 'W' ? 'B' : 'W');
    require(lists, !is_more && !is_addition, FEN_UNEXPECTED_TEXT, end);
    return is_more ? at : end;
}

static bool take_lists(Cursor *text, Variant variant, bool begins_line, ParsedFen *fen, bool *cut) {
    Lists lists;
    lists.fen = (ParsedFen){.position.variant = (uint8_t)variant, .turn_unknown = true};
    lists.squares = 0;
    spell(*text, &lists, cut);
    const char *end = is_one_of(*lists.signs, "WB") ? read_list(&lists, lists.signs) : NULL;
    const char *other = end ? strchr(end, *lists.signs == 'W' ? 'B' : 'W') : NULL;
    bool is_announced = begins_line || (end && lists.signs[1] == ':');
    if (!other) return false;
    require(&lists, end + strspn(end, ",;.&\nP") == other, FEN_UNEXPECTED_TEXT, end);
    if ((lists.fen.problem && !is_announced) || !(end = read_list(&lists, other))) return false;
    end = check_sequel(&lists, end);
    // `White 2, Black 0` is a score, and a remark may name a few squares of each side.
    if (lists.squares == 2 ? !begins_line || lists.fen.problem
                           : !is_announced && lists.squares < FEWEST_IN_SENTENCE)
        return false;
    text->at = lists.texts[end - lists.signs - 1].end;
    *fen = lists.fen;
    return true;
}

// It ends with its line or where the solution begins, and the words before that are none of it.
static bool take_bare_fen(Cursor *text, Token *token) {
    Cursor rest = *text;
    if (token->line_breaks && take_number(&rest, &(int){0})) take_listed(&rest, ".\0)\0:\0");
    take_next(&rest, "fen:\0fen\0");
    take_blanks(&rest);
    token->value.at = rest.at;
    take_quote(&rest);
    if (!take_listed(&rest, "w\0b\0?\0") || !take_next(&rest, ":\0") ||
        !take_next(&rest, "wk\0bk\0w\0b\0") || is_letter(next_byte(rest)))
        return false;
    const char *end = rest.at; // of the last word that is surely the FEN's
    for (; rest.at < rest.end && *rest.at != '{'; rest.at++) {
        Cursor next = rest; // it may be folded at a comma
        if (is_line_break(*rest.at) &&
            (skip_spaces(&next, 0) > 1 ||
             !is_one_of(next_byte(next), end[-1] == ',' ? "K123456789" : ",") ||
             take_token(&next, &(Token){0}) != TOKEN_WORD))
            break;
        Token move = {0};
        bool is_apart =
            rest.at > end && is_one_of(rest.at[-1], " \t(;") && !is_one_of(end[-1], ",:-WK");
        if (is_apart && is_digit(*rest.at) &&
            take_token(&(Cursor){rest.at, rest.end}, &move) != TOKEN_WORD &&
            (!is(&move, TOKEN_NUMBER) || at_numbered_move(rest)))
            break;
        if (is_digit(*rest.at) || (rest.at == end && !is_one_of(*rest.at, " \t;(\r\n")) ||
            (*rest.at == ':' && rest.at[-1] == ' '))
            end = rest.at + 1;
    }
    bool is_whole = end[-1] != ':' && !mentions((Cursor){end, rest.at}, WORDS[3]);
    text->at = is_whole ? end : rest.at;
    return true;
}

bool take_position(Cursor *text, Token *token) {
    const Token *before = token - 1;
    bool begins_line = token->line_breaks || (is(before, TOKEN_NUMBER) && before->line_breaks);
    bool has_label = token->in_sentence && is(before, TOKEN_WORD);
    ParsedFen fen;
    token->value.at = text->at;
    // `Kings: white 50, black 1` is more than the lists can say.
    Cursor label = before->text;
    if (span_length(label) > sizeof "dammen:") label.at = label.end - sizeof "dammen:";
    bool is_lists = is_one_of((char)(*text->at | 0x20), "wbnz") &&
                    !(has_label && mentions(label, WORDS[3])) &&
                    take_lists(text, INTERNATIONAL, begins_line, &fen, &token->cut);
    if (!is_lists && !((token->line_breaks || has_label) && take_bare_fen(text, token)))
        return false;
    token->value.end = text->at;
    return true;
}

ParsedFen read_pasted_position(Variant variant, Cursor position, const char *end_of_text) {
    ParsedFen fen;
    Cursor lists = {position.at, end_of_text};
    bool is_lists = take_lists(&lists, variant, /*begins_line=*/true, &fen, &(bool){0});
    return is_lists ? fen : read_fen(variant, position);
}

// A list is numbers of squares with no word between them. Dates, times and moves are none.
const char *find_unread_lists(Cursor text, const int origins[2]) {
    static const char JOINS[] = ".\0:\0/\0x\0 to \0 \u00E0 \0 t/m \0 bis \0 \u0434\u043E \0";
    const char *first = NULL;
    int lists = 0, long_lists = 0, length = 0, letters = 0;
    bool has_origin[2] = {!origins[0], !origins[1]};
    for (Cursor start = text; text.at < text.end; start = text) {
        int number;
        if (!take_number(&text, &number)) {
            char byte = *text.at++;
            letters = byte == ',' ? 0
                                  : letters + (is_letter(byte) || byte == ':' ||
                                               (unsigned char)byte >= 0xC3);
            if (letters > 1 || is_line_break(byte)) length = 0;
            continue;
        }
        bool is_square = is_square_number(number) && (number > 1 || !at_numbered_move(start));
        int last = number, next;
        for (Cursor rest = text;
             (take_listed(&rest, JOINS) || take_dash(&rest)) && take_number(&rest, &next);
             text = rest, last = next)
            is_square &= next > last && is_square_number(next) && !is_one_of(*text.at, ":x");
        letters = 0;
        if (!is_square) continue;
        if (!first) first = start.at;
        lists += ++length == 1;
        long_lists += length == 2;
        for (int i = 0; i < 2; i++)
            has_origin[i] |= origins[i] >= number && origins[i] <= last;
    }
    return long_lists > 1 || (lists > 1 && has_origin[0] && has_origin[1]) ? first : NULL;
}
