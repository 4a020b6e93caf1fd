"""The plain values that go in and come out. The native module builds them by position."""

import enum
import math
from typing import Any, Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["circle", "wall"]


class Relation(enum.IntEnum):
    """How two circles stand. It is true only for a collision."""

    SEPARATE = 0
    TOUCHING = 1
    OVERLAPPING = 2

    def __repr__(self) -> str:
        return f"Relation.{self.name}"

    def __str__(self) -> str:
        return repr(self)


class Vec2(NamedTuple):
    """A point or a direction. It is a tuple, with no arithmetic of its own."""

    x: float
    y: float


class Circle(NamedTuple):
    """A solid disc at rest. With radius 0 it is a point."""

    x: float
    y: float
    r: float


class MovingCircle(NamedTuple):
    """A circle whose centre is at (x + vx·t, y + vy·t) at time t."""

    x: float
    y: float
    r: float
    vx: float = 0.0
    vy: float = 0.0


class Trajectory(NamedTuple):
    """A circle that accelerates, grows or stops, for the curved calls. The others refuse one.

    With τ = min(t, stop), its centre at time t is (x, y) + (vx, vy)·τ + (ax, ay)·τ²/2, and its
    radius is r + growth·τ. Time starts at 0, and the radius must never fall below 0.
    """

    x: float
    y: float
    r: float
    vx: float = 0.0
    vy: float = 0.0
    ax: float = 0.0
    ay: float = 0.0
    growth: float = 0.0
    stop: float = math.inf


class Wall(NamedTuple):
    """A resting segment, ``r`` thick on each side, with round ends."""

    x1: float
    y1: float
    x2: float
    y2: float
    r: float = 0.0


class Contact(NamedTuple):
    """How two shapes stand now. It is true only for a collision.

    ``gap`` is the distance between the outlines, negative for an overlap, and its sign is exact.
    ``point`` is the middle of the overlap or of the gap. ``normal`` is the unit vector from a to b.
    """

    relation: Relation
    gap: float
    point: Vec2
    normal: Vec2

    def __bool__(self) -> bool:
        return bool(self.relation)


class Crossings(NamedTuple):
    """Where two outlines meet: at 0, 1 or 2 ``points``, or ``everywhere``. True if they do."""

    points: tuple[Vec2, ...]
    everywhere: bool

    def __bool__(self) -> bool:
        return self.everywhere or bool(self.points)


class Interval(NamedTuple):
    """When two circles meet, and when they part."""

    enter: float
    exit: float


class Hit(NamedTuple):
    """A first contact.

    They meet at ``time``, at ``point``, and part at ``exit``. ``normal`` is the unit vector from a
    to b. Only a hit that ``started_in_contact``, at time 0, can lack ``approaching``.
    """

    time: float
    exit: float
    point: Vec2
    normal: Vec2
    started_in_contact: bool
    approaching: bool


class Approach(NamedTuple):
    """The least ``gap``, and the earliest ``time`` of it. It is true only for a collision."""

    time: float
    gap: float
    relation: Relation

    def __bool__(self) -> bool:
        return bool(self.relation)


class Intercept(NamedTuple):
    """The ``time`` at which a shot touches its target, and the ``velocity`` to give it."""

    time: float
    velocity: Vec2


class PairHit(NamedTuple):
    """Rows ``a`` and ``b`` of a search first touch at ``time``."""

    a: int
    b: int
    time: float


class PairContact(NamedTuple):
    """Rows ``a`` and ``b`` of a search collide, with this `Contact`.

    ``frame`` is their value in the column ``by``, or None if there is no such column.
    """

    a: int
    b: int
    relation: Relation
    gap: float
    point: Vec2
    normal: Vec2
    frame: Any = None


class Encounter(NamedTuple):
    """The tracks with the ids ``a`` and ``b`` collide from ``enter`` to ``exit``, inclusive.

    ``gap`` is their least gap meanwhile, and ``time`` is the earliest time of it. The times are
    floats, or NumPy's ``datetime64`` or ``timedelta64`` if those of the tracks are.
    """

    a: Any
    b: Any
    enter: Any
    exit: Any
    time: Any
    gap: float
    relation: Relation


class Clearance(NamedTuple):
    """The ids of the two tracks that come nearest, when they first do so, and their gap then.

    It is true only for a collision.
    """

    a: Any
    b: Any
    time: Any
    gap: float
    relation: Relation

    def __bool__(self) -> bool:
        return bool(self.relation)


class Target(NamedTuple):
    """A "circle" or a "wall" of an `Index`, by its row.

    A solid counts as a wall, and so does each tile of a map. `Index.solid_of` tells which it is.
    """

    kind: Kind
    index: int  # type: ignore[assignment]  # It hides tuple.index.


class CastHit(NamedTuple):
    """What a shot hits, and when."""

    target: Target
    time: float


class Neighbour(NamedTuple):
    """Something near a circle, and the gap between their outlines."""

    target: Target
    gap: float


class Obstacle(NamedTuple):
    """What blocked a slide, and the unit vector from the mover to it."""

    target: Target
    normal: Vec2


class Slide(NamedTuple):
    """Where a slide ends, and the obstacles that it ``met``, in order."""

    position: Vec2
    met: tuple[Obstacle, ...]


class BounceHit(NamedTuple):
    """What a bouncing shot met, the shot's centre then, and the unit vector to the target."""

    target: Target
    time: float
    position: Vec2
    normal: Vec2


class Bounce(NamedTuple):
    """The ``circle`` that a shot ends as, with its velocity, and what it ``met``, in order.

    It ends at ``time``, which is ``until`` unless the last thing that it met ``stopped`` it.
    """

    circle: MovingCircle
    time: float
    stopped: bool
    met: tuple[BounceHit, ...]


class CrowdContact(NamedTuple):
    """A row of a `Crowd`, and what it pressed against: a later row, or a wall of the index."""

    circle: int
    other: Target
