// Game records in Portable Draughts Notation, and reading them as people write them.
#ifndef DAMIER_NOTATION_PDN_H
#define DAMIER_NOTATION_PDN_H

#include "notation/arena.h"
#include "notation/fen.h"
#include "notation/move_text.h"

enum {
    PDN_MAX_DEPTH = 64,
    PDN_MAX_NAG = NUMBER_TOO_LARGE - 1,
    PDN_MAX_PROBLEMS = 100,
    PDN_TEXT_BYTES = 8, // a shorter move is padded with NULs
    PDN_MAX_FIRST_NUMBER = 99999
};

typedef enum {
    RESULT_UNKNOWN,
    RESULT_WHITE_WINS,
    RESULT_DRAW,
    RESULT_BLACK_WINS,
    RESULT_BOTH_LOSE,
    RESULT_COUNT,
} PdnResult;

extern const char *const PDN_RESULT_TEXTS[RESULT_COUNT];

// The NAGs from 1 to 6 are written `!`, `?`, `!!`, `??`, `!?` and `?!`.
enum { PDN_MARK_COUNT = 6, NAG_FORCED = 7 };
extern const char *const PDN_MARKS[PDN_MARK_COUNT + 1];

typedef enum {
    // Errors: moves are missing from the game as read.
    PDN_NOT_PDN,
    PDN_OTHER_GAME,
    PDN_BAD_FEN,
    PDN_UNREAD_POSITION,
    PDN_BAD_MOVE,
    PDN_ILLEGAL_MOVE,
    PDN_AMBIGUOUS_LINE,
    PDN_UNEXPECTED_TEXT,
    PDN_UNCLOSED_COMMENT,
    PDN_NESTED_COMMENT,
    PDN_UNCLOSED_VARIATION,
    PDN_TOO_DEEP,
    PDN_TOO_LONG,
    // Warnings of the reader.
    PDN_AMBIGUOUS_MOVE,
    PDN_TOO_MANY_PROBLEMS,
    PDN_IGNORED_TEXT,
    PDN_BARE_COMMENT,
    PDN_AMBIGUOUS_REMARK,
    PDN_DAMAGED_TAG,
    PDN_REPEATED_TAG,
    PDN_UNKNOWN_RESULT,
    PDN_RESULT_CONFLICT,
    PDN_UNMATCHED_BRACKET,
    PDN_BRACKETED_MOVES,
    PDN_MOVE_IN_COMMENT,
    PDN_SKIPPED_NUMBER,
    PDN_REPEATED_NUMBER,
    PDN_MAYBE_OTHER_GAME,
    // Warnings of the writer.
    PDN_REPLACED_IN_COMMENT,
    PDN_REPLACED_IN_TAG,
    PDN_RENAMED_TAG,
    PDN_DROPPED_TAG,
    PDN_CODE_COUNT,
} PdnCode;

static inline bool pdn_is_error(PdnCode code) {
    return code < PDN_AMBIGUOUS_MOVE;
}

// Beside the numbers of the GameType tag.
enum { GAME_CHESS = 0, GAME_8X8 = -1, GAME_UNNAMED = -2, GAME_NOT_KNOWN = -3 };

typedef struct PdnProblem {
    struct PdnProblem *next;
    PdnCode code;
    size_t offset;     // in the text read or written
    Cursor text;       // what the problem is about
    Position position; // for a move: where it was to be played
    Move chosen;       // PDN_AMBIGUOUS_MOVE; the first of the two of PDN_AMBIGUOUS_LINE
    Move rival;        // the second
    ParsedFen fen;     // PDN_BAD_FEN
    int game_type;     // PDN_OTHER_GAME
    bool lists_fits;   // it names no variant
    unsigned fits;     // a bit for each variant under which all its moves are legal
} PdnProblem;

typedef struct PdnNag {
    struct PdnNag *next;
    int number;
} PdnNag;

// A move or a setup, and through `next` the line that it begins.
typedef struct PdnMove {
    struct PdnMove *next;
    struct PdnMove *variations;     // the first line that could be played instead of this move
    struct PdnMove *next_variation; // on the first move of such a line: the one after it
    const char *text;               // as write_move gives it; NULL for a setup
    const Position *setup;
    Buffer comment_before;
    Buffer comment;
    PdnNag *nags;
} PdnMove;

typedef struct PdnTag {
    struct PdnTag *next;
    const char *name;
    const char *value;
} PdnTag;

// Zero it before use; everything it points to lives in `arena` or in the caller's text.
typedef struct {
    Arena arena;
    PdnTag *tags; // without FEN and Result
    Position start;
    Position final;
    Buffer comment;
    PdnMove *moves;
    int first_number;   // of its moves
    bool names_variant; // in a tag
    PdnResult result;
    PdnProblem *problems; // in the order of the text
} PdnGame;

// 1 if the side to move has the second half of a numbered move; in English draughts that is White.
static inline int half_turn(const Position *position) {
    return position->turn != rules_of(position)->first;
}

// Whether not even its first position is known.
bool pdn_is_unread(const PdnGame *game);
// These give NULL when out of memory.
PdnMove *pdn_new_move(Arena *arena, const Position *position, const MoveList *legal, Move move);
PdnMove *pdn_new_written_move(Arena *arena, Cursor text);
PdnMove *pdn_new_setup(Arena *arena, const Position *position);

typedef struct {
    const char *start;
    Cursor rest;
    Variant variant;  // of the games that name none
    bool only;        // a game of any other is PDN_OTHER_GAME
    bool reached_end; // the games read so far might read otherwise if the text went on
} PdnSource;

PdnSource pdn_source(Cursor text);
bool pdn_has_game(const PdnSource *source);
// Reads one game, however damaged. Returns false only when out of memory. Release `game->arena`.
bool pdn_read_game(PdnSource *source, PdnGame *game);

// `4-6`, which could be a move, and `1+ - 1-` are scorings of the ResultFormat tag.
typedef enum { NO_SCORES, SCORES_LIKE_MOVE, OTHER_SCORES, USUAL_SCORES } Scoring;
// Reads a text that is a result in any spelling, and no more.
Scoring pdn_read_result(Cursor text, PdnResult *result);

#endif
