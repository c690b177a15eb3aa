"""From what users give `gridwave.dask` to a chunked map: its layers, its rules and its sources."""

from functools import partial
from typing import Any, NamedTuple

import dask
import dask.array as da
import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _xarray
from ._chunks import Layout
from ._errors import ArgumentError
from ._types import Axes, Placement


class ChunkedMap(NamedTuple):
    layers: Any
    """A Dask array of the costs, with infinity for every kind of wall, and under them any heights."""
    rules: dict[str, Any]
    """The other options of `Grid`."""
    placement: Placement | None
    axes: Axes | None


def chunked_map(costs: Any, passable: Any, options: dict[str, Any]) -> ChunkedMap:
    rules = dict(options)
    given = {"costs": costs, "elevation": rules.pop("elevation", None), "passable": passable}
    given = {name: value for name, value in given.items() if value is not None}
    if not given.keys() & {"costs", "elevation"}:
        raise ArgumentError("`costs` is None, and there is no `elevation`; give either array, or both")
    rasters = (_xarray.raster(value, name) for name, value in given.items() if _xarray.is_data_array(value))
    _, placement, axes = next((raster for raster in rasters if raster.placement), (None, None, None))

    arrays: dict[str, Any] = {}
    for name, value in given.items():
        first = next(iter(arrays.values()), None)
        array = chunked(value, name, None if first is None else first.shape, placement)
        arrays[name] = array if first is None else array.rechunk(first.chunks)
    first, has_heights = next(iter(arrays.values())), "elevation" in arrays
    dtype = np.result_type(np.float64 if has_heights else first.dtype, np.float32)
    with_gaps = {name for name, value in given.items() if _xarray.is_data_array(value)}
    layers = da.map_blocks(
        partial(_layers, list(arrays), with_gaps),
        *arrays.values(),
        new_axis=0,
        chunks=((1 + has_heights,), *first.chunks),
        meta=np.empty((0, 0, 0), dtype),
    )
    if placement:
        rules = _rules_of_raster(rules, first.shape, placement)
    return ChunkedMap(layers, rules, placement, axes)


def _rules_of_raster(rules: dict[str, Any], shape: tuple[int, int], placement: Placement) -> dict[str, Any]:
    """The rules that `gridwave.load` gives a raster."""
    rules = {"moves": 8, "step_cost": "entered" if rules.get("moves") == "any" else "mean", **rules}
    sampling, is_closed = rules.get("sampling"), rules.pop("margin", None) == "closed"
    is_asked_for = isinstance(sampling, str) and sampling == "map"
    if is_asked_for or (sampling is None and rules.get("diagonal_cost") is None):
        sizes = _native.cell_sizes(shape, placement, is_asked_for, is_closed)
        rules["sampling"] = sizes[0] if len(sizes) == 1 else sizes
    return rules


def _layers(names: list[str], with_gaps: set[str], *blocks: NDArray[Any], block_info: Any = None) -> Any:
    """A chunk's costs and any heights, from its part of each array. In those `with_gaps`, NaN is no data."""
    (top, _), (left, _) = block_info[None]["array-location"][1:]
    dtype = block_info[None]["dtype"]

    def refuse(bad: NDArray[np.bool_], block: NDArray[Any], name: str, fix: str) -> None:
        if bad.any():
            row, col = divmod(int(bad.argmax()), bad.shape[1])
            raise ArgumentError(
                f"`{name}` is {block[row, col]} at cell ({top + row}, {left + col}); use {fix}"
            )

    given: dict[str, Any] = {
        name: np.ma.masked_where(np.isnan(block), block) if name in with_gaps else block
        for name, block in zip(names, blocks, strict=True)
    }
    costs: NDArray[Any] = np.ones(blocks[0].shape, dtype) if "costs" not in given else given["costs"]
    costs, heights = np.ma.filled(costs.astype(dtype, copy=False), np.inf), None
    if "passable" in given:
        is_open = np.ma.filled(given["passable"], 0)
        refuse(np.isnan(is_open), is_open, "passable", "0 for a wall")
        costs = np.where(is_open, costs, np.inf)
    if "elevation" in given:
        heights = np.ma.filled(given["elevation"].astype(dtype), np.nan)
        costs = np.where(np.isfinite(heights), costs, np.inf)
    refuse(~(costs >= 0), costs, "costs", "0 or more, or close the cell with `passable`")
    return costs[None] if heights is None else np.stack([costs, heights])


def chunked(value: Any, name: str, shape: tuple[int, ...] | None, placement: Placement | None) -> Any:
    """A 2-D Dask array, in the chunks that the value has, or that its store has."""
    if _xarray.is_data_array(value):
        stored = value.encoding.get("preferred_chunks", {})
        if value.chunks is None:
            value = value.chunk({dim: stored.get(dim, "auto") for dim in value.dims})
        value = _xarray.on_map(value, name, shape or (), placement).data
    if not isinstance(value, da.Array) and getattr(value, "chunks", None):
        value = da.from_array(value, value.chunks)
    array = da.asanyarray(value)
    if np.isnan(array.shape).any():
        raise ArgumentError(f"`{name}` has chunks of unknown size; call its compute_chunk_sizes()")
    if array.dtype.kind not in "biuf":
        raise ArgumentError(f"`{name}` holds values of type {array.dtype}; use booleans, integers or floats")
    if array.ndim != 2 or 0 in array.shape or array.shape != (shape or array.shape):
        raise ArgumentError(f"`{name}` has shape {array.shape}; it needs {shape or 'rows and columns'}")
    return array.rechunk(tuple(tuple(filter(None, sizes)) for sizes in array.chunks))


def listed_sources(
    sources: Any, initial: ArrayLike | None, shape: tuple[int, ...], placement: Placement | None
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """The sources as an ``(n, 2)`` array, and their starting values."""
    if getattr(sources, "dtype", None) == np.bool_:
        mask = chunked(sources, "sources", shape, placement)
        # `argwhere` would join the chunks into whole rows.
        found = dask.compute(*(dask.delayed(np.argwhere)(block) for block in mask.to_delayed().flat))
        corners = map(Layout(mask.chunks, 1).corner, np.ndindex(mask.numblocks))
        cells = np.concatenate([part + corner for part, corner in zip(found, corners, strict=True)])
        cells = cells[np.lexsort(cells.T[::-1])]
    else:
        cells = _arguments.source_cells(
            sources.compute() if isinstance(sources, da.Array) else sources, shape
        )
    return cells, _arguments.starting_values(initial, len(cells))
