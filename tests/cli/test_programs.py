"""rubik-cli as another program uses it: through pipes, and with --json."""
import json
import unittest
from typing import Any

from user import AFTER_R, DATA, FRESH, User, read_until


class Talking(User):
    def replies(self, lines: list[str], *flags: str) -> list[dict[str, Any]]:
        """Writes each line only when the one before it has been answered."""
        process = self.start("apply", "--file", "-", "--json", *flags, bufsize=0)
        assert process.stdin and process.stdout
        replies = []
        for line in lines:
            process.stdin.write(line.encode() + b"\n")
            replies.append(json.loads(read_until(process.stdout.fileno(), b"\n")))
        return replies

    def outcomes(self, lines: list[str], *flags: str) -> list[str]:
        return [reply.get("code") or reply["state"] for reply in self.replies(lines, *flags)]

    def test_with_a_kind_every_line_gets_one_reply(self) -> None:
        self.assertEqual(self.outcomes(["", "{hi}", "/* a", "# note", "Scramble:", "RRRRRRRRR"], "--input", "moves"),
                         [FRESH, "bad_input", "bad_input", FRESH, "bad_input", AFTER_R])
        self.assertEqual(self.outcomes(["", "UUUUUUUUU", "R", "R' U' F' D'", AFTER_R], "--input", "states"),
                         [*["impossible_cube"] * 3, "bad_input", AFTER_R])

    def test_with_a_kind_and_json_standard_error_cannot_fill_up(self) -> None:
        out, err = self.both("solve", "--file", "-", "--input", "moves", "--json", stdin="K\n(R) x2\n", status=1)
        self.assertEqual((len(out.splitlines()), err), (2, ""))

    def test_after_a_first_cube_nothing_waits(self) -> None:
        self.assertEqual(self.outcomes(["R", "/* a", "{hi}", "Scramble:", "Ja", "RRRRRRRRR", "1. 9.87 R"]),
                         [AFTER_R, *["bad_input"] * 4, AFTER_R, "bad_input"])

    def test_a_slip_in_the_first_cube_is_answered_at_once(self) -> None:
        for first in ("R K", "(R U", AFTER_R[:-1], AFTER_R + ".", "https://example.org/"):
            with self.subTest(first):
                self.assertEqual([sorted(reply)[0] for reply in self.replies([first, "R"])], ["code", "state"])

    def test_a_first_row_with_a_name_is_answered_at_once(self) -> None:
        for lines in (["F,R2 R'", "Ub,R U U'"], ["T: R", "F: R"]):
            self.assertEqual([(reply["name"], reply["state"]) for reply in self.replies(lines)],
                             [(line.replace(":", ",").split(",")[0], AFTER_R) for line in lines])
        self.assertEqual(self.outcomes(["(T perm) R", "(F) R"]), [AFTER_R] * 2)

    def test_a_first_line_that_is_no_cube_waits_for_the_rest(self) -> None:
        faces = "".join(AFTER_R[i:i + 9] + "\n" for i in range(0, 54, 9))
        for text, count in ((faces, 1), ("Case,Alg\nF,R2 R'\n", 1), ("Aa\nR2 R'\nF\nR' R2\n", 2),
                            ("/* a\nb */\nR\n", 1)):
            self.assertEqual(self.out("apply", "--file", "-", stdin=text).split(), [AFTER_R] * count)

    def test_what_a_file_would_have_been_is_noted(self) -> None:
        self.assertIn("--blocks", self.both("apply", "--file", "-", stdin="UFUF\nRRRR\nFDFD\nDBDB\nLLLL\nUBUB\n")[1])
        self.assertIn("seem to have names", self.both("apply", "--file", "-", stdin="F\nR U\nJa\nD L\n", status=1)[1])


class Json(User):
    def objects(self, *words: object, status: int = 0) -> list[Any]:
        return [json.loads(line) for line in self.both(*words, "--json", status=status)[0].splitlines()]

    def test_every_command_has_it(self) -> None:
        self.assertEqual(self.objects("apply", "R"), [{"state": AFTER_R}])
        self.assertEqual(self.objects("apply", "WWWWRRRRGGGGBBBBOOOOYYYY")[0]["colours"], "WRGBOY")
        self.assertEqual(self.objects("show", "R"), [{"state": AFTER_R, "net": self.out("show", "R")}])
        self.assertEqual(self.objects("hint", "F R"), [
            {"hint": self.out("hint", "F R").strip(), "move": "R'", "length": 2, "optimal": True}])
        self.assertIsNone(self.objects("hint", "x")[0]["move"])
        for scramble in self.objects("scramble", "--count", 2):
            self.assertEqual(self.out("apply", scramble["moves"]).strip(), scramble["state"])
        turn = ("rotate", json.dumps([colour * 9 for colour in "GYORWB"]), "Top", "CW")
        self.assertEqual(self.objects(*turn), [{"sides": json.loads(self.out(*turn))}])
        self.assertEqual(self.objects("tables", "build", "small"), [{"set": "small", "cached": True}])
        self.assertEqual([(row["set"], row["cached"]) for row in self.objects("tables", "list")],
                         [("small", True), ("default", False), ("large", False), ("4x4", False), ("5x5", False)])
        self.assertGreater(self.objects("tables", "clear")[0]["freed_bytes"], 0)

    def test_refusals_have_a_code_and_a_place(self) -> None:
        for command in ("apply", "show", "hint", "solve"):
            self.assertEqual(self.objects(command, "R K", status=1), [
                {"error": 'column 3: "K" is not a move', "code": "bad_input", "line": 1, "column": 3}])
        for code, *words in (("impossible_cube", "solve", AFTER_R[1:]),
                             ("limit_not_met", "solve", "R U", "--max-length", "1"),
                             ("system_error", "apply", "--file", "missing"),
                             ("bad_input", "apply", "R", "--from", "K"),
                             ("bad_input", "rotate", "[]", "Top", "CW")):
            self.assertEqual([reply["code"] for reply in self.objects(*words, status=1)], [code])

    def test_notes_come_with_their_cube(self) -> None:
        self.assertIn("rotation", self.objects("solve", "(R U) x2")[0]["notes"][0])
        notes = [reply.get("notes") for reply in self.objects("solve", "--file", DATA / "cstimer_session.csv")]
        self.assertEqual(notes, [None] * 5 + [["took 6 3x3 solves, and left out 1 of other puzzles"]])

    def test_niss(self) -> None:
        self.assertEqual(self.out("solve", "R U F (R U)", "--niss"), "F'\n")


if __name__ == "__main__":
    unittest.main()
