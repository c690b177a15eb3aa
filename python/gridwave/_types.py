"""Names for the types of arguments."""

import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Cells: TypeAlias = Cell | Iterable[Cell] | NDArray[np.bool_]
Corners: TypeAlias = Literal["never"] | Literal["one"] | Literal["always"]
StepCost: TypeAlias = Literal["entered"] | Literal["mean"]
Moves: TypeAlias = int | Literal["any"]
Sampling: TypeAlias = Sequence[SupportsFloat] | NDArray[Any]
Slope: TypeAlias = Literal["tobler"] | Literal["naismith"] | Sequence[Sequence[SupportsFloat]] | NDArray[Any]
Shape: TypeAlias = tuple[int, ...]
# Its two cells, its cost, and whether it is one-way.
Link: TypeAlias = tuple[tuple[int, ...], tuple[int, ...], float, bool]
# `turn_cost` and `heading`.
Turning: TypeAlias = tuple[float, tuple[float, float] | None]
Marks: TypeAlias = tuple[tuple[int, int], ...]
Transform: TypeAlias = tuple[float, float, float, float, float, float]
# Well-known text or a name, or a GeoTIFF's three tags.
System: TypeAlias = str | tuple[list[int], list[float], str]
# A transform; whether a point on the line between two rows is in the upper one; the bottom edge, if the file
# gave that; and the coordinate system.
Placement: TypeAlias = tuple[Transform, bool, float | None, System | None]
# A DataArray's two dimensions, each with its coordinates as little-endian floats.
Axes: TypeAlias = tuple[tuple[str, bytes], ...]
File: TypeAlias = str | os.PathLike[str]


class Rules(TypedDict):
    """A grid's options of movement."""

    moves: Moves
    corners: Corners
    diagonal_cost: float | None
    step_cost: StepCost
    sampling: Sampling | None
    slope: Slope | None
    one_way: bool
