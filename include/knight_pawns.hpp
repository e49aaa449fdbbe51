// A C++11 wrapper of knight_pawns.h, whose rules all hold here. It needs no exceptions, RTTI or heap.
#ifndef KNIGHT_PAWNS_HPP
#define KNIGHT_PAWNS_HPP

#ifdef __has_include
#if !__has_include(<initializer_list>)
#error "knight_pawns.hpp needs C++'s standard headers, which this compiler lacks, as AVR's does: use knight_pawns.h"
#endif
#endif

// An Arduino core makes macros of these names, which the standard headers use for functions.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("abs")
#pragma push_macro("round")
#undef min
#undef max
#undef abs
#undef round
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <iterator>  // Programs count on its std::data and std::size.
#endif
#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("abs")
#pragma pop_macro("round")

#include "knight_pawns.h"

// Both end with this file.
#if __cplusplus >= 201703L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#define KP_NODISCARD [[nodiscard]]
#else
#define KP_NODISCARD
#endif
#ifdef __GNUC__
#define KP_NOINLINE __attribute__((noinline))
#else
#define KP_NOINLINE
#endif

namespace knight_pawns {

using Square = kp_square;
using Capture = kp_capture;

enum class Player : std::int32_t { alice = KP_ALICE, bob = KP_BOB };

class Solver;

/// A T, or a KP_ERROR_ code. After an error, a number is that code, and any other T is empty.
template <class T>
class KP_NODISCARD Result {
public:
    /// A negative status is an error.
    Result(std::int32_t status, T value) noexcept : error_(status < 0 ? status : 0), value_(std::move(value)) {}

    explicit operator bool() const noexcept { return error_ == 0; }
    /// The KP_ERROR_ code, or 0.
    std::int32_t error() const noexcept { return error_; }
    const char *message() const noexcept { return kp_error_message(error_); }

    T &operator*() & noexcept { return value_; }
    const T &operator*() const & noexcept { return value_; }
    /// By value, so that `for (auto square : *solver.route(0))` does not dangle. To spare a chip's stack
    /// the copy, keep the Result in a variable.
    T operator*() && noexcept { return std::move(value_); }
    T *operator->() noexcept { return &value_; }
    const T *operator->() const noexcept { return &value_; }

    /// The value, or after an error `fallback`.
    template <class U = T>
    T value_or(U &&fallback) const & {
        return *this ? value_ : static_cast<T>(std::forward<U>(fallback));
    }
    template <class U = T>
    T value_or(U &&fallback) && {
        return *this ? std::move(value_) : static_cast<T>(std::forward<U>(fallback));
    }

private:
    friend class Solver;
    /// For a value that is filled in place.
    Result() noexcept : error_(0), value_() {}

    std::int32_t error_;
    T value_;
};

/// Up to N items, held by value.
template <class T, std::size_t N>
class List {
public:
    std::size_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    const T *data() const noexcept { return items_; }
    const T *begin() const noexcept { return items_; }
    const T *end() const noexcept { return items_ + size_; }
    const T &operator[](std::size_t index) const noexcept { return items_[index]; }

private:
    friend class Solver;
    std::int32_t keep(std::int32_t count) noexcept {
        size_ = count < 0 ? 0 : static_cast<std::size_t>(count);
        return count;
    }

    /// For a list that comes in no Result, where an empty one would pass for the end of the game.
    void keep_or_fault(std::int32_t count) noexcept {
        if (keep(count) == KP_ERROR_INTERNAL) set_to_fault(items_[size_++]);
    }

    /// For a call that returns no count. No entry that it writes is all zero.
    void keep_written(std::int32_t status) noexcept {
        std::int32_t count = 0;
        while (count < static_cast<std::int32_t>(N) && is_written(items_[count])) count++;
        keep_or_fault(status < 0 ? status : count);
    }

    static bool is_written(std::int32_t score) noexcept { return score != 0; }
    static bool is_written(Capture capture) noexcept { return capture.pawn != 0 || capture.moves != 0; }
    static void set_to_fault(std::int32_t &score) noexcept { score = KP_ERROR_INTERNAL; }
    static void set_to_fault(Capture &capture) noexcept { capture = {KP_ERROR_INTERNAL, KP_ERROR_INTERNAL}; }

    T items_[N] = {};
    std::size_t size_ = 0;
};

using Scores = List<std::int32_t, KP_MAX_PAWNS>;
using Captures = List<Capture, KP_MAX_PAWNS>;
using Route = List<Square, KP_MAX_ROUTE>;

struct Progress : kp_progress {
    bool solved;
};

/// A score is KP_NONE if it is not known yet, or if its pawn is captured.
struct ScoreProgress {
    Scores scores;
    bool solved;
};

/// A capture is {KP_NONE, 0} if it is not known yet.
struct LineProgress {
    Captures line;
    bool solved;
};

/// A starting position. It copies the pawns, and is checked where it is used.
class Game {
public:
    /// `pawns` is a braced list, or any range of Square.
    template <class Pawns = std::initializer_list<Square>>
    Game(Square knight, const Pawns &pawns, std::int32_t width = KP_MAX_SIDE, std::int32_t height = KP_MAX_SIDE,
         Player to_move = Player::alice) noexcept
        : game_{nullptr, 0, knight, width, height, static_cast<std::int32_t>(to_move)} {
        // Extra pawns are only counted: the library refuses the count before it reads any.
        for (const Square &pawn : pawns)
            if (game_.pawn_count++ < KP_MAX_PAWNS) pawns_[game_.pawn_count - 1] = {pack(pawn.x), pack(pawn.y)};
    }

    /// 0, or the first fault, as kp_game_check.
    KP_NOINLINE std::int32_t check(std::int32_t *bad_pawn = nullptr) const noexcept {
        Square squares[KP_MAX_PAWNS];
        const kp_game game = unpack(squares);
        return kp_game_check(&game, bad_pawn);
    }

private:
    friend class Solver;

    /// A quarter of a Square's size, as a Game is often on a chip's stack.
    struct Packed {
        std::uint8_t x, y;
    };

    /// What is off every board stays off it.
    static std::uint8_t pack(std::int32_t at) noexcept {
        return static_cast<std::uint8_t>(at >= 0 && at < KP_MAX_SIDE ? at : KP_MAX_SIDE);
    }

    /// Writes the pawns to `squares`, which is aligned and has room for KP_MAX_PAWNS. This game may lie there.
    KP_NOINLINE kp_game unpack(void *squares) const noexcept {
        Game copy = *this;
        for (std::size_t pawn = 0; pawn < KP_MAX_PAWNS; pawn++) {
            const Square square = {copy.pawns_[pawn].x, copy.pawns_[pawn].y};
            std::memcpy(static_cast<Square *>(squares) + pawn, &square, sizeof square);
        }
        copy.game_.pawns = static_cast<const Square *>(squares);
        return copy.game_;
    }

    kp_game game_;
    Packed pawns_[KP_MAX_PAWNS] = {};
};

namespace puzzle_detail {

/// Hands `solve` the pawns as an array of x and y, and their count.
template <class Pawns, class Solve>
Result<std::int32_t> with_coordinates(const Pawns &pawns, Solve solve) noexcept {
    std::int32_t xy[2 * KP_TABLE_MAX_PAWNS] = {};
    std::size_t count = 0;
    for (const Square &pawn : pawns) {
        if (count == KP_TABLE_MAX_PAWNS) return {KP_ERROR_TOO_MANY_PAWNS, KP_ERROR_TOO_MANY_PAWNS};
        xy[2 * count] = pawn.x;
        xy[2 * count++ + 1] = pawn.y;
    }
    const std::int32_t value = solve(xy, count);
    return {value, value};
}

/// The bytes of an array, std::array or std::vector.
struct Bytes {
    void *start;
    std::size_t count;
};

template <class T>
Bytes bytes_of(T *items, std::size_t count) noexcept {
    static_assert(std::is_trivially_destructible<T>::value, "the solver overwrites its storage");
    return {items, count * sizeof(T)};
}

template <class T, std::size_t N>
Bytes bytes_of(T (&array)[N]) noexcept {
    return bytes_of(array, N);
}

template <class Container>
Bytes bytes_of(Container &container) noexcept {
    return bytes_of(container.data(), container.size());
}

}  // namespace puzzle_detail

/// The puzzle in one call, as kp_max_moves. `pawns` is a braced list, or any range of Square.
template <class Pawns = std::initializer_list<Square>>
Result<std::int32_t> max_moves(Square knight, const Pawns &pawns) noexcept {
    return puzzle_detail::with_coordinates(
        pawns, [=](const std::int32_t *xy, std::size_t count) { return kp_max_moves(knight.x, knight.y, xy, count); });
}

/// The same in the caller's storage, as kp_max_moves_in.
template <class Pawns = std::initializer_list<Square>>
Result<std::int32_t> max_moves_in(Square knight, const Pawns &pawns, void *storage, std::size_t bytes) noexcept {
    return puzzle_detail::with_coordinates(pawns, [=](const std::int32_t *xy, std::size_t count) {
        return kp_max_moves_in(knight.x, knight.y, xy, count, storage, bytes);
    });
}

/// In an array, std::array or std::vector.
template <class Pawns = std::initializer_list<Square>, class Storage>
Result<std::int32_t> max_moves_in(Square knight, const Pawns &pawns, Storage &storage) noexcept {
    const puzzle_detail::Bytes bytes = puzzle_detail::bytes_of(storage);
    return max_moves_in(knight, pawns, bytes.start, bytes.count);
}

/// A game in play, in the caller's storage, which must outlive it and stay where it is.
/// A default or moved-from solver is empty, and its calls give KP_ERROR_NULL or an empty list.
///
/// After a fault in the library no work is left, so a loop until `solved` ends. Every value and bound is
/// then KP_ERROR_INTERNAL, and so is the one entry of the scores or the line. `error()` reports it.
class Solver {
public:
    /// As kp_position. It is nested so that `using namespace` leaves a program its own Position.
    struct Position {
        Square knight;
        Player to_move;
        std::int32_t moves;
        std::uint32_t pawns_left;
    };

    static Result<Solver> create(const Game &game, void *storage, std::size_t bytes) noexcept {
        Solver solver;
        const std::int32_t status = solver.init(game, static_cast<unsigned char *>(storage), bytes);
        return {status, std::move(solver)};
    }

    /// In an array, std::array or std::vector.
    template <class Storage>
    static Result<Solver> create(const Game &game, Storage &storage) noexcept {
        const puzzle_detail::Bytes bytes = puzzle_detail::bytes_of(storage);
        return create(game, bytes.start, bytes.count);
    }

    Solver() noexcept = default;
    Solver(Solver &&other) noexcept : solver_(other.release()) {}
    Solver &operator=(Solver &&other) noexcept {
        solver_ = other.release();
        return *this;
    }

    /// KP_ERROR_NULL for an empty solver, KP_ERROR_INTERNAL after a fault, and otherwise 0.
    std::int32_t error() noexcept {
        const std::int32_t status = kp_solver_step(solver_, 0, nullptr);
        return status < 0 ? status : 0;
    }

    /// `solved` says that no work is left. After an error, both bounds are its code.
    Progress step(std::uint32_t budget) noexcept {
        Progress progress = {};
        const std::int32_t status = kp_solver_step(solver_, budget, &progress);
        if (status < 0) static_cast<kp_progress &>(progress) = {status, status, KP_NONE};
        progress.solved = status != 0;
        return progress;
    }

    /// As `step`, but the work goes on from the value to every score.
    ScoreProgress step_scores(std::uint32_t budget) noexcept {
        ScoreProgress known = {};
        const std::int32_t status = kp_solver_step_scores(solver_, budget, known.scores.items_, KP_MAX_PAWNS);
        known.scores.keep_written(status);
        known.solved = status != 0;
        return known;
    }

    /// As `step`, but the work goes on along the best line.
    LineProgress step_line(std::uint32_t budget) noexcept {
        LineProgress known = {};
        const std::int32_t status = kp_solver_step_line(solver_, budget, known.line.items_, KP_MAX_PAWNS);
        known.line.keep_written(status);
        known.solved = status != 0;
        return known;
    }

    /// An empty solver has no pawns left, and KP_ERROR_NULL for its moves.
    Position position() const noexcept {
        kp_position now = {{0, 0}, KP_ALICE, KP_ERROR_NULL, 0};
        kp_solver_position(solver_, &now);
        return {now.knight, static_cast<Player>(now.to_move), now.moves, now.pawns_left};
    }

    std::int32_t value() noexcept { return kp_solver_value(solver_); }
    Scores scores() noexcept { return list<Scores>(kp_solver_scores); }
    Captures line() noexcept { return list<Captures>(kp_solver_line); }
    Captures history() const noexcept { return list<Captures>(kp_solver_history); }

    Result<Route> route(std::int32_t pawn) const noexcept {
        Result<Route> route;
        const std::int32_t status = route->keep(kp_solver_route(solver_, pawn, route->items_, KP_MAX_ROUTE));
        route.error_ = status < 0 ? status : 0;
        return route;
    }

    /// The capture's knight moves.
    Result<std::int32_t> capture(std::int32_t pawn) noexcept { return checked(kp_solver_capture(solver_, pawn)); }
    /// The pawn put back.
    Result<std::int32_t> undo() noexcept { return checked(kp_solver_undo(solver_)); }

private:
    /// The pawns are unpacked into the storage, to spare the stack. So whatever kp_solver_init would refuse
    /// is refused first, while the storage is as it was.
    std::int32_t init(const Game &game, unsigned char *storage, std::size_t bytes) noexcept {
        if (storage == nullptr && bytes > 0) return KP_ERROR_NULL;
        const std::int32_t status = game.check();
        if (status < 0) return status;
        if (bytes < KP_WORKSPACE_MIN) return KP_ERROR_WORKSPACE_TOO_SMALL;

        const std::size_t padding = alignof(Square) - reinterpret_cast<std::uintptr_t>(storage) % alignof(Square);
        const kp_game unpacked = game.unpack(storage + padding);
        return kp_solver_init(&solver_, &unpacked, storage, bytes);
    }

    kp_solver *release() noexcept {
        kp_solver *const solver = solver_;
        solver_ = nullptr;
        return solver;
    }

    static Result<std::int32_t> checked(std::int32_t result) noexcept { return {result, result}; }

    template <class Items, class Call>
    Items list(Call call) const noexcept {
        Items items;
        items.keep_or_fault(call(solver_, items.items_, KP_MAX_PAWNS));
        return items;
    }

    kp_solver *solver_ = nullptr;
};

namespace equality_detail {

/// The types below compare only with themselves, and not through a base class or a conversion.
template <class A, class B>
bool equal(const A &, const B &) = delete;

constexpr bool equal(const Square &a, const Square &b) noexcept { return a.x == b.x && a.y == b.y; }
constexpr bool equal(const Capture &a, const Capture &b) noexcept { return a.pawn == b.pawn && a.moves == b.moves; }
constexpr bool equal(std::int32_t a, std::int32_t b) noexcept { return a == b; }

constexpr bool equal(const Progress &a, const Progress &b) noexcept {
    return a.lower == b.lower && a.upper == b.upper && a.best_pawn == b.best_pawn && a.solved == b.solved;
}

constexpr bool equal(const Solver::Position &a, const Solver::Position &b) noexcept {
    return equal(a.knight, b.knight) && a.to_move == b.to_move && a.moves == b.moves && a.pawns_left == b.pawns_left;
}

template <class T, std::size_t N>
bool equal(const List<T, N> &a, const List<T, N> &b) noexcept {
    if (a.size() != b.size()) return false;
    for (std::size_t index = 0; index < a.size(); index++)
        if (!equal(a[index], b[index])) return false;
    return true;
}

inline bool equal(const ScoreProgress &a, const ScoreProgress &b) noexcept {
    return equal(a.scores, b.scores) && a.solved == b.solved;
}

inline bool equal(const LineProgress &a, const LineProgress &b) noexcept {
    return equal(a.line, b.line) && a.solved == b.solved;
}

}  // namespace equality_detail

/// == and != for those types. They are the most general of templates, so a program's own are chosen first.
template <class A, class B>
constexpr auto operator==(const A &a, const B &b) noexcept -> decltype(equality_detail::equal(a, b)) {
    return equality_detail::equal(a, b);
}

template <class A, class B>
constexpr auto operator!=(const A &a, const B &b) noexcept -> decltype(equality_detail::equal(a, b)) {
    return !(a == b);
}

}  // namespace knight_pawns

// A Square or a Capture is a global type, so this is where std::find and the like look.
using knight_pawns::operator==;
using knight_pawns::operator!=;

#undef KP_NODISCARD
#undef KP_NOINLINE

#endif  // KNIGHT_PAWNS_HPP
