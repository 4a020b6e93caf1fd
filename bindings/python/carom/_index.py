"""The Index: overlap queries, nearest neighbours, casts and sliding, in a level that changes."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._hints import CircleLike, NumberColumn, QueryOptions, ShotOptions, Targets, VectorLike
from ._input import Circles, CirclesLike, Walls, WallsLike, columns_of, count_circles, walls_of
from ._level import Level
from ._read_back import to_circles, to_walls
from ._row_by_row import ends_of
from ._solids import SolidPart
from ._table import Table
from ._values import Bounce, CastHit, Hit, Kind, Neighbour, Slide, Target, Vec2

if TYPE_CHECKING:
    from typing_extensions import Unpack

_DEFAULTS = _core.tuned_defaults()


class Index(Level):
    """A copy of some circles, walls and solids, to query and to edit.

    Threads may share it, and it can be pickled. An edit that raises has changed nothing.

    The queries take these keywords:

    ``layer``, ``mask``, ``group``
        The query's own filters, as in `Circles`. By default it meets everything.
    ``ignore``
        A `Target` or a circle's row, or a short list of them.
    ``tolerance``
        As in `collides`.
    ``start``, ``wall_start``
        As in `first_hit`, for a shot that starts in contact with a circle, and with a wall.
    ``hold_still``
        Whether a cast takes the circles as they are at time 0, as a hitscan weapon does.
    """

    _native: _core.Index

    def __init__(self, circles: CirclesLike = (), walls: WallsLike = ()) -> None:
        self._native = _core.Index(columns_of(circles, "circles"), walls_of(walls))

    def set_circles(self, circles: CirclesLike) -> None:
        """Replaces all the circles."""
        self._native.set_circles(columns_of(circles, "circles"))

    def set_circle(self, index: int, circle: CircleLike) -> None:
        """Replaces one live circle, and keeps its filters."""
        self._native.set_circle(index, circle)

    def add_circle(
        self, circle: CircleLike, *, layer: int = 1, mask: int = 0xFFFFFFFF, group: int = 0
    ) -> int:
        """Puts a circle in the lowest dead row, or else in a new one, and returns the row."""
        return self._native.add_circle(circle, layer, mask, group)

    def remove_circle(self, index: int) -> None:
        """Makes a live row dead. No other circle changes its row."""
        self._native.remove_circle(index)

    def solid_of(self, target: tuple[Kind, int]) -> SolidPart:
        """The solid, and the tile, that a `Target` of the kind "wall" belongs to."""
        return self._native.solid_of(target)

    def circles(self) -> Circles:
        """A copy of the circles that it holds now, with their filters.

        Its ``rows`` is an array of shape (n, 5). A dead row has layer 0 and a circle of zeros.
        """
        return to_circles(*self._native.circles())

    def walls(self) -> Walls:
        """A copy of its walls and their filters. Its ``rows`` is a list of `Wall`.

        A row is dead unless it holds an enabled `Wall`. For the other solids, call `solids`.
        """
        return to_walls(*self._native.walls())

    def collisions(self, circle: CircleLike, **options: "Unpack[QueryOptions]") -> list[Target]:
        """Everything that collides with the circle at time 0, in order. A point has radius 0."""
        return self._native.collisions(circle, options)

    def nearest(
        self, circle: CircleLike, k: int = 1, **options: "Unpack[QueryOptions]"
    ) -> list[Neighbour]:
        """The ``k`` with the least gap at time 0, nearest first."""
        return self._native.nearest(circle, k, options)

    def first_hit(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> CastHit | None:
        """The first thing that the shot hits by ``until``, or None. With radius 0 it is a ray."""
        return self._native.first_hit(shot, until, options)

    def all_hits(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> list[CastHit]:
        """All that the shot would pass through, earliest first. The circles move meanwhile."""
        return self._native.all_hits(shot, until, options)

    def any_hit(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> bool:
        """Whether the shot hits anything, as for line of sight."""
        return self._native.any_hit(shot, until, options)

    def first_hits(
        self,
        shots: CirclesLike,
        until: NumberColumn = math.inf,
        *,
        already_hit: Iterable[Targets] | None = None,
        **options: "Unpack[QueryOptions]",
    ) -> Table[CastHit | None]:
        """`first_hit` for each shot, without the GIL. ``until`` is one time, or one for each.

        A target must also pass the shot's own filters. ``already_hit`` has an entry like ``ignore``
        for each shot. The columns are ``hit``, ``kind``, ``index`` and ``time``; a miss has ``hit``
        false, an empty kind and an infinite time.
        """
        columns = columns_of(shots, "shots")
        if isinstance(ends := ends_of(until), np.ndarray):
            count_circles(columns, "shots")
        return Table("CastHit", self._native.first_hits(columns, ends, already_hit, options))

    def describe(self, shot: CircleLike, hit: CastHit, **options: "Unpack[QueryOptions]") -> Hit:
        """The point, normal and exit of a hit that a cast of this shot gave.

        Pass the cast's keywords again, above all ``tolerance`` and ``hold_still``.
        """
        return self._native.describe(shot, hit, options)

    def first_curved_hit(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> CastHit | None:
        """As `first_hit`, for a `Trajectory`. The index's circles still move in straight lines."""
        return self._native.first_curved_hit(shot, until, options)

    def all_curved_hits(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> list[CastHit]:
        """As `all_hits`, for a `Trajectory`. Each target is listed once, at its first hit."""
        return self._native.all_curved_hits(shot, until, options)

    def describe_curved(
        self, shot: CircleLike, hit: CastHit, **options: "Unpack[QueryOptions]"
    ) -> Hit:
        """As `describe`, for a hit that a curved cast of this shot gave, with these keywords."""
        return self._native.describe_curved(shot, hit, options)

    def slide(
        self, circle: CircleLike, move: VectorLike, skin: float, **options: "Unpack[QueryOptions]"
    ) -> Slide:
        """Moves the circle by as much of ``move`` as it can, sliding along what it meets.

        It stops ``skin`` short of an obstacle, and never ends overlapping anything that it did not
        start overlapping. If the circle is in the index, ``ignore`` it.
        """
        return self._native.slide(circle, move, skin, options)

    def push_out(
        self, circle: CircleLike, within: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> Vec2 | None:
        """A place near the circle where it overlaps nothing, or None if there is none ``within``.

        It is the circle's own place if that is free, and is not behind a wall. If the circle is in
        the index, ``ignore`` it.
        """
        return self._native.push_out(circle, within, options)

    def bounce(
        self,
        shot: CircleLike,
        until: float,
        *,
        restitution: float = 1.0,
        max_bounces: int = _DEFAULTS["max_bounces"],
        stop_mask: int = 0,
        **options: "Unpack[ShotOptions]",
    ) -> Bounce:
        """Flies a shot until a finite time. It ricochets off walls and solids, and never leaks.

        It keeps the share ``restitution`` of its speed along each normal. It stops at a circle, at
        a wall or solid with a layer in ``stop_mask``, and at whatever it meets after
        ``max_bounces``. It takes no ``tolerance``, ``start`` or ``wall_start``.
        """
        return self._native.bounce(shot, until, restitution, max_bounces, stop_mask, options)

    def __repr__(self) -> str:
        circles, walls = self._native.counts()
        return f"<{type(self).__name__}: circles={circles}, walls={walls}>"

    def __getstate__(self) -> dict[str, Any]:
        # Another thread may edit the index between the two reads.
        snapshot = self._native.snapshot()
        circles = columns_of(to_circles(*snapshot.circles()), "circles")
        # A subclass may have its own attributes of any other name.
        return vars(self) | {"_native": {"circles": circles, "solids": snapshot.solids()}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        attributes = vars(self)
        attributes.update(state)
        if "_native" in state:
            self._native = _core.Index(state["_native"]["circles"], walls_of(()))
            self._native.set_solids(state["_native"]["solids"])
            return
        # Older pickles have only walls, and may list the changes that `set_circle` made apart.
        self._native = _core.Index(attributes.pop("_circles"), attributes.pop("_walls"))
        for row, circle in attributes.pop("_replaced", {}).items():
            self._native.set_circle(row, circle)
