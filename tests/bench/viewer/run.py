#!/usr/bin/env python3
"""Measures the window at 1280x800 under Xvfb, beside other programs, and prints Markdown tables."""

from __future__ import annotations

import argparse
import math
import random
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from desktop import HEIGHT, WIDTH, Program, Screen, running, virtual_screen

PAUSE = 0.04  # if the window waits this long before it begins a frame, it is resting between two moves


class Frame(NamedTuple):
    shown: float
    seconds: float
    draw_calls: float
    own_allocations: float
    other_allocations: float


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.0f} ms ({min(seconds) * 1000:.0f}-{max(seconds) * 1000:.0f})"


def median_and_99th(seconds: list[float]) -> str:
    worst = sorted(seconds)[math.ceil(len(seconds) * 0.99) - 1]
    return f"{statistics.median(seconds) * 1000:.1f} / {worst * 1000:.1f} ms"


def wait_until_idle(program: Program) -> None:
    """Gives up after a few seconds: some programs never stop drawing."""
    for _ in range(8):
        if program.load(0.5) < 0.05:
            return


def measure_starts(screen: Screen, commands: list[list[str]], folder: Path, runs: int) -> None:
    """The programs take turns, so that a busy spell of the machine falls on them alike."""
    homes = [folder / f"home-{number}" for number in range(len(commands))]
    resident = []
    for command, home in zip(commands, homes):
        with running(screen, command, home) as program:  # fills the user's caches
            wait_until_idle(program)
        with running(screen, command, home) as program:
            wait_until_idle(program)
            resident.append(program.resident_mib())
    later: list[list[float]] = [[] for _ in commands]
    first: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for number, command in enumerate(commands):
            with running(screen, command, homes[number]) as program:
                later[number].append(program.first_frame)
            with running(screen, command, folder / "newcomer") as program:
                first[number].append(program.first_frame)
            shutil.rmtree(folder / "newcomer")
    table("Program", "First frame", "On the very first run", "Resident memory")
    for number, command in enumerate(commands):
        row(Path(command[0]).name, spread(later[number]), spread(first[number]), f"{resident[number]:.0f} MiB")


def focus(screen: Screen, program: Program) -> str:
    window = screen.xdotool("search", "--onlyvisible", "--pid", str(program.pid)).split()[-1]
    screen.xdotool("windowfocus", "--sync", window, "mousemove", "3", str(HEIGHT // 2))
    return window


def start_autosolve(screen: Screen, shuffle: bool = True) -> None:
    screen.xdotool("key", "X" if shuffle else "Escape", "sleep", "2", "key", "Z", "sleep", "0.3")


def report_autosolve(name: str, screen: Screen, program: Program, log: Path, solves: int,
                     shuffle: bool = True) -> None:
    wait_until_idle(program)
    focus(screen, program)
    frames: list[Frame] = []
    searched = watched = drawing = 0.0
    for _ in range(solves):
        start_autosolve(screen, shuffle)
        began, before, before_in_all = time.monotonic(), program.solver_seconds(), program.cpu_seconds()
        time.sleep(5)
        solving = max(program.solver_seconds() - before, 0)
        searched += solving
        drawing += program.cpu_seconds() - before_in_all - solving
        watched += time.monotonic() - began
        logged = (Frame(*map(float, line.split())) for line in log.read_text().split("\n")[:-1])
        frames += [frame for frame in logged if frame.shown > began]
    gaps = [b.shown - a.shown for a, b in zip(frames, frames[1:]) if b.shown - b.seconds - a.shown < PAUSE]
    if not gaps:
        raise SystemExit("autosolve showed nothing")
    row(
        name,
        f"{searched / watched:.0%}",
        str(len(frames)),
        f"{1 / statistics.mean(gaps):.1f}",
        median_and_99th([frame.seconds for frame in frames]),
        median_and_99th(gaps),
        f"{drawing / len(frames) * 1000:.1f} ms",
        f"{max(frame.draw_calls for frame in frames):.0f}",
        f"{statistics.median(frame.own_allocations for frame in frames):.0f}"
        f" + {statistics.median(frame.other_allocations for frame in frames):.0f}",
    )


def autosolve_table() -> None:
    table("Autosolve", "Solver's load", "Frames", "A second", "Frame time, median / 99th", "Gap, median / 99th",
          "CPU time a frame", "Draw calls", "Allocations, ours + libraries'")


def measure_sizes(screen: Screen, viewer: list[str], probe: Path, folder: Path, solves: int) -> None:
    home, log = folder / "home-0", folder / "frames"
    probed = {"LD_PRELOAD": str(probe), "FRAME_LOG": str(log)}
    autosolve_table()
    for size in 3, 5, 7:
        with running(screen, [*viewer, "--size", str(size)], home, probed) as program:
            report_autosolve(f"{size}x{size}", screen, program, log, solves)


def measure_frames(screen: Screen, viewer: list[str], probe: Path, folder: Path, solves: int) -> None:
    home, log = folder / "home-0", folder / "frames"
    probed = {"LD_PRELOAD": str(probe), "FRAME_LOG": str(log)}
    autosolve_table()
    with running(screen, [*viewer, "--method", "retrace", "(R U F' D2 L)20000"], home, probed) as program:
        report_autosolve("with 100,000 moves on the timeline", screen, program, log, solves, shuffle=False)
    with running(screen, [*viewer, "--method", "retrace"], home, probed) as program:
        report_autosolve("with no search", screen, program, log, solves)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
            try:
                report_autosolve("while another program takes a core", screen, program, log, solves)
            finally:
                spinner.kill()
    with running(screen, viewer, home, probed) as program:
        report_autosolve("while a search runs", screen, program, log, solves)


def measure_my_cube(screen: Screen, viewer: list[str], build: Path, folder: Path) -> None:
    """The camera shows one side all the time, so the scan never ends."""
    home, log, camera = folder / "home-0", folder / "frames", folder / "camera"
    camera.mkdir()
    state = "BDFBUDBRFUBURRULFRLBRFFDUUUBBBFDUFLFDLDLLRLLRLFRRBUDDD"
    photos = [camera / "U.jpg", *(folder / f"{face}.jpg" for face in "RFDLB")]
    subprocess.run([build / "tests/paint_photos", state, "1", *photos], check=True)
    probed = {"LD_PRELOAD": str(build / "tests/bench/viewer/frame_probe.so"), "FRAME_LOG": str(log),
              "RUBIK_CAMERA": str(camera)}
    table("My Cube", "Frames a second", "Frame time, median / 99th", "Part of a core")
    cases: dict[str, list[str]] = {"the camera, at 30 frames a second": [], "Follow": [state]}
    for name, words in cases.items():
        with running(screen, [*viewer, "--place", "my-cube", *words], home, probed) as program:
            time.sleep(4)
            began = time.monotonic()
            load = program.load(10)
            logged = (Frame(*map(float, line.split())) for line in log.read_text().split("\n")[:-1])
            frames = [frame for frame in logged if frame.shown > began]
        gaps = [b.shown - a.shown for a, b in zip(frames, frames[1:]) if b.shown - b.seconds - a.shown < PAUSE]
        row(name, f"{1 / statistics.mean(gaps):.1f}", median_and_99th([frame.seconds for frame in frames]),
            f"{load:.0%}")


def measure_rest(screen: Screen, viewer: list[str], folder: Path) -> None:
    table("At rest", "Part of a core")
    with running(screen, viewer, folder / "home-0") as program:
        wait_until_idle(program)
        window = focus(screen, program)
        row("idle", f"{program.load(3):.2%}")
        start_autosolve(screen)
        screen.xdotool("windowunmap", "--sync", window, "sleep", "0.5")
        row("minimised during autosolve", f"{program.load(3):.2%}")


def write_times(home: Path, count: int) -> None:
    """All in the session that the timer opens with."""
    log = home / ".local/share/rubik/times"
    log.parent.mkdir(parents=True)
    chance = random.Random(1)
    scramble = "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B' R U"
    with log.open("w") as file:
        file.write("rubik-times 1\n")
        for number in range(count):
            file.write(f"solve\t{chance.getrandbits(64):016x}\tok\t{chance.randrange(8000, 30000)}"
                       f"\t{1700000000 + 40 * number}\t0\tScreen 3x3\t\t{scramble}\t\t\t.\n")


def measure_timer(screen: Screen, viewer: list[str], folder: Path, runs: int) -> None:
    table("Opening the timer", "The main thread's time, drawing included")
    for count in (0, 10_000, 1_000_000):
        home = folder / f"timer-{count}"
        write_times(home, count)
        seconds = []
        for _ in range(runs):
            with running(screen, viewer, home) as program:
                wait_until_idle(program)
                focus(screen, program)
                before = program.main_thread_seconds()
                screen.xdotool("key", "k")
                wait_until_idle(program)
                seconds.append(program.main_thread_seconds() - before)
        row(f"{count:,} solves", spread(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND", help="a program to compare with")
    parser.add_argument("--runs", type=int, default=7, help="starts of each program")
    parser.add_argument("--solves", type=int, default=3, help="autosolves to watch in each case")
    parser.add_argument("--only", choices=["start", "frames", "sizes", "my-cube", "rest", "timer"],
                        help="make one table")
    options = parser.parse_args()
    build = options.build.resolve()
    viewer = [str(build / "rubik"), "--fresh", "--seed", "1", "--window", f"{WIDTH}x{HEIGHT}"]
    with tempfile.TemporaryDirectory(prefix="rubik-bench-") as name, virtual_screen(Path(name)) as screen:
        folder = Path(name)
        if options.only in (None, "start"):
            measure_starts(screen, [viewer, *map(shlex.split, options.peer)], folder, options.runs)
        if options.only in (None, "frames"):
            measure_frames(screen, viewer, build / "tests/bench/viewer/frame_probe.so", folder, options.solves)
        if options.only in (None, "sizes"):
            measure_sizes(screen, viewer, build / "tests/bench/viewer/frame_probe.so", folder, options.solves)
        if options.only in (None, "my-cube"):
            measure_my_cube(screen, viewer, build, folder)
        if options.only in (None, "rest"):
            measure_rest(screen, viewer, folder)
        if options.only in (None, "timer"):
            measure_timer(screen, viewer, folder, options.runs)


if __name__ == "__main__":
    main()
