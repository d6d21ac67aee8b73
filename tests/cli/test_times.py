"""rubik-cli times, as a user runs it."""
import json
import os
import unittest
from typing import Any

from user import DATA, ON_WINDOWS, User

MONDAY = "1. 1.00   R U   @2025-03-03 10:00:00\n2. 2.00   F D   @2025-03-03 10:01:00\n"


class TimesUser(User):
    def objects(self, *words: object, stdin: str = "", status: int = 0) -> list[dict[str, Any]]:
        out, _ = self.both("times", *words, "--json", stdin=stdin, status=status)
        return [json.loads(line) for line in out.splitlines()]

    def store(self, log: bytes) -> None:
        self.log.parent.mkdir(parents=True)
        self.log.write_bytes(log)


class Statistics(TimesUser):
    def test_of_a_file(self) -> None:
        main, = self.objects(DATA / "cstimer_export.txt", "--session", "Main")
        self.assertIn("another puzzle's", main.pop("notes")[0])
        none = {"current": None, "best": None}
        self.assertEqual(main, {"session": "Main", "count": 7, "best": 9.87, "mean": 20.58,
                                "ao5": {"current": 30.05, "best": 29.27}, "ao12": none, "ao100": none})
        self.assertEqual(self.out("times", DATA / "cstimer_list.txt", "--session", "cstimer_list"),
                         "cstimer_list: 6 solves, 1 DNF\n  best      9.87\n  mean     22.47\n"
                         "  ao5      30.05  (best 29.68)\n")
        self.assertIn('"Skewb"', self.refusal("times", DATA / "cstimer_export.txt", "--session", "Clock"))

    def test_more_averages_join_the_usual_ones(self) -> None:
        times = "".join(f"{10 + number / 100:.2f}\n" for number in range(1000))
        session, = self.objects("-", "--averages", "mo3,ao1000", stdin=times)
        self.assertEqual(session["mo3"], {"current": 19.98, "best": 10.01})
        self.assertEqual(session["ao1000"], {"current": 15.0, "best": 15.0})
        self.assertEqual(session["ao5"], {"current": 19.97, "best": 10.02})
        self.assertIn("3 to 10000", self.refusal("times", "--averages", "ao2", status=2))

    def test_a_plain_file_has_no_notes(self) -> None:
        out, err = self.both("times", "-", "--json", stdin="12.34\n")
        self.assertEqual((out, err), ('{"session": "Times", "count": 1, "best": 12.34, "mean": 12.34, '
                                      '"ao5": {"current": null, "best": null}, '
                                      '"ao12": {"current": null, "best": null}, '
                                      '"ao100": {"current": null, "best": null}}\n', ""))

    def test_refusals_are_objects_too(self) -> None:
        error, = self.objects("-", stdin="Time,Scramble\nsoon,R\n", status=1)
        self.assertEqual((error["code"], error["line"]), ("bad_input", 2))
        for words, code in ((["none.txt"], "system_error"), (["--import", "none.txt"], "system_error"),
                            (["--session", "Clock"], "bad_input"), (["--export", "--session", "Clock"], "bad_input")):
            self.assertEqual([error["code"] for error in self.objects(*words, status=1)], [code])

    def test_a_column_of_whole_numbers_under_another_name_is_no_time(self) -> None:
        self.assertIn("holds no solve times", self.refusal("times", "-", stdin="name,size\nmine,3\nyours,2\nhers,3\n"))

    def test_json_past_the_limit_is_not_read(self) -> None:
        path = self.home / "large.txt"
        path.write_text('{"session1":[')
        os.truncate(path, (1 << 30) + 1)
        self.assertIn("limit of 1 GiB", self.refusal("times", path))

    def test_names_reach_a_terminal_as_text(self) -> None:
        out, err = self.both("times", "-", stdin="Session,Time,\x1b[2J\n\x1b[31m,12.34,x\n")
        self.assertNotIn("\x1b", out + err)
        self.assertIn("<U+001B>[31m: 1 solve", out)

    def test_other_timers_scrambles_are_cubes(self) -> None:
        wanted = sorted(self.out("apply", "--file", "-", stdin="R U2 F'\nD' L B2\nF2 R' D\nU L2 B\n").split())
        for name in ("cubeast.csv", "cubedesk.json", "cubetime.json", "nanotimer.csv", "prisma.txt",
                     "twisty_backup.txt", "twisty_other.txt"):
            self.assertEqual(sorted(self.out("apply", "--file", DATA / "timers" / name).split()), wanted, name)


class Import(TimesUser):
    def test_and_export(self) -> None:
        self.assertIn("no solves yet", self.refusal("times", status=0))
        self.assertEqual(list(self.home.iterdir()), [])
        self.assertEqual(self.out("times", "--import", DATA / "cstimer_export.txt"), "Imported 11 solves.\n")
        saved, own = self.log.read_bytes(), self.out("times")
        self.env["TZ"] = "XXX+5"
        for name in ("cstimer_export.txt", "cstimer_session.csv", "cstimer_list.txt"):
            self.assertRegex(self.out("times", "--import", DATA / name), r"^Imported 0 solves; you had \d+ already.\n$")
        exported = self.out("times", "--export")
        self.assertEqual(self.objects("--import", "-", stdin=exported)[0]["known"], 11)
        self.assertEqual(self.log.read_bytes(), saved)
        self.assertEqual(own, self.out("times", DATA / "cstimer_export.txt"))
        self.assertEqual(own, self.out("times", "-", stdin=exported))

    def test_a_damaged_row_is_named_and_the_rest_imported(self) -> None:
        text = "1. 20.00   R\n2. ???   U\n3. 30.00   F\n"
        out, err = self.both("times", "--import", "-", "--session", "OH", status=1, stdin=text)
        self.assertEqual(out, "Imported 2 solves.\n")
        self.assertIn("line 2", err)
        self.assertTrue(self.out("times").startswith("OH: 2 solves"))
        counts, = self.objects("--import", "-", "--session", "OH", status=1, stdin=text)
        self.assertIn("1 row was left out: line 2", counts.pop("notes")[0])
        self.assertEqual(counts, {"imported": 0, "known": 2, "deleted": 0, "penalties": 0, "corrected": 0,
                                  "completed": 0, "left_out": 1})

    def test_changes_and_deletions_are_said(self) -> None:
        self.both("times", "--import", "-", stdin=MONDAY)
        first = self.log.read_text().splitlines()[1].split("\t")[1]
        with self.log.open("a") as log:
            log.write(f"delete\t{first}\t.\n")
        self.assertEqual(self.out("times", "--import", "-", stdin=MONDAY.replace("2.00", "DNF(2.00)")),
                         "Imported 0 solves; you had 2 already.\n"
                         "Changed the penalty of 1, first 2.00 to DNF(2.00) (solve 2 of the file's \"csTimer\").\n"
                         "You had deleted 1, which stays deleted.\n")
        self.assertEqual([(s["count"], s["best"]) for s in self.objects()], [(1, "DNF")])

    def test_the_session_and_a_correction_are_named(self) -> None:
        self.assertIn('"Mine" (2 new)', self.both("times", "--import", "-", "--session", "Mine", stdin=MONDAY)[1])
        out, err = self.both("times", "--import", "-", stdin=MONDAY.replace("2.00", "2.50"))
        self.assertIn('"Mine" (0 new)', err)
        self.assertIn("Corrected the time of 1, first 2.00 to 2.50", out)

    def test_one_of_a_files_sessions_into_ones_own(self) -> None:
        path = DATA / "cstimer_export.txt"
        self.assertIn("--session X --export | ", self.refusal("times", "--import", path, "--session", "Real 3x3"))
        self.both("times", "--import", "-", "--session", "Real 3x3",
                  stdin=self.out("times", path, "--session", "Main", "--export"))
        self.assertEqual([(s["session"], s["count"]) for s in self.objects()], [("Real 3x3", 7)])

    def test_averages_follow_the_dates(self) -> None:
        for days in (range(6, 11), range(1, 6)):
            rows = "".join(f"2025-03-{day:02},{day}.00\n" for day in days)
            self.both("times", "--import", "-", "--session", "S", stdin="Date,Time\n" + rows)
        self.assertEqual(self.objects()[0]["ao5"], {"current": 8.0, "best": 3.0})

    def test_into_a_log_of_release_1_0(self) -> None:
        old = (DATA / "times_v1").read_bytes()
        self.store(old)
        before = self.objects()
        self.assertEqual(self.objects("--import", DATA / "timers/cubeast.csv")[0]["imported"], 2)
        self.assertTrue(self.log.read_bytes().startswith(old.replace(b"times 1", b"times 2")))
        self.assertEqual(self.objects("--session", "Screen 2x2"), before[1:])
        exported = json.loads(self.out("times", "--export"))
        self.assertEqual(exported["session1"][0][0][2:], [9000, 2000])
        self.assertEqual(exported["session2"][0][4], ["U2 R F'", "222", 3])

    @unittest.skipIf(ON_WINDOWS, "its names are Unicode")
    def test_a_name_that_is_not_utf8_is_decoded(self) -> None:
        name = os.fsdecode(b"caf\xe9")
        (self.home / f"{name}.txt").write_text("1.00\n2.00\n")
        self.both("times", "--import", f"{name}.txt")
        self.both("times", "--import", "-", "--session", name, stdin="3.00\n")
        self.assertEqual([(s["session"], s["count"]) for s in self.objects()], [("café", 3)])

    def test_many_sessions_of_one_name(self) -> None:
        count = 20_000
        export: dict[str, object] = {f"session{n}": [[[0, 1000 + 10 * n], ""]] for n in range(1, count + 1)}
        export["properties"] = {"sessionData": json.dumps({n: {"name": "Drill"} for n in range(1, count + 1)})}
        for added in (count, 0):
            self.assertEqual(self.objects("--import", "-", stdin=json.dumps(export))[0]["imported"], added)
        self.assertEqual(self.objects("--session", f"Drill ({count})")[0]["best"], 201.0)


class Export(TimesUser):
    def test_a_name_after_it_is_not_written(self) -> None:
        self.assertIn("--export > times.txt", self.refusal("times", "--export", "out.json"))
        self.assertEqual(list(self.home.iterdir()), [])
        out, err = self.both("times", "--export", DATA / "timers/list.txt")
        self.assertEqual(len(json.loads(out)["session1"]), 4)
        self.assertIn("read, not written", err)

    def test_an_empty_one_reads_back(self) -> None:
        self.assertEqual(self.out("times", "--import", "-", stdin=self.out("times", "--export")),
                         "Imported 0 solves.\n")

    def test_the_help_names_the_import_that_adds(self) -> None:
        self.assertIn('"Import session(s) from other timers"', self.out("times", "--help"))


if __name__ == "__main__":
    unittest.main()
