"""The calls on circles that accelerate, grow or stop: one pair, or many row by row."""

# One trajectory also counts as many, so the second overload of each call overlaps the first.
# mypy: disable-error-code="overload-overlap"

import math
from typing import Any, overload

import numpy as np

from . import _core
from ._hints import CircleLike, Floats, NumberColumn, OneCircle, Start, WallLike
from ._input import TrajectoriesLike, TrajectoryRows, is_many, trajectories_of
from ._row_by_row import ends_of, is_for_each_row, trajectory_rows_of
from ._table import Table
from ._values import Approach, Hit, Intercept, Interval, Trajectory


def _either_is_many(a: Any, b: Any) -> bool:
    return is_many(a, Trajectory._fields) or is_many(b, Trajectory._fields)


def _operands(a: Any, b: Any) -> tuple[TrajectoryRows, TrajectoryRows]:
    return trajectories_of(a, "a", searched=False), trajectories_of(b, "b", searched=False)


@overload
def first_curved_hit(
    a: OneCircle,
    b: OneCircle,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Hit | None: ...
@overload
def first_curved_hit(
    a: TrajectoriesLike,
    b: TrajectoriesLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Table[Hit | None]: ...
def first_curved_hit(
    a: Any, b: Any, until: Any = math.inf, *, tolerance: float = 0.0, start: Start = "report"
) -> Any:
    """As `first_hit`, where each side is a `Trajectory`, or many. Many give a `Table`.

    They may meet more than once. The hit's ``exit`` is the end of this contact, and if ``start``
    passes over a contact at time 0, the next contact is the hit.
    """
    if is_for_each_row(until):
        sides = trajectory_rows_of(a, "a"), trajectory_rows_of(b, "b")
        return Table("Hit", _core.first_curved_hit_each(*sides, ends_of(until), tolerance, start))
    if _either_is_many(a, b):
        return Table("Hit", _core.first_curved_hit_rows(*_operands(a, b), until, tolerance, start))
    return _core.first_curved_hit(a, b, until, tolerance, start)


@overload
def first_curved_hit_time(
    a: OneCircle,
    b: OneCircle,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> float: ...
@overload
def first_curved_hit_time(
    a: TrajectoriesLike,
    b: TrajectoriesLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Floats: ...
def first_curved_hit_time(
    a: Any, b: Any, until: Any = math.inf, *, tolerance: float = 0.0, start: Start = "report"
) -> Any:
    """Only the time of `first_curved_hit`, or infinity. For many, it is much the faster."""
    if is_for_each_row(until):
        hits: Any = first_curved_hit(a, b, until, tolerance=tolerance, start=start)
        return hits.time.copy()
    if _either_is_many(a, b):
        rows = _core.first_curved_hit_time_rows(*_operands(a, b), until, tolerance, start)
        return np.frombuffer(rows)
    hit = _core.first_curved_hit(a, b, until, tolerance, start)
    return math.inf if hit is None else hit.time


@overload
def first_curved_wall_hit(
    circle: CircleLike,
    wall: WallLike,
    until: float = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Hit | None: ...
@overload
def first_curved_wall_hit(
    circle: TrajectoriesLike,
    wall: WallLike,
    until: NumberColumn = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Table[Hit | None]: ...
def first_curved_wall_hit(
    circle: Any,
    wall: WallLike,
    until: Any = math.inf,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
) -> Any:
    """As `first_curved_hit`, with one wall as b. For many walls, use an `Index`."""
    if is_for_each_row(until) or is_many(circle, Trajectory._fields):
        rows = trajectory_rows_of(circle, "circle")
        hits = _core.first_curved_wall_hit_each(rows, wall, ends_of(until), tolerance, start)
        return Table("Hit", hits)
    return _core.first_curved_wall_hit(circle, wall, until, tolerance, start)


def curved_contacts(
    a: CircleLike, b: CircleLike, until: float = math.inf, *, tolerance: float = 0.0
) -> list[Interval]:
    """Every contact of two trajectories that begins by ``until``, in order.

    One that holds at time 0 enters at 0, and one that never ends has an infinite ``exit``.
    """
    return _core.curved_contacts(a, b, until, tolerance)


def closest_curved_approach(
    a: CircleLike, b: CircleLike, until: float = math.inf, *, tolerance: float = 0.0
) -> Approach:
    """As `closest_approach`, for one pair of trajectories. Neither may have ``growth``."""
    return _core.closest_curved_approach(a, b, until, tolerance)


def brake(circle: CircleLike, deceleration: float) -> Trajectory:
    """The circle, slowing along its line by ``deceleration`` in each unit of time until it rests.

    The acceleration and the ``stop`` are rounded.
    """
    return _core.brake(circle, deceleration)


def intercept(
    shot: CircleLike, speed: float, target: CircleLike, until: float = math.inf
) -> Intercept | None:
    """How to aim a shot that leaves its place now, at this speed, to touch the target soonest.

    The target may be a `Trajectory`, and the shot's own velocity plays no part. The answer is None
    if no aim reaches the target by ``until``.
    """
    return _core.intercept(shot, speed, target, until)
