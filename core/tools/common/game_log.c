#include "tools/common/game_log.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

#include "tools/common/options.h"

static const size_t HEADER_BYTES = offsetof(LoggedGame, plies);

bool read_logged_game(FILE *file, Variant variant, LoggedGame *game) {
    if (fread(game, HEADER_BYTES, 1, file) != 1) return false;
    if (game->length < 0 || game->length > MAX_LOGGED_PLIES ||
        occupied_squares(&game->start) & ~ALL_SQUARES || game->start.turn > BLACK)
        quit("This is not a file of self-play games");
    if (game->start.variant != variant)
        quit("These are not games of %s", variant_rules(variant)->name);
    return fread(game->plies, sizeof(LoggedPly), (size_t)game->length, file) ==
           (size_t)game->length;
}

void write_logged_game(FILE *file, const LoggedGame *game) {
    // A position's padding holds anything, and equal games must make equal files.
    unsigned char header[offsetof(LoggedGame, plies)] = {0};
    memcpy(header, &game->start, offsetof(Position, king_runs) + sizeof game->start.king_runs);
    memcpy(header + offsetof(LoggedGame, length), &game->length, sizeof game->length);
    if (fwrite(header, sizeof header, 1, file) != 1 ||
        fwrite(game->plies, sizeof(LoggedPly), (size_t)game->length, file) != (size_t)game->length)
        quit("Cannot write the games: %s", strerror(errno));
}
