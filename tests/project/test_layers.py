"""Checks every #include against the layers' direction, which the linker does not."""
import re
import unittest

from project import ROOT

CORE = ["base", "cube", "text"]
GAME = CORE + ["game", "teach", "times", "import"]

# What each layer may include besides itself and <rubik/rubik.h>.
MAY_USE: dict[str, list[str]] = {
    "base": [],
    "platform": ["base"],
    "cube": ["base"],
    "text": CORE,
    "solver": CORE + ["platform", "teach"],
    "teach": CORE + ["solver"],
    "api": CORE + ["platform", "solver", "teach"],
    "times": CORE + ["platform"],
    "import": CORE + ["platform", "times"],
    "game": GAME,
    "store": GAME + ["platform"],
    "scene": ["base", "cube"],
    "ui": GAME,
    "render": ["base", "cube", "scene"],
    "app": GAME + ["platform", "solver", "store", "scene", "ui", "render"],
    "cli": ["base", "platform", "times", "import"],
}

# The only layers that may include these headers from outside.
KEPT_TO: dict[str, list[str]] = {
    r"SDL": ["app"],
    r"glad|GL/|EGL/|stb": ["render"],
    r"cglm/": ["scene", "render", "app"],
    r"jansson": ["import", "cli"],
    r"xxh": ["solver", "times"],
    r"pthread": ["platform", "cube", "solver", "store", "app", "cli"],
    r"sys/|linux/|fcntl|dirent|sched": ["platform"],
    r"unistd": ["platform", "app", "cli"],
    r"time\.h": ["platform", "solver", "times", "import", "store", "app", "cli"],
}


def layer_of(path: str) -> str:
    return re.sub(r"^(core|records|viewer)/", "", path).split("/")[0]


def fault(layer: str, header: str) -> str:
    """Why the layer may not include the header, or nothing if it may."""
    if ".." in header:
        return "climbs out of its folder"
    if layer_of(header) in MAY_USE:
        allowed = layer_of(header) in (layer, *MAY_USE[layer]) or (
            layer == "render" and header.endswith("/draw_list.h"))
        return "" if allowed else f"is not among what {layer} may use"
    for pattern, layers in KEPT_TO.items():
        if re.match(pattern, header) and layer not in layers:
            return f"is only for {', '.join(layers)}"
    return ""


class Layers(unittest.TestCase):
    def test_every_folder_is_a_known_layer(self) -> None:
        folders = {layer_of(str(path.relative_to(ROOT / "src"))) for path in ROOT.glob("src/**/*.c")}
        self.assertEqual(folders - set(MAY_USE), set())

    def test_includes_keep_to_the_direction(self) -> None:
        sources = sorted((ROOT / "src").rglob("*.[ch]"))
        self.assertTrue(sources)
        faults = [
            f"{source.relative_to(ROOT)}: {header} {why}"
            for source in sources
            for header in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', source.read_text(), re.M)
            if (why := fault(layer_of(str(source.relative_to(ROOT / "src"))), header))
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_the_rules_can_refuse(self) -> None:
        for layer, header in [("cube", "core/text/reader.h"), ("game", "core/platform/read.h"), ("ui", "SDL.h"),
                              ("app", "glad/gl.h"), ("cli", "core/cube/state.h"), ("text", "../ui/a.h"),
                              ("render", "viewer/ui/layout.h")]:
            self.assertTrue(fault(layer, header), f"{layer} may include {header}")


if __name__ == "__main__":
    unittest.main()
