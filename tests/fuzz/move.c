// The input is a FEN, a line break and a move, tried in each variant. The move is refused for a
// reason, or else each legal move that it stands for is written as a text that stands for that one
// alone.
#include <string.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "rules/refusal.h"
#include "support.h"

static void check_written(const Position *position, const MoveList *legal, Move move) {
    MoveText written = write_move(position, legal, move);
    Path path;
    MoveList matches;
    REQUIRE(read_move(variant_of(position), cursor_over(written.text), &path));
    match_path(position, legal, &path, &matches);
    REQUIRE(matches.count == 1 && matches.moves[0] == move);
}

static void check_move(Variant variant, Cursor text) {
    const char *line_end = memchr(text.at, '\n', (size_t)(text.end - text.at));
    ParsedFen parsed = read_fen(variant, (Cursor){text.at, line_end ? line_end : text.at});
    Position position = parsed.problem ? start_position(variant) : parsed.position;
    if (line_end) text.at = line_end + 1;

    Path path;
    if (!read_move(variant, text, &path) || !names_a_move(&position, &path)) return;
    MoveList legal;
    MoveList matches;
    generate_moves(&position, &legal);
    REQUIRE(!legal.overflowed || rules_of(&position)->takes_straight);
    if (legal.overflowed) return;
    match_written(&position, &legal, &path, &matches);
    for (int i = 0; i < matches.count; i++)
        check_written(&position, &legal, matches.moves[i]);
    if (matches.count == 0) REQUIRE(explain_written(&position, &legal, &path, &matches));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++)
        check_move(variant, input_of(data, size));
    return 0;
}
