"""The stored form of grids and results.

A state is a `dict` of plain values with a version, and its arrays are little-endian bytes in reading
order, so it depends on neither the processor nor NumPy's version. Every release reads every earlier version.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numpy.typing import NDArray

from ._errors import FormatError
from ._native import VERSION

State = dict[str, Any]

FORMAT_VERSION = 1


def state(**fields: object) -> State:
    return {"version": FORMAT_VERSION, **fields}


def pack(array: NDArray[Any], dtype: str) -> bytes:
    return array.astype(dtype, copy=False).tobytes()


@contextmanager
def reading(state: State, what: str) -> Iterator[None]:
    """Check a state's version, and report whatever goes wrong in restoring it as a damaged pickle."""
    version = state.get("version") if isinstance(state, dict) else None
    if not isinstance(version, int) or version < 1:
        raise FormatError(f"this pickled {what} is damaged: it has no format version")
    if version > FORMAT_VERSION:
        raise FormatError(
            f"this {what} was pickled in format version {version}, and gridwave {VERSION} reads up to "
            f"version {FORMAT_VERSION}; upgrade gridwave"
        )
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise FormatError(f"this pickled {what} is damaged: {error!r}") from None
