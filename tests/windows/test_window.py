"""rubik.exe under wine, on an X server of its own."""
import json
import os
import shutil
import struct
import subprocess
import time
import unittest
from pathlib import Path

from desktop import PATIENCE, Desktop, is_solved, until
from user import BIN, command_of, windows_path

SCRAMBLE = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F"
CJK_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def link_or_copy(old: str, new: str) -> None:
    """Links are quick, but wine writes its registry in place."""
    if old.endswith(".reg"):
        shutil.copy(old, new)
    else:
        os.link(old, new)


class WindowsDesktop(Desktop):
    command = command_of("rubik")

    def __init__(self, width: int = 1000, height: int = 700, dpi: int = 96) -> None:
        super().__init__(width, height)
        self.size = f"{width * 96 // dpi}x{height * 96 // dpi}"
        prefix = self.home / "windows"
        shutil.copytree(os.environ["RUBIK_FRESH_WINDOWS"], prefix, symlinks=True, copy_function=link_or_copy)
        with open(prefix / "user.reg", "a") as registry:
            registry.write(f'\n[Control Panel\\\\Desktop]\n"LogPixels"=dword:{dpi:08x}\n')
        self.user = next((prefix / "drive_c/users").glob("*/AppData")).parent
        self.fonts = prefix / "drive_c/windows/Fonts"
        for folder in ("Pictures", "Documents"):
            (self.user / folder).unlink()
            (self.user / folder).mkdir()
        self.env["WINEPREFIX"] = str(prefix)
        for command in (["wineserver", "--persistent"], ["wineboot"]):
            subprocess.run(command, env=self.env, check=True, stdin=subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def close(self) -> None:
        self.run("wineserver", "--kill")
        self.run("wineserver", "--wait")
        super().close()

    def after(self, moves: str) -> str:
        return self.run(*command_of("rubik-cli"), "apply", moves)

    def dialog(self, title: str) -> str:
        """Waits for it, and gives it the keys."""
        found = until(lambda: self.run("xdotool", "search", "--onlyvisible", "--name", title), title)
        self.run("xdotool", "windowfocus", "--sync", found, "sleep", 0.5)
        return found

    def set_clipboard(self, text: str) -> None:
        """Wine takes a moment to hear of a new owner, and until then keeps its own copy to itself."""
        super().set_clipboard(text)
        time.sleep(0.5)


class Window(unittest.TestCase):
    def open(self, width: int = 1000, height: int = 700, dpi: int = 96) -> WindowsDesktop:
        desktop = WindowsDesktop(width, height, dpi)
        self.addCleanup(desktop.close)
        return desktop

    def test_a_game_is_played_on_a_swiss_keyboard_and_kept(self) -> None:
        desktop = self.open()
        (desktop.user / "AppData/Roaming/rubik").mkdir()
        (desktop.user / "AppData/Roaming/rubik/keys.conf").write_bytes("? = R\r\n+ = U\r\n".encode("utf-16"))
        desktop.run("setxkbmap", "ch")
        desktop.start()
        desktop.press("shift+20", "shift+10", "b", "b", "B")  # the numbers are X's for two keys
        self.assertEqual(desktop.state(), desktop.after("R U F"))
        desktop.press("Return", "R", "R", "space", "U", "2", "Return", "ctrl+s")
        until(lambda: list((desktop.user / "Pictures").glob("rubik-*.png")), "the picture")
        desktop.quit()
        self.assertIn("moves R U F", (desktop.user / "AppData/Local/rubik/game").read_text())

        desktop.start()
        self.assertEqual(desktop.state(), desktop.after("R U F R R U2"))
        desktop.press("shift+29")  # Z, on this layout
        until(lambda: is_solved(desktop.state()), "the solve")
        desktop.quit()

    def test_progress_is_kept_and_times_go_in_and_out(self) -> None:
        desktop = self.open()
        desktop.start("--place", "learn")
        desktop.press("Return")
        desktop.rest()
        desktop.press("g", "G", "h", "H")
        progress = desktop.user / "AppData/Roaming/rubik/learning/progress"
        until(lambda: progress.exists() and "= passed 1" in progress.read_text(), "the progress")

        desktop.set_clipboard("1. 12.34[Grüße]   R U F\n2. 9.87   D L B")
        desktop.press("k", "alt+s", "ctrl+v")
        until((desktop.user / "AppData/Roaming/rubik/times").exists, "the import")
        desktop.rest()
        desktop.press("alt+x")
        [export] = until(lambda: list((desktop.user / "Documents").glob("rubik-times-*.txt")), "the export")
        self.assertEqual([solve[0][1] for solve in json.loads(export.read_bytes())["session1"]], [12340, 9870])
        desktop.quit()

    def test_photos_are_chosen_in_the_dialog_at_192_dpi(self) -> None:
        desktop = self.open(1600, 1200, 192)
        state, names = desktop.after(SCRAMBLE), [f"{number}.jpg" for number in range(6)]
        photos = desktop.home / "Würfel 魔方"
        photos.mkdir()
        subprocess.run([*command_of("tests/paint_photos"), state, "0", *names], env=desktop.env, cwd=photos, check=True)
        desktop.start("--place", "my-cube", cwd=photos)
        self.assertTrue(desktop.run("xdotool", "getwindowgeometry", desktop.window).endswith("1600x1200"))
        desktop.press("f")
        desktop.dialog("Choose photos")
        desktop.run("xdotool", "type", " ".join(f'"{name}"' for name in names))
        desktop.press("Return")
        until(lambda: desktop.windows() == {desktop.window}, "the dialog to close")
        desktop.focus(desktop.window)

        def is_scanned() -> bool:
            desktop.press("ctrl+c")
            return desktop.clipboard() == state
        until(is_scanned, "the scanned cube")

    def test_pictures_fonts_and_an_open_dialog(self) -> None:
        desktop = self.open()

        def picture() -> bytes:
            return subprocess.run([*desktop.command, "R // 魔方", "--window", "900x600", "--screenshot", "-"],
                                  env=desktop.env, check=True, capture_output=True, timeout=PATIENCE).stdout
        boxes = picture()
        self.assertEqual(struct.unpack_from(">8s8x2I", boxes), (b"\x89PNG\r\n\x1a\n", 900, 600))
        self.assertEqual(picture(), boxes)
        (desktop.fonts / CJK_FONT.name).symlink_to(CJK_FONT)
        self.assertNotEqual(picture(), boxes)

        desktop.start("--place", "my-cube")
        desktop.press("f")
        desktop.dialog("Choose photos")
        desktop.click((990, 690))
        desktop.focus(desktop.window)
        desktop.quit()  # which must close the dialog too

    def test_with_no_console_a_box_shows_what_was_not_saved_and_why_it_cannot_start(self) -> None:
        desktop = self.open()
        desktop.command = [*command_of("tests/windows/detach"),
                           f'"{windows_path(BIN / "rubik.exe")}" --window {desktop.size}']
        desktop.start()
        desktop.press("r")  # a hint is printed, and needs no box
        desktop.quit()

        shutil.rmtree(desktop.user / "AppData/Local/rubik")
        (desktop.user / "AppData/Local/rubik").write_text("in the way")
        program = desktop.start()
        desktop.press("g", "ctrl+q")
        until(lambda: desktop.window not in desktop.windows(), "the window to go")
        desktop.dialog("^Rubik$")
        desktop.press("Return")
        self.assertEqual(program.wait(PATIENCE), 0)

        desktop.env["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        program = subprocess.Popen(desktop.command, env=desktop.env, stdout=subprocess.DEVNULL)
        desktop.programs.append(program)
        until(lambda: desktop.picture().where(lambda colour: colour[0] > 150 > 60 > colour[1]), "the error's red sign")
        desktop.dialog("^Rubik$")
        desktop.press("Return")
        self.assertEqual(program.wait(PATIENCE), 1)


if __name__ == "__main__":
    unittest.main()
