"""An assertion that joins conditions with && does not say which of them broke."""
import re
import unittest

from project import ROOT

LITERAL = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""


def joined_assertions(source: str) -> list[int]:
    """The lines of those whose outermost operator is &&."""
    code = re.sub(LITERAL, "0", source)
    lines = []
    for start in re.finditer(r"\b(?:CU_ASSERT(?:_TRUE|_FATAL)?|REQUIRE|CHECK)\(", code):
        depth, outermost = 1, ""
        for character in code[start.end():]:
            depth += (character in "([{") - (character in ")]}")
            if depth == 0:
                break
            outermost += character if depth == 1 else ""
        if "&&" in outermost and not re.search(r"\|\||\?", outermost):
            lines.append(code.count("\n", 0, start.start()) + 1)
    return lines


class Assertions(unittest.TestCase):
    def test_each_has_one_condition(self) -> None:
        sources = sorted((ROOT / "tests").rglob("*.c"))
        self.assertTrue(sources)
        self.assertEqual([f"{source.relative_to(ROOT)}:{line}" for source in sources
                          for line in joined_assertions(source.read_text())], [])

    def test_the_search_finds_one(self) -> None:
        self.assertEqual(joined_assertions('REQUIRE(f("&&", a && b));\nCU_ASSERT(g(")") &&\n b);'), [2])


if __name__ == "__main__":
    unittest.main()
