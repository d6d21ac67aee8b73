"""One solver of the library, and how its calls are stopped: by the caller, a fork or Python's exit."""
import atexit
import os
import threading
import time
import weakref
from collections.abc import Callable

from . import _native
from ._errors import Error
from ._results import Progress

# The library reports about every 10 ms. Without a callback, one in five is enough to stop it.
QUIET_PERIOD = 5
EXIT_PATIENCE_SECONDS = 2


class Engine:
    """Holds the library's solver, which a fork may replace."""

    def __init__(self, cache_folder: bytes) -> None:
        self.cache_folder = cache_folder
        self.handle = _native.create_solver(cache_folder)
        _engines.add(self)


class Watch:
    """Hears the library's reports, and stops the work by raising."""

    __slots__ = ("progress", "events", "period")

    def __init__(self, progress: Callable[[Progress], object] | None, *events: threading.Event | None) -> None:
        self.progress = progress
        self.events = events
        self.period = QUIET_PERIOD if progress is None else 1

    def check(self) -> None:
        if _exiting and threading.current_thread().daemon:
            raise SystemExit  # which ends a thread quietly
        for event in self.events:
            if event is not None and event.is_set():
                raise Error("cancelled", "the call was cancelled")

    def __call__(self, activity: int, best: int, lower_bound: int, fraction: float, seconds: float) -> None:
        if self.progress is not None:
            self.progress(Progress("making_tables" if activity else "searching", best if best >= 0 else None,
                                   lower_bound, fraction, seconds if seconds >= 0 else None))
        self.check()


_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()
_abandoned: list[object] = []
_exiting = False


@atexit.register
def _stop_daemons() -> None:
    """Python is about to end any thread that asks for the GIL. In the middle of a search, that
    would free a stack which the search's other threads still read."""
    global _exiting
    _exiting = True
    deadline = time.monotonic() + EXIT_PATIENCE_SECONDS
    while any(_native.is_busy(engine.handle) for engine in _engines) and time.monotonic() < deadline:
        time.sleep(0.005)


def _after_fork() -> None:
    """An idle solver is kept, so children share its tables. A busy one may be locked for ever."""
    for engine in _engines:
        if _native.is_busy(engine.handle):
            _abandoned.append(engine.handle)
            engine.handle = _native.create_solver(engine.cache_folder)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
