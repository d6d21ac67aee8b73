"""What a call from Python costs, beside the same call from C. It needs librubik installed.

Usage: python tests/bench/python/call.py [build/tests/bench/bench_call]
"""
import subprocess
import sys
import timeit

import librubik

ROUNDS, CALLS = 30, 200  # as in bench_call.c; the best round counts
CASES = [("a solved cube", "", None), ("two moves", "R U", None),
         ("a state five moves off", librubik.read("R U F' L2 D").state, None), ("a cross", "R U F' L2 D", "cross")]


def main(program: str = "build/tests/bench/bench_call") -> None:
    solver = librubik.Solver()
    print(f"{'microseconds':24}{'C':>9}{'Python':>9}{'more':>9}")
    for name, text, goal in CASES:
        in_c = float(subprocess.run([program, text, goal or ""], check=True, stdout=subprocess.PIPE).stdout)
        rounds = timeit.repeat(lambda: solver.solve(text, goal=goal).moves, repeat=ROUNDS, number=CALLS)
        in_python = min(rounds) / CALLS * 1e6
        print(f"{name:24}{in_c:9.1f}{in_python:9.1f}{in_python - in_c:9.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
