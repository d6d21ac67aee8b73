"""What the solver's calls give."""
import doctest
import itertools
import os
import pickle
import tempfile

import librubik
from librubik import Solution
from support import ROOT, SCRAMBLE, SOLVED, Case, cli, run_python


class Solving(Case):
    def test_a_solution(self) -> None:
        self.assertEqual(librubik.solve("R U"), Solution("U' R'", 2, True))
        self.assertEqual(str(librubik.solve("R U2 F'", size=2)), "F U2 R'")
        self.assertEqual(librubik.hint("F U R"), "Hint: R' - right face anticlockwise (3 moves, shortest)")

    def test_limits(self) -> None:
        self.assert_solves(SCRAMBLE, librubik.solve(SCRAMBLE, time_ms=0))
        self.assertEqual(librubik.solve(SOLVED, max_length=0).length, 0)
        for cube, most in (("R U F", 2), ("R", 0), ("R U", 0)):
            with self.assert_refused("limit_not_met", f"within {most} moves"):
                librubik.solve(cube, max_length=most)
        with self.assert_refused("limit_not_met"):
            librubik.solve(SCRAMBLE, optimal=True, time_ms=1)

    def test_the_beginners_method(self) -> None:
        solution = librubik.solve(SCRAMBLE, method="beginner")
        self.assertEqual(" ".join(stage.moves for stage in solution.stages), solution.moves)
        self.assert_solves(SCRAMBLE, solution)

    def test_scrambles(self) -> None:
        scramble = librubik.scramble(seed=2**64 - 1, size=2)
        self.assertEqual(scramble.moves, cli("scramble", "--size", "2", "--seed", str(2**64 - 1)))
        self.assertEqual(scramble.cube, librubik.read(scramble.moves, size=2))
        self.assert_solves(scramble.cube, librubik.solve(scramble))
        self.assertNotEqual(librubik.scramble(), librubik.scramble())


class Problems(Case):
    def test_the_strings_of_kociemba(self) -> None:
        cube, pattern = librubik.read(SCRAMBLE).state, librubik.read("U2 D2 R2 L2 F2 B2").state
        self.assert_solves(cube, librubik.solve(cube))
        self.assertEqual(librubik.apply(cube, librubik.solve(cube, pattern).moves).state, pattern)

    def test_each_option_reaches_the_solver(self) -> None:
        self.assertEqual(librubik.solve("R U", goal="cross").moves, "R'")
        self.assertEqual(librubik.solve("R U", to=librubik.read("R")).moves, "U'")
        self.assertEqual(librubik.solve("R2 U", metric="qtm").length, 3)
        self.assertEqual(librubik.solve("M2", moves=["M", "U"], metric="stm"), Solution("M2", 1, True))
        self.assertEqual(librubik.solve("R", goal="cross", colour=["orange", "white"]).length, 0)
        with self.assert_refused("unreachable"):
            librubik.solve("F", moves="R U")

    def test_a_limit_of_no_moves_heeds_the_goal(self) -> None:
        self.assertEqual(librubik.solve("U", goal="cross", max_length=0, all=True).solutions, ("",))
        with self.assert_refused("limit_not_met"):
            list(librubik.solutions("R", goal="cross", max_length=0))

    def test_all_solutions(self) -> None:
        """They are those that trying every sequence finds, shortest first."""
        turns = ["R", "R2", "R'", "U", "U2", "U'"]
        tried = (moves for length in range(7) for moves in itertools.product(turns, repeat=length)
                 if all(a[0] != b[0] for a, b in itertools.pairwise(moves)))
        cube = librubik.read("R2 U2 R2 U2 R2 U2")
        expected = {" ".join(moves) for moves in tried if cube.apply(" ".join(moves)).solved}
        self.assertEqual(len(expected), 2)
        self.assertCountEqual(librubik.solve(cube, moves="R U", all=True).solutions, expected)
        self.assertCountEqual(map(str, librubik.solutions(cube, moves="R U")), expected)

        found = list(librubik.solutions("R U", goal="cross", max_length=4))
        lengths = [solution.length for solution in found]
        self.assertEqual(lengths, sorted(lengths))
        self.assertEqual([solution.optimal for solution in found], [True] + [False] * (len(found) - 1))
        self.assertGreater(len(found), 1)

    def test_the_manuals_examples(self) -> None:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as examples:
            examples.write((ROOT / "docs/python.md").read_text("utf-8").replace("```", ""))
            examples.flush()
            failed, tried = doctest.testfile(examples.name, module_relative=False, optionflags=doctest.ELLIPSIS)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 10)


class Lists(Case):
    def test_solutions_come_in_order(self) -> None:
        cubes = [librubik.scramble(seed=seed).cube for seed in range(20)]
        solutions = librubik.solve_many(iter(cubes), max_length=21, threads=3)
        for cube, solution in zip(cubes, solutions, strict=True):
            self.assert_solves(cube, solution)
        self.assertEqual(librubik.solve_many([]), [])
        with self.assertRaises(TypeError):
            librubik.solve_many("RU")

    def test_a_refusal_names_its_cube(self) -> None:
        with self.assert_refused("limit_not_met", "cubes[1]: "):
            librubik.solve_many(["R", "R U F"], max_length=2)
        results = librubik.solve_many(["K", "R", "R U F"], max_length=2, keep_going=True)
        self.assertEqual([(result.code, result.index) if isinstance(result, librubik.Error) else result.moves
                          for result in results], [("bad_input", 0), "R'", ("limit_not_met", 2)])


class Tables(Case):
    def test_the_cache_is_the_command_lines(self) -> None:
        cli("tables", "clear")  # other tests have solved a 4x4
        librubik.build_tables("small")
        self.assertEqual([tables.name for tables in librubik.tables() if tables.cached], ["small"])
        cli("tables", "clear")
        self.assertEqual([tables.name for tables in librubik.tables() if tables.cached], [])
        show = "print(librubik.default_solver.cache_folder)"
        self.assertEqual(run_python(show, HOME="/a", XDG_CACHE_HOME="/b")[1], "/b/rubik\n")
        self.assertEqual(run_python(show, HOME="/a", XDG_CACHE_HOME="b")[1], "/a/.cache/rubik\n")

    def test_a_solver_of_ones_own(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            solver = pickle.loads(pickle.dumps(librubik.Solver(folder)))
            solver.solve("R U", size=2)
            self.assertTrue(os.listdir(folder))
            self.assertGreater(solver.clear_tables(), 0)
            self.assertEqual(os.listdir(folder), [])
        with self.assert_refused("bad_argument"):
            solver.build_tables("huge")

    def test_a_cache_that_cannot_be_written_is_logged(self) -> None:
        with self.assertLogs("librubik", "WARNING") as logs:
            self.assertEqual(librubik.Solver(f"{__file__}/\udcff").solve("R U", size=2).moves, "U' R'")
        self.assertIn("kept in memory", logs.output[0])
