// A FEN is refused at a place within it, or gives a possible position that reads back the same.
#include "notation/fen.h"

#include "api/values.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Cursor text = input_of(data, size);
    ParsedFen parsed = read_fen(INTERNATIONAL, text);
    REQUIRE(parsed.where >= text.at && parsed.where <= text.end);
    if (parsed.problem) {
        REQUIRE(describe_fen_problem(&parsed, text.end).text[0] != '\0');
        return 0;
    }
    const Position *position = &parsed.position;
    REQUIRE(!(position->pieces[WHITE] & position->pieces[BLACK]));
    REQUIRE(!(position->kings & ~occupied_squares(position)));
    REQUIRE(!(occupied_squares(position) & ~ALL_SQUARES));
    for (Side side = WHITE; side <= BLACK; side++) {
        REQUIRE(piece_count(position, side) <= MAX_PIECES);
        REQUIRE(!(men_of(position, side) & crowning_row(INTERNATIONAL, side)));
    }
    FenText written = write_fen(position);
    ParsedFen again = read_fen(INTERNATIONAL, cursor_over(written.text));
    REQUIRE(!again.problem && same_position(&again.position, position));
    return 0;
}
