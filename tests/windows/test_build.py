"""What scripts/build-windows makes, looked at without running it."""
import re
import subprocess
import tarfile
import unittest
import zipfile
from pathlib import Path

from user import BIN, ROOT

PROGRAMS = [BIN / "rubik.exe", BIN / "rubik-cli.exe"]
SYSTEM_DLLS = {"advapi32", "bcrypt", "comdlg32", "gdi32", "imm32", "kernel32", "msvcrt", "ntdll", "ole32",
               "oleaut32", "setupapi", "shell32", "user32", "version", "winmm"}


def dump(option: str, file: Path) -> str:
    return subprocess.run(["x86_64-w64-mingw32-objdump", option, "--no-show-raw-insn", file],
                          check=True, capture_output=True, text=True).stdout


class Build(unittest.TestCase):
    def test_only_the_systems_dlls_are_needed(self) -> None:
        for file in (*PROGRAMS, BIN / "librubik.dll"):
            needed = set(re.findall(r"dll name: (.*)\.dll", dump("-p", file).lower()))
            self.assertIn("kernel32", needed)
            self.assertEqual(needed - SYSTEM_DLLS, set())

    def test_only_the_command_line_gets_a_console(self) -> None:
        kinds = [re.findall(r"^Subsystem.*\((.*)\)", dump("-p", file), re.M) for file in PROGRAMS]
        self.assertEqual(kinds, [["Windows GUI"], ["Windows CUI"]])

    def test_each_has_an_icon_a_version_and_a_manifest(self) -> None:
        for file in PROGRAMS:
            listed = subprocess.run(["wrestool", "--list", file], check=True, capture_output=True, text=True).stdout
            self.assertEqual(set(re.findall(r"--type=(\d+)", listed)), {"3", "14", "16", "24"})
            self.assertIn(b">PerMonitorV2<", file.read_bytes())

    def test_no_vector_move_needs_an_aligned_stack(self) -> None:
        for file in PROGRAMS:
            wide = re.findall(r"\t(v\w+) +(\S*%ymm\S*)", dump("-d", file))
            self.assertIn("vpshufb", {name for name, _ in wide}, "the AVX2 kernel is missing")
            aligned = [move for move in wide if re.match(r"vmov(dqa|ap|nt)", move[0]) and "(" in move[1]]
            self.assertEqual(aligned, [])

    def test_the_dll_exports_the_public_functions(self) -> None:
        table = dump("-p", BIN / "librubik.dll").split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
        self.assertEqual(re.findall(r"\] (\w+)", table),
                         sorted((ROOT / "tests/project/exports.txt").read_text().split()))

    def test_the_zip_has_the_programs_their_notices_and_what_the_lgpl_asks(self) -> None:
        path, = BIN.glob("rubik-*-windows.zip")
        with zipfile.ZipFile(path) as archive:
            names = {name.removeprefix(f"{path.stem}/") for name in archive.namelist()}
            with tarfile.open(fileobj=archive.open(f"{path.stem}/source.tar.xz")) as source:
                names.update(source.getnames())
        self.assertLessEqual({"rubik.exe", "rubik-cli.exe", "README.txt", "LICENSE.txt", "licences/NOTICES.md",
                              "licences/LGPL-2.1.txt", "licences/libsdl2.txt", "rubik/scripts/build-windows",
                              "rubik/build/ports/source/libcsv/libcsv.c",
                              "rubik/build/ports/source/libexif/libexif/exif-data.c"}, names)


if __name__ == "__main__":
    unittest.main()
