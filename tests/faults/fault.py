"""Python, against a library in which .ci/test-faults has planted a fault for any position with 3 pawns left."""

import pytest
from knight_pawns import Solver, max_moves

GAME = 0, 2, [(1, 1), (2, 2), (3, 3)]


@pytest.mark.parametrize(
    "call",
    [
        lambda _: max_moves(*GAME),
        Solver.value,
        Solver.scores,
        Solver.line,
        lambda solver: solver.step(1000),
        lambda solver: solver.step_scores(1000),
    ],
)
def test_a_fault_raises(call):
    solver = Solver(*GAME)
    with pytest.raises(RuntimeError, match="a fault in the library"):
        call(solver)
