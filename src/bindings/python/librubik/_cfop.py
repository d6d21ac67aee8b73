"""The cases of CFOP, one's own algorithms for them, and the reviews of solves."""
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from . import _native
from ._errors import Error, check_text

Algorithms = Mapping[str, str] | Iterable[str] | None


@dataclass(frozen=True)
class Case:
    """`id` is the usual number or name. The first of `algorithms` is in use, and is yours if `own`."""

    set: str
    id: str
    name: str
    group: str
    two_look: bool
    own: bool
    algorithms: tuple[str, ...]


def check_algorithms(algorithms: Algorithms) -> object:
    """The algorithms as the extension takes them. Each is checked against the case that it names."""
    if algorithms is None:
        return None
    if isinstance(algorithms, str):
        raise TypeError("algorithms must map names to moves, or be an iterable of moves, not one str")
    rows = algorithms.items() if isinstance(algorithms, Mapping) else (("", moves) for moves in algorithms)
    handle = _native.create_algorithms()
    for index, (name, moves) in enumerate(rows):
        try:
            _native.add_algorithm(handle, check_text("a case's name", name), check_text("an algorithm", moves))
        except Error as refusal:
            message = f"algorithms[{name or index!r}]: {refusal.message}"
            raise Error(refusal.code, message, refusal.line, refusal.column) from None
    return handle


def cases(which: str | None = None, *, algorithms: Algorithms = None) -> list[Case]:
    """All the cases, or those that a text such as "pll" or "oll:21-27,45" chooses."""
    chosen = None if which is None else check_text("the cases", which)
    return [Case(*row[:-1], tuple(row[-1])) for row in _native.list_cases(chosen, check_algorithms(algorithms))]


@dataclass(frozen=True)
class Split:
    """A stretch of a solve. Times are in seconds, and are 0 in a solve that has none."""

    name: str
    moves: str
    reached: bool
    turns: int
    shortest: str | None
    case: str | None
    looks: int
    start: float
    end: float
    recognition: float
    paused: float

    @property
    def fewest(self) -> int | None:
        """The length of `shortest`, where that was worked out."""
        return None if self.shortest is None else len(self.shortest.split())


@dataclass(frozen=True)
class Review:
    """`stages` are CFOP's four, whatever the `method`, and `steps` are that method's own."""

    method: str
    colour: str
    scramble: str
    text: str
    timed: bool
    whole: Split
    stages: tuple[Split, ...]
    steps: tuple[Split, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Advice:
    """`saving` is an estimate in seconds a solve, or `saving_turns` for solves without times.

    `cases` are for `scramble(case=...)`. `details` has lines of further advice, and the means by stage.
    """

    title: str
    reason: str
    saving: float
    cases: str | None
    saving_turns: float
    details: str


@dataclass(frozen=True)
class Session:
    """Each solve's review, and the one thing that would save the most time."""

    reviews: tuple[Review, ...]
    advice: Advice


def review_solve(solver: object, cube: tuple[str, str] | None, moves: str) -> tuple[object, Review]:
    """The extension's own form of the review, for `advise`, and ours."""
    handle, (method, colour, scramble, text, timed, rows) = _native.review(solver, cube, check_text("moves", moves))
    whole, *splits = (Split(*row) for row in rows)
    return handle, Review(method, colour, scramble, text, timed, whole, tuple(splits[:4]), tuple(splits[4:]))
