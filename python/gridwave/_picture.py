"""Pictures of a grid."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _pickles
from ._board import Board
from ._errors import ArgumentError
from ._on_map import line_of
from ._results import Path
from ._types import File, Shape

# A notebook gets a drawing of a grid with up to this many cells, and only a bitmap of a larger one.
_MOST_SVG_CELLS = 2500


class Picture:
    """A grid or lattice as ``draw`` found it, with any distances, zones and paths. A notebook shows it."""

    def __init__(
        self,
        _grid: Board,
        _distances: ArrayLike | None,
        _path: Path | None,
        _paths: Iterable[Path | ArrayLike | None],
        _zones: ArrayLike | None,
        /,
    ) -> None:
        if len(_grid._shape) != 2:
            raise ArgumentError("a volume has no picture; draw one layer of it as a lattice of its own")
        self._grid = _grid
        self._distances = None if _distances is None else _floats(_distances, _grid._shape)
        self._path = _path
        is_one = not isinstance(_paths, Iterable) or getattr(_paths, "ndim", None) == 2
        paths: Iterable[Any] = [_paths] if is_one else _paths
        self._lines = [line_of(path, "paths", _grid._shape) for path in paths if path is not None]
        self._zones = None if _zones is None else _arguments.to_save(_zones, "zones", _grid._shape)
        if self._zones is not None and self._zones.dtype != np.uint32:
            raise ArgumentError("`zones` are not all labels; use integers from 0, with -1 for none")
        if _path is not None:
            if not isinstance(_path, Path):
                raise ArgumentError(f"`path` is {_path!r:.60}; use what Grid.path returned")
            if _path.cells.shape[1] != 2 or (_path.cells >= _grid._shape).any():
                raise ArgumentError(f"`path` leaves this grid of shape {_grid._shape}; use one found on it")

    def save(self, file: File) -> None:
        """Write the picture, whole or not at all.

        The file's name ends in ``.png`` or ``.svg`` for a still, ``.gif`` for the wave spreading, or
        ``.html`` for a page that plays it. A page cannot show hexagons.
        """
        _native.save(self._contents(), _arguments.file_path(file))

    def _contents(self) -> _native.Contents:
        look, path = self._grid._look(), self._path
        # The map's own marks would mislead beside a search that may have had other ends.
        bare = path is None and self._distances is None and self._zones is None and not self._lines
        nowhere = np.zeros(0, np.bool_)
        return {
            "grid": self._grid._native,
            "tunnels": look.tunnels,
            "hexagons": look.hexagons,
            "sources": look.sources if bare else (),
            "goals": look.goals if bare else (),
            "distances": self._distances,
            "path": None if path is None else (path.cells, path.cost, path.found),
            "points": None if path is None or path.points is None else path.points.tolist(),
            "lines": [line.tolist() for line in self._lines],
            "zones": self._zones,
            "transform": look.transform,
            "unknown": nowhere if look.unknown is None else look.unknown,
            "too_near": nowhere if look.too_near is None else look.too_near,
        }

    def _repr_png_(self) -> bytes:
        return _native.render(self._contents(), "picture.png")

    def _repr_svg_(self) -> str | None:
        rows, cols = self._grid._shape
        return (
            _native.render(self._contents(), "picture.svg").decode()
            if rows * cols <= _MOST_SVG_CELLS
            else None
        )

    def __repr__(self) -> str:
        rows, cols = self._grid._shape
        extras = " and ".join(
            ["distances"] * (self._distances is not None) + ["a path"] * (self._path is not None)
        )
        return f"<gridwave.Picture of a {rows}x{cols} grid{extras and ', with '}{extras}>"

    def __getstate__(self) -> _pickles.State:
        return _pickles.state(
            grid=self._grid,
            distances=_pickles.pack_floats(self._distances),
            path=self._path,
            lines=[_pickles.pack_floats(line) for line in self._lines],
            zones=None if self._zones is None else _pickles.pack(self._zones, "<u4"),
        )

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.reading(state, "Picture"):
            grid, zones = state["grid"], state.get("zones")
            distances = _pickles.floats(state["distances"], grid._shape)
            lines = [_pickles.floats(line, (-1, 2)) for line in state.get("lines", ())]
            zones = None if zones is None else np.frombuffer(zones, "<u4").reshape(grid._shape)
            Picture.__init__(self, grid, distances, state["path"], lines, zones)


def _floats(distances: ArrayLike, shape: Shape) -> NDArray[np.float64]:
    """A copy of a distance map, with infinity for cells not reached. Integers may mark those with -1."""
    array = _arguments.table(distances, "distances", shape)
    floats = array.astype(np.float64, order="C")
    if array.dtype.kind in "iu":
        floats[np.isin(floats, (_arguments.NO_STEPS, -1))] = np.inf
    return floats
