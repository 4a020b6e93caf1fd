"""Numbers the values of a column of any type, such as the ids of tracks or the frames of a film."""

from typing import Any, NamedTuple

import numpy as np

from ._brief import brief
from ._column import as_vector, is_masked
from ._hints import Array


class Labels(NamedTuple):
    """Row i has the value ``values[codes[i]]``. The values are in order of first appearance."""

    codes: Array
    values: Array


def labels_of(column: Any, name: str, field: str | None) -> Labels:
    """``field`` is None for a column that is an argument of its own. No value may be missing."""
    suffix = f".{field}" if field else ""
    if is_masked(column):
        raise ValueError(f"{name}[{np.argmax(column.mask)}]{suffix} is missing")
    try:
        codes, values = _factorize(column, name, field)
    except TypeError as error:
        raise ValueError(
            f"{name}{suffix} must hold hashable values, not {brief(column)}"
        ) from error
    # pandas gives a missing value the code -1, which finds the last entry here.
    missing = np.append(_are_missing(values), True)[codes]
    if missing.any():
        raise ValueError(f"{name}[{np.argmax(missing)}]{suffix} is missing")
    return Labels(codes.astype(np.uint32), values)


def _factorize(column: Any, name: str, field: str | None) -> tuple[Array, Array]:
    if hasattr(column, "factorize"):
        codes, values = column.factorize()
        return codes, np.asarray(values)
    # NumPy would read a null among polars' strings as the word "None".
    array = as_vector(column.to_numpy() if hasattr(column, "to_numpy") else column, name, field)
    if array is None or array.dtype.kind in "OSTU":
        return _factorize_items(list(column) if array is None else array.tolist())
    values, firsts, codes = np.unique(array, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    return np.argsort(order)[codes], values[order]


def _factorize_items(items: list[Any]) -> tuple[Array, Array]:
    """Left to choose a type, NumPy would make 1 and "1" one id, or round 2**63 + 1."""
    code_of = {value: code for code, value in enumerate(dict.fromkeys(items))}
    codes = np.fromiter(map(code_of.__getitem__, items), np.intp, len(items))
    if all(type(value) is int and abs(value) < 2**63 for value in code_of):
        return codes, np.fromiter(code_of, np.int64, len(code_of))
    return codes, np.fromiter(code_of, object, len(code_of))


def _are_missing(values: Array) -> Array:
    if values.dtype.kind == "O":
        return np.fromiter(map(_is_missing, values), np.bool_, len(values))
    return np.asarray(values != values)


def _is_missing(value: Any) -> bool:
    """None, NaN, NaT, and pandas' NA, which refuses to be true or false."""
    try:
        return value is None or bool(value != value)
    except TypeError:
        return True
