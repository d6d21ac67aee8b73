"""The timer in the real window: its stamps, its focus, and its log."""
import json
import resource
import signal
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any

from desktop import BIN, DesktopTest, after, until


class RealCube(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        (self.desktop.home / ".config/rubik").mkdir(parents=True)
        (self.desktop.home / ".config/rubik/settings").write_text("rubik-settings 1\ntimed-cube = real\n")
        self.log: Path = self.desktop.home / ".local/share/rubik/times"

    def open_timer(self) -> None:
        self.desktop.press("k")
        until(lambda: self.desktop.rest().where(lambda colour: colour[2] > 200 > 90 > colour[0], right=900),
              "the scramble's net")

    def start_clock(self) -> None:
        self.desktop.run("xdotool", "keydown", "space", "sleep", 0.5, "keyup", "space")

    def sessions(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.desktop.run(BIN / "rubik-cli", "times", "--json").splitlines()]

    def test_a_stop_counts_from_the_key_and_outlives_a_kill(self) -> None:
        program = self.desktop.start()
        self.open_timer()
        before = time.monotonic()
        self.start_clock()
        time.sleep(0.5)
        # A frame that takes two seconds.
        program.send_signal(signal.SIGSTOP)
        self.desktop.press("f")
        longest = time.monotonic() - before - 0.5
        time.sleep(2)
        program.send_signal(signal.SIGCONT)
        until(self.sessions, "the time to be saved")
        program.kill()
        [session] = self.sessions()
        self.assertEqual((session["session"], session["count"]), ("Real 3x3", 1))
        self.assertTrue(0.49 <= session["best"] <= longest + 0.01, (session["best"], longest))

    def test_losing_the_focus_with_space_down_starts_nothing(self) -> None:
        desktop = self.desktop
        desktop.start()
        other = desktop.window
        desktop.start()
        timer = desktop.window
        self.open_timer()
        desktop.run("xdotool", "keydown", "space", "sleep", 0.5, "windowfocus", "--sync", other,
                    "sleep", 0.5, "keyup", "space")
        desktop.focus(timer)
        desktop.press("f")
        desktop.quit()
        self.assertEqual(self.sessions(), [])

    def test_a_bounce_and_modifiers_do_not_stop_the_clock(self) -> None:
        self.desktop.start()
        self.open_timer()
        self.desktop.run("xdotool", *"keydown space sleep 0.5 keyup space sleep 0.008 key space sleep 0.2".split(),
                         *"key Alt_L Alt_R Control_L Shift_R Super_L Caps_Lock Caps_Lock sleep 1 key space".split())
        [session] = until(self.sessions, "the time to be saved")
        self.assertEqual(session["count"], 1)
        self.assertGreaterEqual(session["best"], 1.19)

    def test_what_a_full_disk_refuses_is_printed_and_can_be_imported(self) -> None:
        desktop = self.desktop
        program = desktop.start(stderr=subprocess.PIPE)
        desktop.press("g")
        self.open_timer()
        resource.prlimit(program.pid, resource.RLIMIT_FSIZE, (0, 0))
        for _ in range(2):
            self.start_clock()
            desktop.run("xdotool", "sleep", 0.2, "key", "f", "sleep", 1)
        desktop.press("ctrl+3", "Escape", "j", "c")
        desktop.quit()
        printed = program.communicate()[1].decode()
        self.assertEqual(self.sessions(), [])
        for words in (f"state: {after('R U')}\n", "moves: R U\n", "\ncutout = front\n"):
            self.assertIn(words, printed)
        (desktop.home / "printed").write_text(printed)
        desktop.run(BIN / "rubik-cli", "times", "--import", desktop.home / "printed", "--session", "Real 3x3")
        [session] = self.sessions()
        self.assertEqual((session["session"], session["count"]), ("Real 3x3", 2))
        self.assertIn(f"1. {session['best']:.2f}", printed)

    def test_a_newer_log_is_reported_once_and_left_alone(self) -> None:
        self.log.parent.mkdir(parents=True)
        self.log.write_text("rubik-times 99\n")
        self.desktop.start()
        self.assertEqual(self.desktop.warnings(), "")
        self.open_timer()
        self.start_clock()
        self.desktop.run("xdotool", "key", "f", "sleep", 0.6)
        self.desktop.quit()
        self.assertEqual(self.desktop.warnings().count("newer version"), 1)
        self.assertEqual(self.log.read_text(), "rubik-times 99\n")


if __name__ == "__main__":
    unittest.main()
