"""solve with a goal, a target, chosen moves, a metric, and --all."""
import json
import re
import signal
import time
import unittest
from typing import Any

from test_faults import hear_signals, status_after
from user import PATIENCE, ROOT, SCRAMBLE, User, read_until

ENDLESS = ("solve", "F R", "--goal", "cross", "--all", "--max-length", 18)


class Goals(User):
    def answer(self, *words: object, status: int = 0) -> Any:
        return json.loads(self.both("solve", *words, "--json", status=status)[0])

    def test_each_option_reaches_the_solver(self) -> None:
        self.assertEqual(self.out("solve", "F R U", "--goal", "CROSS"), "R' F'\n")
        self.assertEqual(self.out("solve", "R", "--to", "R U F"), "U F\n")
        self.assertEqual(self.out("solve", "Rw U", "--moves", "Rw U"), "U' Rw'\n")
        self.assertEqual(self.answer("R2 U", "--metric", "qtm"),
                         {"moves": "U' R2", "length": 3, "optimal": True, "size": 3})
        self.assertEqual(self.answer("F", "--moves", "R U", status=1)["code"], "unreachable")

    def test_the_ways_to_write_colours(self) -> None:
        def crosses(*words: str) -> set[str]:
            return set(self.out("solve", "--goal", "cross", "--all", *words).splitlines())

        # After R and then U, the crosses of yellow and of orange are one move away, and no other.
        yellow, orange = crosses("R U", "--colour", "yellow"), crosses("R U", "--colour", "orange")
        self.assertNotEqual(yellow, orange)
        for words in (["R U", "--colour", "yellow", "orange"], ["--colour", "Orange", "yellow", "R U"],
                      ["R U", "--colour", "yellow, orange"], ["--color=orange", "R U", "--colour", "yellow"],
                      ["R U", "--colour", "any"], ["R U", "--colour", "red", "any"]):
            self.assertEqual(crosses(*words), yellow | orange, words)
        self.assertEqual(crosses("--colour", "yellow", ""), {""})

    def test_a_blank_written_another_way_is_named(self) -> None:
        for blank in "Xx.-":
            mask = "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB".replace("?", blank)
            self.assertIn("column 10: each sticker must be one of URFDLB, or ?",
                          self.refusal("solve", "R", "--to", mask))

    def test_a_rotation_is_as_short_as_can_be(self) -> None:
        self.assertEqual(self.out("solve", "z2", "--to", "U U'").strip(), "z2")

    def test_wrong_usage(self) -> None:
        for line, words in [
            ("--goal moon", "cross, xcross"), ("--colour pink", "white, yellow"), ("--colour ,", "white, yellow"),
            ("--colour red pink", "too many"), ("--metric etm", "htm|qtm|stm"), ("--moves R U", "quotes"),
            ("--moves R --moves U", "only once"), ("--all --explain", "takes none of"),
            ("--goal cross --method beginner", "takes none of"),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.refusal("solve", "R", *line.split(), status=2))

    def test_the_help_the_man_page_and_the_shells_know_every_goal(self) -> None:
        names = re.findall(r"^  (\S+) +\dx\d: ", self.out("solve", "--help"), re.M)
        self.assertIn("roux-block", names)
        for shell in ("bash", "zsh"):
            self.assertIn(" ".join(names), (ROOT / f"scripts/packaging/completion/rubik-cli.{shell}").read_text())
        words = re.findall(r"[\w-]+", (ROOT / "docs/man/rubik-cli.1").read_text().replace("\\-", "-"))
        self.assertEqual(set(names) - set(words), set())

    def test_metric_takes_no_abbreviation_from_method(self) -> None:
        self.assertIn("stages", self.answer("R", "--met", "beginner"))

    def test_no_moves_at_all(self) -> None:
        for more in ((), ("--all",)):
            self.assertEqual(self.out("solve", "U", "--goal", "cross", "--max-length", 0, *more), "\n")
            self.assertEqual(self.out("solve", "", "--max-length", 0, *more), "\n")
            for words in (["R"], ["R", "--goal", "cross"], [SCRAMBLE, "--goal", "cross"], ["", "--to", "R"]):
                self.assertIn("within 0 moves", self.refusal("solve", *words, "--max-length", 0, *more))

    def test_all_in_text_and_json(self) -> None:
        words = ("F R", "--goal", "cross", "--all", "--max-length", 4)
        lines = self.out("solve", *words).splitlines()
        self.assertGreater(len(lines), 10)
        self.assertEqual(len(set(lines)), len(lines))
        answer = self.answer(*words)
        self.assertEqual(sorted(answer.pop("solutions")), sorted(lines))
        self.assertEqual(answer, {"moves": "R' F'", "length": 2, "optimal": True, "size": 3})

    def test_all_keeps_a_files_cubes_apart(self) -> None:
        words = ("solve", "--file", "-", "--input", "moves", "--goal", "cross", "--all", "--optimal", "--threads", 3)
        self.assertEqual(self.both(*words, stdin="R\nU\nK\nF R\n", status=1)[0],
                         "R'\n\n" "\n\n" 'error: line 3, column 1: "K" is not a move\n\n' "R' F'\n\n")
        lines = self.both(*words, "--json", stdin="R\nU\nK\nF R\n", status=1)[0].splitlines()
        self.assertEqual([json.loads(line).get("solutions") for line in lines], [["R'"], [""], None, ["R' F'"]])

    def test_a_list_that_runs_out_of_time_says_so(self) -> None:
        answer = self.answer(*ENDLESS[1:], "--time-ms", 300, status=1)
        self.assertEqual((answer["code"], answer["solutions"][0]), ("limit_not_met", "R' F'"))
        self.assertNotIn("moves", answer)

    def test_a_closed_pipe_stops_a_list(self) -> None:
        for more in ((), ("--json",)):
            process = self.start(*ENDLESS, *more, restore_signals=False)
            assert process.stdout and process.stderr
            read_until(process.stdout.fileno(), b"R' F'")
            process.stdout.close()
            self.assertEqual(process.wait(PATIENCE), 1)
            self.assertEqual(process.stderr.read().count(b"Broken pipe"), 1)

    def test_a_signal_stops_a_list_that_nobody_reads(self) -> None:
        process = self.start(*ENDLESS, preexec_fn=hear_signals)
        assert process.stdout
        read_until(process.stdout.fileno(), b"R' F'")
        time.sleep(0.2)  # for the pipe to fill
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), status_after(signal.SIGINT))


if __name__ == "__main__":
    unittest.main()
