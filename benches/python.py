"""A 15-pawn `max_moves` from Python, against the bare C call and from more threads, all timed in this run."""

import os
from array import array
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_int32, c_size_t, c_void_p
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat

import knight_pawns
import numpy as np
from knight_pawns._c import lib


def seconds(call: Callable[[], object]) -> float:
    return min(repeat(call, number=20, repeat=50)) / 20


def seconds_in_threads(calls: list[Callable[[], object]], threads: int) -> float:
    """The time for the same work, shared among some threads."""

    def work(rounds: int) -> None:
        for call in calls * rounds:
            call()

    with ThreadPoolExecutor(threads) as pool:
        return min(repeat(lambda: list(pool.map(work, [32 // threads] * threads)), number=1, repeat=2))


lib.kp_max_moves.argtypes = c_int32, c_int32, c_void_p, c_size_t
totals = {"C": 0.0, "a list": 0.0, "a NumPy array": 0.0}
from_lists: list[Callable[[], object]] = []
for line in (Path(__file__).parents[1] / "tests/cases/fifteen.txt").read_text().splitlines():
    kx, ky, count, *rest = map(int, line.split()[3:])
    xy = array("i", rest[: 2 * count])
    pawns = np.array(xy).reshape(count, 2)
    bare = partial(lib.kp_max_moves, kx, ky, xy.buffer_info()[0])
    from_lists.append(partial(knight_pawns.max_moves, kx, ky, pawns.tolist()))
    # A call that is refused at once measures ctypes, which a C caller would not pay for.
    totals["C"] += seconds(partial(bare, count)) - seconds(partial(bare, 99))
    totals["a list"] += seconds(from_lists[-1])
    totals["a NumPy array"] += seconds(partial(knight_pawns.max_moves, kx, ky, pawns))
for name in ("a list", "a NumPy array"):
    print(f"Python, from {name}: {totals[name] / totals['C']:.2f} times the C call")

# The counts take turns, and each is set against one thread in the same turn, as a host's speed drifts.
counts = 1, 2, 8
trials = [[seconds_in_threads(from_lists, threads) for threads in counts] for _ in range(25)]
for column, threads in list(enumerate(counts))[1:]:
    speeds = [trial[0] / trial[column] for trial in trials]
    print(
        f"{threads} threads on {os.cpu_count()} cores: median {median(speeds):.2f}x, worst {min(speeds):.2f}x"
    )
