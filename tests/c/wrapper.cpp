// The C++ wrapper. It is linked without the C++ library, so any use of the heap would fail.
#include <algorithm>
#include <new>
#include <type_traits>

#include "check.h"
#include "knight_pawns.hpp"

using namespace knight_pawns;

static_assert(!std::is_copy_constructible_v<Solver> && std::is_nothrow_move_constructible_v<Solver>);

// A program may have its own operators and names. These operators differ from ours, to show who is called.
struct Position {};
[[maybe_unused]] constexpr Position own_position;

constexpr bool operator==(kp_capture a, kp_capture b) { return a.pawn == b.pawn; }
static_assert(Capture{1, 2} == Capture{1, 3} && !(Capture{1, 2} != Capture{1, 3}));

namespace with_functions {
constexpr bool operator==(const kp_square &a, const kp_square &b) { return a.x == b.x; }
constexpr bool operator!=(const kp_square &a, const kp_square &b) { return a.x != b.x; }
static_assert(Square{1, 2} == Square{1, 3} && !(Square{1, 2} != Square{1, 3}));
}  // namespace with_functions

namespace with_a_template {
template <class T, class = decltype(T::x)>
constexpr bool operator==(const T &a, const T &b) {
    return a.x == b.x;
}
static_assert(Square{1, 2} == Square{1, 3});
}  // namespace with_a_template

template <class A, class B, class = bool>
constexpr bool comparable = false;
template <class A, class B>
constexpr bool comparable<A, B, decltype(std::declval<A>() == std::declval<B>())> = true;
struct Piece : Square {
    int colour;
};
static_assert(comparable<Square, Square> && !comparable<Square, Capture> && !comparable<Piece, Piece>);
static_assert(!comparable<Position, Position>);

namespace with_other_operators {
// This hides the global operators, so ours must be found through their arguments.
constexpr bool operator==(Position, Position) { return true; }
constexpr bool operator!=(Position, Position) { return false; }
static_assert(Position{} == Position{} && !(Position{} != Position{}));

static_assert(Square{1, 2} == Square{1, 2} && Square{1, 2} != Square{0, 2} && Square{1, 2} != Square{1, 0});
constexpr Progress progress = {{1, 2, 3}, true};
static_assert(progress == Progress{{1, 2, 3}, true} && progress != Progress{{1, 2, 3}, false});
static_assert(progress != Progress{{0, 2, 3}, true} && progress != Progress{{1, 0, 3}, true});
static_assert(progress != Progress{{1, 2, 0}, true});

static void compare_lists(Solver &solver) {
    const Scores scores = solver.scores();
    const Route route = *solver.route(1);
    CHECK(scores == solver.scores() && scores != Scores() && route != *solver.route(0));
    CHECK(std::find(route.begin(), route.end(), Square{2, 4}) == route.data() + 1);
    CHECK(solver.line() == solver.line() && solver.line() != solver.history());
    CHECK(solver.capture(0) && scores != solver.scores() && solver.undo());
}
}  // namespace with_other_operators

static void step_through_scores() {
    Square pawns[KP_MAX_PAWNS];
    for (std::int32_t pawn = 0; pawn < KP_MAX_PAWNS; pawn++) pawns[pawn] = {pawn, 1};
    unsigned char storage[KP_WORKSPACE_MIN];
    Solver solver = *Solver::create(Game({0, 0}, pawns, 30, 30, Player::bob), storage);
    const Solver::Position start = {{0, 0}, Player::bob, 0, 0xffffff};
    const ScoreProgress early = solver.step_scores(1);
    CHECK(!early.solved && early.scores.size() == KP_MAX_PAWNS && early.scores[23] == KP_NONE);
    CHECK(solver.position() == start);

    CHECK(*solver.capture(2) == 1 && solver.position() != start);
    CHECK((solver.position() == Solver::Position{{2, 1}, Player::alice, 1, 0xfffffb}));
    for (std::int32_t pawn = 8; pawn < KP_MAX_PAWNS; pawn++) CHECK(solver.capture(pawn));
    while (!solver.step_scores(10).solved) {}
    const ScoreProgress known = solver.step_scores(0);
    CHECK((known == ScoreProgress{solver.scores(), true}) && known != early && known.scores[2] == KP_NONE);

    CHECK(solver.capture(0) && !solver.step_line(0).solved && solver.step_line(0).line.size() == 6);
    CHECK((solver.step_line(0).line[5] == Capture{KP_NONE, 0}));
    while (!solver.step_line(10).solved) {}
    CHECK((solver.step_line(0) == LineProgress{solver.line(), true}) && solver.error() == 0);

    CHECK((Solver().step_line(1) == LineProgress{{}, true}) && Solver().error() == KP_ERROR_NULL);
    CHECK((Solver().step_scores(1) == ScoreProgress{{}, true}));
    CHECK(Solver().position().moves == KP_ERROR_NULL && Solver().position().pawns_left == 0);
}

// A Game packs its pawns into bytes, and a solver unpacks them into its storage.
static void refuse_a_bad_game() {
    unsigned char storage[1 + KP_WORKSPACE_MIN];
    Solver solver = *Solver::create(Game({0, 0}, {{1, 2}, {49, 49}}), storage + 1, KP_WORKSPACE_MIN);
    const std::int32_t value = solver.value();
    CHECK(value == *max_moves({0, 0}, {{1, 2}, {49, 49}}));

    unsigned char before[sizeof storage];
    std::memcpy(before, storage, sizeof storage);
    for (const std::int32_t wild : {50, 256, 257, 65537, -1, -255, INT32_MIN, INT32_MAX}) {
        CHECK(Solver::create(Game({0, 0}, {{wild, 1}}), storage).error() == KP_ERROR_PAWN_OFF_BOARD);
        CHECK(Solver::create(Game({0, 0}, {{1, wild}}), storage).error() == KP_ERROR_PAWN_OFF_BOARD);
    }
    CHECK(Solver::create(Game({0, 0}, {{1, 2}}), storage, 100).error() == KP_ERROR_WORKSPACE_TOO_SMALL);
    CHECK(Solver::create(Game({0, 0}, {{1, 2}}), nullptr, sizeof storage).error() == KP_ERROR_NULL);
    CHECK(std::memcmp(before, storage, sizeof storage) == 0 && solver.value() == value);
}

static void keep_the_game_in_the_storage() {
    alignas(Game) unsigned char storage[KP_WORKSPACE_MIN];
    for (std::size_t offset = 0; offset < 256; offset += alignof(Game)) {
        const Game *game = new (storage + offset) Game({0, 2}, {{1, 1}, {2, 2}, {3, 3}});
        CHECK(Solver::create(*game, storage)->value() == 8);
    }
}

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
    CHECK(*max_moves_in({1, 1}, {{0, 0}}, storage) == 4);
    CHECK(max_moves_in({1, 1}, {}, storage, 100).error() == KP_ERROR_WORKSPACE_TOO_SMALL);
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

    const Result<std::int32_t> four = max_moves({1, 1}, {{0, 0}}), error = solver.undo();
    CHECK(four.value_or(7) == 4 && error.value_or(7) == 7 && solver.undo().value_or(7) == 7);
    CHECK(solver.route(1).value_or({}).size() == 2 && solver.route(2).value_or(*solver.route(0)).size() == 1);
    with_other_operators::compare_lists(solver);
    CHECK(std::move(refused).value_or(std::move(solver)).value() == 2);
    step_through_scores();
    refuse_a_bad_game();
    keep_the_game_in_the_storage();
}
