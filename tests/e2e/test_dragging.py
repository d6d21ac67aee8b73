"""The mouse on the cube."""
import unittest

from desktop import DesktopTest, Point, after, is_solved, until


class Dragging(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.desktop.start()
        self.desktop.press("Tab")
        self.green = self.desktop.rest().where(lambda c: c[1] > 110 and c[0] < 60 and c[2] < c[1])

    def on_front(self, across: float, down: float) -> Point:
        """A place on the front face, where its left and top are 0 and its right and bottom 1."""
        xs = sorted({x for x, _ in self.green})
        x = min(xs, key=lambda x: abs(x - xs[0] - across * (xs[-1] - xs[0])))
        ys = [y for column, y in self.green if abs(column - x) <= 12]
        return x, int(min(ys) + down * (max(ys) - min(ys)))

    def test_a_drag_turns_the_layer_under_it(self) -> None:
        for start, end, move in (((0.83, 0.83), (0.83, 0.1), "R"), ((0.5, 0.17), (0.5, 0.9), "M"),
                                 ((0.17, 0.83), (0.9, 0.83), "D"), ((0.83, 0.83), (0.83, 0.75), "")):
            self.desktop.drag(self.on_front(*start), self.on_front(*end))
            self.assertEqual(self.desktop.state(), after(move))
            self.desktop.press("z")

    def test_looking_round_rotates_and_keeps_redo_but_peeking_does_not_rotate(self) -> None:
        self.desktop.drag((20, 400), (600, 400), button=3)
        self.assertEqual(self.desktop.state(), after(""))
        self.desktop.press("j", "ctrl+z")
        self.desktop.rest()
        self.desktop.drag((20, 400), (520, 400))
        rotated = self.desktop.state()
        self.assertTrue(is_solved(rotated))
        self.assertNotEqual(rotated, after(""))
        self.desktop.press("ctrl+y")
        self.assertIn(self.desktop.state(), [after(f"U {rotation}") for rotation in ("y", "y2", "y'")])

    def test_losing_the_focus_lets_go_of_the_layer(self) -> None:
        desktop = self.desktop
        before = desktop.rest().pixels
        desktop.drag(self.on_front(0.83, 0.83), self.on_front(0.83, 0.3), release=False)
        self.assertNotEqual(desktop.rest().pixels, before)
        root = desktop.run("xdotool", "search", "--maxdepth", 0, "--name", "").split()[0]
        desktop.run("xdotool", "windowfocus", root, "sleep", 0.8, "mouseup", 1)
        desktop.focus(desktop.window)
        self.assertEqual(desktop.state(), after(""))
        until(lambda: desktop.picture().pixels == before, "the layer to be back in its place")


if __name__ == "__main__":
    unittest.main()
