"""solve --method cfop, scramble --case, cases and review."""
import json
import unittest
from typing import Any

from user import SCRAMBLE, User

SUNE = "R U R' U R U2 R'"
UA = "R U' R U R U R U' R' U' R2"
UB = "R2 U R U R' U' R' U' R' U R'"
EASY = "F U R U' R' F' R U' R' D"
TIMED = "D'@400 R@1500 U@1700 R'@1900 F@3000 R@3200 U@3400 R'@3600 U'@3800 F'@4000"


class Cfop(User):
    def lines(self, *words: object, stdin: str = "") -> list[Any]:
        return [json.loads(line) for line in self.out(*words, "--json", stdin=stdin).splitlines()]

    def test_a_lesson(self) -> None:
        stages = self.lines("solve", SCRAMBLE, "--method", "cfop")[0]["stages"]
        self.assertEqual(list(dict.fromkeys(step["name"] for step in stages)), ["cross", "f2l", "oll", "pll"])
        self.assertIn("\nF2L\n", self.out("solve", SCRAMBLE, "--method", "two-look", "--explain"))
        self.assertIn("not for a 2x2", self.refusal("solve", "R", "--size", 2, "--method", "cfop"))

    def test_own_algorithms_are_shown_as_written(self) -> None:
        rows = ["OLL 24 (T/Chameleon): (r U R' U') (r' F R F')", "OLL 45 (Suit Up): [F: [R, U]]",
                "PLL H: M2' U M2' U2' M2' U M2'"]
        listed = self.out("cases", "--algorithms", "-", stdin="".join(f"{row}  // mine\n" for row in rows))
        self.assertEqual([line.split("  //")[0] for line in listed.splitlines() if line], rows)
        self.assertEqual(self.out("cases", "--algorithms", "-", stdin=listed), listed)
        self.assertEqual(self.lines("cases", "--algorithms", "-", stdin=listed)[1]["written"], "[F: [R, U]]")

    def test_the_algorithms_of_the_window_are_mentioned_but_not_used(self) -> None:
        ours = self.both("cases", "pll:Ua")
        self.assertEqual(ours[1], "")
        stored = self.log.parent / "learning/algorithms"
        stored.parent.mkdir(parents=True)
        stored.write_text(f"rubik-algorithms 1\nPLL Ua = ({UA})\n")
        out, err = self.both("cases", "pll:Ua")
        self.assertEqual(out, ours[0])
        path = err.split('--algorithms "')[1].split('"')[0]
        self.assertEqual(self.both("cases", "pll:Ua", "--algorithms", path),
                         (f"PLL Ua: ({UA})  // Edges only; yours\n", ""))

    def test_algorithms_have_small_letters_for_wide_turns(self) -> None:
        self.assertIn(": r U R' U R U2 r' ", self.out("cases", "oll:7"))
        self.assertIn(" r U R' U R U2 r'\n", self.out("solve", "r U2 R' U' R U' r'", "--method", "cfop", "--explain"))

    def test_scrambles_are_of_their_case(self) -> None:
        rows = self.lines("scramble", "--case", "pll:T,Ua", "--seed", 1, "--c", 8)
        lessons = self.lines("solve", "--file", "-", "--method", "cfop", stdin="\n".join(row["moves"] for row in rows))
        self.assertEqual([lesson["stages"][0]["case"] for lesson in lessons], [row["case"] for row in rows])
        self.assertEqual({row["case"] for row in rows}, {"T", "Ua"})
        self.assertIn("1 to 57", self.refusal("scramble", "--case", "oll:58", status=2))
        self.assertIn("3x3", self.refusal("scramble", "--case", "oll", "--size", 2, status=2))

    def test_the_listing_is_a_sheet(self) -> None:
        listing = self.out("cases", "--others")
        again, notes = self.both("cases", "--others", "--algorithms", "-", stdin=listing)
        self.assertEqual((again.replace("; yours", ""), again.count("; yours"), notes), (listing, 124, ""))

    def test_every_form_of_sheet(self) -> None:
        for sheet in (f'Case,Algorithm\nUa,"{UA}"\nSune,{SUNE}\n', f"Ua\t{UA}\nOLL 27\t{SUNE}\n",
                      f"| Case | Alg |\n|---|---|\n| **Ua** | {UA} |\n| 27 | {SUNE} |\n", f"{UA}\n{SUNE}\n",
                      f"Ua\n{UA}\nOLL 27\n{SUNE}\n", f"(U perm) {UA}\n(fish) {SUNE}\n", f"{UA} // Ua\n{SUNE} // 27\n",
                      f"Ua {UA}\nOLL 27 {SUNE}\n", f"```\n# mine\nUa perm: {UA}\n#27: {SUNE}\n```\n",
                      f"rubik-algorithms 1\n# mine\nPLL Ua = {UA}\n\nOLL 27 = {SUNE}\n"):
            with self.subTest(sheet=sheet):
                rows = self.lines("cases", "--algorithms", "-", stdin=sheet)
                self.assertEqual([(row["case"], row["algorithms"][0]) for row in rows], [("27", SUNE), ("Ua", UA)])

    def test_a_wrong_row_is_named_and_the_rest_are_used(self) -> None:
        (self.home / "mine.txt").write_text(f"Ua perm: {UA}\nOLL 26: {SUNE}\nT perm: R U K\n")
        out, err = self.both("solve", UB, "--method", "cfop", "--algorithms", "mine.txt", status=1)
        self.assertEqual(out, UA + "\n")
        self.assertIn("mine.txt: line 2: these moves solve OLL 27 (Sune), not OLL 26", err)
        self.assertIn("mine.txt: line 3, column 13", err)

    def test_sheets_that_cannot_be_used(self) -> None:
        for sheet, cause in (("", "no algorithm"), ("R U\n", "none of its"), ("rubik-algorithms 2\n", "newer")):
            self.assertIn(cause, self.refusal("hint", "R", "--method", "cfop", "--algorithms", "-", stdin=sheet))
        self.assertIn("is for --method", self.refusal("solve", "R", "--algorithms", "x", status=2))

    def test_advice_for_solves_without_times(self) -> None:
        solve = self.out("solve", SCRAMBLE, "--method", "two-look")
        written = f"{SCRAMBLE}\n{solve}"
        advice = self.lines("review", "-", stdin=written)[0]["advice"]
        self.assertEqual(advice["saving"], 0)
        self.assertGreater(advice["saving_turns"], 0)
        text = self.out("review", "-", stdin=written)
        self.assertIn(f"To work on: {advice['title']}\n", text)
        self.assertTrue(text.endswith(advice["details"]))

    def test_an_export_and_the_same_solves_imported(self) -> None:
        solves = [[[0, 4000], EASY, "", 1700000000 + i, [TIMED, "333"]] for i in range(2)]
        export = json.dumps({"session1": [*solves, [[0, 9000], EASY, "", 1700000009]]})
        out, err = self.both("review", "-", "--json", stdin=export)
        first, last = map(json.loads, out.splitlines())
        self.assertEqual([(stage["name"], stage["end"], stage["fewest"]) for stage in first["stages"]],
                         [("cross", 0.4, 1), ("f2l", 1.9, None), ("oll", 4.0, None), ("pll", 4.0, None)])
        self.assertEqual((first["scramble"], "advice" in first, "advice" in last), (EASY, False, True))
        self.assertIn("left out 1", err)
        self.assertIn("no 3x3 solve has timed moves", self.refusal("review"))
        self.out("times", "--import", "-", "--session", "Smart", stdin=export)
        own = self.lines("review", "--session", "Smart", "--last", 1)
        self.assertEqual([(row["number"], row["stages"]) for row in own], [(2, first["stages"])])
        self.assertIn('no session "Other"', self.refusal("review", "--session", "Other"))

    def test_reconstructions(self) -> None:
        text = f"{EASY}\nD' R U R'\nF R U R' U' F'\n\n{EASY}\nD' K\n\n{EASY}\n{TIMED}\n"
        out, err = self.both("review", "-", stdin=text, status=1)
        self.assertEqual((out.count("CFOP on yellow"), out.count("recog")), (2, 1))
        self.assertIn("line 6, column 4", err)


if __name__ == "__main__":
    unittest.main()
