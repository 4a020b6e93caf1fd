"""Many circles, in whatever form they come, as the columns that the native module reads."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._brief import brief
from ._column import as_bits, as_numbers, holds_booleans, is_column, is_masked
from ._hints import Array, CircleLike, FilterColumn, NumberColumn, Rows, WallRows
from ._near_misses import warn_of_booleans, warn_of_near_misses
from ._values import Trajectory, Wall

_NUMBERS = ("x", "y", "r", "vx", "vy")
_FILTERS = {"layer": 1, "mask": 0xFFFFFFFF, "group": 0}
NO_FILTERS = tuple(_FILTERS.values())
_CURVED_ROWS = {(7,), (8,), (9,)}


@dataclass(frozen=True, eq=False, repr=False)
class Circles:
    """Many circles as columns, or with filters. It copies nothing, and sees later changes.

    ``rows`` gives the first columns, and keywords give the rest. Each keyword is a column, or one
    value for all::

        Circles(x=xs, y=ys, r=0.5)
        Circles(centres, r=radii)       # centres has the shape (n, 2)
        Circles(array, layer=layers)

    In a search, a pair counts if each one's ``layer`` (1 by default) shares a bit with the other's
    ``mask`` (all bits), and they share no non-zero ``group`` (0). Layer 0 marks a dead row, which
    is skipped unread.
    """

    rows: Rows | None = None
    _: KW_ONLY
    x: NumberColumn | None = None
    y: NumberColumn | None = None
    r: NumberColumn | None = None
    vx: NumberColumn | None = None
    vy: NumberColumn | None = None
    layer: FilterColumn | None = None
    mask: FilterColumn | None = None
    group: FilterColumn | None = None

    def __repr__(self) -> str:
        return _outline(self)


@dataclass(frozen=True, eq=False, repr=False)
class Trajectories:
    """As `Circles`, with the columns of a `Trajectory`, for the curved calls.

    This puts an array of moving circles under gravity::

        Trajectories(balls, ay=-9.81)
    """

    rows: Rows | None = None
    _: KW_ONLY
    x: NumberColumn | None = None
    y: NumberColumn | None = None
    r: NumberColumn | None = None
    vx: NumberColumn | None = None
    vy: NumberColumn | None = None
    ax: NumberColumn | None = None
    ay: NumberColumn | None = None
    growth: NumberColumn | None = None
    stop: NumberColumn | None = None
    layer: FilterColumn | None = None
    mask: FilterColumn | None = None
    group: FilterColumn | None = None

    def __repr__(self) -> str:
        return _outline(self)


@dataclass(frozen=True, eq=False, repr=False)
class Walls:
    """Walls with filters, which are those of `Circles`."""

    rows: WallRows
    _: KW_ONLY
    layer: FilterColumn | None = None
    mask: FilterColumn | None = None
    group: FilterColumn | None = None

    def __repr__(self) -> str:
        return _outline(self)


CirclesLike: TypeAlias = CircleLike | Rows | Circles
TrajectoriesLike: TypeAlias = CirclesLike | Trajectories
WallsLike: TypeAlias = WallRows | Walls

Filters: TypeAlias = tuple[int | Array, ...]
# x, y, r, vx and vy, each a float or an array, then the Filters.
Columns: TypeAlias = tuple[Any, ...]
# A flat array of float64, with nine numbers for each trajectory.
TrajectoryRows: TypeAlias = tuple[Array, Filters]
_View: TypeAlias = Circles | Trajectories | Walls


def is_many(value: Any, fields: Sequence[str] = _NUMBERS) -> bool:
    """Whether it is many shapes with these fields, and not one. What is neither counts as one."""
    if isinstance(value, (tuple, list)):
        return not value or (not isinstance(value[0], (float, int)) and _is_shape(value[0], fields))
    if isinstance(value, np.ndarray):
        if value.ndim == 1 and value.dtype.names is None:
            return len(value) == 0 or _is_shape(value[0], fields)
        return value.ndim > 0
    if isinstance(value, (Circles, Trajectories, Walls)):
        return True
    if not hasattr(value, "__getitem__"):
        return not hasattr(value, fields[0]) and isinstance(value, Iterable)
    if hasattr(value, "columns"):
        return True
    if isinstance(value, Mapping):
        return any(is_column(value.get(field)) for field in fields)
    if hasattr(value, fields[0]) or isinstance(value, (str, bytes)):
        return False
    if hasattr(value, "ndim"):
        return bool(value.ndim > 1)
    if isinstance(value, Sequence):
        return is_many(list(value), fields)
    return isinstance(value, Iterable)


def columns_of(
    circles: Any, name: str, *, searched: bool = True, skip: str | None = None
) -> Columns:
    """Unless they are to be searched, a table's columns that are named as filters are left out.

    So is the one named ``skip``.
    """
    if isinstance(circles, Trajectories):
        raise ValueError(
            f"{name} is a Trajectories, whose ax, ay, growth and stop this call would ignore. "
            "Use a curved call, such as find_curved_hits"
        )
    given = _keywords(circles, name) if isinstance(circles, Circles) else {"rows": circles}
    rows = given.pop("rows", _ABSENT)
    wanted = (*_NUMBERS, *(f for f in _FILTERS if f != skip)) if searched else _NUMBERS
    found = {} if rows is _ABSENT else _split(rows, name, wanted, given)
    given = merge_columns(found, given, name, _NUMBERS[:3])
    numbers = [as_numbers(given.get(field, 0.0), name, field) for field in _NUMBERS]
    return (*numbers, _filters(given, name))


def operands(a: Any, b: Any, a_name: str = "a", b_name: str = "b") -> tuple[Columns, Columns]:
    """The two sides of a pair call on many circles."""
    return columns_of(a, a_name, searched=False), columns_of(b, b_name, searched=False)


def count_circles(columns: Columns, name: str) -> int:
    """How many rows they have. It raises if one column is shorter than another."""
    fields = dict(zip((*_NUMBERS, *_FILTERS), (*columns[:5], *columns[5]), strict=True))
    return common_length(fields, name)


def trajectories_of(many: Any, name: str, *, searched: bool = True) -> TrajectoryRows:
    """As `columns_of`. Only a contiguous float64 array of shape (n, 9) is not copied."""
    fields = Trajectory._fields
    given = _keywords(many, name) if isinstance(many, (Circles, Trajectories)) else {"rows": many}
    rows = given.pop("rows", _ABSENT)
    if rows is _ABSENT:
        found = {}
    elif not is_many(rows, fields):
        one = np.array([_core.read_trajectory(rows, name)])
        found = {field: column[0] for field, column in _unreplaced(one, given).items()}
    elif (names := column_names(rows)) is not None:
        found = pick_columns(rows, names, name, (*fields, *_FILTERS) if searched else fields, given)
    else:
        array, is_list = _trajectory_array(rows, name, given)
        if _is_packed(array) and given.keys().isdisjoint(fields):
            return array.reshape(-1), _filters(given, name)
        found = _unreplaced(array, given) if is_list else dict(zip(fields, array.T, strict=False))
    given = Trajectory._field_defaults | merge_columns(found, given, name, fields[:3])
    packed = _stack({field: as_numbers(given[field], name, field) for field in fields}, name)
    return np.ravel(packed.astype(np.float64, copy=False)), _filters(given, name)


def walls_of(walls: WallsLike) -> tuple[list[Wall], Filters]:
    given = _keywords(walls, "walls") if isinstance(walls, Walls) else {"rows": walls}
    rows = given.pop("rows", None)
    if (names := column_names(rows)) is not None:
        found = pick_columns(rows, names, "walls", (*Wall._fields, *_FILTERS), given)
        given = merge_columns(found, given, "walls", Wall._fields[:4])
        rows = _stack({f: as_numbers(given.get(f, 0.0), "walls", f) for f in Wall._fields}, "walls")
    return _core.read_walls(rows), _filters(given, "walls")


def vectors_of(vectors: Any, name: str) -> Array:
    """Many (x, y), as a flat array of float64. Such an array of shape (n, 2) is not copied."""
    if not hasattr(vectors, "ndim") or hasattr(vectors, "columns") or vectors.ndim == 1:
        if (names := column_names(vectors)) is None:
            return np.frombuffer(_core.read_points(vectors, name))
        columns = merge_columns({f: vectors[f] for f in "xy" if f in names}, {}, name, "xy")
    else:
        rows: Array = vectors if is_masked(vectors) else np.asarray(vectors)
        if rows.shape[1:] != (2,):
            raise ValueError(f"{name} must have the shape (n, 2), not {rows.shape}")
        if rows.dtype == np.float64 and not is_masked(rows):
            return np.ravel(rows if rows.flags.aligned else rows.copy())
        columns = {"x": rows[:, 0], "y": rows[:, 1]}
    rows = _stack({field: as_numbers(columns[field], name, field) for field in "xy"}, name)
    return rows.astype(np.float64).reshape(-1)


_ABSENT = object()


def _given(view: _View) -> dict[str, Any]:
    return {field: value for field, value in vars(view).items() if value is not None}


def _keywords(view: _View, name: str) -> dict[str, Any]:
    given = _given(view)
    # A boolean layer, when it is passed by name, is the usual way to say which rows are alive.
    _check_booleans(given, ("mask", "group"), name)
    return given


def _outline(view: _View) -> str:
    fields = ", ".join(f"{field}={brief(value)}" for field, value in _given(view).items())
    return f"{type(view).__name__}({fields})"


def _is_shape(value: Any, fields: Sequence[str]) -> bool:
    return hasattr(value, fields[0]) or isinstance(value, np.void) or is_column(value)


def column_names(rows: Any) -> Collection[Any] | None:
    """Those of a mapping, a data frame or a structured array."""
    if isinstance(rows, Mapping):
        return rows
    if hasattr(rows, "columns") and hasattr(rows, "__getitem__"):
        return list(rows.columns)
    return getattr(getattr(rows, "dtype", None), "names", None)


def pick_columns(
    table: Any, names: Collection[Any], name: str, wanted: Sequence[str], given: Mapping[str, Any]
) -> dict[str, Any]:
    """The wanted columns that a table has, with a warning for any that is likely misread."""
    found = {field: table[field] for field in wanted if field in names}
    _check_booleans(found, _FILTERS, name)
    if len(found) < len(names):
        absent = tuple(field for field in wanted if field not in found and field not in given)
        warn_of_near_misses(names, absent, name)
    return found


def merge_columns(
    found: dict[str, Any], given: dict[str, Any], name: str, needed: Sequence[str]
) -> dict[str, Any]:
    """The columns found in the rows, and those given as keywords."""
    if twice := sorted(found.keys() & given.keys()):
        raise ValueError(f"{name}.{twice[0]} is given twice: in the rows, and as a keyword")
    merged = found | given
    for field in needed:
        if field not in merged:
            raise ValueError(f"{name} has no column {field}: it needs {', '.join(needed)}")
    return merged


def _check_booleans(columns: Mapping[str, Any], fields: Iterable[str], name: str) -> None:
    for field in fields:
        if field in columns and holds_booleans(columns[field]):
            warn_of_booleans(field, f"{name}.{field}")


def _split(rows: Any, name: str, wanted: Sequence[str], given: Mapping[str, Any]) -> dict[str, Any]:
    """The columns that the rows hold."""
    if not is_many(rows):
        return dict(zip(_NUMBERS, _core.read_circle(rows, name), strict=True))
    if (names := column_names(rows)) is not None:
        return pick_columns(rows, names, name, wanted, given)
    if getattr(rows, "ndim", 0) > 1:
        return _split_array(rows if is_masked(rows) else np.asarray(rows), name)
    # The keywords say how much each item of a list is to supply.
    width = 2 if "r" in given else 3 if "vx" in given or "vy" in given else 5
    read, stride = (_core.read_points, 2) if width == 2 else (_core.read_circles, 5)
    return _split_array(np.frombuffer(read(rows, name)).reshape(-1, stride)[:, :width], name)


def _split_array(rows: Array, name: str) -> dict[str, Any]:
    if rows.ndim != 2 or rows.shape[1] not in (2, 3, 5):
        advice = ". For trajectories, use a curved call" if rows.shape[1:] in _CURVED_ROWS else ""
        raise ValueError(f"{name} must have the shape (n, 3) or (n, 5), not {rows.shape}{advice}")
    return {_NUMBERS[i]: rows[:, i] for i in range(rows.shape[1])}


def _trajectory_array(rows: Any, name: str, given: Mapping[str, Any]) -> tuple[Array, bool]:
    """The rows as an array, and whether they were a list, whose short items are now filled out."""
    if getattr(rows, "ndim", 0) > 1:
        array: Array = rows if is_masked(rows) else np.asarray(rows)
        if array.ndim != 2 or not 2 <= array.shape[1] <= 9:
            raise ValueError(
                f"{name} must have the shape (n, k), with k from 3 to 9, not {array.shape}"
            )
        return array, False
    if "r" in given:
        return np.frombuffer(_core.read_points(rows, name)).reshape(-1, 2), False
    return np.frombuffer(_core.read_trajectories(rows, name)).reshape(-1, 9), True


def _is_packed(rows: Array) -> bool:
    """Whether the array's memory is that of an array of C++'s Trajectory."""
    in_place = rows.flags.c_contiguous and rows.flags.aligned and not is_masked(rows)
    return in_place and rows.dtype == np.float64 and rows.shape[1] == 9


def _unreplaced(rows: Array, given: Mapping[str, Any]) -> dict[str, Any]:
    """The columns of rows that were filled out, less those of defaults that a keyword replaces."""
    columns = dict(zip(Trajectory._fields, rows.T, strict=True))
    for field, default in Trajectory._field_defaults.items():
        if field in given and (columns[field] == default).all():
            del columns[field]
    return columns


def _stack(columns: Mapping[str, float | Array], name: str) -> Array:
    """The rows of some columns, any of which may be one value."""
    common_length(columns, name)
    return np.column_stack(np.broadcast_arrays(*columns.values()))


def common_length(columns: Mapping[str, float | Array], name: str) -> int:
    """That of the columns that are arrays, which must agree, or 1 if none is."""
    lengths = {f: len(column) for f, column in columns.items() if isinstance(column, np.ndarray)}
    for field, length in lengths.items():
        if length < max(lengths.values()):
            raise ValueError(f"{name}[{length}].{field} is missing")
    return max(lengths.values(), default=1)


def _filters(given: Mapping[str, Any], name: str) -> Filters:
    return tuple(
        as_bits(given[field], name, field) if field in given else default
        for field, default in _FILTERS.items()
    )
