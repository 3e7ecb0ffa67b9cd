// Squares, positions and moves as the API reads and writes them.
#ifndef DAMIER_API_VALUES_H
#define DAMIER_API_VALUES_H

#include "api/call.h"
#include "notation/fen.h"
#include "rules/game.h"
#include "rules/refusal.h"

extern const char *const SIDE_NAMES[2];
extern const char *const END_REASON_NAMES[END_REASON_COUNT];

// Adds the field `reason`.
void put_end_reason(Call *call, cJSON *parent, Outcome outcome);
// Adds that and `winner`.
void put_outcome(Call *call, cJSON *parent, Outcome outcome);

// The names of this build's variants, for a message.
typedef struct {
    char text[16 * VARIANT_COUNT];
} VariantNames;
VariantNames variant_names(void);

// As the read_ functions of call.h: an absent field leaves the value as it is.
bool read_variant(Call *call, const cJSON *object, Variant *variant);
bool read_square(Call *call, Variant variant, const cJSON *object, const char *name,
                 Square *square);
bool read_squares(Call *call, Variant variant, const cJSON *object, const char *name, int capacity,
                  Square *squares, int *count);
bool read_path(Call *call, Variant variant, const cJSON *object, const char *name, Path *path);
// In the variant of `parsed->position`.
bool read_position(Call *call, const cJSON *object, const char *name, ParsedFen *parsed);

// For an operation that serves the international game alone.
bool require_international(Call *call, const Position *position);

// Fails with `too-large` if the list cannot hold them.
bool list_legal_moves(Call *call, const Position *position, MoveList *legal);

void put_squares(Call *call, Variant variant, cJSON *parent, const char *name,
                 const Square *squares, int count);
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
FenMessage describe_fen_problem(const ParsedFen *parsed, const char *end_of_text);
// Adds the fields `reason` and, if it concerns one, `square`.
void put_fen_problem(Call *call, cJSON *parent, const ParsedFen *parsed);

#endif
