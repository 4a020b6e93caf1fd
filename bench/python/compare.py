"""Times the Python package beside SciPy and plain Python, and prints Markdown: compare.py [--quick]"""

import copy
import itertools
import math
import platform
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import carom
import numpy as np
import placing
from numpy.typing import NDArray
from scipy.spatial import cKDTree  # type: ignore[import-untyped, import-not-found, unused-ignore]
from timing import best_times

Circle = tuple[float, float, float]
Shape = TypeVar("Shape", bound="Circle | Ball")
# leafsize, balanced_tree, compact_nodes
Setting = tuple[int, bool, bool]

RADIUS = 0.5
COVER = 0.3
SETTINGS = list(itertools.product((4, 8, 12, 16, 24, 32), (False, True), (False, True)))


def scipy_pairs(centres: NDArray[np.float64], setting: Setting) -> NDArray[np.int64]:
    leaf, balanced, compact = setting
    tree = cKDTree(centres, leafsize=leaf, balanced_tree=balanced, compact_nodes=compact)
    return np.asarray(tree.query_pairs(2 * RADIUS, output_type="ndarray"))


def search_row(count: int, rounds: int) -> str:
    side = math.sqrt(count * math.pi * RADIUS**2 / COVER)
    centres = np.random.default_rng(1).random((count, 2)) * side

    def carom_pairs() -> NDArray[np.int64]:
        return carom.find_collisions(carom.Circles(centres, r=RADIUS))

    trials = best_times({s: partial(scipy_pairs, centres, s) for s in SETTINGS}, 3)
    leaders = sorted(trials, key=trials.__getitem__)[:3]
    if sorted(scipy_pairs(centres, leaders[0]).tolist()) != carom_pairs().tolist():
        sys.exit(f"SciPy and Carom find different pairs among {count} circles.")

    calls: dict[Setting | None, Callable[[], object]] = {None: carom_pairs}
    calls.update({s: partial(scipy_pairs, centres, s) for s in leaders})
    times = best_times(calls, rounds)
    ours, theirs = times.pop(None), min(times.values())
    return (
        f"| {count:,} | {len(carom_pairs()):,} | {ours * 1e3:.3g} | {theirs * 1e3:.3g} "
        f"| {theirs / ours:.1f}× |"
    )


def plain_collides(a: Circle, b: Circle) -> bool:
    x1, y1, r1 = a
    x2, y2, r2 = b
    dx, dy, reach = x2 - x1, y2 - y1, r1 + r2
    return dx * dx + dy * dy <= reach * reach


@dataclass
class Ball:
    x: float
    y: float
    r: float


def plain_balls_collide(a: Ball, b: Ball) -> bool:
    dx, dy, reach = b.x - a.x, b.y - a.y, a.r + b.r
    return dx * dx + dy * dy <= reach * reach


def pair_row(
    name: str, circles: list[Shape], plain: Callable[[Shape, Shape], bool], rounds: int
) -> str:
    pairs = list(zip(circles[::2], circles[1::2]))
    if any(carom.collides(a, b) != plain(a, b) for a, b in pairs):
        sys.exit("Plain Python and Carom disagree about a pair.")

    def run(collides: Callable[[Shape, Shape], bool]) -> None:
        for a, b in pairs:
            collides(a, b)

    calls = {"ours": partial(run, carom.collides), "theirs": partial(run, plain)}
    ours, theirs = (time / len(pairs) for time in best_times(calls, rounds).values())
    return f"| {name} | {ours * 1e9:.0f} | {theirs * 1e9:.0f} | {theirs / ours:.1f}× |"


def placing_row(count: int, smallest: float, cover: float, rounds: int) -> str:
    tries = placing.candidates(count, smallest, cover)
    calls = {place: partial(place, tries) for place in placing.PLACERS}
    expected, *others = (call() for call in calls.values())
    if any(placed != expected for placed in others):
        sys.exit("A dict grid and Carom place different discs.")
    ours, *theirs = best_times(calls, rounds).values()
    radii = f"{smallest} to {placing.LARGEST}" if smallest < placing.LARGEST else f"{smallest}"
    times = " | ".join(f"{time * 1e3:,.0f}" for time in (ours, *theirs))
    return f"| {radii} | {cover:.0%} | {len(tries):,} | {times} | {min(theirs) / ours:.1f}× |"


def events_row(count: int, until: float, rounds: int) -> str:
    """A gas in a box that wraps around, which starts on a square lattice."""
    across = math.isqrt(count)
    spacing = RADIUS * math.sqrt(math.pi / COVER)
    centres = (np.indices((across, across)).reshape(2, -1).T + 0.5) * spacing
    vx, vy = np.random.default_rng(3).normal(size=(2, len(centres)))
    gas = carom.World(boundary="wrap", width=across * spacing, height=across * spacing)
    gas.add_discs(carom.Circles(centres, r=RADIUS, vx=vx, vy=vy))
    calls: dict[str, Callable[[], object]] = {
        "skipped": lambda: copy.copy(gas).advance_to(until, keep_events=False),
        "table": lambda: copy.copy(gas).advance_to(until, as_table=True),
        "list": lambda: copy.copy(gas).advance_to(until),
    }
    events = len(copy.copy(gas).advance_to(until, as_table=True).events)
    times = " | ".join(f"{time * 1e3:,.0f}" for time in best_times(calls, rounds).values())
    return f"| {len(gas):,} | {events:,} | {times} |"


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return next(names, "an unnamed processor")


def main(quick: bool) -> None:
    rounds = 1 if quick else 25
    print(
        f"Measured on {processor()}, with Python {platform.python_version()}, SciPy "
        f"{version('scipy')} and Carom {carom.__version__} on {carom.instruction_set()}.\n"
    )
    print("### Equal circles, ms\n")
    print("| Circles | Pairs | `find_collisions` | `cKDTree.query_pairs` | SciPy ÷ Carom |")
    print("| --: | --: | --: | --: | --: |")
    for count in (1_000,) if quick else (1_000, 10_000, 100_000):
        print(search_row(count, rounds))

    numbers = np.random.default_rng(2).random((20_000, 3)) * (100, 100, 50)
    floats = [(float(x), float(y), float(r)) for x, y, r in numbers]
    integers: list[Circle] = [(int(x), int(y), int(r)) for x, y, r in floats]
    print("\n### One pair, ns\n")
    print("| Circles as | `collides` | Plain Python | Plain ÷ Carom |")
    print("| --- | --: | --: | --: |")
    print(pair_row("Tuples of floats", floats, plain_collides, rounds))
    print(pair_row("Tuples of integers", integers, plain_collides, rounds))
    print(pair_row("Objects", [Ball(*circle) for circle in floats], plain_balls_collide, rounds))

    count = 1_000 if quick else 100_000
    print(f"\n### Placing {count:,} discs one by one, ms\n")
    print("| Radii | Cover | Tries | `Index` | Dict, 9 cells | Dict, 1 cell | Best dict ÷ Carom |")
    print("| --- | --: | --: | --: | --: | --: | --: |")
    for smallest, cover in (0.5, 0.1), (0.5, 0.4), (0.1, 0.3):
        print(placing_row(count, smallest, cover, min(rounds, 5)))

    print("\n### A world's events, ms\n")
    print("| Discs | Events | `keep_events=False` | `as_table=True` | As a list |")
    print("| --: | --: | --: | --: | --: |")
    print(events_row(10_000, 1 if quick else 50, min(rounds, 5)))


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--quick"]):
        sys.exit(__doc__)
    main(quick=len(sys.argv) > 1)
