"""What happens when the world fails: pipes, disks, homes, threads and signals."""
import os
import resource
import signal
import unittest

from user import AFTER_R, DATA, FRESH, ON_WINDOWS, PATIENCE, SCRAMBLE, User, read_until


def hear_signals() -> None:
    """A test run in the background would pass its deafness to Ctrl+C on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def status_after(number: signal.Signals) -> int:
    """Of Windows's STATUS_CONTROL_C_EXIT, wine passes on the last byte."""
    return 0x3A if ON_WINDOWS else -number


class Output(User):
    def test_a_closed_pipe_ends_it_quietly(self) -> None:
        (self.home / "cubes").write_text("R\n" * 200_000)
        for words in (["scramble", "--count", "999999999"], ["apply", "--file", "cubes"],
                      ["solve", "--file", "cubes"]):
            endings = [(False, 1, 1)] if ON_WINDOWS else [(False, 1, 1), (True, -signal.SIGPIPE, 0)]
            for restore_signals, status, said in endings:
                process = self.start(*words, restore_signals=restore_signals)
                assert process.stdout and process.stderr
                process.stdout.readline()
                process.stdout.close()
                self.assertEqual(process.wait(PATIENCE), status)
                self.assertEqual(process.stderr.read().count(b"Broken pipe"), said)

    def test_a_full_disk_is_an_error(self) -> None:
        for words in (["--help"], ["apply", "R"], ["solve", "R"], ["scramble", "--count", "999999999"],
                      ["times", str(DATA / "cstimer_list.txt"), "--export"]):
            with open("/dev/full", "wb") as full:
                message = self.refusal(*words, stdout=full)
            self.assertEqual(message.count("cannot write the output: No space left"), 1, message)


class Home(User):
    @unittest.skipIf(ON_WINDOWS, "every user has folders")
    def test_with_no_home(self) -> None:
        del self.env["HOME"]
        self.assertEqual(self.out("solve", "R"), "R'\n")
        self.assertIn("6 solves", self.out("times", DATA / "cstimer_list.txt"))
        self.assertIn("set HOME", self.refusal("times", "--import", DATA / "cstimer_list.txt"))
        self.assertIn("set HOME", self.refusal("tables", "build"))
        self.assertEqual(list(self.home.iterdir()), [])

    def test_with_a_home_that_cannot_be_written(self) -> None:
        self.env.update(HOME="/proc", APPDATA="Z:\\proc", LOCALAPPDATA="Z:\\proc")
        self.assertEqual(self.out("apply", f"{SCRAMBLE} {self.out('solve', SCRAMBLE)}"), FRESH + "\n")
        self.assertIn("cannot save the times", self.refusal("times", "--import", DATA / "cstimer_list.txt"))

    @unittest.skipIf(ON_WINDOWS, "it has no limit on a file's size")
    def test_an_import_that_fills_the_disk_changes_nothing(self) -> None:
        self.out("times", "--import", DATA / "cstimer_old_export.txt")
        before = self.log.read_bytes()
        room = len(before) + 100
        message = self.refusal("times", "--import", DATA / "cstimer_export.txt",
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        self.assertIn("cannot save the times", message)
        self.assertEqual(self.log.read_bytes(), before)

    def test_damaged_and_newer_times(self) -> None:
        self.log.parent.mkdir(parents=True)
        self.log.write_bytes((DATA / "times_v1").read_bytes() + b"solve\t12\n")
        out, err = self.both("times")
        self.assertIn("Real 3x3: 2 solves", out)
        self.assertIn("line 10 is damaged", err)
        self.log.write_text("rubik-times 4\n")
        self.assertIn("newer version", self.refusal("times", "--import", DATA / "cstimer_list.txt"))
        self.assertEqual(self.log.read_text(), "rubik-times 4\n")


class Threads(User):
    @unittest.skipIf(os.environ.get("RUBIK_SANITIZE"), "a sanitizer needs the address space")
    @unittest.skipIf(ON_WINDOWS, "it has no such limits")
    def test_threads_that_cannot_start_are_done_without(self) -> None:
        def leave_no_room_for_stacks() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
            resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, resource.getrlimit(resource.RLIMIT_STACK)[1]))

        out, err = self.both("solve", "--file", "-", "--threads", 4, stdin="R\nU\n",
                             preexec_fn=leave_no_room_for_stacks)
        self.assertEqual(out, "R'\nU'\n")
        self.assertIn("a thread cannot start", err)


class Signals(User):
    def interrupt(self, number: signal.Signals, progress: bytes, *words: object) -> None:
        """Waits for the progress line, and sends the signal."""
        screen, terminal = self.terminal()
        process = self.start(*words, stderr=terminal, preexec_fn=hear_signals)
        read_until(screen, progress)
        process.send_signal(number)
        self.assertEqual(process.communicate(timeout=PATIENCE)[0], b"")
        self.assertEqual(process.returncode, status_after(number))
        read_until(screen, b"\r\x1b[Krubik-cli: interrupted")

    def test_during_a_search(self) -> None:
        (self.home / "cubes").write_text(f"{SCRAMBLE}\n" * 5)
        self.interrupt(signal.SIGINT, b"no solution under", "solve", SCRAMBLE, "--time-ms", 999_999)
        self.interrupt(signal.SIGINT if ON_WINDOWS else signal.SIGTERM, b"no solution under",
                       "solve", "--file", "cubes", "--threads", 2, "--time-ms", 999_999)

    def test_during_a_table_build(self) -> None:
        self.interrupt(signal.SIGINT, b"Making tables [", "tables", "build")
        # Only whole tables are left: no lock file and no draft.
        self.assertEqual({path.suffix for path in self.cache.iterdir()}, {".table"})
        self.assertRegex(self.out("tables", "list"), r"\ndefault .* no ")

    def test_while_waiting_for_input(self) -> None:
        process = self.start("solve", "--file", "-", bufsize=0, preexec_fn=hear_signals)
        assert process.stdin and process.stdout
        process.stdin.write(AFTER_R.encode() + b"\n")
        read_until(process.stdout.fileno(), b"R'\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), status_after(signal.SIGINT))


if __name__ == "__main__":
    unittest.main()
