/* Plays game_loop.h from a script, in place of a person, and stops with 1 at any wrong answer. */
#include "board.h"
#include "game_loop.h"

#define CHECK(condition) ((condition) ? (void)0 : (board_print("wrong answer at line", __LINE__), board_exit(1)))

static const struct level {
    kp_square knight;
    int32_t side, value;
    size_t count;
    kp_square pawns[15];
    int32_t scores[15];
} levels[] = {
    {{36, 22}, 50, 188, 15,
     {{0, 43}, {32, 35}, {33, 13}, {27, 10}, {16, 14}, {45, 9}, {26, 6}, {25, 39},
      {11, 23}, {19, 36}, {24, 6}, {19, 45}, {7, 43}, {4, 6}, {32, 42}},
     {180, 174, 172, 178, 180, 168, 178, 178, 188, 182, 178, 181, 180, 180, 174}},
    {{1, 0}, 50, 285, 15,
     {{3, 48}, {49, 2}, {0, 2}, {49, 49}, {1, 47}, {1, 2}, {48, 0}, {48, 49},
      {2, 1}, {49, 46}, {48, 3}, {1, 46}, {49, 47}, {0, 49}, {0, 48}},
     {285, 280, 246, 283, 285, 248, 282, 282, 246, 281, 282, 283, 283, 285, 283}},
    {{26, 26}, 50, 182, 15,
     {{3, 3}, {33, 33}, {30, 30}, {48, 48}, {49, 49}, {43, 43}, {39, 39}, {7, 7},
      {38, 38}, {14, 14}, {25, 25}, {4, 4}, {6, 6}, {23, 23}, {41, 41}},
     {172, 180, 176, 180, 180, 180, 182, 172, 180, 172, 172, 172, 172, 172, 180}},
    {{1, 0}, 8, 29, 10,
     {{5, 7}, {5, 2}, {2, 3}, {4, 1}, {6, 7}, {2, 0}, {1, 1}, {1, 6}, {3, 4}, {4, 4}},
     {29, 26, 27, 26, 27, 27, 27, 29, 27, 28}},
};

static const struct save new_game;
static struct match match;

static int32_t start(const struct level *level, const struct save *save, uint32_t deadline) {
    const kp_game game = {level->pawns, level->count, level->knight, level->side, level->side, KP_ALICE};
    match.person = KP_ALICE;
    match.deadline = deadline;
    return match_start(&match, &game, save);
}

static void frame(int32_t input) {
    const int32_t status = match_frame(&match, input);
    if (status == 0) return;
    board_print(kp_error_message(status), -status);
    board_exit(1);
}

/* Lets frames pass until every pawn has its hint, and returns the best pawn for Alice. */
static int32_t await_hints(const struct level *level) {
    int32_t best = 0;
    for (int32_t pawn = 0; pawn < (int32_t)level->count; pawn++) {
        while ((match.position.pawns_left >> pawn & 1) && match.hints[pawn] == KP_NONE) frame(INPUT_NONE);
        if (match.hints[pawn] > match.hints[best]) best = pawn;
    }
    return best;
}

/* Takes a pawn, and lets frames pass until the chip has replied. */
static void take(const struct level *level, int32_t pawn) {
    kp_square route[KP_MAX_ROUTE];
    const int32_t before = match.position.moves, hops = kp_solver_route(match.solver, pawn, route, KP_MAX_ROUTE);
    CHECK(hops > 0 && route[hops - 1].x == level->pawns[pawn].x && route[hops - 1].y == level->pawns[pawn].y);
    frame(pawn);
    CHECK(match.position.moves == before + hops && match.hints[pawn] == KP_NONE);
    for (uint32_t frames = 0; match.position.pawns_left && match.position.to_move == KP_BOB; frames++) {
        CHECK(frames < match.deadline);
        frame(INPUT_NONE);
    }
}

static int32_t follow_hints(const struct level *level) {
    while (match.position.pawns_left) take(level, await_hints(level));
    return match.position.moves;
}

static void play(const struct level *level) {
    CHECK(start(level, &new_game, UINT32_MAX) == 0);
    const int32_t best = await_hints(level);
    for (size_t pawn = 0; pawn < level->count; pawn++) CHECK(match.hints[pawn] == level->scores[pawn]);

    /* Pawn 1 is a mistake in every level. Take it back after the chip's reply, and then before it. */
    take(level, 1);
    frame(INPUT_UNDO);
    frame(1);
    frame(INPUT_UNDO);
    kp_progress known;
    CHECK(match.position.moves == 0 && kp_solver_step(match.solver, 0, &known) == 1 && known.best_pawn == best);

    /* The power fails after a turn each. */
    take(level, best);
    const kp_position before = match.position;
    struct save save;
    match_save(&match, &save);
    for (size_t byte = 0; byte < sizeof match; byte++) ((volatile unsigned char *)&match)[byte] = 0xA5;
    CHECK(start(level, &save, UINT32_MAX) == 0);
    CHECK(match.position.pawns_left == before.pawns_left && match.position.moves == before.moves);

    board_print("both at their best", follow_hints(level));
    CHECK(match.position.moves == level->value);

    CHECK(start(level, &new_game, 2) == 0);
    take(level, best);
    board_print("the chip in two frames a move", follow_hints(level));
    CHECK(match.position.moves >= level->value);

    CHECK(start(level == levels ? level + 1 : level - 1, &save, 2) == MATCH_ERROR_OTHER_LEVEL);
    struct save cleared = save;
    cleared.turns = 0;
    CHECK(start(level == levels ? level + 1 : level - 1, &cleared, 2) == 0);
    save.level = UINT32_MAX; /* It names no level. */
    CHECK(start(level, &save, 2) == 0 && match.position.pawns_left == before.pawns_left);
    save.pawns[1] = save.pawns[0];
    CHECK(start(level, &save, 2) == KP_ERROR_NO_SUCH_PAWN);
    save.turns = KP_MAX_PAWNS + 1;
    CHECK(start(level, &save, 2) == KP_ERROR_TOO_MANY_PAWNS);
    for (size_t byte = 0; byte < sizeof save; byte++) ((unsigned char *)&save)[byte] = 0xFF; /* Erased flash. */
    CHECK(start(level, &save, 2) == 0 && match.position.moves == 0);
}

int main(void) {
    for (const struct level *level = levels; level < levels + sizeof levels / sizeof *levels; level++) {
        play(level);
#ifdef STATIC_TABLE
        if (level->side != KP_MAX_SIDE) continue;
        const int32_t *xy = (const int32_t *)level->pawns;
        const int32_t value = kp_max_moves(level->knight.x, level->knight.y, xy, level->count);
        CHECK(value == level->value);
        board_print("on the static table", value);
#endif
    }
    return 0;
}
