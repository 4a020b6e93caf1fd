"""A level's geometry, for an Index or a World. The native module builds it by position."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ._brief import brief
from ._hints import Array, Bools, VectorLike
from ._values import Wall


class Box(NamedTuple):
    """A filled rectangle along the axes, from one corner to the other: x0 < x1 and y0 < y1."""

    x0: float
    y0: float
    x1: float
    y1: float


@dataclass(frozen=True)
class Polygon:
    """A filled polygon that neither crosses nor touches itself.

    ``corners`` is a list of (x, y), or an array of shape (n, 2). It may be concave, and wind either
    way. Edge i runs from corner i to the next.
    """

    corners: Sequence[VectorLike] | Array


@dataclass(frozen=True, eq=False, repr=False)
class Tiles:
    """A map of square tiles, each solid unless ``grid[row][column]`` is 0 or false.

    ``grid`` is a list of rows, or an array. Column i starts at x = origin.x + i·size, and row j at
    y = origin.y + j·size. Outside the grid all is free.
    """

    grid: Sequence[Sequence[float] | Array] | Array
    size: float = 1.0
    origin: VectorLike = (0.0, 0.0)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tiles):
            return NotImplemented
        same_place = self.size == other.size and np.array_equal(
            np.asarray(self.origin), np.asarray(other.origin)
        )
        return bool(same_place) and np.array_equal(as_grid(self.grid), as_grid(other.grid))

    def __repr__(self) -> str:
        return f"Tiles(grid={brief(self.grid)}, size={self.size!r}, origin={self.origin!r})"


class Ring(NamedTuple):
    """A round wall of no thickness. It is hollow, and is met from inside or from outside."""

    x: float
    y: float
    r: float


Solid: TypeAlias = Wall | Box | Polygon | Tiles | Ring


class SolidId(NamedTuple):
    """Names one solid until it is removed, in copies and pickles too.

    ``index`` is its row among the walls, so wall i of ``Index(walls=...)`` is ``SolidId(i)``.
    """

    index: int  # type: ignore[assignment]  # It hides tuple.index.
    generation: int = 0


class SolidPart(NamedTuple):
    """The solid that a target belongs to. Unless it ``is_tile``, the column and the row are 0."""

    solid: SolidId
    is_tile: bool
    column: int
    row: int


class SolidSlot(NamedTuple):
    """All that an `Index` knows of one row among its walls. ``solid`` is None if the row is free.

    In a map, the tile at (column, row) is the target ``first_tile + row * columns + column``.
    `Index.set_solids` chooses that number if it is 0.
    """

    solid: Solid | None
    layer: int = 1
    mask: int = 0xFFFFFFFF
    group: int = 0
    generation: int = 0
    enabled: bool = True
    first_tile: int = 0


def as_grid(grid: Any) -> Bools:
    """Which tiles are solid, as an array of shape (rows, columns)."""
    if hasattr(grid, "ndim"):
        # A masked value becomes None, and is refused.
        array = np.array(grid.tolist()) if hasattr(grid, "recordmask") else np.asarray(grid)
        if array.ndim != 2:
            raise ValueError(f"tiles.grid must have the shape (rows, columns), not {array.shape}")
        if _holds_numbers(array):
            return array.astype(np.bool_)
        grid = array.tolist()
    if not _is_list(grid):
        raise ValueError(f"tiles.grid must be a list of rows or an array, not {brief(grid)}")
    rows = [_as_row(row, f"tiles.grid[{number}]") for number, row in enumerate(grid)]
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"tiles.grid[{number}] has {len(row)} tiles, but tiles.grid[0] has {len(rows[0])}"
            )
    return np.array(rows, np.bool_, ndmin=2)


def _is_list(value: Any) -> bool:
    # Every character is true, so text would be all solid.
    is_sequence = isinstance(value, Sequence) or getattr(value, "ndim", 0) > 0
    return is_sequence and not isinstance(value, (str, bytes))


def _holds_numbers(array: Array) -> bool:
    return array.dtype.kind in "biuf" and not np.isnan(array).any()


def _as_row(row: Any, name: str) -> Bools:
    if not _is_list(row):
        raise ValueError(f"{name} must be a list of numbers or booleans, not {brief(row)}")
    # Nearly every row is of these types alone, and needs no look at each tile.
    if not set(map(type, row)) <= {bool, int}:
        for column, tile in enumerate(row):
            if not isinstance(tile, (Real, np.bool_)) or tile != tile:
                raise ValueError(
                    f"{name}[{column}] must be a number or a boolean, not {brief(tile)}"
                )
    return np.fromiter(map(bool, row), np.bool_)


def to_tiles(grid: bytearray, columns: int, size: float, origin: VectorLike) -> Tiles:
    """The map that the native module reads back."""
    return Tiles(np.frombuffer(grid, np.bool_).reshape(-1, columns), size, origin)
