"""Measures `carom separate` for docs/separate.md.

    python3 bench/separate.py CAROM COUNT [FOLDER]

If FOLDER is given, d3-force must be installed there (npm install d3-force), and is measured too.
"""

import json
import math
import random
import subprocess
import sys
import time
from typing import Callable, Optional

Circle = tuple[float, float, float]

# The usual recipe: forceCollide, with and without springs to the old places, for 300 ticks.
D3 = """
import * as d3 from "d3-force";
import fs from "fs";
const { circles, springs } = JSON.parse(fs.readFileSync(0, "utf8"));
const nodes = circles.map(([x, y, r]) => ({ x, y, r, home: [x, y] }));
const simulation = d3.forceSimulation(nodes).stop().force("c", d3.forceCollide((d) => d.r));
if (springs) {
  simulation.force("x", d3.forceX((d) => d.home[0])).force("y", d3.forceY((d) => d.home[1]));
}
simulation.tick(300);
console.log(JSON.stringify(nodes.map(({ x, y, r }) => ({ x, y, r }))));
"""


def layouts(count: int) -> dict[str, list[Circle]]:
    rng = random.Random(1)
    side = math.sqrt(count * math.pi)  # Unit circles have the area of a square of this side.

    def within(factor: float) -> tuple[float, float]:
        return rng.uniform(0, factor * side), rng.uniform(0, factor * side)

    def bubble() -> Circle:
        return rng.gauss(0, side / 2.5), rng.gauss(0, side / 2.5), rng.lognormvariate(-0.36, 0.6)

    makers: dict[str, Callable[[], Circle]] = {
        "scattered": lambda: (*within(0.6**-0.5), 1),
        "bubble chart": bubble,
        "beeswarm": lambda: (rng.gauss(0, count / 20), 0, 1),
        "one spot": lambda: (0, 0, 1),
        "mixed sizes": lambda: (*within(2), 10 ** rng.uniform(-3, 0.8)),
    }
    return {name: [make() for _ in range(count)] for name, make in makers.items()}


def run(command: list[str], given: object, folder: Optional[str] = None) -> str:
    text = json.dumps(given)
    return subprocess.run(
        command, input=text, capture_output=True, text=True, cwd=folder, check=True
    ).stdout


def report(carom: str, label: str, before: list[Circle], output: str) -> None:
    after = json.loads(output)
    moves = [math.dist(old[:2], (new["x"], new["y"])) for old, new in zip(before, after)]
    rows = run([carom, "collisions", "-"], after).splitlines()
    depths = [-float(row.split(",")[3]) for row in rows if "overlapping" in row]
    print(
        f"{label:36} mean move {sum(moves) / len(moves):7.2f},"
        f" {len(depths)} overlaps, deepest {max(depths, default=0):.2g}"
    )


def main(carom: str, count: str, folder: Optional[str] = None) -> None:
    for name, circles in layouts(int(count)).items():
        start = time.perf_counter()
        output = run([carom, "separate", "-", "--format", "json"], circles)
        report(carom, f"{name}, {time.perf_counter() - start:.2f} s", circles, output)
        for springs in [False, True] if folder else []:
            given = {"circles": circles, "springs": springs}
            output = run(["node", "--input-type=module", "-e", D3], given, folder)
            report(carom, "  d3-force" + " with springs" * springs, circles, output)


if __name__ == "__main__":
    main(*sys.argv[1:])
