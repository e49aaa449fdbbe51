/* Makes every call on the known games in games.inc, in the smallest workspace, and prints how many it played.
 * It needs no C library, and suits an `int` of 16 bits. */
#include "knight_pawns.h"
#include "platform.h"

#define CHECK(condition) ((condition) ? (void)0 : (platform_print("wrong answer at line", __LINE__), platform_stop(1)))
#define NOINLINE __attribute__((noinline))

/* The integers of a case file. */
static const IN_FLASH int16_t numbers[] = {
#include "games.inc"
};
static size_t numbers_read;

static kp_square pawns[KP_MAX_PAWNS];
static kp_game game;
static int32_t value, scores[KP_MAX_PAWNS];
static kp_solver *solver;
static int32_t most_stack, longest_wait;

static int32_t next(void) { return numbers[numbers_read++]; }

static void read_game(void) {
    game.width = next();
    game.height = next();
    game.to_move = next();
    game.knight.x = next();
    game.knight.y = next();
    game.pawn_count = (size_t)next();
    game.pawns = pawns;
    for (size_t pawn = 0; pawn < game.pawn_count; pawn++) {
        pawns[pawn].x = next();
        pawns[pawn].y = next();
    }
    value = next();
    for (size_t pawn = 0; pawn < game.pawn_count; pawn++) scores[pawn] = next();
}

/* Returns how much of the stack below its caller has been used since the last call, and paints it again. */
NOINLINE static int32_t repaint_stack(void) {
    enum { DEPTH = 1400, PAINT = 0xA5 };
    unsigned char room[DEPTH];
    volatile unsigned char *volatile below = room;
    int32_t untouched = 0;
    while (untouched < DEPTH && below[untouched] == PAINT) untouched++;
    for (size_t at = 0; at < DEPTH; at++) below[at] = PAINT;
    return DEPTH - untouched;
}

static void check_value(void) {
    const uint32_t start = platform_milliseconds();
    kp_progress progress;
    while (kp_solver_step(solver, 100, &progress) == 0) CHECK(progress.lower <= value && value <= progress.upper);
    const int32_t wait = (int32_t)(platform_milliseconds() - start);
    if (wait > longest_wait) longest_wait = wait;
    CHECK(kp_solver_value(solver) == value && scores[progress.best_pawn] == value);
}

static void check_scores(void) {
    static int32_t found[KP_MAX_PAWNS];
    while (kp_solver_step_scores(solver, 100, found, KP_MAX_PAWNS) == 0) {}
    CHECK(kp_solver_scores(solver, found, KP_MAX_PAWNS) == (int32_t)game.pawn_count);
    for (size_t pawn = 0; pawn < game.pawn_count; pawn++) CHECK(found[pawn] == scores[pawn]);
}

static void check_route(kp_capture capture) {
    static kp_square route[KP_MAX_ROUTE];
    static kp_position now;
    CHECK(kp_solver_position(solver, &now) == 0);
    CHECK(kp_solver_route(solver, capture.pawn, route, KP_MAX_ROUTE) == capture.moves);
    for (int32_t hop = 0; hop < capture.moves; now.knight = route[hop++]) {
        const int32_t area = (route[hop].x - now.knight.x) * (route[hop].y - now.knight.y);
        CHECK(area == 2 || area == -2);
    }
    CHECK(now.knight.x == pawns[capture.pawn].x && now.knight.y == pawns[capture.pawn].y);
}

/* Plays the best line to its end, and takes it all back. */
static void check_line(void) {
    static kp_capture line[KP_MAX_PAWNS], history[KP_MAX_PAWNS];
    const int32_t turns = (int32_t)game.pawn_count;
    while (kp_solver_step_line(solver, 100, line, KP_MAX_PAWNS) == 0) {}
    CHECK(kp_solver_line(solver, line, KP_MAX_PAWNS) == turns);
    int32_t total = 0;
    for (int32_t turn = 0; turn < turns; total += line[turn++].moves) {
        check_route(line[turn]);
        CHECK(kp_solver_capture(solver, line[turn].pawn) == line[turn].moves);
    }
    CHECK(total == value && kp_solver_history(solver, history, KP_MAX_PAWNS) == turns);
    for (int32_t turn = turns - 1; turn >= 0; turn--)
        CHECK(history[turn].pawn == line[turn].pawn && kp_solver_undo(solver) == line[turn].pawn);
    CHECK(kp_solver_undo(solver) == KP_ERROR_NO_SUCH_PAWN && kp_solver_value(solver) == value);
}

/* Where `size_t` has 16 bits, these would pass for pawn 0. */
static void check_wide_pawns(void) {
    static kp_square route[1];
    CHECK(kp_solver_capture(solver, INT32_C(65536)) == KP_ERROR_NO_SUCH_PAWN);
    CHECK(kp_solver_route(solver, INT32_MIN, route, 1) == KP_ERROR_NO_SUCH_PAWN);
}

/* The workspace is off the stack again afterwards, which leaves a small chip room for kp_max_moves. */
NOINLINE static int32_t play_games(void) {
    _Alignas(4) unsigned char memory[1 + KP_WORKSPACE_MIN];
    unsigned char *const workspace = memory + 1;
    int32_t played = 0;
    for (; numbers_read < sizeof numbers / sizeof *numbers; played++) {
        read_game();
        repaint_stack();
        CHECK(kp_game_check(&game, NULL) == 0 && kp_solver_init(&solver, &game, workspace, KP_WORKSPACE_MIN) == 0);
        check_value();
        check_wide_pawns();
        check_scores();
        check_line();
        const int is_the_puzzle = game.width == 50 && game.height == 50 && game.to_move == KP_ALICE;
        if (is_the_puzzle && game.pawn_count <= KP_TABLE_MAX_PAWNS) {
            const int32_t *xy = (const int32_t *)pawns;
            CHECK(kp_max_moves_in(game.knight.x, game.knight.y, xy, game.pawn_count, workspace, KP_WORKSPACE_MIN) == value);
        }
        const int32_t stack = repaint_stack();
        if (stack > most_stack) most_stack = stack;
    }
    return played;
}

/* The last 8 of 24 pawns are worth the same as in a game of their own. Their bits are beyond an AVR's `int`. */
NOINLINE static void check_last_pawns(void) {
    enum { TAKEN = 16 };
    unsigned char workspace[KP_WORKSPACE_MIN];
    for (int32_t pawn = 0; pawn < KP_MAX_PAWNS; pawn++) pawns[pawn] = (kp_square){2 * pawn + 1, (pawn * pawn) & 31};
    game.width = game.height = 50;
    game.pawns = pawns + TAKEN;
    game.pawn_count = KP_MAX_PAWNS - TAKEN;
    game.knight = pawns[TAKEN - 1];
    CHECK(kp_solver_init(&solver, &game, workspace, sizeof workspace) == 0);
    value = kp_solver_value(solver);

    game.pawns = pawns;
    game.pawn_count = KP_MAX_PAWNS;
    game.knight = (kp_square){0, 0};
    CHECK(kp_solver_init(&solver, &game, workspace, sizeof workspace) == 0);
    for (int32_t pawn = 0; pawn < TAKEN; pawn++) CHECK(kp_solver_capture(solver, pawn) > 0);
    CHECK(value > 0 && kp_solver_value(solver) == value);
}

static void check_sizes(void) {
    CHECK(kp_workspace_size(9) == 53248UL && kp_workspace_size(KP_MAX_PAWNS + 1) == 0);
    CHECK(kp_workspace_size(15) == (sizeof(size_t) == 2 ? 65535UL : 1085440UL));
    for (size_t n = 0; n <= KP_MAX_PAWNS; n++) {
        CHECK(kp_workspace_size(n) == KP_WORKSPACE_SIZE(n));
        CHECK(n == 0 || kp_workspace_size(n) >= kp_workspace_size(n - 1));
    }
}

int main(void) {
    static const int32_t xy[] = {1, 1, 2, 2, 3, 3}, far_off[] = {INT32_C(65537), 1};
    platform_start();
    const int32_t played = play_games();
    check_last_pawns();
    check_sizes();
    CHECK(kp_max_moves(0, 2, xy, 3) == 8 && kp_max_moves(0, 2, far_off, 1) == KP_ERROR_PAWN_OFF_BOARD);
    CHECK(kp_version() == KP_VERSION && kp_error_message(KP_ERROR_NULL)[2] == 'p');
    platform_print("stack", most_stack);
    platform_print("milliseconds", longest_wait);
    platform_print("games", played);
    platform_stop(0);
}
