"""Distance maps on an NVIDIA GPU. It needs CuPy: ``pip install "gridwave[cuda]"``.

The search is in cuda.cu. Two jobs go to a `Grid` on the CPU: finishing a search whose front stays narrow, and
saying what is wrong with a bad input.
"""

import math
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments
from ._errors import ArgumentError, CellError, Error
from ._grid import Grid

__all__ = ["distances"]

_RULES = ("moves", "corners", "step_cost", "sampling", "elevation", "slope")
# As in cuda.cu.
_TILE, _THREADS, _NONE = 32, 128, 0xFFFFFFFF
_FEW_TILES = 512
# So many rounds are launched before the host looks whether any tile still waits.
_ROUNDS_A_LOOK = 24
# A round takes about as long as one core spends on so many cells, however few tiles it visits.
_CELLS_A_ROUND = 2048
_FREE_ROUNDS = 192
# DLPack's numbers for a card's own memory and for managed memory.
_ON_CARD = (2, 13)


def distances(
    costs: Any,
    sources: Any,
    *,
    within: SupportsFloat | None = None,
    initial: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    **rules: Any,
) -> Any:
    """How far every cell is from the nearest source, as `Grid.distances` would say.

    The result is of the same kind as ``costs``, and in the same place.

    Args:
        costs: A NumPy array, or an array of CuPy, PyTorch or JAX. With a leading axis it is a stack of grids.
            Cells that are infinite, NaN or masked are walls.
        sources: A boolean array of the same shape. Or, for one grid, a ``(row, col)`` or a list of them, and
            for a stack, one for each grid.
        within: The greatest distance to go.
        initial: A starting value for each source.
        dtype: ``float32`` or ``float64``. By default ``float32`` only if the costs are.
        rules: ``moves`` (4 or 8), ``corners``, ``step_cost``, ``sampling``, ``elevation`` and ``slope``, as
            for `Grid`. The grids of a stack may share one elevation.
    """
    cp = _cupy()
    try:
        with cp.cuda.Device(costs.__dlpack_device__()[1] if _is_on_card(costs) else None):
            result = _Search.of(cp, costs, sources, within, initial, dtype, rules).run()
            return _like(costs, result)
    except cp.cuda.memory.OutOfMemoryError as error:
        raise MemoryError(
            f"the card has too little memory ({error}); use float32, fewer grids at a time, or a Grid"
        ) from None


def _cupy() -> Any:
    try:
        cp = import_module("cupy")
    except ImportError as missing:
        raise ModuleNotFoundError(
            'gridwave.cuda needs CuPy; install it with `pip install "gridwave[cuda]"`', name="cupy"
        ) from missing
    try:
        cp.cuda.runtime.getDeviceCount()
    except RuntimeError as error:
        raise RuntimeError(
            f"gridwave.cuda finds no card ({error}); install NVIDIA's driver for CUDA 12, or use a Grid"
        ) from None
    return cp


def _is_on_card(array: Any) -> bool:
    return hasattr(array, "__dlpack_device__") and array.__dlpack_device__()[0] in _ON_CARD


def _like(given: Any, result: Any) -> Any:
    """A CuPy array, as the kind of array that was given."""
    if not _is_on_card(given):
        result = result.get()
    if isinstance(given, type(result)) or not hasattr(given, "__dlpack__"):
        return result
    # PyTorch does not name its namespace.
    home = sys.modules[type(given).__module__.partition(".")[0]]
    return getattr(given, "__array_namespace__", lambda: home)().from_dlpack(result)


def _floats(cp: Any, value: Any, name: str) -> tuple[Any, np.dtype[Any]]:
    """An array on the card in C order, with NaN where it is masked, and the type that it was given in."""
    array = cp.from_dlpack(value) if _is_on_card(value) else _arguments.number_array(value, name)
    if array.dtype.kind not in "biuf":
        raise ArgumentError(f"`{name}` holds values of type {array.dtype}; use booleans, integers or floats")
    number = np.float32 if np.can_cast(array.dtype, np.float32) else np.float64
    if np.ma.is_masked(array):
        array = np.ma.filled(array.astype(number), np.nan)
    return cp.asarray(array, number, order="C"), array.dtype


def _on_host(cp: Any, value: Any) -> Any:
    return cp.from_dlpack(value).get() if _is_on_card(value) else value


def _source_indices(cp: Any, sources: Any, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """Each source's index among all the cells."""
    if _is_on_card(sources) and (mask := cp.from_dlpack(sources)).dtype == bool and mask.shape == shape:
        indices: NDArray[np.int64] = cp.flatnonzero(mask).get()
        return indices
    sources, is_stack = _on_host(cp, sources), len(shape) == 3
    if mask := _arguments.true_cells(sources):
        if mask[0] != shape:
            raise CellError(f"`sources` is a mask of shape {mask[0]}; it needs that of the costs, {shape}")
        return mask[1]
    cells = _arguments.source_cells(sources, shape[-2:])
    if is_stack and len(cells) != shape[0]:
        raise CellError(f"`sources` has {len(cells)} cells; give one for each of the {shape[0]} grids")
    grids = [np.arange(len(cells))] if is_stack else []
    return np.asarray(np.ravel_multi_index((*grids, *cells.T), shape), np.int64)


def _checked_rules(rules: dict[str, Any], has_elevation: bool, **query: Any) -> dict[str, Any]:
    """The rules with their defaults. A grid of one cell checks them, and the query's options."""
    unfit = [name for name in rules if name not in _RULES]
    if not unfit:
        probe = Grid(costs=[[1.0]], elevation=[[0.0]] if has_elevation else None, **rules)
        probe.distances((0, 0), **query)
        checked = probe._native.rules()
        unfit = [] if checked["moves"] in (4, 8) else [f"moves={checked['moves']!r}"]
    if unfit:
        raise ArgumentError(f"gridwave.cuda does not take `{unfit[0]}`; leave it out, or use a Grid")
    return {name: value for name, value in checked.items() if name in _RULES}


def _kernels(cp: Any, **constants: object) -> Any:
    """CuPy compiles them once for each set of constants."""
    options = ("--std=c++17", "--fmad=false", *(f"-D{name}={value}" for name, value in constants.items()))
    return cp.RawModule(code=Path(__file__).with_name("cuda.cu").read_text("ascii"), options=options)


@dataclass
class _Search:
    """One call, checked. Its costs and heights are stacks on the card, and its sources are on the host."""

    cp: Any
    shape: tuple[int, ...]
    costs: Any
    heights: Any
    sources: NDArray[np.int64]
    values: NDArray[np.float64]
    within: float
    real: np.dtype[Any]
    rules: dict[str, Any]

    @classmethod
    def of(
        cls, cp: Any, costs: Any, sources: Any, within: Any, initial: Any, dtype: Any, rules: dict[str, Any]
    ) -> "_Search":
        heights, initial = rules.pop("elevation", None), _on_host(cp, initial)
        rules = _checked_rules(
            rules, heights is not None, within=within, initial=None if initial is None else 0
        )
        costs, given = _floats(cp, costs, "costs")
        shape = costs.shape
        if len(shape) not in (2, 3) or 0 in shape or shape[-2] * shape[-1] > _arguments.MAX_CELLS:
            raise ArgumentError(
                f"`costs` has shape {shape}; it needs rows and columns, with 1 to {_arguments.MAX_CELLS}"
                " cells, and may have an axis of grids before them"
            )
        real = _arguments.distance_type(
            given if dtype is None and given == np.float32 else dtype, None, False
        )
        stack = costs.reshape(-1, *shape[-2:])
        if heights is not None:
            heights, _ = _floats(cp, heights, "elevation")
            if heights.shape not in (shape, shape[-2:]):
                raise ArgumentError(
                    f"`elevation` has shape {heights.shape}; it needs the grid's, {shape[-2:]}"
                )
            heights = cp.asarray(cp.broadcast_to(heights, stack.shape), real, order="C")
        sources = _source_indices(cp, sources, shape)
        values = _arguments.starting_values(initial, len(sources))
        limit = math.inf if within is None else float(within)
        return cls(cp, shape, stack, heights, sources, values, limit, real, rules)

    def run(self) -> Any:
        out = self.cp.empty(self.costs.shape, self.real)
        for grid in self._on_card(out):
            out[grid].set(self._on_cpu(grid))
        return out.reshape(self.shape)

    def _on_card(self, out: Any) -> list[int]:
        """Fill the maps, and return the grids that are left unfinished."""
        cp, (grids, rows, cols) = self.cp, self.costs.shape
        tiles = grids * math.ceil(rows / _TILE) * math.ceil(cols / _TILE)
        keys, lists = cp.full(tiles, _NONE, np.uint32), cp.empty(2 * tiles, np.uint32)
        rounds = cp.asarray(np.array([[0, 0, _NONE]] * 3, np.uint32))
        findings = cp.asarray(np.array([_NONE, 0, 0, 0], np.uint32))
        rules = cp.asarray(self._packed_rules(math.inf))
        heights = out if self.heights is None else self.heights
        fields = (self.costs, heights, out, rules, keys, lists, rounds, findings, *map(np.int32, out.shape))
        blocks = min(tiles, 8 * cp.cuda.Device().attributes["MultiProcessorCount"])
        survey, seed, one_round = map(self._module().get_function, ("survey", "seed", "one_round"))

        survey((blocks,), (_THREADS,), fields)
        found = findings.get()
        cheapest, dearest = (found[:2] ^ np.uint32(1 << 31)).view(np.float32).tolist()
        if self._may_overflow(dearest):
            return list(range(grids))
        rules.set(self._packed_rules(self._limit(cheapest, has_fractions=bool(found[2]))))
        if len(self.sources):
            cells, values = self._least_values()
            starts = cp.asarray(cells), cp.asarray(values), np.int64(len(cells))
            seed((math.ceil(len(cells) / _THREADS),), (_THREADS,), (*fields, *starts))
        if findings.get()[3]:
            return list(range(grids))

        lead = self._tile_crossing()
        for done in range(0, _FREE_ROUNDS + out.size // _CELLS_A_ROUND, _ROUNDS_A_LOOK):
            for number in range(done, done + _ROUNDS_A_LOOK):
                one_round((blocks,), (_THREADS,), (*fields, np.int32(number), lead))
            if not rounds.get()[(done + _ROUNDS_A_LOOK) % 3, 0]:
                return []
        return list(np.flatnonzero((keys.get() != _NONE).reshape(grids, -1).any(axis=1)).tolist())

    def _on_cpu(self, grid: int) -> NDArray[Any]:
        costs, heights = self.costs[grid].get(), None if self.heights is None else self.heights[grid].get()
        costs[np.isnan(costs)] = np.inf
        own = self.sources // costs.size == grid
        cells = np.transpose(np.unravel_index(self.sources[own] % costs.size, costs.shape))
        try:
            return Grid(costs=costs, elevation=heights, **self.rules).distances(
                cells, within=self.within, initial=self.values[own], dtype=self.real
            )
        except Error as error:
            raise type(error)(f"grid {grid}: {error}" if len(self.shape) == 3 else str(error)) from None

    def _module(self) -> Any:
        slope, names = self.rules["slope"], {4: "float", 8: "double"}
        return _kernels(
            self.cp,
            REAL=names[self.real.itemsize],
            COST=names[self.costs.dtype.itemsize],
            DIAGONALS=int(self.rules["moves"] == 8),
            MEAN=int(self.rules["step_cost"] == "mean"),
            CORNERS=self.rules["corners"],
            SLOPE="flat" if self.heights is None else slope if isinstance(slope, str) else "table",
            FEW_TILES=_FEW_TILES,
        )

    def _lengths(self) -> list[float]:
        """Those of a move along a column, along a row and, if there are any, diagonally."""
        height, width = self.rules["sampling"] or (1.0, 1.0)
        return [height, width, math.sqrt(height * height + width * width)][
            : 3 if self.rules["moves"] == 8 else 2
        ]

    def _packed_rules(self, limit: float) -> NDArray[Any]:
        """The kernel's `Rules`, and the pieces of any table of slopes."""
        lengths, kind = np.resize(self._lengths(), 3), np.finfo(self.real)
        points = [] if isinstance(slope := self.rules["slope"], str) else slope or []
        numbers = [*lengths * (0.5 if self.rules["step_cost"] == "mean" else 1.0), *1 / lengths]
        numbers += [min(limit, float(kind.max)), len(points)]
        # A slope that is beyond the table only by its rounding is allowed.
        rounding = 4 * float(kind.eps)
        for (at, factor), (later, then) in zip(points, [*points[1:], (math.inf, 0.0)], strict=False):
            numbers += [at, factor, (then - factor) / (later - at), at - abs(at) * rounding]
        numbers += [number for at, _ in points[-1:] for number in (0, 0, 0, at + abs(at) * rounding)]
        return np.array(numbers).astype(self.real)

    def _limit(self, cheapest: float, has_fractions: bool) -> float:
        """`within`, with the engine's allowance for rounding. A row of cells stands for these costs."""
        if self.within == math.inf:
            return self.within
        # The allowance counts no more moves than a grid has cells, nor ever more than 65,536.
        costs = np.full((1, min(self.costs[0].size + 1, 65536)), cheapest if cheapest < math.inf else 1.0)
        if has_fractions:
            costs[0, 0] = math.ceil(cheapest) + 0.5
        row = Grid(costs=costs, elevation=None if self.heights is None else 0 * costs, **self.rules)
        return row._native.within_rounding(self.within, self.values, self.real == np.float32)

    def _may_overflow(self, dearest: float) -> bool:
        """Whether a sum may be too large for a float, which the card would take for a cell not reached."""
        start = np.abs(self.values[np.isfinite(self.values)]).max(initial=0.0)
        longest = 4 * max(*self._lengths(), 1.0) * (1.0 if self.heights is None else 1e9)
        return not start + dearest * longest * self.costs[0].size < np.finfo(self.real).max

    def _least_values(self) -> tuple[NDArray[np.int64], NDArray[Any]]:
        """The sources, with the least starting value of any that is given twice."""
        if not self.values.any():
            return self.sources, self.values.astype(self.real)
        order = np.argsort(self.values)
        cells, firsts = np.unique(self.sources[order], return_index=True)
        return cells, self.values[order][firsts].astype(self.real)

    def _tile_crossing(self) -> np.float32:
        """What it usually costs to cross a tile. Only speed depends on it."""
        sample = self.costs.ravel()[:: self.costs.size // 1000 | 1].get()
        sample = sample[np.isfinite(sample)]
        usual = float(np.median(sample)) if sample.size else math.inf
        return np.float32(min(_TILE * usual * min(self._lengths()), 1e38))
