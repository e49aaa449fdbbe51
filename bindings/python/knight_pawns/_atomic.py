"""Calls under a lock that no interrupt can leave held.

Python may raise KeyboardInterrupt, or run a signal handler, between any two bytecodes, and those
that end a `with` or a `finally` are no exception. So here one loop, written in C, takes the lock,
makes the calls and releases it, with no bytecode in between. Each call must be a `partial` of a C
function that cannot raise. A wait for the lock can be interrupted, and then nothing has happened.
"""

from __future__ import annotations

from collections.abc import Callable
from operator import methodcaller
from threading import RLock

_call = methodcaller("__call__")


def in_turn(lock: RLock, *calls: Callable[[], int]) -> int:
    """Waits for the lock, makes the calls, and returns the first one's result."""
    result: int = list(map(_call, (lock.acquire, *calls, lock.release)))[1]
    return result
