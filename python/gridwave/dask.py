"""One distance map over a chunked Dask array, which may be larger than any machine's memory.

It needs Dask: ``pip install "dask[array]"``.

Each chunk is solved with a ring of cells round it, starting from the best distances known along its border
and in the ring. Where that finds a shorter way to a cell of the ring, the chunk that owns the cell is solved
again, the nearest first. When nothing improves, the borders are exact, and each chunk's distances follow from
them. The client keeps only the borders, so a lost worker loses nothing that cannot be read again.
"""

import uuid
from dataclasses import dataclass
from functools import partial
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

try:
    import dask.array as da
    from dask.highlevelgraph import HighLevelGraph
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError(
        'gridwave.dask needs Dask; install it with `pip install "dask[array]"`', name=_missing.name
    ) from _missing

from . import _xarray
from ._chunked_map import ChunkedMap, chunked_map, listed_sources
from ._chunks import Chunk, Layout, Workers, border
from ._errors import CellError
from ._grid import Grid
from ._types import Cells

__all__ = ["distances"]

# How many cells a move may go, if more than one. True distances start with straight lines from each source.
_REACH: dict[object, int] = {16: 2, "any": 6}


def distances(
    costs: Any,
    sources: Cells,
    *,
    passable: Any = None,
    within: SupportsFloat | None = None,
    initial: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    reverse: bool = False,
    **options: Any,
) -> Any:
    """How far every cell is from the nearest source, as `Grid.distances` would say.

    The call runs the search, on the current Dask client or scheduler. It reads every chunk of ``costs`` once,
    and then those that the search enters, each a few times. The array that it returns has the same chunks and
    is lazy: computing a chunk solves it once more.

    Args:
        costs: A 2-D Dask array, a Zarr array or a DataArray, whose own chunks are used. Infinite and masked
            cells are walls. A DataArray is taken as `gridwave.load` takes it: if it has coordinates, it
            brings its own rules, and the result is a DataArray too. With an ``elevation``, it may be `None`.
        sources: One ``(row, col)``, a list or array of them, or a boolean array of the same shape.
        passable: An array of the same shape, zero for a wall. A wall's cost may be anything, NaN included.
        within: The greatest distance to go.
        initial: A starting value for each source.
        dtype: ``float64``, the default, or ``float32``. Cells not reached are ``inf``.
        reverse: Whether to give the cost of getting to the sources.
        options: Those of `Grid`. ``elevation`` is an array of any kind that ``costs`` may be.
            A DataArray of the whole globe needs ``margin="closed"``, as it does in `gridwave.load`.
    """
    terrain = chunked_map(costs, passable, options)
    layers = terrain.layers
    query = {"within": within, "dtype": dtype, "reverse": reverse}
    search = _Search(terrain, query, has_initial=initial is not None)
    search.start_from(*listed_sources(sources, initial, layers.shape[1:], terrain.placement))
    search.run(Workers(layers))

    name = f"gridwave-distances-{uuid.uuid4().hex}"
    tasks: dict[Any, Any] = {
        (name, *at): (search.job(at).distances, (layers.name, 0, *at)) for at in search.layout.chunks
    }
    graph = HighLevelGraph.from_collections(name, tasks, dependencies=[layers])
    found = da.Array(graph, name, layers.chunks[1:], meta=np.empty((0, 0), search.distances.dtype))
    return _xarray.data_array(found, terrain.placement, terrain.axes) if terrain.placement else found


def _grid(layers: NDArray[Any], rules: dict[str, Any]) -> Grid:
    return Grid(costs=layers[0], elevation=layers[1] if len(layers) > 1 else None, **rules)


def _along_border(width: int, layers: NDArray[Any]) -> NDArray[Any]:
    rows, cols = border(layers.shape[1:], width)
    return layers[:, rows, cols]


@dataclass(frozen=True)
class _Job:
    """All that a worker needs to solve a chunk, besides the chunk's own layers."""

    corner: tuple[int, int]
    width: int
    ring_layers: NDArray[Any]
    known: NDArray[Any]
    """The distances along the chunk's border, and then in the ring."""
    sources: NDArray[np.int64]
    initial: NDArray[np.float64]
    query: dict[str, Any]
    rules: dict[str, Any]

    def distances(self, layers: NDArray[Any]) -> NDArray[Any]:
        return np.ascontiguousarray(self._inside(self._solve(layers)))

    def edges(self, layers: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """The distances along the chunk's border, and in the ring round it."""
        solved = self._solve(layers)
        inside = self._inside(solved)
        return inside[border(inside.shape, self.width)], solved[border(solved.shape, self.width)]

    def _inside(self, ringed: NDArray[Any]) -> NDArray[Any]:
        return ringed[..., self.width : -self.width, self.width : -self.width]

    def _solve(self, layers: NDArray[Any]) -> NDArray[Any]:
        sources, width = self.sources - self.corner, self.width
        if len(walls := self.sources[np.isinf(layers[0][tuple(sources.T)])]):
            raise CellError(f"source {tuple(walls[0].tolist())} is a wall; start from an open cell")
        shape = (layers.shape[1] + 2 * width, layers.shape[2] + 2 * width)
        ringed, ring = np.empty((len(layers), *shape), layers.dtype), border(shape, width)
        self._inside(ringed)[...], ringed[:, ring[0], ring[1]] = layers, self.ring_layers
        edges = np.concatenate([np.transpose(border(layers.shape[1:], width)) + width, np.transpose(ring)])
        is_known = np.isfinite(self.known)
        starts = np.concatenate([sources + width, edges[is_known]])
        if not len(starts):
            return np.full(shape, np.inf, self.query["dtype"])
        initial = np.concatenate([self.initial, self.known[is_known]])
        return _grid(ringed, self.rules).distances(starts, initial=initial, **self.query)


class _Search:
    """The client's side: the layers and the best known distances along every chunk's border."""

    def __init__(self, terrain: ChunkedMap, query: dict[str, Any], has_initial: bool) -> None:
        layers, self.rules = terrain.layers, terrain.rules
        # A grid of one column checks the options, before any work is sent out.
        probe = _grid(np.ones((len(layers), layers.shape[1], 1)), self.rules)
        dtype = probe.distances((0, 0), initial=0 if has_initial else None, **query).dtype
        self.query = query | {"dtype": dtype}
        self.layout = Layout(layers.chunks[1:], _REACH.get(self.rules.get("moves"), 1))
        sampling = np.asarray(self.rules.get("sampling"))
        self.sizes_by_row = sampling if sampling.ndim == 2 else None
        # The last entry of each stands for all that is off the map.
        self.layers = np.full((len(layers), self.layout.size + 1), np.inf, layers.dtype)
        self.distances = np.full(self.layout.size + 1, np.inf, dtype)
        self.sources: dict[Chunk, tuple[NDArray[np.int64], NDArray[np.float64]]] = {}
        self.waiting: dict[Chunk, float] = {}
        """The chunks to solve again, each with the least distance that improved in it."""

    def start_from(self, sources: NDArray[np.int64], initial: NDArray[np.float64]) -> None:
        for chunk, members in self.layout.grouped(sources):
            self.sources[chunk] = sources[members], initial[members]
            self.waiting[chunk] = initial[members].min()

    def job(self, chunk: Chunk) -> _Job:
        layout, rules = self.layout, self.rules
        corner, width, ring = layout.corner(chunk), layout.width, layout.ring(chunk)
        if self.sizes_by_row is not None:
            bottom, _ = layout.corner((chunk[0] + 1, 0))
            half_rows = np.arange(2 * (corner[0] - width), 2 * (bottom + width) - 1)
            rules = rules | {"sampling": self.sizes_by_row.take(half_rows, axis=0, mode="clip")}
        own = self.sources.get(chunk, (np.empty((0, 2), np.int64), np.empty(0)))
        known = self.distances[np.concatenate([layout.border(chunk), ring])]
        return _Job(corner, width, self.layers[:, ring], known, *own, self.query, rules)

    def run(self, workers: Workers) -> None:
        read_border = partial(_along_border, self.layout.width)
        for chunk, layers in workers.run("border", dict.fromkeys(self.layout.chunks, read_border)).items():
            self.layers[:, self.layout.border(chunk)] = layers

        while self.waiting:
            # To solve more at once would be to start some too early.
            batch = sorted(self.waiting, key=self.waiting.__getitem__)[: workers.threads()]
            for chunk in batch:
                del self.waiting[chunk]
            results = workers.run("edges", {chunk: self.job(chunk).edges for chunk in batch})
            # Borders first, so that a chunk is not woken for what it has just found by itself.
            for chunk, (along_border, _) in results.items():
                self.distances[self.layout.border(chunk)] = along_border
            for chunk, (_, along_ring) in results.items():
                self._offer(self.layout.ring(chunk), along_ring)

    def _offer(self, places: NDArray[np.intp], found: NDArray[Any]) -> None:
        """Keep the distances that are better than those known, and wake the chunks that they are in."""
        better = found < self.distances[places]
        places, found = places[better], found[better]
        self.distances[places] = found
        for chunk, members in self.layout.grouped(self.layout.cells(places)):
            self.waiting[chunk] = min(self.waiting.get(chunk, np.inf), found[members].min())
