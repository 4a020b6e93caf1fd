"""A table's columns in flat form, named as the command line names them, for data frames."""

import sys
from typing import Any

import numpy as np

from ._hints import Array
from ._values import Relation

_PARTS = {
    "point": ("x", "y"),
    "normal": ("nx", "ny"),
    "points": ("x1", "y1", "x2", "y2"),
    "acceleration": ("ax", "ay"),
    "unwrapped": ("unwrapped_x", "unwrapped_y"),
}
_RELATIONS = np.array([relation.name.lower() for relation in Relation], object)
_CONSTRUCTOR_MODULES = ("pandas.core.frame", "pandas.core.internals.construction")


def flat_names(dtype: np.dtype[Any]) -> dict[str, tuple[str, int]]:
    """For each flat column, the field that it comes from, and which part of that field it is."""
    return {
        name: (field, part)
        for field in dtype.names or ()
        for part, name in enumerate(_PARTS[field] if dtype[field].shape else (field,))
    }


def flat_column(records: Array, name: str) -> Array:
    """A new array. A relation is a word, and a point that a row lacks is NaN."""
    field, part = flat_names(records.dtype)[name]
    column: Array = records[field]
    if field == "relation":
        return _RELATIONS.take(column)
    if column.ndim == 1:
        return column.copy()
    column = column.reshape(len(column), len(_PARTS[field]))[:, part].copy()
    if field == "points":
        column[records["count"] <= part // 2] = np.nan
    elif field in ("point", "normal") and "approaching" in (records.dtype.names or ()):
        column[~records["hit"]] = np.nan
    return column


class DictToPandas:
    """Makes ``pandas.DataFrame(table)`` see a dict of the flat columns.

    pandas has no protocol by which a constructor's argument can name its columns: it takes names
    only from a dict or an ndarray. A table cannot be either for everyone, since ``dict(table)``,
    ``numpy.asarray(table)`` and any code that tests for a mapping would change their meaning. So
    it passes for a dict only when the caller is the code that builds a data frame.
    """

    __slots__ = ()

    @property  # type: ignore[misc]  # It cannot be assigned.
    def __class__(self) -> type:
        return dict if is_asked_by_pandas() else type(self)


def is_asked_by_pandas() -> bool:
    """Whether the function that calls this one was called by pandas, to build a data frame."""
    caller = sys._getframe(1).f_back
    return caller is not None and caller.f_globals.get("__name__") in _CONSTRUCTOR_MODULES
