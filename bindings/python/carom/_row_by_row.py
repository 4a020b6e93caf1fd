"""The arguments of the row-wise calls that the native module answers one row at a time.

The library's batch calls are faster, but have one ``until``, no period and no walls.
"""

from typing import Any

import numpy as np

from ._column import as_numbers, is_column
from ._hints import Array
from ._input import (
    NO_FILTERS,
    Columns,
    Filters,
    TrajectoryRows,
    columns_of,
    count_circles,
    trajectories_of,
)


def rows_of(circles: Any, name: str) -> Columns:
    """One side of such a call, checked as that of a batch call is."""
    columns = columns_of(circles, name, searched=False)
    count_circles(columns, name)
    _refuse_filters(columns[5], name)
    return columns


def trajectory_rows_of(many: Any, name: str) -> TrajectoryRows:
    """As `rows_of`."""
    rows = trajectories_of(many, name, searched=False)
    _refuse_filters(rows[1], name)
    return rows


def is_for_each_row(until: Any) -> bool:
    return not isinstance(until, (float, int)) and is_column(until)


def ends_of(until: Any) -> float | Array:
    return as_numbers(until, "until", None)


def _refuse_filters(filters: Filters, name: str) -> None:
    if any(isinstance(column, np.ndarray) for column in filters) or filters != NO_FILTERS:
        raise ValueError(f"{name} has filters, which only searches take")
