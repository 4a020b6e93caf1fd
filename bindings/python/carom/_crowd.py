"""The Crowd: many circles that move at once, and push each other."""

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._brief import brief
from ._column import as_numbers
from ._hints import Floats, NumberColumn, Vectors
from ._index import Index
from ._input import CirclesLike, columns_of, vectors_of
from ._table import Table
from ._values import CrowdContact

if TYPE_CHECKING:
    from typing_extensions import Self

_DEFAULTS = _core.tuned_defaults()
_OPEN_GROUND = Index()


class Crowd:
    """Moves many circles at once. They push each other softly, and walls and solids are hard.

    You keep the circles. A crowd keeps only the contacts of its last step and how hard each pushed,
    as the first guess for the next, so keep each circle in the same row. A copy, a pickle and a
    save all go on to the same bits. Threads that share a crowd take turns.
    """

    def __init__(self) -> None:
        self._native = _core.Crowd()

    def step(
        self,
        circles: CirclesLike,
        moves: Vectors,
        index: Index | None = None,
        *,
        mass: NumberColumn = 1.0,
        passes: int = _DEFAULTS["passes"],
        skin: float = _DEFAULTS["skin"],
        max_pairs: int = _DEFAULTS["max_pairs"],
    ) -> Floats:
        """Moves each circle by as much of its move as the others and the walls allow.

        It returns the new centres, as an array of shape (n, 2), with (0, 0) for a dead row.
        ``moves`` has an (x, y) for each row. Circles may end overlapping each other a little, but
        none crosses or ends overlapping a wall or solid of ``index`` that it did not start
        overlapping. Velocities are not read, nor are the index's own circles.

        ``mass`` is a column or one value. The lighter of two circles gives way more, and one of
        infinite mass not at all. More ``passes`` take longer, and leave less overlap. A circle
        stops ``skin`` times its radius short of a wall. Past ``max_pairs`` pairs of neighbours it
        raises `TooManyPairs`.

        It releases the GIL. If it raises, the crowd is as it was.
        """
        if index is None:
            index = _OPEN_GROUND
        if not isinstance(index, Index):
            raise ValueError(f"index must be an Index or None, not {brief(index)}")
        ends = self._native.step(
            columns_of(circles, "circles"),
            vectors_of(moves, "moves"),
            index._native,
            as_numbers(mass, "mass", None),
            passes,
            skin,
            max_pairs,
        )
        return np.frombuffer(ends).reshape(-1, 2)

    def contacts(self) -> Table[CrowdContact]:
        """What pushed on what in the last step, each once.

        The columns are ``circle``, and the ``kind`` and ``index`` of the other. The order is by
        kind, then circle, then index.
        """
        return Table("CrowdContact", self._native.contacts())

    def save(self) -> bytes:
        """The whole state, in the same bytes on every platform and in every language."""
        return self._native.save()

    @classmethod
    def load(cls, saved: bytes | bytearray | memoryview) -> "Self":
        """The crowd that `save` wrote. Damaged bytes raise ``ValueError``."""
        crowd = cls.__new__(cls)
        crowd._native = _core.load_crowd(bytes(memoryview(saved)))
        return crowd

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: contacts={len(self.contacts())}>"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": self.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_core.load_crowd(state["_native"]))
