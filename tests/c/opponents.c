/* The opponents of game_loop.h, against a person who makes no mistake: hints must not change their moves. */
#include <string.h>

#include "../../examples/firmware/game_loop.h"
#include "check.h"

enum { GAMES = 12 };

static struct match match;
static kp_square pawns[KP_MAX_PAWNS];
static unsigned char persons_workspace[KP_WORKSPACE_SIZE(15)];

static int32_t random_below(int32_t limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (int32_t)(state >> 16) % limit;
}

static kp_game random_game(size_t count) {
    const kp_game game = {pawns, count, {25, 25}, 0, 0, KP_ALICE};
    do {
        for (size_t pawn = 0; pawn < count; pawn++) {
            pawns[pawn].x = random_below(KP_MAX_SIDE);
            pawns[pawn].y = random_below(KP_MAX_SIDE);
        }
    } while (kp_game_check(&game, NULL) < 0);
    return game;
}

static void await_hints(enum opponent opponent) {
    for (int32_t pawn = 0; pawn < KP_MAX_PAWNS; pawn++)
        while ((match.position.pawns_left >> pawn & 1) && match.hints[pawn] == KP_NONE)
            CHECK(match_frame_against(&match, opponent, INPUT_NONE) == 0);
}

/* Saves the whole game, and returns the moves that the opponent's mistakes cost it. */
static int32_t play(const kp_game *game, enum opponent opponent, int with_hints, struct save *save) {
    kp_solver *person;
    CHECK(kp_solver_init(&person, game, persons_workspace, sizeof persons_workspace) == 0);
    const int32_t value = kp_solver_value(person);
    memset(save, 0, sizeof *save);
    CHECK(match_start(&match, game, save) == 0);
    for (size_t turn = 0; turn < game->pawn_count; turn++) {
        int32_t input = INPUT_NONE;
        if (match.position.to_move == match.person) {
            kp_progress progress;
            if (with_hints) await_hints(opponent);
            CHECK(kp_solver_step(person, UINT32_MAX, &progress) == 1);
            input = progress.best_pawn;
        }
        for (const uint32_t before = match.position.pawns_left; match.position.pawns_left == before;)
            CHECK(match_frame_against(&match, opponent, input) == 0);
        match_save(&match, save);
        CHECK(save->turns == turn + 1 && kp_solver_capture(person, save->pawns[turn]) > 0);
    }
    CHECK(match_frame_against(&match, opponent, INPUT_NONE) == 0); /* A frame after the end does no harm. */
    return match.person == KP_ALICE ? match.position.moves - value : value - match.position.moves;
}

int main(void) {
    static const size_t counts[] = {5, 7, 12, 15};
    struct save untouched = {1, {7}, 0};
    match_save(&match, &untouched);
    CHECK(untouched.turns == 1 && untouched.pawns[0] == 7); /* There was no game to save. */

    match.deadline = UINT32_MAX;
    for (size_t size = 0; size < sizeof counts / sizeof *counts; size++) {
        int32_t losses[OPPONENT_BEST + 1] = {0};
        for (int round = 0; round < GAMES; round++) {
            const kp_game game = random_game(counts[size]);
            match.person = round % 2 ? KP_ALICE : KP_BOB;
            for (enum opponent opponent = OPPONENT_EASY; opponent <= OPPONENT_BEST; opponent++) {
                struct save unaided, aided;
                losses[opponent] += play(&game, opponent, 0, &unaided);
                play(&game, opponent, 1, &aided);
                CHECK(memcmp(unaided.pawns, aided.pawns, game.pawn_count) == 0);
            }
        }
        printf("%zu pawns, moves lost in a game: easy %.1f, medium %.1f\n", counts[size],
               (double)losses[OPPONENT_EASY] / GAMES, (double)losses[OPPONENT_MEDIUM] / GAMES);
        CHECK(losses[OPPONENT_EASY] > losses[OPPONENT_MEDIUM] && losses[OPPONENT_MEDIUM] > 0);
        CHECK(losses[OPPONENT_BEST] == 0);
    }
    return 0;
}
