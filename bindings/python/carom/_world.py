"""The World: discs that bounce, event by event."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, overload

from . import _core
from ._discs import discs_of, handles_of, numbers_for, vectors_for, velocities_for
from ._hints import CircleLike, NumberColumn, VectorLike, Vectors, WorldQueryOptions
from ._input import CirclesLike, Walls, WallsLike, walls_of
from ._level import Level
from ._read_back import to_walls
from ._solids import SolidId, SolidPart
from ._table import Table
from ._world_values import (
    Advance,
    Disc,
    DiscMotion,
    Event,
    Handle,
    Status,
    WorldHit,
    WorldTarget,
    WorldTotals,
)

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class TableAdvance(NamedTuple):
    """An `Advance` whose events are a `Table`.

    Its columns are the fields of an `Event`. ``a`` and ``b`` hold only a handle's ``index``, or the
    number of a wall or side, and the rest is in ``a_generation`` and ``b_generation``.
    """

    status: Status
    events: Table[Event]
    jam: Event | None


class _Snapshot:
    """A world's state. `copy` gets all of it, and `pickle` the bytes that `World.save` writes."""

    def __init__(self, native: _core.World) -> None:
        self.native = native.copy()

    def __deepcopy__(self, memo: object) -> "Self":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return bytes, (self.native.save(),)


class World(Level):
    """Discs that bounce, event by event, with no time step.

    Any split of the time, a copy, a pickle and a save all give the same bits. Threads that share a
    world take turns. ``len``, ``in`` and iteration see its discs' handles. An edit that raises has
    changed nothing.

    ``boundary``, ``width``, ``height``
        Unless the boundary is "open", a box spans (0, 0) to (width, height).
    ``time``
        Where the clock starts.
    ``collapse_time``
        At its default, inelastic collapse is stopped by a rule that has no units. At any other
        value, a disc whose bounces keep coming less than this apart bounces elastically.
    ``jam_bounces``
        How patient to be with a disc that is squeezed.
    ``gravity``
        The acceleration of every disc that has a finite mass and is no sensor.
    ``friction``
        At a bounce, the impulse along the surface is at most this times that along the normal.
    ``rest_speed``
        Discs that a force presses together part at this speed, and slower ones fall asleep. With 0
        it is sqrt(acceleration × radius) / 20 for each disc.
    ``stop_pushers``
        Whether an immovable disc stops where it would otherwise crush another.
    ``leave_on_remove``
        Whether removing a disc gives a "leave", in the next advance, for each sensor that it is in,
        or disc that is in it.
    ``save_totals``
        Whether saves, pickles and hashes include `totals` and the unwrapped positions.

    The queries take ``layer``, ``mask``, ``group``, ``start`` and ``hold_still`` as those of an
    `Index` do. ``ignore`` is a `Handle` or a short list of them, and with ``sensors=True`` they see
    sensors too. Each query tests every disc.
    """

    _native: _core.World

    def __init__(
        self,
        *,
        boundary: Literal["open", "reflect", "wrap"] = "open",
        width: float = 0.0,
        height: float = 0.0,
        walls: WallsLike = (),
        time: float = 0.0,
        collapse_time: float = 1e-4,
        jam_bounces: int = 250_000,
        gravity: VectorLike = (0.0, 0.0),
        friction: float = 0.0,
        rest_speed: float = 0.0,
        stop_pushers: bool = False,
        leave_on_remove: bool = False,
        save_totals: bool = False,
    ) -> None:
        options: dict[str, object] = {
            "boundary": boundary,
            "width": width,
            "height": height,
            "time": time,
            "collapse_time": collapse_time,
            "jam_bounces": jam_bounces,
            "gravity": gravity,
            "friction": friction,
            "rest_speed": rest_speed,
            "stop_pushers": stop_pushers,
            "leave_on_remove": leave_on_remove,
            "save_totals": save_totals,
        }
        self._native = _core.make_world(walls_of(walls), options)

    @property
    def time(self) -> float:
        """Where the clock stands."""
        return self._native.time()

    def add(
        self, disc: Disc | CircleLike, *, deceleration: float = 0.0, growth: float = 0.0
    ) -> Handle:
        """Adds a `Disc`, or a circle with a `Disc`'s defaults.

        The keywords are as in `set_deceleration` and `set_growth`.
        """
        return self._native.add(disc, deceleration, growth)

    def add_discs(
        self,
        discs: CirclesLike,
        *,
        mass: NumberColumn | None = None,
        restitution: NumberColumn | None = None,
        sensor: NumberColumn | None = None,
        deceleration: NumberColumn = 0.0,
        growth: NumberColumn = 0.0,
    ) -> Table[Handle]:
        """Adds many discs, in any form of many circles, and returns their handles in order.

        A table's columns and a list's items may have any field of a `Disc`. Each keyword is a
        column, or one value for all.
        """
        rows = discs_of(discs, mass=mass, restitution=restitution, sensor=sensor)
        rates = numbers_for(deceleration, "deceleration"), numbers_for(growth, "growth")
        return Table("Handle", self._native.add_discs(rows, *rates))

    def remove(self, handle: Handle) -> None:
        """Takes the disc out. Its handle then names nothing."""
        self._native.remove(handle)

    def set_position(self, handle: Handle, position: VectorLike) -> None:
        """Puts the disc's centre there, now."""
        self._native.set_position(handle, position)

    def set_velocity(self, handle: Handle, velocity: VectorLike) -> None:
        """Gives the disc that velocity, from now."""
        self._native.set_velocity(handle, velocity)

    def set_radius(self, handle: Handle, radius: float) -> None:
        """Gives the disc that radius, now."""
        self._native.set_radius(handle, radius, "radius")

    def set_growth(self, handle: Handle, growth: float) -> None:
        """The radius changes by this in each unit of time, until it is 0 or half the box's side."""
        self._native.set_growth(handle, growth, "growth")

    def set_deceleration(self, handle: Handle, deceleration: float) -> None:
        """The disc slows along its line by this much in each unit of time, until it rests.

        A disc cannot have both this and gravity.
        """
        self._native.set_deceleration(handle, deceleration, "deceleration")

    def set_positions(self, handles: Iterable[Handle], positions: Vectors | VectorLike) -> None:
        """`set_position` for many discs, with an (x, y) for each or one for all."""
        rows = handles_of(handles)
        self._native.set_positions(rows, vectors_for(rows, positions, "positions"))

    def set_velocities(self, handles: Iterable[Handle], velocities: Vectors | VectorLike) -> None:
        """`set_velocity` for many discs, with a (vx, vy) for each or one for all.

        A table gives its columns ``vx`` and ``vy``.
        """
        rows = handles_of(handles)
        self._native.set_velocities(rows, velocities_for(rows, velocities))

    def set_radii(self, handles: Iterable[Handle], radii: NumberColumn) -> None:
        """`set_radius` for many discs, with a value for each or one for all."""
        self._native.set_radii(handles_of(handles), numbers_for(radii, "radii"), "radii")

    def set_growths(self, handles: Iterable[Handle], growths: NumberColumn) -> None:
        """`set_growth` for many discs, with a value for each or one for all."""
        self._native.set_growths(handles_of(handles), numbers_for(growths, "growths"), "growths")

    def set_decelerations(self, handles: Iterable[Handle], decelerations: NumberColumn) -> None:
        """`set_deceleration` for many discs, with a value for each or one for all."""
        values = numbers_for(decelerations, "decelerations")
        self._native.set_decelerations(handles_of(handles), values, "decelerations")

    def set_gravity(self, gravity: VectorLike) -> None:
        """Changes the gravity from now, which wakes every disc."""
        self._native.set_gravity(gravity)

    def set_wall_restitution(self, solid: SolidId, restitution: float | None) -> None:
        """Discs bounce off the wall or solid with this restitution, or with None their own.

        It may be more than 1, for a bumper. `set_solids` puts every one back to None.
        """
        self._native.set_wall_restitution(solid, restitution)

    def wall_restitution(self, solid: SolidId) -> float | None:
        """What `set_wall_restitution` gave the wall or solid."""
        return self._native.wall_restitution(solid)

    def solid_of(self, target: Event | tuple[str, Handle | int]) -> SolidPart:
        """The solid, and the tile, of an `Event` or a `WorldTarget` whose party is "wall"."""
        if isinstance(target, Event):
            target = WorldTarget(target.party, target.b)
        return self._native.solid_of(target)

    def disc(self, handle: Handle) -> Disc:
        """The disc as it is now."""
        return self._native.disc(handle)

    def motion(self, handle: Handle) -> DiscMotion:
        """The disc's acceleration, rates and unwrapped centre now, and whether it is asleep."""
        return self._native.motion(handle)

    def handles(self) -> Table[Handle]:
        """Every disc's handle, in order. A mask or a slice of it picks discs for another call."""
        return Table("Handle", self._native.handle_rows())

    def discs(self, handles: Iterable[Handle] | None = None) -> Table[Disc]:
        """These discs as they are now, or all in order. The searches take the table as it is."""
        return Table("Disc", self._native.discs(None if handles is None else handles_of(handles)))

    def motions(self, handles: Iterable[Handle] | None = None) -> Table[DiscMotion]:
        """The `motion` of these discs, or of all in order."""
        rows = self._native.motions(None if handles is None else handles_of(handles))
        return Table("DiscMotion", rows)

    def awake(self) -> int:
        """How many discs are not asleep. It looks at each."""
        return self._native.awake()

    def totals(self) -> WorldTotals:
        """Sums over the bounces since it was made or, without ``save_totals``, loaded."""
        return self._native.totals()

    def options(self) -> dict[str, Any]:
        """The keywords that it was made with, except ``walls``.

        ``time`` and ``gravity`` are the present ones.
        """
        return self._native.options()

    def walls(self) -> Walls:
        """A copy of its walls and their filters. Its ``rows`` is a list of `Wall`.

        A row is dead unless it holds an enabled `Wall`. For the other solids, call `solids`.
        """
        return to_walls(*self._native.walls())

    def collisions(
        self, circle: CircleLike, **options: "Unpack[WorldQueryOptions]"
    ) -> list[WorldTarget]:
        """The discs, walls and reflecting sides that the circle collides with now, in order."""
        return self._native.collisions(circle, options)

    def first_hit(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[WorldQueryOptions]"
    ) -> WorldHit | None:
        """What a shot that starts now would hit first if nothing bounced, or None.

        The shot may be a `Trajectory`. ``until`` counts from now, and must be finite in a box that
        wraps.
        """
        return self._native.first_hit(shot, until, options)

    def all_hits(
        self, shot: CircleLike, until: float = math.inf, **options: "Unpack[WorldQueryOptions]"
    ) -> list[WorldHit]:
        """As `first_hit`, for all that the shot would pass through, earliest first."""
        return self._native.all_hits(shot, until, options)

    @overload
    def advance_to(
        self,
        time: float,
        *,
        on_event: Callable[[Event], object] | None = None,
        max_events: int | None = None,
        should_pause: Callable[[], object] | None = None,
        keep_events: bool = True,
        as_table: Literal[False] = False,
    ) -> Advance: ...
    @overload
    def advance_to(
        self,
        time: float,
        *,
        on_event: Callable[[Event], object] | None = None,
        max_events: int | None = None,
        should_pause: Callable[[], object] | None = None,
        keep_events: bool = True,
        as_table: Literal[True],
    ) -> TableAdvance: ...
    @overload
    def advance_to(
        self,
        time: float,
        *,
        on_event: Callable[[Event], object] | None = None,
        max_events: int | None = None,
        should_pause: Callable[[], object] | None = None,
        keep_events: bool = True,
        as_table: bool,
    ) -> Advance | TableAdvance: ...
    def advance_to(
        self,
        time: float,
        *,
        on_event: Callable[[Event], object] | None = None,
        max_events: int | None = None,
        should_pause: Callable[[], object] | None = None,
        keep_events: bool = True,
        as_table: bool = False,
    ) -> Advance | TableAdvance:
        """Runs every event up to ``time``, inclusive, or the first ``max_events`` of them.

        Listing the events takes several times as long as running them. ``as_table=True`` gives them
        as a `Table`, and ``keep_events=False`` leaves them out.

        ``on_event`` takes the events one at a time, in place of the result. It may read and change
        the world, whose clock then stands at the event. ``should_pause`` is asked after each event,
        and now and then while none happens, and pauses the advance by returning true. Without
        either function, the GIL is released.

        After a pause, an exception or Ctrl-C, the next call goes on from where this one stopped.
        """
        status, events, jam = self._native.advance_to(
            time, on_event, max_events, should_pause, keep_events, as_table
        )
        if isinstance(events, list):
            return Advance(status, events, jam)
        return TableAdvance(status, Table("Event", events), jam)

    def save(self) -> bytes:
        """The whole state, in the same bytes on every platform and in every language."""
        return self._native.save()

    @classmethod
    def load(cls, saved: bytes | bytearray | memoryview) -> "Self":
        """The world that `save` wrote. Damaged bytes raise ``ValueError``."""
        world = cls.__new__(cls)
        world._native = _core.load_world(bytes(memoryview(saved)))
        return world

    def hash(self) -> int:
        """A 64-bit hash of the state. Peers whose hashes differ have gone out of step."""
        return self._native.hash()

    def __len__(self) -> int:
        return self._native.size()

    def __contains__(self, handle: object) -> bool:
        return self._native.contains(handle)

    def __iter__(self) -> Iterator[Handle]:
        return iter(self._native.handles())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: discs={len(self)}, time={self.time}>"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": _Snapshot(self._native)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        saved = state["_native"]
        native = saved.native.copy() if isinstance(saved, _Snapshot) else _core.load_world(saved)
        vars(self).update(state, _native=native)
