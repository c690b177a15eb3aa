"""What a grid and a lattice have in common: most searches, edits and links."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, SupportsFloat, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments
from ._errors import CellError
from ._native import Grid as NativeGrid
from ._results import Path, Region, Routes
from ._types import Cell, Cells, Link, Marks, Shape, Transform

_Self = TypeVar("_Self", bound="Board")


class Look(NamedTuple):
    """What a picture shows that the cells do not say."""

    tunnels: bool = False
    # The name of the moves, if the cells are hexagons.
    hexagons: str | None = None
    sources: Marks = ()
    goals: Marks = ()
    transform: Transform | None = None
    # Masks of the cells that a robot's map does not know, and of those that `inflated` closed.
    unknown: NDArray[np.bool_] | None = None
    too_near: NDArray[np.bool_] | None = None


class Board:
    """Cells and the moves between them. A cell has a coordinate for each axis."""

    _native: NativeGrid
    _shape: Shape

    @property
    def passable(self) -> NDArray[np.bool_]:
        """A new array that is true where a cell can be stood on: it is not closed, nor of infinite cost."""
        return self._native.passable().reshape(self._shape)

    def distances(
        self,
        sources: Cells,
        *,
        within: SupportsFloat | None = None,
        out: NDArray[Any] | None = None,
        initial: ArrayLike | None = None,
        dtype: DTypeLike | None = None,
        threads: int | None = 1,
        blocked: Cells | None = None,
        reverse: bool = False,
    ) -> NDArray[Any]:
        """How far every cell is from the nearest source, as an array of the grid's shape.

        The array is ``float64``, with ``inf`` for cells not reached.

        Args:
            out: An array of that shape, in C order, to write over and return. Its type is then the ``dtype``.
                Leave it alone until the call returns.
            dtype: ``float32`` sums in that precision. ``uint32`` counts steps, with its greatest value for
                cells not reached; every move must cost 1, and there can be no ``initial``.
            threads: The most threads to use on a large map with costs or diagonals, or `None` for one a
                core. The result does not depend on it.
        """
        native = self._native
        number = _arguments.distance_type(dtype, out, counts_steps=initial is None and native.counts_steps)
        if out is None:
            out = np.empty(self._shape, number)
        try:
            native.distances(
                (sources, within, _arguments.initial(initial), blocked, reverse), threads, number, out
            )
        except CellError as error:
            raise self._explained(error) from None
        return out

    def trace(
        self,
        distances: ArrayLike,
        cell: Cell,
        *,
        sources: Cells | None = None,
        initial: ArrayLike | None = None,
        blocked: Cells | None = None,
        reverse: bool = False,
    ) -> Path | None:
        """A cheapest path from a source to a cell, read off a distance map. `None` if it was not reached.

        Its time follows the path, so one map serves for many. Starting values are no part of its cost.
        Where the map alone cannot tell the source, as when neighbouring cells cost 0, it raises
        `ArgumentError`: give the ``sources`` and the other options that the map was made with. With
        ``reverse``, the path leads from the cell to a source. A map that cannot have come from this grid
        raises `ArgumentError` too.
        """
        asked = (() if sources is None else sources, None, _arguments.initial(initial), blocked, reverse)
        path = self._native.trace(_arguments.distance_map(distances, self._shape), cell, asked)
        return None if path is None else Path(*path)

    def reach(
        self,
        sources: Cells,
        *,
        within: SupportsFloat | None = None,
        blocked: Cells | None = None,
        reverse: bool = False,
    ) -> Region:
        """The cells that can be reached, sources included. Its time follows their number, not the grid's."""
        try:
            return Region(self._native.reach((sources, within, None, blocked, reverse)), self._shape)
        except CellError as error:
            raise self._explained(error) from None

    def routes(
        self,
        sources: Cells,
        *,
        within: SupportsFloat | None = None,
        blocked: Cells | None = None,
        reverse: bool = False,
    ) -> Routes:
        """`reach`, with each cell's cost and a cheapest path to it: a unit's moves for one turn."""
        try:
            routes = self._native.routes((sources, within, None, blocked, reverse))
        except CellError as error:
            raise self._explained(error) from None
        return Routes(routes, self._shape, bool(reverse))

    def nearest(
        self,
        sources: Cells,
        *,
        within: SupportsFloat | None = None,
        initial: ArrayLike | None = None,
        reverse: bool = False,
        blocked: Cells | None = None,
    ) -> NDArray[np.int32]:
        """For each cell, the index in ``sources`` of the nearest one, or -1. A tie goes to the first."""
        try:
            labels = self._native.nearest((sources, within, _arguments.initial(initial), blocked, reverse))
        except CellError as error:
            raise self._explained(error) from None
        return labels.view(np.int32).reshape(self._shape)

    def flow(
        self,
        goals: Cells,
        *,
        within: SupportsFloat | None = None,
        initial: ArrayLike | None = None,
        blocked: Cells | None = None,
        closest: bool = False,
    ) -> NDArray[np.signedinteger[Any]]:
        """For each cell, the next move toward the nearest goal, as a ``(rows, cols, 2)`` array.

        A move is the change of each coordinate, so a volume's have three. It is all 0 on walls, on unreached
        cells, and on goals unless ``initial`` makes another goal better even from there. A unit stands on a
        ``blocked`` cell, so each has the move that it would have if it alone were free.

        The array is ``int8``, or ``int32`` where a move can be far: with links, or on a lattice that wraps.

        Args:
            closest: Whether to lead up to goals that are walls. Those that touch are one building, and the
                open cells nearest to it take its place.
        """
        asked = (goals, within, _arguments.initial(initial), blocked, False)
        return self._native.flow(asked, closest).reshape(*self._shape, -1)

    def components(self) -> NDArray[np.int32]:
        """Each cell's connected component, numbered from 0 in reading order, or -1 for a wall.

        The direction of moves and links is ignored. Until a wall, a side or a link is edited, the labels are
        remembered, and `path` rules out a goal in another component without searching.
        """
        return self._native.components().view(np.int32).reshape(self._shape)

    def truncate(self, path: Path | Cells, budget: SupportsFloat) -> Path:
        """The longest beginning of a path that costs at most the budget: as far as a unit gets this turn.

        A `Path` that was found with ``turn_cost`` pays for its turns. If it was cut short, `Path.found` is
        false. A path that does not follow this grid's moves raises `ArgumentError`.
        """
        cells, found, turning = (
            (path.cells, path.found, path._turning) if isinstance(path, Path) else (path, True, None)
        )
        kept, cost, is_whole, points = self._native.truncate(cells, budget, *(turning or (0, None)))
        return Path(kept, cost, is_whole and found, points, turning)

    def set_open(self, cell: Cells, is_open: bool | Sequence[bool] | NDArray[Any]) -> None:
        """Open or close a cell, or many. Each keeps its sides and its cost.

        Every edit takes one value for all its cells, or one for each. If it fails, it changes nothing.
        """
        self._native.set_open(cell, is_open)

    def set_cost(self, cell: Cells, cost: SupportsFloat | Sequence[SupportsFloat] | NDArray[Any]) -> None:
        """Change the cost of a cell, or of many. The grid must have been built with costs."""
        self._native.set_cost(cell, cost)

    def link(self, a: Cell, b: Cell, cost: SupportsFloat, *, one_way: bool = False) -> None:
        """Add a move between any two cells, such as stairs or a teleporter, that costs ``cost`` in all.

        It can be made while both cells are open and not blocked, and every question but those of sight takes
        it into account. It replaces any link that makes one of its moves.
        """
        self._native.link(a, b, cost, one_way)

    def unlink(self, a: Cell, b: Cell) -> bool:
        """Remove the links between two cells, whichever way they lead, and say whether there were any."""
        return self._native.unlink(a, b)

    @property
    def links(self) -> list[Link]:
        """A new list of the links, each as ``(a, b, cost, one_way)``, in the reading order of their cells."""
        return listed_links(self._native)

    def _look(self) -> Look:
        return Look()

    def _explained(self, error: CellError) -> CellError:
        """The error, or if it is for a source that `inflated` closed, one that says so."""
        cell, too_near = error._source_on_wall, self._look().too_near
        if cell is None or too_near is None or not too_near.reshape(self._shape)[cell]:
            return error
        fix = "`nearest_open` gives the nearest cell to start from"
        return CellError(f"source {cell} is too near a wall: `inflated` closed it; {fix}")

    def _restore_links(self, links: Iterable[Link]) -> None:
        for link in links:
            self._native.link(*link)

    def _with(self: _Self, native: NativeGrid) -> _Self:
        """Other cells of the same shape, with all that this grid knows of its map."""
        twin = self.__new__(type(self))
        vars(twin).update(vars(self), _native=native)
        return twin

    def __copy__(self: _Self) -> _Self:
        return self._with(self._native.copy())


def listed_links(native: NativeGrid) -> list[Link]:
    return [(tuple(a.tolist()), tuple(b.tolist()), cost, one_way) for (a, b), cost, one_way in native.links()]
