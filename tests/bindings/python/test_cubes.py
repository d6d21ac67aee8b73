"""The calls that need no solver, and refusals."""
import pickle
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import librubik
from librubik import Cube, alg
from support import SCRAMBLE, SOLVED, Case, cli

AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
FLIPPED = SOLVED[:7] + "F" + SOLVED[8:19] + "U" + SOLVED[20:]
PAINTS = {"U": (230, 230, 230), "R": (180, 20, 30), "F": (20, 150, 70),
          "D": (220, 210, 40), "L": (240, 110, 20), "B": (20, 70, 170)}


class Cubes(Case):
    def test_reading_and_turning(self) -> None:
        cube = librubik.read("R")
        self.assertEqual((cube, str(cube), cube.size, cube.solved), (Cube(AFTER_R), AFTER_R, 3, False))
        self.assertTrue(cube.apply("R'").solved)
        self.assertEqual(librubik.apply("R", "U", size=2), librubik.read("R U", size=2))
        self.assertEqual(librubik.read("R U", size=2).size, 2)
        self.assertEqual(librubik.read("R (U)", niss=True), librubik.read("U' R"))
        self.assertEqual(Cube(AFTER_R, "WRGBOY").apply("U").colours, "WRGBOY")
        self.assertEqual({pickle.loads(pickle.dumps(cube))}, {cube})

    def test_a_net_reads_back(self) -> None:
        cube = librubik.read(SCRAMBLE)
        self.assertEqual(librubik.read(cube.net()), cube)
        self.assertIn("\x1b[", cube.net(ansi=True))

    def test_a_choice_between_two_readings_is_logged(self) -> None:
        with self.assertLogs("librubik", "WARNING") as logs:
            librubik.read("R U x3")
        self.assertEqual(len(logs.output), 1)

    def test_the_six_string_call(self) -> None:
        sides = [letter * 9 for letter in "GYORWB"]
        self.assertEqual(librubik.rotate(sides, "Top", "CW")[:3], ["RRRGGGGGG", "OOOYYYYYY", "GGGOOOOOO"])
        with self.assert_refused("bad_input", "face"):
            librubik.rotate(sides, "Middle", "CW")
        with self.assert_refused("bad_input", "nine"):
            librubik.rotate(["G" * 8, "Y" * 10, *sides[2:]], "Top", "CW")
        with self.assert_refused("bad_input", "ASCII"):
            librubik.rotate(["é" * 9, *sides[1:]], "Top", "CW")

    def test_algorithms(self) -> None:
        self.assertEqual(alg.invert("[R, U]"), "U R U' R'")
        self.assertEqual(alg.mirror("R U R'"), "L' U' L")
        self.assertEqual(alg.simplify("R U U' R F"), "R2 F")
        info = alg.info("M2 U")
        self.assertEqual((info.htm, info.qtm, info.stm), (3, 5, 2))
        self.assertEqual(alg.info("R U").order, 105)
        self.assertEqual(len(alg.info("R").pieces), 8)
        with self.assert_refused("bad_input", place=(1, 3)):
            alg.invert("R K")

    def test_images(self) -> None:
        self.assertEqual(librubik.image("R U", view="top", goal="f2l", arrows=True).rstrip(),
                         cli("image", "R U", "--view", "top", "--goal", "f2l", "--arrows"))
        shown = librubik.read("R U")._repr_svg_()
        self.assertEqual(ElementTree.fromstring(shown).tag, "{http://www.w3.org/2000/svg}svg")
        self.assertEqual(librubik.image("R U")._repr_svg_(), shown)
        with self.assert_refused("bad_argument"):
            librubik.image("R", goal="nothing")

    def test_the_version_and_goals(self) -> None:
        self.assertIn(librubik.__version__, cli("--version"))
        self.assertEqual({goal.name: goal.size for goal in librubik.goals() if goal.name in ("cross", "layer")},
                         {"cross": 3, "layer": 2})


class Refusals(Case):
    def test_the_cause_and_the_place(self) -> None:
        with self.assert_refused("bad_input", 'line 2, column 3: "K"', (2, 3)):
            librubik.read("R\nU K")
        calls: list[Callable[[str], object]] = [Cube, librubik.validate, librubik.solve]
        for call in calls:
            with self.assert_refused("impossible_cube", "flip", (1, 8)):
                call(FLIPPED)
        with self.assertRaises(librubik.Error):
            Cube(SOLVED * 9)
        with self.assert_refused("bad_argument", "colours"):
            Cube(SOLVED, "WWGYOB")

    def test_it_is_a_value_error_that_pickles(self) -> None:
        with self.assertRaises(ValueError) as caught:
            librubik.solve_many(["R", "R K"])
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((type(copy), copy.code, copy.line, copy.column, copy.index, str(copy)),
                         (librubik.Error, "bad_input", 1, 3, 1, str(caught.exception)))

    def test_text_is_never_cut_short(self) -> None:
        for fault in ("K", "\0", "\ud83d"):
            with self.assert_refused("bad_input", place=(3, 9)):
                librubik.read(f"\ufeffR\r\nU\u2028/* 😀 */ {fault}")
        with self.assert_refused("bad_input", "NUL", (1, 2)):
            librubik.solve("R", moves="R\0U")

    def test_arguments_are_checked(self) -> None:
        values: list[dict[str, Any]] = [
            {"size": 8}, {"max_length": -1}, {"time_ms": 2**31}, {"threads": 0}, {"metric": "etm"},
            {"method": "fast"}, {"input": "state"}, {"method": "beginner", "time_ms": 5}]
        types: list[dict[str, Any]] = [
            {"max_length": "5"}, {"max_length": True}, {"time_ms": 1.5}, {"goal": 1}, {"to": b"R"}]
        for wrong in values:
            with self.subTest(wrong), self.assert_refused("bad_argument", next(iter(wrong))):
                librubik.solve("R", **wrong)
        for wrong in types:
            with self.subTest(wrong), self.assertRaisesRegex(TypeError, next(iter(wrong))):
                librubik.solve("R", **wrong)


def picture_of(face: str, alpha: bytes) -> bytes:
    """160 by 120 pixels: stickers on a black body, on a grey table."""
    def pixel(x: int, y: int) -> tuple[int, int, int]:
        if not (0 <= x < 72 and 0 <= y < 72):
            return (120, 120, 120)
        return PAINTS[face[y // 24 * 3 + x // 24]] if 2 <= x % 24 < 22 and 2 <= y % 24 < 22 else (15, 15, 15)
    return b"".join(bytes(pixel(x - 44, y - 24)) + alpha for y in range(120) for x in range(160))


class Scanning(Case):
    cube = librubik.read(SCRAMBLE)
    faces = [librubik.read(SCRAMBLE).state[at:at + 9] for at in range(0, 54, 9)]

    def test_pictures(self) -> None:
        pictures: list[object] = [(160, 120, picture_of(face, b"")) for face in self.faces]
        pictures[2] = memoryview(picture_of(self.faces[2], b"\xff")).cast("B", (120, 160, 4))
        pictures[4], pictures[5] = pictures[5], pictures[4]
        self.assertEqual(librubik.scan(pictures), librubik.Scan(self.cube, True, (), (0, 1, 2, 3, 5, 4), (0,) * 6))
        with self.assert_refused("bad_input", "no face", (6, 0)):
            librubik.scan([*pictures[:5], (2, 2, bytes(12))])
        for wrong in ((2, 2, bytes(11)), (0, 0, b""), memoryview(bytes(12)).cast("B", (2, 6))):
            with self.assert_refused("bad_argument", "picture 6", (6, 0)):
                librubik.scan([*pictures[:5], wrong])
        with self.assert_refused("bad_argument", "six"):
            librubik.scan(pictures[:5])

    def test_readings(self) -> None:
        colours = [PAINTS[letter] for letter in self.cube.state]
        scan = librubik.scan_colours(colours)
        self.assertEqual((scan.cube, scan.sure), (self.cube, True))
        grey = librubik.scan_colours([(90, 90, 90)] * 54)
        self.assertFalse(grey.sure)
        self.assertTrue(grey.doubtful)
        with self.assert_refused("bad_input", "53"):
            librubik.scan_colours(colours[1:])
        with self.assert_refused("bad_argument", "sticker 1"):
            librubik.scan_colours([(1, 2), (3, 4, 5, 6), *colours[2:]])
