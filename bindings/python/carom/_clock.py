"""Turns dates and durations into the floats that the library takes as times, and back."""

import datetime
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _core
from ._column import is_column
from ._hints import Array, Floats

_TICKS_PER_SECOND = {"ns": 10**9, "us": 10**6, "ms": 10**3, "s": 1}


def as_temporal(column: Any, name: str) -> Array | None:
    """The times as datetime64 in UTC, or as timedelta64. It is None if they are anything else."""
    if not is_column(column):
        return None
    dtype = getattr(column, "dtype", None)
    if getattr(dtype, "tz", None) is not None:
        array = np.asarray(column, f"M8[{getattr(dtype, 'unit', 'ns')}]")
    elif hasattr(column, "__array__") and getattr(dtype, "kind", None) != "O":
        array = np.asarray(column)
    elif hasattr(column, "__len__") and _is_temporal(first := next(iter(column), None)):
        items = [_to_numpy(item) for item in column]
        for row, item in enumerate(items):
            if type(item) is not type(_to_numpy(first)):
                raise ValueError(f"{name}[{row}].t is missing, or is not a time like {name}[0].t")
        array = np.array(items)
    else:
        return None
    if array.dtype.kind not in "mM":
        return None
    if (missing := np.isnat(array) | getattr(column, "recordmask", False)).any():
        raise ValueError(f"{name}[{np.argmax(missing)}].t is missing")
    return array


class Clock:
    """Counts whole steps from the earliest of some times.

    Floats hold such counts exactly up to 2**53, where they would round a Unix time to 238 ns. A
    step is one tick of the finest unit that holds the times. If there are too many of those, it is
    the greatest common divisor of the times.
    """

    def __init__(self, columns: Sequence[Array]) -> None:
        times = np.concatenate([column.astype(f"{column.dtype.kind}8[s]") for column in columns])
        seconds = int(np.abs(times.view(np.int64)).max(initial=0)) + 1
        unit = next((u for u, rate in _TICKS_PER_SECOND.items() if seconds * rate < 2**63), "s")
        self._rate = _TICKS_PER_SECOND[unit]
        self._dtype = np.dtype(f"{times.dtype.kind}8[{unit}]")
        # Differences need all 64 bits, and unsigned arithmetic wraps to the right answer.
        ticks = np.concatenate([self._ticks(column) for column in columns])
        self._origin = ticks[ticks.view(np.int64).argmin()] if len(ticks) else np.uint64(0)
        offsets = ticks - self._origin
        self._span = offsets.max(initial=0)
        self._step = np.gcd.reduce(offsets) if self._span > 2**53 else np.uint64(1)

    def to_steps(self, times: Array) -> Floats:
        steps: Array = (self._ticks(times) - self._origin) // self._step
        return steps.astype(np.float64)

    def to_times(self, steps: Floats) -> Array:
        """Each is rounded to the nearest tick. An infinite time becomes NaT."""
        finite = np.isfinite(steps)
        fraction, whole = np.modf(np.where(finite, steps, 0.0))
        offsets = whole.astype(np.uint64) * self._step
        offsets += np.rint(fraction * self._step).astype(np.uint64)
        times: Array = (np.minimum(offsets, self._span) + self._origin).view(self._dtype)
        times[~finite] = "NaT"
        return times

    def gap_to_steps(self, max_gap: Any) -> float:
        """A number counts seconds. It is rounded to a tick, so that 0.3 is not less than 300 ms."""
        gap = _to_numpy(max_gap)
        if isinstance(gap, np.timedelta64):
            if np.isnat(gap) or gap.astype(np.int64) < 0:
                raise ValueError(f"max_gap is {'NaT' if np.isnat(gap) else 'negative'}")
            seconds, rest = divmod(gap, np.timedelta64(1, "s"))
            ticks = (
                int(seconds) * self._rate
                + int(rest.astype("m8[ns]").view(np.int64)) * self._rate // 10**9
            )
        else:
            number = _core.read_number(max_gap, "max_gap")
            if number < 0 or not math.isfinite(number * self._rate):
                return number
            ticks = round(number * self._rate)
        return float(ticks // int(self._step))

    def _ticks(self, times: Array) -> Array:
        return times.astype(self._dtype).view(np.uint64)


def _is_temporal(value: Any) -> bool:
    return isinstance(value, (datetime.date, datetime.timedelta, np.datetime64, np.timedelta64))


def _to_numpy(value: Any) -> Any:
    """A date or a duration, as NumPy's scalar. Anything else is left as it is."""
    if not isinstance(value, (datetime.date, datetime.timedelta)):
        return value
    if hasattr(value, "to_numpy"):  # pandas' subclasses have nanoseconds.
        return value.to_numpy()
    if isinstance(value, datetime.timedelta):
        return np.timedelta64(value)
    if isinstance(value, datetime.datetime) and value.tzinfo is not None:
        value = value.astimezone(datetime.timezone.utc).replace(tzinfo=None)
    return np.datetime64(value)
