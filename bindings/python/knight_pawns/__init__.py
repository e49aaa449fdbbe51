"""An exact solver for the knight-and-pawns game (LeetCode 3283).

>>> max_moves(0, 2, [(1, 1), (2, 2), (3, 3)])
8

A bad game or argument raises ValueError, which names the pawn at fault, and changes nothing.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_int32, c_void_p, create_string_buffer
from enum import IntEnum
from typing import NamedTuple, NoReturn, SupportsIndex

from . import _c, _convert
from ._c import lib as _lib

__all__ = ["Capture", "Player", "Progress", "Solver", "max_moves"]

# A few milliseconds of search, after which Python can see a Ctrl-C.
_SLICE = 50_000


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


def max_moves(kx: SupportsIndex, ky: SupportsIndex, positions: _convert.Positions) -> int:
    """The total knight moves under best play: 50x50, Alice first, and up to 15 pawns."""
    x, y, xy = _convert.integer("kx", kx), _convert.integer("ky", ky), _convert.coordinates(positions)
    address, count = xy.buffer_info()[0], len(xy) // 2
    value = _lib.kp_max_moves(x, y, address, count)
    if value < 0:
        _convert.check_game(_c.Game(address, count, x, y))
    return _convert.check(value)


class Solver:
    """Solves and plays one game of up to 24 pawns. Threads may share it; their calls take turns.

    A value counts the moves still to come. A pawn is its index in `positions`, and among equally
    good pawns the lowest wins. `memory` is the workspace in bytes: by default, enough for full speed.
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
        size = (
            _lib.kp_workspace_size(count) if memory is None else integer("memory", memory, range(sys.maxsize))
        )
        workspace, solver = create_string_buffer(size), c_void_p()
        _convert.check(_lib.kp_solver_init(byref(solver), byref(game), workspace, size))
        self._workspace, self._solver, self._count, self._lock = workspace, solver, count, threading.RLock()

    def step(self, budget: SupportsIndex) -> Progress:
        """Does about `budget` search nodes of work. A budget of 0 only reports."""
        left, known = _convert.integer("budget", budget, range(2**64)), (c_int32 * 3)()
        with self._lock:
            while True:
                solved = _lib.kp_solver_step(self._solver, min(left, _SLICE), known) == 1
                left -= _SLICE
                if solved or left <= 0:
                    return Progress(known[0], known[1], known[2] if known[2] >= 0 else None, solved)

    def value(self) -> int:
        """The knight moves still to come under best play."""
        return self._finish().lower

    def scores(self) -> list[int | None]:
        """For each pawn, the moves still to come if it is taken next; None once it is captured."""
        scores: list[int | None] = [None] * self._count
        with self._looking_ahead():
            for pawn in set(range(self._count)).difference(capture.pawn for capture in self.history()):
                scores[pawn] = self.capture(pawn) + self.value()
                self.undo()
        return scores

    def line(self) -> list[Capture]:
        """The rest of the game under best play."""
        line = []
        with self._looking_ahead():
            while (pawn := self._finish().best_pawn) is not None:
                line.append(Capture(pawn, self.capture(pawn)))
        return line

    def route(self, pawn: SupportsIndex) -> list[tuple[int, int]]:
        """The squares from the knight to a pawn, without the knight's own."""
        index, xy = _convert.integer("pawn", pawn), (c_int32 * (2 * _c.MAX_ROUTE))()
        with self._lock:
            count = _convert.check(
                _lib.kp_solver_route(self._solver, index, xy, _c.MAX_ROUTE), f"pawn {index}: "
            )
        return [(xy[2 * hop], xy[2 * hop + 1]) for hop in range(count)]

    def capture(self, pawn: SupportsIndex) -> int:
        """Captures any pawn for the player to move, and returns the knight moves that it took."""
        index = _convert.integer("pawn", pawn)
        with self._lock:
            return _convert.check(_lib.kp_solver_capture(self._solver, index), f"pawn {index}: ")

    def undo(self) -> int:
        """Takes the last capture back, and returns its pawn."""
        with self._lock:
            pawn: int = _lib.kp_solver_undo(self._solver)
        if pawn < 0:
            raise ValueError("there is nothing to undo")
        return pawn

    def history(self) -> list[Capture]:
        """The captures played so far, oldest first."""
        pairs = (c_int32 * (2 * _c.MAX_PAWNS))()
        with self._lock:
            count = _lib.kp_solver_history(self._solver, pairs, _c.MAX_PAWNS)
        return [Capture(pairs[2 * turn], pairs[2 * turn + 1]) for turn in range(count)]

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Solver cannot be copied or pickled; make another, and replay history()")

    def _finish(self) -> Progress:
        return self.step(2**64 - 1)

    @contextmanager
    def _looking_ahead(self) -> Iterator[None]:
        """Takes back the captures made inside, even on a Ctrl-C, which C's own calls would not see."""
        with self._lock:
            turns = len(self.history())
            try:
                yield
            finally:
                while len(self.history()) > turns:
                    self.undo()
            self._finish()
