"""The Index: overlap queries, nearest neighbours, casts and sliding."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _core
from ._hints import CircleLike, QueryOptions, Targets, VectorLike
from ._input import Circles, CirclesLike, Walls, WallsLike, columns_of, walls_of
from ._read_back import to_circles, to_walls
from ._table import Table
from ._values import CastHit, Hit, Neighbour, Slide, Target

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Index:
    """A copy of some circles and walls, to query. Threads may share it, and it can be pickled.

    The queries take these keywords:

    ``layer``, ``mask``, ``group``
        The query's own filters, as in `Circles`. By default it meets everything.
    ``ignore``
        A `Target` or a circle's row, or a short list of them.
    ``tolerance``
        As in `collides`.
    ``start``, ``wall_start``
        As in `first_hit`, for a shot that starts in contact with a circle, and with a wall.
    """

    def __init__(self, circles: CirclesLike = (), walls: WallsLike = ()) -> None:
        self._native = _core.Index(columns_of(circles, "circles"), walls_of(walls))

    def set_circles(self, circles: CirclesLike) -> None:
        """Replaces all the circles."""
        self._native.set_circles(columns_of(circles, "circles"))

    def set_circle(self, index: int, circle: CircleLike) -> None:
        """Replaces one live circle, and keeps its filters."""
        self._native.set_circle(index, circle)

    def circles(self) -> Circles:
        """A copy of the circles that it holds now, with their filters.

        Its ``rows`` is an array of shape (n, 5). A dead row has layer 0 and a circle of zeros.
        """
        return to_circles(*self._native.circles())

    def walls(self) -> Walls:
        """A copy of its walls and their filters. Its ``rows`` is a list of `Wall`."""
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
        until: float = math.inf,
        *,
        already_hit: Iterable[Targets] | None = None,
        **options: "Unpack[QueryOptions]",
    ) -> Table[CastHit | None]:
        """`first_hit` for each shot, without the GIL.

        A target must also pass the shot's own filters. ``already_hit`` has an entry like ``ignore``
        for each shot. The columns are ``hit``, ``kind``, ``index`` and ``time``; a miss has ``hit``
        false, an empty kind and an infinite time.
        """
        columns = columns_of(shots, "shots")
        return Table("CastHit", self._native.first_hits(columns, until, already_hit, options))

    def describe(self, shot: CircleLike, hit: CastHit, *, tolerance: float = 0.0) -> Hit:
        """The point, normal and exit of a hit that this shot, with this tolerance, gave."""
        return self._native.describe(shot, hit, tolerance)

    def slide(
        self, circle: CircleLike, move: VectorLike, skin: float, **options: "Unpack[QueryOptions]"
    ) -> Slide:
        """Moves the circle by as much of ``move`` as it can, sliding along what it meets.

        It stops ``skin`` short of an obstacle, and never ends overlapping anything that it did not
        start overlapping. If the circle is in the index, ``ignore`` it.
        """
        return self._native.slide(circle, move, skin, options)

    def __repr__(self) -> str:
        circles, walls = self._native.counts()
        return f"<{type(self).__name__}: circles={circles}, walls={walls}>"

    def __getstate__(self) -> dict[str, Any]:
        # A subclass may have its own attributes named `circles` and `walls`.
        state = vars(self) | {
            "_circles": columns_of(Index.circles(self), "circles"),
            "_walls": walls_of(Index.walls(self)),
        }
        del state["_native"]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        attributes = vars(self)
        attributes.update(state)
        self._native = _core.Index(attributes.pop("_circles"), attributes.pop("_walls"))
        # Older pickles list the changes that `set_circle` made apart from the circles.
        for row, circle in attributes.pop("_replaced", {}).items():
            self._native.set_circle(row, circle)
