// Solves a game in one call, and then plays it out with a solver in 4 KiB.
#include <array>
#include <iostream>

#include "knight_pawns.hpp"

namespace kp = knight_pawns;

static int fail(std::int32_t error) {
    std::cerr << kp_error_message(error) << '\n';
    return 1;
}

int main() {
    const std::array<kp::Square, 3> pawns = {{{1, 1}, {2, 2}, {3, 3}}};
    const auto value = kp::max_moves({0, 2}, pawns);
    if (!value) return fail(value.error());
    std::cout << "value " << *value << '\n';

    std::array<std::byte, KP_WORKSPACE_MIN> storage;
    auto solver = kp::Solver::create(kp::Game({0, 2}, pawns), storage);
    if (!solver) return fail(solver.error());

    const kp::Captures line = solver->line();
    if (const auto error = solver->error()) return fail(error);
    for (kp::Capture turn : line) {
        const auto route = solver->route(turn.pawn);
        if (!route) return fail(route.error());
        std::cout << "pawn " << turn.pawn << ':';
        for (auto [x, y] : *route) std::cout << " (" << x << ',' << y << ')';
        std::cout << '\n';
        if (const auto moves = solver->capture(turn.pawn); !moves) return fail(moves.error());
    }
}
