"""Algorithms: moves, in any form that `read` takes. A state is refused."""
from dataclasses import dataclass

from . import _native
from ._errors import check_size, check_text

__all__ = ["Info", "info", "invert", "mirror", "simplify"]


@dataclass(frozen=True)
class Info:
    """The length in each metric, how many repeats bring a cube back, and the pieces that move."""

    htm: int
    qtm: int
    stm: int
    order: int
    pieces: tuple[str, ...]
    cycles: str


def invert(moves: str, *, size: int = 3, niss: bool = False) -> str:
    """The moves that undo these."""
    return _native.alg_rewrite(check_text("moves", moves), 0, check_size(size), niss)


def mirror(moves: str, *, size: int = 3, niss: bool = False) -> str:
    """The moves with left for right."""
    return _native.alg_rewrite(check_text("moves", moves), 1, check_size(size), niss)


def simplify(moves: str, *, size: int = 3, niss: bool = False) -> str:
    """The moves, with turns of the same layers merged or cancelled."""
    return _native.alg_rewrite(check_text("moves", moves), 2, check_size(size), niss)


def info(moves: str, *, size: int = 3, niss: bool = False) -> Info:
    """What the moves cost, and what they do."""
    htm, qtm, stm, order, pieces, cycles = _native.alg_info(check_text("moves", moves), check_size(size), niss)
    return Info(htm, qtm, stm, order, tuple(pieces.split()), cycles)
