"""Reading map files."""

import os
import warnings
from collections.abc import Iterable
from typing import Literal

from numpy.typing import ArrayLike

from . import _arguments, _native, _xarray
from ._grid import Grid
from ._types import Corners, File, Moves, Sampling, Slope


def load(
    file: File | ArrayLike,
    *,
    format: str | None = None,
    case: int | None = None,
    wall: str | float | Iterable[str | float] | None = None,
    cells: Literal["plain", "costs", "tunnels"] | None = None,
    header: Literal["none", "row", "column", "both"] | None = None,
    one_way: bool = False,
    moves: Moves | None = None,
    corners: Corners = "never",
    diagonal_cost: float | None = None,
    unknown: Literal["wall", "open"] = "wall",
    step_cost: Literal["entered", "mean"] | None = None,
    sampling: Sampling | Literal["map"] | None = None,
    elevation: File | ArrayLike | None = None,
    slope: Slope | None = None,
    margin: Literal["closed", "open"] | None = None,
) -> Grid:
    """Read a map in any format that the ``gridwave`` command reads, or an ``xarray.DataArray``.

    The file's own start, goal and limit become `Grid.sources`, `Grid.goals` and `Grid.within`. Its
    coordinates serve `Grid.to_cells` and `Grid.to_points`. Whatever had to be skipped or assumed is reported
    as a warning.

    A map with coordinates brings its own rules: eight moves and its cell size, and for a raster the mean of
    two cells. One in degrees is measured in metres. Other maps have the defaults of `Grid`.

    Args:
        file: The file's path, or a DataArray with one band, as rioxarray opens it. NaN is no data.
        format: ``"swea1953"``, ``"boj2178"``, ``"movingai"``, ``"text"``, ``"csv"``, ``"micromouse"``,
            ``"image"``, ``"npy"``, ``"ros"``, ``"asc"`` or ``"geotiff"``. By default, found from the content.
        case: Which case of a swea1953 file, from 1.
        wall: A symbol, number or colour, or a list of them, to replace the format's own walls.
        cells: What numbers mean. By default a raster's are costs, and other files may have only 0 and 1.
        header: Which edges of a table are labels. By default, found from the content.
        one_way: With tunnels, whether a move needs only the side that it leaves by.
        unknown: What the unknown cells of a ROS map are.
        sampling: As for `Grid`, or ``"map"`` for the file's cell size, which is the default if it has one.
        elevation: The cells' heights: an array, or a file or DataArray that lies on the same grid as the map.
        slope: As for `Grid`. Without ``elevation``, the map's own numbers are the heights.
        margin: Whether a way may lead round a maze in a picture. By default, not round its outer wall.
            A raster of the whole globe needs ``"closed"``: no way crosses its east and west edges.

    The other options are those of `Grid`.

    Raises:
        FormatError: The content is not a map. The message gives the place and the fix.
        OSError: The file cannot be opened.
    """
    walls = (
        () if wall is None else wall if isinstance(wall, Iterable) and not isinstance(wall, str) else [wall]
    )
    heights: object = None
    axes = None
    if isinstance(elevation, (str, bytes, os.PathLike)):
        heights = _arguments.file_path(elevation)
        # So that a file that cannot be opened raises `OSError`, as the map's does.
        open(elevation, "rb").close()
    elif _xarray.is_data_array(elevation):
        band, placement, axes = _xarray.raster(elevation, "elevation")
        heights = _arguments.with_nan(band.values, "elevation"), placement
    elif elevation is not None:
        heights = _arguments.with_nan(elevation, "elevation"), None
    reading: dict[str, object] = {
        "format": format,
        "case": case,
        "walls": list(map(str, walls)),
        "cells": cells,
        "header": header,
        "unknown": unknown,
        "margin": margin,
        "one_way": _arguments.flag(one_way, "one_way"),
        "moves": moves,
        "corners": corners,
        "diagonal_cost": diagonal_cost,
        "step_cost": step_cost,
        "sampling": sampling,
        "elevation": heights,
        "slope": slope,
    }
    if _xarray.is_data_array(file):
        band, placement, own_axes = _xarray.raster(file, "file")
        name, axes = "the DataArray", own_axes or axes
        found = _native.read_array(name, (_arguments.with_nan(band.values, "file"), placement), reading)
    else:
        path = _arguments.file_path(file)
        name = repr(path)
        with open(path, "rb") as stream:
            found = _native.read(name, path, stream.read(), reading)
    for note in found.notes:
        warnings.warn(f"{name}: {note}", stacklevel=2)
    grid = Grid._around(found.grid)
    grid._sources, grid._goals = tuple(found.sources), tuple(found.goals)
    grid._within, grid._tunnels = found.within, found.tunnels
    grid._placement, grid._axes, grid._unknown = found.placement, axes, found.unknown
    return grid
