"""Checks what librubik shows to the programs that use it."""
import re
import unittest
from collections import Counter

from project import BIN, ROOT, output

HEADERS = sorted((ROOT / "include/rubik").glob("*.h"))

# A released name can be added to this list, but never changed or taken away.
EXPORTS = (ROOT / "tests/project/exports.txt").read_text().split()


def symbols(*arguments: object) -> list[str]:
    listing = output("nm", "--format=posix", *arguments)
    return sorted(re.findall(r"^([\w.]+)\S* [A-Za-z]\b", listing, re.M))


class Library(unittest.TestCase):
    maxDiff = None

    def test_the_headers_declare_the_pinned_names(self) -> None:
        text = "".join(header.read_text() for header in HEADERS)
        declared = re.findall(r"^RUBIK_API [^(]*?(\w+)\(", text, re.M)
        self.assertEqual(sorted(declared), EXPORTS)
        self.assertEqual([name for name in EXPORTS if not name.startswith("rubik_")], [])

    def test_the_shared_library_exports_just_those(self) -> None:
        self.assertEqual(symbols("--dynamic", "--defined-only", BIN / "librubik.so"), EXPORTS)

    def test_the_static_library_exports_just_those(self) -> None:
        self.assertEqual(symbols("--extern-only", "--defined-only", BIN / "librubik.a"), EXPORTS)

    def test_no_private_name_is_in_two_layers(self) -> None:
        """The linker would take whichever it met first, and often say nothing."""
        layers = sorted(BIN.glob("src/**/librubik_*.a"))
        self.assertGreaterEqual(len(layers), 4)
        names = Counter(symbols("--extern-only", "--defined-only", *layers))
        self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_it_has_a_soname_and_needs_only_libc(self) -> None:
        table = output("objdump", "--private-headers", BIN / "librubik.so")
        self.assertEqual(re.findall(r"SONAME\s+(\S+)", table), ["librubik.so.1"])
        for needed in re.findall(r"NEEDED\s+(\S+)", table):
            self.assertRegex(needed, r"^(libc|libm|libpthread|ld-linux.*)\.so")

    def test_it_never_prints_or_exits(self) -> None:
        used = set(symbols("--dynamic", "--undefined-only", BIN / "librubik.so"))
        self.assertIn("free", used)
        self.assertEqual(used & {"stdout", "stderr", "printf", "puts", "perror", "exit"}, set())

    def test_each_header_compiles_alone_as_c_and_cpp(self) -> None:
        for header in HEADERS:
            for compiler, language, standard in ("cc", "c", "c11"), ("c++", "c++", "c++11"):
                with self.subTest(header=header.name, standard=standard):
                    output(compiler, "-x", language, f"-std={standard}", "-fsyntax-only", "-Wall",
                           "-Wextra", "-Wpedantic", "-Werror", "-I", ROOT / "include", "-",
                           stdin=f"#include <rubik/{header.name}>\n" * 2)


if __name__ == "__main__":
    unittest.main()
