// The C++ wrapper as an Arduino core sees it: from C++11 on, and after the core's macros.
#include <math.h>
#include <stdlib.h>

#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define abs(x) ((x) > 0 ? (x) : -(x))
#define round(x) ((long)((x) + 0.5))
#define bit(b) (1UL << (b))

#include "check.h"
#include "knight_pawns.hpp"
#include "knight_pawns_leetcode.h"

using namespace knight_pawns;

static_assert(min(1, 2L) == 1 && max(1, 2L) == 2 && abs(-1) == 1 && round(0.7) == 1, "the macros still work");

int main() {
    static unsigned char storage[KP_WORKSPACE_MIN];
    const Square pawns[] = {{1, 1}, {2, 2}, {3, 3}};
    CHECK(*max_moves({0, 2}, pawns) == 8 && max_moves_in({1, 1}, {{0, 0}}, storage).value_or(0) == 4);

    Solver solver = *Solver::create(Game({0, 2}, pawns), storage);
    CHECK(solver.step(1000).solved && solver.value() == 8 && solver.error() == 0);
    CHECK(solver.step_scores(1000).scores == solver.scores() && solver.step_line(1000).line == solver.line());
    CHECK(solver.route(1)->size() == 2 && *solver.capture(1) == 2 && solver.position().knight == pawns[1]);
    CHECK(solver.history().size() == 1 && *solver.undo() == 1);
}
