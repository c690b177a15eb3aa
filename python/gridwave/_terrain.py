"""The part of a grid that holds its cells: building, reading back, editing and pickling."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsFloat, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _pickles
from ._board import Board, Look, listed_links
from ._types import Axes, Cells, Corners, Marks, Moves, Placement, Rules, Sampling, Slope, StepCost

_Self = TypeVar("_Self", bound="Terrain")


class Terrain(Board):
    """A grid's cells and rules, and what its map file said. `Grid` adds the questions of its own."""

    _shape: tuple[int, int]
    _sources: Marks = ()
    _goals: Marks = ()
    _within: float | None = None
    _tunnels = False
    _placement: Placement | None = None
    _axes: Axes | None = None
    # For each cell in reading order: whether a ROS map leaves it unknown, and whether `inflated` closed it.
    _unknown: NDArray[np.bool_] | None = None
    _too_near: NDArray[np.bool_] | None = None

    def __init__(
        self,
        passable: ArrayLike | None = None,
        *,
        costs: ArrayLike | None = None,
        moves: Moves = 4,
        corners: Corners = "never",
        diagonal_cost: float | None = None,
        step_cost: StepCost = "entered",
        sampling: Sampling | None = None,
        elevation: ArrayLike | None = None,
        slope: Slope | None = None,
        threads: int | None = None,
    ) -> None:
        rules = Rules(
            moves=moves,
            corners=corners,
            diagonal_cost=diagonal_cost,
            step_cost=step_cost,
            sampling=sampling,
            slope=slope,
            one_way=False,
        )
        self._adopt(_built(passable, None, costs, elevation, rules, threads))

    @classmethod
    def from_sides(
        cls: type[_Self],
        masks: ArrayLike,
        *,
        one_way: bool = False,
        passable: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        moves: Moves = 4,
        corners: Corners = "never",
        diagonal_cost: float | None = None,
        step_cost: StepCost = "entered",
        sampling: Sampling | None = None,
        elevation: ArrayLike | None = None,
        slope: Slope | None = None,
    ) -> _Self:
        """A grid with walls between its cells: tunnels, or a thin-walled maze.

        Args:
            masks: Each cell's open sides, ``UP | RIGHT | DOWN | LEFT`` (1, 2, 4 and 8).
            one_way: Whether a move needs only the side that it leaves by. Otherwise it needs both facing
                sides.
            passable: Which cells are open. By default, ``masks != 0``.

        The other options are those of `Grid`.
        """
        sides = _arguments.masks(masks)
        one_way = _arguments.flag(one_way, "one_way")
        rules = Rules(
            moves=moves,
            corners=corners,
            diagonal_cost=diagonal_cost,
            step_cost=step_cost,
            sampling=sampling,
            slope=slope,
            one_way=one_way,
        )
        return cls._around(_built(sides if passable is None else passable, sides, costs, elevation, rules))

    @classmethod
    def _around(cls: type[_Self], native: _native.Grid) -> _Self:
        grid = cls.__new__(cls)
        grid._adopt(native)
        return grid

    def _adopt(self, native: _native.Grid) -> None:
        self._native = native
        self._shape = native.shape[0], native.shape[1]

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self._shape

    @property
    def costs(self) -> NDArray[np.float64] | None:
        """A new array of the cells' costs, which closed cells keep. `None` for a grid without costs."""
        costs = self._native.costs()
        return None if costs is None else costs.reshape(self._shape)

    @property
    def elevation(self) -> NDArray[np.float64] | None:
        """A new array of the cells' heights. `None` for a grid without an elevation."""
        heights = self._native.elevation()
        return None if heights is None else heights.reshape(self._shape)

    @property
    def sources(self) -> Marks:
        """The start cells that the map file marks, if the grid was loaded from one that does."""
        return self._sources

    @property
    def goals(self) -> Marks:
        """The goal cells that the map file marks, if the grid was loaded from one that does."""
        return self._goals

    @property
    def within(self) -> float | None:
        """The limit that the map file gives: a swea1953 case's ``L - 1``. Otherwise `None`."""
        return self._within

    def set_sides(self, cell: Cells, mask: SupportsIndex | Sequence[SupportsIndex] | NDArray[Any]) -> None:
        """Replace the open sides of a cell, or of many, with ``mask``: ``UP | RIGHT | DOWN | LEFT``."""
        self._native.set_sides(cell, mask)

    def for_size(self: _Self, n: SupportsIndex) -> _Self:
        """A new grid for an n x n unit, which stands on its top left cell and pays that cell's cost."""
        return self._with(self._native.for_size(n))

    def inflated(self: _Self, radius: SupportsFloat) -> _Self:
        """A new grid without the cells whose centre is within ``radius`` of a wall's centre.

        A side between two open cells that is closed both ways is a wall too, measured to its middle. The
        grid's edge is none. The radius is in cells, or in the units of ``sampling``.
        """
        before = self._native.copy()
        twin = self._with(before.inflated(radius))
        closed = before.passable() & ~twin._native.passable()
        twin._too_near = closed if self._too_near is None else closed | self._too_near
        return twin

    def _look(self) -> Look:
        return Look(
            tunnels=self._tunnels,
            sources=self._sources,
            goals=self._goals,
            transform=None if self._placement is None else self._placement[0],
            unknown=self._unknown,
            too_near=self._too_near,
        )

    def __repr__(self) -> str:
        rules = self._native.rules()
        facts = [f"{self._shape[0]}x{self._shape[1]}", f"moves={rules['moves']!r}"]
        if rules["moves"] in (8, 16):
            facts.append(f"corners={rules['corners']!r}")
        if np.ndim(sampling := np.asarray(rules["sampling"])) == 2:
            facts.append("sampling by row")
        elif tuple(sampling) != (1, 1):
            facts.append("sampling=({:g}, {:g})".format(*sampling))
        elif rules["moves"] == 8:
            facts.append(f"diagonal_cost={rules['diagonal_cost'] or 2**0.5:g}")
        if rules["slope"] is not None:
            facts.append(f"slope={rules['slope']!r}")
        if rules["step_cost"] != "entered":
            facts.append(f"step_cost={rules['step_cost']!r}")
        if rules["one_way"]:
            facts.append("one-way")
        if self._native.has_costs:
            facts.append("with costs")
        if count := len(self.links):
            facts.append(f"{count} link{'s' * (count > 1)}")
        return f"<gridwave.Grid {', '.join(facts)}>"

    def __getstate__(self) -> _pickles.State:
        native = self._native.copy()
        return _pickles.state(
            shape=self._shape,
            # A byte a cell: its sides, plus 16 unless it is closed.
            cells=_pickles.pack(native.cells(), "u1"),
            costs=_pickles.pack_floats(native.costs()),
            elevation=_pickles.pack_floats(native.elevation()),
            rules=native.rules(),
            links=listed_links(native),
            sources=self._sources,
            goals=self._goals,
            within=self._within,
            tunnels=self._tunnels,
            placement=self._placement,
            axes=self._axes,
            unknown=_pickles.pack_mask(self._unknown),
            too_near=_pickles.pack_mask(self._too_near),
        )

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.reading(state, "Grid"):
            rows, cols = _pickles.shape(state["shape"])
            shape = rows, cols
            cells = np.frombuffer(state["cells"], "u1").reshape(shape)
            _pickles.expect(cells.max() < 32, "cells")
            costs, elevation = (
                _pickles.floats(stored, shape) for stored in (state["costs"], state.get("elevation"))
            )
            # Version 1 has none of these rules, and no placement.
            rules: Any = {"step_cost": "entered", "sampling": None, "slope": None, **state["rules"]}
            self._adopt(_built(cells & 16, cells & 15, costs, elevation, rules))
            self._restore_links(state.get("links", ()))
            self._sources, self._goals = (_pickles.cells(state[key], shape) for key in ("sources", "goals"))
            self._within, self._tunnels = state["within"], state["tunnels"]
            _pickles.expect(self._within is None or self._within >= 0, "within")
            _pickles.expect(isinstance(self._tunnels, bool), "tunnels")
            # Version 2 has only the first two parts of a placement.
            placement: Any = state.get("placement")
            placement = (*placement, None, None)[:4] if placement else None
            self._placement = placement
            self._axes = tuple((dim, stored) for dim, stored in state.get("axes") or ()) or None
            self._unknown = _pickles.mask(state.get("unknown"), shape)
            self._too_near = _pickles.mask(state.get("too_near"), shape)
            # Version 2 has a pictured maze's margin open, and lists the cells that close it.
            if state.get("margin"):
                self._native.set_open(state["margin"][1], False)


def _built(
    passable: ArrayLike | None,
    sides: NDArray[np.uint8] | None,
    costs: ArrayLike | None,
    elevation: ArrayLike | None,
    rules: Rules,
    threads: int | None = None,
) -> _native.Grid:
    shape: Any = None
    is_open = floats = None
    if passable is not None or costs is not None or elevation is None:
        shape, is_open, floats = _arguments.layers(passable, costs, None if sides is None else sides.shape)
    heights = None if elevation is None else _arguments.with_nan(elevation, "elevation", shape)
    return _native.build(
        shape if heights is None else heights.shape, is_open, sides, floats, heights, rules, threads
    )
