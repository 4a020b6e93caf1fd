"""Times calls against each other."""

import timeit
from collections.abc import Callable, Mapping
from typing import TypeVar

Key = TypeVar("Key")


def best_times(calls: Mapping[Key, Callable[[], object]], rounds: int) -> dict[Key, float]:
    """The least time of each, with the contestants taking turns."""
    times = [{key: timeit.timeit(calls[key], number=1) for key in calls} for _ in range(rounds)]
    return {key: min(turn[key] for turn in times) for key in calls}
