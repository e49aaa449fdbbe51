/* Firmware that thinks in short steps, in 8 KiB. It returns 1 if any answer is wrong. */
#include "board.h"
#include "knight_pawns.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Search nodes between two chances to do other work. */
enum { BUDGET = 100 };

static unsigned char workspace[8192];

static const struct puzzle {
    kp_square knight;
    int32_t value;
    kp_square pawns[15];
} puzzles[] = {
    {{36, 22}, 188,
     {{0, 43}, {32, 35}, {33, 13}, {27, 10}, {16, 14}, {45, 9}, {26, 6}, {25, 39},
      {11, 23}, {19, 36}, {24, 6}, {19, 45}, {7, 43}, {4, 6}, {32, 42}}},
    {{1, 0}, 285,
     {{3, 48}, {49, 2}, {0, 2}, {49, 49}, {1, 47}, {1, 2}, {48, 0}, {48, 49},
      {2, 1}, {49, 46}, {48, 3}, {1, 46}, {49, 47}, {0, 49}, {0, 48}}},
    {{26, 26}, 182,
     {{3, 3}, {33, 33}, {30, 30}, {48, 48}, {49, 49}, {43, 43}, {39, 39}, {7, 7},
      {38, 38}, {14, 14}, {25, 25}, {4, 4}, {6, 6}, {23, 23}, {41, 41}}},
};

/* Thinks until the position is solved or `steps` run out. Either way, best_pawn is a legal move. */
static kp_progress think(kp_solver *solver, uint32_t steps) {
    kp_progress progress;
    while (kp_solver_step(solver, BUDGET, &progress) == 0 && --steps > 0) {
        /* Feed the watchdog or draw the screen here. */
    }
    return progress;
}

static int solve(const struct puzzle *puzzle) {
    const kp_game game = {.pawns = puzzle->pawns, .pawn_count = COUNT(puzzle->pawns), .knight = puzzle->knight};
    kp_solver *solver;
    if (kp_solver_init(&solver, &game, workspace, sizeof workspace) < 0) return 0;
    int32_t value = think(solver, UINT32_MAX).lower;
    board_print("15 pawns in steps", value);
#ifdef STATIC_TABLE
    int32_t from_table = kp_max_moves(game.knight.x, game.knight.y, (const int32_t *)game.pawns, game.pawn_count);
    board_print("15 pawns on the static table", from_table);
    if (from_table != puzzle->value) return 0;
#endif
    return value == puzzle->value;
}

/* Plays on a chessboard. Alice thinks each move through, and Bob gets `bob_steps`. Returns the total. */
static int32_t play(uint32_t bob_steps) {
    static const kp_square pawns[] = {{5, 7}, {5, 2}, {2, 3}, {4, 1}, {6, 7}, {2, 0}, {1, 1}, {1, 6},
                                      {3, 4}, {4, 4}};
    const kp_game game = {pawns, COUNT(pawns), {1, 0}, 8, 8, KP_ALICE};
    kp_solver *solver;
    kp_square route[KP_MAX_ROUTE];
    int32_t total = 0, player = game.to_move;
    if (kp_solver_init(&solver, &game, workspace, sizeof workspace) < 0) return -1;
    for (size_t turn = 0; turn < game.pawn_count; turn++, player = !player) {
        int32_t pawn = think(solver, player == KP_ALICE ? UINT32_MAX : bob_steps).best_pawn;
        int32_t hops = kp_solver_route(solver, pawn, route, COUNT(route));
        if (hops < 1 || route[hops - 1].x != pawns[pawn].x || route[hops - 1].y != pawns[pawn].y) return -1;
        total += kp_solver_capture(solver, pawn);
    }
    return total;
}

int main(void) {
    enum { CHESSBOARD_VALUE = 29 };
    for (size_t i = 0; i < COUNT(puzzles); i++)
        if (!solve(&puzzles[i])) return 1;
    int32_t best = play(UINT32_MAX), hurried = play(1);
    board_print("8x8, both at their best", best);
    board_print("8x8, Bob in a hurry", hurried);
    return best == CHESSBOARD_VALUE && hurried >= CHESSBOARD_VALUE ? 0 : 1;
}
