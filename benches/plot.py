"""Draws docs/performance.svg from the tables in docs/performance.md."""

from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).parents[1] / "docs"


def table(heading: str) -> dict[str, list[float]]:
    """The columns of the first table that has this heading."""
    text = next(
        block for block in (DOCS / "performance.md").read_text().split("\n\n") if f"| {heading} |" in block
    )
    names, _, *rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in text.splitlines()]
    return {name: [float(row[column].rstrip("x")) for row in rows] for column, name in enumerate(names)}


plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "fixed"})
figure, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")

speeds = table("scalar")
for name in list(speeds)[4:]:
    left.semilogy(speeds["Pawns"], speeds[name], ".-", label=name)
left.set(title="The table, by back end", xlabel="Pawns", xticks=range(1, 16, 2))

sizes = table("Workspace, KiB")
for pawns in sorted(set(sizes["Pawns"])):
    points = [
        (kib, speed)
        for n, kib, speed in zip(sizes["Pawns"], sizes["Workspace, KiB"], sizes["Speed"])
        if n == pawns
    ]
    right.loglog([kib for kib, _ in points], [speed for _, speed in points], ".-", label=f"{pawns:.0f} pawns")
right.set(title="A solver, by workspace", xlabel="KiB")

for axes in (left, right):
    axes.set_ylabel("Times the reference's speed")
    axes.grid(alpha=0.3)
    axes.legend()
figure.savefig(DOCS / "performance.svg", metadata={"Date": None, "Creator": None})
