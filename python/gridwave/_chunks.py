"""The chunks of a large array, their borders, and running work on a few of them, for `gridwave.dask`."""

import os
import uuid
from collections.abc import Callable, Iterator
from typing import Any

import dask
import numpy as np
from dask.optimization import cull
from numpy.typing import NDArray

Chunk = tuple[int, ...]
"""A chunk's row and column among the chunks."""
Indices = NDArray[np.intp]


def border(shape: tuple[int, ...], width: int) -> tuple[Indices, Indices]:
    """The rows and the columns of the cells within `width` of the edge of an array, in reading order."""
    rows, cols = shape
    down, across = np.arange(rows)[:, None] * cols, np.arange(cols)
    sides = [down[:width] + across, down[-width:] + across, down + across[:width], down + across[-width:]]
    return np.divmod(np.unique(np.concatenate(sides, axis=None)), cols)


class Layout:
    """Numbers the cells that lie on any chunk's border, so that one flat array can hold a value for each.

    A border, and the ring round a chunk, are as many cells wide as the longest move goes.
    """

    def __init__(self, chunks: tuple[tuple[int, ...], ...], width: int) -> None:
        self.width = width
        self._starts = [np.cumsum([0, *sizes]) for sizes in chunks]
        self._shape = tuple(map(sum, chunks))
        self.chunks: list[Chunk] = list(np.ndindex(len(chunks[0]), len(chunks[1])))
        self._cells = np.sort(np.concatenate([self._around(chunk, 0) for chunk in self.chunks]))
        self.size = len(self._cells)

    def corner(self, chunk: Chunk) -> tuple[int, int]:
        """A chunk's first cell."""
        return int(self._starts[0][chunk[0]]), int(self._starts[1][chunk[1]])

    def border(self, chunk: Chunk) -> Indices:
        """The numbers of a chunk's border cells, in reading order."""
        return np.searchsorted(self._cells, self._around(chunk, 0))

    def ring(self, chunk: Chunk) -> Indices:
        """The numbers of the cells just outside a chunk, in reading order. One off the map gets `size`."""
        return np.searchsorted(self._cells, self._around(chunk, self.width))

    def cells(self, numbers: Indices) -> NDArray[np.int64]:
        return np.transpose(np.divmod(self._cells[numbers], self._shape[1]))

    def grouped(self, cells: NDArray[np.int64]) -> Iterator[tuple[Chunk, Indices]]:
        """Each chunk that holds any of these cells, with their indices."""
        row, col = (np.searchsorted(self._starts[axis], cells[:, axis], "right") - 1 for axis in (0, 1))
        order = np.lexsort((col, row))
        changes = np.flatnonzero(np.diff(row[order]) | np.diff(col[order])) + 1
        for members in np.split(order, changes) if len(order) else ():
            yield (int(row[members[0]]), int(col[members[0]])), members

    def _around(self, chunk: Chunk, margin: int) -> NDArray[np.int64]:
        """The border of a chunk grown by a margin, as flat indices. Any off the map get the map's size."""
        (top, left), (bottom, right) = self.corner(chunk), self.corner((chunk[0] + 1, chunk[1] + 1))
        down, across = border((bottom - top + 2 * margin, right - left + 2 * margin), self.width)
        row, col = down + (top - margin), across + (left - margin)
        rows, cols = self._shape
        return np.where((row >= 0) & (row < rows) & (col >= 0) & (col < cols), row * cols + col, rows * cols)


class Workers:
    """Runs work on some of an array's chunks, and sends the scheduler only the tasks that make those."""

    def __init__(self, layers: Any) -> None:
        """``layers`` has one chunk along its first axis."""
        self._get = dask.base.get_scheduler(collections=[layers])
        self._client = getattr(self._get, "__self__", None)
        self._name = layers.name
        self._graph = dict(dask.optimize(layers)[0].__dask_graph__())

    def threads(self) -> int:
        """How many chunks can be worked on at once."""
        if self._client is not None and hasattr(self._client, "nthreads"):
            return max(sum(self._client.nthreads().values()), 1)
        return dask.config.get("num_workers", None) or os.cpu_count() or 1

    def run(self, label: str, work: dict[Chunk, Callable[[NDArray[Any]], Any]]) -> dict[Chunk, Any]:
        """What each function returns for its chunk. The tasks' names start with the label."""
        name = f"{label}-{uuid.uuid4().hex}"
        graph, _ = cull(self._graph, [(self._name, 0, *chunk) for chunk in work])
        tasks = {(name, *chunk): (function, (self._name, 0, *chunk)) for chunk, function in work.items()}
        return dict(zip(work, self._get(graph | tasks, list(tasks)), strict=True))
