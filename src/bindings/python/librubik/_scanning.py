"""Reading a real cube, from pictures or from a robot's readings."""
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _native
from ._cubes import Cube
from ._errors import Error, check_number, check_size

LONGEST_SIDE = 32768


@dataclass(frozen=True)
class Scan:
    """The legal cube that fits best. Unless it is `sure` it is only a guess, and somebody should
    check the places of its state that are `doubtful`.

    For each of U, R, F, D, L and B, `pictures` has the index of the picture that showed it, and
    `turns` the clockwise quarter turns that bring that upright.
    """

    cube: Cube
    sure: bool
    doubtful: tuple[int, ...]
    pictures: tuple[int, ...]
    turns: tuple[int, ...]


def scan_of(cube: tuple[str, str], sure: bool, doubts: bytes, pictures: bytes, turns: bytes) -> Scan:
    doubtful = tuple(place for place, doubt in enumerate(doubts) if doubt)
    return Scan(Cube(*cube), sure, doubtful, tuple(pictures), tuple(turns))


def pixels_of(number: int, picture: Any) -> tuple[int, int, bytes]:
    """The width, the height, and a copy of the pixels without alpha."""
    if isinstance(picture, (str, os.PathLike)):
        raise TypeError(f"picture {number} must be pixels: open its file first, as with PIL.Image.open")
    if hasattr(picture, "convert"):  # Pillow's
        picture = (*picture.size, picture.convert("RGB").tobytes())
    view = memoryview(picture[2] if isinstance(picture, tuple) else picture)
    shape = view.shape or ()
    if isinstance(picture, tuple):
        width, height, _ = picture
    else:
        height, width = shape[:2] if len(shape) == 3 else (0, 0)
    if view.format != "B" or view.nbytes == 0 or view.nbytes not in (3 * width * height, 4 * width * height):
        raise Error("bad_argument", f"picture {number} must have rows of pixels, each of 3 or 4 bytes", number)
    pixels = bytearray(view)
    if len(pixels) == 4 * width * height:
        del pixels[3::4]
    return (check_number("a picture's width", width, 1, LONGEST_SIDE),
            check_number("a picture's height", height, 1, LONGEST_SIDE), bytes(pixels))


def scan(pictures: Iterable[object], *, size: int | None = None) -> Scan:
    """Reads a cube from a picture of each face, in any order and any way up. Check `sure`.

    A picture is a Pillow image, an array of bytes shaped (height, width, 3 or 4), or the tuple
    (width, height, bytes). Its channels are red, green and blue, and it must not be mirrored.
    """
    pixels = [pixels_of(number, picture) for number, picture in enumerate(pictures, 1)]
    if len(pixels) != 6:
        raise Error("bad_argument", f"a scan needs six pictures, not {len(pixels)}")
    return scan_of(*_native.scan(0 if size is None else check_size(size), *pixels))


def scan_colours(colours: Iterable[Iterable[int]]) -> Scan:
    """The same from red, green and blue for each sticker, in the order of a state's."""
    rgb = bytearray()
    for number, colour in enumerate(colours, 1):
        rgb.extend([check_number(f"a channel of sticker {number}", value, 0, 255) for value in colour])
        if len(rgb) != 3 * number:
            raise Error("bad_argument", f"sticker {number} must have three channels")
    return scan_of(*_native.scan_colours(bytes(rgb)))
