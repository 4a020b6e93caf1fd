"""A shot that grazes a target, fired from each of the doubles nearest to its start."""

import csv
import io
import math
import subprocess
from enum import Enum
from fractions import Fraction
from typing import TypeVar

# The shot's line passes exactly 5 from the target's centre, and their radii add up to 5.
START, VELOCITY, SHOT_RADIUS = (1.5, 1.5), (4.0, 3.0), 1.0
TARGET, TARGET_RADIUS = (10.5, 14.5), 4.0
SIDE = 96

Point = tuple[float, float]
Number = TypeVar("Number", float, Fraction)


class Verdict(Enum):
    HIT = "hit"
    GRAZE = "graze"
    MISS = "miss"


def starts() -> list[Point]:
    """Row by row from the top left, with one double between neighbours."""
    x, y = START
    steps = range(-SIDE // 2, SIDE // 2)
    return [(x + i * math.ulp(x), y + j * math.ulp(y)) for j in reversed(steps) for i in steps]


def by_formula(start: Point, number: type[Number]) -> Verdict:
    """The sign of the discriminant, in the given arithmetic."""
    dx, dy = number(TARGET[0]) - number(start[0]), number(TARGET[1]) - number(start[1])
    vx, vy = -number(VELOCITY[0]), -number(VELOCITY[1])
    reach = number(SHOT_RADIUS) + number(TARGET_RADIUS)
    a = vx * vx + vy * vy
    b = 2 * (dx * vx + dy * vy)
    c = dx * dx + dy * dy - reach * reach
    discriminant = b * b - 4 * a * c
    if discriminant == 0:
        return Verdict.GRAZE
    return Verdict.HIT if discriminant > 0 else Verdict.MISS


def by_carom(program: str, points: list[Point]) -> list[Verdict]:
    rest = ",".join(map(repr, (SHOT_RADIUS, *VELOCITY, *TARGET, TARGET_RADIUS)))
    table = "x1,y1,r1,vx1,vy1,x2,y2,r2\n" + "".join(f"{x!r},{y!r},{rest}\n" for x, y in points)
    result = subprocess.run(
        [program, "pairs", "-", "--as-doubles", "--format", "csv"],
        input=table,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )

    def verdict(row: dict[str, str]) -> Verdict:
        if not row["time"]:
            return Verdict.MISS
        return Verdict.GRAZE if row["enter"] == row["exit"] else Verdict.HIT

    return [verdict(row) for row in csv.DictReader(io.StringIO(result.stdout))]
