"""Removes the overlaps from a layout of circles."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _core
from ._hints import CircleLike, Floats
from ._input import CirclesLike, columns_of

_DEFAULTS = _core.tuned_defaults()


class NotSeparated(ValueError):
    """`separate` could not remove every overlap.

    ``positions`` holds the best centres that it found, and ``iterations`` says how many it made.
    """

    def __init__(self, message: str, positions: Floats, iterations: int) -> None:
        super().__init__(message)
        self.positions = positions
        self.iterations = iterations

    def __reduce__(self) -> tuple[Any, ...]:
        # A process pool sends an exception back as a pickle.
        return type(self), (str(self), self.positions, self.iterations), vars(self)


def separate(
    circles: CirclesLike,
    gap: float = 0.0,
    *,
    inside: Sequence[float] | None = None,
    inside_circle: CircleLike | None = None,
    max_iterations: int = _DEFAULTS["max_iterations"],
) -> Floats:
    """Moves circles a little, and small ones more than large, until none overlap.

    It returns the new centres, as an array of shape (n, 2), with (0, 0) for a dead row. By the
    exact tests, every pair is then at least ``gap`` apart, unless the filters rule it out, and
    every circle lies wholly in the `Box` ``inside`` and in ``inside_circle``.

    It is a local search, which can miss a very tight packing. Where it fails it raises
    `NotSeparated`, which carries the best centres found. It releases the GIL.
    """
    rows, separated, iterations = _core.separate(
        columns_of(circles, "circles"), gap, inside, inside_circle, max_iterations
    )
    positions = np.frombuffer(rows).reshape(-1, 2)
    if separated:
        return positions
    cause = (
        "no room was found for them"
        if iterations < max_iterations
        else f"max_iterations={max_iterations} was not enough"
    )
    raise NotSeparated(
        f"the circles could not be separated: {cause}. The error's positions are the best found",
        positions,
        iterations,
    )
