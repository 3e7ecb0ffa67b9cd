// Lines of play as the API reads and writes them: lists of move texts.
#ifndef DAMIER_API_LINES_H
#define DAMIER_API_LINES_H

#include "api/values.h"
#include "review/play_out.h"

// Reads as far as the texts are legal moves, and returns how many those are.
int read_line_texts(const cJSON *texts, Position position, int capacity, Move *moves);
void put_line_texts(Call *call, cJSON *parent, const char *name, Position position,
                    const Move *moves, int length);
// Adds the fields `moves`, `pieces`, `material` and `sacrifice`.
void put_play_out(Call *call, cJSON *parent, const Position *position, const PlayOut *out);

#endif
