"""Tables of waypoints as the native module reads them, and its answers in the caller's terms."""

import datetime
from collections.abc import Mapping
from typing import Any

import numpy as np

from ._brief import brief
from ._clock import Clock, as_temporal
from ._column import as_numbers, is_column
from ._hints import Array
from ._input import Columns, column_names, common_length, merge_columns, pick_columns
from ._labels import labels_of
from ._rows import FORMS
from ._table import Table

_FIELDS = ("id", "t", "x", "y", "r")
_TIMES = ("enter", "exit", "time")
_KINDS = {"M": "dates", "m": "durations", None: "numbers"}


class Waypoints:
    """One set of tracks or two, by their arguments' names, with numbered ids and one clock."""

    def __init__(self, tables: Mapping[str, Any], r: Any) -> None:
        sets = {name: _pick(table, name, r) for name, table in tables.items()}
        self._clock = _share_clock(sets)
        self._ids: list[Array] = []
        self.columns: list[Columns] = []
        for name, given in sets.items():
            numbers = {field: as_numbers(given[field], name, field) for field in _FIELDS[1:]}
            is_one_track = not is_column(given["id"])
            codes, ids = labels_of([given["id"]] if is_one_track else given["id"], name, "id")
            if is_one_track:
                codes = np.zeros(common_length(numbers, name), np.uint32)
            common_length({"id": codes} | numbers, name)
            self._ids.append(ids)
            self.columns.append((codes, *numbers.values()))

    def options(self, max_gap: Any, **others: Any) -> dict[str, Any]:
        """The options of a native call, with ``max_gap`` on the clock of the columns."""
        if self._clock is not None:
            max_gap = self._clock.gap_to_steps(max_gap)
        elif isinstance(max_gap, (datetime.timedelta, np.timedelta64)):
            raise ValueError("max_gap is a duration, but t holds numbers: give it in their unit")
        return others | {"max_gap": max_gap}

    def table(self, form: str, rows: bytearray, *, b_is_wall: bool = False) -> Table[Any]:
        """The native rows, with the caller's own ids and kind of time."""
        records = np.frombuffer(rows, FORMS[form].dtype)
        columns = {field: records[field] for field in records.dtype.names or ()}
        columns["a"] = self._ids[0][records["a"]]
        columns["b"] = records["b"].astype(np.int64) if b_is_wall else self._ids[-1][records["b"]]
        if self._clock is not None:
            columns |= {f: self._clock.to_times(records[f]) for f in _TIMES if f in columns}
        return Table._of_columns(form, columns)


def _pick(table: Any, name: str, r: Any) -> dict[str, Any]:
    if (names := column_names(table)) is None:
        raise ValueError(
            f"{name} must be a data frame, a dict or a structured array with the columns "
            f"id, t, x and y, not {brief(table)}"
        )
    given = {} if r is None else {"r": r}
    columns = merge_columns(
        pick_columns(table, names, name, _FIELDS, given), given, name, _FIELDS[:4]
    )
    if "r" not in columns:
        raise ValueError(f"{name} has no column r: add one, or give the radius as r=")
    return columns


def _share_clock(sets: Mapping[str, dict[str, Any]]) -> Clock | None:
    """If the times are dates or durations, it replaces them by steps of the clock it returns."""
    found = {name: as_temporal(columns["t"], name) for name, columns in sets.items()}
    kinds = [_KINDS[None if times is None else times.dtype.kind] for times in found.values()]
    if kinds[0] != kinds[-1]:
        raise ValueError(f"first.t holds {kinds[0]}, but second.t holds {kinds[-1]}")
    temporal = {name: times for name, times in found.items() if times is not None}
    if not temporal:
        return None
    clock = Clock(list(temporal.values()))
    for name, times in temporal.items():
        sets[name]["t"] = clock.to_steps(times)
    return clock
