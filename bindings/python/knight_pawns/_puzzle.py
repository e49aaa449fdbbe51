"""kp_max_moves for many threads.

The library has one static table, and a caller that finds it taken searches, far more slowly. So
large games take turns at it, and one that would have to wait fills a table of its own.
"""

from __future__ import annotations

import os
from ctypes import Array, byref, c_char, c_void_p, create_string_buffer
from functools import partial
from threading import RLock

from . import _atomic, _c
from ._c import lib

# A smaller game is solved sooner than another thread could wake up and take the GIL.
_LARGE_GAME = range(14, _c.TABLE_MAX_PAWNS + 1)

_static_table = RLock()
# Workspaces that no call is using. A call takes its own out, so not even a signal handler shares it.
_spares: list[Array[c_char]] = []

if hasattr(os, "register_at_fork"):
    # A child forked during a call would find the table taken for good.
    os.register_at_fork(
        before=_static_table.acquire,
        after_in_parent=_static_table.release,
        after_in_child=_static_table.release,
    )


def solve(kx: int, ky: int, xy: int, count: int) -> int:
    """The value of the game whose pawns are at the address `xy`, or an error code."""
    if count not in _LARGE_GAME:
        quick: int = _c.max_moves_holding_gil(kx, ky, xy, count)
        return quick
    value = _atomic.if_free(_static_table, partial(lib.kp_max_moves, kx, ky, xy, count))
    return _solve_apart(_c.Game(xy, count, kx, ky)) if value is None else value


def _solve_apart(game: _c.Game) -> int:
    try:
        workspace = _spares.pop()
    except IndexError:
        workspace = create_string_buffer(lib.kp_workspace_size(_c.TABLE_MAX_PAWNS))
    solver = c_void_p()
    error = lib.kp_solver_init(byref(solver), byref(game), workspace, len(workspace))
    value: int = error or lib.kp_solver_value(solver)
    _spares.append(workspace)
    return value
