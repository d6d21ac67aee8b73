"""rubik-cli on cubes from 4x4 to 7x7. No test here makes their larger tables."""
import json
import unittest
from xml.etree import ElementTree

from user import AFTER_R, User

FAR = "Rw U2 Fw' D L2 Uw B' R Fw2 D' Rw' F U Bw L' Uw2 R2 D Fw B2 Rw U'"


def is_solved(state: str) -> bool:
    area = len(state) // 6
    return all(len(set(state[start:start + area])) == 1 for start in range(0, len(state), area))


class Sizes(User):
    def state(self, moves: str, size: int) -> str:
        return self.out("apply", moves, "--size", size).strip()

    def test_a_cube_is_turned_shown_and_drawn(self) -> None:
        for size in range(4, 8):
            with self.subTest(size):
                state = self.state("Rw 2U", size)
                self.assertEqual(len(state), 6 * size * size)
                self.assertEqual(self.out("apply", self.out("show", state)), state + "\n")
                self.assertTrue(is_solved(self.out("apply", "2U' Rw'", "--from", state).strip()))
                picture = ElementTree.fromstring(self.out("image", state, "--view", "net"))
                self.assertGreaterEqual(len(list(picture.iter())), len(state))

    def test_a_move_that_is_deeper_than_the_cube_is_refused(self) -> None:
        self.assertIn("column 3", self.refusal("apply", "R 5Rw", "--size", 4))

    def test_algorithms(self) -> None:
        self.assertEqual(self.out("alg", "invert", "3Rw 2U", "--size", 7), "2U' 3Rw'\n")
        self.assertEqual(self.out("alg", "mirror", "3Rw 2U", "--size", 7), "3Lw' 2U'\n")
        facts = json.loads(self.out("alg", "info", "2R", "--size", 4, "--json"))
        self.assertEqual((facts["htm"], facts["order"], len(facts["pieces"])), (2, 4, 12))
        facts = json.loads(self.out("alg", "info", "3Rw 3Lw' 4R", "--size", 7, "--json"))
        self.assertEqual((facts["order"], len(facts["pieces"])), (4, 216))

    def test_a_scramble_has_its_state(self) -> None:
        scramble = json.loads(self.out("scramble", "--size", 6, "--seed", 1, "--json"))
        self.assertEqual(len(scramble["moves"].split()), 80)
        self.assertEqual(self.state(scramble["moves"], 6), scramble["state"])

    def test_a_file_may_mix_sizes(self) -> None:
        states = [self.state("3Fw U", 7), AFTER_R, self.state("Rw", 5)]
        self.assertEqual(self.out("solve", "--file", "-", stdin="\n".join(states)), "U' 3Fw'\nR'\nRw'\n")
        out, _ = self.both("solve", "--file", "-", "--goal", "cross", stdin="\n".join(states[:2]), status=1)
        self.assertRegex(out, r"^error: line 1: goals are for a 2x2 or a 3x3.*7x7\nR'\n$")

    def test_with_small_tables_or_little_time_nothing_large_is_made(self) -> None:
        state = self.state(FAR, 5)
        for limits in (["--small-tables", "--max-length", 130], ["--time-ms", 1]):
            with self.subTest(limits):
                solution = json.loads(self.out("solve", state, "--json", *limits))
                self.assertFalse(solution["optimal"])
                self.assertTrue(is_solved(self.out("apply", solution["moves"], "--from", state).strip()))
        hint = self.out("hint", "Rw U Fw D2 Bw L Uw' F R2", "--size", 5)
        self.assertRegex(hint, r"^Hint: R2 - .*\(9 moves, at most\)", "it is no longer than retracing")
        sets = {row["set"]: row["cached"] for row in map(json.loads, self.out("tables", "list", "--json").splitlines())}
        self.assertEqual((sets["4x4"], sets["5x5"]), (False, False))

    def test_no_moves_at_all(self) -> None:
        self.assertEqual(self.out("solve", "Rw", "--size", 5, "--to", "Rw", "--max-length", 0), "\n")
        self.assertIn("within 0 moves", self.refusal("solve", "Rw", "--size", 5, "--max-length", 0))

    def test_the_beginners_method_goes_up_to_the_5x5(self) -> None:
        lesson = json.loads(self.out("solve", FAR, "--size", 5, "--method", "beginner", "--json"))
        self.assertEqual(lesson["stages"][0]["name"], "first centres")
        self.assertTrue(is_solved(self.state(f"{FAR} {lesson['moves']}", 5)))
        self.assertIn("is the 5x5", self.refusal("solve", "R", "--size", 6, "--method", "beginner"))

    def test_only_a_3x3_is_reviewed(self) -> None:
        link = "https://alg.cubing.net/?puzzle=4x4x4&setup=Rw&alg=Rw-"
        self.assertIn("3x3", self.both("review", "-", stdin=link, status=1)[1])


if __name__ == "__main__":
    unittest.main()
