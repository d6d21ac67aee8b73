#!/usr/bin/env python3
"""Times rubik-cli on long files, on input past its limits, and on 100,000 stored solves.

    tests/bench/reader.py [build/rubik-cli]

Each figure is the median of three runs, from the start of the process to its end.
"""
import itertools
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

PROGRAM = str(Path(sys.argv[1] if len(sys.argv) > 1 else "build/rubik-cli").resolve())


def peak_mib(pid: int) -> float:
    """From /proc, because the usage that wait gives includes this script's own memory."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def run_once(home: Path, words: list[str], status: int) -> tuple[float, float]:
    began = time.perf_counter()
    process = subprocess.Popen([PROGRAM, *words], env={"HOME": str(home)},
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    memory = 0.0
    while process.poll() is None:
        time.sleep(0.002)
        memory = max(memory, peak_mib(process.pid))
    if process.returncode != status:
        sys.exit(f"{words} exited with {process.returncode}")
    return time.perf_counter() - began, memory


def report(name: str, home: Path, words: list[str], status: int = 0) -> None:
    seconds, memory = zip(*(run_once(home, words, status) for _ in range(3)))
    print(f"{name:44} {statistics.median(seconds):6.3f} s {max(memory):6.1f} MiB", flush=True)


def write(path: Path, lines: Iterable[str], count: int = 1) -> str:
    with path.open("w") as file:
        file.writelines(f"{line}\n" for line in itertools.islice(itertools.cycle(lines), count))
    return str(path)


def main(home: Path) -> None:
    chance = random.Random(1)
    turns = [face + amount for face in "URFDLB" for amount in ("", "'", "2")]
    scrambles = [" ".join(chance.choices(turns, k=20)) for _ in range(100_000)]
    solves = [f"{n + 1}. {chance.uniform(8, 30):.2f}   {moves}" for n, moves in enumerate(scrambles)]
    file = home / "input.txt"
    states = subprocess.check_output([PROGRAM, "apply", "--file", write(file, scrambles, 1000)],
                                     text=True).split()
    for kind, lines in (("scrambles of 20 moves", scrambles), ("states", states),
                        ("solves of a time list", solves)):
        for count in (100_000, 1_000_000):
            report(f"{count:,} {kind}", home, ["apply", "--file", write(file, lines, count)])

    for limit, text in (("1,000,000 moves", "[" * 60 + "R" + ", U]" * 60),
                        ("1,000,000 moves, inverted 63 times", "(" * 64 + "R)999999" + ")'" * 63 + "R R"),
                        ("1 MiB", "R " * 3_000_000)):
        report(f"refuse past {limit}", home, ["apply", "--file", write(file, [text])], status=1)

    run_once(home, ["times", "--import", write(file, solves, len(solves))], 0)
    report("open 100,000 solves, with statistics", home, ["times", "--json"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
