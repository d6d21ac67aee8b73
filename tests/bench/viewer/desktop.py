"""A virtual screen, and one program on it that is watched from outside."""

from __future__ import annotations

import mmap
import os
import re
import signal
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1280, 800


@dataclass
class Screen:
    display: str
    memory: mmap.mmap
    origin: int

    def shows_cube(self) -> bool:
        """Whether a row across the middle has a run of strongly coloured pixels."""
        start = self.origin + HEIGHT // 2 * WIDTH * 4
        row = self.memory[start:start + WIDTH * 4]
        pixels = zip(row[0::64], row[1::64], row[2::64])
        return sum(max(pixel) - min(pixel) > 100 for pixel in pixels) > 4

    def xdotool(self, *words: str) -> str:
        env = os.environ | {"DISPLAY": self.display}
        done = subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True, check=True, timeout=20)
        return done.stdout


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", str(folder)]
    command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            display = ":" + server.stdout.readline().strip()
            with open(folder / "Xvfb_screen0", "rb") as file:
                memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            header = struct.unpack(">25I", memory[:100])  # an XWD file: the header, colours, pixels
            yield Screen(display, memory, header[0] + 12 * header[19])
        finally:
            server.terminate()


@dataclass
class Program:
    pid: int
    first_frame: float  # seconds from its start

    def resident_mib(self) -> float:
        found = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        assert found is not None
        return int(found[1]) / 1024

    def cpu_seconds(self) -> float:
        return time.clock_gettime((~self.pid << 3) | 2)  # Linux's clock of a whole process

    def main_thread_seconds(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e9

    def solver_seconds(self) -> float:
        """Its threads come and go, so this is what is left after those that draw."""
        drawing = 0
        for task in Path(f"/proc/{self.pid}/task").iterdir():
            try:
                if task.name == str(self.pid) or (task / "comm").read_text().startswith("llvmpipe"):
                    drawing += int((task / "schedstat").read_text().split()[0])
            except (FileNotFoundError, ProcessLookupError):
                continue  # the thread has just ended
        return self.cpu_seconds() - drawing / 1e9

    def load(self, seconds: float) -> float:
        """The part of one core that it takes over the next seconds."""
        before = self.cpu_seconds()
        time.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds


@contextmanager
def running(screen: Screen, command: list[str], home: Path, extra: dict[str, str] | None = None) -> Iterator[Program]:
    """Starts a program as the user who lives in `home`, and waits for its cube."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "SDL_", "WAYLAND_"))}
    env |= {"HOME": str(home), "XDG_CACHE_HOME": str(home / "cache"), "DISPLAY": screen.display} | (extra or {})
    home.mkdir(exist_ok=True)
    deadline = time.monotonic() + 30
    while screen.shows_cube() and time.monotonic() < deadline:  # the program before this one
        time.sleep(0.01)
    began = time.monotonic()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            while not screen.shows_cube():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit(f"{command[0]} showed no cube")
                time.sleep(0.002)
            yield Program(process.pid, time.monotonic() - began)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
