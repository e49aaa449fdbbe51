/* Counts instructions and stack on an emulated chip, for benches/chips. Returns 1 on a wrong answer. */
#include "board.h"
#include "knight_pawns.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A line of a case file. `rest` is the pawns, the value and the scores. */
struct known {
    int32_t width, height, to_move, kx, ky, count, rest[3 * KP_MAX_PAWNS + 1];
};
static const struct known cases[] = {
#include "either-side.inc"
}, hard[] = {
#include "hard.inc"
}, slowest[] = {
#include "slowest.inc"
};

#ifdef LARGE_RAM
static unsigned char workspace[KP_WORKSPACE_SIZE(15)];
#else
static unsigned char workspace[KP_WORKSPACE_CHIP];
#endif
static kp_solver *solver;
static int32_t scores[KP_MAX_PAWNS];
static kp_capture line[KP_MAX_PAWNS];

struct tally {
    uint32_t sum, worst, count;
};

static void add(struct tally *tally, uint32_t figure) {
    tally->sum += figure;
    tally->count++;
    if (figure > tally->worst) tally->worst = figure;
}

/* Adds the thousands of instructions that a statement takes. */
#define TIME(tally, statement) (count_start(), (statement), add(&(tally), (count_stop() + 500) / 1000))

static int32_t value_of(const struct known *known) { return known->rest[2 * known->count]; }
static int32_t score_of(const struct known *known, int32_t pawn) { return known->rest[2 * known->count + 1 + pawn]; }

static void expect(int32_t result, int32_t right) {
    if (result != right) board_exit(1);
}

static kp_game game_of(const struct known *known) {
    return (kp_game){(const kp_square *)known->rest, known->count, {known->kx, known->ky}, known->width, known->height, known->to_move};
}

static void init(const struct known *known, size_t size) {
    const kp_game game = game_of(known);
    expect(kp_solver_init(&solver, &game, workspace, size), 0);
}

static void solve(const struct known *known, size_t size) {
    init(known, size);
    expect(kp_solver_value(solver), value_of(known));
}

static void solve_one(const char *label, const struct known *known, size_t size) {
    struct tally game = {0};
    TIME(game, solve(known, size));
    board_print(label, game.worst);
}

static void whole_calls(void) {
    static struct tally least, value, all;
    for (const struct known *known = cases; known < cases + COUNT(cases); known++) {
        TIME(least, solve(known, 4096));
        TIME(value, solve(known, KP_WORKSPACE_CHIP));
        TIME(all, kp_solver_scores(solver, scores, KP_MAX_PAWNS));
        for (int32_t pawn = 0; pawn < known->count; pawn++) expect(scores[pawn], score_of(known, pawn));
    }
    board_print("`init` and `value`, mean", value.sum / value.count);
    board_print("`init` and `value`, worst", value.worst);
    board_print("`scores` after that, mean", all.sum / all.count);
    board_print("`scores` after that, worst", all.worst);
    board_print("`init` and `value` in 4 KiB, mean", least.sum / least.count);
    board_print("`init` and `value` in 4 KiB, worst", least.worst);
}

static void bounded_calls(void) {
    static struct tally start, step, line_step, move;
    for (const struct known *known = cases; known < cases + COUNT(cases); known++) {
        TIME(start, init(known, KP_WORKSPACE_CHIP));
        for (int32_t done = 0; !done;) TIME(step, done = kp_solver_step_scores(solver, 100, scores, KP_MAX_PAWNS));
        for (int32_t pawn = 0; pawn < known->count; pawn++) {
            TIME(move, kp_solver_capture(solver, pawn));
            for (int32_t done = 0; !done;) TIME(step, done = kp_solver_step(solver, 100, NULL));
        }
        for (int32_t pawn = 0; pawn < known->count; pawn++) TIME(move, kp_solver_undo(solver));
    }
    for (const struct known *known = cases; known < cases + COUNT(cases); known++) {
        init(known, KP_WORKSPACE_CHIP);
        for (int32_t done = 0; !done;) TIME(line_step, done = kp_solver_step_line(solver, 100, line, KP_MAX_PAWNS));
        int32_t moves = 0;
        for (int32_t turn = 0; turn < known->count; turn++) moves += line[turn].moves;
        expect(moves, value_of(known));
    }
    static const struct known chessboard = {8, 8, KP_ALICE, 1, 0, 8, {5, 7, 5, 2, 2, 3, 4, 1, 6, 7, 2, 0, 1, 1, 1, 6}};
    struct tally small = {0};
    TIME(small, init(&chessboard, KP_WORKSPACE_CHIP));
    board_print("`init` on 50x50, worst", start.worst);
    board_print("`init` for 8 pawns on 8x8", small.worst);
    board_print("A capture or an undo, worst", move.worst);
    board_print("A step of budget 100, mean", step.sum / step.count);
    board_print("A step of budget 100, worst", step.worst);
    board_print("A step of 100 along the line, worst", line_step.worst);
}

/* Every solver call, with 1 to 24 pawns. A large game is played down before any call that finishes. */
static void stack(void) {
    static kp_square route[KP_MAX_ROUTE];
    static kp_position position;
    static kp_progress progress;
    kp_game game = game_of(&hard[3]);
    uint32_t *top = stack_paint();
    for (game.pawn_count = 1; game.pawn_count <= KP_MAX_PAWNS; game.pawn_count++) {
        kp_solver_init(&solver, &game, workspace, KP_WORKSPACE_CHIP);
        kp_solver_step_scores(solver, 2000, scores, KP_MAX_PAWNS);
        kp_solver_step(solver, 2000, &progress);
        kp_solver_step_line(solver, 2000, line, KP_MAX_PAWNS);
        kp_solver_route(solver, 0, route, KP_MAX_ROUTE);
        for (size_t pawn = 12; pawn < game.pawn_count; pawn++) kp_solver_capture(solver, pawn);
        kp_solver_value(solver);
        kp_solver_line(solver, line, KP_MAX_PAWNS);
        kp_solver_scores(solver, scores, KP_MAX_PAWNS);
        kp_solver_history(solver, line, KP_MAX_PAWNS);
        kp_solver_position(solver, &position);
        kp_solver_undo(solver);
    }
    board_print("Stack for any solver call, bytes", stack_used(top));

    top = stack_paint();
    int32_t value = kp_max_moves(cases->kx, cases->ky, cases->rest, cases->count);
    board_print("Stack for `kp_max_moves`, bytes", stack_used(top));
    expect(value, value_of(cases));

    top = stack_paint();
    value = kp_max_moves_in(cases->kx, cases->ky, cases->rest, cases->count, workspace, KP_WORKSPACE_CHIP);
    board_print("Stack for `kp_max_moves_in`, bytes", stack_used(top));
    expect(value, value_of(cases));
}

#ifdef WITH_WRAPPER
int use_wrapper(const kp_square pawns[12], void *storage);

static void wrapper_stack(void) {
    uint32_t *top = stack_paint();
    const int succeeded = use_wrapper(game_of(&hard[0]).pawns, workspace);
    board_print("Stack for a C++ call, with its game and answer, bytes", stack_used(top));
    expect(succeeded, 1);
}
#endif

int main(void) {
    bounded_calls();
    whole_calls();
    solve_one("The first hard game", &hard[0], KP_WORKSPACE_CHIP);
    solve_one("The second hard game, in 4 KiB", &hard[1], 4096);
    solve_one("The slowest game known", slowest, KP_WORKSPACE_CHIP);
#ifdef LARGE_RAM
    solve_one("15 pawns in the full table", &hard[0], sizeof workspace);
#endif
    stack();
#ifdef WITH_WRAPPER
    wrapper_stack();
#endif
    return 0;
}
