// Solves a game in one call, and then plays it out with a solver in 4 KiB.
#include <array>
#include <iostream>

#include "knight_pawns.hpp"

namespace kp = knight_pawns;

int main() {
    const std::array<kp::Square, 3> pawns = {{{1, 1}, {2, 2}, {3, 3}}};
    std::cout << "value " << *kp::max_moves({0, 2}, pawns) << '\n';

    std::array<std::byte, KP_WORKSPACE_MIN> storage;
    auto solver = kp::Solver::create(kp::Game({0, 2}, pawns), storage);
    if (!solver) {
        std::cerr << solver.message() << '\n';
        return 1;
    }

    for (kp::Capture turn : solver->line()) {
        std::cout << "pawn " << turn.pawn << ':';
        for (auto [x, y] : *solver->route(turn.pawn)) std::cout << " (" << x << ',' << y << ')';
        std::cout << '\n';
        if (!solver->capture(turn.pawn)) return 1;
    }
}
