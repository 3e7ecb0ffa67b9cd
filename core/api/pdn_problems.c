#include "api/pdn_problems.h"

#include <stdio.h>
#include <string.h>

// Each message follows the text that it is about, in quotes.
static const Reason PROBLEMS[PDN_CODE_COUNT] = {
    [PDN_NOT_PDN] = {"not-pdn", "is not PDN: there are no tags, moves or position"},
    [PDN_OTHER_GAME] = {"other-game", "is not "},
    [PDN_BAD_FEN] = {"bad-fen", "is not a position: "},
    [PDN_UNREAD_POSITION] =
        {"unread-position",
         "may be a position, but is not understood; give it as a FEN, or after White: and Black:"},
    [PDN_BAD_MOVE] = {"bad-move", "is not a move such as "},
    [PDN_AMBIGUOUS_LINE] = {"ambiguous-line", "may be the game's move or a remark's; put the "
                                              "remark between { and }. The game goes on with"},
    [PDN_ILLEGAL_MOVE] = {"illegal-move", "is not legal: "},
    [PDN_UNEXPECTED_TEXT] = {"unexpected-text", "is not a move; a comment goes between { and }"},
    [PDN_UNCLOSED_COMMENT] = {"unclosed-comment", "opens a comment that is never closed"},
    [PDN_NESTED_COMMENT] = {"nested-comment", "is outside the comment: comments do not nest"},
    [PDN_UNCLOSED_VARIATION] = {"unclosed-variation", "opens a variation that is never closed"},
    [PDN_TOO_DEEP] = {"too-deep", "is too deep: variations nest 64 deep at most"},
    [PDN_TOO_LONG] = {"too-long",
                      "is beyond the limit of 10000 plies in a game, variations included"},
    [PDN_TOO_MANY_PROBLEMS] =
        {"too-many-problems", "has a problem too, but only 100 errors and 100 warnings are listed"},
    [PDN_AMBIGUOUS_MOVE] = {"ambiguous-move", "stands for several captures; it is read as "},
    [PDN_IGNORED_TEXT] = {"ignored-text", "is not PDN, and is left out"},
    [PDN_BARE_COMMENT] = {"bare-comment", "has no braces; it is read as a comment"},
    [PDN_AMBIGUOUS_REMARK] = {"ambiguous-remark",
                              "could be the move played; it is read as a remark"},
    [PDN_DAMAGED_TAG] = {"damaged-tag", "lacks a bracket or a quote; it is read as a tag"},
    [PDN_REPEATED_TAG] = {"repeated-tag", "repeats a tag; the first is kept"},
    [PDN_UNKNOWN_RESULT] = {"unknown-result",
                            "is not a usual result; it is kept as OriginalResult"},
    [PDN_RESULT_CONFLICT] = {"result-conflict",
                             "contradicts the result given before, which is kept"},
    [PDN_UNMATCHED_BRACKET] = {"unmatched-bracket", "has no matching bracket"},
    [PDN_BRACKETED_MOVES] = {"bracketed-moves",
                             "is no alternative to the move before; it is read as played"},
    [PDN_MOVE_IN_COMMENT] = {"move-in-comment", "holds a move and another {; a } may be missing"},
    [PDN_SKIPPED_NUMBER] = {"skipped-number", "skips a move number; moves may be missing"},
    [PDN_REPEATED_NUMBER] = {"repeated-number", "goes back; its move is read as the next one"},
    [PDN_MAYBE_OTHER_GAME] = {"maybe-other-game", "suggests another game; it is read as "},
    [PDN_REPLACED_IN_COMMENT] =
        {"replaced-in-comment",
         "begins with a character that a comment cannot hold; it is replaced"},
    [PDN_REPLACED_IN_TAG] = {"replaced-in-tag", "has a line break, which is replaced by a space"},
    [PDN_RENAMED_TAG] = {"renamed-tag", "is not a valid tag name, and is changed"},
    [PDN_DROPPED_TAG] = {"dropped-tag", "has the name of another tag, and is left out"},
};

static Reason name_game(int type) {
    static const struct {
        int type;
        Reason game;
    } GAMES[] = {
        {GAME_8X8, {"8x8", "a game on an 8x8 board"}},
        {GAME_CHESS, {"chess", "chess"}},
        {21, {"english", "English draughts (8x8 checkers)"}},
        {22, {"italian", "Italian draughts (8x8)"}},
        {23, {"pool", "pool checkers (8x8)"}},
        {24, {"spanish", "Spanish draughts (8x8)"}},
        {25, {"russian", "Russian draughts (8x8)"}},
        {26, {"brazilian", "Brazilian draughts (8x8)"}},
        {27, {"canadian", "Canadian draughts (12x12)"}},
        {28, {"portuguese", "Portuguese draughts (8x8)"}},
        {29, {"czech", "Czech draughts (8x8)"}},
        {30, {"turkish", "Turkish draughts (8x8)"}},
        {31, {"thai", "Thai draughts (8x8)"}},
        {40, {"frisian", "Frisian draughts"}},
        {96, {"breakthrough", "breakthrough draughts"}},
        {97, {"frysk", "Frysk!"}},
        {98, {"losing", "losing draughts"}},
        {20, {"international", "international draughts"}},
        {41, {"spantsiretti", "Spantsiretti draughts (10x8)"}},
    };
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++)
        if (GAMES[i].type == type) return GAMES[i].game;
    return (Reason){"unknown", "another game"};
}

// The beginning of its first line. A terminal would obey a control character, and a reader would
// not see it, so Unicode's picture of it stands in its place.
static Excerpt quote(Cursor text) {
    char start[2 * sizeof(Excerpt)] = "";
    char *out = start;
    for (size_t i = 0; out < start + sizeof(Excerpt) + 1 && i < span_length(text); i++) {
        char byte = text.at[i];
        if (i > 0 && is_line_break(byte)) break;
        if (byte == '\t' || is_line_break(byte)) {
            *out++ = ' ';
        } else if ((unsigned char)byte < ' ') {
            *out++ = '\xE2'; // U+2400 and up
            *out++ = '\x90';
            *out++ = (char)(0x80 + byte);
        } else {
            *out++ = byte;
        }
    }
    return excerpt(start);
}

static bool is_about_move(const PdnProblem *problem) {
    return problem->code == PDN_ILLEGAL_MOVE || problem->code == PDN_AMBIGUOUS_MOVE ||
           problem->code == PDN_AMBIGUOUS_LINE;
}

typedef struct {
    MoveList legal;
    MoveList candidates; // all the legal moves, or those that an ambiguous one stands for
    Refusal refusal;
} MoveFacts;

static void examine_move(const PdnProblem *problem, MoveFacts *facts) {
    Path path;
    Variant variant = variant_of(&problem->position);
    read_move(variant, problem->text, &path);
    generate_moves(&problem->position, &facts->legal);
    sort_moves(variant, &facts->legal);
    match_written(&problem->position, &facts->legal, &path, &facts->candidates);
    if (problem->code == PDN_AMBIGUOUS_LINE)
        facts->candidates = (MoveList){.count = 2, .moves = {problem->chosen, problem->rival}};
    facts->refusal = NOT_REFUSED;
    if (facts->candidates.count > 0) return;
    facts->refusal = explain_written(&problem->position, &facts->legal, &path, &facts->candidates);
    facts->candidates = facts->legal;
}

static void add_words(PdnMessage *message, const char *words) {
    size_t length = strlen(message->text);
    snprintf(message->text + length, sizeof message->text - length, "%s", words);
}

static void describe_move(PdnMessage *message, const PdnProblem *problem) {
    MoveFacts facts;
    examine_move(problem, &facts);
    if (facts.refusal) {
        add_words(message, REFUSAL_REASONS[facts.refusal].meaning);
        add_words(message, problem->position.turn == WHITE ? "; White" : "; Black");
        add_words(message, facts.legal.count > 0 ? " can play" : " has no move");
    } else if (problem->code == PDN_AMBIGUOUS_MOVE) {
        add_words(message, write_move(&problem->position, &facts.legal, problem->chosen).text);
        add_words(message, ", out of");
    }
    for (int i = 0; i < facts.candidates.count; i++) {
        add_words(message, i == 0 ? " " : problem->code == PDN_AMBIGUOUS_LINE ? " or " : ", ");
        if (strlen(message->text) + sizeof(MoveText) + sizeof ", ..." > sizeof message->text) {
            add_words(message, "...");
            return;
        }
        add_words(message,
                  write_move(&problem->position, &facts.legal, facts.candidates.moves[i]).text);
    }
}

static void describe_other_game(PdnMessage *message, const PdnProblem *problem) {
    add_words(message, " but ");
    add_words(message, name_game(problem->game_type).meaning);
    const char *before = "; its moves fit the variant ";
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (!(problem->fits >> variant & 1)) continue;
        add_words(message, before);
        add_words(message, variant_rules(variant)->name);
        before = " or ";
    }
}

PdnMessage describe_pdn_problem(const PdnProblem *problem) {
    PdnMessage message;
    snprintf(message.text, sizeof message.text, "\"%s\" %s", quote(problem->text).text,
             PROBLEMS[problem->code].meaning);
    if (is_about_move(problem)) describe_move(&message, problem);
    const Rules *rules = rules_of(&problem->position);
    if (problem->code == PDN_OTHER_GAME || problem->code == PDN_MAYBE_OTHER_GAME)
        add_words(&message, name_game(rules->game_type).meaning);
    if (problem->code == PDN_OTHER_GAME) describe_other_game(&message, problem);
    if (problem->code == PDN_BAD_MOVE)
        add_words(&message, rules->lettered          ? "c3-d4, on the dark squares"
                            : rules->board.size == 8 ? "22-18, with squares from 1 to 32"
                                                     : "32-28, with squares from 1 to 50");
    if (problem->code == PDN_BAD_FEN)
        add_words(&message,
                  describe_fen_problem(&problem->fen, problem->fen.where > problem->text.end
                                                          ? problem->fen.where
                                                          : problem->text.end)
                      .text);
    return message;
}

static void put_details(Call *call, cJSON *object, const PdnProblem *problem) {
    if (is_about_move(problem)) {
        MoveFacts facts;
        examine_move(problem, &facts);
        if (facts.refusal) put_text(call, object, "reason", REFUSAL_REASONS[facts.refusal].name);
        if (problem->code == PDN_AMBIGUOUS_MOVE)
            put_text(call, object, "chosen",
                     write_move(&problem->position, &facts.legal, problem->chosen).text);
        put_position(call, object, "fen", &problem->position);
        put_moves(call, object, "candidates", &problem->position, &facts.legal, &facts.candidates);
    } else if (problem->code == PDN_OTHER_GAME) {
        put_text(call, object, "reason", name_game(problem->game_type).name);
        cJSON *fits = problem->lists_fits ? put_array(call, object, "fits") : NULL;
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
            if (problem->fits >> variant & 1)
                put_text(call, fits, NULL, variant_rules(variant)->name);
    } else if (problem->code == PDN_BAD_FEN) {
        put_fen_problem(call, object, &problem->fen);
    }
}

void put_problems(Call *call, cJSON *parent, const PdnProblem *problems, Place *place) {
    cJSON *list = put_array(call, parent, "problems");
    for (const PdnProblem *problem = problems; problem; problem = problem->next) {
        cJSON *object = put_object(call, list, NULL);
        advance_place(place, problem->offset);
        put_text(call, object, "severity", pdn_is_error(problem->code) ? "error" : "warning");
        put_text(call, object, "code", PROBLEMS[problem->code].name);
        put_integer(call, object, "line", (int64_t)place->line);
        put_integer(call, object, "column", (int64_t)place->column);
        put_text(call, object, "message", describe_pdn_problem(problem).text);
        put_text(call, object, "text", quote(problem->text).text);
        put_details(call, object, problem);
    }
}
