"""The exceptions, which the extension module raises too."""


class Error(ValueError):
    """A bad value. The message names the cell or argument, and the fix."""


class ArgumentError(Error):
    """An array or option is not valid: a wrong shape, NaN, a negative cost, an ``out`` of another type."""


class CellError(Error):
    """A cell is not one integer for each axis, is outside the grid, or is a source on a wall."""

    _source_on_wall: tuple[int, int] | None = None


class FormatError(Error):
    """A map file or a pickle cannot be read."""
