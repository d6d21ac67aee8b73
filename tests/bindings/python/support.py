"""What the tests of the Python package share. scripts/check-python installs it and runs them."""
import os
import subprocess
import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import librubik

ROOT = Path(__file__).resolve().parents[3]
CLI = Path(os.environ.get("RUBIK_BIN", ROOT / "build")) / "rubik-cli"
SOLVED = "".join(face * 9 for face in "URFDLB")
SCRAMBLE = "D R D2 L' B2 D2 R F2 D2 L2 R' U R2 F U L2 U' B' R' F"
AN_HOUR = 3_600_000


def cli(*words: str) -> str:
    return subprocess.run([CLI, *words], check=True, stdout=subprocess.PIPE, text=True).stdout.rstrip("\n")


def run_python(code: str, **variables: str) -> tuple[int, str, str]:
    """The status, output and errors of a program of its own, which has imported librubik."""
    start = f"import librubik, os, signal, sys, threading, time\nSCRAMBLE = {SCRAMBLE!r}\nAN_HOUR = {AN_HOUR}\n"
    done = subprocess.run([sys.executable, "-W", "ignore::DeprecationWarning", "-c", start + code],
                          env={**os.environ, **variables}, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


class Case(unittest.TestCase):
    @contextmanager
    def assert_refused(self, code: str, words: str = "", place: tuple[int, int] = (0, 0)) -> Iterator[None]:
        with self.assertRaises(librubik.Error) as caught:
            yield
        self.assertEqual((caught.exception.code, caught.exception.line, caught.exception.column), (code, *place))
        self.assertIn(words, str(caught.exception))

    def assert_solves(self, cube: str | librubik.Cube, solution: librubik.Solution) -> None:
        self.assertTrue(librubik.apply(cube, solution.moves).solved, solution.moves)
