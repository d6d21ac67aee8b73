"""What the desktop does to the window: its keys, its scale, its driver and its folders."""
import re
import struct
import subprocess
import unittest
from pathlib import Path

from desktop import BIN, Desktop, DesktopTest, after, until

PNG = b"\x89PNG\r\n\x1a\n"


class Keys(DesktopTest):
    def burst(self, *keys: str) -> None:
        self.desktop.run("xdotool", "key", "--delay", 0, *keys)

    def test_keys_with_no_time_between_them_all_count(self) -> None:
        self.desktop.start()
        self.burst(*"bbgbBbBBjgj" * 5)
        self.assertEqual(self.desktop.state(), after("F F R F F' F F' F' U R U " * 5))

    def test_a_held_key_turns_once(self) -> None:
        self.desktop.start()
        self.desktop.run("xdotool", "keydown", "b", "sleep", 1.2, "keyup", "b")
        self.assertEqual(self.desktop.state(), after("F"))

    def test_the_text_field_gets_each_key_once(self) -> None:
        self.desktop.start()
        self.burst("Return", "R", "R", "space", "U", "apostrophe")
        self.desktop.rest()
        self.burst("space", "F", "2", "Return", "g")
        self.assertEqual(self.desktop.state(), after("R R U' F2 R"))

    def test_symbols_go_by_the_layout_with_text_input_off(self) -> None:
        desktop = self.desktop
        (desktop.home / ".config/rubik").mkdir(parents=True)
        (desktop.home / ".config/rubik/keys.conf").write_text("? = R\n+ = U\n@ = F\n")
        # X's numbers for the keys; 108 is AltGr.
        for layout, *keys in (("ch", "shift+20", "shift+10", "108+11"), ("hu", "shift+59", "shift+12", "108+55")):
            desktop.run("setxkbmap", layout)
            program = desktop.start("--fresh")
            desktop.press(*keys)
            self.assertEqual(desktop.state("ctrl+54"), after("R U F"), layout)
            program.terminate()
            program.wait()

    def test_a_modifier_alone_does_not_stop_the_timer(self) -> None:
        desktop = self.desktop
        (desktop.home / ".config/rubik").mkdir(parents=True)
        (desktop.home / ".config/rubik/settings").write_text("rubik-settings 1\ntimed-cube = real\n")
        desktop.start()
        desktop.press("k")
        until(lambda: desktop.rest().where(lambda colour: colour[2] > 200 > 90 > colour[0], right=900), "the net")
        desktop.run("xdotool", "keydown", "space", "sleep", 0.6, "keyup", "space", "sleep", 0.5)
        desktop.press("Alt_L", "Alt_R", "Shift_L", "Control_R", "Super_L", "Caps_Lock", "Caps_Lock")
        desktop.run("xdotool", "sleep", 3, "key", "f")
        times = until(lambda: desktop.run(BIN / "rubik-cli", "times", "--json"), "the time")
        self.assertGreater(float(re.findall(r'"best": ?([\d.]+)', times)[0]), 3)


class Scale(unittest.TestCase):
    def measure(self, screen: tuple[int, int], dpi: int, *arguments: str) -> tuple[str, int]:
        """The window's size, and the height of its last button in the toolbar."""
        desktop = Desktop(*screen)
        self.addCleanup(desktop.close)
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi:\t{dpi}\n")
        desktop.programs.append(subprocess.Popen([str(BIN / "rubik"), *arguments], env=desktop.env))

        def is_drawn() -> bool:
            desktop.move(desktop.windows(), 0)
            return any(desktop.picture().at(2, 2))
        until(is_drawn, "the first frame")
        picture = desktop.rest()
        size = desktop.run("xdotool", "getwindowgeometry", desktop.windows().pop()).split()[-1]
        x = int(size.split("x")[0]) - 150
        lighter = "".join("#" if sum(picture.at(x, y)) > sum(picture.at(2, y)) + 30 else " " for y in range(150))
        return size, len(lighter.split()[0])

    def test_size_and_scale_follow_xft_dpi(self) -> None:
        cases: tuple[tuple[tuple[int, int], int, list[str], str, int], ...] = (
                ((2880, 1800), 96, [], "1280x800", 38), ((2880, 1800), 192, [], "2560x1600", 76),
                ((1920, 1080), 144, [], "1728x972", 57),
                ((2880, 1800), 192, ["--window", "1600x1200"], "1600x1200", 76))
        for screen, dpi, arguments, size, button in cases:
            measured = self.measure(screen, dpi, *arguments)
            self.assertEqual(measured[0], size)
            self.assertAlmostEqual(measured[1], button, delta=2)


class Drivers(DesktopTest):
    def loaded(self, **variables: str) -> str:
        program = self.desktop.start("--fresh", env=self.desktop.env | variables)
        libraries = Path(f"/proc/{program.pid}/maps").read_text()
        self.desktop.quit()
        return libraries

    @unittest.skipIf(Path("/proc/driver/nvidia").exists(), "this machine has NVIDIA's driver")
    def test_egl_is_for_mesa_unless_a_glx_driver_was_chosen(self) -> None:
        usual = self.loaded()
        self.assertIn("libEGL_mesa", usual)
        self.assertNotIn("libGLX_mesa", usual)
        chosen = self.loaded(__GLX_VENDOR_LIBRARY_NAME="mesa")
        self.assertIn("libGLX_mesa", chosen)
        self.assertNotIn("libEGL_mesa", chosen)


class Pictures(DesktopTest):
    def screenshot(self, name: str, *flags: str) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run([str(BIN / "rubik"), "--window", "320x200", "--screenshot", name, *flags],
                              env=self.desktop.env, cwd=self.desktop.home, capture_output=True, timeout=60)

    def test_a_screenshot_is_a_png_in_a_file_or_on_standard_output(self) -> None:
        printed = self.screenshot("-").stdout
        self.assertEqual(printed[:8], PNG)
        self.assertEqual(struct.unpack_from(">2I", printed, 16), (320, 200))
        self.desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s",
                         "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192\n")
        for name in "cube.PNG", "cube", "cube.jpg.png", "cube.2":
            self.assertEqual(self.screenshot(name).returncode, 0)
            self.assertEqual((self.desktop.home / name).read_bytes(), printed)
        for name in "cube.jpg", "cube.SVG", "cube.png.gif":
            done = self.screenshot(name)
            self.assertEqual(done.returncode, 2)
            self.assertIn(b"PNG", done.stderr)
            self.assertFalse((self.desktop.home / name).exists())

    def test_only_a_bare_screenshot_has_alpha(self) -> None:
        rgb, rgba = 2, 6
        self.assertEqual(struct.unpack_from(">2I2B", self.screenshot("-", "--bare").stdout, 16), (320, 200, 8, rgba))
        self.assertEqual(struct.unpack_from(">2I2B", self.screenshot("-").stdout, 16), (320, 200, 8, rgb))

    def test_a_path_is_made_safe_to_print(self) -> None:
        done = self.screenshot("\x1b[2J/cube.png")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"<U+001B>[2J/cube.png", done.stderr)

    def test_a_saved_picture_goes_to_the_desktops_folder(self) -> None:
        home = self.desktop.home
        (home / "Bilder").mkdir()
        (home / ".config").mkdir()
        (home / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Bilder"\n')
        self.desktop.start()
        self.desktop.press("ctrl+s")
        self.desktop.quit()
        self.assertEqual((home / "Bilder/rubik-cube-1.png").read_bytes()[:8], PNG)


if __name__ == "__main__":
    unittest.main()
