"""A screen with no monitor, a home with no files, and the viewer running on them."""
import os
import struct
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

BIN = Path(os.environ.get("RUBIK_BIN", Path(__file__).resolve().parents[2] / "build")).resolve()
PATIENCE = 30.0  # seconds; only a failure waits so long

Found = TypeVar("Found")
Colour = tuple[int, int, int]
Point = tuple[int, int]


def until(probe: Callable[[], Found], what: str) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


def after(moves: str, size: int = 3) -> str:
    """The state that moves make of a fresh cube."""
    command = [str(BIN / "rubik-cli"), "apply", moves, "--size", str(size)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def is_solved(state: str) -> bool:
    face = len(state) // 6
    return all(len(set(state[start:start + face])) == 1 for start in range(0, len(state), face))


class Picture:
    """The screen at one moment, from the X server's dump of it."""

    def __init__(self, dump: bytes) -> None:
        header = struct.unpack_from(">25I", dump)
        self.width: int = header[4]
        self.height: int = header[5]
        self.pixels = dump[header[0] + 12 * header[19]:]

    def at(self, x: int, y: int) -> Colour:
        blue, green, red = struct.unpack_from("BBB", self.pixels, 4 * (y * self.width + x))
        return red, green, blue

    def where(self, wanted: Callable[[Colour], bool], right: int = 0) -> list[Point]:
        """Every fourth pixel each way, left of `right`, that has such a colour."""
        return [(x, y) for y in range(0, self.height, 4) for x in range(0, right or self.width, 4)
                if wanted(self.at(x, y))]


class Desktop:
    command = [str(BIN / "rubik")]

    def __init__(self, width: int = 1280, height: int = 800) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="rubik-")
        self.home = Path(self.folder.name)
        self.size = f"{width}x{height}"
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", str(self.home),
             "-screen", "0", f"{self.size}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout is not None
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("XDG_", "SDL_", "WAYLAND_"))}
        self.env.update(HOME=str(self.home), DISPLAY=":" + self.server.stdout.readline().strip())
        self.programs: list[subprocess.Popen[bytes]] = []
        self.window = ""

    def close(self) -> None:
        for program in self.programs:
            program.kill()
            program.wait()
        self.server.terminate()
        self.server.communicate()
        self.folder.cleanup()

    def run(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self.env, capture_output=True,
                              text=True, timeout=PATIENCE).stdout.strip()

    def windows(self) -> set[str]:
        return set(self.run("xdotool", "search", "--onlyvisible", "--class", "rubik").split())

    def start(self, *arguments: object, **options: Any) -> "subprocess.Popen[bytes]":
        """Opens a window, and gives it the keys."""
        others = self.windows()
        if others:  # or their picture would pass for the new window's first frame
            self.move(others, 4)
            until(lambda: not any(self.picture().at(2, 2)), "the corner to be bare")
        command = [*self.command, "--window", self.size, *map(str, arguments)]
        with open(self.home / "out", "wb") as out, open(self.home / "err", "wb") as err:
            options = {"env": self.env, "stdout": out, "stderr": err, **options}
            self.programs.append(subprocess.Popen(command, **options))
        # The first frame comes after the last change of window that SDL makes.
        until(lambda: self.windows() - others and any(self.picture().at(2, 2)), "the first frame")
        self.move(others, 0)
        self.focus((self.windows() - others).pop())
        return self.programs[-1]

    def move(self, windows: set[str], offset: int) -> None:
        for window in windows:
            self.run("xdotool", "windowmove", window, offset, offset)

    def focus(self, window: str) -> None:
        self.window = window
        self.run("xdotool", "windowfocus", "--sync", window, "mousemove", 2, 2, "sleep", 0.3)

    def quit(self) -> None:
        """Fails unless the program ends well."""
        self.press("ctrl+q")
        status = self.programs[-1].wait(PATIENCE)
        if status != 0:
            raise AssertionError(f"the program ended with status {status}:\n{self.warnings()}")
        until(lambda: self.window not in self.windows(), "the window to go")

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", 15, *keys)

    def click(self, point: Point) -> None:
        self.run("xdotool", "mousemove", *point, "sleep", 0.05, "click", 1)

    def drag(self, start: Point, end: Point, button: int = 1, release: bool = True) -> None:
        steps: list[object] = []
        for part in range(1, 13):
            steps += ["mousemove", *(a + (b - a) * part // 12 for a, b in zip(start, end)), "sleep", 0.02]
        self.run("xdotool", "mousemove", *start, "mousedown", button, *steps, "sleep", 0.2,
                 *(["mouseup", button] if release else []))

    def set_clipboard(self, text: str) -> None:
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), env=self.env,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        until(lambda: self.clipboard() == text, "the clipboard")

    def clipboard(self) -> str:
        return self.run("xclip", "-o", "-selection", "clipboard")

    def state(self, key: str = "ctrl+c") -> str:
        self.set_clipboard("?")
        self.press(key)
        return until(lambda: self.clipboard().strip("?"), "the state to be copied")

    def printed(self) -> list[str]:
        return (self.home / "out").read_text().splitlines()

    def warnings(self) -> str:
        return (self.home / "err").read_text()

    def hint(self) -> str:
        before = len(self.printed())
        self.press("r")
        return until(lambda: [line for line in self.printed()[before:] if line.startswith("Hint:")], "a hint")[-1]

    def picture(self) -> Picture:
        return Picture((self.home / "Xvfb_screen0").read_bytes())

    def rest(self) -> Picture:
        """The picture, once it has stopped changing."""
        def unchanged() -> Picture | None:
            first = self.picture()
            time.sleep(0.3)
            return first if first.pixels == self.picture().pixels else None
        picture = until(unchanged, "the picture to rest")
        assert picture is not None
        return picture


class DesktopTest(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
