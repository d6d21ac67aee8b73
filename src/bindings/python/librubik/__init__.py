"""Reads, scans, draws, scrambles and solves Rubik's cubes, from 2x2 to 7x7.

>>> import librubik
>>> librubik.solve("R U").moves
"U' R'"

A cube is a Cube, a Scramble, or text in any form that rubik-cli reads: a state, or moves that are
made on a fresh cube. A refusal raises Error.
"""
from . import _native, alg
from ._cfop import Advice, Case, Review, Session, Split, cases
from ._cubes import Cube, Scramble, Svg, apply, image, read, rotate, validate
from ._errors import Error
from ._results import Goal, Progress, Solution, Stage, TableSet, goals
from ._scanning import Scan, scan, scan_colours
from ._solver import Solver, default_solver

__version__: str = _native.version

solve = default_solver.solve
solutions = default_solver.solutions
solve_many = default_solver.solve_many
hint = default_solver.hint
scramble = default_solver.scramble
review = default_solver.review
review_session = default_solver.review_session
tables = default_solver.tables
build_tables = default_solver.build_tables
clear_tables = default_solver.clear_tables

__all__ = [
    "Cube", "Error", "Goal", "Progress", "Scan", "Scramble", "Solution", "Solver", "Stage", "Svg", "TableSet",
    "alg", "apply", "build_tables", "clear_tables", "default_solver", "goals", "hint", "image", "read", "rotate",
    "scan", "scan_colours", "scramble", "solutions", "solve", "solve_many", "tables", "validate",
    "Advice", "Case", "Review", "Session", "Split", "cases", "review", "review_session",
]
