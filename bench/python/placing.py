"""Places random discs one by one, each only if it is free: with an Index, and with dict grids.

The grids are given every advantage. They know the largest radius, and that no coordinate is
negative or far out. Each returns the discs that it placed.
"""

import math
import random
from collections.abc import Callable

import carom

Disc = tuple[float, float, float]
Placer = Callable[[list[Disc]], list[Disc]]

LARGEST = 0.5
# A cell's key is one integer, which hashes faster than a tuple does.
STRIDE = 4099
AROUND = [column * STRIDE + row for column in (0, -1, 1) for row in (0, -1, 1)]


def candidates(count: int, smallest: float, cover: float) -> list[Disc]:
    """As many tries as it takes to place so many discs, which then cover that share of a square."""
    mean_area = math.pi * (smallest**2 + smallest * LARGEST + LARGEST**2) / 3
    side = math.sqrt(count * mean_area / cover)
    uniform, index = random.Random(1).uniform, carom.Index()
    tries = []
    while count > 0:
        disc = (uniform(1, 1 + side), uniform(1, 1 + side), uniform(smallest, LARGEST))
        tries.append(disc)
        if not index.collisions(disc):
            index.add_circle(disc)
            count -= 1
    return tries


def with_index(tries: list[Disc]) -> list[Disc]:
    index = carom.Index()
    placed = []
    for disc in tries:
        if not index.collisions(disc):
            index.add_circle(disc)
            placed.append(disc)
    return placed


def with_nine_cells(tries: list[Disc]) -> list[Disc]:
    """The usual grid: a disc is kept in its centre's cell, and a try reads the nine around it."""
    grid: dict[int, list[Disc]] = {}
    get, scale = grid.get, 1 / (2 * LARGEST)
    placed = []
    for disc in tries:
        x, y, r = disc
        key = int(x * scale) * STRIDE + int(y * scale)
        for offset in AROUND:
            if cell := get(key + offset):
                for other_x, other_y, other_r in cell:
                    dx, dy, reach = other_x - x, other_y - y, other_r + r
                    if dx * dx + dy * dy <= reach * reach:
                        break
                else:
                    continue
                break
        else:
            grid.setdefault(key, []).append(disc)
            placed.append(disc)
    return placed


def with_one_cell(tries: list[Disc]) -> list[Disc]:
    """A disc is kept in the four cells from which it can be reached, and a try reads its own."""
    grid: dict[int, tuple[Disc, ...]] = {}
    get, scale = grid.get, 1 / (4 * LARGEST)
    placed = []
    for disc in tries:
        x, y, r = disc
        column, row = x * scale, y * scale
        for other_x, other_y, other_r in get(int(column) * STRIDE + int(row), ()):
            dx, dy, reach = other_x - x, other_y - y, other_r + r
            if dx * dx + dy * dy <= reach * reach:
                break
        else:
            first, one = int(column - 0.5) * STRIDE + int(row - 0.5), (disc,)
            for key in first, first + 1, first + STRIDE, first + STRIDE + 1:
                grid[key] = get(key, ()) + one
            placed.append(disc)
    return placed


PLACERS: list[Placer] = [with_index, with_nine_cells, with_one_cell]
