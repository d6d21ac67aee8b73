"""Both programs from one of Windows's shells."""
import json
import signal
import subprocess
import termios
import unittest

from desktop import until
from user import AFTER_R, BIN, PATIENCE, SCRAMBLE, User, command_of, read_until, windows_path

VIEWER = BIN / "rubik.exe"


class Arguments(User):
    def test_paths_may_have_drives_backslashes_and_any_letters(self) -> None:
        file = self.home / "Würfel 魔方" / "Zeiten 😀.txt"
        file.parent.mkdir()
        file.write_text("12.34\n")
        for path in (windows_path(file), "würfel 魔方\\Zeiten 😀.txt", "./Würfel 魔方/Zeiten 😀.txt"):
            self.assertEqual(json.loads(self.out("times", path, "--json"))["session"], "Zeiten 😀")
        self.assertIn("Ж\\gone.txt: ", self.refusal("times", "Ж\\gone.txt"))

    def test_wildcards_are_expanded_but_not_in_a_cube(self) -> None:
        state = self.out("apply", SCRAMBLE).strip()
        self.paint_photos(state, [f"侧{number}.jpg" for number in range(6)])
        self.assertEqual(self.out("scan", "*.jpg"), state + "\n")
        self.assertEqual(self.out("apply", "R /* wide? */"), AFTER_R + "\n")

    def test_what_powershell_writes_is_read(self) -> None:
        process = self.start("apply", "--file", "-")
        # The comment's bytes hold a Ctrl+Z, which would end a stream in text mode.
        out, _ = process.communicate("R // \u221a\r\nR\r\n".encode("utf-16"), PATIENCE)
        self.assertEqual(out, f"{AFTER_R}\n{AFTER_R}\n".encode())


class Console(User):
    def test_it_is_written_in_utf8(self) -> None:
        screen, terminal = self.terminal()
        self.both("times", "-", "--session", "Würfel", stdin="Session,Time\nWürfel,1.00\n", stdout=terminal)
        read_until(screen, "Würfel:".encode())

    def test_typed_lines_are_answered(self) -> None:
        screen, terminal = self.terminal()
        process = self.start("apply", "--file", "-", "--input", "moves", "--json", stdin=terminal, stderr=terminal)
        assert process.stdout
        with open(screen, "wb", buffering=0, closefd=False) as keys:
            until(lambda: not termios.tcgetattr(terminal)[3] & termios.ICANON, "wine to take the keys")
            keys.write("R’ R2\r".encode())
            self.assertIn(AFTER_R.encode(), read_until(process.stdout.fileno(), b"\n"))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 0x3A)  # the last byte of STATUS_CONTROL_C_EXIT

    def test_the_window_program_prints_to_a_pipe_or_its_parents_console(self) -> None:
        run = subprocess.run(["wine", VIEWER, "--size", "Ж"], env=self.env, capture_output=True, timeout=PATIENCE)
        self.assertEqual((run.returncode, run.stdout), (2, b""))
        self.assertIn('not "Ж"\n'.encode(), run.stderr)
        screen, terminal = self.terminal()
        subprocess.run([*command_of("tests/windows/detach"), f'"{windows_path(VIEWER)}" --help'], env=self.env,
                       check=True, stdin=terminal, stdout=terminal, stderr=terminal, timeout=PATIENCE)
        read_until(screen, b"--screenshot")


if __name__ == "__main__":
    unittest.main()
