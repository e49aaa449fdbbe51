"""An exact solver for the knight-and-pawns game (LeetCode 3283).

>>> max_moves(0, 2, [(1, 1), (2, 2), (3, 3)])
8

A bad game or argument raises ValueError, which names the bad pawn, and changes nothing. A fault in
the library, which no known input causes, raises RuntimeError.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from ctypes import Array, byref, c_int32, c_void_p, create_string_buffer
from enum import IntEnum
from functools import partial
from typing import NamedTuple, NoReturn, SupportsIndex

from . import _c, _convert, _puzzle
from ._c import lib as _lib
from ._convert import check as _check

__all__ = ["Capture", "Player", "Position", "Progress", "ScoreProgress", "Solver", "max_moves"]
__version__ = ".".join(map(str, _lib.kp_version().to_bytes(3, "big")))

# A few milliseconds of search, after which Python can see a Ctrl-C.
_SLICE = 50_000
_TO_THE_END = 2**64 - 1


class Player(IntEnum):
    """Alice maximises the total number of knight moves, and Bob minimises it."""

    ALICE = 0
    BOB = 1


class Capture(NamedTuple):
    """One turn: the pawn's index, and the knight moves to it."""

    pawn: int
    moves: int


class Progress(NamedTuple):
    """True bounds on the value, and the best pawn so far (None when no pawn is left)."""

    lower: int
    upper: int
    best_pawn: int | None
    solved: bool


class ScoreProgress(NamedTuple):
    """Each pawn's score, or None if it is captured or not known yet; `solved` once all are known."""

    scores: list[int | None]
    solved: bool


class Position(NamedTuple):
    """The knight's square, whose turn it is, the knight moves so far, and the indexes of the pawns left."""

    knight: tuple[int, int]
    to_move: Player
    moves: int
    pawns_left: list[int]


def max_moves(kx: SupportsIndex, ky: SupportsIndex, positions: _convert.Positions) -> int:
    """The total knight moves under best play: 50x50, Alice first, and up to 15 pawns."""
    x, y, xy = _convert.integer("kx", kx), _convert.integer("ky", ky), _convert.coordinates(positions)
    address, count = xy.buffer_info()[0], len(xy) // 2
    value = _puzzle.solve(x, y, address, count)
    if value < 0:
        _convert.check_game(_c.Game(address, count, x, y))
    return _check(value)


class Solver:
    """Solves and plays one game of up to 24 pawns. Threads may share it; each call waits for the last.

    A value counts the moves still to come. A pawn is its index in `positions`, and among equally
    good pawns the lowest wins. `memory` is the most workspace to take, in bytes: by default, and at
    most, enough for full speed.

    Ctrl-C stops a search, and leaves the position as it was. A solver that another thread is using
    at a fork is of no use in the child.
    """

    def __init__(
        self,
        kx: SupportsIndex,
        ky: SupportsIndex,
        positions: _convert.Positions,
        *,
        width: SupportsIndex = 50,
        height: SupportsIndex = 50,
        to_move: Player = Player.ALICE,
        memory: SupportsIndex | None = None,
    ) -> None:
        integer, xy = _convert.integer, _convert.coordinates(positions)
        count = len(xy) // 2
        # To C, a side of 0 means 50. Here it is a mistake.
        sides = integer("width", width) or -1, integer("height", height) or -1
        game = _c.Game(
            xy.buffer_info()[0],
            count,
            integer("kx", kx),
            integer("ky", ky),
            *sides,
            Player(to_move),
        )
        _convert.check_game(game)
        size = _lib.kp_workspace_size(count)
        if memory is not None:
            size = min(size, integer("memory", memory, range(sys.maxsize)))
        workspace, solver = create_string_buffer(size), c_void_p()
        _check(_lib.kp_solver_init(byref(solver), byref(game), workspace, size))
        self._workspace, self._solver, self._lock = workspace, solver, threading.RLock()
        self._pawn_count = count

    def step(self, budget: SupportsIndex) -> Progress:
        """Does about `budget` search nodes of work. A budget of 0 only reports."""
        known = (c_int32 * 3)()
        with self._lock:
            solved = any(_check(_lib.kp_solver_step(self._solver, work, known)) for work in _slices(budget))
        lower, upper, best_pawn = known
        return Progress(lower, upper, best_pawn if best_pawn >= 0 else None, solved)

    def step_scores(self, budget: SupportsIndex) -> ScoreProgress:
        """As `step`, but the work goes on from the value to every score."""
        scores = (c_int32 * self._pawn_count)()
        step = partial(_lib.kp_solver_step_scores, self._solver)
        with self._lock:
            solved = any(_check(step(work, scores, len(scores))) for work in _slices(budget))
        return ScoreProgress([score if score >= 0 else None for score in scores], solved)

    def value(self) -> int:
        """The knight moves still to come under best play."""
        return self.step(_TO_THE_END).lower

    def scores(self) -> list[int | None]:
        """For each pawn, the moves still to come if it is taken next; None once it is captured."""
        return self.step_scores(_TO_THE_END).scores

    def line(self) -> list[Capture]:
        """The rest of the game under best play."""
        with self._lock:
            while True:
                # New each time, so that it holds nothing from before a signal handler's capture.
                pairs = (c_int32 * (2 * _c.MAX_PAWNS))()
                if _check(_lib.kp_solver_step_line(self._solver, _SLICE, pairs, _c.MAX_PAWNS)):
                    return _captures(pairs)

    def route(self, pawn: SupportsIndex) -> list[tuple[int, int]]:
        """The squares from the knight to a pawn, without the knight's own."""
        index, xy = _convert.integer("pawn", pawn), (c_int32 * (2 * _c.MAX_ROUTE))()
        with self._lock:
            count = _check(_lib.kp_solver_route(self._solver, index, xy, _c.MAX_ROUTE), f"pawn {index}: ")
        return [(xy[2 * hop], xy[2 * hop + 1]) for hop in range(count)]

    def capture(self, pawn: SupportsIndex) -> int:
        """Captures any pawn for the player to move, and returns the knight moves that it took."""
        index = _convert.integer("pawn", pawn)
        with self._lock:
            return _check(_lib.kp_solver_capture(self._solver, index), f"pawn {index}: ")

    def undo(self) -> int:
        """Takes the last capture back, and returns its pawn. What was solved there still is."""
        with self._lock:
            pawn: int = _lib.kp_solver_undo(self._solver)
        if pawn < 0:
            raise ValueError("there is nothing to undo")
        return pawn

    def history(self) -> list[Capture]:
        """The captures played so far, oldest first."""
        pairs = (c_int32 * (2 * _c.MAX_PAWNS))()
        with self._lock:
            _check(_lib.kp_solver_history(self._solver, pairs, _c.MAX_PAWNS))
        return _captures(pairs)

    def position(self) -> Position:
        """Where the captures so far have led."""
        now = _c.Position()
        with self._lock:
            _check(_lib.kp_solver_position(self._solver, byref(now)))
        left = [pawn for pawn in range(_c.MAX_PAWNS) if now.pawns_left >> pawn & 1]
        return Position((now.kx, now.ky), Player(now.to_move), now.moves, left)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Solver cannot be copied or pickled; make another, and replay history()")


def _slices(budget: SupportsIndex) -> Iterator[int]:
    """A budget in parts: at least one, so that a budget of 0 reports."""
    total = _convert.integer("budget", budget, range(_TO_THE_END + 1))
    return map(partial(min, _SLICE), range(total, 0, -_SLICE) if total else [0])


def _captures(pairs: Array[c_int32]) -> list[Capture]:
    """Those that C has written among the zeros. A capture takes at least one move."""
    return [Capture(pawn, moves) for pawn, moves in zip(pairs[::2], pairs[1::2]) if moves]
