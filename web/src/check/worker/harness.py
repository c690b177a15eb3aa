"""Makes Pyodide behave as `python SCRIPT` does. It is loaded once; each `run` starts from a copy of that."""

import atexit
import collections
import functools
import gc
import importlib
import importlib.util
import io
import json
import os
import sys
import threading
import traceback
import types
from contextlib import suppress
from typing import Any, NoReturn

# What most programs, the wrapper and the tracer import. Loading these now takes no time from a run.
USUAL = "__future__ array ast bisect copy heapq itertools math pkgutil queue random re runpy string typing"
# The bridge to JavaScript keeps state outside the interpreter's memory, which a reset would leave dangling.
BRIDGE = {"js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core", "asyncio", "ctypes", "_ctypes"}
# A traceback shows only its last frames.
MOST_FRAMES = 200
# Python's usual limit, and the frames of this file.
RECURSION_LIMIT = 1000 + 2


class NotInPage(BaseException):
    """Its name in a traceback tells the page to decline."""


threads: list[threading.Thread] = []


def start_at_once(thread: Any) -> None:
    """A learner's one thread is there only for its larger stack."""
    if threads:
        raise NotInPage("threading")
    threads.append(thread)
    thread.join = lambda timeout=None: None
    with suppress(SystemExit):
        thread.run()


def cache_in_python() -> Any:
    """The `lru_cache` written in C recurses on the browser's small stack. Its twin in Python does not."""
    spec: Any = importlib.util.find_spec("functools")
    twin = importlib.util.module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    native, modules["_functools"] = modules["_functools"], None
    spec.loader.exec_module(twin)
    modules["_functools"] = native
    return twin._lru_cache_wrapper


def end(status: int) -> NoReturn:
    """Frees nothing, since to free a long chain of objects would recurse on the browser's stack."""
    atexit._run_exitfuncs()
    writers = {io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom}
    for stream in [sys.stdout, sys.stderr, *(it for it in gc.get_objects() if type(it) in writers)]:
        with suppress(AttributeError, OSError, ValueError):
            stream.flush()
    os._exit(status)


def show(error: BaseException) -> None:
    frames: collections.deque[types.TracebackType] = collections.deque(maxlen=MOST_FRAMES)
    frame = error.__traceback__
    while frame and (frame := frame.tb_next):
        frames.append(frame)
    traceback.print_exception(type(error), error, frames[0] if frames else None, file=sys.__stderr__)


def run() -> None:
    with open("/job", encoding="utf-8") as job:
        is_executed, sys.argv = json.load(job)
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
        "stdout": open(1, "w", encoding="utf-8", closefd=False),  # noqa: SIM115
        "stderr": open(2, "w", 1, encoding="utf-8", closefd=False),  # noqa: SIM115
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    try:
        with open(main.__file__, encoding="utf-8") as script:
            code = compile(script.read(), main.__file__, "exec", dont_inherit=True)
        if is_executed:
            exec(code, vars(main))
    except SystemExit as error:
        if isinstance(error.code, int | None):
            end(error.code or 0)
        print(error.code, file=sys.stderr)
        end(1)
    except BaseException as error:
        show(error)
        end(1)
    end(0)


for usual in USUAL.split():
    importlib.import_module(usual)
# Nor does it take a run's time to load what shows a traceback.
traceback.format_exception(SyntaxError())
vars(functools).update(_lru_cache_wrapper=cache_in_python())
setattr(threading.Thread, "start", start_at_once)  # noqa: B010
vars(threading).update(stack_size=lambda size=0: 0)
bridges: Any = dict.fromkeys(name for name in [*BRIDGE, *sys.modules] if name.split(".")[0] in BRIDGE)
sys.modules.update(bridges)
atexit._clear()
# Learners use it as infinity.
sys.maxsize = 2**63 - 1
sys.setrecursionlimit(RECURSION_LIMIT)
# Their descriptors are opened anew for each run, so these must never be closed.
FIRST_STREAMS = sys.stdin, sys.stdout, sys.stderr
gc.collect()
gc.freeze()
