"""A 15-pawn `max_moves` from Python against the bare C call, both timed in this run."""

from array import array
from collections.abc import Callable
from functools import partial
from pathlib import Path
from timeit import repeat

import knight_pawns
import numpy as np
from knight_pawns._c import lib


def seconds(call: Callable[[], object]) -> float:
    return min(repeat(call, number=20, repeat=50)) / 20


totals = {"C": 0.0, "a list": 0.0, "a NumPy array": 0.0}
for line in (Path(__file__).parents[1] / "tests/cases/fifteen.txt").read_text().splitlines():
    kx, ky, count, *rest = map(int, line.split()[3:])
    xy = array("i", rest[: 2 * count])
    pawns = np.array(xy).reshape(count, 2)
    bare = partial(lib.kp_max_moves, kx, ky, xy.buffer_info()[0])
    # A call that is refused at once measures ctypes, which a C caller would not pay for.
    totals["C"] += seconds(partial(bare, count)) - seconds(partial(bare, 99))
    totals["a list"] += seconds(partial(knight_pawns.max_moves, kx, ky, pawns.tolist()))
    totals["a NumPy array"] += seconds(partial(knight_pawns.max_moves, kx, ky, pawns))
for name in ("a list", "a NumPy array"):
    print(f"Python, from {name}: {totals[name] / totals['C']:.2f} times the C call")
