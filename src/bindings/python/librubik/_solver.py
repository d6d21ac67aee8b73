"""The Solver, and the one that the package's functions use."""
import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from threading import Event
from typing import Literal, overload

from . import _native, _threads, alg
from ._cfop import Advice, Algorithms, Review, Session, review_solve
from ._cubes import AnyCube, Cube, Input, Scramble, fields_of
from ._engine import Engine, Watch
from ._errors import Error, check_number, check_size, check_text
from ._results import Progress, Solution, TableSet
from ._search import Search

Metric = Literal["htm", "qtm", "stm"]
Method = Literal["shortest", "beginner", "cfop", "two-look"]
Words = str | Iterable[str] | None
Listener = Callable[[Progress], object] | None
ADVICE_SOLVES = 50  # as in rubik.h


def retrace(cube: AnyCube, size: int, niss: bool) -> str | None:
    """What undoes a big cube that came as moves."""
    if isinstance(cube, Scramble):
        return retrace(cube.moves, cube.cube.size, False)
    try:
        return alg.invert(cube, size=size, niss=niss) if isinstance(cube, str) and size > 3 else None
    except Error:  # it is a state
        return None


class Solver:
    """Holds the tables that searches need, and makes each when it is first used. They are kept
    between runs in `cache_folder`; with None, no file is written. Threads may share a solver."""

    def __init__(self, cache_folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = None if cache_folder is None else os.path.abspath(cache_folder)
        self._engine = Engine(os.fsencode(self._folder or ""))

    @property
    def cache_folder(self) -> str | None:
        return self._folder

    def __reduce__(self) -> str | tuple[type["Solver"], tuple[str | None]]:
        """So that multiprocessing can send `librubik.solve`, which is a bound method."""
        return "default_solver" if self is default_solver else (type(self), (self._folder,))

    def solve(
        self, cube: AnyCube, to: str | Cube | None = None, *, goal: str | None = None, colour: Words = None,
        moves: Words = None, metric: Metric = "htm", all: bool = False, max_length: int | None = None,
        time_ms: int | None = None, optimal: bool = False, method: Method = "shortest",
        threads: int | None = None, size: int = 3, input: Input = "any", niss: bool = False,
        progress: Listener = None, cancel: Event | None = None, algorithms: Algorithms = None,
        small_tables: bool = False,
    ) -> Solution:
        """Moves that solve the cube as it is held, or that reach `to` or a `goal`.

        The options are the flags of `rubik-cli solve`. With no limit given, it stops at 20 moves,
        or after a second with the best that it has. `progress` is called about every 10 ms. To
        stop the search, raise from that, set `cancel`, or press Ctrl+C.

        From the 4x4 up it spends a fixed effort. From the 5x5 up it may first make a larger table; with
        `small_tables` it makes none, and its solutions are a little longer.
        """
        search = Search(goal, colour, to, moves, metric, method, max_length, time_ms, optimal, threads, algorithms,
                        small_tables)
        return search.solve(self._engine, fields_of(cube, size, input, niss), Watch(progress, cancel), all)

    def solutions(
        self, cube: AnyCube, to: str | Cube | None = None, *, goal: str | None = None, colour: Words = None,
        moves: Words = None, metric: Metric = "htm", max_length: int | None = None, time_ms: int | None = None,
        threads: int | None = None, size: int = 3, input: Input = "any", niss: bool = False,
        progress: Listener = None, cancel: Event | None = None,
    ) -> Generator[Solution, None, None]:
        """Every shortest solution, or with `max_length` every one within it, shorter ones first.

        The search keeps only a little ahead, and stops when the iterator is closed or dropped.
        """
        search = Search(goal, colour, to, moves, metric, "shortest", max_length, time_ms, False, threads)
        fields = fields_of(cube, size, input, niss)
        stop = Event()
        watch = Watch(progress, cancel, stop)
        return _threads.stream(lambda put: search.solve_each(self._engine, fields, watch, put), watch.check, stop)

    @overload
    def solve_many(
        self, cubes: Iterable[AnyCube], to: str | Cube | None = ..., *, goal: str | None = ...,
        colour: Words = ..., moves: Words = ..., metric: Metric = ..., all: bool = ...,
        max_length: int | None = ..., time_ms: int | None = ..., optimal: bool = ..., method: Method = ...,
        threads: int | None = ..., size: int = ..., input: Input = ..., niss: bool = ...,
        progress: Listener = ..., cancel: Event | None = ..., keep_going: Literal[False] = ...,
        algorithms: Algorithms = ..., small_tables: bool = ...,
    ) -> list[Solution]: ...

    @overload
    def solve_many(
        self, cubes: Iterable[AnyCube], to: str | Cube | None = ..., *, goal: str | None = ...,
        colour: Words = ..., moves: Words = ..., metric: Metric = ..., all: bool = ...,
        max_length: int | None = ..., time_ms: int | None = ..., optimal: bool = ..., method: Method = ...,
        threads: int | None = ..., size: int = ..., input: Input = ..., niss: bool = ...,
        progress: Listener = ..., cancel: Event | None = ..., keep_going: bool, algorithms: Algorithms = ...,
        small_tables: bool = ...,
    ) -> Sequence[Solution | Error]: ...

    def solve_many(
        self, cubes: Iterable[AnyCube], to: str | Cube | None = None, *, goal: str | None = None,
        colour: Words = None, moves: Words = None, metric: Metric = "htm", all: bool = False,
        max_length: int | None = None, time_ms: int | None = None, optimal: bool = False,
        method: Method = "shortest", threads: int | None = None, size: int = 3, input: Input = "any",
        niss: bool = False, progress: Listener = None, cancel: Event | None = None, keep_going: bool = False,
        algorithms: Algorithms = None, small_tables: bool = False,
    ) -> Sequence[Solution | Error]:
        """Solves the cubes on all cores, and gives their solutions in order.

        A refusal stops the rest and is raised, with the cube's `index`. With `keep_going` it takes
        that cube's place in the list instead.
        """
        if isinstance(cubes, str):
            raise TypeError("cubes must be an iterable of cubes, not one str")
        given = list(cubes)
        cores = _threads.core_count() if threads is None else check_number("threads", threads, 1)
        workers = max(1, min(cores, len(given)))
        # Sharing out the cubes scales better than sharing each search.
        search = Search(goal, colour, to, moves, metric, method, max_length, time_ms, optimal, cores // workers,
                        algorithms, small_tables)
        stop = Event()
        watch = Watch(progress, cancel, stop)
        results: dict[int, Solution | Error] = {}
        fields: dict[int, tuple[str, str]] = {}

        def refuse(index: int, refusal: Error) -> None:
            refusal.index = index
            if not keep_going or refusal.code in ("cancelled", "bad_argument"):
                raise refusal
            results[index] = refusal

        def solve_one(index: int) -> None:
            try:
                if index in fields:
                    results[index] = search.solve(self._engine, fields[index], watch, all)
            except Error as refusal:
                refuse(index, refusal)

        # All are read first, so that a misprint is refused before any long search.
        for index, cube in enumerate(given):
            try:
                fields[index] = fields_of(cube, size, input, niss)
            except Error as refusal:
                refuse(index, refusal)
        _threads.share(solve_one, len(given), workers, stop)
        return [results[index] for index in range(len(given))]

    def hint(self, cube: AnyCube, *, method: Method = "shortest", size: int = 3, input: Input = "any",
             niss: bool = False, algorithms: Algorithms = None) -> str:
        """The next move in words: "Hint: R' - right face anticlockwise (3 moves, shortest)"."""
        fields = fields_of(cube, size, input, niss)
        search = Search(None, None, None, None, "htm", method, None, None, False, None, algorithms,
                        small_tables=True, known=retrace(cube, size, niss))
        return search.call(self._engine, fields, Watch(None), None)[3]

    def scramble(self, *, size: int = 3, seed: int | None = None, case: str | None = None) -> Scramble:
        """A random-state scramble, or one for a `case` of CFOP among such as "oll" or "pll:T,Ua".
        From the 5x5 up it is the WCA's random moves. A seed gives the first of `rubik-cli scramble --seed`."""
        if case is not None and size != 3:
            raise Error("bad_argument", "case is for a 3x3")
        seed = int.from_bytes(os.urandom(8), "big") if seed is None else check_number("seed", seed, 0, 2**64 - 1)
        cases = None if case is None else check_text("case", case)
        moves, state, chosen = _native.scramble(self._engine.handle, check_size(size), seed, cases)
        return Scramble(moves, Cube(state), chosen)

    def review(self, moves: str, scramble: AnyCube | None = None) -> Review:
        """The method, steps and splits of a solve. Each move may have its time in milliseconds, as in
        "R@0 U'@210". With no `scramble`, the text is a reconstruction, which starts with one."""
        cube = None if scramble is None else fields_of(scramble, 3, "any", False)
        if cube is not None and len(cube[0]) > 54:
            raise Error("bad_input", "only a 3x3's solve can be reviewed")
        return review_solve(self._engine.handle, cube, moves)[1]

    def review_session(self, solves: Iterable[str]) -> Session:
        """Reviews reconstructions, oldest first, and names what to work on. A refusal has its `index`."""
        if isinstance(solves, str):
            raise TypeError("solves must be an iterable of reconstructions, not one str")
        recent: deque[object] = deque(maxlen=ADVICE_SOLVES)
        reviews = []
        for index, text in enumerate(solves):
            try:
                handle, review = review_solve(self._engine.handle, None, text)
            except Error as refusal:
                refusal.index = index
                raise
            recent.append(handle)
            reviews.append(review)
        return Session(tuple(reviews), Advice(*_native.advise(*recent)))

    def tables(self) -> list[TableSet]:
        """The sets of tables, and whether each is in the cache folder."""
        return [TableSet(*row) for row in _native.list_tables(self._engine.handle)]

    def build_tables(self, name: str = "default", *, threads: int | None = None, progress: Listener = None,
                     cancel: Event | None = None) -> None:
        """Makes whatever is missing or damaged of a set."""
        count = 0 if threads is None else check_number("threads", threads, 1)
        watch = Watch(progress, cancel)
        watch.check()
        _native.build_tables(self._engine.handle, check_text("name", name), count, watch, watch.period)

    def clear_tables(self) -> int:
        """Deletes the cached tables, and gives the bytes that this freed."""
        return _native.clear_tables(self._engine.handle)


def usual_cache_folder() -> str | None:
    """The folder of rubik-cli and the window."""
    if sys.platform == "win32":
        places = [("LOCALAPPDATA", "rubik\\cache")]
    else:
        places = [("XDG_CACHE_HOME", "rubik"), ("HOME", ".cache/rubik")]
    for variable, below in places:
        if os.path.isabs(base := os.environ.get(variable, "")):
            return os.path.join(base, below)
    return None


default_solver: Solver = Solver(usual_cache_folder())
