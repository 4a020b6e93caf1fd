"""Many discs of a World, their handles and their new values, as the native module reads them."""

from dataclasses import replace
from typing import Any

import numpy as np

from . import _core
from ._column import as_numbers
from ._hints import Array
from ._input import (
    Circles,
    Trajectories,
    column_names,
    columns_of,
    common_length,
    is_many,
    merge_columns,
    pick_columns,
    vectors_of,
)
from ._rows import FORMS
from ._world_values import Disc, Handle

_DISC = FORMS["Disc"].dtype
_HANDLE = FORMS["Handle"].dtype
_CIRCLE_FIELDS = ("x", "y", "r", "vx", "vy", "layer", "mask", "group")


def discs_of(discs: Any, **keywords: Any) -> bytearray:
    """Rows of C++'s Disc. ``keywords`` has each field that `Circles` lacks, as a column or None."""
    view = discs if isinstance(discs, Circles) else None
    rows = view.rows if view else discs
    if _are_items(rows) and (view is None or view.r is None):
        rows = _table_of(rows)
    *numbers, filters = columns_of(replace(view, rows=rows) if view else rows, "discs")
    columns = dict(zip(_CIRCLE_FIELDS, (*numbers, *filters), strict=True))

    given = {field: column for field, column in keywords.items() if column is not None}
    names = column_names(rows)
    found = {} if names is None else pick_columns(rows, names, "discs", tuple(keywords), given)
    for field, column in merge_columns(found, given, "discs", ()).items():
        columns[field] = as_numbers(column, "discs", field)

    packed = bytearray(common_length(columns, "discs") * _DISC.itemsize)
    records = np.frombuffer(packed, _DISC)
    for field, column in (Disc._field_defaults | columns).items():
        records[field] = column
    return packed


def handles_of(handles: Any) -> bytearray:
    """Rows of C++'s Handle. A table of handles is copied whole, and not read item by item."""
    names = column_names(handles)
    if names is not None and tuple(names) == Handle._fields:
        records = np.asarray(handles)
        if records.dtype == _HANDLE:
            return bytearray(records.tobytes())
    return _core.read_handles(handles, "handles")


def numbers_for(values: Any, name: str) -> float | Array:
    """One number, or a flat array of float64."""
    column = as_numbers(values, name, None)
    return column if isinstance(column, float) else np.array(column, np.float64)


def vectors_for(handles: bytearray, vectors: Any, name: str) -> Array:
    """As `vectors_of`, but one vector is repeated for each of the handles."""
    if is_many(vectors, "xy"):
        return vectors_of(vectors, name)
    return np.tile(vectors_of([vectors], name), len(handles) // _HANDLE.itemsize)


def velocities_for(handles: bytearray, velocities: Any) -> Array:
    """Of a table that has vx and vy, it takes those, since its x and y would be positions."""
    names = column_names(velocities)
    if names is not None and "vx" in names and "vy" in names:
        velocities = {"x": velocities["vx"], "y": velocities["vy"]}
    return vectors_for(handles, velocities, "velocities")


def _are_items(rows: Any) -> bool:
    """Whether the discs are to be read one by one, and not as the columns of an array or table."""
    if rows is None or isinstance(rows, Trajectories):
        return False
    return not is_many(rows) or (column_names(rows) is None and getattr(rows, "ndim", 1) == 1)


def _table_of(items: Any) -> dict[str, Array]:
    """It leaves out each column that holds only its default, so that a keyword may give it."""
    records = np.frombuffer(_core.read_discs(items if is_many(items) else [items], "discs"), _DISC)
    defaults = Disc._field_defaults
    return {
        field: records[field]
        for field in Disc._fields
        if field not in defaults or (records[field] != defaults[field]).any()
    }
