"""Plays perfectly against the Play sketch, built for this machine. Usage: play.py PROGRAM"""

import subprocess
import sys
from functools import cache

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def replies(commands):
    text = "".join(f"{command}\n" for command in commands)
    return subprocess.run(
        sys.argv[1], input=text, capture_output=True, text=True, check=True
    ).stdout.splitlines()


ROWS = [line.split() for line in replies([]) if line.startswith(" ")]
SQUARES = {(x, y): piece for y, row in enumerate(ROWS) for x, piece in enumerate(row)}
PIECES = {piece: square for square, piece in SQUARES.items() if piece != "."}
PAWNS = frozenset(PIECES) - {"N"}


@cache
def distance(start, end):
    reached, moves = {PIECES[start]}, 0
    while PIECES[end] not in reached:
        reached = {(x + dx, y + dy) for x, y in reached for dx, dy in HOPS} & SQUARES.keys()
        moves += 1
    return moves


@cache
def score(knight, pawn, left):
    rest = left - {pawn}
    best = min if len(PAWNS - rest) % 2 else max
    return distance(knight, pawn) + best((score(pawn, reply, rest) for reply in rest), default=0)


def total(opponent, opening, hints=False):
    """Opens with that pawn, and then makes no mistake. With `hints`, it asks about each pawn first."""
    commands = [opponent, *[f"h{opening}"] * hints, opening]
    while not (lines := replies(commands))[-1].startswith("Game over"):
        taken = [line.split()[-3] for line in lines if " pawn " in line and " in " in line]
        left = PAWNS - set(taken)
        commands += [f"h{pawn}" for pawn in sorted(left)] * hints
        commands.append(max(sorted(left), key=lambda pawn: score(taken[-1], pawn, left)))
    return int(lines[-1].split()[-1])


scores = {pawn: score("N", pawn, PAWNS) for pawn in sorted(PAWNS)}
assert len(scores) == 10
for pawn, right in scores.items():
    assert replies([f"h{pawn}"])[-1] == f"With best play after pawn {pawn}, the total is {right}"
assert replies(["3", "3", "h3"])[-2:] == ["There is no such pawn."] * 2
assert replies(["what"])[-2:] == replies([])[:2]

easy, medium, perfect = ([total(opponent, pawn) for pawn in scores] for opponent in "emp")
print(f"Totals against each opponent, by opening: easy {easy}, medium {medium}, perfect {perfect}")
assert perfect == list(scores.values())
assert sum(easy) > sum(medium) > sum(perfect)
assert [[total(opponent, pawn, True) for pawn in scores] for opponent in "em"] == [easy, medium]
