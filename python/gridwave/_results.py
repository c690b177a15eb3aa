"""Paths, regions and routes. A region's cells stay in the extension module until an array is asked for."""

import math
from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native, _pickles
from ._types import Cell, Shape, Turning

_Array = TypeVar("_Array", bound=NDArray[Any])


def _read_only(array: _Array) -> _Array:
    array.flags.writeable = False
    return array


class Path:
    """A cheapest way from a source to a goal, as `Grid.path` and `Lattice.path` return it."""

    __slots__ = ("_cells", "_cost", "_found", "_points", "_turning")

    def __init__(
        self,
        _cells: NDArray[np.int64],
        _cost: float,
        _found: bool,
        _points: NDArray[np.float64] | None,
        _turning: Turning | None = None,
        /,
    ) -> None:
        self._cells, self._cost, self._found = _read_only(_cells), _cost, _found
        self._points = None if _points is None else _read_only(_points)
        self._turning = _turning

    @property
    def cells(self) -> NDArray[np.int64]:
        """The cells in order, both ends included: a read-only array with a row for each."""
        return self._cells

    @property
    def points(self) -> NDArray[np.float64] | None:
        """With ``moves="any"``, the ``(row, col)`` through which the path runs. Otherwise `None`.

        They are whole at a cell's centre, and stay in open cells. `cells` are the cells that they cross.
        """
        return self._points

    @property
    def steps(self) -> int:
        """The number of moves."""
        return len(self._cells) - 1

    @property
    def cost(self) -> float:
        """What the moves cost in all."""
        return self._cost

    @property
    def found(self) -> bool:
        """Whether the path ends on a goal. One from ``closest=True`` or `Grid.truncate` may not."""
        return self._found

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Path):
            return NotImplemented
        return self._stored() == other._stored()

    def __hash__(self) -> int:
        return hash(self.cells.tobytes())

    def __repr__(self) -> str:
        start, end = map(tuple, self.cells[[0, -1]].tolist())
        found = "" if self.found else ", found=False"
        return f"<gridwave.Path from {start} to {end}, steps={self.steps}, cost={self.cost}{found}>"

    def _stored(self) -> dict[str, object]:
        return {
            "cells": _pickles.pack(self.cells, "<u4"),
            "axes": self.cells.shape[1],
            "cost": self.cost,
            "found": self.found,
            "points": _pickles.pack_floats(self.points),
        }

    def __getstate__(self) -> _pickles.State:
        return _pickles.state(**self._stored(), turning=self._turning)

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.reading(state, "Path"):
            cells = np.frombuffer(state["cells"], "<u4").astype(np.int64).reshape(-1, state.get("axes", 2))
            # A lattice's moves may be of any length, but version 1 has only a grid's.
            is_joined = state["version"] > 1 or (abs(np.diff(cells, axis=0)).max(axis=1) == 1).all()
            _pickles.expect(len(cells) and is_joined, "cells")
            _pickles.expect(isinstance(state["cost"], float) and state["cost"] >= 0, "cost")
            _pickles.expect(isinstance(state["found"], bool), "found")
            points, turning = _pickles.floats(state.get("points"), (-1, 2)), state.get("turning")
            _pickles.expect(turning is None or isinstance(turning, tuple), "turning")
            Path.__init__(self, cells, state["cost"], state["found"], points, turning)


class Region:
    """The cells that `Grid.reach`, `Grid.visible` or `Lattice.reach` found.

    ``len(region)`` counts them and ``cell in region`` tests one, neither building an array. Iterating gives
    ``(row, col)`` tuples in reading order.
    """

    __slots__ = ("_cells", "_mask", "_region", "_shape")

    def __init__(self, _region: _native.Region, _shape: Shape, /) -> None:
        self._region = _region
        self._shape = _shape
        self._cells: NDArray[np.int64] | None = None
        self._mask: NDArray[np.bool_] | None = None

    @property
    def cells(self) -> NDArray[np.int64]:
        """The cells in reading order: a read-only array with a row for each."""
        if self._cells is None:
            self._cells = _read_only(self._region.cells())
        return self._cells

    @property
    def mask(self) -> NDArray[np.bool_]:
        """A read-only array of the grid's shape, true in the region."""
        if self._mask is None:
            mask = np.zeros(self._shape, np.bool_)
            self._region.mark(mask.reshape(-1))
            self._mask = _read_only(mask)
        return self._mask

    def __len__(self) -> int:
        return len(self._region)

    def __contains__(self, cell: Cell) -> bool:
        return self._region.contains(cell)

    def __iter__(self) -> Iterator[Any]:
        return zip(*self.cells.T.tolist(), strict=True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Region):
            return NotImplemented
        return self._shape == other._shape and np.array_equal(self.cells, other.cells)

    def __hash__(self) -> int:
        return hash(self.cells.tobytes())

    def __repr__(self) -> str:
        return f"<gridwave.{type(self).__name__} of {len(self)} of {'x'.join(map(str, self._shape))} cells>"

    def _packed_indices(self) -> bytes:
        """The cells' places in reading order."""
        indices = np.ravel_multi_index(tuple(self._region.cells().T), self._shape)
        return _pickles.pack(np.asarray(indices), "<u4")

    def __getstate__(self) -> _pickles.State:
        return _pickles.state(shape=self._shape, indices=self._packed_indices())

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.reading(state, "Region"):
            indices, shape = _indices_and_shape(state)
            Region.__init__(self, _native.Region(shape, indices), shape)


def _indices_and_shape(state: _pickles.State) -> tuple[NDArray[np.uint32], Shape]:
    shape, indices = _pickles.shape(state["shape"]), np.frombuffer(state["indices"], "<u4").astype(np.int64)
    _pickles.expect((np.diff(indices, append=math.prod(shape)) > 0).all(), "indices")
    return indices.astype(np.uint32), shape


class Routes(Region):
    """The cells that `Grid.routes` found: a `Region` that knows the cost and the way to each."""

    __slots__ = ("_costs", "_reverse")

    def __init__(self, _region: _native.Region, _shape: Shape, _reverse: bool, /) -> None:
        super().__init__(_region, _shape)
        self._reverse = _reverse
        self._costs: NDArray[np.float64] | None = None

    @property
    def costs(self) -> NDArray[np.float64]:
        """The distance of each of `cells` from the nearest source: a read-only array."""
        if self._costs is None:
            self._costs = _read_only(self._region.costs())
        return self._costs

    def cost(self, cell: Cell) -> float | None:
        """A cell's distance, or `None` if it was not reached."""
        return self._region.cost(cell)

    def path_to(self, cell: Cell) -> Path | None:
        """A cheapest path to a cell, or with ``reverse`` from it. `None` if it was not reached."""
        path = self._region.path_to(cell, self._reverse)
        return None if path is None else Path(*path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Routes):
            return NotImplemented
        return super().__eq__(other) and np.array_equal(self.costs, other.costs)

    def __hash__(self) -> int:
        return super().__hash__()

    def __getstate__(self) -> _pickles.State:
        return _pickles.state(
            shape=self._shape,
            indices=self._packed_indices(),
            costs=_pickles.pack(self.costs, "<f8"),
            before=_pickles.pack(self._region.before(), "<u4"),
            reverse=self._reverse,
        )

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.reading(state, "Routes"):
            _pickles.expect(state["version"] > 1, "version")
            indices, shape = _indices_and_shape(state)
            costs = np.frombuffer(state["costs"], "<f8").astype(np.float64)
            before = np.frombuffer(state["before"], "<u4").astype(np.uint32)
            _pickles.expect(
                len(costs) == len(before) == len(indices) and (before < len(before)).all(), "routes"
            )
            Routes.__init__(
                self, _native.Region(shape, indices, costs, before), shape, state.get("reverse", False)
            )
