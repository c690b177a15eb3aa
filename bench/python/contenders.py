"""Each library, used in the fastest ways found for it. All make four moves, and pay for the cell entered.

A contender's constructor prepares whatever can be kept between queries, and is timed apart. Its methods
are the queries, each returning the library's own kind of answer in newly allocated memory where the library
allows it. `distances` gives an array with a huge value for unreached cells, `path` the cells of a path, and
`count` the number of cells within `RANGE` steps.
"""

from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_matrix
from skimage.graph import MCP

import gridwave

Array = NDArray[Any]
Cell = tuple[int, int]

RANGE = 6


def weights(passable: Array, costs: Array | None, wall: float, dtype: type) -> Array:
    return np.where(passable, 1 if costs is None else costs, wall).astype(dtype)


def window(array: Array, cell: Cell) -> tuple[Array, Cell]:
    """The part of a map within `RANGE` of a cell, and the cell's place in it.

    For a library with no limit on distance, searching this is far faster than searching the map.
    """
    top, left = max(cell[0] - RANGE, 0), max(cell[1] - RANGE, 0)
    return array[top : cell[0] + RANGE + 1, left : cell[1] + RANGE + 1], (cell[0] - top, cell[1] - left)


class Gridwave:
    name = "gridwave"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.grid = gridwave.Grid(passable, costs=costs)

    def distances(self, source: Cell) -> Any:
        return self.grid.distances(source)

    def path(self, source: Cell, goal: Cell) -> Any:
        path = self.grid.path(source, goal)
        return path and path.cells

    def count(self, source: Cell) -> int:
        return len(self.grid.reach(source, within=RANGE))


class Tcod:
    name = "tcod: dijkstra2d, AStar"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.weights = weights(passable, costs, 0, np.int8)
        self.astar = tcod.path.AStar(self.weights, diagonal=0)

    @staticmethod
    def search(weights: Array, source: Cell) -> Any:
        field = tcod.path.maxarray(weights.shape, np.int32)
        field[source] = 0
        return tcod.path.dijkstra2d(field, weights, 1, None, out=field)

    def distances(self, source: Cell) -> Any:
        return self.search(self.weights, source)

    def path(self, source: Cell, goal: Cell) -> Any:
        return [source, *self.astar.get_path(*source, *goal)]

    def count(self, source: Cell) -> int:
        return int(np.count_nonzero(self.search(*window(self.weights, source)) <= RANGE))


class TcodPathfinder:
    name = "tcod: Pathfinder"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.graph = tcod.path.SimpleGraph(cost=weights(passable, costs, 0, np.int8), cardinal=1, diagonal=0)

    def path(self, source: Cell, goal: Cell) -> Any:
        finder = tcod.path.Pathfinder(self.graph)
        finder.add_root(source)
        return finder.path_to(goal)


class ScikitImage:
    name = "scikit-image: MCP"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.weights = weights(passable, costs, -1, np.float64)
        self.search = MCP(self.weights, fully_connected=False)

    def distances(self, source: Cell) -> Any:
        # It charges for the source too.
        return self.search.find_costs([source])[0] - self.weights[source]

    def path(self, source: Cell, goal: Cell) -> Any:
        self.search.find_costs([source], [goal])
        return self.search.traceback(goal)

    def count(self, source: Cell) -> int:
        near, source = window(self.weights, source)
        return int(np.count_nonzero(MCP(near, fully_connected=False).find_costs([source])[0] <= RANGE + 1))


class ScipyGraph:
    """A sparse graph of the open cells alone."""

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.passable, self.cells = passable, np.argwhere(passable)
        self.nodes = nodes = np.full(passable.shape, -1, np.int32)
        nodes[passable] = np.arange(len(self.cells))
        pairs = np.hstack(
            [[nodes[:-1].ravel(), nodes[1:].ravel()], [nodes[:, :-1].ravel(), nodes[:, 1:].ravel()]]
        )
        pairs = pairs[:, (pairs >= 0).all(axis=0)]
        left, entered = np.hstack([pairs, pairs[::-1]])
        prices = weights(passable, costs, 0, np.float64)[passable][entered]
        self.graph = csr_matrix((prices, (left, entered)), shape=(len(self.cells),) * 2)


class ScipyDijkstra(ScipyGraph):
    name = "scipy: dijkstra"

    def distances(self, source: Cell) -> Any:
        field = np.full(self.passable.shape, np.inf)
        field[self.passable] = csgraph.dijkstra(self.graph, indices=self.nodes[source], min_only=True)
        return field

    def count(self, source: Cell) -> int:
        found = csgraph.dijkstra(self.graph, indices=self.nodes[source], min_only=True, limit=RANGE)
        return int(np.count_nonzero(found <= RANGE))


class ScipyBreadthFirst(ScipyGraph):
    """scipy's breadth-first search gives an order and parents but no distances, which are worked out here."""

    name = "scipy: breadth_first_order with own code"
    unit_costs_only = True

    def distances(self, source: Cell) -> Any:
        order, parents = csgraph.breadth_first_order(self.graph, self.nodes[source])
        # If a level ends at place p in the order, the next one ends after the children of all before p.
        after_children = (np.bincount(parents[order[1:]], minlength=len(parents))[order].cumsum() + 1).data
        ends = [0, 1]
        while ends[-1] < len(order):
            ends.append(after_children[ends[-1] - 1])
        levels = np.full(len(parents), 2**31 - 1, np.int32)
        levels[order] = np.arange(len(ends) - 1, dtype=np.int32).repeat(np.diff(ends))
        field = np.full(self.passable.shape, 2**31 - 1, np.int32)
        field[self.passable] = levels
        return field

    def path(self, source: Cell, goal: Cell) -> Any:
        parents = csgraph.breadth_first_order(self.graph, self.nodes[goal])[1].data
        nodes = [int(self.nodes[source])]
        while parents[nodes[-1]] >= 0:
            nodes.append(parents[nodes[-1]])
        return self.cells[nodes]


class Dijkstra3d:
    name = "dijkstra3d"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        # It would copy any array that is not in Fortran order.
        self.weights = np.asfortranarray(weights(passable, costs, np.inf, np.float32))

    def distances(self, source: Cell) -> Any:
        return dijkstra3d.distance_field(self.weights, source, connectivity=4)

    def path(self, source: Cell, goal: Cell) -> Any:
        return dijkstra3d.dijkstra(self.weights, source, goal, connectivity=4, compass=True, compass_norm=1)

    def count(self, source: Cell) -> int:
        return int(
            np.count_nonzero(
                dijkstra3d.distance_field(*window(self.weights, source), connectivity=4) <= RANGE
            )
        )


class Pyastar2d:
    name = "pyastar2d"

    def __init__(self, passable: Array, costs: Array | None) -> None:
        self.weights = weights(passable, costs, np.inf, np.float32)

    def path(self, source: Cell, goal: Cell) -> Any:
        return pyastar2d.astar_path(self.weights, source, goal)


CONTENDERS: list[Any] = [
    Gridwave,
    Tcod,
    TcodPathfinder,
    ScikitImage,
    ScipyDijkstra,
    ScipyBreadthFirst,
    Dijkstra3d,
    Pyastar2d,
]
