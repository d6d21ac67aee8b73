"""A user with an empty home folder, who runs rubik-cli, or rubik-cli.exe under wine."""
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("RUBIK_BIN", ROOT / "build")).resolve()
ON_WINDOWS = (BIN / "rubik-cli.exe").exists()
DATA = ROOT / "tests" / "data"
PATIENCE = 120

FRESH = "".join(face * 9 for face in "URFDLB")
AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
SCRAMBLE = "D2 B' L2 U2 F R2 B' U2 F2 L' D' B U R' F2 D' L B' U2 R F"


def command_of(program: str) -> list[str]:
    return ["wine", f"{BIN / program}.exe"] if ON_WINDOWS else [str(BIN / program)]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def read_until(descriptor: int, mark: bytes) -> bytes:
    """What arrives up to the mark, which must come."""
    seen = b""
    deadline = time.monotonic() + PATIENCE
    while mark not in seen:
        ready, _, _ = select.select([descriptor], [], [], max(0, deadline - time.monotonic()))
        more = os.read(descriptor, 4096) if ready else b""
        if not more:
            raise AssertionError(f"{mark!r} never came, only {seen[-300:]!r}")
        seen += more
        if ON_WINDOWS:  # wine's console hides the cursor while it writes, and doubles each return
            seen = re.sub(rb"\x1b\[\?25[hl]|\r(?=\r)", b"", seen)
    return seen


class User(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.log = self.home / ".local/share/rubik/times"
        self.env = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
        self.env.update(HOME=folder.name, TERM="xterm", TZ="UTC")
        self.cache = self.home / ".cache/rubik"
        if ON_WINDOWS:
            self.log, self.cache = self.home / "Jürgen/rubik/times", self.home / "本地/rubik/cache"
            self.env.update({name: value for name, value in os.environ.items() if name.startswith("WINE")},
                            APPDATA=windows_path(self.home / "Jürgen"), LOCALAPPDATA=windows_path(self.home / "本地"),
                            LC_ALL="C.UTF-8")

    def start(self, *words: object, **options: Any) -> "subprocess.Popen[bytes]":
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen([*command_of("rubik-cli"), *map(str, words)], env=self.env, cwd=self.home,
                                   **{**pipes, **options})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def both(self, *words: object, stdin: str = "", status: int = 0, **options: Any) -> tuple[str, str]:
        """Standard output and standard error of a run that must end with this status."""
        process = self.start(*words, **options)
        out, err = process.communicate(stdin.encode(), PATIENCE)
        self.assertEqual(process.returncode, status, err)
        return (out or b"").decode(), err.decode()

    def out(self, *words: object, stdin: str = "") -> str:
        return self.both(*words, stdin=stdin)[0]

    def refusal(self, *words: object, status: int = 1, **options: Any) -> str:
        out, err = self.both(*words, status=status, **options)
        self.assertEqual(out, "")
        return err

    def paint_photos(self, state: str, names: list[str]) -> None:
        subprocess.run([*command_of("tests/paint_photos"), state, "0", *names], env=self.env, cwd=self.home,
                       check=True)

    def terminal(self) -> tuple[int, int]:
        """The end that the test reads, and the end for the program."""
        ends = pty.openpty()
        # Wine's console breaks lines at the edge, even in the middle of a colour's code.
        fcntl.ioctl(ends[0], termios.TIOCSWINSZ, struct.pack("4H", 50, 1000, 0, 0))
        for end in ends:
            self.addCleanup(os.close, end)
        return ends
