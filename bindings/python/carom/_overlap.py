"""The calls on pairs that concern the present: overlap, contact and containment."""

# One circle also counts as many, so the second overload of each call overlaps the first.
# mypy: disable-error-code="overload-overlap"

from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._hints import Bools, CircleLike, OneCircle, VectorLike, WallLike
from ._input import CirclesLike, Columns, is_many, operands
from ._row_by_row import rows_of
from ._table import Table
from ._values import Contact, Crossings, Relation


@overload
def collides(a: OneCircle, b: OneCircle, *, tolerance: float = 0.0) -> bool: ...
@overload
def collides(a: CirclesLike, b: CirclesLike, *, tolerance: float = 0.0) -> Bools: ...
@_core.with_fast_path
def collides(a: Any, b: Any, *, tolerance: float = 0.0) -> Any:
    """Whether the circles touch or overlap, exactly.

    A pair whose true gap is within ``tolerance`` of 0 is touching. Either side may be many
    circles, taken row by row or against one; the answer is then an array.
    """
    if is_many(a) or is_many(b):
        return np.frombuffer(_core.collides_rows(*operands(a, b), tolerance), np.bool_)
    return _core.collides(a, b, tolerance)


@overload
def relation(a: OneCircle, b: OneCircle, *, tolerance: float = 0.0) -> Relation: ...
@overload
def relation(a: CirclesLike, b: CirclesLike, *, tolerance: float = 0.0) -> NDArray[np.int32]: ...
def relation(a: Any, b: Any, *, tolerance: float = 0.0) -> Any:
    """Whether they are separate, touching or overlapping. Many give an array of those values."""
    if is_many(a) or is_many(b):
        return np.frombuffer(_core.relation_rows(*operands(a, b), tolerance), np.int32)
    return _core.relation(a, b, tolerance)


@overload
def contact(
    a: OneCircle, b: OneCircle, *, tolerance: float = 0.0, period: VectorLike | None = None
) -> Contact: ...
@overload
def contact(
    a: CirclesLike, b: CirclesLike, *, tolerance: float = 0.0, period: VectorLike | None = None
) -> Table[Contact]: ...
def contact(a: Any, b: Any, *, tolerance: float = 0.0, period: VectorLike | None = None) -> Any:
    """Their relation, gap, point and normal: true only for a collision. Many give a `Table`.

    ``period`` is the (width, height) of a periodic box, with 0 for an axis that does not wrap. The
    contact is then with the nearest image of b, and its point is not wrapped into the box.
    """
    if is_many(a) or is_many(b):
        sides = operands(a, b) if period is None else (rows_of(a, "a"), rows_of(b, "b"))
        return Table("Contact", contact_rows(*sides, tolerance, period))
    return _core.contact(a, b, tolerance, period)


def contact_rows(a: Columns, b: Columns, tolerance: float, period: VectorLike | None) -> bytearray:
    if period is None:
        return _core.contact_rows(a, b, tolerance)
    return _core.periodic_contact_each(a, b, tolerance, period)


@overload
def contains(outer: OneCircle, inner: OneCircle, *, tolerance: float = 0.0) -> bool: ...
@overload
def contains(outer: CirclesLike, inner: CirclesLike, *, tolerance: float = 0.0) -> Bools: ...
def contains(outer: Any, inner: Any, *, tolerance: float = 0.0) -> Any:
    """Whether no part of ``inner`` is more than ``tolerance`` outside ``outer``."""
    if is_many(outer) or is_many(inner):
        sides = operands(outer, inner, "outer", "inner")
        return np.frombuffer(_core.contains_rows(*sides, tolerance), np.bool_)
    return _core.contains(outer, inner, tolerance)


@overload
def crossings(a: OneCircle, b: OneCircle, *, tolerance: float = 0.0) -> Crossings: ...
@overload
def crossings(a: CirclesLike, b: CirclesLike, *, tolerance: float = 0.0) -> Table[Crossings]: ...
def crossings(a: Any, b: Any, *, tolerance: float = 0.0) -> Any:
    """Where the outlines meet. Outlines within ``tolerance`` of tangent meet at one point.

    Many give a `Table`, whose column ``count`` says how many of each row's two ``points`` hold one.
    """
    if is_many(a) or is_many(b):
        return Table("Crossings", _core.crossings_rows(*operands(a, b), tolerance))
    return _core.crossings(a, b, tolerance)


@overload
def wall_contact(circle: CircleLike, wall: WallLike, *, tolerance: float = 0.0) -> Contact: ...
@overload
def wall_contact(
    circle: CirclesLike, wall: WallLike, *, tolerance: float = 0.0
) -> Table[Contact]: ...
def wall_contact(circle: Any, wall: WallLike, *, tolerance: float = 0.0) -> Any:
    """As `contact`, with the nearest part of one wall as b. For many walls, use an `Index`."""
    if is_many(circle):
        return Table("Contact", _core.wall_contact_each(rows_of(circle, "circle"), wall, tolerance))
    return _core.wall_contact(circle, wall, tolerance)
