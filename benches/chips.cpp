// Each call of the C++ wrapper, from a function that holds its game and its answer, for chips.c to measure.
#include "knight_pawns.hpp"

namespace kp = knight_pawns;

namespace {

using Use = bool (*)(const kp::Square (&pawns)[12], void *storage);

template <bool (*ask)(kp::Solver &)>
bool with_solver(const kp::Square (&pawns)[12], void *storage) {
    auto solver = kp::Solver::create(kp::Game({0, 0}, pawns), storage, KP_WORKSPACE_CHIP);
    return solver && ask(*solver);
}

bool value(kp::Solver &solver) { return solver.step(100).upper >= solver.value(); }
bool scores(kp::Solver &solver) { return solver.scores().size() == 12; }
bool step_scores(kp::Solver &solver) { return solver.step_scores(UINT32_MAX).solved; }
bool line(kp::Solver &solver) { return solver.line().size() == 12; }
bool step_line(kp::Solver &solver) { return solver.step_line(UINT32_MAX).solved; }
bool history(kp::Solver &solver) { return solver.capture(0) && solver.history().size() == 1 && solver.undo(); }

bool route(kp::Solver &solver) {
    const auto route = solver.route(solver.step(UINT32_MAX).best_pawn);
    return route && !route->empty();
}

bool one_call(const kp::Square (&pawns)[12], void *storage) {
    return kp::max_moves_in({0, 0}, pawns, storage, KP_WORKSPACE_CHIP).error() == 0;
}

const Use uses[] = {
    with_solver<value>,     with_solver<scores>,  with_solver<step_scores>, with_solver<line>,
    with_solver<step_line>, with_solver<history>, with_solver<route>,       one_call,
};

}  // namespace

// Returns whether every call succeeded.
extern "C" int use_wrapper(const kp::Square (&pawns)[12], void *storage) {
    for (const volatile Use use : uses)  // Volatile, so that none is inlined here.
        if (!use(pawns, storage)) return 0;
    return 1;
}
