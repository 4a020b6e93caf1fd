"""The types of arguments, for type checkers."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from ._values import Kind
from ._world_values import Handle


class HasXY(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


class HasXYR(HasXY, Protocol):
    @property
    def r(self) -> float: ...


class HasEnds(Protocol):
    @property
    def x1(self) -> float: ...
    @property
    def y1(self) -> float: ...
    @property
    def x2(self) -> float: ...
    @property
    def y2(self) -> float: ...


class Frame(Protocol):
    """A data frame, a dict or a structured array."""

    def __getitem__(self, name: str, /) -> Any: ...


class HasArray(Protocol):
    def __array__(self) -> NDArray[Any]: ...


Start: TypeAlias = Literal["report", "if_approaching", "skip"]

Array: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]

VectorLike: TypeAlias = Sequence[float] | Mapping[str, float] | HasXY | Array
WallLike: TypeAlias = Sequence[float] | Mapping[str, float] | HasEnds | Array
# An array is left out, so that the pair calls are typed as returning many answers for one.
OneCircle: TypeAlias = Sequence[float] | Mapping[str, float] | HasXYR
CircleLike: TypeAlias = OneCircle | Array

Duration: TypeAlias = float | datetime.timedelta | np.timedelta64
LabelColumn: TypeAlias = Sequence[Any] | HasArray
NumberColumn: TypeAlias = float | Sequence[float] | HasArray
FilterColumn: TypeAlias = int | Sequence[int] | Array
Rows: TypeAlias = Array | Iterable[CircleLike] | Mapping[str, NumberColumn]
Vectors: TypeAlias = Array | Iterable[VectorLike] | Mapping[str, NumberColumn]
WallRows: TypeAlias = Array | Iterable[WallLike] | Mapping[str, NumberColumn]

TargetLike: TypeAlias = tuple[Kind, int] | int | None
Targets: TypeAlias = TargetLike | Iterable[TargetLike]


class ShotOptions(TypedDict, total=False):
    layer: int
    mask: int
    group: int
    ignore: Targets
    hold_still: bool


class QueryOptions(ShotOptions, total=False):
    tolerance: float
    start: Start
    wall_start: Start


class WorldQueryOptions(TypedDict, total=False):
    layer: int
    mask: int
    group: int
    ignore: Handle | Iterable[Handle] | None
    start: Start
    hold_still: bool
    sensors: bool
