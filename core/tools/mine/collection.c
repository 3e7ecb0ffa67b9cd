#include "tools/mine/collection.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "notation/pdn/pdn.h"
#include "tools/common/files.h"
#include "tools/common/options.h"

// Puzzles that differ on fewer squares are the same to a solver.
enum { FEWEST_DIFFERENCES = 7 };

void add_puzzle(Collection *collection, const Puzzle *puzzle) {
    if (collection->count == MAX_PUZZLES) quit("A file holds %d puzzles at most", MAX_PUZZLES);
    collection->puzzles[collection->count++] = *puzzle;
    collection->by_grade[puzzle->grade - 1]++;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        collection->by_theme[theme] += (puzzle->themes & theme_bit(theme)) != 0;
}

static bool are_alike(const Puzzle *first, const Puzzle *second) {
    const Combination *a = &first->solution;
    const Combination *b = &second->solution;
    Bitboard differences = (a->position.pieces[WHITE] ^ b->position.pieces[WHITE]) |
                           (a->position.pieces[BLACK] ^ b->position.pieces[BLACK]);
    if (count_squares(differences) < FEWEST_DIFFERENCES) return true;
    // The coup royal belongs to one place on the board, and is always played in much the same way.
    return !(first->themes & theme_bit(THEME_ROYAL)) &&
           (first->solver == second->solver && a->length == b->length &&
            memcmp(a->moves, b->moves, (size_t)a->length * sizeof *a->moves) == 0);
}

bool holds_the_like(const Collection *collection, const Puzzle *puzzle) {
    for (int i = collection->count - 1; i >= 0; i--)
        if (are_alike(puzzle, &collection->puzzles[i])) return true;
    return false;
}

static const char *tag_of(const PdnGame *game, const char *name) {
    for (const PdnTag *tag = game->tags; tag; tag = tag->next)
        if (strcmp(tag->name, name) == 0) return tag->value;
    return "";
}

static Move move_written(const Position *position, const char *text) {
    MoveList legal;
    generate_moves(position, &legal);
    for (int i = 0; text && i < legal.count; i++)
        if (strcmp(write_move(position, &legal, legal.moves[i]).text, text) == 0)
            return legal.moves[i];
    return NO_MOVE;
}

static bool read_puzzle(const PdnGame *game, Puzzle *puzzle) {
    Position position = game->start;
    bool turned = position.turn == BLACK;
    Combination solution = {.position = turned ? turned_position(&position) : position};
    for (const PdnMove *written = game->moves; written; written = written->next) {
        Move move = move_written(&position, written->text);
        if (move == NO_MOVE || solution.length == MAX_COMBINATION_PLIES) return false;
        solution.moves[solution.length++] = turned ? turned_move(move) : move;
        position = play(&position, move);
    }
    ThemeSet aim = 0;
    for (Theme theme = THEME_DEFENCE; theme < THEME_COUNT; theme++)
        if (strstr(tag_of(game, "Themes"), theme_name(theme))) aim |= theme_bit(theme);
    *puzzle = make_puzzle(&solution, &solution, game->start.turn, aim);
    puzzle->grade = (int)strtol(tag_of(game, "Grade"), NULL, 10);
    return !game->problems && solution.length % 2 == 1 && puzzle->grade >= 1 &&
           puzzle->grade <= GRADE_COUNT;
}

void read_collection(Collection *collection, const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return;
    char *text = allocate((size_t)file.st_size + 1);
    read_whole_file(path, text, (size_t)file.st_size);
    for (PdnSource source = pdn_source(cursor_over(text)); pdn_has_game(&source);) {
        PdnGame game = {0};
        Puzzle puzzle;
        if (!pdn_read_game(&source, &game)) quit("Out of memory");
        if (!read_puzzle(&game, &puzzle) || variant_of(&game.start) != collection->variant)
            quit("%s: game %d is not a graded %s puzzle", path, collection->count + 1,
                 variant_rules(collection->variant)->name);
        add_puzzle(collection, &puzzle);
        arena_release(&game.arena);
    }
    free(text);
    collection->settled = collection->count;
}

static int easier_first(const void *first, const void *second) {
    const Puzzle *a = first;
    const Puzzle *b = second;
    int order = a->difficulty - b->difficulty;
    // qsort may leave equals in any order, and the file must be the same everywhere.
    return order ? order
                 : strcmp(write_fen(&a->solution.position).text,
                          write_fen(&b->solution.position).text);
}

static void write_puzzle(FILE *file, const Puzzle *puzzle) {
    const Combination *solution = &puzzle->solution;
    bool turned = puzzle->solver == BLACK;
    Position position = turned ? turned_position(&solution->position) : solution->position;
    fprintf(file, "[GameType \"%d\"]\n[Grade \"%d\"]\n[Themes \"", rules_of(&position)->game_type,
            puzzle->grade);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (puzzle->themes & theme_bit(theme))
            fprintf(file, "%s%s", theme_name(theme), puzzle->themes >> (theme + 1) ? " " : "");
    fprintf(file, "\"]\n[FEN \"%s\"]\n%s", write_fen(&position).text,
            half_turn(&position) ? "1... " : "");
    for (int ply = 0; ply < solution->length; ply++) {
        Move move = turned ? turned_move(solution->moves[ply]) : solution->moves[ply];
        MoveList legal;
        generate_moves(&position, &legal);
        if (!half_turn(&position)) fprintf(file, "%d. ", (ply + 1) / 2 + 1);
        fprintf(file, "%s ", write_move(&position, &legal, move).text);
        position = play(&position, move);
    }
    fputs("*\n\n", file);
}

void write_collection(Collection *collection, const char *path) {
    qsort(&collection->puzzles[collection->settled],
          (size_t)(collection->count - collection->settled), sizeof(Puzzle), easier_first);
    char *text = NULL;
    size_t bytes = 0;
    FILE *draft = open_memstream(&text, &bytes);
    if (!draft) quit("Out of memory");
    for (int i = 0; i < collection->count; i++)
        write_puzzle(draft, &collection->puzzles[i]);
    if (fclose(draft) != 0) quit("Out of memory");
    write_whole_file(path, text, bytes);
    free(text);
}
