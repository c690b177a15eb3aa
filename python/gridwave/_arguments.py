"""From what users give, such as any array or nested list, to exactly what the extension module takes."""

import numbers
import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._errors import ArgumentError, CellError
from ._types import Shape

MAX_CELLS = 2**31
# What a map of `uint32` holds for a cell that was not reached.
NO_STEPS = 2**32 - 1

is_masked = np.ma.is_masked


def number_array(value: object, name: str) -> NDArray[Any]:
    """An array of booleans, integers or floats, in any layout. It is masked only if some value is."""
    try:
        array = _with_masks(value)
        array = array if is_masked(array) else np.asarray(array)
        if array.dtype == object and all(isinstance(item, numbers.Real) for item in np.ma.compressed(array)):
            array = array.astype(np.float64)
    except (ValueError, TypeError, OverflowError) as error:
        raise ArgumentError(f"`{name}` is not a table of numbers with rows of one length: {error}") from None
    if array.dtype.kind not in "biuf":
        raise ArgumentError(f"`{name}` holds values of type {array.dtype}; use booleans, integers or floats")
    return array


def _with_masks(value: Any) -> NDArray[Any]:
    """Like ``np.asanyarray``, but it keeps the masks of the rows of a list too."""
    array: NDArray[Any] = np.asanyarray(value)
    if array.ndim > 1 and isinstance(value, (list, tuple)):
        rows = value if array.ndim == 2 else list(map(_with_masks, value))
        if any(map(is_masked, rows)):
            array = np.ma.stack(rows)
    return array


def maybe_masked(value: ArrayLike, name: str, shape: Shape | None, axes: Shape = (2,)) -> NDArray[Any]:
    """An array with one of these numbers of axes, and of `shape` if that is given. It may be masked."""
    array = number_array(value, name)
    if shape is not None and array.shape != shape:
        raise ArgumentError(f"`{name}` has shape {array.shape}; it needs the grid's, {shape}")
    if array.ndim not in axes or not 1 <= array.size <= MAX_CELLS:
        wanted = "rows and columns" if axes == (2,) else "two or three axes"
        raise ArgumentError(
            f"`{name}` has shape {array.shape}; it needs {wanted}, with 1 to {MAX_CELLS} cells"
        )
    return array


def table(value: ArrayLike, name: str, shape: Shape | None = None) -> NDArray[Any]:
    """A 2-D array of booleans, integers or floats, in any layout, and of `shape` if that is given."""
    array = maybe_masked(value, name, shape)
    if is_masked(array):
        raise ArgumentError(f"`{name}` has masked cells; give them a value with .filled()")
    return array


def refuse(bad: NDArray[np.bool_], array: NDArray[Any], name: str, fix: str) -> None:
    """Raise an error that names the first bad cell, if there is one."""
    if bad.any():
        cell = tuple(map(int, np.unravel_index(bad.argmax(), bad.shape)))
        raise ArgumentError(f"`{name}` is {array[cell]} at cell {cell}; use {fix}")


def layers(
    passable: ArrayLike | None, costs: ArrayLike | None, shape: Shape | None = None, axes: Shape = (2,)
) -> tuple[Any, NDArray[np.bool_] | None, NDArray[np.floating[Any]] | None]:
    """The shape, the open cells, and the costs in reading order. A masked cell of either is a wall."""
    is_open = None if passable is None else _is_open(maybe_masked(passable, "passable", shape, axes))
    shape = shape if is_open is None else is_open.shape
    if costs is None:
        if is_open is None:
            raise ArgumentError(
                "`passable` holds nothing, and there are no `costs`; give either array, or both"
            )
        return shape, is_open, None
    floats = cost_table(costs, shape, axes)
    return floats.shape, is_open, floats.ravel()


def cost_table(value: ArrayLike, shape: Shape | None, axes: Shape = (2,)) -> NDArray[np.floating[Any]]:
    """Costs, with infinity where they are masked."""
    array = maybe_masked(value, "costs", shape, axes)
    return _floats(array, np.float32 if array.dtype == np.float32 else np.float64)


def to_save(
    value: ArrayLike, name: str, shape: Shape, walls: NDArray[np.bool_] | None = None
) -> NDArray[Any]:
    """A number for each cell in reading order: ``uint32`` if they are labels or steps, or else floats.

    In labels, -1 means none. Given `walls`, integers are taken for labels only if every wall has -1.
    """
    array = maybe_masked(value, name, shape)
    if array.dtype.kind == "f":
        return _floats(array, np.float64).ravel()
    numbers: NDArray[Any] = np.ma.filled(array.astype(np.float64), np.nan).ravel()
    is_none = np.isnan(numbers)
    marks_walls = walls is None or (walls.any() and (numbers[walls] == -1).all())
    if array.dtype == np.uint32:
        is_none |= numbers == NO_STEPS
    elif marks_walls and not (numbers < -1).any():
        is_none |= numbers == -1
    if (is_none | ((numbers >= 0) & (numbers < 2**31))).all():
        return np.where(is_none, NO_STEPS, numbers).astype(np.uint32)
    return np.where(is_none, np.nan, numbers)


def _is_open(array: NDArray[Any]) -> NDArray[np.bool_]:
    array = np.ma.filled(array, 0)
    if array.dtype.kind == "f":
        refuse(np.isnan(array), array, "passable", "0 for a wall and any other number for an open cell")
    elif array.dtype.kind == "b":
        # Such an array can hold any byte, and Rust's `bool` only 0 and 1.
        array = array.view(np.uint8)
    is_open: NDArray[np.bool_] = np.not_equal(array, 0, order="C")
    return is_open


def _floats(array: NDArray[Any], dtype: DTypeLike, missing: float = np.inf) -> NDArray[np.floating[Any]]:
    """The array as Rust can read it, with `missing` where it is masked. It makes one copy at most."""
    if not is_masked(array):
        return np.require(array, dtype, ["C", "A"])
    floats = np.ma.getdata(array).astype(dtype, order="C")
    np.copyto(floats, missing, where=np.ma.getmask(array))
    return floats


def with_nan(value: ArrayLike, name: str, shape: Shape | None = None) -> NDArray[np.floating[Any]]:
    """A table of floats, with NaN where it is masked."""
    return _floats(maybe_masked(value, name, shape), np.float64, np.nan)


def masks(value: ArrayLike) -> NDArray[np.uint8]:
    array = np.ma.filled(maybe_masked(value, "masks", None), 0)
    with np.errstate(invalid="ignore"):
        sides: NDArray[np.uint8] = array.astype(np.uint8, order="C")
    refuse((sides != array) | (sides > 15), array, "masks", "0 to 15: UP=1 | RIGHT=2 | DOWN=4 | LEFT=8")
    return sides


def opaque(value: ArrayLike, shape: Shape) -> NDArray[np.uint8]:
    """A byte for each cell, 0 where it is clear. An array of booleans is not copied."""
    array = table(value, "opaque", shape)
    if array.dtype.kind == "f":
        refuse(np.isnan(array), array, "opaque", "True or False")
    return (array if array.dtype.kind == "b" else array != 0).view(np.uint8)


def true_cells(value: object) -> tuple[Shape, NDArray[np.int64]] | None:
    """The shape of a table of booleans, and the indices of its true cells. `None` for anything else."""
    try:
        array = number_array(value, "")
    except ArgumentError:
        return None
    if array.dtype.kind != "b" or array.ndim < 2:
        return None
    return array.shape, np.flatnonzero(np.ma.filled(array, False)).astype(np.int64, copy=False)


def initial(value: ArrayLike | None) -> NDArray[np.floating[Any]] | None:
    """Starting values. A masked one leaves its source out."""
    if value is None:
        return None
    array = np.atleast_1d(number_array(value, "initial"))
    if array.ndim != 1:
        raise ArgumentError(
            f"`initial` has shape {array.shape}; give one value for each source, as values[mask] does"
        )
    return _floats(array, np.float64)


def starting_values(value: ArrayLike | None, count: int) -> NDArray[np.float64]:
    """`initial`, checked, for so many sources that no `Grid` sees together. By default, zeros."""
    given = initial(value)
    values = np.zeros(count) if given is None else np.asarray(given, np.float64)
    if values.shape != (count,) or not (values > -np.inf).all():
        raise ArgumentError(f"`initial` needs one number for each of the {count} sources, and no NaN")
    return values


def source_cells(sources: Any, shape: Shape) -> NDArray[np.int64]:
    """One cell or many, all inside a grid of this shape, as an ``(n, 2)`` array."""
    if is_masked(sources):
        raise ArgumentError("`sources` has masked values; leave those cells out")
    if not (isinstance(sources, np.ndarray) and sources.dtype.kind == "i" and sources.shape[1:] == (2,)):
        listed = list(sources) if np.iterable(sources) else [sources]
        listed = [listed] if listed and np.ndim(listed[0]) == 0 else listed
        sources = [_native.coordinates(cell) for cell in listed]
    cells = np.array(sources, np.int64).reshape(-1, 2)
    if len(outside := cells[((cells < 0) | (cells >= shape)).any(axis=1)]):
        raise CellError(f"source {tuple(outside[0].tolist())} is outside the grid of shape {shape}")
    return cells


def distance_type(dtype: DTypeLike | None, out: object, counts_steps: bool) -> np.dtype[Any]:
    """The type of a distance map: the one asked for, or else `out`'s if allowed, or else ``float64``."""
    fit = [np.float64, np.float32, *([np.uint32] if counts_steps else [])]
    if dtype is None:
        return out.dtype if isinstance(out, np.ndarray) and out.dtype in fit else np.dtype(np.float64)
    try:
        number = np.dtype(dtype)
    except (TypeError, ValueError):
        number = np.dtype(object)
    if number not in fit:
        steps = "np.uint32 if every move costs 1 and there is no `initial`"
        raise ArgumentError(f"`dtype` is {dtype!r:.60}; use np.float64, np.float32, or {steps}")
    return number


def distance_map(value: ArrayLike, shape: Shape) -> NDArray[Any]:
    """A map of ``uint32``, ``float32`` or ``float64``. One that `Grid.distances` returned is not copied."""
    array = maybe_masked(value, "distances", shape, (2, 3))
    if array.dtype.kind == "f":
        return _floats(array, np.float32 if array.itemsize == 4 else np.float64)
    if array.dtype != np.uint32:
        wide = array.astype(np.float64)
        fix = "a map as Grid.distances returned it"
        refuse(np.ma.filled((wide < 0) | (wide > NO_STEPS), False), array, "distances", fix)
    return np.require(np.ma.filled(array.astype(np.uint32, copy=False), NO_STEPS), None, ["C", "A"])


def pairs(value: ArrayLike, name: str, pair: str) -> NDArray[np.float64]:
    """One pair of numbers, or a table of them."""
    try:
        array = np.asarray(value)
    except ValueError:
        array = np.asarray(None)
    if array.shape == (0,):
        array = array.reshape(0, 2)
    if array.dtype.kind not in "iuf" or array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ArgumentError(f"`{name}` is {value!r:.60}; use one {pair}, or a list of them")
    if is_masked(value):
        raise ArgumentError(f"`{name}` has masked values; leave those {name} out")
    return array.astype(np.float64, order="C")


def flag(value: object, name: str) -> bool:
    """A boolean or an integer, as a `bool`. Anything else is likelier to be a slip than to mean true."""
    if not isinstance(value, (int, np.bool_, np.integer)):
        raise ArgumentError(f"`{name}` is {value!r:.60}; use True or False")
    return bool(value)


def file_path(value: object) -> str:
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise ArgumentError(f"`file` is {value!r:.60}; use a path, as a str or a pathlib.Path")
    return os.fsdecode(value)
