"""kp_max_moves for many threads, and across a fork.

The library has one static table. A caller that finds it taken searches, far more slowly, and a fork
during a call leaves it taken for good. So it is used only with the GIL held, which keeps out both.
"""

from __future__ import annotations

from ctypes import Array, c_char, create_string_buffer

from . import _c
from ._c import lib

# A smaller game is solved sooner than another thread could wake up and take the GIL.
_LARGE_GAME = range(14, _c.TABLE_MAX_PAWNS + 1)

# Tables that no call is using. A call takes its own out, so not even a signal handler shares it.
_spares: list[Array[c_char]] = []


def solve(kx: int, ky: int, xy: int, count: int) -> int:
    """The value of the game whose pawns are at the address `xy`, or an error code."""
    if count not in _LARGE_GAME:
        quick: int = _c.max_moves_holding_gil(kx, ky, xy, count)
        return quick
    try:
        table = _spares.pop()
    except IndexError:
        table = create_string_buffer(lib.kp_python_table_size())
    value: int = lib.kp_python_max_moves(kx, ky, xy, count, table)
    _spares.append(table)
    return value
