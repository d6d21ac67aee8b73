"""Cubes from 4x4 to 7x7. No test here makes their larger tables."""
import pickle

import librubik
from support import Case, cli

FAR = "Rw U2 Fw' D L2 Uw B' R Fw2 D' Rw' F U Bw L' Uw2 R2 D Fw B2 Rw U'"
PAINTS = dict(zip("URFDLB", [(230, 230, 230), (180, 20, 30), (20, 150, 70),
                             (220, 210, 40), (240, 110, 20), (20, 70, 170)]))


class Sizes(Case):
    def test_a_cube_has_any_size(self) -> None:
        for size in range(4, 8):
            cube = librubik.read("Rw 2U", size=size)
            self.assertEqual((cube.size, cube.solved), (size, False))
            self.assertEqual(librubik.read(cube.net()), cube)
            self.assertEqual(pickle.loads(pickle.dumps(cube)), cube)
            self.assertTrue(cube.apply(librubik.alg.invert("Rw 2U", size=size)).solved)
            self.assertIn("</svg>", librubik.image(cube))

    def test_a_scramble_is_the_command_lines(self) -> None:
        scramble = librubik.scramble(size=7, seed=3)
        self.assertEqual(scramble.moves, cli("scramble", "--size", "7", "--seed", "3"))
        self.assertEqual(scramble.cube, librubik.read(scramble.moves, size=7))

    def test_solving(self) -> None:
        self.assert_solves(librubik.read(FAR, size=4), librubik.solve(FAR, size=4, small_tables=True, max_length=120))
        cubes = [librubik.read("Rw U", size=size) for size in (5, 7)]
        self.assertEqual([str(solution) for solution in librubik.solve_many(cubes)], ["U' Rw'"] * 2)
        self.assertEqual(librubik.solve(cubes[0], librubik.read("Rw", size=5)).moves, "U'")
        self.assertIn("(9 moves, at most)", librubik.hint("Rw U Fw D2 Bw L Uw' F R2", size=4))

    def test_readings_are_scanned(self) -> None:
        cube = librubik.read(FAR, size=6)
        scan = librubik.scan_colours(PAINTS[letter] for letter in cube.state)
        self.assertEqual((scan.cube, scan.sure, scan.doubtful), (cube, True, ()))

    def test_refusals(self) -> None:
        cube = librubik.read("Rw", size=6)
        with self.assert_refused("bad_argument", "6x6"):
            librubik.solve(cube, goal="cross")
        with self.assert_refused("bad_input", "3x3"):
            librubik.review("Rw'", scramble=cube)
        with self.assertRaises(librubik.Error):
            librubik.Cube("R" + cube.state[1:])
