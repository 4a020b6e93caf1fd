"""The calls on pairs that move: time of impact and closest approach."""

# One circle also counts as many, so the second overload of each call overlaps the first.
# mypy: disable-error-code="overload-overlap"

import math
from typing import Any, overload

import numpy as np

from . import _core
from ._hints import CircleLike, Floats, NumberColumn, OneCircle, Start, VectorLike, WallLike
from ._input import CirclesLike, is_many, operands
from ._row_by_row import ends_of, is_for_each_row, rows_of
from ._table import Table
from ._values import Approach, Hit, Interval


@overload
def contact_times(a: OneCircle, b: OneCircle, *, tolerance: float = 0.0) -> Interval | None: ...
@overload
def contact_times(
    a: CirclesLike, b: CirclesLike, *, tolerance: float = 0.0
) -> Table[Interval | None]: ...
def contact_times(a: Any, b: Any, *, tolerance: float = 0.0) -> Any:
    """When they meet and part, past or future, or None if they never collide.

    Many give a `Table`. In its columns a miss has ``hit`` false and infinite times.
    """
    if is_many(a) or is_many(b):
        return Table("Interval", _core.contact_times_rows(*operands(a, b), tolerance))
    return _core.contact_times(a, b, tolerance)


@overload
def first_hit(
    a: OneCircle,
    b: OneCircle,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> Hit | None: ...
@overload
def first_hit(
    a: CirclesLike,
    b: CirclesLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> Table[Hit | None]: ...
def first_hit(
    a: Any,
    b: Any,
    until: Any = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> Any:
    """Their first contact from time 0 to ``until``, inclusive, or None.

    Contact starts where the true gap falls to ``tolerance``. Circles that already collide are a
    hit at time 0 if ``start`` is "report", only if they are closing if it is "if_approaching", and
    never if it is "skip".

    ``period`` is the (width, height) of a periodic box, with 0 for an axis that does not wrap. The
    hit is then with the image of b that a meets first, and ``until`` must be finite.

    Many give a `Table`, and may have an ``until`` for each row. In its columns a miss has ``hit``
    false and infinite times.
    """
    if not (is_for_each_row(until) or is_many(a) or is_many(b)):
        return _core.first_hit(a, b, until, tolerance, start, period)
    if period is None and not is_for_each_row(until):
        return Table("Hit", _core.first_hit_rows(*operands(a, b), until, tolerance, start))
    sides = rows_of(a, "a"), rows_of(b, "b")
    return Table("Hit", _core.first_hit_each(*sides, ends_of(until), tolerance, start, period))


@overload
def first_hit_time(
    a: OneCircle,
    b: OneCircle,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> float: ...
@overload
def first_hit_time(
    a: CirclesLike,
    b: CirclesLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> Floats: ...
def first_hit_time(
    a: Any,
    b: Any,
    until: Any = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
) -> Any:
    """Only the time of `first_hit`, or infinity for a miss. For many, it is much the faster."""
    if not (is_for_each_row(until) or is_many(a) or is_many(b)):
        hit = _core.first_hit(a, b, until, tolerance, start, period)
        return math.inf if hit is None else hit.time
    if period is None and not is_for_each_row(until):
        return np.frombuffer(_core.first_hit_time_rows(*operands(a, b), until, tolerance, start))
    hits: Any = first_hit(a, b, until, tolerance=tolerance, start=start, period=period)
    return hits.time.copy()


@overload
def closest_approach(
    a: OneCircle, b: OneCircle, until: float = math.inf, *, tolerance: float = 0.0
) -> Approach: ...
@overload
def closest_approach(
    a: CirclesLike, b: CirclesLike, until: NumberColumn = math.inf, *, tolerance: float = 0.0
) -> Table[Approach]: ...
def closest_approach(a: Any, b: Any, until: Any = math.inf, *, tolerance: float = 0.0) -> Any:
    """How close they come by ``until``, passing through each other. Many give a `Table`."""
    if is_for_each_row(until):
        sides = rows_of(a, "a"), rows_of(b, "b")
        return Table("Approach", _core.closest_approach_each(*sides, ends_of(until), tolerance))
    if is_many(a) or is_many(b):
        return Table("Approach", _core.closest_approach_rows(*operands(a, b), until, tolerance))
    return _core.closest_approach(a, b, until, tolerance)


@overload
def first_wall_hit(
    circle: CircleLike,
    wall: WallLike,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Hit | None: ...
@overload
def first_wall_hit(
    circle: CirclesLike,
    wall: WallLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Table[Hit | None]: ...
def first_wall_hit(
    circle: Any,
    wall: WallLike,
    until: Any = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Any:
    """As `first_hit`, with one wall as b. For many walls, use an `Index`."""
    if is_for_each_row(until) or is_many(circle):
        rows = rows_of(circle, "circle")
        return Table("Hit", _core.first_wall_hit_each(rows, wall, ends_of(until), tolerance, start))
    return _core.first_wall_hit(circle, wall, until, tolerance, start)
