"""The Table, which holds many answers in a structured array."""

import operator
from collections.abc import Iterator
from typing import Any, Generic, SupportsIndex, TypeVar, cast, overload

import numpy as np

from ._hints import Array
from ._rows import FORMS

T_co = TypeVar("T_co", covariant=True)

_SHOWN = 6


class Table(Generic[T_co]):
    """Many answers, by row or by column. Calls return tables; you do not make them.

    ``table[i]`` and iteration give what the call gives for one: a named tuple, or None for a miss.
    ``table.time`` or ``table["time"]`` is a column, as an array. A slice, a mask or an array of
    positions picks a smaller table, and ``numpy.asarray(table)`` is a structured array.
    """

    __slots__ = ("_form", "_records")

    def __init__(self, form: str, records: bytearray | Array) -> None:
        self._form = form
        self._records: Array = (
            np.frombuffer(records, FORMS[form].dtype) if isinstance(records, bytearray) else records
        )

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns."""
        return self._records.dtype.names or ()

    def __len__(self) -> int:
        return len(self._records)

    def __bool__(self) -> bool:
        raise ValueError("a Table holds many answers: test len(table), a row or a column")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return self._form == other._form and np.array_equal(self._records, other._records)

    def __iter__(self) -> Iterator[T_co]:
        make = FORMS[self._form].make
        columns = [self._records[column].tolist() for column in self.columns]
        return map(make, *columns)

    @overload
    def __getitem__(self, key: str) -> Array: ...
    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> T_co: ...
    @overload
    def __getitem__(self, key: slice | list[int] | Array) -> "Table[T_co]": ...
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            if key not in self.columns:
                raise KeyError(self._lacks(key))
            return self._records[key]
        if isinstance(key, (slice, list)) or np.ndim(key) == 1 and not isinstance(key, tuple):
            return Table(self._form, self._records[key])
        record = self._records[operator.index(cast(SupportsIndex, key))]
        return FORMS[self._form].make(*(field.tolist() for field in record))

    def __getattr__(self, name: str) -> Array:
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
