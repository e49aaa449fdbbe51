"""Threads and forks."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from cases import read
from knight_pawns import Solver, max_moves


def test_threads_can_share_a_solver():
    game, _, value, scores = next(read("fifteen.txt"))
    solver = Solver(*game, memory=8192)
    line = Solver(*game).line()
    with ThreadPoolExecutor(4) as pool:
        calls = [solver.scores, solver.line, solver.value, solver.history] * 10
        results = [pool.submit(call) for call in calls]
    assert [result.result() for result in results] == [scores, line, value, []] * 10


def test_max_moves_from_many_threads():
    games, _, values, _ = zip(*read("standard.txt"), *list(read("fifteen.txt")) * 20)
    with ThreadPoolExecutor(8) as pool:
        assert tuple(pool.map(max_moves, *zip(*games))) == values


@pytest.mark.parametrize(
    ("knight", "last", "message"),
    [
        ((0, 0), (1, 1), "pawn 14: .* same square"),
        ((0, 0), (50, 0), "pawn 14: .* off"),
        ((0, 50), (2, 2), "knight"),
    ],
)
def test_max_moves_has_the_same_errors_for_a_large_game(knight, last, message):
    pawns = [*((1, y) for y in range(14)), last]
    with pytest.raises(ValueError, match=message):
        max_moves(*knight, pawns)


def test_scores_finish_while_another_thread_keeps_capturing():
    game, _, _, scores = next(read("hard.txt"))
    solver = Solver(*game, memory=4096)
    solver.capture(0)
    after_capture = solver.scores()
    solver.undo()
    done = threading.Event()

    def keep_capturing():
        while not done.is_set():
            solver.capture(0)
            solver.undo()

    with ThreadPoolExecutor(2) as pool:
        capturing = pool.submit(keep_capturing)
        try:
            for _ in range(5):
                assert pool.submit(solver.scores).result(timeout=60) in (scores, after_capture)
        finally:
            done.set()
    assert capturing.result() is None


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("pawns", [13, 15])
def test_a_child_forked_during_calls_is_unharmed(pawns):
    game, _, value, _ = next(case for case in read("standard.txt") if len(case[3]) == pawns)
    done = threading.Event()

    def keep_calling():
        while not done.is_set():
            assert max_moves(*game) == value

    def in_the_child():
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(10)
        with ThreadPoolExecutor(1) as pool:
            return (max_moves(*game), pool.submit(max_moves, *game).result()) == (value, value)

    with ThreadPoolExecutor(2) as pool:
        callers = [pool.submit(keep_calling) for _ in range(2)]
        try:
            for _ in range(30):
                if (child := os.fork()) == 0:
                    try:
                        os._exit(0 if in_the_child() else 1)
                    finally:
                        os._exit(2)
                assert os.waitpid(child, 0)[1] == 0
        finally:
            done.set()
    assert [caller.result() for caller in callers] == [None, None]
