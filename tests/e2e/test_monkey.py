"""A minute of random keys, clicks, drags and sizes on the real window, with its memory watched."""
import os
import random
import re
import time
import unittest
from pathlib import Path

from desktop import DesktopTest

SECONDS = float(os.environ.get("RUBIK_MONKEY_SECONDS", 60))
KEYS = [*"bBgGhHnNjJmMwasdXzZrycvtepk", "Tab", "question", "comma", "period", "space", "Return", "plus",
        "Escape", "Escape", "Escape", "ctrl+z", "ctrl+y", "ctrl+c", "ctrl+v", "ctrl+comma", "Home", "End"]


def resident_mib(pid: int) -> float:
    match = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert match, "the program has ended"
    return int(match[1]) / 1024


class Monkey(DesktopTest):
    def test_the_window_lives_and_its_memory_stays_flat(self) -> None:
        desktop = self.desktop
        # Quit and Build Solver Tables are in the More menu, so clicks stay clear of the toolbar,
        # and the tables count as offered already.
        (desktop.home / ".config/rubik").mkdir(parents=True)
        (desktop.home / ".config/rubik/settings").write_text("rubik-settings 1\ntables-offered = on\n")
        program = desktop.start("--seed", 1)
        # The tables that are made when first needed come now, so that they do not count as growth.
        desktop.press("X")
        desktop.hint()
        desktop.press("y", "X")
        desktop.hint()
        chance = random.Random(1)
        samples = []
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            points = [(chance.randrange(1280), chance.randrange(150, 800)) for _ in range(3)]
            desktop.press(*chance.choices(KEYS, k=12))
            desktop.click(points[0])
            desktop.drag(points[1], points[2], chance.choice((1, 1, 3)))
            if chance.random() < 0.2:
                desktop.run("xdotool", "windowsize", desktop.window, *chance.choice(((480, 360), (700, 800), (1280, 800))))
            self.assertIsNone(program.poll(), desktop.warnings())
            samples.append(resident_mib(program.pid))
        third = len(samples) // 3
        early, middle, late = (min(samples[start:start + third]) for start in (0, third, 2 * third))
        print(f"resident MiB in each third: {early:.0f}, {middle:.0f}, {late:.0f}")
        if not os.environ.get("RUBIK_SANITIZE"):  # a sanitizer holds on to what is freed
            # A long proof may make one more table at any moment. That is one step; a leak goes on.
            self.assertLess(min(middle - early, late - middle), 4)
            self.assertLess(late - early, 80)
        self.assertEqual(desktop.quit(), 0)


if __name__ == "__main__":
    unittest.main()
