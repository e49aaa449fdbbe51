/* Times games on an emulated Mega at 16 MHz, in the smallest workspace, for benches/chips. */
#include "../examples/firmware/game_loop.h"
#include "platform.h"

enum { PAWNS = 12 };

/* The lines of a case file. */
static const struct known {
    int32_t width, height, to_move;
    kp_square knight;
    int32_t count;
    kp_square pawns[PAWNS];
    int32_t value, scores[PAWNS];
} cases[] = {
#include "mega.inc"
};

static struct match match; /* Its workspace serves every game, since a Mega has room for only one. */
static kp_solver *solver;
static int32_t scores[PAWNS];

struct tally {
    uint32_t sum, worst, count;
};

static uint32_t started;

static void add(struct tally *tally) {
    const uint32_t milliseconds = platform_milliseconds() - started;
    tally->sum += milliseconds;
    tally->count++;
    if (milliseconds > tally->worst) tally->worst = milliseconds;
}

#define TIME(tally, statement) (started = platform_milliseconds(), (statement), add(&(tally)))

static int32_t mean(struct tally tally) { return (tally.sum + tally.count / 2) / tally.count; }

/* Stopping here leaves the figures out, which benches/chips takes for a failure. */
static void expect(int32_t result, int32_t right) {
    if (result != right) platform_stop(1);
}

static void init(const struct known *known) {
    const kp_game game = {known->pawns, PAWNS, known->knight, known->width, known->height, known->to_move};
    expect(kp_solver_init(&solver, &game, match.workspace, sizeof match.workspace), 0);
}

/* Whole games of game_loop.h with the most pawns, in which the person moves at every hundredth frame. */
static int32_t worst_frame(void) {
    static const struct save new_game;
    static kp_square pawns[KP_MAX_PAWNS];
    for (int32_t pawn = 0; pawn < KP_MAX_PAWNS; pawn++) pawns[pawn] = (kp_square){2 * pawn + 1, pawn * pawn * 7 % 50};
    const kp_game game = {pawns, KP_MAX_PAWNS, {0, 0}, 0, 0, KP_ALICE};
    struct tally frame = {0};
    match.person = KP_ALICE;
    match.deadline = 100;
    for (enum opponent opponent = OPPONENT_MEDIUM; opponent <= OPPONENT_BEST; opponent++) {
        expect(match_start(&match, &game, &new_game), 0);
        for (uint32_t frames = 1; match.position.pawns_left; frames++) {
            const int32_t input = frames % 100 ? INPUT_NONE : match_first_pawn(match.position.pawns_left);
            TIME(frame, expect(match_frame_against(&match, opponent, input), 0));
        }
    }
    return frame.worst;
}

int main(void) {
    static struct tally start, value, all, step, move;
    platform_start();
    for (const struct known *known = cases; known < cases + sizeof cases / sizeof *cases; known++) {
        TIME(start, init(known));
        TIME(value, expect(kp_solver_value(solver), known->value));
        TIME(all, kp_solver_scores(solver, scores, PAWNS));
        for (int32_t pawn = 0; pawn < PAWNS; pawn++) expect(scores[pawn], known->scores[pawn]);

        init(known);
        for (int32_t done = 0; !done;) TIME(step, done = kp_solver_step_scores(solver, 100, scores, PAWNS));
        for (int32_t pawn = 0; pawn < PAWNS; pawn++) {
            TIME(move, kp_solver_capture(solver, pawn));
            for (int32_t done = 0; !done;) TIME(step, done = kp_solver_step(solver, 100, NULL));
        }
        for (int32_t pawn = 0; pawn < PAWNS; pawn++) TIME(move, kp_solver_undo(solver));
    }
    platform_print("`init` on 50x50, worst", start.worst);
    platform_print("A capture or an undo, worst", move.worst);
    platform_print("A step of budget 100, mean", mean(step));
    platform_print("A step of budget 100, worst", step.worst);
    platform_print("`value`, mean", mean(value));
    platform_print("`value`, worst", value.worst);
    platform_print("`scores` after that, mean", mean(all));
    platform_print("`scores` after that, worst", all.worst);
    platform_print("A frame of game_loop.h with 24 pawns, worst", worst_frame());
    platform_stop(0);
}
