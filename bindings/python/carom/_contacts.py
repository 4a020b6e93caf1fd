"""The pairs that collide, with their gaps and normals, in one set of rows or frame by frame."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _core
from ._brief import brief
from ._column import is_column
from ._flat import flat_names
from ._hints import Array, LabelColumn, VectorLike
from ._input import (
    NO_FILTERS,
    Circles,
    CirclesLike,
    Columns,
    column_names,
    columns_of,
    count_circles,
)
from ._labels import Labels, labels_of
from ._overlap import contact_rows
from ._rows import FORMS
from ._search import MAX_PAIRS, as_pairs
from ._table import Table
from ._values import PairContact

_CONTACT = FORMS["Contact"].dtype
_TAKEN_NAMES = {*PairContact._fields, *flat_names(_CONTACT)}


def find_contacts(
    circles: CirclesLike,
    *,
    by: str | LabelColumn | None = None,
    tolerance: float = 0.0,
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairContact]:
    """The pairs of `find_collisions`, each with its `contact`, as a `Table`.

    ``by`` is the name of a column, or a column, that tells frames apart. Only rows with the same
    value in it are compared, and frames come in the order of their first rows. The table then
    starts with that value, under the same name or else as ``frame``. ``a`` and ``b`` are always
    positions among all the rows, and ``max_pairs`` covers all the frames.
    """
    return _search({"circles": circles}, by, tolerance, period, threads, max_pairs)


def find_contacts_between(
    first: CirclesLike,
    second: CirclesLike,
    *,
    by: str | None = None,
    tolerance: float = 0.0,
    period: VectorLike | None = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Table[PairContact]:
    """As `find_contacts`, with a in ``first`` and b in ``second``.

    ``by`` names a column of both, and their frames are matched by value.
    """
    if is_column(by):
        raise ValueError(f"by must be the name of a column of first and second, not {brief(by)}")
    return _search({"first": first, "second": second}, by, tolerance, period, threads, max_pairs)


def _search(
    sets: Mapping[str, Any], by: Any, tolerance: float, period: Any, threads: int, max_pairs: int
) -> Table[PairContact]:
    sides = [_still_columns(circles, name, by) for name, circles in sets.items()]
    options = tolerance, threads, max_pairs, period
    columns = {}
    if by is None:
        second = sides[1] if len(sides) == 2 else None
        a, b = as_pairs(_core.find_collisions(sides[0], second, *options)).T
    else:
        frames = [
            _frames_of(sets[name], side, name, by) for name, side in zip(sets, sides, strict=True)
        ]
        a, b = _search_frames(sides, frames, options)
        heading = by if isinstance(by, str) and by and by not in _TAKEN_NAMES else "frame"
        columns[heading] = frames[0].values[frames[0].codes[a]]
    operands = _take((*sides[0][:5], NO_FILTERS), a), _take((*sides[-1][:5], NO_FILTERS), b)
    contacts = np.frombuffer(contact_rows(*operands, tolerance, period), _CONTACT)
    columns |= {"a": a, "b": b} | {field: contacts[field] for field in _CONTACT.names or ()}
    return Table._of_columns("PairContact" if by is None else "PairContactInFrame", columns)


def _still_columns(circles: Any, name: str, by: Any) -> Columns:
    """The column that gives the frames is not also a filter."""
    x, y, r, _, _, filters = columns_of(circles, name, skip=by if isinstance(by, str) else None)
    return x, y, r, 0.0, 0.0, filters


def _frames_of(circles: Any, columns: Columns, name: str, by: Any) -> Labels:
    _core.check_circles(columns, name)
    if is_column(by):
        frames = labels_of(by, "by", None)
    else:
        rows: Any = circles.rows if isinstance(circles, Circles) else circles
        if by not in (column_names(rows) or ()):
            raise ValueError(f"by is {brief(by)}, but {name} has no such column")
        if not is_column(rows[by]):
            raise ValueError(f"{name}.{by} must be a column, not {brief(rows[by])}")
        frames = labels_of(rows[by], name, str(by))
    if len(frames.codes) != (count := count_circles(columns, name)):
        raise ValueError(f"by has {len(frames.codes)} values for {count} circles")
    return frames


def _search_frames(
    sides: Sequence[Columns], frames: Sequence[Labels], options: tuple[Any, Any, Any, Any]
) -> tuple[Array, Array]:
    """It sorts each side's rows by frame, and gives the pairs by their rows before that."""
    count = len(frames[0].values)
    codes = [frames[0].codes]
    if len(frames) == 2:
        # Frames that only the second side has come last, and are not searched.
        values = [labels.values for labels in frames]
        if not {side.dtype.kind for side in values} <= {"M"}:
            values = [side.astype(object) for side in values]
        shared = labels_of(np.concatenate(values), "by", None).codes[count:]
        codes.append(shared[frames[1].codes])
    orders = [np.argsort(side, kind="stable") for side in codes]
    views = [
        (_take(side, order), np.searchsorted(code[order], np.arange(count + 1)).astype(np.float64))
        for side, code, order in zip(sides, codes, orders, strict=True)
    ]
    second = views[1] if len(views) == 2 else None
    a, b = as_pairs(_core.find_collisions_by_frame(views[0], second, *options)).T
    return orders[0][a], orders[-1][b]


def _take(columns: Columns, rows: Array) -> Columns:
    """These rows. Constants alone would be one circle, so x is always a column."""

    def take(column: Any) -> Any:
        return column[rows] if isinstance(column, np.ndarray) else column

    x, *others, filters = columns
    return np.broadcast_to(take(x), rows.shape), *map(take, others), tuple(map(take, filters))
