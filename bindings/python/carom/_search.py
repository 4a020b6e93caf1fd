"""Every colliding pair among many circles."""

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._hints import Start, VectorLike
from ._input import CirclesLike, TrajectoriesLike, columns_of, trajectories_of
from ._table import Table
from ._values import PairHit

MAX_PAIRS = 50_000_000


def as_pairs(rows: bytearray) -> NDArray[np.int64]:
    return np.frombuffer(rows, np.int64).reshape(-1, 2)


def find_collisions(
    circles: CirclesLike,
    *,
    tolerance: float = 0.0,
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> NDArray[np.int64]:
    """The rows (a, b) that collide now, as an array of shape (n, 2), with a < b, in order.

    A pair collides if its true gap is at most ``tolerance``. ``threads=0`` uses every core; the
    result is the same. Past ``max_pairs`` it raises `TooManyPairs`, rather than fill the memory.

    ``period`` is the (width, height) of a periodic box, with 0 for an axis that does not wrap. A
    pair then counts once, at its nearest image.

    Like all the searches, it releases the GIL and reads float arrays in place, so no other thread
    may write to them until it returns.
    """
    columns = columns_of(circles, "circles")
    return as_pairs(_core.find_collisions(columns, None, tolerance, threads, max_pairs, period))


def find_collisions_between(
    first: CirclesLike,
    second: CirclesLike,
    *,
    tolerance: float = 0.0,
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> NDArray[np.int64]:
    """As `find_collisions`, with a in ``first`` and b in ``second``."""
    sides = columns_of(first, "first"), columns_of(second, "second")
    return as_pairs(_core.find_collisions(*sides, tolerance, threads, max_pairs, period))


def find_hits(
    circles: CirclesLike,
    until: float,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairHit]:
    """The rows that collide by ``until``, as a `Table` ordered by (time, a, b), with a < b.

    Circles pass through each other: an earlier hit does not prevent a later one. The options are
    those of `first_hit` and `find_collisions`.
    """
    columns = columns_of(circles, "circles")
    rows = _core.find_hits(columns, None, until, tolerance, start, threads, max_pairs, period)
    return Table("PairHit", rows)


def find_hits_between(
    first: CirclesLike,
    second: CirclesLike,
    until: float,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairHit]:
    """As `find_hits`, with a in ``first`` and b in ``second``."""
    sides = columns_of(first, "first"), columns_of(second, "second")
    return Table(
        "PairHit", _core.find_hits(*sides, until, tolerance, start, threads, max_pairs, period)
    )


def find_curved_hits(
    trajectories: TrajectoriesLike,
    until: float,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairHit]:
    """As `find_hits`, with each pair's time from `first_curved_hit`.

    Keep ``until`` short. If it is infinite and the accelerations differ, every pair is tested.
    """
    rows = trajectories_of(trajectories, "trajectories")
    hits = _core.find_curved_hits(rows, None, until, tolerance, start, threads, max_pairs, None)
    return Table("PairHit", hits)


def find_curved_hits_between(
    first: TrajectoriesLike,
    second: TrajectoriesLike,
    until: float,
    *,
    tolerance: float = 0.0,
    start: Start = "report",
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairHit]:
    """As `find_curved_hits`, with a in ``first`` and b in ``second``."""
    sides = trajectories_of(first, "first"), trajectories_of(second, "second")
    hits = _core.find_curved_hits(*sides, until, tolerance, start, threads, max_pairs, None)
    return Table("PairHit", hits)
