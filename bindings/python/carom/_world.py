"""The World: discs that bounce, event by event."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._hints import CircleLike, VectorLike
from ._input import Walls, WallsLike, walls_of
from ._read_back import to_walls
from ._table import Table
from ._values import Advance, Disc, Event, Handle

if TYPE_CHECKING:
    from typing_extensions import Self


class World:
    """Discs that bounce, event by event, with no time step.

    Any split of the time, a copy, a pickle and a save all give the same bits. Threads that share a
    world take turns. ``len``, ``in`` and iteration see its discs' handles.

    Unless ``boundary`` is "open", a box spans (0, 0) to (``width``, ``height``). The clock starts
    at ``time``. A disc whose bounces keep coming less than ``collapse_time`` apart bounces
    elastically, and ``jam_bounces`` sets how patient to be with one that is squeezed.
    """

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
    ) -> None:
        self._native = _core.make_world(
            walls_of(walls), boundary, width, height, time, collapse_time, jam_bounces
        )

    @property
    def time(self) -> float:
        """Where the clock stands."""
        return self._native.time()

    def add(self, disc: Disc | CircleLike) -> Handle:
        """Adds a `Disc`, or a circle with a `Disc`'s defaults."""
        return self._native.add(disc)

    def remove(self, handle: Handle) -> None:
        """Takes the disc out. Its handle then names nothing."""
        self._native.remove(handle)

    def set_position(self, handle: Handle, position: VectorLike) -> None:
        """Puts the disc's centre there, now."""
        self._native.set_position(handle, position)

    def set_velocity(self, handle: Handle, velocity: VectorLike) -> None:
        """Gives the disc that velocity, from now."""
        self._native.set_velocity(handle, velocity)

    def disc(self, handle: Handle) -> Disc:
        """The disc as it is now."""
        return self._native.disc(handle)

    def discs(self) -> Table[Disc]:
        """Every disc as it is now, in the order of the handles. The searches take it as it is."""
        return Table("Disc", self._native.discs())

    def options(self) -> dict[str, Any]:
        """The keywords that it was made with, except ``walls``. ``time`` is the present time."""
        return self._native.options()

    def walls(self) -> Walls:
        """A copy of its walls and their filters. Its ``rows`` is a list of `Wall`."""
        return to_walls(*self._native.walls())

    def advance_to(
        self,
        time: float,
        *,
        on_event: Callable[[Event], object] | None = None,
        max_events: int | None = None,
        should_pause: Callable[[], object] | None = None,
    ) -> Advance:
        """Runs every event up to ``time``, inclusive, or the first ``max_events`` of them.

        ``on_event`` takes the events one at a time, in place of the list in the result. It may
        read and change the world, whose clock then stands at the event. ``should_pause`` is asked
        after each event, and now and then while none happens, and pauses the advance by returning
        true. Without either function, the GIL is released.

        After a pause, an exception or Ctrl-C, the next call goes on from where this one stopped.
        """
        return Advance(*self._native.advance_to(time, on_event, max_events, should_pause))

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
        return vars(self) | {"_native": self.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_core.load_world(state["_native"]))
