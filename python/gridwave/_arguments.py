"""From what users give, such as any array or nested list, to exactly what the extension module takes."""

import numbers
import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import ArgumentError
from ._types import File

Shape = tuple[int, ...]

_MAX_CELLS = 2**31


def table(value: ArrayLike, name: str, shape: Shape | None = None) -> NDArray[Any]:
    """A 2-D array of booleans, integers or floats, in any layout, and of `shape` if that is given."""
    try:
        array = np.asarray(value)
        if array.dtype == object and all(isinstance(item, numbers.Real) for item in array.flat):
            array = array.astype(np.float64)
    except (ValueError, TypeError, OverflowError) as error:
        raise ArgumentError(f"`{name}` is not a table of numbers with rows of one length: {error}") from None
    if array.dtype.kind not in "biuf":
        raise ArgumentError(f"`{name}` holds values of type {array.dtype}; use booleans, integers or floats")
    if shape is not None and array.shape != shape:
        raise ArgumentError(f"`{name}` has shape {array.shape}; it needs the grid's, {shape}")
    if array.ndim != 2 or not 1 <= array.size <= _MAX_CELLS:
        raise ArgumentError(
            f"`{name}` has shape {array.shape}; it needs rows and columns, with 1 to {_MAX_CELLS} cells"
        )
    if array is not value and np.ma.is_masked(value):
        raise ArgumentError(f"`{name}` has masked cells; give them a value with .filled()")
    return array


def refuse(bad: NDArray[np.bool_], array: NDArray[Any], name: str, fix: str) -> None:
    """Raise an error that names the first bad cell, if there is one."""
    if bad.any():
        cell = divmod(int(bad.argmax()), bad.shape[1])
        raise ArgumentError(f"`{name}` is {array[cell]} at cell {cell}; use {fix}")


def passable(value: ArrayLike, shape: Shape | None = None) -> NDArray[np.bool_]:
    array = table(value, "passable", shape)
    if array.dtype.kind == "f":
        refuse(np.isnan(array), array, "passable", "0 for a wall and any other number for an open cell")
    elif array.dtype.kind == "b":
        # Such an array can hold any byte, and Rust's `bool` only 0 and 1.
        array = array.view(np.uint8)
    is_open: NDArray[np.bool_] = np.not_equal(array, 0, order="C")
    return is_open


def masks(value: ArrayLike) -> NDArray[np.uint8]:
    array = table(value, "masks")
    with np.errstate(invalid="ignore"):
        sides = array.astype(np.uint8, order="C")
    refuse((sides != array) | (sides > 15), array, "masks", "0 to 15: UP=1 | RIGHT=2 | DOWN=4 | LEFT=8")
    return sides


def costs(value: ArrayLike | None, shape: Shape) -> NDArray[np.float64] | None:
    if value is None:
        return None
    return np.require(table(value, "costs", shape), np.float64, ["C", "A"])


def flag(value: object, name: str) -> bool:
    """A boolean or an integer, as a `bool`. Anything else is likelier to be a slip than to mean true."""
    if not isinstance(value, (int, np.bool_, np.integer)):
        raise ArgumentError(f"`{name}` is {value!r:.60}; use True or False")
    return bool(value)


def file_path(value: File) -> str:
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise ArgumentError(f"`file` is {value!r:.60}; use a path, as a str or a pathlib.Path")
    return os.fsdecode(value)
