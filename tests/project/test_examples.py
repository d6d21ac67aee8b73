"""Runs the examples of docs/examples."""
import os
import signal
import subprocess
import sys
import unittest

from project import BIN, ROOT, output

EXAMPLES = BIN / "examples"
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


class Examples(unittest.TestCase):
    def test_rotate(self) -> None:
        self.assertEqual(output(EXAMPLES / "rotate").split()[1::2], [
            "RRRGGGGGG", "OOOYYYYYY", "GGGOOOOOO", "YYYRRRRRR", "WWWWWWWWW", "BBBBBBBBB"])

    def test_solve(self) -> None:
        self.assertEqual(output(EXAMPLES / "solve", "R U F2", 10000), "F2 U' R'\n")

    def test_solve_reports_progress_and_can_be_cancelled(self) -> None:
        with subprocess.Popen([EXAMPLES / "solve", SUPERFLIP, "100000"], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as search:
            assert search.stderr is not None
            self.assertRegex(search.stderr.readline(), r"at most \d+ moves")
            search.send_signal(signal.SIGINT)
            moves, messages = search.communicate(timeout=30)
        self.assertEqual((search.returncode, moves), (1, ""))
        self.assertIn("cancelled", messages.lower())

    def test_python(self) -> None:
        os.environ["LD_LIBRARY_PATH"] = str(BIN)
        script = ROOT / "docs/examples/solve.py"
        self.assertEqual(output(sys.executable, script, "R U F2"), "F2 U' R'\n")
        with self.assertRaisesRegex(AssertionError, "exited with 1:\n[^\n]*Q"):
            output(sys.executable, script, "R Q")


if __name__ == "__main__":
    unittest.main()
