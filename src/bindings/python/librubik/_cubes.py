"""Reading, turning, checking and drawing cubes."""
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._errors import Error, check_choice, check_size, check_text

Input = Literal["any", "states", "moves"]
INPUTS = ("any", "states", "moves")


class Svg(str):
    """The text of an SVG file. A notebook shows it as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Cube:
    """A cube that turns can solve. `read` makes one from any text.

    `state` has a letter for each sticker, so 54 for a 3x3: the faces U, R, F, D, L and B, each row
    by row as it lies in the net. `colours` has the initials of the colours that those six letters
    stand for.
    """

    state: str
    colours: str = "WRGYOB"

    def __post_init__(self) -> None:
        if sorted(check_text("colours", self.colours)) != sorted("WRGYOB"):
            raise Error("bad_argument", "colours must be the letters of WRGYOB, in any order")
        _native.validate((check_text("state", self.state), self.colours))

    @property
    def size(self) -> int:
        return math.isqrt(len(self.state) // 6)

    @property
    def solved(self) -> bool:
        """Whether every face is of one colour."""
        return _native.validate((self.state, self.colours))

    def apply(self, moves: str, *, niss: bool = False) -> "Cube":
        """The cube after the moves."""
        return Cube(*_native.read(check_text("moves", moves), 0, 0, niss, (self.state, self.colours)))

    def net(self, *, ansi: bool = False) -> str:
        """The unfolded cube, as lines that `read` takes back; or in a terminal's colours."""
        return _native.format_net((self.state, self.colours), ansi)

    def __str__(self) -> str:
        return self.state

    def _repr_svg_(self) -> str:
        return str(image(self))


@dataclass(frozen=True)
class Scramble:
    """The moves, and a fresh cube after them. One for a case of CFOP has that case's id."""

    moves: str
    cube: Cube
    case: str | None = None

    def __str__(self) -> str:
        return self.moves


AnyCube = str | Cube | Scramble


def fields_of(cube: AnyCube, size: int, input: Input, niss: bool) -> tuple[str, str]:
    """The cube as the extension takes it."""
    if isinstance(cube, str):
        return _native.read(check_text("the cube", cube), check_size(size), check_choice("input", input, INPUTS), niss)
    given = cube.cube if isinstance(cube, Scramble) else cube
    if not isinstance(given, Cube):
        advice = "; solve_many takes several" if isinstance(cube, (list, tuple)) else ""
        raise TypeError(f"a cube must be a str, a Cube or a Scramble, not {type(cube).__name__}{advice}")
    return given.state, given.colours


def read(text: str, *, size: int = 3, input: Input = "any", niss: bool = False) -> Cube:
    """Reads a state, or moves that are made on a fresh cube of `size`. With `input`, nothing is
    guessed. With `niss`, round brackets hold moves on the inverse."""
    return Cube(*fields_of(text, size, input, niss))


def apply(cube: AnyCube, moves: str, *, size: int = 3, niss: bool = False) -> Cube:
    """The cube after the moves."""
    return Cube(*fields_of(cube, size, "any", niss)).apply(moves, niss=niss)


def validate(state: str | Cube) -> None:
    """Raises an Error that says what is wrong, unless this is a state that turns can solve."""
    fields_of(state, 3, "states", False)


def image(cube: AnyCube, *, view: Literal["3d", "net", "top"] = "3d", goal: str | None = None,
          arrows: bool = False, size: int = 3, input: Input = "any", niss: bool = False) -> Svg:
    """A picture. A goal greys what does not matter to it, and arrows show where pieces belong."""
    return Svg(_native.format_svg(
        fields_of(cube, size, input, niss), check_choice("view", view, ("3d", "net", "top")),
        None if goal is None else check_text("goal", goal), arrows))


def rotate(sides: Sequence[str], face: str, direction: str, *,
           bottom: Literal["flipped", "net"] = "flipped") -> list[str]:
    """Turns a face "CW" or "ACW". The sides are Front, Back, Left, Right, Top and Bottom."""
    if [len(check_text("a side", side)) for side in sides] != [9] * 6:
        raise Error("bad_input", "there must be six sides, each of nine letters or digits")
    return _native.rotate("".join(sides), check_text("face", face), check_text("direction", direction),
                          check_choice("bottom", bottom, ("flipped", "net")))
