"""What a solver gives."""
from dataclasses import dataclass
from typing import Literal

from . import _native


@dataclass(frozen=True)
class Stage:
    """One step of a method for people. In CFOP, `case` is the id of the case that it solves."""

    name: str
    moves: str
    why: str
    case: str | None = None


@dataclass(frozen=True)
class Solution:
    """`length` is in the metric that was asked for, and `optimal` says that nothing shorter exists.
    A method for people gives `stages`, and `all` gives `solutions`."""

    moves: str
    length: int
    optimal: bool
    stages: tuple[Stage, ...] = ()
    solutions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.moves


@dataclass(frozen=True)
class Progress:
    """A search has `best_length` and `lower_bound`. The making of tables has the other two."""

    activity: Literal["searching", "making_tables"]
    best_length: int | None
    lower_bound: int
    fraction: float
    seconds_left: float | None


@dataclass(frozen=True)
class TableSet:
    """`seconds` is roughly how long this machine takes to make it."""

    name: str
    purpose: str
    bytes: int
    seconds: float
    cached: bool


@dataclass(frozen=True)
class Goal:
    """A place to stop, for a cube of this size."""

    name: str
    purpose: str
    size: int


def goals() -> list[Goal]:
    """The named goals."""
    return [Goal(*row) for row in _native.list_goals()]
