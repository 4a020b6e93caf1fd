"""The calls on walls and solids that an Index and a World share."""

from collections.abc import Iterable

from . import _core
from ._hints import VectorLike
from ._solids import Solid, SolidId, SolidSlot


class Level:
    _native: _core.Index | _core.World

    def add_solid(
        self, solid: Solid, *, layer: int = 1, mask: int = 0xFFFFFFFF, group: int = 0
    ) -> SolidId:
        """Adds a copy of a `Wall`, `Box`, `Polygon`, `Tiles` or `Ring`, and returns its id."""
        return self._native.add_solid(solid, layer, mask, group)

    def remove_solid(self, solid: SolidId) -> None:
        """Takes the solid out. Its id then names nothing, even once its row is used again."""
        self._native.remove_solid(solid)

    def enable_solid(self, solid: SolidId, enabled: bool = True) -> None:
        """Nothing meets a solid that is not enabled, but it can still be edited."""
        self._native.enable_solid(solid, enabled)

    def move_solid(self, solid: SolidId, offset: VectorLike) -> None:
        """Adds the offset to its coordinates. It jumps there, and pushes nothing."""
        self._native.move_solid(solid, offset)

    def set_tile(self, map: SolidId, column: int, row: int, solid: bool) -> None:
        """Makes ``grid[row][column]`` of a map solid or free."""
        self._native.set_tile(map, column, row, solid)

    def set_solids(self, solids: Iterable[SolidSlot | Solid | None]) -> None:
        """Replaces all the walls and solids, with None for a free row.

        Given what `solids` returned, of an `Index` or a `World`, it keeps the ids and targets.
        """
        self._native.set_solids(solids)

    def solids(self) -> list[SolidSlot]:
        """A copy of every row among the walls, whatever it holds, as it is now."""
        return self._native.solids()
