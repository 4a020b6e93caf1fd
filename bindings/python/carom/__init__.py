"""Exact collisions between circles.

A circle is ``(x, y, r)``, or ``(x, y, r, vx, vy)`` if it moves. Many circles are an array or a
list with one in each row. Verdicts are exact, times are correctly rounded, and bad input raises a
``ValueError`` that names the row. For gravity, braking and growth, see `Trajectory`.

>>> import carom
>>> carom.collides((3, 3, 2), (6, 5, 3))
True
>>> carom.first_hit((0, 0, 1, 1, 0), (10, 0, 1, -1, 0)).time
4.0
>>> carom.find_collisions([(0, 0, 1), (9, 9, 1), (2, 0, 1)])
array([[0, 2]])
"""

from . import _core
from ._contacts import find_contacts, find_contacts_between
from ._core import TooManyPairs
from ._crowd import Crowd
from ._curved import (
    brake,
    closest_curved_approach,
    curved_contacts,
    first_curved_hit,
    first_curved_hit_time,
    first_curved_wall_hit,
    intercept,
)
from ._index import Index
from ._input import Circles, Trajectories, Walls
from ._time_of_impact import (
    closest_approach,
    contact_times,
    first_hit,
    first_hit_time,
    first_wall_hit,
)
from ._search import (
    find_collisions,
    find_collisions_between,
    find_curved_hits,
    find_curved_hits_between,
    find_hits,
    find_hits_between,
)
from ._overlap import collides, contact, contains, crossings, relation, wall_contact
from ._separate import NotSeparated, separate
from ._solids import Box, Polygon, Ring, SolidId, SolidPart, SolidSlot, Tiles
from ._table import Table
from ._tracks import (
    find_encounters,
    find_encounters_between,
    find_wall_encounters,
    least_clearance,
    least_clearance_between,
)
from ._values import (
    Approach,
    Bounce,
    BounceHit,
    CastHit,
    Circle,
    Clearance,
    Contact,
    Crossings,
    CrowdContact,
    Encounter,
    Hit,
    Intercept,
    Interval,
    MovingCircle,
    Neighbour,
    Obstacle,
    PairContact,
    PairHit,
    Relation,
    Slide,
    Target,
    Trajectory,
    Vec2,
    Wall,
)
from ._world import TableAdvance, World
from ._world_values import (
    Advance,
    Disc,
    DiscMotion,
    Event,
    Handle,
    WorldHit,
    WorldTarget,
    WorldTotals,
)

__version__: str = _core.version()

__all__ = [
    "Advance",
    "Approach",
    "Bounce",
    "BounceHit",
    "Box",
    "CastHit",
    "Circle",
    "Circles",
    "Clearance",
    "Contact",
    "Crossings",
    "Crowd",
    "CrowdContact",
    "Disc",
    "DiscMotion",
    "Encounter",
    "Event",
    "Handle",
    "Hit",
    "Index",
    "Intercept",
    "Interval",
    "MovingCircle",
    "Neighbour",
    "NotSeparated",
    "Obstacle",
    "PairContact",
    "PairHit",
    "Polygon",
    "Relation",
    "Ring",
    "Slide",
    "SolidId",
    "SolidPart",
    "SolidSlot",
    "Table",
    "TableAdvance",
    "Target",
    "Tiles",
    "TooManyPairs",
    "Trajectories",
    "Trajectory",
    "Vec2",
    "Wall",
    "Walls",
    "World",
    "WorldHit",
    "WorldTarget",
    "WorldTotals",
    "brake",
    "closest_approach",
    "closest_curved_approach",
    "collides",
    "contact",
    "contact_times",
    "contains",
    "crossings",
    "curved_contacts",
    "find_collisions",
    "find_collisions_between",
    "find_contacts",
    "find_contacts_between",
    "find_curved_hits",
    "find_curved_hits_between",
    "find_encounters",
    "find_encounters_between",
    "find_hits",
    "find_hits_between",
    "find_wall_encounters",
    "first_curved_hit",
    "first_curved_hit_time",
    "first_curved_wall_hit",
    "first_hit",
    "first_hit_time",
    "first_wall_hit",
    "instruction_set",
    "intercept",
    "least_clearance",
    "least_clearance_between",
    "relation",
    "separate",
    "wall_contact",
]


def instruction_set() -> str:
    """The vector instructions in use, such as "AVX2". They change the speed, never a result."""
    return _core.instruction_set()


def _claim_public_names() -> None:
    """Pickles and help pages then say ``carom.Circle``, whichever private module defines it."""
    for name in __all__:
        globals()[name].__module__ = __name__


_claim_public_names()
