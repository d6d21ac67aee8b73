"""Refusals and notes, and the checks that keep C from misreading an argument."""
import logging
import operator
import re


class Error(ValueError):
    """A refusal. `code` is a fixed word, such as "bad_input"; the wording of `message` may change.

    `line` and `column` count from 1, and are 0 where the fault has no place in a text. From
    solve_many, `index` is that of the cube.
    """

    __module__ = "librubik"

    def __init__(self, code: str, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(code, message, line, column)
        self.code = code
        self.message = message
        self.line = line
        self.column = column
        self.index: int | None = None

    def __str__(self) -> str:
        cube = "" if self.index is None else f"cubes[{self.index}]: "
        place = f"line {self.line}, column {self.column}: " if self.column else ""
        return cube + place + self.message


def log(text: str) -> None:
    """The extension calls this with what the command line would print on standard error."""
    logging.getLogger("librubik").warning("%s", text)


def check_text(name: str, text: str) -> str:
    """The text, if it is the same in C."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if ("\0" in text or not text.isascii()) and (fault := re.search("[\0\ud800-\udfff]", text)):
        lines = re.split("\r\n|[\n\r\u2028\u2029]", text[:fault.start()].removeprefix("\ufeff"))
        what = "a NUL character" if fault[0] == "\0" else "a surrogate, which is not a character"
        raise Error("bad_input", f"{name} has {what}", len(lines), len(lines[-1]) + 1)
    return text


def check_number(name: str, number: int, least: int = 0, most: int = 2**31 - 1) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not least <= number <= most:
        raise Error("bad_argument", f"{name} must be from {least} to {most}, not {number}")
    return operator.index(number)


def check_size(size: int) -> int:
    return check_number("size", size, 2, 7)


def check_choice(name: str, word: str, words: tuple[str, ...]) -> int:
    """The word's index, which is its value in an enum of rubik.h."""
    if word not in words:
        raise Error("bad_argument", f"{name} must be {' or '.join(map(repr, words))}, not {word!r}")
    return words.index(word)
