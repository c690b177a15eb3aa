"""The ``gridwave`` command, also run as ``python -m gridwave``."""

import signal
import sys

from ._native import run_command


def main() -> int:
    """Run the command line and return its exit code."""
    # Python's own handler only takes note of Ctrl-C, which would have to wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["gridwave", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
