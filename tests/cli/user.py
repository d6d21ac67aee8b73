"""A user with an empty home folder, who runs rubik-cli."""
import os
import pty
import select
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("RUBIK_BIN", ROOT / "build")).resolve() / "rubik-cli"
DATA = ROOT / "tests" / "data"
PATIENCE = 120

FRESH = "".join(face * 9 for face in "URFDLB")
AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
SCRAMBLE = "D2 B' L2 U2 F R2 B' U2 F2 L' D' B U R' F2 D' L B' U2 R F"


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
    return seen


class User(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.log = self.home / ".local/share/rubik/times"
        self.env = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
        self.env.update(HOME=folder.name, TERM="xterm", TZ="UTC")

    def start(self, *words: object, **options: Any) -> "subprocess.Popen[bytes]":
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen([str(PROGRAM), *map(str, words)], env=self.env, cwd=self.home,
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

    def terminal(self) -> tuple[int, int]:
        """The end that the test reads, and the end for the program."""
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends
