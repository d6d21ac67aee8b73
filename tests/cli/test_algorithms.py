"""alg and image."""
import json
import re
import unittest
from collections import Counter
from xml.etree import ElementTree

from user import FRESH, SCRAMBLE, User

T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'"
LETTERS = {"#ffffff": "U", "#e0202c": "R", "#12b84f": "F", "#ffe014": "D", "#ff8c14": "L", "#1c64f0": "B",
           "#70747f": "."}
Point = tuple[int, int]


def points(text: str) -> list[Point]:
    numbers = [int(number) for number in re.findall(r"-?\d+", text)]
    return list(zip(numbers[::2], numbers[1::2]))


class Alg(User):
    def test_moves_come_out(self) -> None:
        self.assertEqual(self.out("alg", "invert", "R U2 x Fw'"), "Fw x' U2 R'\n")
        self.assertEqual(self.out("alg", "invert", "R (U F)", "--niss"), "R' U F\n")
        self.assertEqual(self.out("alg", "mirror", "R U M", "--json"), '{"moves": "L\' U\' M"}\n')
        self.assertEqual(self.out("alg", "simplify", "R L R' L'"), "\n")
        self.assertEqual(len(self.out("alg", "invert", "(R U)500000").split()), 1_000_000)

    def test_info(self) -> None:
        self.assertEqual(json.loads(self.out("alg", "info", T_PERM, "--json")),
                         {"htm": 14, "qtm": 15, "stm": 14, "order": 2, "pieces": ["URF", "UBR", "UR", "UL"],
                          "cycles": "(URF UBR) (UR UL)"})
        self.assertIn("order: 15\n", self.out("alg", "info", "R U", "--size", 2))
        self.assertIn("pieces: none\n", self.out("alg", "info", ""))

    def test_notes_and_refusals(self) -> None:
        out, err = self.both("alg", "simplify", "(U F) x2", "--json")
        self.assertIn(json.loads(out)["notes"][0], err)
        refusal = json.loads(self.both("alg", "info", "R K", "--json", status=1)[0])
        self.assertEqual((refusal["code"], refusal["column"]), ("bad_input", 3))
        self.assertIn("is a state", self.refusal("alg", "invert", FRESH))
        for words in (["turn", "R"], ["invert"], ["invert", "R", "U"], ["invert", "R", "--input", "states"]):
            self.refusal("alg", *words, status=2)


class Image(User):
    def picture(self, *words: object) -> tuple[list[tuple[Point, str]], list[list[Point]]]:
        """Each sticker's middle and letter, and each arrow's outline."""
        root = ElementTree.fromstring(self.out("image", *words))
        left, top, width, height = map(int, root.attrib["viewBox"].split())
        stickers, arrows = [], []
        for shape in root:
            outline = points(shape.get("d") or shape.attrib["points"])
            pen = int(shape.get("stroke-width", 0)) // 2
            for x, y in outline:
                self.assertTrue(left + pen <= x <= left + width - pen and top + pen <= y <= top + height - pen)
            if shape.tag.endswith("polygon"):
                arrows.append(outline)
            elif shape.attrib["fill"] in LETTERS:
                x, y = (sum(along) // len(outline) for along in zip(*outline))
                stickers.append(((x, y), LETTERS[shape.attrib["fill"]]))
        return stickers, arrows

    def rows(self, *words: object) -> str:
        """The stickers in the order in which a page is read."""
        return "".join(letter for _, letter in sorted(self.picture(*words)[0], key=lambda one: one[0][::-1]))

    def test_the_net_is_that_of_show(self) -> None:
        for size in (2, 3):
            self.assertEqual(self.rows(SCRAMBLE, "--view", "net", "--size", size),
                             "".join(self.out("show", SCRAMBLE, "--size", size).split()))

    def test_the_top_view_has_the_sides_round_it(self) -> None:
        self.assertEqual(self.rows(T_PERM, "--view", "top"), "BBR" "LUUUF" "RUUUL" "LUUUB" "FFR")
        self.assertEqual(self.rows("F", "--view", "top", "--size", 2), "BB" "LUUR" "DLLU" "FF")

    def test_the_3d_view_has_three_faces_in_their_places(self) -> None:
        stickers = self.picture("")[0]
        self.assertEqual(Counter(letter for _, letter in stickers), dict.fromkeys("URF", 9))
        x, y = ({face: sum(at[axis] for at, letter in stickers if letter == face) for face in "URF"}
                for axis in (0, 1))
        self.assertTrue(x["F"] < x["U"] < x["R"] and y["U"] < min(y["F"], y["R"]))

    def test_a_goal_greys_the_rest(self) -> None:
        self.assertEqual(Counter(self.rows(SCRAMBLE, "--view", "net", "--goal", "cross")),
                         {".": 41, "D": 5, **dict.fromkeys("FRBL", 2)})
        self.assertIn("xcross", self.refusal("image", "R", "--goal", "moon", status=2))
        self.assertIn("2x2", self.refusal("image", "R", "--goal", "layer"))

    def test_arrows_lead_home(self) -> None:
        def ends(*words: object) -> set[tuple[int, ...]]:
            """The cells of each arrow's tail and tip, from -1 to 1."""
            return {tuple(round(along / 400) for along in (*outline[0], *outline[len(outline) // 2]))
                    for outline in self.picture(*words, "--view", "top", "--arrows")[1]}

        self.assertEqual(ends(T_PERM), {(1, 1, 1, -1), (1, 0, -1, 0)})
        self.assertEqual(ends("y2 " + T_PERM), ends(T_PERM))
        # Ub was made, so the edges must go back anticlockwise.
        self.assertEqual(ends("R2 U R U R' U' R' U' R' U R'"), {(-1, 0, 0, 1), (0, 1, 1, 0), (1, 0, -1, 0)})
        self.assertEqual(ends(T_PERM, "--size", 2), {(1, 1, 1, -1)})
        self.assertEqual(ends(T_PERM, "--goal", "f2l"), set())
        self.assertEqual(self.picture(T_PERM)[1], [])

    def test_json(self) -> None:
        self.assertEqual(json.loads(self.out("image", "", "--json")), {"state": FRESH, "svg": self.out("image", "")})


if __name__ == "__main__":
    unittest.main()
