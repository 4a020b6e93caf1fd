"""The plain values of a World. The native module builds them by position."""

from typing import Literal, NamedTuple, TypeAlias

from ._values import Vec2

Party: TypeAlias = Literal["disc", "wall", "side"]
Status: TypeAlias = Literal["reached", "paused", "jammed"]


class Disc(NamedTuple):
    """A circle in a `World`.

    Nothing deflects an infinite ``mass``. Two discs bounce with the lesser ``restitution``, from 0
    to 1. The filters are those of `Circles`. A ``sensor`` reports what enters and leaves it, and
    never bounces.
    """

    x: float
    y: float
    r: float
    vx: float = 0.0
    vy: float = 0.0
    mass: float = 1.0
    restitution: float = 1.0
    layer: int = 1
    mask: int = 0xFFFFFFFF
    group: int = 0
    sensor: bool = False


class Handle(NamedTuple):
    """Names one disc for as long as it is in its world, in copies and saves too."""

    index: int  # type: ignore[assignment]  # It hides tuple.index.
    generation: int


class Event(NamedTuple):
    """Something that happened to the disc ``a``.

    ``party`` says what ``b`` is: a disc's `Handle`, a wall's row, or a side of the box, where 0 to
    3 are x = 0, x = width, y = 0 and y = height. ``normal`` is the unit vector from a to b, and
    ``impulse`` the momentum that b gains along it. A solid counts as a wall, and `World.solid_of`
    tells which it is.
    """

    type: Literal["bounce", "enter", "leave", "wrap"]
    party: Party
    time: float
    a: Handle
    b: Handle | int
    point: Vec2
    normal: Vec2
    impulse: float


class Advance(NamedTuple):
    """What `World.advance_to` did.

    "paused" means that it stopped at ``max_events`` or for ``should_pause``. "jammed" means that a
    disc is being crushed, which was found at the bounce ``jam``. In both cases the next call goes
    on from where this one stopped.
    """

    status: Status
    events: list[Event]
    jam: Event | None


class DiscMotion(NamedTuple):
    """What a `Disc` does not tell of a disc in a world.

    Its ``acceleration`` holds until its next event. ``unwrapped`` is where its centre would be if
    it had never wrapped. If it is ``asleep``, it stays as it is until something disturbs it.
    """

    acceleration: Vec2
    deceleration: float
    growth: float
    unwrapped: Vec2
    asleep: bool


class WorldTotals(NamedTuple):
    """Sums over a world's bounces.

    ``slow_bounces`` parted faster than their restitution says, so that the clock could go on.
    ``virial`` sums the impulse times the sum of the radii, for bounces of two discs.
    ``wall_impulse`` sums the impulse on walls, solids and sides.
    """

    bounces: int
    slow_bounces: int
    virial: float
    wall_impulse: float


class WorldTarget(NamedTuple):
    """A disc, a wall or a side, named as by the ``party`` and the ``b`` of an `Event`."""

    party: Party
    handle: Handle | int


class WorldHit(NamedTuple):
    """What a shot in a `World` hits, how long from now, where, and the unit vector to it."""

    target: WorldTarget
    time: float
    point: Vec2
    normal: Vec2
