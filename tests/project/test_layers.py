"""Checks every #include against the layers' direction, and for circles. The linker does neither."""
import graphlib
import re
import unittest
from pathlib import Path

from project import ROOT

SRC = ROOT / "src"
SOURCES = sorted(SRC.rglob("*.[ch]"))

# What each layer may use besides itself and <rubik/rubik.h>. It may also use what those may.
MAY_USE: dict[str, list[str]] = {
    "core/base": [],
    "core/platform": ["core/base"],
    "core/cube": ["core/base"],
    "core/text": ["core/cube"],
    "core/solver": ["core/text", "core/platform"],
    "core/teach": ["core/solver"],
    "core/scan": ["core/cube"],
    "core/api": ["core/teach", "core/scan"],
    "records/times": ["core/platform"],
    "records/import": ["records/times", "core/text"],
    "viewer/game": ["core/teach", "records/times"],
    "viewer/store": ["viewer/game"],
    "viewer/scene": ["core/cube"],
    "viewer/ui/toolkit": ["core/base"],
    "viewer/ui": ["viewer/ui/toolkit", "viewer/game"],
    "viewer/render": ["viewer/scene"],
    "viewer/system": ["core/platform"],
    "viewer/app": ["viewer/store", "viewer/ui", "viewer/render", "records/import", "core/scan"],
    "viewer/app/desktop": ["viewer/app", "viewer/system"],
    "viewer/app/web": ["viewer/app"],
    "cli": ["records/import"],
    "bindings/javascript": [],
    "bindings/python": [],
}

# Where the rule above is not the whole truth, as beginnings of paths.
PURE = ["core/platform/", "core/solver/", "records/times/log."]
MAY_NOT_USE: dict[str, list[str]] = {
    "viewer/game": PURE,
    "viewer/store": PURE,
    "viewer/ui": PURE,
    "cli": ["core/cube/", "core/text/"],
}
MAY_ALSO_USE: dict[str, list[str]] = {
    "viewer/game": ["core/scan/face.h", "core/scan/grid.h", "core/scan/likeness.h"],
    "viewer/render": ["viewer/ui/toolkit/draw_list.h"],
    "viewer/system": ["stb_truetype.h"],
}

# The only layers that may include these headers from outside.
KEPT_TO: dict[str, list[str]] = {
    r"SDL|X11/": ["viewer/app/desktop"],
    r"fontconfig/|libv4l2|libspeechd": ["viewer/system"],
    r"opengl|glad|GL/|GLES|EGL/|stb": ["viewer/render"],
    r"emscripten": ["core/platform", "viewer/app/web", "bindings"],
    r"Python\.h": ["bindings/python"],
    r"cglm/": ["viewer/scene", "viewer/render"],
    r"jansson": ["records/import", "cli"],
    r"csv\.h|jpeglib|jerror|png\.h|libexif/": ["records/import"],
    r"xxh": ["core/solver", "records/times"],
    r"sys/|linux/|fcntl|dirent|sched|unistd|pthread|threads|iconv|poll|spawn":
        ["core/platform", "viewer/system"],
    r"windows\.h|io\.h|process\.h": ["core/platform", "viewer/system", "viewer/app/desktop"],
    r"time\.h": ["core/platform", "records/import"],
}


def layer_of(path: str) -> str:
    """The innermost layer that holds a path below src/, or nothing."""
    return max((layer for layer in MAY_USE if path.startswith(layer + "/")), key=len, default="")


def below(layer: str) -> set[str]:
    return {layer}.union(*(below(used) for used in MAY_USE[layer]))


def fault(layer: str, header: str) -> str:
    """Why the layer may not include the header, or nothing if it may."""
    if ".." in header:
        return "climbs out of its folder"
    if header.startswith(tuple(MAY_ALSO_USE.get(layer, []))):
        return ""
    if layer_of(header):
        barred = header.startswith(tuple(MAY_NOT_USE.get(layer, [])))
        allowed = layer_of(header) in below(layer) and not barred
        return "" if allowed else f"is not among what {layer} may use"
    for pattern, layers in KEPT_TO.items():
        if re.match(pattern, header) and layer not in layers:
            return f"is only for {', '.join(layers)}"
    return ""


def name_of(source: Path) -> str:
    return source.relative_to(SRC).as_posix()


def includes(source: Path) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', source.read_text(), re.M)


def circle_in(included: dict[str, list[str]]) -> list[str]:
    """Modules that include each other, or none. A header and its source are one module."""
    graph: dict[str, set[str]] = {}
    for name, headers in included.items():
        graph.setdefault(name[:-2], set()).update({header[:-2] for header in headers} - {name[:-2]})
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return list(error.args[1])
    return []


class Layers(unittest.TestCase):
    def test_every_source_is_in_a_known_layer(self) -> None:
        self.assertTrue(SOURCES)
        self.assertEqual([source for source in SOURCES if not layer_of(name_of(source))], [])

    def test_includes_keep_to_the_direction(self) -> None:
        faults = [f"{name_of(source)}: {header} {why}"
                  for source in SOURCES for header in includes(source)
                  if (why := fault(layer_of(name_of(source)), header))]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_no_modules_include_each_other(self) -> None:
        self.assertEqual(circle_in({name_of(source): includes(source) for source in SOURCES}), [])

    def test_no_sources_call_each_other(self) -> None:
        """A header that serves several sources would hide such a circle from the test above."""
        defined = {name: source for source in SOURCES if source.suffix == ".c"
                   for name in re.findall(r"^(?!static)\w[^\n(;=]*\b(\w+)\([^;{]*\) \{$",
                                          source.read_text(), re.M)}
        self.assertGreater(len(defined), 100)
        calls = {name_of(source): [name_of(defined[name])
                                   for name in re.findall(r"\b(\w+)\(", source.read_text())
                                   if name in defined and name != "main"]
                 for source in SOURCES if source.suffix == ".c"}
        self.assertEqual(circle_in(calls), [])

    def test_only_the_api_defines_public_functions(self) -> None:
        homes = {layer_of(name_of(source)) for source in SOURCES if source.suffix == ".c"
                 if re.search(r"^\w[^\n(;=]*\brubik_\w+\([^;{]*\) \{$", source.read_text(), re.M)}
        self.assertEqual(homes, {"core/api"})

    def test_the_rules_can_refuse(self) -> None:
        for layer, header in [
            ("core/cube", "core/text/reader.h"), ("viewer/game", "core/platform/files.h"),
            ("viewer/ui", "SDL.h"), ("viewer/app", "SDL.h"), ("viewer/app", "glad/gl.h"),
            ("cli", "core/cube/state.h"), ("core/text", "../ui/a.h"), ("core/cube", "pthread.h"),
            ("viewer/render", "viewer/ui/layout.h"), ("viewer/ui/toolkit", "viewer/game/game.h"),
            ("viewer/ui/toolkit", "viewer/ui/ui.h"), ("records/times", "core/text/reader.h"),
            ("viewer/render", "fontconfig/fontconfig.h"), ("viewer/app", "viewer/system/installed_fonts.h"),
        ]:
            self.assertTrue(fault(layer, header), f"{layer} may include {header}")
        self.assertEqual(set(circle_in({"a.c": ["a.h", "b.h"], "b.h": ["a.h"]})), {"a", "b"})
        self.assertEqual(circle_in({"a.c": ["a.h", "b.h"], "b.c": ["b.h"]}), [])


if __name__ == "__main__":
    unittest.main()
