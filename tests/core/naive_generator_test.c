// The move generator against a deliberately naive one, which walks a 10 by 10 grid square by
// square.
#include <ctype.h>

#include "notation/fen.h"
#include "rules/route.h"
#include "support.h"

enum { SIZE = 10, EMPTY = '.', OFF_BOARD = '#', TAKEN = '*' };

// The side to move is `o` and `O`, its enemy `e`.
typedef struct {
    char grid[SIZE][SIZE];
    int forward;
    Square origin;
    bool king;
    int most_victims;
    MoveList moves;
    long routes;
} Naive;

static char at(const Naive *naive, int row, int column) {
    bool inside = row >= 0 && row < SIZE && column >= 0 && column < SIZE;
    return (char)(inside ? naive->grid[row][column] : OFF_BOARD);
}

static Square grid_square(int row, int column) {
    return square_from_number(5 * row + column / 2 + 1);
}

static void note(Naive *naive, int row, int column, Bitboard victims) {
    if (count_squares(victims) < naive->most_victims) return;
    if (count_squares(victims) > naive->most_victims) naive->routes = naive->moves.count = 0;
    naive->most_victims = count_squares(victims);
    naive->routes++;
    Move move = make_move(naive->origin, grid_square(row, column), victims);
    if (!list_contains(&naive->moves, move)) naive->moves.moves[naive->moves.count++] = move;
}

static void explore(Naive *naive, int row, int column, Bitboard victims) {
    int reach = naive->king ? SIZE : 1;
    for (int way = 0; way < 4; way++) {
        int down = way < 2 ? -1 : 1;
        int right = way % 2 ? -1 : 1;
        int r = row + down;
        int c = column + right;
        for (int steps = 1; steps <= reach && at(naive, r, c) == EMPTY; steps++) {
            if (!victims && (naive->king || down == naive->forward)) note(naive, r, c, 0);
            if (!naive->king) break;
            r += down;
            c += right;
        }
        if (at(naive, r, c) != 'e') continue;
        naive->grid[r][c] = TAKEN;
        Bitboard more = victims | bit(grid_square(r, c));
        for (int i = 1; i <= reach && at(naive, r + i * down, c + i * right) == EMPTY; i++) {
            note(naive, r + i * down, c + i * right, more);
            explore(naive, r + i * down, c + i * right, more);
        }
        naive->grid[r][c] = 'e';
    }
}

static char letter_at(const Position *position, int row, int column) {
    if ((row + column) % 2 == 0) return OFF_BOARD;
    Square square = grid_square(row, column);
    if (contains(empty_squares(position), square)) return EMPTY;
    if (!contains(position->pieces[position->turn], square)) return 'e';
    return contains(position->kings, square) ? 'O' : 'o';
}

static void generate_naively(const Position *position, Naive *naive) {
    *naive = (Naive){.forward = position->turn == WHITE ? -1 : 1};
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        naive->grid[cell / SIZE][cell % SIZE] = letter_at(position, cell / SIZE, cell % SIZE);
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        char *square = &naive->grid[cell / SIZE][cell % SIZE];
        char piece = *square;
        if (tolower(piece) != 'o') continue;
        naive->origin = grid_square(cell / SIZE, cell % SIZE);
        naive->king = piece == 'O';
        *square = EMPTY;
        explore(naive, cell / SIZE, cell % SIZE, 0);
        *square = piece;
    }
}

static bool count_route(const Route *route, void *count) {
    *(long *)count += route->path.length >= 2;
    return true;
}

TEST(both_generators_agree_on_positions_full_of_kings) {
    Random random = random_stream(2, 0);
    int long_captures = 0;
    for (int i = 0; i < SAMPLE(400000); i++) {
        int white = 1 + random_below(&random, MAX_PIECES);
        int black = 1 + random_below(&random, MAX_PIECES);
        Position position = random_position(&random, white, black, i % 4 ? 80 : 10);
        Naive naive;
        generate_naively(&position, &naive);
        MoveList legal;
        generate_moves(&position, &legal);
        bool agree = legal.count == naive.moves.count && !legal.overflowed &&
                     can_move(&position) == (legal.count > 0);
        long routes = 0;
        for (int j = 0; j < naive.moves.count; j++) {
            agree &= list_contains(&legal, naive.moves.moves[j]);
            visit_routes(&position, naive.moves.moves[j], count_route, &routes);
        }
        if (!agree || routes != naive.routes) fail_msg("%s", write_fen(&position).text);
        long_captures += naive.most_victims >= 8;
    }
    print_message("%d positions had a capture of eight pieces or more.\n", long_captures);
    assert_true(long_captures > SAMPLE(500));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_generators_agree_on_positions_full_of_kings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
