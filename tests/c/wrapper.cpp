// The C++ wrapper. It is linked without the C++ library, so any use of the heap would fail.
#include <type_traits>

#include "check.h"
#include "knight_pawns.hpp"

using namespace knight_pawns;

static_assert(!std::is_copy_constructible_v<Solver> && std::is_nothrow_move_constructible_v<Solver>);

int main() {
    const Square crowd[25] = {};
    CHECK(*max_moves({1, 1}, {{0, 0}}) == 4);
    CHECK(*max_moves({1, 1}, {}) == 0);
    CHECK(max_moves({1, 1}, crowd).error() == KP_ERROR_TOO_MANY_PAWNS);
    CHECK(*max_moves({99, 1}, {}) == KP_ERROR_KNIGHT_OFF_BOARD);
    CHECK(Game({1, 1}, crowd).check() == KP_ERROR_TOO_MANY_PAWNS);
    std::int32_t bad_pawn;
    CHECK(Game({0, 0}, {{1, 2}, {8, 0}}, 8, 9).check(&bad_pawn) == KP_ERROR_PAWN_OFF_BOARD && bad_pawn == 1);

    std::uint32_t storage[KP_WORKSPACE_MIN / 4];
    const Game game({0, 0}, {{1, 2}, {2, 4}}, 8, 8, Player::bob);
    auto refused = Solver::create(game, storage, 100);
    CHECK(!refused && refused.error() == KP_ERROR_WORKSPACE_TOO_SMALL);
    CHECK(refused->value() == KP_ERROR_NULL && refused->line().empty() && refused->step(1).solved);

    Solver solver = *Solver::create(game, storage);
    CHECK(!solver.step(0).solved && solver.step(100).best_pawn == 0 && solver.value() == 2);
    CHECK(solver.scores().size() == 2 && solver.scores()[1] == 3 && solver.line()[1].pawn == 1);
    CHECK(solver.route(1)->size() == 2 && !solver.route(2) && solver.route(2)->empty());
    CHECK(*solver.capture(1) == 2 && solver.capture(1).error() == KP_ERROR_NO_SUCH_PAWN);
    CHECK(solver.history().size() == 1 && *solver.undo() == 1 && *solver.undo() == KP_ERROR_NO_SUCH_PAWN);
}
