#include "notation/pdn/square_lists.h"

#include "notation/move_text.h"

// In English, French and Dutch, a longer word before its own beginning.
static const char *const SIDES[] = {
    [WHITE] = "white\0blancs\0blanc\0wit\0", [BLACK] = "black\0noirs\0noir\0zwart\0"};
static const char KINGS[] = "kings\0king\0dames\0dame\0dammen\0dam\0";
static const char MEN[] = "men\0man\0pieces\0pions\0pion\0schijven\0schijf\0";
static const char LINKS[] = "and\0on\0at\0et\0en\0sur\0op\0les\0";

// How far the second list is looked for past a text that cannot be read.
enum { MAX_UNREAD_BYTES = 100, FEWEST_IN_SENTENCE = 6 };

typedef struct {
    Cursor text;
    ParsedFen *reading;
    int squares;
    bool dashes_part; // as in `27-32-38`, where they make no ranges
} Lists;

static bool take_whole(Cursor *text, const char *list) {
    Cursor rest = *text;
    if (!take_listed(&rest, list) || is_letter(next_byte(rest))) return false;
    *text = rest;
    return true;
}

static void refuse(ParsedFen *reading, FenProblem problem, const char *where) {
    if (reading->problem) return;
    reading->problem = problem;
    reading->where = where;
}

// As in `Wit (3)` or `3 pions`.
static bool is_count(Cursor after) {
    take_blanks(&after);
    return take_word(&after, ")") || take_whole(&after, MEN) || take_whole(&after, KINGS);
}

// As the time in `Wit: 1.25`.
static bool is_decimal(Cursor after) {
    return take_listed(&after, ".\0:\0") && is_digit(next_byte(after));
}

static void add_squares(Lists *lists, Side side, int first, bool king) {
    Cursor ahead = lists->text;
    int last = first;
    if (!lists->dashes_part && take_dash(&ahead) && take_number(&ahead, &last)) {
        Cursor after = ahead;
        lists->dashes_part = take_dash(&after);
        if (lists->dashes_part)
            last = first;
        else
            lists->text = ahead;
    }
    king |= take_whole(&lists->text, "d\0k\0(d)\0(k)\0");
    if (last < first) refuse(lists->reading, FEN_REVERSED_RANGE, lists->text.at);
    for (int number = first; number <= last && !lists->reading->problem; number++) {
        lists->reading->number = number;
        refuse(lists->reading, place_piece(lists->reading, side, king), lists->text.at);
    }
    lists->squares++;
}

// Gives the end of its last square, or NULL if it has none.
static const char *take_list(Lists *lists, Side side) {
    Cursor *text = &lists->text;
    const char *end = NULL;
    bool kings = false;
    bool is_first = true; // since a word
    for (bool goes_on = true;;) {
        take_blanks(text);
        if (goes_on) take_spaces(text);
        Cursor ahead = *text;
        take_spaces(&ahead);
        bool names_kings = take_whole(&ahead, KINGS);
        int number;
        if (names_kings || take_whole(&ahead, MEN)) {
            kings = names_kings;
            is_first = goes_on = true;
            *text = ahead;
        } else if (take_whole(text, LINKS) || take_listed(text, ":\0(\0+\0")) {
            is_first = goes_on = true;
        } else if (take_listed(text, ",\0;\0.\0)\0/\0") || take_dash(text)) {
            goes_on = text->at[-1] == ',';
        } else {
            ahead = *text;
            bool king = take_listed(&ahead, "d\0k\0");
            take_blanks(&ahead);
            if (at_numbered_move(ahead) || !take_number(&ahead, &number) || next_sign(ahead) == 'x')
                return end;
            if (!end && number < 10 && is_decimal(ahead)) return NULL;
            *text = ahead;
            goes_on = false;
            if (is_first && !king && !kings && is_count(ahead)) continue;
            add_squares(lists, side, number, king || kings);
            is_first = false;
            end = text->at;
        }
    }
}

bool take_square_lists(Cursor *text, bool begins_line, ParsedFen *reading, bool *cut) {
    Lists lists = {.text = *text, .reading = reading};
    Side side = take_whole(&lists.text, SIDES[WHITE]) ? WHITE : BLACK;
    if (side == BLACK && !take_whole(&lists.text, SIDES[BLACK])) return false;
    *reading = (ParsedFen){.turn_unknown = true};
    take_blanks(&lists.text);
    bool is_announced = begins_line || next_sign(lists.text) == ':';
    const char *end = take_list(&lists, side);
    take_spaces(&lists.text);
    take_whole(&lists.text, LINKS);
    take_spaces(&lists.text);
    // A list with a slip in it must not pass for prose.
    const char *unread = lists.text.at;
    int leeway = begins_line && lists.squares > 1 ? MAX_UNREAD_BYTES : 0;
    while (end && !take_whole(&lists.text, SIDES[opponent(side)])) {
        refuse(reading, FEN_UNEXPECTED_TEXT, unread);
        if (leeway-- == 0 || lists.text.at == text->end)
            end = NULL;
        else
            lists.text.at++;
    }
    if (end) end = take_list(&lists, opponent(side));
    // So must the second, where more squares follow the slip.
    Cursor rest = lists.text;
    while (rest.at < rest.end && (unsigned char)*rest.at > ' ' && !is_digit(*rest.at))
        rest.at++;
    if (end && is_digit(next_byte(rest)) && rest.at > lists.text.at) {
        refuse(reading, FEN_UNEXPECTED_TEXT, lists.text.at);
        end = rest.at + 1;
    }
    take_spaces(&rest);
    *cut |= rest.at == rest.end;
    // `White 2, Black 0` is a score, and a remark may name a few squares of each side.
    bool is_prose = lists.squares == 2 ? !begins_line || reading->problem
                                       : !is_announced && lists.squares < FEWEST_IN_SENTENCE;
    if (!end || is_prose) return false;
    text->at = end;
    return true;
}

bool says_black_moves(Cursor text) {
    return mentions(text, "black to \0black moves\0black plays\0aux noirs\0noirs jouent\0"
                          "zwart aan zet\0zwart is aan zet\0zwart speelt\0zwart begint\0");
}
