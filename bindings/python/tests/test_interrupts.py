"""Ctrl-C and other handlers, from real signals that land at random."""

import random
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest
from cases import read
from knight_pawns import Solver, max_moves

GAME = 0, 0, [(1, 1), (7, 2), (3, 9), (4, 4), (20, 5), (6, 30), (9, 9), (12, 40), (33, 3), (25, 25)]
SIGNALS = 400

CALLS = {
    "value": Solver.value,
    "scores": Solver.scores,
    "line": Solver.line,
    "step": lambda solver: solver.step(30),
    "step_scores": lambda solver: solver.step_scores(30),
    "route": lambda solver: solver.route(0),
    "position": Solver.position,
    "history": Solver.history,
}

needs_timer = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="this system has no such timer")


@pytest.fixture
def until_signal():
    """Repeats a call until a timer's signal has run the handler, which may raise KeyboardInterrupt."""
    rng = random.Random(1)

    def run(call, handler):
        handled = []

        def on_signal(*_):
            handled.append(True)
            handler()

        signal.signal(signal.SIGALRM, on_signal)
        try:
            signal.setitimer(signal.ITIMER_REAL, rng.uniform(1e-6, 3e-4))
            while not handled:
                call()
        except KeyboardInterrupt:
            pass

    previous = signal.getsignal(signal.SIGALRM)
    yield run
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, previous)


def ctrl_c():
    raise KeyboardInterrupt


def in_another_thread(call):
    """The call's result, which never comes if this thread has left a lock held."""
    results = []
    thread = threading.Thread(target=lambda: results.append(call()), daemon=True)
    thread.start()
    thread.join(10)
    assert results
    return results[0]


def in_mid_game():
    solver = Solver(*GAME, memory=4096)
    solver.capture(3)
    return solver


def state(solver):
    return solver.history(), solver.position(), solver.scores(), solver.line()


@needs_timer
@pytest.mark.parametrize("name", CALLS)
def test_ctrl_c_leaves_the_position_and_no_lock(name, until_signal):
    expected = state(in_mid_game())
    for _ in range(SIGNALS):
        solver = in_mid_game()
        until_signal(partial(CALLS[name], solver), ctrl_c)
        assert in_another_thread(partial(state, solver)) == expected


@needs_timer
def test_an_interrupted_move_is_made_whole_or_not_at_all(until_signal):
    before, after = in_mid_game(), in_mid_game()
    after.capture(0)
    outcomes = [state(before), state(after)]

    def move_and_take_back(solver):
        solver.capture(0)
        solver.undo()

    seen = set()
    for _ in range(SIGNALS):
        solver = in_mid_game()
        until_signal(partial(move_and_take_back, solver), ctrl_c)
        seen.add(outcomes.index(in_another_thread(partial(state, solver))))
    assert seen == {0, 1}


@needs_timer
def test_a_handler_may_use_the_solver_during_a_line(until_signal):
    expected = state(in_mid_game())

    def check_line(solver):
        assert solver.line() == expected[-1]

    def check_state(solver):
        assert state(solver) == expected

    for _ in range(SIGNALS):
        solver = in_mid_game()
        until_signal(partial(check_line, solver), partial(check_state, solver))


@needs_timer
def test_max_moves_can_be_interrupted_and_entered_again(until_signal):
    (game, _, value, _), (other_game, _, other_value, _), *_ = read("fifteen.txt")

    def call():
        assert max_moves(*game) == value

    def handler():
        assert max_moves(*other_game) == other_value

    for _ in range(SIGNALS):
        until_signal(call, ctrl_c)
        until_signal(call, handler)


LONG_SEARCH = """
import signal, sys, threading
from knight_pawns import Solver

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it ignored.
solver = Solver(*{game}, memory=4096)
threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
try:
    solver.{method}()
except KeyboardInterrupt:
    print("stopped at", solver.history())
"""


@pytest.mark.parametrize("method", ["value", "scores", "line"])
def test_a_real_sigint_stops_a_long_search(method):
    *_, (game, _, _, _) = read("large.txt")
    program = [sys.executable, "-c", LONG_SEARCH.format(game=game, method=method)]
    assert subprocess.check_output(program, text=True, timeout=30) == "stopped at []\n"
