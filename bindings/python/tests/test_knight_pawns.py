import _thread
import copy
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from knight_pawns import Capture, Player, Progress, Solver, max_moves

CASES = Path(__file__).parents[3] / "tests" / "cases"


def read(name):
    for line in (CASES / name).read_text().splitlines():
        width, height, to_move, kx, ky, count, *rest = map(int, line.split())
        pawns = list(zip(rest[: 2 * count : 2], rest[1 : 2 * count : 2]))
        rules = {"width": width, "height": height, "to_move": Player(to_move)}
        yield (kx, ky, pawns), rules, rest[2 * count], rest[2 * count + 1 :]


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("*.txt")))
def test_known_answers(name):
    for game, rules, value, scores in read(name):
        solver = Solver(*game, **rules)
        assert (solver.value(), solver.scores()) == (value, scores)
        assert sum(moves for _, moves in solver.line()) == value
        assert solver.step(0).solved
        if rules == {"width": 50, "height": 50, "to_move": Player.ALICE} and len(scores) <= 15:
            assert max_moves(*game) == value


def test_play():
    solver = Solver(0, 0, [[1, 2], [2, 4]], memory=4096)
    assert not solver.step(0).solved
    assert solver.route(1) == [(1, 2), (2, 4)]
    assert solver.capture(1) == 2
    assert (solver.scores(), solver.line(), solver.history()) == ([1, None], [Capture(0, 1)], [Capture(1, 2)])
    assert solver.capture(0) == 1
    assert solver.step(1) == Progress(0, 0, None, True)
    assert (solver.undo(), solver.undo()) == (0, 1)
    with pytest.raises(ValueError, match="nothing to undo"):
        solver.undo()


@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_any_sequence_of_pairs(dtype):
    pawns = np.array([[1, 1], [2, 2], [3, 3]], dtype=dtype)
    for positions in (pawns, list(pawns), zip(*pawns.T), pawns[::-1]):
        assert max_moves(dtype(0), dtype(2), positions) == 8
    assert max_moves(0, 0, []) == 0


@pytest.mark.parametrize(
    "bad", [2**32 + 1, 10**5000, 1.5, 1.0, float("nan"), -1, 256, "1", None], ids=lambda _: ""
)
def test_a_bad_number_is_never_another_square(bad):
    for call in (max_moves, Solver):
        with pytest.raises(ValueError, match="pawn 1"):
            call(0, 0, [(3, 3), (bad, 1)])
        with pytest.raises(ValueError, match="ky|knight"):
            call(0, bad, [(3, 3)])
    solver = Solver(0, 0, [(3, 3), (4, 4)])
    for method in (solver.capture, solver.route):
        with pytest.raises(ValueError, match="pawn"):
            method(bad)
    assert solver.history() == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: max_moves(0, 0, [(1, 1), (2, 2, 2)]), "pawn 1 must be a pair"),
        (lambda: max_moves(0, 0, [{1: 7, 2: 5}]), "pawn 0 must be a pair"),
        (lambda: max_moves(0, 0, [{9, 1}]), "pawn 0 must be a pair"),
        (lambda: max_moves(0, 0, [(1, 1), (1, 1)]), "pawn 1: .* same square"),
        (lambda: max_moves(0, 0, [(1, y) for y in range(16)]), "too many"),
        (lambda: Solver(0, 0, [], width=0), "5 to 50"),
        (lambda: Solver(0, 0, [], to_move="bob"), "not a valid Player"),
        (lambda: Solver(0, 0, [], memory=4095), "4096"),
        (lambda: Solver(0, 0, []).step(-1), "budget"),
    ],
)
def test_errors(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("method", ["value", "scores", "line"])
def test_ctrl_c_stops_a_long_search_and_leaves_the_position(method):
    *_, (game, _, _, _) = read("large.txt")
    solver = Solver(*game, memory=4096)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        getattr(solver, method)()
    assert solver.history() == []


def test_a_copy_would_share_the_workspace():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(Solver(0, 0, []))


def test_threads_can_share_a_solver():
    game, _, value, scores = next(read("fifteen.txt"))
    solver = Solver(*game, memory=8192)
    with ThreadPoolExecutor(4) as pool:
        results = [pool.submit(call) for call in [solver.scores, solver.value, solver.history] * 10]
    assert [result.result() for result in results] == [scores, value, []] * 10
