// In each variant, a FEN is refused at a place within it, or gives a possible position that reads
// back the same.
#include "notation/fen.h"

#include "api/values.h"
#include "support.h"

static void check_fen(Variant variant, Cursor text) {
    ParsedFen parsed = read_fen(variant, text);
    REQUIRE(parsed.where >= text.at && parsed.where <= text.end);
    if (parsed.problem) {
        REQUIRE(describe_fen_problem(&parsed, text.end).text[0] != '\0');
        return;
    }
    const Position *position = &parsed.position;
    REQUIRE(!(position->pieces[WHITE] & position->pieces[BLACK]));
    REQUIRE(!(position->kings & ~occupied_squares(position)));
    REQUIRE(!(occupied_squares(position) & ~rules_of(position)->board.squares));
    for (Side side = WHITE; side <= BLACK; side++) {
        REQUIRE(piece_count(position, side) <= rules_of(position)->men);
        REQUIRE(!(men_of(position, side) & crowning_row(variant, side)));
    }
    FenText written = write_fen(position);
    ParsedFen again = read_fen(variant, cursor_over(written.text));
    REQUIRE(!again.problem && same_position(&again.position, position));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (Variant variant = INTERNATIONAL; variant < VARIANT_COUNT; variant++)
        check_fen(variant, input_of(data, size));
    return 0;
}
