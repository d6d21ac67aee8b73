"""CFOP, its cases and reviews."""
import json
import pickle

import librubik
from support import SCRAMBLE, Case, cli

H = "M2 U' M2 U2 M2 U' M2"
EASY = "F U R U' R' F' R U' R' D"
TIMED = "D'@400 R@1500 U@1700 R'@1900 F@3000 R@3200 U@3400 R'@3600 U'@3800 F'@4000"


class Cfop(Case):
    def test_lessons_and_scrambles_are_the_command_lines(self) -> None:
        theirs = json.loads(cli("solve", SCRAMBLE, "--method", "cfop", "--json"))["stages"]
        self.assertEqual(list(librubik.solve(SCRAMBLE, method="cfop").stages),
                         [librubik.Stage(**stage) for stage in theirs])
        self.assert_solves(SCRAMBLE, librubik.solve(SCRAMBLE, method="two-look"))
        drill = librubik.scramble(case="oll", seed=5)
        self.assertEqual({"moves": drill.moves, "case": drill.case, "state": drill.cube.state},
                         json.loads(cli("scramble", "--case", "oll", "--seed", "5", "--json")))
        with self.assert_refused("bad_argument", "1 to 57"):
            librubik.scramble(case="oll:58")

    def test_own_algorithms(self) -> None:
        self.assertEqual(librubik.solve(H, method="cfop", algorithms={"H perm": H}).moves, H)
        self.assertEqual([each.moves for each in librubik.solve_many([H, H], method="cfop", algorithms=[H])], [H, H])
        known, = librubik.cases("pll:H", algorithms=[H])
        self.assertEqual((known.id, known.own, known.algorithms[0]), ("H", True, H))
        self.assertEqual(len(librubik.cases()), 124)
        with self.assert_refused("bad_input", "algorithms['T']: these moves solve PLL H, not PLL T"):
            librubik.hint(H, method="cfop", algorithms={"T": H})
        with self.assert_refused("bad_argument", "only CFOP"):
            librubik.solve(H, algorithms=[H])
        self.assertRaises(TypeError, librubik.cases, algorithms=H)

    def test_reviews(self) -> None:
        review = librubik.review(TIMED, EASY)
        self.assertEqual([(stage.name, stage.end, stage.fewest, stage.case) for stage in review.stages],
                         [("cross", 0.4, 1, None), ("f2l", 1.9, None, None), ("oll", 4, None, "45"),
                          ("pll", 4, None, "skip")])
        session = librubik.review_session([f"{EASY}\n{TIMED}"] * 60)
        self.assertEqual(session.reviews[59].steps, review.steps)
        self.assertTrue(session.advice.title)
        self.assertEqual((session.advice.saving_turns, type(session.advice.details)), (0, str))
        self.assertEqual(pickle.loads(pickle.dumps(session)), session)
        with self.assert_refused("bad_input", "[1]: line 2", (2, 1)):
            librubik.review_session([f"{EASY}\n{TIMED}", "R\nK"])
