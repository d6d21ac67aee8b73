"""Each subcommand's output, options and exit status."""
import json
import re
import unittest

from user import AFTER_R, DATA, FRESH, SCRAMBLE, User, read_until

SIX = json.dumps([colour * 9 for colour in "GYORWB"])


class Usage(User):
    def test_help_and_version(self) -> None:
        self.assertRegex(self.out("--version"), r"^rubik-cli \d+\.\d+\.\d+\n$")
        names = re.findall(r"^  ([a-z]+) ", self.out("--help"), re.M)
        self.assertEqual(len(names), 13)
        for name in names:
            page = self.out(name, "--help")
            self.assertTrue(page.startswith(f"Usage: rubik-cli {name} "))
            self.assertEqual(page, self.out("help", name))
            self.assertLessEqual(max(map(len, page.splitlines())), 80)

    def test_wrong_usage(self) -> None:
        for line, words in [
            ("", "Usage:"), ("spin", 'no command "spin"'), ("solve", "needs CUBE"),
            ("solve R --fast", "no option --fast"), ("solve -x", "no option -x"),
            ("show R --optimal", "no option --optimal"), ("solve R U", "quotes"),
            ("solve R --size", "needs a value"), ("solve R --json=1", "takes no value"),
            ("solve R --size 8", "from 2 to 7"), ("solve R --threads 0", "from 1 to"),
            ("solve R --time-ms -1", "whole number"), ("solve R --max-length 2x", "whole number"),
            ("scramble --seed 18446744073709551616", "whole number"), ("scramble R", "only options"),
            ("solve R --method best", "shortest|beginner"), ("solve R --file -", "not both"),
            ("apply --file a --file b", "only once"), ("apply R --blocks", "needs --file"),
            ("solve --file - --input moves --blocks", "cannot be used with"),
            ("apply R --from U --input states", "needs moves"),
            ("solve R --explain --json", "cannot be used with"),
            ("solve R --explain --method shortest", "is for --method beginner"),
            ("solve R --method beginner --optimal", "does not search"),
            ("tables", "needs list"), ("tables wipe", "list, build or clear"),
            ("tables clear all", "nothing more"), ("tables build huge", "no such set"),
            ("times --import a --export", "cannot be used with"), ("times a --import b", "not both"),
        ]:
            with self.subTest(line):
                self.assertIn(words, self.refusal(*line.split(), status=2))

    def test_nothing_that_is_quoted_can_drive_a_terminal(self) -> None:
        evil = "\x1b[2J\x9b%s"
        for words in ([evil], ["solve", "--" + evil], ["solve", "R", "--size", evil]):
            self.assertNotRegex(self.refusal(*words, status=2), "[\x1b\x9b]")
        for words in (["solve", evil], ["apply", "--file", evil], ["rotate", SIX, evil, "CW"],
                      ["times", "--session", evil]):
            self.assertNotRegex(self.refusal(*words), "[\x1b\x9b]")
        export = {"session1": [[[0, 1000], "R", evil]],
                  "properties": {"sessionData": {"1": {"name": evil}}}}
        for flags in (["--session", evil], ["--json"], ["--export"]):
            self.assertNotRegex(self.out("times", "-", *flags, stdin=json.dumps(export)), "[\x1b\x9b]")


class Turning(User):
    def test_rotate(self) -> None:
        self.assertEqual(self.out("rotate", SIX, "top", "cw"), '["RRRGGGGGG","OOOYYYYYY",'
                         '"GGGOOOOOO","YYYRRRRRR","WWWWWWWWW","BBBBBBBBB"]\n')
        self.assertIn('"GBBGBBGBB"]', self.out("rotate", SIX, "Left", "CW", "--bottom", "net"))
        self.assertIn("the face must be", self.refusal("rotate", SIX, "Up", "CW"))
        self.assertIn("the direction must be", self.refusal("rotate", SIX, "Top", "left"))
        self.assertIn("Front has 3", self.refusal("rotate", '["GGG"]', "Top", "CW"))

    def test_apply(self) -> None:
        self.assertEqual(self.out("apply", "R"), AFTER_R + "\n")
        self.assertEqual(self.out("apply", ""), FRESH + "\n")
        self.assertEqual(self.out("apply", "--size", 2, "R"), "UFUFRRRRFDFDDBDBLLLLUBUB\n")
        self.assertEqual(self.out("apply", "--from", "R2", "--file", "-", stdin="R'\nR2\n").split(),
                         [AFTER_R, FRESH])
        self.assertIn("column 3", self.refusal("apply", "R K"))
        self.assertIn("--from: column 1", self.refusal("apply", "R", "--from", "K"))
        self.assertIn("2x2", self.refusal("apply", "M", "--from", "UFUFRRRRFDFDDBDBLLLLUBUB"))
        self.assertIn("write --file", self.refusal("apply", DATA / "reconstructions.txt"))

    def test_a_bad_line_spoils_only_itself(self) -> None:
        out, err = self.both("apply", "--file", "-", stdin="R\n\nK\nR R'\n", status=1)
        self.assertEqual(out.splitlines(), [AFTER_R, 'error: line 3, column 1: "K" is not a move', FRESH])
        self.assertIn("standard input: line 3", err)

    def test_notes_go_to_standard_error(self) -> None:
        self.assertIn("--blocks", self.both("apply", "--file", DATA / "reconstructions.txt", status=1)[1])
        out, err = self.both("apply", "--file", DATA / "reconstructions.txt", "--blocks")
        self.assertEqual((out.split()[0], len(out.split()), err), (FRESH, 2, ""))
        out, err = self.both("apply", "--file", DATA / "cstimer_session.csv")
        self.assertEqual(len(out.split()), 6)
        self.assertIn("left out 1", err)

    def test_show_is_in_colour_only_on_a_terminal(self) -> None:
        net = self.out("show", "R")
        self.assertEqual(self.out("apply", "--file", "-", stdin=net), AFTER_R + "\n")
        screen, terminal = self.terminal()
        self.env["NO_COLOR"] = "1"
        self.both("show", "R", stdout=terminal)
        self.assertEqual(read_until(screen, b"D D B\r\n       D D B\r\n       D D B\r\n").decode().split(), net.split())
        del self.env["NO_COLOR"]
        self.both("show", "R", stdout=terminal)
        self.assertIn(b"48;5;231mU", read_until(screen, b"\n"))


class Solving(User):
    def test_solve_and_hint(self) -> None:
        self.assertEqual(self.out("solve", "R U"), "U' R'\n")
        self.assertEqual(self.out("solve", "x", "--max-length", 0), "\n")
        self.assertEqual(self.out("solve", "R U", "--json", "--optimal"),
                         '{"moves": "U\' R\'", "length": 2, "optimal": true, "size": 3}\n')
        self.assertEqual(self.out("hint", "F U R"), "Hint: R' - right face anticlockwise (3 moves, shortest)\n")
        for limit in (0, 2):
            self.assertIn(f"{limit} moves", self.refusal("solve", "R U F", "--max-length", limit))
        self.assertIn("twisted", self.refusal("hint", "UUUFURRRFRFFDDDDLLLLBBBB"))

    def test_threads_keep_a_file_in_order(self) -> None:
        cubes = self.out("scramble", "--count", 12, "--seed", 5).splitlines()
        cubes[3:3] = ["R", "K"]
        out, _ = self.both("solve", "--file", "-", "--threads", 3, "--json", stdin="\n".join(cubes), status=1)
        answers = [json.loads(line) for line in out.splitlines()]
        self.assertIn("line 5", answers.pop(4)["error"])
        cubes.remove("K")
        both = "".join(f"{cube} {answer['moves']}\n" for cube, answer in zip(cubes, answers))
        self.assertEqual(self.out("apply", "--file", "-", stdin=both).split(), [FRESH] * 13)

    def test_the_last_proof_of_a_file_survives_being_shared_out(self) -> None:
        cubes = "R\nF2 D' L U2 B R' D2 F L2 U' R B2\n"
        answers = self.out("solve", "--file", "-", "--optimal", "--threads", 2, "--json", stdin=cubes)
        proofs = [(answer["length"], answer["optimal"]) for answer in map(json.loads, answers.splitlines())]
        self.assertEqual(proofs, [(1, True), (12, True)])

    def test_each_answer_comes_before_the_next_line_is_written(self) -> None:
        for command, answer in (("solve", b"R'\n"), ("apply", AFTER_R.encode() + b"\n")):
            process = self.start(command, "--file", "-", bufsize=0)
            assert process.stdin and process.stdout
            for _ in range(2):
                process.stdin.write(b"R\n")
                self.assertEqual(read_until(process.stdout.fileno(), b"\n"), answer)

    def test_the_beginners_method(self) -> None:
        lesson = json.loads(self.out("solve", SCRAMBLE, "--method", "beginner", "--json"))
        self.assertEqual(self.out("solve", SCRAMBLE, "--method", "beginner"), lesson["moves"] + "\n")
        self.assertEqual(lesson["stages"][0]["name"], "cross")
        page = self.out("solve", SCRAMBLE, "--explain")
        self.assertIn("\nMiddle layer\n", page)
        self.assertLess(max(map(len, page.splitlines())), 80)
        for step in lesson["stages"]:
            self.assertIn(" ".join([*step["why"].split(), *step["moves"].split()]), " ".join(page.split()))
        self.assertEqual(json.loads(self.out("solve", "", "--method", "beginner", "--json"))["stages"], [])

    def test_scrambles_follow_the_seed(self) -> None:
        first, again, other = (self.out("scramble", "--count", 3, "--seed", seed) for seed in (1, 1, 2))
        self.assertEqual((first, len(set(first.splitlines()))), (again, 3))
        self.assertNotEqual(first, other)
        self.assertNotEqual(self.out("scramble"), self.out("scramble"))

    def test_tables(self) -> None:
        self.assertRegex(self.out("tables", "list"), r"\nsmall .* no .*\ndefault .* no ")
        self.out("tables", "build", "small")
        self.assertRegex(self.out("tables", "list"), r"\nsmall .* yes ")
        self.out("tables", "clear")
        self.assertRegex(self.out("tables", "list"), r"\nsmall .* no ")


if __name__ == "__main__":
    unittest.main()
