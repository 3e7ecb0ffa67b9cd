// Any bytes are searched as packed games without harm. Any text packs into games that are sound,
// and whose last positions are found; so are they without harm once a byte of them is changed.
#include <stdlib.h>

#include "archive/find.h"
#include "archive/pack.h"
#include "support.h"

static Finder finder;

static size_t count_lines(Bytes bytes) {
    size_t count = 0;
    for (PackedLine line; take_line(&bytes, &line);)
        count++;
    return count;
}

// Gives whether the bytes are sound, and the ply found in line `at`.
static bool search(Bytes bytes, const Position *position, bool is_pattern, size_t at,
                   int32_t *ply) {
    size_t count = count_lines(bytes);
    int32_t *plies = calloc(count + 1, sizeof *plies);
    start_finder(&finder, &(ParsedFen){.position = *position}, is_pattern);
    bool sound = find_in_lines(&finder, bytes, plies, count);
    *ply = at < count ? plies[at] : NOT_FOUND;
    free(plies);
    return sound;
}

static void search_damaged(Bytes bytes) {
    PackedLine first = {0};
    Variant variant =
        take_line(&(Bytes){bytes.at, bytes.end}, &first) ? first.variant : INTERNATIONAL;
    Position start = start_position(variant);
    Position lone_king = {
        {bit(square_from_number(23)), 0}, bit(square_from_number(23)), .variant = start.variant};
    int32_t ply;
    search(bytes, &start, /*is_pattern=*/false, 0, &ply);
    search(bytes, &lone_king, /*is_pattern=*/true, 0, &ply);
}

static void check_text(const char *text, size_t damage) {
    Pack pack = {0};
    pack_games(&pack, text, /*partial=*/false);
    uint8_t *packed = (uint8_t *)pack.lines.bytes;
    if (packed) {
        Bytes lines = {packed, packed + pack.lines.length};
        PdnSource source = pdn_source(cursor_over(text));
        size_t games = 0;
        for (; pdn_has_game(&source); games++) {
            PdnGame game;
            int32_t ply;
            REQUIRE(pdn_read_game(&source, &game));
            REQUIRE(search(lines, &game.final, /*is_pattern=*/false, games, &ply) && ply >= 0);
            arena_release(&game.arena);
        }
        REQUIRE(games == count_lines(lines));
        packed[damage / 8 % pack.lines.length] ^= (uint8_t)(1 << damage % 8);
        search_damaged(lines);
    }
    arena_release(&pack.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    search_damaged((Bytes){data, data + size});
    char *text = utf8_text(data, size);
    check_text(text, size);
    free(text);
    return 0;
}
