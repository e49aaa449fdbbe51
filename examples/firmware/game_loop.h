/* A game between a person and the chip, a frame at a time. This is the part to copy:
 *
 *     match.person = KP_ALICE;
 *     match.deadline = 100;
 *     if (match_start(&match, &level, &save) < 0) ...;    // a save of zeros, or erased flash, is a new game
 *     while (match.position.pawns_left) {
 *         if (match_frame_against(&match, OPPONENT_MEDIUM, read_buttons()) < 0) ...;
 *         draw(&match.position, match.hints);
 *         if (battery_low()) match_save(&match, &save);
 *     }
 */
#ifndef GAME_LOOP_H
#define GAME_LOOP_H

#include "knight_pawns.h"

/* BUDGET is the search nodes in a frame. It is chosen to keep a frame under 20 ms at 16 MHz. */
#ifdef __AVR__
enum { BUDGET = 50 };
#define MATCH_WORKSPACE KP_WORKSPACE_MIN /* A Mega has 8 KiB of RAM in all. */
#else
enum { BUDGET = 100 };
#define MATCH_WORKSPACE KP_WORKSPACE_CHIP
#endif

/* A frame's input is one of these, or the pawn that the person takes. */
enum { INPUT_NONE = -1, INPUT_UNDO = -2 };

/* The two weaker ones never look at the solver's best pawn, so hints do not make them stronger. */
enum opponent {
    OPPONENT_EASY,   /* It takes the first pawn that is left. */
    OPPONENT_MEDIUM, /* It takes the farthest pawn as Alice, and the nearest as Bob. */
    OPPONENT_BEST    /* It makes no mistake, unless its deadline comes first. */
};

/* What match_start returns for a save that was made in another level. No KP_ERROR_ code is so low. */
enum { MATCH_ERROR_OTHER_LEVEL = -1000 };

struct match {
    int32_t person;    /* Set this to KP_ALICE or KP_BOB, */
    uint32_t deadline; /* and this to the most frames that OPPONENT_BEST may think. */
    uint32_t frames_thought;
    uint32_t unmeasured;              /* The pawns that OPPONENT_MEDIUM has yet to look at, a bit for each, */
    int32_t greediest, greediest_gain; /* and its choice among the others. */
    uint32_t level;
    kp_position position;
    int32_t hints[KP_MAX_PAWNS]; /* On the person's turn, each pawn's score, or KP_NONE until it is known. */
    kp_solver *solver;
    unsigned char workspace[MATCH_WORKSPACE];
};

/* A workspace holds pointers, and its layout may change, so what is saved is the pawns taken. */
struct save {
    uint8_t turns;
    uint8_t pawns[KP_MAX_PAWNS];
    uint32_t level; /* From match_level. A save that ends before it, in zeros or erased flash, suits any level. */
};

static inline uint32_t match_hash(uint32_t hash, int32_t number) {
    return (uint32_t)((hash ^ (uint32_t)number) * 16777619UL);
}

/* A hash (FNV-1a) of a legal game. It is never all zeros or all ones. */
static inline uint32_t match_level(const kp_game *game) {
    uint32_t hash = match_hash(0x811C9DC5UL, game->to_move);
    hash = match_hash(hash, game->width ? game->width : KP_MAX_SIDE);
    hash = match_hash(hash, game->height ? game->height : KP_MAX_SIDE);
    hash = match_hash(match_hash(hash, game->knight.x), game->knight.y);
    for (size_t pawn = 0; pawn < game->pawn_count; pawn++)
        hash = match_hash(match_hash(hash, game->pawns[pawn].x), game->pawns[pawn].y);
    return hash == 0 || hash == 0xFFFFFFFFUL ? 1 : hash;
}

/* Shows a new position. A budget of 0 only reports, which drops the last position's hints. */
static inline int32_t match_begin_turn(struct match *match) {
    kp_solver_position(match->solver, &match->position);
    match->frames_thought = 0;
    match->unmeasured = match->position.pawns_left;
    match->greediest_gain = -KP_MAX_ROUTE - 1;
    const int32_t status = kp_solver_step_scores(match->solver, 0, match->hints, KP_MAX_PAWNS);
    return status < 0 ? status : 0;
}

/* Starts a game, and replays a save. Returns 0, MATCH_ERROR_OTHER_LEVEL, or a KP_ERROR_ code for a bad game
 * or a damaged save. After a save is refused, call it again with a save of zeros for a new game. */
static inline int32_t match_start(struct match *match, const kp_game *game, const struct save *save) {
    int32_t status = kp_game_check(game, NULL);
    if (status < 0) return status;
    const uint32_t level = match_level(game);
    const int is_erased = save->turns == 0xFF, turns = is_erased ? 0 : save->turns;
    const int names_a_level = turns != 0 && save->level != 0 && save->level != 0xFFFFFFFFUL;
    if (turns > KP_MAX_PAWNS) return KP_ERROR_TOO_MANY_PAWNS;
    if (names_a_level && save->level != level) return MATCH_ERROR_OTHER_LEVEL;

    match->level = level;
    status = kp_solver_init(&match->solver, game, match->workspace, sizeof match->workspace);
    for (int turn = 0; turn < turns && status >= 0; turn++)
        status = kp_solver_capture(match->solver, save->pawns[turn]);
    return status < 0 ? status : match_begin_turn(match);
}

static inline void match_save(const struct match *match, struct save *save) {
    kp_capture history[KP_MAX_PAWNS];
    const int32_t turns = kp_solver_history(match->solver, history, KP_MAX_PAWNS);
    if (turns < 0) return; /* No game has been started. */
    save->level = match->level;
    save->turns = (uint8_t)turns;
    for (int turn = 0; turn < save->turns; turn++) save->pawns[turn] = (uint8_t)history[turn].pawn;
}

/* The lowest index in a set of pawns, which must not be empty. */
static inline int32_t match_first_pawn(uint32_t pawns) {
    int32_t pawn = 0;
    for (; !(pawns & 1); pawns >>= 1) pawn++;
    return pawn;
}

/* Each of these two thinks for a frame. It returns 1 once it has set `*choice`, 0 before that, or an error. */

static inline int32_t match_choose_greedily(struct match *match, int32_t *choice) {
    const int32_t pawn = match_first_pawn(match->unmeasured);
    const int32_t moves = kp_solver_capture(match->solver, pawn); /* Only to measure its distance. */
    if (moves < 0) return moves;
    kp_solver_undo(match->solver);
    const int32_t gain = match->position.to_move == KP_ALICE ? moves : -moves;
    if (gain > match->greediest_gain) {
        match->greediest = pawn;
        match->greediest_gain = gain;
    }
    match->unmeasured &= ~((uint32_t)1 << pawn);
    *choice = match->greediest;
    return match->unmeasured == 0;
}

static inline int32_t match_choose_best(struct match *match, int32_t *choice) {
    kp_progress progress;
    const int32_t solved = kp_solver_step(match->solver, BUDGET, &progress);
    if (solved < 0) return solved;
    *choice = progress.best_pawn; /* Solved or not, it is a legal move. */
    return solved || ++match->frames_thought >= match->deadline;
}

/* Does at most one step of thinking, so every frame takes a bounded time. Returns 0, or KP_ERROR_INTERNAL
 * after a fault in the library, when the game cannot go on. */
static inline int32_t match_frame_against(struct match *match, enum opponent opponent, int32_t input) {
    kp_solver *solver = match->solver;
    const int persons_turn = match->position.to_move == match->person;
    if (input == INPUT_UNDO) {
        /* Back to the person's last turn. The solver still knows what it had solved there. */
        kp_solver_undo(solver);
        if (persons_turn) kp_solver_undo(solver);
    } else if (!persons_turn && match->position.pawns_left) {
        int32_t choice = match_first_pawn(match->position.pawns_left), has_chosen = 1;
        if (opponent == OPPONENT_MEDIUM) has_chosen = match_choose_greedily(match, &choice);
        if (opponent == OPPONENT_BEST) has_chosen = match_choose_best(match, &choice);
        if (has_chosen <= 0) return has_chosen;
        kp_solver_capture(solver, choice);
    } else if (input == INPUT_NONE || kp_solver_capture(solver, input) < 0) {
        const int32_t status = kp_solver_step_scores(solver, BUDGET, match->hints, KP_MAX_PAWNS);
        return status < 0 ? status : 0;
    }
    return match_begin_turn(match);
}

static inline int32_t match_frame(struct match *match, int32_t input) {
    return match_frame_against(match, OPPONENT_BEST, input);
}

#endif
