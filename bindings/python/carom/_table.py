"""The Table, which holds many answers in a structured array."""

import operator
from collections.abc import Iterator, Mapping
from typing import Any, Generic, SupportsIndex, TypeVar, cast, overload

import numpy as np

from ._flat import DictToPandas, flat_column, flat_names, is_asked_by_pandas
from ._hints import Array
from ._rows import FORMS

T_co = TypeVar("T_co", covariant=True)

_SHOWN = 6


class Table(DictToPandas, Generic[T_co]):
    """Many answers, by row or by column. Calls return tables; you do not make them.

    ``table[i]`` and iteration give what the call gives for one: a named tuple, or None for a miss.
    ``table.time`` or ``table["time"]`` is a column, as an array. A slice, a mask or an array of
    positions picks a smaller table, and ``numpy.asarray(table)`` is a structured array.

    ``pandas.DataFrame(table)`` is a data frame with the flat columns of `to_dict`.
    """

    __slots__ = ("_form", "_records")

    def __init__(self, form: str, records: bytearray | Array) -> None:
        self._form = form
        self._records: Array = (
            np.frombuffer(records, FORMS[form].dtype) if isinstance(records, bytearray) else records
        )

    @staticmethod
    def _of_columns(form: str, columns: Mapping[str, Array]) -> "Table[Any]":
        fields = [(name, column.dtype, column.shape[1:]) for name, column in columns.items()]
        records = np.empty(len(next(iter(columns.values()))), np.dtype(fields, align=True))
        for name, column in columns.items():
            records[name] = column
        return Table(form, records)

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns."""
        return self._records.dtype.names or ()

    def to_dict(self) -> dict[str, Array]:
        """A copy as flat columns, named as the command line names them, for any kind of data frame.

        ``point`` becomes ``x`` and ``y``, and ``normal`` becomes ``nx`` and ``ny``. They are NaN
        for a miss. ``relation`` holds words, such as "touching".
        """
        return {name: flat_column(self._records, name) for name in flat_names(self._records.dtype)}

    def __len__(self) -> int:
        return len(self._records)

    def __bool__(self) -> bool:
        raise ValueError("a Table holds many answers: test len(table), a row or a column")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return (self._form, self.columns) == (other._form, other.columns) and all(
            np.array_equal(self[name], other[name], self[name].dtype.kind in "mM")
            for name in self.columns
        )

    def __iter__(self) -> Iterator[T_co]:
        make = FORMS[self._form].make
        columns = [_items(self._records[column]) for column in self.columns]
        return map(make, *columns)

    @overload
    def __getitem__(self, key: str) -> Array: ...
    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> T_co: ...
    @overload
    def __getitem__(self, key: slice | list[int] | Array) -> "Table[T_co]": ...
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            if is_asked_by_pandas():
                return flat_column(self._records, key)
            if key not in self.columns:
                raise KeyError(self._lacks(key))
            return self._records[key]
        if isinstance(key, (slice, list)) or np.ndim(key) == 1 and not isinstance(key, tuple):
            return Table(self._form, self._records[key])
        record = self._records[operator.index(cast(SupportsIndex, key))]
        return FORMS[self._form].make(*map(_item, record))

    def __getattr__(self, name: str) -> Array:
        if name in ("keys", "values", "items") and is_asked_by_pandas():
            return cast(Array, getattr(self.to_dict(), name))
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self.columns:
            raise AttributeError(self._lacks(name))
        return self[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.columns]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        records = self._records if dtype is None else self._records.astype(dtype, copy=False)
        return records.copy() if copy else records

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self._form, self._records)

    def __repr__(self) -> str:
        rows = [repr(row) for row in self[:_SHOWN]]
        if len(self) > _SHOWN:
            rows.append(f"... {len(self) - _SHOWN} more")
        return "Table([" + ",\n       ".join(rows) + "])"

    def _lacks(self, name: str) -> str:
        return f"the table has no column {name!r}, only {', '.join(self.columns)}"


def _items(column: Array) -> list[Any]:
    """Python's own values, except for times, which would lose their nanoseconds or their unit."""
    return list(column) if column.dtype.kind in "mM" else cast(list[Any], column.tolist())


def _item(field: Any) -> Any:
    """As `_items`, for a field of one record. An id may be any object."""
    is_plain = isinstance(field, (np.generic, np.ndarray)) and field.dtype.kind not in "mM"
    return field.tolist() if is_plain else field
