"""The part of a grid that works with places: coordinates, sites, distance from walls, and files for a GIS."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsFloat, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _xarray
from ._errors import ArgumentError
from ._results import Path
from ._terrain import Terrain
from ._types import Cells, File, Placement, Transform

_Self = TypeVar("_Self", bound="OnMap")


@dataclass(frozen=True, eq=False)
class Sites:
    """The places that `Grid.read_sites` found in a file."""

    cells: NDArray[np.int64]
    """An ``(n, 2)`` array, in the file's order."""
    names: list[str]
    """Each one's own name, its number from 0, or in a raster its cell."""
    zones: NDArray[np.float64] | None
    """For the cells of a raster, their values."""


class OnMap(Terrain):
    """A grid's places. `Grid` adds the searches."""

    @property
    def transform(self) -> Transform | None:
        """Where the cells lie, if the grid was loaded from a map with coordinates. Otherwise `None`.

        It is ``(a, b, c, d, e, f)``, as rasterio's ``Affine`` takes it. Counting from the outer corner of
        cell (0, 0), ``x = a * col + b * row + c`` and ``y = d * col + e * row + f``.
        """
        return None if self._placement is None else self._placement[0]

    @property
    def crs(self) -> str | None:
        """The map's coordinate system: ``"EPSG:32633"``, or else well-known text, or else `None`."""
        return None if self._placement is None else _native.crs(self._placement)[0]

    def to_cells(self, points: ArrayLike) -> NDArray[np.int64]:
        """The ``(row, col)`` that holds an ``(x, y)`` of the map, or an ``(n, 2)`` array for many.

        A point off the map raises `CellError`, and a grid with no `transform` raises `ArgumentError`.
        """
        placement, given = self._placed(), _arguments.pairs(points, "points", "(x, y)")
        return _native.to_cells(placement, self._shape, given.reshape(-1, 2)).reshape(given.shape)

    def to_points(self, cells: ArrayLike) -> NDArray[np.float64]:
        """The ``(x, y)`` of a cell's centre, or an ``(n, 2)`` array for many. The reverse of `to_cells`."""
        placement, given = self._placed(), _arguments.pairs(cells, "cells", "(row, col)")
        return _native.to_points(placement, self._shape, given.reshape(-1, 2)).reshape(given.shape)

    def _placed(self) -> Placement:
        if self._placement is None:
            raise ArgumentError(
                "this grid has no coordinates; load it from a GeoTIFF, an Esri grid or a ROS map"
            )
        return self._placement

    def read_sites(self, file: File, *, snap: SupportsFloat | None = None) -> Sites:
        """The points of a ``.geojson`` or a ``.csv``, or the cells of a raster that are not 0 or no-data.

        A site on a wall raises `CellError`, unless an open cell is within ``snap`` of it: it is then moved
        there, with a warning. A file that cannot be read, or lies off the map, raises `FormatError`.
        """
        path = _arguments.file_path(file)
        # So that a file that cannot be opened raises `OSError`.
        open(path, "rb").close()
        found = _native.read_sites(self._native, path, self._placement, self._too_near, snap)
        cells, names, zones, notes = found
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return Sites(cells, names, zones if len(zones) else None)

    def cost_matrix(
        self, starts: Cells, goals: Cells | None = None, *, threads: int | None = None
    ) -> NDArray[np.float64]:
        """The cost from each start to each goal: a row for each start, with ``inf`` where there is no path.

        The goals are by default the starts. One on a wall has no path. It makes one search for each start,
        which stops once its goals are settled. ``threads`` is the most to use; by default, one a core.
        """
        return _native.cost_matrix(self._native, starts, goals, threads)

    def nearest_open(self, cells: Cells, *, within: SupportsFloat | None = None) -> NDArray[np.int64]:
        """The open cell nearest a cell in a straight line, or an ``(n, 2)`` array for many.

        An open cell is its own nearest, and a tie goes to the first in reading order. ``within`` is in the
        units of ``sampling``; a cell with no open one so near raises `CellError`.
        """
        nearest = _native.nearest_open(self._native, cells, within)
        is_one = isinstance(cells, (tuple, list, np.ndarray)) and np.shape(cells[:2]) == (2,)
        return nearest.reshape(2) if is_one else nearest

    def clearance(self) -> NDArray[np.float64]:
        """The distance from each cell's centre to the nearest wall's, in the units of ``sampling``.

        It is 0 on a wall, and ``inf`` if there is none. It measures to wall cells alone, and not to closed
        sides or the grid's edge.
        """
        return _native.clearance(self._native).reshape(self._shape)

    def with_costs(self: _Self, costs: ArrayLike) -> _Self:
        """A new grid with these costs, and with the same walls, rules and coordinates.

        A wall's cost may be anything. A cell that is masked, or no-data in a DataArray, becomes a wall.
        """
        floats = _arguments.cost_table(self._layer(costs, "costs"), self._shape)
        return self._with(_native.with_costs(self._native, floats.ravel()))

    def save(self, array: ArrayLike, file: File) -> None:
        """Write a number for each cell to a ``.tif`` or an ``.asc`` that lies where the map does.

        Infinite, NaN and masked cells are no data, and so is -1 among integers that have it on every wall
        and go no lower, as those of `Grid.nearest` do. The file is written whole or not at all, and the files
        that described an earlier one are removed.
        """
        values = _arguments.to_save(
            self._layer(array, "array"), "array", self._shape, ~self._native.passable()
        )
        _native.save_raster(_arguments.file_path(file), self._shape, self._placement, values)

    def save_paths(
        self, paths: Path | Iterable[Path | None], file: File, *, sites: Sites | None = None
    ) -> None:
        """Write paths to a ``.geojson``, as lines in the map's coordinates. Any `None` is left out.

        Each has its ``cost``, and as ``from`` and ``to`` the names that its ends have among the ``sites``,
        or else their cells.
        """
        cells, names = ([], []) if sites is None else (sites.cells.tolist(), sites.names)
        name_at = dict(zip(map(tuple, reversed(cells)), reversed(names), strict=True))
        routes = []
        for path in paths if isinstance(paths, Iterable) else [paths]:
            if isinstance(path, Path):
                ends = [name_at.get(end, str(end)) for end in map(tuple, path.cells[[0, -1]].tolist())]
                routes.append((ends, path.cost, line_of(path, "paths", self._shape).tolist()))
            elif path is not None:
                raise ArgumentError(f"`paths` has {path!r:.60}; use what Grid.path or Grid.paths returned")
        if note := _native.save_routes(_arguments.file_path(file), self._shape[0], self._placement, routes):
            warnings.warn(note, stacklevel=2)

    def to_xarray(self, array: ArrayLike) -> Any:
        """A number for each cell as an ``xarray.DataArray``, with the map's coordinates and its system."""
        values = _arguments.maybe_masked(self._layer(array, "array"), "array", self._shape)
        return _xarray.data_array(values, self._placement, self._axes)

    def _layer(self, value: Any, name: str) -> Any:
        """A DataArray on this map as a masked array. Any other value is left as it is."""
        if not _xarray.is_data_array(value):
            return value
        values = _xarray.on_map(value, name, self._shape, self._placement).values
        return np.ma.masked_where(np.isnan(values), values)


def line_of(path: Path | ArrayLike, name: str, shape: tuple[int, int]) -> NDArray[np.float64]:
    """The ``(row, col)`` that a path, or a list of waypoints, runs through on a grid of this shape."""
    points = (path.cells if path.points is None else path.points) if isinstance(path, Path) else path
    line = _arguments.pairs(points, name, "(row, col)").reshape(-1, 2)
    if not ((line >= -0.5) & (line <= np.subtract(shape, 0.5))).all():
        raise ArgumentError(f"`{name}` leaves this grid of shape {shape}; use paths that were found on it")
    return line
