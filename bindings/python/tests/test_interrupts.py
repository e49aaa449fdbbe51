"""Ctrl-C and signal handlers, wherever they land."""

import itertools
import subprocess
import sys
import threading
from functools import partial

import knight_pawns
import pytest
from cases import read
from knight_pawns import Solver, max_moves

GAME = 0, 0, [(1, 1), (7, 2), (3, 9), (4, 4), (20, 5), (6, 30), (9, 9)]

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


def run_with_handler(call, handler, bytecode):
    """Runs the handler just before the call's given bytecode. Returns whether it got that far."""
    counter, landed = itertools.count(), []

    def trace(frame, event, _):
        frame.f_trace_opcodes = True
        if event == "opcode" and next(counter) == bytecode:
            landed.append(True)
            handler()
        return trace

    previous = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 traces bytecodes only if asked beforehand.
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(previous)
    return bool(landed)


def at_every_bytecode(attempt):
    attempts = next(bytecode for bytecode in itertools.count() if not attempt(bytecode))
    assert attempts > 20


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


@pytest.fixture
def short_slices(monkeypatch):
    monkeypatch.setattr(knight_pawns, "_SLICE", 5)


@pytest.mark.usefixtures("short_slices")
@pytest.mark.parametrize("name", CALLS)
def test_ctrl_c_leaves_the_position_and_no_lock(name):
    expected = in_mid_game().history(), in_mid_game().scores()

    def attempt(bytecode):
        solver = in_mid_game()
        call = partial(CALLS[name], solver)
        landed = run_with_handler(call, ctrl_c, bytecode)
        run_with_handler(call, ctrl_c, bytecode % 50)  # And again, early in the next call.
        assert in_another_thread(lambda: (solver.history(), solver.scores())) == expected
        return landed

    at_every_bytecode(attempt)


@pytest.mark.parametrize("move", [lambda solver: solver.capture(0), Solver.undo], ids=["capture", "undo"])
def test_an_interrupted_move_is_made_whole_or_not_at_all(move):
    before, after = in_mid_game(), in_mid_game()
    move(after)
    outcomes = [(solver.position(), solver.value()) for solver in (before, after)]

    def attempt(bytecode):
        solver = in_mid_game()
        landed = run_with_handler(partial(move, solver), ctrl_c, bytecode)
        assert in_another_thread(lambda: (solver.position(), solver.value())) in outcomes
        return landed

    at_every_bytecode(attempt)


def test_a_handler_sees_the_true_position_during_a_line():
    position, line = in_mid_game().position(), in_mid_game().line()

    def attempt(bytecode):
        solver, lines, seen = in_mid_game(), [], []
        landed = run_with_handler(
            lambda: lines.append(solver.line()), lambda: seen.append(solver.position()), bytecode
        )
        assert (lines, seen) == ([line], [position] * landed)
        return landed

    at_every_bytecode(attempt)


def test_max_moves_can_be_interrupted_and_entered_again():
    (game, _, value, _), (other_game, _, other_value, _), *_ = read("fifteen.txt")

    def call():
        assert max_moves(*game) == value

    def handler():
        assert max_moves(*other_game) == other_value

    def attempt(bytecode):
        run_with_handler(call, ctrl_c, bytecode)
        return run_with_handler(call, handler, bytecode)

    at_every_bytecode(attempt)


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
