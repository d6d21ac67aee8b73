"""The main job, by keys and buttons."""
import itertools
import re
import subprocess
import unittest

from desktop import BIN, Desktop, DesktopTest, Point, after, is_solved, until


def buttons_along(desktop: Desktop, y: int, right: int) -> list[Point]:
    """The middle of each run of pixels in a row that is lighter than the background."""
    picture = desktop.rest()
    ground = sum(picture.at(2, y))
    runs = itertools.groupby(range(right), lambda x: sum(picture.at(x, y)) > ground + 30)
    return [((xs[0] + xs[-1]) // 2, y + 14) for xs in (list(run) for lighter, run in runs if lighter)]


class Playing(DesktopTest):
    def test_keys_act_on_the_cube_as_it_is_seen(self) -> None:
        self.desktop.start()
        self.desktop.press(*"bGajwN" * 10)
        self.assertEqual(self.desktop.state(), after("F R' y U x B' " * 10))
        self.desktop.quit()

    def test_the_three_named_buttons(self) -> None:
        desktop = self.desktop
        desktop.start()
        switch_cube, commands = buttons_along(desktop, 650, 920)[-2], buttons_along(desktop, 20, 1280)[-1]
        toggle_cutout = (1180, 94)
        desktop.click(switch_cube)
        self.assertEqual(desktop.state(), after("", 2))

        def red_in_cutout() -> bool:
            picture = desktop.rest()
            return any(x > 940 for x, _ in picture.where(lambda c: c[0] > 180 and c[1] < 60))
        self.assertTrue(red_in_cutout())
        desktop.click(toggle_cutout)
        self.assertFalse(red_in_cutout())

        def green_pixels() -> int:
            return len(desktop.rest().where(lambda c: c[1] > 130 and c[0] < 60))
        uncovered = green_pixels()
        desktop.click(commands)
        self.assertLess(green_pixels(), uncovered / 10)
        desktop.press("Escape")
        self.assertEqual(green_pixels(), uncovered)

    def test_solving_stops_at_a_goal_which_a_restart_forgets(self) -> None:
        desktop = self.desktop
        desktop.start("U F")
        desktop.press("o", "Down", "Return")
        self.assertEqual(desktop.hint(), "Hint: F' - front face anticlockwise, press B (1 move, shortest)")
        desktop.press("Z")
        desktop.rest()
        self.assertEqual(desktop.hint(), "Hint: goal reached")
        self.assertEqual(desktop.state(), after("U"))
        desktop.quit()
        desktop.start()
        self.assertIn("Hint: U' ", desktop.hint())

    def test_hints_lead_home(self) -> None:
        self.desktop.start("--size", 2, "--seed", 7)
        self.desktop.press("X", "a")
        counts = []
        while (line := self.desktop.hint()) != "Hint: solved":
            match = re.fullmatch(r"Hint: \S+ - [a-z ]+, press (\w)( twice)? \((\d+) moves?, shortest\)", line)
            assert match, line
            counts.append(int(match[3]))
            self.desktop.press(*[match[1]] * (2 if match[2] else 1))
        self.assertGreaterEqual(counts[0], 4)
        self.assertEqual(counts, list(range(counts[0], 0, -1)))

    def test_autosolve_solves_a_cube_with_no_history(self) -> None:
        self.desktop.start(after("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R"))
        self.desktop.press("plus", "plus", "plus", "Z")
        until(lambda: is_solved(self.desktop.state()), "autosolve")

    def test_other_layouts_and_a_key_file(self) -> None:
        desktop = self.desktop
        (desktop.home / ".config/rubik").mkdir(parents=True)
        (desktop.home / ".config/rubik/keys.conf").write_text("i = shufle\nu = M2\n")
        # X's numbers for the keys that are B, U and C on a US keyboard, and where those letters are.
        for layout, b, u, c in (("ru", 56, 30, 54), ("us -variant dvorak", 57, 41, 31), ("fr", 56, 30, 54)):
            desktop.run("setxkbmap", *layout.split())
            program = desktop.start("--fresh")
            desktop.press("Caps_Lock", str(b), "Caps_Lock", f"shift+{b}", f"shift+{b}", str(u))
            self.assertEqual(desktop.state(f"ctrl+{c}"), after("F' M2"), layout)
            self.assertIn("keys.conf: line 1", desktop.warnings())
            program.terminate()
            program.wait()
            desktop.run("setxkbmap", "us", "-variant", "")

    def test_what_is_missing_is_named(self) -> None:
        headless = {name: value for name, value in self.desktop.env.items() if name != "DISPLAY"}
        old_driver = self.desktop.env | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
        cases: tuple[tuple[list[str], dict[str, str], int, str], ...] = (
                ([], headless, 1, "no display"), ([], old_driver, 1, "OpenGL 3.3"),
                (["R Q"], headless, 1, "column 3"), (["cubes.txt"], headless, 1, "No such file"),
                (["--size", "8"], headless, 2, "2 to 7"), (["--place", "home"], headless, 2, "my-cube"),
                (["--colour"], headless, 2, "--colour"),
                (["--bare"], headless, 2, "--screenshot"),
                (["--screenshot", "/nowhere/cube.png"], headless, 1, "/nowhere/cube.png"))
        for arguments, env, status, words in cases:
            done = subprocess.run([str(BIN / "rubik"), *arguments], env=env, capture_output=True, text=True, timeout=60)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
