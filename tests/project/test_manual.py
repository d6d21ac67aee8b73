"""Runs the manual's examples and follows its links.

In a ```console block, a line that starts with "$ " is a command and the lines after it are what it
prints, where "..." stands for anything. Each page's commands run in an empty home folder.
"""
import os
import re
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from project import BIN, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page: Path) -> Iterator[tuple[str, str]]:
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, printed = re.split(r"(?<!\\)\n", example, maxsplit=1)
            yield command, printed


def tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


def run(command: str, home: str) -> str:
    environment = {"HOME": home, "PATH": f"{BIN}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
    return subprocess.run(["bash", "-c", command], cwd=home, env=environment, text=True,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, timeout=120).stdout


class Manual(unittest.TestCase):
    def test_examples_print_what_the_pages_show(self) -> None:
        self.assertTrue(any(list(examples(page)) for page in PAGES))
        for page in PAGES:
            with tempfile.TemporaryDirectory() as home:
                for command, shown in examples(page):
                    with self.subTest(page=page.name, command=command):
                        pattern = ".*".join(map(re.escape, tidy(shown).split("...")))
                        printed = tidy(run(command, home))
                        self.assertTrue(re.fullmatch(pattern, printed, re.S),
                                        f"it printed\n{printed}\nbut the page shows\n{shown}")

    def test_links_lead_to_files(self) -> None:
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                with self.subTest(page=page.name):
                    self.assertTrue((page.parent / target).exists(), target)

    def test_the_readme_lists_every_page(self) -> None:
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme], [])


if __name__ == "__main__":
    unittest.main()
