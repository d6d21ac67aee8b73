"""Many threads under a cap on memory, as ulimit sets one."""
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["RUBIK_BIN"]) / "rubik-cli"


def run(*words: object, given: str = "", limit: int = resource.RLIMIT_AS, mib: int = 4096) -> list[str]:
    """The lines of a run that starts with no tables, and must succeed."""
    with tempfile.TemporaryDirectory(prefix="rubik-") as cache:
        done = subprocess.run([str(word) for word in (CLI, *words)], input=given, capture_output=True, text=True,
                              env=os.environ | {"XDG_CACHE_HOME": cache},
                              preexec_fn=lambda: resource.setrlimit(limit, (mib << 20, mib << 20)))
    if done.returncode != 0:
        raise AssertionError(f"under {mib} MiB: {done.stderr[:500]}")
    return done.stdout.splitlines()


class Caps(unittest.TestCase):
    def test_every_cube_of_a_file_is_solved(self) -> None:
        scrambles = run("scramble", "--count", 100, "--seed", 1)
        for limit, mib, threads in ((resource.RLIMIT_AS, 1024, 64), (resource.RLIMIT_AS, 1024, 1024),
                                    (resource.RLIMIT_AS, 256, 64), (resource.RLIMIT_AS, 64, 1024),
                                    (resource.RLIMIT_DATA, 256, 1024)):
            solutions = run("solve", "--file", "-", "--threads", threads,
                            given="\n".join(scrambles), limit=limit, mib=mib)
            both = [f"{scramble} {solution}" for scramble, solution in zip(scrambles, solutions, strict=True)]
            self.assertEqual(set(run("apply", "--file", "-", given="\n".join(both))), set(run("apply", "")))

    def test_one_search_and_the_making_of_tables(self) -> None:
        moves = "R U2 F' L D B2 R' U F2 D' L2 B U'"
        for mib in 64, 256:
            [solution] = run("solve", moves, "--max-length", 13, "--threads", 1024, mib=mib)
            self.assertEqual(run("apply", f"{moves} {solution}"), run("apply", ""))
            run("tables", "build", "small", "--threads", 1024, mib=mib)


if __name__ == "__main__":
    unittest.main()
