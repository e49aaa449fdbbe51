/* Counts instructions and stack on an emulated chip, for benches/chips. Returns 1 on a wrong answer. */
#include "board.h"
#include "knight_pawns.h"

/* A line of a case file, with 15 pawns. */
struct known {
    int32_t width, height, to_move, kx, ky, count, xy[30], value, scores[15];
};
static const struct known cases[] = {
#include "fifteen.inc"
}, slowest[] = {
#include "slowest.inc"
};
enum { CASES = sizeof cases / sizeof *cases, BUDGET = 100 };

#ifdef LARGE_RAM
static unsigned char workspace[KP_WORKSPACE_SIZE(15)];
#else
static unsigned char workspace[8192];
#endif
static uint32_t most_init, most_step, most_stack;

static uint32_t max(uint32_t a, uint32_t b) { return a > b ? a : b; }

static kp_game game_of(const struct known *known) {
    return (kp_game){.pawns = (const kp_square *)known->xy, .pawn_count = 15, .knight = {known->kx, known->ky}};
}

/* The instructions for `init` and `value`. */
static uint32_t solve(const struct known *known, size_t size) {
    const kp_game game = game_of(known);
    kp_solver *solver;
    uint32_t *top = stack_paint();
    count_start();
    kp_solver_init(&solver, &game, workspace, size);
    int32_t value = kp_solver_value(solver);
    uint32_t instructions = count_stop();
    most_stack = max(most_stack, stack_used(top));
    if (value != known->value) board_exit(1);
    return instructions;
}

static void solve_all(const char *mean_label, const char *worst_label, size_t size) {
    uint32_t thousands = 0, worst = 0;
    for (int i = 0; i < CASES; i++) {
        uint32_t instructions = solve(&cases[i], size);
        thousands += instructions / 1000;
        worst = max(worst, instructions / 1000);
    }
    board_print(mean_label, thousands / CASES);
    if (worst_label) board_print(worst_label, worst);
}

static void solve_in_steps(const struct known *known) {
    const kp_game game = game_of(known);
    kp_solver *solver;
    count_start();
    kp_solver_init(&solver, &game, workspace, 8192);
    most_init = max(most_init, count_stop());
    for (int32_t solved = 0; !solved;) {
        count_start();
        solved = kp_solver_step(solver, BUDGET, NULL);
        most_step = max(most_step, count_stop());
    }
}

int main(void) {
    solve_all("A game in 4 KiB, mean", NULL, 4096);
    solve_all("A game in 8 KiB, mean", "A game in 8 KiB, worst", 8192);
    board_print("The slowest game known, in 8 KiB", solve(slowest, 8192) / 1000);
#ifdef LARGE_RAM
    solve_all("A game in 64 KiB, mean", NULL, 64 * 1024);
    board_print("A game in the full table", solve(cases, sizeof workspace) / 1000);
#endif
    for (int i = 0; i < CASES; i++) solve_in_steps(&cases[i]);
    board_print("`init` in 8 KiB, worst", most_init / 1000);
    board_print("A step of budget 100 in 8 KiB, worst", most_step / 1000);
    board_print("Stack for `init` and `value`, bytes", most_stack);

    uint32_t *top = stack_paint();
    int32_t value = kp_max_moves(cases->kx, cases->ky, cases->xy, 15);
    board_print("Stack for `kp_max_moves`, bytes", stack_used(top));
    return value != cases->value;
}
