// Squares, positions and moves as the API reads and writes them.
#ifndef DAMIER_API_VALUES_H
#define DAMIER_API_VALUES_H

#include "api/call.h"
#include "notation/fen.h"
#include "rules/game.h"
#include "rules/refusal.h"

extern const char *const SIDE_NAMES[2];
extern const char *const END_REASON_NAMES[END_REASON_COUNT];

// As the read_ functions of call.h: an absent field leaves the value as it is.
bool read_square(Call *call, const cJSON *object, const char *name, Square *square);
bool read_squares(Call *call, const cJSON *object, const char *name, int capacity, Square *squares,
                  int *count);
bool read_path(Call *call, const cJSON *object, const char *name, Path *path);
bool read_position(Call *call, const cJSON *object, const char *name, FenReading *reading);

// Fails with `too-large` if the list cannot hold them.
bool list_legal_moves(Call *call, const Position *position, MoveList *legal);

void put_squares(Call *call, cJSON *parent, const char *name, const Square *squares, int count);
void put_position(Call *call, cJSON *parent, const char *name, const Position *position);
// Describes a move of `legal` by the given route or, if that is NULL, by its main one.
cJSON *put_move(Call *call, cJSON *parent, const char *name, const Position *position,
                const MoveList *legal, Move move, const Route *route);
cJSON *put_moves(Call *call, cJSON *parent, const char *name, const Position *position,
                 const MoveList *legal, const MoveList *moves);

// A name for programs, and its meaning in English.
typedef struct {
    const char *name;
    const char *meaning;
} Reason;

extern const Reason REFUSAL_REASONS[REFUSAL_COUNT];

typedef struct {
    char text[160];
} FenMessage;
FenMessage describe_fen_problem(const FenReading *reading, const char *end_of_text);
// Adds the fields `reason` and, if it concerns one, `square`.
void put_fen_problem(Call *call, cJSON *parent, const FenReading *reading);

#endif
