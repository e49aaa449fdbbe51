// C and C++, against a library in which .ci/test-faults has planted a fault for any position with 3 pawns left.
#include "../c/check.h"
#include "knight_pawns.hpp"

using namespace knight_pawns;

static unsigned char storage[KP_WORKSPACE_MIN];
static const Square pawns[] = {{1, 1}, {2, 2}, {3, 3}};

static Solver start() { return *Solver::create(Game({0, 2}, pawns), storage); }

static void each_c_call_fails_and_writes_nothing() {
    const kp_game game = {pawns, 3, {0, 2}, 0, 0, KP_ALICE};
    kp_solver *solver;
    kp_progress progress = {7, 7, 7};
    int32_t scores[3] = {7};
    kp_capture line[3] = {{7, 7}};
    CHECK(kp_solver_init(&solver, &game, storage, sizeof storage) == 0);
    CHECK(kp_solver_step(solver, 1000, &progress) == KP_ERROR_INTERNAL && progress.lower == 7);
    CHECK(kp_solver_step_scores(solver, 1000, scores, 3) == KP_ERROR_INTERNAL);
    CHECK(kp_solver_step_line(solver, 1000, line, 3) == KP_ERROR_INTERNAL);
    CHECK(kp_solver_scores(solver, scores, 3) == KP_ERROR_INTERNAL && scores[0] == 7);
    CHECK(kp_solver_line(solver, line, 3) == KP_ERROR_INTERNAL && line[0].pawn == 7);
    CHECK(kp_solver_value(solver) == KP_ERROR_INTERNAL && kp_solver_capture(solver, 0) == KP_ERROR_INTERNAL);
}

int main() {
    each_c_call_fails_and_writes_nothing();
    CHECK(*max_moves({1, 1}, {{0, 0}}) == 4);
    CHECK(max_moves({0, 2}, pawns).error() == KP_ERROR_INTERNAL);
    CHECK(max_moves_in({0, 2}, pawns, storage).error() == KP_ERROR_INTERNAL);

    Solver solver = start();
    CHECK(solver.error() == 0 && solver.value() == KP_ERROR_INTERNAL && solver.error() == KP_ERROR_INTERNAL);
    CHECK((start().step(1000) == Progress{{KP_ERROR_INTERNAL, KP_ERROR_INTERNAL, KP_NONE}, true}));
    const Scores scores = start().scores();
    CHECK(scores.size() == 1 && scores[0] == KP_ERROR_INTERNAL);
    CHECK((start().step_scores(1000) == ScoreProgress{scores, true}));
    const Captures line = start().line();
    CHECK(line.size() == 1 && line[0].moves == KP_ERROR_INTERNAL);
    CHECK((start().step_line(1000) == LineProgress{line, true}));
}
