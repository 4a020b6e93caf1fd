"""One column, in whatever form it comes, as a value or an array that the native module reads."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from . import _core
from ._hints import Array

_FLOATS = {np.dtype(np.float32), np.dtype(np.float64)}
_BITS = {np.dtype(kind) for kind in (np.bool_, np.uint8, np.uint16, np.uint32, np.int32)}


def is_column(value: Any) -> bool:
    if hasattr(value, "ndim"):
        return bool(value.ndim > 0)
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def is_masked(value: Any) -> bool:
    # The first test spares the others an import of numpy.ma.
    return hasattr(value, "recordmask") and np.ma.is_masked(value)


def holds_booleans(column: Any) -> bool:
    """It goes by the first value, and leaves an iterator unread."""
    values = np.asarray(column).flat if hasattr(column, "ndim") else column
    first = next(iter(values), None) if hasattr(values, "__len__") else values
    return isinstance(first, (bool, np.bool_))


def as_numbers(column: Any, name: str, field: str | None) -> float | Array:
    """``field`` is None for a column that is an argument of its own."""
    if type(column) is float:
        return column
    if not is_column(column):
        return _core.read_number(column, _place(name, field))
    if is_masked(column) and column.dtype.kind in "fiub":
        column = column.astype(np.float64).filled(np.nan)
    array = as_vector(column, name, field)
    if array is None or array.dtype.kind == "O":
        return np.frombuffer(_core.read_numbers(column, name, field))
    if array.dtype.kind not in "fiub":
        raise ValueError(f"{_place(name, field)} must hold real numbers, not {array.dtype}")
    return array if array.dtype in _FLOATS else array.astype(np.float64)


def as_bits(column: Any, name: str, field: str) -> int | Array:
    if not is_column(column):
        return _core.read_filter(column, f"{name}.{field}")
    array = as_vector(column, name, field)
    if array is not None and array.dtype in _BITS:
        return array
    if array is not None and array.dtype.kind in "iu" and _fits_32_bits(array):
        return array.astype(np.uint32)
    return np.frombuffer(_core.read_filters(column, name, field), np.uint32)


def _place(name: str, field: str | None) -> str:
    return f"{name}.{field}" if field else name


def as_vector(column: Any, name: str, field: str | None) -> Array | None:
    """The column as an array, if it can be one without being read item by item."""
    if not (hasattr(column, "ndim") or hasattr(column, "__array__")) or is_masked(column):
        return None
    array = np.asarray(column)
    if array.ndim != 1:
        raise ValueError(f"{_place(name, field)} must have the shape (n,), not {array.shape}")
    return array


def _fits_32_bits(array: Array) -> bool:
    return int(array.min(initial=0)) >= -(2**32) and int(array.max(initial=0)) < 2**32
