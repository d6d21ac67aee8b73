"""Searches on other threads: many at once, or one whose results are taken as they are wanted."""
import os
import queue
import threading
from collections.abc import Callable, Generator
from typing import TypeVar

from ._errors import Error

T = TypeVar("T")

# No wait is longer, since Ctrl+C does not end one on Windows.
POLL_SECONDS = 0.05
RESULTS_AHEAD = 256


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share(work: Callable[[int], None], count: int, threads: int, stop: threading.Event) -> None:
    """Calls `work` with each index. The first exception sets `stop`, and is raised here."""
    indexes = iter(range(count))
    taking = threading.Lock()
    failures: list[BaseException] = []

    def take() -> int | None:
        with taking:
            return None if stop.is_set() else next(indexes, None)

    def serve() -> None:
        try:
            while (index := take()) is not None:
                work(index)
        except BaseException as failure:
            failures.append(failure)
            stop.set()

    workers = [threading.Thread(target=serve, name="librubik") for _ in range(threads)]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            while worker.is_alive():
                worker.join(POLL_SECONDS)
    finally:
        stop.set()
    if failures:
        raise failures[0]


def stream(produce: Callable[[Callable[[T], None]], object], check: Callable[[], None],
           stop: threading.Event) -> Generator[T, None, None]:
    """Yields what `produce` passes to its argument. It runs on a thread, and waits when it is far
    ahead. `check` raises when it should give up, which it must do once `stop` is set."""
    results: queue.SimpleQueue[tuple[T] | BaseException | None] = queue.SimpleQueue()
    room = threading.Semaphore(RESULTS_AHEAD)
    process = os.getpid()

    def put(result: T) -> None:
        check()
        while not room.acquire(timeout=POLL_SECONDS):
            check()
        results.put((result,))

    def serve() -> None:
        try:
            produce(put)
            results.put(None)
        except BaseException as failure:
            results.put(failure)

    try:
        threading.Thread(target=serve, name="librubik", daemon=True).start()
        while os.getpid() == process:
            try:
                taken = results.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            if taken is None:
                return
            if isinstance(taken, BaseException):
                raise taken
            check()
            room.release()
            yield taken[0]
        raise Error("bad_argument", "this search was left in the parent process by a fork")
    finally:
        stop.set()
