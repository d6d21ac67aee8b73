#!/usr/bin/env python3
"""Times rubik-cli on a million solves: importing them, twice, and through our own export.

    tests/bench/times.py [build/rubik-cli] [SOLVES]

Each figure is of one run. An import should take under 10 s and 500 MiB; if one does not, or adds
another number of solves than it should, the status is 1.
"""
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

PROGRAM = str(Path(sys.argv[1] if len(sys.argv) > 1 else "build/rubik-cli").resolve())
COUNT = int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000
MOST_SECONDS, MOST_MIB = 10, 500
TURNS = [face + amount for face in "URFDLB" for amount in ("", "'", "2")]


def solves(newest_first: bool = False) -> Iterator[tuple[int, str, int]]:
    """Milliseconds, scramble and date. Nothing is kept, since a child starts with our memory."""
    chance = random.Random(1)
    parts = [" ".join(chance.choices(TURNS, k=5)) for _ in range(5000)]
    for number in reversed(range(COUNT)) if newest_first else range(COUNT):
        yield chance.randrange(8000, 30000), " ".join(chance.choices(parts, k=4)), 1_600_000_000 + 40 * number


def cstimer_json(sessions: int) -> Iterator[str]:
    each = max(COUNT // sessions, 1)
    for number, (ms, scramble, date) in enumerate(solves()):
        start = "," if number % each else f'{"]," if number else "{"}"session{number // each + 1}":['
        yield f'{start}[[0,{ms}],"{scramble}","",{date}]'
    names = ",".join(f'"{n + 1}":{{"name":"Practice","opt":{{}}}}' for n in range(sessions))
    yield '],"properties":' + json.dumps({"sessionData": "{" + names + "}"}) + "}"


def local_csv() -> Iterator[str]:
    yield "date,time,scramble\n"
    for ms, scramble, date in solves(newest_first=True):
        yield f"{time.strftime('%Y-%m-%d %H:%M:%S', time.gmtime(date))},{ms / 1000:.3f},{scramble}\n"


def bare_times() -> Iterator[str]:
    return (f"{ms / 1000:.2f}\n" for ms, _, _ in solves())


def run(name: str, home: Path, *words: object, zone: str = "UTC", status: int = 0) -> tuple[Path, bool]:
    """The file that has the output, and whether the run was within the limits."""
    output = home.with_suffix(".out")
    began = time.perf_counter()
    with output.open("w") as file:
        process = subprocess.Popen([PROGRAM, "times", *map(str, words)], env={"HOME": str(home), "TZ": zone},
                                   stdout=file, stderr=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    seconds, mib = time.perf_counter() - began, usage.ru_maxrss / 1024
    print(f"{name:52} {seconds:6.2f} s {usage.ru_utime + usage.ru_stime:6.2f} s of CPU {mib:5.0f} MiB", flush=True)
    return output, process.returncode == status and seconds < MOST_SECONDS and mib < MOST_MIB


def imports(name: str, home: Path, path: Path, added: int, zone: str = "UTC") -> bool:
    output, within = run(name, home, "--import", path, "--json", zone=zone)
    return within and json.loads(output.read_text())["imported"] == added


def measure(name: str, text: Callable[[], Iterator[str]]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        home, other, path = (Path(folder) / part for part in ("home", "other", "solves.txt"))
        with path.open("w") as file:
            file.writelines(text())
        results = [imports(f"import {name}", home, path, COUNT),
                   imports("  again, in another time zone", home, path, 0, "America/New_York"),
                   run("  statistics", home, "--json")[1]]
        output, within = run("  export", home, "--export")
        output.rename(path)
        return all([*results, within, imports("  import the export", home, path, 0),
                    imports("  import it as a new user", other, path, COUNT)])


def refuses() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "large.txt"
        path.write_text('{"session1":[')
        os.truncate(path, (1 << 30) + 1)
        return run("refuse JSON past 1 GiB", Path(folder) / "home", path, status=1)[1]


if __name__ == "__main__":
    print(f"{COUNT:,} solves")
    held = [measure("csTimer's JSON, one session", lambda: cstimer_json(1)),
            measure("csTimer's JSON, sessions of 10", lambda: cstimer_json(COUNT // 10)),
            measure("a CSV with local dates, newest first", local_csv),
            measure("one time a line", bare_times), refuses()]
    sys.exit(0 if all(held) else 1)
