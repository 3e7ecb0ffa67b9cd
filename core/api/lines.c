#include "api/lines.h"

#include "notation/move_text.h"

int read_line_texts(const cJSON *texts, Position position, int capacity, Move *moves) {
    int length = 0;
    const cJSON *text;
    cJSON_ArrayForEach (text, texts) {
        Move move = length < capacity ? move_named(&position, text->valuestring) : NO_MOVE;
        if (!move) break;
        moves[length++] = move;
        position = play(&position, move);
    }
    return length;
}

void put_line_texts(Call *call, cJSON *parent, const char *name, Position position,
                    const Move *moves, int length) {
    cJSON *texts = put_array(call, parent, name);
    for (int i = 0; i < length; i++) {
        MoveList legal;
        generate_moves(&position, &legal);
        put_text(call, texts, NULL, write_move(&position, &legal, moves[i]).text);
        position = play(&position, moves[i]);
    }
}

void put_play_out(Call *call, cJSON *parent, const Position *position, const PlayOut *out) {
    put_line_texts(call, parent, "moves", *position, out->moves, out->length);
    put_integer(call, parent, "pieces", out->pieces);
    put_integer(call, parent, "material", out->material);
    put_flag(call, parent, "sacrifice", out->sacrifice);
}
