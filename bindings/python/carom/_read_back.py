"""Turns the circles and walls that the native module reads back into `Circles` and `Walls`."""

from collections.abc import Iterable

import numpy as np

from ._hints import Array
from ._input import Circles, Walls
from ._values import MovingCircle, Wall


def to_circles(rows: bytearray, filters: Iterable[bytearray]) -> Circles:
    layer, mask, group = _columns(filters)
    numbers = np.frombuffer(rows).reshape(-1, len(MovingCircle._fields))
    return Circles(numbers, layer=layer, mask=mask, group=group)


def to_walls(rows: list[Wall], filters: Iterable[bytearray]) -> Walls:
    layer, mask, group = _columns(filters)
    return Walls(rows, layer=layer, mask=mask, group=group)


def _columns(filters: Iterable[bytearray]) -> list[Array]:
    return [np.frombuffer(column, np.uint32) for column in filters]
