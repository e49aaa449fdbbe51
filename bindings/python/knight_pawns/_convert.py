"""Python's values to C's, checked before they are narrowed, and C's errors to exceptions."""

from __future__ import annotations

import operator
import struct
from array import array
from collections.abc import Iterable
from ctypes import byref, c_int32
from itertools import chain
from typing import Any, SupportsIndex

from ._c import ERROR_INTERNAL, Game, lib

Positions = Iterable[Iterable[SupportsIndex]]


def integer(name: str, value: SupportsIndex, allowed: range = range(-(2**31), 2**31)) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be an integer, not {value!r}") from None
    if number not in allowed:
        raise ValueError(f"{name} is out of range")
    return number


def coordinates(positions: Positions) -> array[int]:
    """x0, y0, x1, y1, ... The array itself refuses a number that does not fit."""
    # NumPy makes a list far faster than it makes rows.
    pawns: list[Any] = positions.tolist() if hasattr(positions, "tolist") else list(positions)
    # The usual case, in C's loops. Time spent here holds the GIL, and so keeps other threads waiting.
    if {list, tuple}.issuperset(map(type, pawns)) and {2}.issuperset(map(len, pawns)):
        try:
            return array("i", struct.pack(f"{2 * len(pawns)}i", *chain.from_iterable(pawns)))
        except (struct.error, TypeError):
            pass  # The loop names the pawn.
    xy = array("i")
    for index, pawn in enumerate(pawns):
        try:
            if isinstance(pawn, (dict, set, frozenset)):
                raise TypeError  # It would unpack, but not as x and y.
            x, y = pawn
            xy.fromlist([operator.index(x), operator.index(y)])
        except OverflowError:
            raise ValueError(f"pawn {index}: a pawn is off the board") from None
        except (TypeError, ValueError):
            raise ValueError(f"pawn {index} must be a pair of integers, not {pawn!r}") from None
    return xy


def check(result: int, subject: str = "") -> int:
    """A C call's result, unless it is an error."""
    if result == ERROR_INTERNAL:
        raise RuntimeError(lib.kp_error_message(result).decode())
    if result < 0:
        raise ValueError(subject + lib.kp_error_message(result).decode())
    return result


def check_game(game: Game) -> None:
    pawn = c_int32()
    status = lib.kp_game_check(byref(game), byref(pawn))
    check(status, f"pawn {pawn.value}: " if pawn.value >= 0 else "")
