"""A minute of random keys, clicks, drags and sizes on the real window, with its memory watched."""
import os
import random
import re
import subprocess
import time
import unittest
from pathlib import Path

from desktop import DesktopTest

SECONDS = float(os.environ.get("RUBIK_MONKEY_SECONDS", 60))
MOST_GROWTH_MIB = 3
KEYS = [*"bBgGhHnNjJmMwasdXzZrycvtepkl", "Tab", "question", "comma", "period", "space", "Return", "plus",
        "Escape", "Escape", "Escape", "ctrl+z", "ctrl+y", "ctrl+c", "ctrl+v", "ctrl+comma", "Home", "End"]


def resident_mib(pid: int) -> float:
    """Without the solver's tables, which it may make at any moment. They alone ask for huge pages."""
    mappings = re.findall(r"^Rss: +(\d+) kB$.*?^VmFlags:(.*?)$", Path(f"/proc/{pid}/smaps").read_text(), re.M | re.S)
    assert mappings, "the program has ended"
    return sum(int(kib) for kib, flags in mappings if "hg" not in flags.split()) / 1024


class Monkey(DesktopTest):
    def play(self, program: "subprocess.Popen[bytes]", chance: random.Random, seconds: float) -> float:
        """Returns the memory afterwards. It is measured at one size, as frame buffers count."""
        desktop = self.desktop
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            points = [(chance.randrange(1280), chance.randrange(150, 800)) for _ in range(3)]
            desktop.press(*chance.choices(KEYS, k=12))
            desktop.click(points[0])
            desktop.drag(points[1], points[2], chance.choice((1, 1, 3)))
            if chance.random() < 0.2:
                desktop.run("xdotool", "windowsize", desktop.window,
                            *chance.choice(((480, 360), (700, 800), (1280, 800))))
            self.assertIsNone(program.poll(), desktop.warnings())
        desktop.run("xdotool", "windowsize", desktop.window, 480, 360)
        samples = []
        for _ in range(10):
            time.sleep(0.1)
            samples.append(resident_mib(program.pid))
        return min(samples)

    def test_the_window_lives_and_its_memory_stays_flat(self) -> None:
        desktop = self.desktop
        # Quit and Build Solver Tables are in the More menu, so clicks stay clear of the toolbar,
        # and the tables count as offered already.
        (desktop.home / ".config/rubik").mkdir(parents=True)
        (desktop.home / ".config/rubik/settings").write_text("rubik-settings 1\ntables-offered = on\n")
        # With a fixed threshold, malloc gives the driver's frame buffers back when they are freed.
        desktop.env["MALLOC_MMAP_THRESHOLD_"] = "131072"
        # Neither a real camera nor the desktop's file chooser is for a monkey.
        chooser = desktop.home / "zenity"
        chooser.symlink_to("/bin/false")
        desktop.env.update(PATH=f"{desktop.home}:{desktop.env['PATH']}", RUBIK_CAMERA=str(desktop.home / "none"))
        program = desktop.start("--seed", 1)
        # Small tables and shaders are made at their first use, which should not count as growth.
        desktop.press("X")
        desktop.hint()
        desktop.press("y", "X")
        desktop.hint()
        for key in "e", "h", "Escape", "Escape", "l", "Escape", "p", "Escape", "k", "Escape", "v", "v":
            desktop.press(key)
            desktop.rest()
        chance = random.Random(1)
        early, middle, late = (self.play(program, chance, SECONDS / 3) for _ in range(3))
        print(f"resident MiB in each third: {early:.1f}, {middle:.1f}, {late:.1f}")
        if not os.environ.get("RUBIK_SANITIZE"):  # a sanitizer holds on to what is freed
            self.assertLess(late - early, MOST_GROWTH_MIB)
        desktop.quit()


if __name__ == "__main__":
    unittest.main()
