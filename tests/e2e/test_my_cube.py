"""From pictures of a real cube to solved, in the real window."""
import signal
import subprocess
import unittest
from pathlib import Path

from desktop import BIN, DesktopTest, after, is_solved, until

SCRAMBLE = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F"


class MyCube(DesktopTest):
    def photograph(self, folder: str) -> list[Path]:
        """The files' names put the sides in another order than a state's."""
        (self.desktop.home / folder).mkdir()
        paths = [self.desktop.home / folder / f"side {face}.jpg" for face in "URFDLB"]
        subprocess.run([BIN / "tests/paint_photos", after(SCRAMBLE), "0", *paths], check=True)
        return paths

    def saved(self, path: str) -> str:
        file = self.desktop.home / path
        return file.read_text() if file.exists() else ""

    def wait_for_check(self) -> None:
        """Until then there is nothing to copy."""
        def copied() -> bool:
            self.desktop.press("ctrl+c")
            return self.desktop.clipboard() == after(SCRAMBLE)
        until(copied, "the scanned cube")

    def wait_for_moves(self) -> None:
        until(lambda: "moves" in self.saved(".local/state/rubik/my-cube"), "the moves")

    def test_the_camera_leads_to_solved_across_a_kill(self) -> None:
        desktop = self.desktop
        desktop.env["RUBIK_CAMERA"] = str(self.photograph("camera")[0].parent)
        program = desktop.start()
        desktop.press("g", "e")
        self.wait_for_check()
        desktop.press("Return")
        self.wait_for_moves()
        moves = desktop.state("ctrl+shift+c").split()
        self.assertLessEqual(len(moves), 20)
        desktop.press("Right", "space", "Return", "Left", "Up", "z", "x", "b", "ctrl+z")
        desktop.drag((300, 400), (700, 450))
        reached = after(f"{SCRAMBLE} {' '.join(moves[:2])}")
        self.assertEqual(desktop.state(), reached)
        until(lambda: f"moves {moves[0]} {moves[1]}\ncursor" in self.saved(".local/state/rubik/my-cube")
              and "following = my-cube" in self.saved(".config/rubik/settings"), "the move to be saved")
        program.send_signal(signal.SIGKILL)
        program.wait()

        desktop.start()
        self.assertEqual(desktop.state(), reached)
        desktop.press(*["Right"] * (len(moves) - 2))
        self.assertTrue(is_solved(desktop.state()))
        desktop.quit()
        desktop.start()
        self.assertEqual(desktop.state(), after("R"))
        files = {path.name for path in (desktop.home / ".local").rglob("*") if path.is_file()}
        self.assertEqual(files, {"game", "my-cube"})

    def test_chosen_photos_outlast_a_broken_one(self) -> None:
        desktop = self.desktop
        paths = self.photograph("photos")
        broken = paths[0].with_name("cut short.jpg")
        broken.write_bytes(paths[0].read_bytes()[:3000])
        chooser = desktop.home / "zenity"
        chooser.write_text(
            "#!/usr/bin/env python3\nimport sys\n"
            "separator = next(word for word in sys.argv if word.startswith('--separator='))[12:]\n"
            f"print(separator.join({[str(path) for path in (*paths[:3], broken, *paths[3:])]!r}))\n")
        chooser.chmod(0o755)
        desktop.env.update(PATH=f"{desktop.home}:{desktop.env['PATH']}", RUBIK_CAMERA=str(desktop.home / "none"))
        desktop.start("--place", "my-cube")
        desktop.press("f")
        self.wait_for_check()
        self.assertIn("cut short.jpg: ", desktop.warnings())
        desktop.quit()

    def test_a_cube_on_the_command_line_goes_to_its_place(self) -> None:
        desktop = self.desktop
        for place, moves in (("learn", "R U"), ("timer", "F2"), ("my-cube", "L D"), ("play", "B")):
            desktop.start(moves, "--place", place)
            desktop.quit()
        desktop.start()
        for key, moves in (("Escape", "B"), ("l", "R U"), ("k", "F2"), ("e", "L D")):
            desktop.press(key)
            self.assertEqual(desktop.state(), after(moves))


if __name__ == "__main__":
    unittest.main()
