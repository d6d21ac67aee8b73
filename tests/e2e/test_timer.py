"""The timer in the real window: its stamps, its focus, and its log."""
import json
import signal
import time
import unittest
from pathlib import Path
from typing import Any

from desktop import BIN, DesktopTest, until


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
        self.assertEqual(desktop.quit(), 0)
        self.assertEqual(self.sessions(), [])

    def test_a_newer_log_is_reported_once_and_left_alone(self) -> None:
        self.log.parent.mkdir(parents=True)
        self.log.write_text("rubik-times 2\n")
        self.desktop.start()
        self.assertEqual(self.desktop.warnings(), "")
        self.open_timer()
        self.start_clock()
        self.desktop.run("xdotool", "key", "f", "sleep", 0.6)
        self.assertEqual(self.desktop.quit(), 0)
        self.assertEqual(self.desktop.warnings().count("newer version"), 1)
        self.assertEqual(self.log.read_text(), "rubik-times 2\n")


if __name__ == "__main__":
    unittest.main()
