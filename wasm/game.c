// A game played a move at a time, in bytes: JSON would take ten times as long as the rules do.
// desk.js is the other side. The host keeps every frame of a game, so nothing here outlasts a call
// but the position on the desk.
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "api/values.h"
#include "linkage.h"
#include "notation/move_text.h"

typedef struct {
    Position position;
    DrawClock clock;
} Frame;

typedef struct {
    Frame frame;
    int32_t earlier; // how many frames before this one bear on the outcome
    int32_t count;   // of the legal moves; -1 if they are too many
    // A quiet move's origin, destination and crowning, a byte each; 0 for a capture.
    uint32_t steps[MAX_MOVES];
    char bytes[sizeof(MoveText) + sizeof(FenText) + 2 * MAX_PATH_SQUARES]; // a FEN, a move or JSON
} Desk;

#ifdef __wasm__
_Static_assert(sizeof(Frame) == 40 && offsetof(Desk, bytes) == 1072, "desk.js has these");
#endif

static Desk desk;
static MoveList legal;
static Frame *earlier;

EXPORTED("game_desk") Desk *exported_desk(void) {
    return &desk;
}

// Lists the moves of the frame that is on the desk.
EXPORTED("game_list") void exported_list(void) {
    const Position *position = &desk.frame.position;
    Variant variant = variant_of(position);
    generate_moves(position, &legal);
    sort_moves(variant, &legal);
    desk.earlier = desk.frame.clock.king_plies;
    desk.count = legal.overflowed ? -1 : legal.count;
    for (int i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        int step = number_of(variant, move_from(move)) | number_of(variant, move_to(move)) << 8 |
                   move_promotes(position, move) << 16;
        desk.steps[i] = move_victims(move) ? 0 : (uint32_t)step;
    }
}

// The bytes hold a FEN that the core wrote.
EXPORTED("game_set_up") void exported_set_up(Variant variant) {
    desk.frame.position = read_fen(variant, cursor_over(desk.bytes)).position;
    desk.frame.clock = start_clock(&desk.frame.position);
    exported_list();
}

static size_t give_text(char *at, const char *text) {
    size_t length = 0;
    for (; text[length]; length++)
        at[length] = text[length];
    return length;
}

// Returns the length of the new position's FEN.
EXPORTED("game_play") size_t exported_play(int index) {
    Frame *frame = &desk.frame;
    Position after = play(&frame->position, legal.moves[index]);
    frame->clock = advance_clock(frame->clock, &frame->position, legal.moves[index], &after);
    frame->position = after;
    exported_list();
    return give_text(desk.bytes, write_fen(&after).text);
}

static char *give_squares(char *at, const Square *squares, int count) {
    *at++ = (char)count;
    for (int i = 0; i < count; i++)
        *at++ = (char)number_of(variant_of(&desk.frame.position), squares[i]);
    return at;
}

// Whether it crowns; then its path, its victims and its text, each after its length.
EXPORTED("game_describe") void exported_describe(int index) {
    const Position *position = &desk.frame.position;
    Move move = legal.moves[index];
    Route route = main_route(position, move);
    desk.bytes[0] = move_promotes(position, move) ? 1 : 0;
    char *at = give_squares(desk.bytes + 1, route.path.squares, route.path.length);
    at = give_squares(at, route.victims, route.victim_count);
    *at = (char)give_text(at + 1, write_move(position, &legal, move).text);
}

// Where the host writes the `earlier` frames; NULL when out of memory.
EXPORTED("game_room") Frame *exported_room(void) {
    if (!earlier) earlier = malloc(MAX_GAME_PLIES * (sizeof(Frame) + sizeof(Position)));
    return earlier;
}

// Returns the length of the outcome's JSON: 0 while the game goes on, and -1 when out of memory.
EXPORTED("game_outcome") int exported_outcome(void) {
    Game game = {.position = desk.frame.position, .clock = desk.frame.clock};
    if (desk.earlier > 0) game.earlier = (Position *)(earlier + MAX_GAME_PLIES);
    for (int i = 0; i < desk.earlier; i++)
        game.earlier[i] = earlier[i].position;
    Outcome outcome = game_outcome(&game);
    if (outcome.reason == GAME_GOES_ON) return 0;
    Call call = {.reply = cJSON_CreateObject()};
    put_outcome(&call, call.reply, outcome);
    bool written =
        !call.failed && cJSON_PrintPreallocated(call.reply, desk.bytes, sizeof desk.bytes, false);
    cJSON_Delete(call.reply);
    return written ? (int)strlen(desk.bytes) : -1;
}
