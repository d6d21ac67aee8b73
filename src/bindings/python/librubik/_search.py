"""A search's options, checked once, and one call of the library with them."""
from collections.abc import Callable, Iterable

from . import _native
from ._cfop import Algorithms, check_algorithms
from ._cubes import Cube
from ._engine import Engine, Watch
from ._errors import Error, check_choice, check_number, check_text
from ._results import Solution, Stage

METRICS = ("htm", "qtm", "stm")
METHODS = ("shortest", "beginner", "cfop", "two-look")


def words_of(name: str, words: str | Iterable[str] | None) -> str | None:
    if words is None:
        return None
    return check_text(name, words if isinstance(words, str) else " ".join(words))


class Search:
    __slots__ = ("options", "allows_no_moves")

    def __init__(self, goal: str | None, colour: str | Iterable[str] | None, to: str | Cube | None,
                 moves: str | Iterable[str] | None, metric: str, method: str, max_length: int | None,
                 time_ms: int | None, optimal: bool, threads: int | None, algorithms: Algorithms = None,
                 small_tables: bool = False, known: str | None = None) -> None:
        # To the library a limit of 0 is none, so it is asked for 1.
        self.allows_no_moves = max_length == 0
        self.options = (
            None if goal is None else check_text("goal", goal),
            words_of("colour", colour),
            None if to is None else to.state if isinstance(to, Cube) else check_text("to", to),
            words_of("moves", moves),
            check_choice("metric", metric, METRICS),
            check_choice("method", method, METHODS),
            0 if max_length is None else check_number("max_length", max_length) or 1,
            0 if time_ms is None else check_number("time_ms", time_ms) or 1,
            optimal,
            0 if threads is None else check_number("threads", threads, 1),
            check_algorithms(algorithms),
            known,
            small_tables,
        )
        if method != "shortest" and (optimal or time_ms is not None):
            raise Error("bad_argument", f"the method {method!r} takes neither optimal nor time_ms")

    def call(self, engine: Engine, cube: tuple[str, str], watch: Watch, each: Callable[[str, int], None] | None,
             ) -> tuple[str, int, bool, str, list[tuple[str, str, str, str | None]]]:
        watch.check()
        try:
            found = _native.solve(engine.handle, cube, self.options, watch, watch.period, each)
            if not self.allows_no_moves or found[1] == 0:
                return found
        except Error as refusal:
            if not self.allows_no_moves or refusal.code != "limit_not_met":
                raise
        raise Error("limit_not_met", "there is no solution within 0 moves")

    def solve(self, engine: Engine, cube: tuple[str, str], watch: Watch, wants_all: bool) -> Solution:
        if wants_all:
            solutions: list[Solution] = []
            self.solve_each(engine, cube, watch, solutions.append)
            first = solutions[0]
            return Solution(first.moves, first.length, first.optimal, (), tuple(map(str, solutions)))
        moves, length, optimal, _, steps = self.call(engine, cube, watch, None)
        return Solution(moves, length, optimal, tuple([Stage(*step) for step in steps]) if steps else ())

    def solve_each(self, engine: Engine, cube: tuple[str, str], watch: Watch,
                   hear: Callable[[Solution], None]) -> None:
        shortest: int | None = None

        def each(moves: str, length: int) -> None:
            nonlocal shortest
            shortest = length if shortest is None else shortest
            watch.check()
            if length == 0 or not self.allows_no_moves:
                hear(Solution(moves, length, length == shortest))

        self.call(engine, cube, watch, each)
