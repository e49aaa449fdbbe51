/* A game between a person and the chip, a frame at a time. This is the part to copy:
 *
 *     if (match_start(&match, &level, &save) < 0) ...;    // a save of all zeros is a new game
 *     while (match.position.pawns_left) {
 *         if (match_frame(&match, read_buttons()) < 0) ...;
 *         draw(&match.position, match.hints);
 *         if (battery_low()) match_save(&match, &save);
 *     }
 */
#ifndef GAME_LOOP_H
#define GAME_LOOP_H

#include "knight_pawns.h"

/* The search nodes in a frame. */
enum { BUDGET = 100 };

/* A Mega has 8 KiB of RAM in all. */
#ifdef __AVR__
#define MATCH_WORKSPACE KP_WORKSPACE_MIN
#else
#define MATCH_WORKSPACE KP_WORKSPACE_CHIP
#endif

/* A frame's input is one of these, or the pawn that the person takes. */
enum { INPUT_NONE = -1, INPUT_UNDO = -2 };

struct match {
    int32_t person;    /* Set this to KP_ALICE or KP_BOB, */
    uint32_t deadline; /* and this to the most frames that the chip may think. */
    uint32_t frames_thought;
    kp_position position;
    int32_t hints[KP_MAX_PAWNS]; /* On the person's turn, each pawn's score, or KP_NONE until it is known. */
    kp_solver *solver;
    unsigned char workspace[MATCH_WORKSPACE];
};

/* A workspace holds pointers, and its layout may change, so what is saved is the pawns taken. */
struct save {
    uint8_t turns;
    uint8_t pawns[KP_MAX_PAWNS];
};

/* Shows a new position. A budget of 0 only reports, which drops the last position's hints. */
static inline int32_t match_begin_turn(struct match *match) {
    match->frames_thought = 0;
    kp_solver_position(match->solver, &match->position);
    const int32_t status = kp_solver_step_scores(match->solver, 0, match->hints, KP_MAX_PAWNS);
    return status < 0 ? status : 0;
}

/* Starts a game, and replays a save. Returns 0, or a KP_ERROR_ code for a bad game or save. */
static inline int32_t match_start(struct match *match, const kp_game *game, const struct save *save) {
    if (save->turns > KP_MAX_PAWNS) return KP_ERROR_TOO_MANY_PAWNS;
    int32_t status = kp_solver_init(&match->solver, game, match->workspace, sizeof match->workspace);
    for (int turn = 0; turn < save->turns && status >= 0; turn++)
        status = kp_solver_capture(match->solver, save->pawns[turn]);
    return status < 0 ? status : match_begin_turn(match);
}

static inline void match_save(const struct match *match, struct save *save) {
    kp_capture history[KP_MAX_PAWNS];
    save->turns = (uint8_t)kp_solver_history(match->solver, history, KP_MAX_PAWNS);
    for (int turn = 0; turn < save->turns; turn++) save->pawns[turn] = (uint8_t)history[turn].pawn;
}

/* Does at most one step of thinking, so every frame takes a bounded time. Returns 0, or KP_ERROR_INTERNAL
 * after a fault in the library, when the game cannot go on. */
static inline int32_t match_frame(struct match *match, int32_t input) {
    kp_solver *solver = match->solver;
    const int persons_turn = match->position.to_move == match->person;
    if (input == INPUT_UNDO) {
        /* Back to the person's last turn. The solver still knows what it had solved there. */
        kp_solver_undo(solver);
        if (persons_turn) kp_solver_undo(solver);
    } else if (!persons_turn) {
        kp_progress progress;
        const int32_t solved = kp_solver_step(solver, BUDGET, &progress);
        if (solved < 0) return solved;
        if (!solved && ++match->frames_thought < match->deadline) return 0;
        kp_solver_capture(solver, progress.best_pawn); /* Solved or not, it is a legal move. */
    } else if (input == INPUT_NONE || kp_solver_capture(solver, input) < 0) {
        const int32_t status = kp_solver_step_scores(solver, BUDGET, match->hints, KP_MAX_PAWNS);
        return status < 0 ? status : 0;
    }
    return match_begin_turn(match);
}

#endif
