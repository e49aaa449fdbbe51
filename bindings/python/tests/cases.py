from pathlib import Path

from knight_pawns import Player

PACKAGE = Path(__file__).resolve().parents[1]
# A source distribution carries its own copy.
CRATE = PACKAGE / "crate" if (PACKAGE / "crate").is_dir() else PACKAGE.parents[1]
CASES = CRATE / "tests" / "cases"


def read(name):
    for line in (CASES / name).read_text().splitlines():
        width, height, to_move, kx, ky, count, *rest = map(int, line.split())
        pawns = list(zip(rest[: 2 * count : 2], rest[1 : 2 * count : 2]))
        rules = {"width": width, "height": height, "to_move": Player(to_move)}
        yield (kx, ky, pawns), rules, rest[2 * count], rest[2 * count + 1 :]
