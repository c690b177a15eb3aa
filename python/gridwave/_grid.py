"""The grid. Its methods are spread over its base classes: `Board`, `Terrain` and `OnMap`, in that order."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments
from ._errors import CellError
from ._on_map import OnMap
from ._picture import Picture
from ._results import Path, Region
from ._types import Cell, Cells


class Grid(OnMap):
    """A rectangle of cells, with its rules of movement.

    Wherever a method takes many cells, give one ``(row, col)``, any number of them as a list or an ``(n, 2)``
    array, or a boolean array of the grid's shape. A source on a wall, or any cell outside the grid, raises
    `CellError`. A goal on a wall is not reached. ``within`` is the most that the way to a cell may cost,
    itself included. ``initial`` has a starting value for each source, in place of 0: it may be negative,
    ``inf`` leaves the source out, and ``within`` bounds the whole value. ``blocked`` cells are walls for
    that one search, except for its own sources and goals. ``reverse`` gives the cost of getting to the
    sources, which differs from that of coming from them with slopes, costs and one-way sides.

    Any number of threads may search and edit one grid. A search sees the grid as it was when it began.

    Args:
        passable: A 2-D array or nested list, zero for a wall and anything else for an open cell. It is
            copied, as ``costs`` is, and a masked cell of either is a wall. With ``costs`` or
            ``elevation`` it may be left out.
        costs: What it costs to enter each cell. 0 is free and infinity is a wall. By default, 1. A cell that
            ``passable`` closes may hold anything, such as NaN or -9999.
        moves: 4; 8 with the diagonals; 16 with a knight's moves too; or ``"any"`` for the true distance in
            any direction.
        corners: Which of the two L-shaped routes round a diagonal must be legal: both (``"never"`` cut a
            corner), ``"one"``, or neither (``"always"``).
        diagonal_cost: How many times a straight move's cost a diagonal one costs. By default, √2.
        step_cost: What a move pays for each unit of its length: the cost of the cell ``"entered"``, or the
            ``"mean"`` of the two cells' costs, as in scikit-image's ``MCP_Geometric``.
        sampling: The lengths of a move along a column and along a row. A diagonal is their hypotenuse, so
            ``diagonal_cost`` cannot go with it. By default, 1 and 1. For cells in degrees it may be a table
            of them, for each row's centre and between each row and the next.
        elevation: Each cell's height, in the units of ``sampling``, which must be given. A cell that is NaN
            or masked is a wall.
        slope: What a move's cost is multiplied by at each slope, which is its rise over its flat length.
            ``"tobler"`` (the default) and ``"naismith"`` are walking times in seconds a metre. A list of
            ``(slope, factor)`` is joined by straight lines, and allows no steeper move.
        threads: The most threads to build a large grid on. By default, one a core.
    """

    def path(
        self,
        sources: Cells,
        goals: Cells,
        *,
        closest: bool = False,
        within: SupportsFloat | None = None,
        blocked: Cells | None = None,
        turn_cost: SupportsFloat = 0,
        heading: Sequence[SupportsFloat] | NDArray[Any] | None = None,
    ) -> Path | None:
        """A cheapest path from any source to any goal, or `None` if there is none.

        Args:
            closest: Whether an unreachable goal gives instead the path to the cell that is nearest a goal in
                a straight line, with `Path.found` false.
            turn_cost: What is added for each 90° between one move and the next, in proportion. It is part of
                the path's cost. A small one gives the straightest of the shortest paths.
            heading: The change of row and column before the first move. Without it, that move pays no turn.
        """
        asked = (sources, within, None, blocked, False)
        try:
            path = self._native.path(asked, goals, closest, turn_cost, heading)
        except CellError as error:
            raise self._explained(error) from None
        if path is None:
            return None
        if not turn_cost:
            return Path(*path)
        direction = None if heading is None else (float(heading[0]), float(heading[1]))
        return Path(*path, (float(turn_cost), direction))

    def paths(
        self,
        starts: Cells,
        goals: Cells,
        *,
        threads: int | None = None,
        within: SupportsFloat | None = None,
        blocked: Cells | None = None,
    ) -> list[Path | None]:
        """The path from each start to the goal in the same place in ``goals``, or `None` if there is none.

        A start on a wall has no path, and a pair's own start and goal are never blocked. ``threads`` is the
        most threads to use; by default, one a core. The results do not depend on it. Ctrl-C stops the batch.
        """
        paths = self._native.paths(starts, goals, (within, blocked, threads))
        return [None if path is None else Path(*path) for path in paths]

    def path_costs(
        self,
        starts: Cells,
        goals: Cells,
        *,
        threads: int | None = None,
        within: SupportsFloat | None = None,
        blocked: Cells | None = None,
    ) -> NDArray[np.float64]:
        """The costs of `paths` without their cells, with ``inf`` where there is no path."""
        return self._native.path_costs(starts, goals, (within, blocked, threads))

    def prepare(self) -> bool:
        """Build an index that makes a path between two cells take microseconds, and say whether there is one.

        It serves flat grids of square cells without costs, sides or links, with four moves or eight that cut
        no corners. An edit drops it, and a pickle does not hold it. Ctrl-C stops the build.
        """
        return self._native.prepare()

    def line_of_sight(self, a: Cell, b: Cell) -> bool:
        """Whether the segment between two centres touches no wall and no closed side, even at a corner."""
        return self._native.line_of_sight(a, b)

    def visible(
        self, origin: Cell, radius: SupportsFloat | None = None, *, opaque: ArrayLike | None = None
    ) -> Region:
        """The cells that can be seen from one, by symmetric shadow casting, with the walls that are seen.

        Two open cells see each other or neither does. Closed sides block the view. Its time follows the cells
        seen.

        Args:
            radius: The greatest distance between centres, in cells or in the units of ``sampling``.
            opaque: An array of the grid's shape that is true where the view is blocked, in place of the
                walls. One of booleans is not copied.
        """
        mask = None if opaque is None else _arguments.opaque(opaque, self._shape)
        return Region(self._native.visible(origin, radius, mask), self._shape)

    def smooth(self, path: Path | Cells) -> NDArray[np.int64]:
        """An ``(n, 2)`` array of some of a path's cells, each in sight of the next or one move from it.

        Both ends are kept. A short cut costs no more than what it replaces, each cell being paid for the
        length that lies in it.
        """
        return self._native.smooth(path.cells if isinstance(path, Path) else path)

    def draw(
        self,
        *,
        distances: ArrayLike | None = None,
        path: Path | None = None,
        paths: Iterable[Path | ArrayLike | None] = (),
        zones: ArrayLike | None = None,
    ) -> Picture:
        """A picture of the grid as it is now, coloured by a distance map and with a path on it.

        It shows in a notebook, and `Picture.save` writes it to a file.

        Args:
            paths: Any number of paths, or of waypoints as `smooth` returns them.
            zones: A whole number for each cell, or -1, as `nearest` returns them, to colour the cells by.
        """
        return Picture(copy.copy(self), distances, path, paths, zones)
