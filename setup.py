"""Compiles the library into the Python package's extension. It needs no CMake."""
import os
import re
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

VERSION = re.findall(r"project\(rubik VERSION (\S+)", Path("CMakeLists.txt").read_text("utf-8"))[0]
NOTICES = "third_party/NOTICES.md"

# These follow src/CMakeLists.txt, src/core/CMakeLists.txt and scripts/packaging/windows/options.cmake.
FLAGS = ["-std=c11", "-fvisibility=hidden", "-DNDEBUG", f'-DRUBIK_VERSION_TEXT="{VERSION}"']
if "-O" not in os.environ.get("CFLAGS", ""):
    FLAGS += ["-O3", "-g0"]
CORE_FLAGS = ["-D_POSIX_C_SOURCE=200809L", "-D_GNU_SOURCE", "-D_DARWIN_C_SOURCE", "-D_FILE_OFFSET_BITS=64"]
BUILD = {"build_base": "build/python"}
if sys.platform == "win32":
    OTHER_SYSTEMS = {"posix", "linux", "other"}
    CORE_FLAGS += ["-D_WIN32_WINNT=0x0A00", "-DWIN32_LEAN_AND_MEAN", "-Wa,-muse-unaligned-vector-move"]
    LINK = ["-static", "-lbcrypt", "-lntdll", "-lole32", "-lshell32", "-luuid"]
    BUILD["compiler"] = "mingw32"  # the library is not written for Microsoft's
elif sys.platform == "darwin":
    OTHER_SYSTEMS = {"windows", "linux"}
    LINK = ["-liconv"]
else:
    OTHER_SYSTEMS = {"windows"} if sys.platform == "linux" else {"windows", "linux"}
    LINK = ["-pthread", "-lm", "-Wl,-Bsymbolic"]  # never another librubik that the process has loaded


def files(folder: str, pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in Path(folder).rglob(pattern))


def copy_xxhash(folder: str) -> None:
    """The header is copied so that its neighbours cannot hide the system's."""
    places = ["third_party", *os.environ.get("CPATH", "").split(os.pathsep),
              f"{sys.base_prefix}/include", f"{sys.base_prefix}/Library/include",
              "/usr/include", "/usr/local/include", "/opt/homebrew/include", "/opt/local/include"]
    found = [header for place in places if (header := Path(place, "xxhash.h")).is_file()]
    if not found:
        sys.exit("librubik needs xxhash.h. Install libxxhash-dev (Debian, Ubuntu), xxhash-devel (Fedora) "
                 "or xxhash (Homebrew, conda), or name its folder in CPATH.")
    os.makedirs(folder, exist_ok=True)
    shutil.copyfile(found[0], Path(folder, "xxhash.h"))


class BuildExtension(build_ext):
    def build_extension(self, extension: Extension) -> None:
        compiler = self.compiler.compiler_so[0]
        if shutil.which(compiler) is None:
            sys.exit(f"librubik needs a C compiler, and {compiler} was not found. Install gcc or clang, "
                     "or on Windows MinGW-w64's gcc.")
        if not Path(sysconfig.get_path("include"), "Python.h").is_file():
            sys.exit("librubik needs Python's headers. Install python3-dev (Debian, Ubuntu) or "
                     "python3-devel (Fedora).")
        copy_xxhash(self.build_temp)

        def compile_one(source: str) -> str:
            return str(self.compiler.compile(
                [source], self.build_temp, include_dirs=[*extension.include_dirs, self.build_temp],
                extra_postargs=FLAGS + CORE_FLAGS)[0])

        left_out = OTHER_SYSTEMS | {"web"}
        sources = [name for name in files("src/core", "*.c") if left_out.isdisjoint(name.split("/"))]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            extension.extra_objects = list(pool.map(compile_one, sources))
        self.force = True  # setuptools does not know that the extension depends on those
        super().build_extension(extension)
        # For xxHash. No one way to list a licence file suits both old and new setuptools.
        shutil.copy(NOTICES, Path(self.get_ext_fullpath(extension.name)).parent)

    def get_libraries(self, extension: Extension) -> list[str]:
        """For MinGW, setuptools would name the DLL of only this version of Python."""
        return ["python3"] if sys.platform == "win32" else list(super().get_libraries(extension))


class SourceArchive(sdist):
    """It has xxhash.h, so that it needs only a compiler and Python's headers."""

    def make_release_tree(self, base_dir: str, listed: list[str]) -> None:
        more = ["CMakeLists.txt", NOTICES, *files("include", "*.h"), *files("src/core", "*.[ch]"),
                *files("src/bindings/python", "*.h")]
        super().make_release_tree(base_dir, sorted({*listed, *more}))
        copy_xxhash(f"{base_dir}/third_party")


setup(
    version=VERSION,
    ext_modules=[Extension("librubik._native", files("src/bindings/python", "*.c"),
                           include_dirs=["include", "src"], extra_compile_args=FLAGS,
                           extra_link_args=LINK, py_limited_api=True)],
    cmdclass={"build_ext": BuildExtension, "sdist": SourceArchive},
    options={"build": BUILD, "bdist_wheel": {"py_limited_api": "cp310"}},
)
