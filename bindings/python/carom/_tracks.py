"""Encounters between circles that follow timed waypoints."""

import math

from . import _core
from ._hints import Duration, Frame, NumberColumn
from ._index import Index
from ._input import WallsLike
from ._table import Table
from ._values import Clearance, Encounter
from ._waypoints import Waypoints

_MAX_ENCOUNTERS: int = _core.tuned_defaults()["max_encounters"]


def find_encounters(
    tracks: Frame,
    *,
    r: NumberColumn | None = None,
    tolerance: float = 0.0,
    hold: bool = False,
    max_gap: Duration = math.inf,
    max_encounters: int = _MAX_ENCOUNTERS,
) -> Table[Encounter]:
    """Every interval in which two tracks collide, as a `Table` ordered by (enter, a, b).

    ``tracks`` is a data frame, a dict or a structured array with the columns ``id``, ``t``, ``x``
    and ``y``, and ``r`` unless that is given as a keyword. The rows with one id, in any order, are
    a track, which runs straight from each waypoint to the next in time. Ids may be of any type.
    ``a`` is the id that appears first.

    An encounter lasts while the true gap is at most ``tolerance``. With ``hold``, a track stands
    at its first waypoint before it starts, and at its last after it ends. A track does not exist
    between waypoints that are more than ``max_gap`` apart in time. Past ``max_encounters`` the
    call raises `TooManyPairs`.

    If ``t`` holds dates or durations, so do the results: as ``datetime64[ns]`` in UTC, or as
    ``timedelta64[ns]``, with NaT for an infinite time. ``max_gap`` is then a duration, or seconds.
    """
    waypoints = Waypoints({"tracks": tracks}, r)
    options = waypoints.options(
        max_gap, tolerance=tolerance, hold=hold, max_encounters=max_encounters
    )
    return waypoints.table("Encounter", _core.find_encounters(waypoints.columns[0], None, options))


def find_encounters_between(
    first: Frame,
    second: Frame,
    *,
    r: float | None = None,
    tolerance: float = 0.0,
    hold: bool = False,
    max_gap: Duration = math.inf,
    max_encounters: int = _MAX_ENCOUNTERS,
) -> Table[Encounter]:
    """As `find_encounters`, with a in ``first`` and b in ``second``. ``r`` is for both."""
    waypoints = Waypoints({"first": first, "second": second}, r)
    options = waypoints.options(
        max_gap, tolerance=tolerance, hold=hold, max_encounters=max_encounters
    )
    a, b = waypoints.columns
    return waypoints.table("Encounter", _core.find_encounters(a, b, options))


def find_wall_encounters(
    tracks: Frame,
    level: Index | WallsLike,
    *,
    r: NumberColumn | None = None,
    tolerance: float = 0.0,
    hold: bool = False,
    max_gap: Duration = math.inf,
    mask: int = 0xFFFFFFFF,
    max_encounters: int = _MAX_ENCOUNTERS,
) -> Table[Encounter]:
    """As `find_encounters`, against some walls, or the walls and solids of an `Index`.

    ``b`` is a wall's row, and ``level.solid_of(("wall", b))`` tells the solid and the tile. Only
    those with a layer in ``mask`` count. The gap to a solid goes no lower than -r.
    """
    waypoints = Waypoints({"tracks": tracks}, r)
    index = level if isinstance(level, Index) else Index(walls=level)
    options = waypoints.options(
        max_gap, tolerance=tolerance, hold=hold, mask=mask, max_encounters=max_encounters
    )
    rows = _core.find_wall_encounters(waypoints.columns[0], index._native, options)
    return waypoints.table("Encounter", rows, b_is_wall=True)


def least_clearance(
    tracks: Frame,
    *,
    r: NumberColumn | None = None,
    tolerance: float = 0.0,
    hold: bool = False,
    max_gap: Duration = math.inf,
) -> Clearance | None:
    """The least gap between any two tracks at any time, or None if no two exist at one time.

    Of equal gaps it is the first by (time, a, b). The arguments are those of `find_encounters`.
    """
    waypoints = Waypoints({"tracks": tracks}, r)
    options = waypoints.options(max_gap, tolerance=tolerance, hold=hold)
    return _only_row(waypoints, _core.least_clearance(waypoints.columns[0], None, options))


def least_clearance_between(
    first: Frame,
    second: Frame,
    *,
    r: float | None = None,
    tolerance: float = 0.0,
    hold: bool = False,
    max_gap: Duration = math.inf,
) -> Clearance | None:
    """As `least_clearance`, with a in ``first`` and b in ``second``. ``r`` is for both."""
    waypoints = Waypoints({"first": first, "second": second}, r)
    options = waypoints.options(max_gap, tolerance=tolerance, hold=hold)
    a, b = waypoints.columns
    return _only_row(waypoints, _core.least_clearance(a, b, options))


def _only_row(waypoints: Waypoints, rows: bytearray) -> Clearance | None:
    return next(iter(waypoints.table("Clearance", rows)), None)
