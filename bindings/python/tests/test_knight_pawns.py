import copy
import importlib.metadata
import itertools
import sys
import tracemalloc

import knight_pawns
import numpy as np
import pytest
from cases import CASES, read
from knight_pawns import Capture, Player, Position, Progress, ScoreProgress, Solver, max_moves


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("*.txt")))
def test_known_answers(name):
    for game, rules, value, scores in read(name):
        # The other files' largest games take a minute, and ask nothing more of a binding.
        if len(scores) > 20 and name != "large.txt":
            continue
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


def test_the_position_follows_captures_and_undos():
    *_, ((kx, ky, pawns), _, _, _) = read("large.txt")
    solver = Solver(kx, ky, pawns, to_move=Player.BOB, memory=4096)
    start = Position((kx, ky), Player.BOB, 0, list(range(24)))
    assert solver.position() == start
    moves = solver.capture(0)
    assert solver.position() == Position(pawns[0], Player.ALICE, moves, list(range(1, 24)))
    assert solver.position().to_move is Player.ALICE
    solver.undo()
    assert solver.position() == start


def test_scores_come_in_steps():
    game, _, _, scores = next(read("fifteen.txt"))
    solver = Solver(*game, memory=8192)
    assert solver.step_scores(0) == ScoreProgress([None] * 15, False)
    while not (known := solver.step_scores(100)).solved:
        assert all(score in (None, right) for score, right in zip(known.scores, scores))
        assert solver.history() == []
    assert solver.step_scores(0) == ScoreProgress(scores, True)
    assert Solver(0, 0, []).step_scores(0) == ScoreProgress([], True)


def test_a_line_and_an_undo_forget_nothing():
    game, _, _, scores = next(read("fifteen.txt"))
    solver = Solver(*game, memory=8192)
    solver.scores()
    solved = solver.step(0)
    solver.line()
    assert (solver.step(0), solver.step_scores(0)) == (solved, (scores, True))
    solver.capture(3)
    solver.undo()
    assert solver.step(0) == solved


def test_a_line_from_any_position_is_best_play():
    for game, rules, _, _ in read("boards.txt"):
        solver = Solver(*game, **rules, memory=4096)
        for pawn in range(1, len(game[2]), 3):
            solver.capture(pawn)
        for pawn, moves in solver.line():
            solver.value()
            assert (solver.step(0).best_pawn, solver.capture(pawn)) == (pawn, moves)
        assert solver.position().pawns_left == solver.line() == []


@pytest.mark.parametrize("memory", [2**28, sys.maxsize - 1])
def test_a_huge_memory_takes_only_what_the_game_can_use(memory):
    tracemalloc.start()
    try:
        assert Solver(1, 1, [(0, 0)], memory=memory).line() == [Capture(0, 4)]
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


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
        (lambda: Solver(0, 0, [], memory=2**64), "memory is out of range"),
        (lambda: Solver(0, 0, [], memory=1e9), "memory must be an integer"),
        (lambda: Solver(0, 0, []).step(-1), "budget"),
        (lambda: Solver(0, 0, []).step_scores(2**64), "budget"),
    ],
)
def test_errors(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_copy_would_share_the_workspace():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(Solver(0, 0, []))


def test_the_version_is_the_packages():
    assert knight_pawns.__version__ == importlib.metadata.version("knight-pawns")


def test_a_line_keeps_what_it_learns():
    game, _, value, _ = next(read("fifteen.txt"))
    solver = Solver(*game)
    searched = Solver(*game, memory=1 << 16)
    assert searched.line() == solver.line()
    assert (searched.step(0).solved, searched.step(0).lower) == (True, value)

    def steps_after_first_capture(solver):
        solver.capture(solver.step(2**32).best_pawn)
        return next(steps for steps in itertools.count() if solver.step(10).solved)

    assert steps_after_first_capture(searched) < steps_after_first_capture(Solver(*game, memory=1 << 16))
