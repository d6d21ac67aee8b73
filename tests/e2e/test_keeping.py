"""Nothing is lost: the saved game, the settings and pictures."""
import os
import signal
import subprocess
import unittest

from desktop import BIN, DesktopTest, after, until


class Keeping(DesktopTest):
    def saved(self) -> str:
        path = self.desktop.home / ".local/state/rubik/game"
        return path.read_text() if path.exists() else ""

    def test_the_game_survives_a_kill_and_signals(self) -> None:
        desktop = self.desktop
        moves = ""
        for stop in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
            program = desktop.start()
            self.assertEqual(desktop.state(), after(moves))
            desktop.press("g", "j")
            moves += "R U "
            self.assertEqual(desktop.state(), after(moves))
            if stop == signal.SIGKILL:
                until(lambda: "R U" in self.saved(), "the game to be saved")
            program.send_signal(stop)
            self.assertEqual(program.wait(10), -stop if stop == signal.SIGKILL else 0)
        self.assertIn(moves.strip(), self.saved())

    def test_a_cube_from_the_command_line_can_be_undone_and_fresh_saves_nothing(self) -> None:
        desktop = self.desktop
        desktop.start("R U")
        desktop.quit()
        desktop.start("--fresh")
        desktop.press("b")
        desktop.quit()
        desktop.start("F2", "--size", 2)
        self.assertEqual(desktop.state(), after("F2", 2))
        desktop.press("ctrl+z")
        self.assertEqual(desktop.state(), after("R U"))

    def test_choices_are_remembered_but_flags_are_not(self) -> None:
        self.desktop.start("--keys", "gamer", "--method", "retrace")
        self.desktop.press("c")
        self.desktop.quit()
        settings = (self.desktop.home / ".config/rubik/settings").read_text()
        for line in ("cutout = front", "keys = classic", "method = shortest"):
            self.assertIn(line, settings)

    def test_two_windows_leave_one_whole_game(self) -> None:
        desktop = self.desktop
        programs = []
        for key in "gj":
            programs.append(desktop.start())
            desktop.press(key)
            last = desktop.state()
        desktop.focus(desktop.window)
        for program in programs:
            program.terminate()
            self.assertEqual(program.wait(10), 0)
        desktop.start()
        self.assertEqual(desktop.state(), last)
        self.assertEqual(desktop.warnings(), "")

    def test_two_windows_keep_each_others_settings(self) -> None:
        desktop = self.desktop
        programs = [desktop.start()]
        first = desktop.window
        programs.append(desktop.start())
        desktop.press("v")
        desktop.focus(first)
        desktop.press("c")
        desktop.state()
        for program in programs:
            program.terminate()
        self.assertEqual([program.wait(10) for program in programs], [0, 0])
        folder = desktop.home / ".config/rubik"
        self.assertEqual(os.listdir(folder), ["settings"])
        self.assertLessEqual({"view = flat", "cutout = front"}, set((folder / "settings").read_text().splitlines()))

    def test_a_save_that_failed_is_made_with_no_key_pressed(self) -> None:
        desktop = self.desktop
        (desktop.home / ".local").write_text("a file where the folder should be")
        desktop.start()
        desktop.press("g")
        until(lambda: "cannot be saved" in desktop.warnings(), "the warning")
        (desktop.home / ".local").unlink()
        until(lambda: "saved now" in desktop.warnings(), "the relief")
        self.assertIn("moves R", self.saved())

    def test_play_goes_on_with_no_place_to_save_or_print(self) -> None:
        desktop = self.desktop
        (desktop.home / ".local").write_text("a file where the folder should be")
        reading, writing = os.pipe()
        os.close(reading)
        desktop.start(stdout=writing)
        os.close(writing)
        desktop.press("g", "r")
        until(lambda: "cannot be saved" in desktop.warnings(), "the warning")
        desktop.press("j", "r")
        self.assertEqual(desktop.state(), after("R U"))
        desktop.quit()
        self.assertEqual(desktop.warnings().count("cannot be saved"), 1)
        self.assertEqual(desktop.warnings().count("cannot be printed"), 1)

    def test_a_full_disk_does_not_spoil_an_older_screenshot(self) -> None:
        path = self.desktop.home / "cube.png"
        path.write_text("the older one")
        done = subprocess.run(["sh", "-c", 'ulimit -f 8 && exec "$@"', "sh",
                               str(BIN / "rubik"), "--screenshot", str(path)],
                              env=self.desktop.env | {"MESA_SHADER_CACHE_DISABLE": "true"},
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn("cannot write", done.stderr)
        self.assertEqual(path.read_text(), "the older one")

    def test_pictures_never_replace_each_other(self) -> None:
        self.desktop.start()
        self.desktop.press("ctrl+s", "ctrl+s", "ctrl+shift+s")
        self.desktop.quit()
        pictures = sorted(self.desktop.home.glob("*.png"))
        self.assertEqual([path.name for path in pictures],
                         ["rubik-cube-1.png", "rubik-cube-2.png", "rubik-net-1.png"])
        self.assertTrue(all(path.read_bytes().startswith(b"\x89PNG") for path in pictures))


if __name__ == "__main__":
    unittest.main()
