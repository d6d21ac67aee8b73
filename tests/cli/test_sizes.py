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

    def scramble(self, size: int) -> str:
        return self.out("scramble", "--size", size, "--seed", 1).strip()

    def test_a_size_that_may_not_be_meant_gets_a_note(self) -> None:
        scramble = self.scramble(5)
        answer = json.loads(self.out("apply", "--file", "-", "--json", stdin=scramble))
        self.assertEqual(len(answer["state"]), 54)
        self.assertRegex(answer["notes"][0], "made on a 3x3.*--size 5$")
        self.assertEqual(self.both("apply", scramble, "--size", 3)[1], "")
        self.assertRegex(self.refusal("apply", self.scramble(7)), r"size 4 or more.*a 7x7 \(give --size 7\)")
        state = self.state("Rw", 5)
        out, err = self.both("solve", state, "--size", 4, "--json")
        self.assertEqual(json.loads(out)["size"], 5)
        self.assertIn("read as a 5x5, in spite of --size 4", err)
        self.assertIn("in spite of --size 4", self.both("apply", "R", "--from", state, "--size", 4)[1])
        self.assertEqual(self.both("apply", state, "--size", 5)[1], "")

    def test_a_size_may_be_written_as_a_cube_is_called(self) -> None:
        for size in ("5x5", "5X5x5"):
            self.assertEqual(self.out("apply", "Rw", "--size", size).strip(), self.state("Rw", 5))
        for size in ("5x4", "5x", "5x5x5x5", "8x8", ""):
            self.assertIn("from 2 to 7", self.refusal("apply", "R", "--size", size, status=2))

    def test_a_repair_that_is_one_of_several_says_so(self) -> None:
        letters = list(self.state(self.scramble(5), 5))
        letters[1], letters[5] = letters[5], letters[1]
        self.assertRegex(self.refusal("show", "".join(letters)),
                         r"one guess of several.*up row 1 column 2 with up row 2 column 1 \(2 and 6\)")

    def test_a_short_line_of_a_state_is_named(self) -> None:
        state = self.state(self.scramble(5), 5)
        by_faces, by_rows = ([state[at:at + width] for at in range(0, 150, width)] for width in (25, 5))
        for lines, short in ((self.out("show", state).splitlines(), 7), (by_faces, 3), (by_rows, 12)):
            lines[short - 1] = lines[short - 1].rstrip()[:-1]
            (self.home / "cube").write_text("\n".join(lines))
            for flags in ("", "--blocks"):
                out, _ = self.both("apply", "--file", "cube", *flags.split(), status=1)
                self.assertRegex(out, rf"^error: line {short}, .*this line has \d+ stickers.*a 5x5 has.*\n$")

    def test_rows_on_a_pipe_are_never_taken_for_moves_in_silence(self) -> None:
        state = self.state(self.scramble(5), 5)
        for letters in (state, state[1:], state[5:], state * 3):
            rows = "\n".join(letters[at:at + 5] for at in range(0, len(letters), 5))
            self.assertIn("note: each line was read as", self.both("apply", "--file", "-", stdin=rows)[1])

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
        self.assertRegex(self.refusal("solve", state, "--time-ms", 1, "--max-length", 15),
                         r"found in \d\d+ ms.*past the limit of 1 ms")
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
