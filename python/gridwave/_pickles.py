"""The stored form of grids and results.

A state is a `dict` of plain values with a version, and its arrays are little-endian bytes in reading
order, so it depends on neither the processor nor NumPy's version. Every release reads every earlier version.
From version 2, a state has a checksum. Version 3 adds elevations, links, a lattice's rules, a path's points
and turns, the direction of routes and coordinate systems, and holds a pictured maze with its margin settled.
"""

import json
import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import MAX_CELLS
from ._errors import FormatError
from ._native import VERSION
from ._types import Shape

State = dict[str, Any]

FORMAT_VERSION = 3


def state(**fields: object) -> State:
    fields = {"version": FORMAT_VERSION, **fields}
    return {**fields, "checksum": _checksum(fields)}


def _checksum(state: State) -> int:
    """It covers the plain values. A grid or path among them has a state and a checksum of its own."""
    text = json.dumps(
        {**state, "checksum": None},
        sort_keys=True,
        default=lambda value: zlib.crc32(value) if isinstance(value, bytes) else None,
    )
    return zlib.crc32(text.encode())


def pack(array: NDArray[Any], dtype: str) -> bytes:
    return array.astype(dtype, copy=False).tobytes()


def pack_floats(array: NDArray[Any] | None) -> bytes | None:
    return None if array is None else pack(array, "<f8")


def floats(stored: bytes | None, shape: Shape) -> NDArray[np.float64] | None:
    """The reverse of `pack_floats`."""
    return (
        None if stored is None else np.frombuffer(stored, "<f8").astype(np.float64, copy=False).reshape(shape)
    )


def pack_mask(mask: NDArray[np.bool_] | None) -> bytes | None:
    return None if mask is None else np.packbits(mask).tobytes()


def mask(stored: bytes | None, shape: Shape) -> NDArray[np.bool_] | None:
    """The reverse of `pack_mask`, in reading order."""
    if stored is None:
        return None
    return np.unpackbits(np.frombuffer(stored, "u1"), count=math.prod(shape)).view(np.bool_)


@contextmanager
def reading(state: State, what: str) -> Iterator[None]:
    """Check a state's version, and report whatever goes wrong in restoring it as a damaged pickle."""
    version = state.get("version") if isinstance(state, dict) else None
    if type(version) is not int or version < 1:
        raise FormatError(f"this pickled {what} is damaged: it has no format version")
    if version > FORMAT_VERSION:
        raise FormatError(
            f"this {what} was pickled in format version {version}, and gridwave {VERSION} reads up to "
            f"version {FORMAT_VERSION}; upgrade gridwave"
        )
    try:
        if version > 1 or "checksum" in state:
            expect(state["checksum"] == _checksum(state), "checksum")
        yield
    except MemoryError:
        raise
    except Exception as error:
        raise FormatError(f"this pickled {what} is damaged: {error!r}") from None


def expect(is_sound: object, field: str) -> None:
    if not is_sound:
        raise ValueError(f"unfit {field}")


def shape(stored: Any) -> Shape:
    expect(len(stored) in (2, 3) and all(type(size) is int and size > 0 for size in stored), "shape")
    expect(math.prod(stored) <= MAX_CELLS, "shape")
    return tuple(stored)


def cells(stored: Any, shape: Shape) -> tuple[tuple[int, int], ...]:
    expect(isinstance(stored, (tuple, list)), "cells")
    for row, col in stored:
        expect(type(row) is type(col) is int and 0 <= row < shape[0] and 0 <= col < shape[1], "cells")
    return tuple((row, col) for row, col in stored)
