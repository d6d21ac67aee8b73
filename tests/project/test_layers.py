"""Checks every #include against the layers' direction, which the linker does not."""
import re
import unittest

from project import ROOT

GAME = ["game/", "cube/", "text/", "times/"]

# What each layer may include besides itself and <rubik/rubik.h>, as beginnings of paths.
MAY_USE: dict[str, list[str]] = {
    "cube": [],
    "text": ["cube/"],
    "files": [],
    "solver": ["cube/", "text/", "files/"],
    "times": ["cube/", "text/", "files/"],
    "game": GAME,
    "store": GAME + ["files/"],
    "scene": ["cube/"],
    "ui": GAME,
    "render": ["scene/", "cube/", "ui/draw_list.h"],
    "app": GAME + ["files/", "solver/", "store/", "scene/", "ui/", "render/"],
    "cli": ["times/", "files/"],
}

# The only layers that may include these headers from outside.
KEPT_TO: dict[str, list[str]] = {
    r"SDL": ["app"],
    r"glad|GL/|EGL/|stb": ["render"],
    r"cglm/": ["scene", "render", "app"],
    r"jansson": ["times", "cli"],
    r"xxh": ["solver", "times"],
    r"pthread": ["cube", "solver", "store", "app", "cli"],
    r"sys/|linux/|fcntl|dirent|sched": ["files"],
    r"unistd": ["files", "app", "cli"],
    r"time\.h": ["files", "solver", "times", "store", "app", "cli"],
}


def fault(layer: str, header: str) -> str:
    """Why the layer may not include the header, or nothing if it may."""
    if ".." in header:
        return "climbs out of its folder"
    if header.split("/")[0] in MAY_USE:
        allowed = header.startswith((f"{layer}/", *MAY_USE[layer]))
        return "" if allowed else f"is not among what {layer} may use"
    for pattern, layers in KEPT_TO.items():
        if re.match(pattern, header) and layer not in layers:
            return f"is only for {', '.join(layers)}"
    return ""


class Layers(unittest.TestCase):
    def test_every_folder_is_a_known_layer(self) -> None:
        folders = {path.name for path in (ROOT / "src").iterdir() if path.is_dir()}
        self.assertEqual(folders - set(MAY_USE), set())

    def test_includes_keep_to_the_direction(self) -> None:
        sources = sorted((ROOT / "src").rglob("*.[ch]"))
        self.assertTrue(sources)
        faults = [
            f"{source.relative_to(ROOT)}: {header} {why}"
            for source in sources
            for header in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', source.read_text(), re.M)
            if (why := fault(source.relative_to(ROOT).parts[1], header))
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_the_rules_can_refuse(self) -> None:
        for layer, header in [("cube", "text/reader.h"), ("game", "files/read.h"), ("ui", "SDL.h"),
                              ("app", "glad/gl.h"), ("cli", "cube/state.h"), ("text", "../ui/a.h"),
                              ("render", "ui/layout.h")]:
            self.assertTrue(fault(layer, header), f"{layer} may include {header}")


if __name__ == "__main__":
    unittest.main()
