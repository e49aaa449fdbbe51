"""kp_max_moves_in, with a workspace for each call that is running."""

from __future__ import annotations

from ctypes import Array, c_char, create_string_buffer

from . import _c
from ._c import lib

# A smaller game is solved sooner than another thread could wake up and take the GIL.
_LARGE_GAME = 14
_SIZE = lib.kp_workspace_size(_c.TABLE_MAX_PAWNS)

# The workspaces that no call is using.
_spares: list[Array[c_char]] = []


def solve(kx: int, ky: int, xy: int, count: int) -> int:
    """The value of the game whose pawns are at the address `xy`, or an error code."""
    call = lib.kp_max_moves_in if count >= _LARGE_GAME else _c.max_moves_holding_gil
    try:
        workspace = _spares.pop()
    except IndexError:
        workspace = create_string_buffer(_SIZE)
    value: int = call(kx, ky, xy, count, workspace, _SIZE)
    _spares.append(workspace)
    return value
