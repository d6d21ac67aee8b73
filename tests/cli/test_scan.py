"""rubik-cli scan, on made-up photos and on a robot's readings."""
import json
import unittest

from user import AFTER_R, SCRAMBLE, User

PHOTOS = ["U.jpg", "R.jpg", "F.jpg", "D.png", "L.png", "B.png"]
COLOURS = {"U": (230, 230, 225), "R": (180, 20, 30), "F": (20, 150, 70),
           "D": (220, 210, 40), "L": (240, 110, 20), "B": (20, 70, 170)}


def readings(state: str, form: str = "{},{},{} ") -> str:
    return "".join(form.format(*COLOURS[letter]) for letter in state)


class Photos(User):
    def paint(self, state: str) -> None:
        self.paint_photos(state, PHOTOS)

    def test_any_order_gives_the_cube(self) -> None:
        state = self.out("apply", SCRAMBLE).strip()
        self.paint(state)
        self.assertEqual(self.out("scan", PHOTOS[0], *reversed(PHOTOS[1:])), state + "\n")
        self.assertEqual(json.loads(self.out("scan", *PHOTOS, "--size", 3, "--json")),
                         {"state": state, "colours": "WRGYOB", "sure": True, "doubtful": []})

    def test_only_json_prints_a_guess(self) -> None:
        self.paint(AFTER_R)
        self.assertIn("not sure", self.refusal("scan", *PHOTOS))
        guess = json.loads(self.both("scan", *PHOTOS, "--json", status=1)[0])
        self.assertEqual((guess["state"], guess["sure"]), (AFTER_R, False))
        self.assertTrue(guess["doubtful"])

    def test_a_doubtful_sticker_is_placed_in_its_photo(self) -> None:
        state = self.out("apply", SCRAMBLE).strip()
        turned = "".join(state[9 + i] for i in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        wrong = "F" if turned[1] != "F" else "D"
        self.paint(state[:9] + turned[0] + wrong + turned[2:] + state[18:])
        self.assertIn(" row 1 column 2 of R.jpg", self.refusal("scan", *PHOTOS))

    def test_bad_photos_are_named(self) -> None:
        self.paint(self.out("apply", SCRAMBLE).strip())
        (self.home / "words.png").write_text("no picture")
        self.assertRegex(self.refusal("scan", "gone.jpg", *PHOTOS[1:5], "words.png"), "(?s)gone.jpg: .*words.png: ")
        self.assertIn("R.jpg: it shows the same face as R.jpg", self.refusal("scan", *PHOTOS[:5], "R.jpg"))
        refusal = json.loads(self.both("scan", *PHOTOS[:5], "words.png", "--json", status=1)[0])
        self.assertEqual((refusal["code"], refusal["error"][:10]), ("bad_input", "words.png:"))

    def test_usage(self) -> None:
        self.assertIn("given 5", self.refusal("scan", *PHOTOS[:5], status=2))
        self.assertIn("given 7", self.refusal("scan", *PHOTOS, "more.jpg", status=2))
        self.assertIn("not both", self.refusal("scan", *PHOTOS, "--rgb", "-", status=2))


class Readings(User):
    def test_every_form_gives_the_state(self) -> None:
        faces = "".join(AFTER_R[9 * "URFDLB".index(face):][:9] for face in "ULFRBD")
        numbered = {str(i + 1): COLOURS[letter] for i, letter in enumerate(faces)}
        forms = [readings(AFTER_R, form) for form in ("{},{},{} ", "{}, {}, {}\r\n", "{};{};{}\n", "{}\t{}\t{}\n",
                                                      "({}.0, {}.4, {:e}), ", '"{},{},{}",', "{} {} {} # seen\n")]
        for text in (*forms, "\ufeffR,G,B\n" + forms[1], json.dumps([COLOURS[letter] for letter in AFTER_R]),
                     json.dumps(numbered, indent=1, sort_keys=True)):
            with self.subTest(text[:30]):
                self.assertEqual(self.out("scan", "--rgb", "-", stdin=text), AFTER_R + "\n")

    def test_faults_have_a_cause_and_a_place(self) -> None:
        for text, said in (("1,2,3\n4,256,6", 'line 2, column 3: green must be a number from 0 to 255, not "256"'),
                           ("1,2\n3,4,5", "line 1, column 4: blue is missing"),
                           ("1,2 3,4,5,6", "column 1: this is not three numbers"),
                           ("b,g,r\n1,2,3", 'not "b"'),
                           ("", "readings are of 0"),
                           (readings(AFTER_R[1:]), "readings are of 53"),
                           (readings("U" * 295), "more readings than any cube"),
                           ('{"1": [1, 2, 3],\n"1": [1, 2, 3]}', "line 2, column 3: this is not valid JSON: duplicate"),
                           ('{"0": [1, 2, 3]}', 'sticker "1" is missing'),
                           ('{"1": [1, 2, 3, 4]}', 'sticker "1" must be [r, g, b]')):
            with self.subTest(said):
                self.assertIn(said, self.refusal("scan", "--rgb", "-", stdin=text))
        self.assertIn("2x2 has 24", self.refusal("scan", "--rgb", "-", "--size", 2, stdin=readings(AFTER_R)))
        self.assertIn("gone.txt: ", self.refusal("scan", "--rgb", "gone.txt"))

    def test_a_sticker_that_contradicts_the_rest_is_named(self) -> None:
        out, err = self.both("scan", "--rgb", "-", "--json", stdin=readings("B" + AFTER_R[1:]), status=1)
        self.assertEqual(json.loads(out), {"state": AFTER_R, "colours": "WRGYOB", "sure": False, "doubtful": [0]})
        self.assertIn("check row 1 column 1 of face U;", err)

    def test_a_big_cube_and_its_doubts(self) -> None:
        state = self.out("apply", "Rw U 3Fw' D", "--size", 7).strip()
        self.assertEqual(self.out("scan", "--rgb", "-", stdin=readings(state)), state + "\n")
        wrong = state[:-2] + ("U" if state[-2] != "U" else "D") + state[-1]
        self.assertIn("row 7 column 6 of face B", self.refusal("scan", "--rgb", "-", stdin=readings(wrong)))

    def test_a_mirror_image_is_noted(self) -> None:
        mirrored = readings(AFTER_R.translate(str.maketrans("RL", "LR")))
        reply = json.loads(self.out("scan", "--rgb", "-", "--json", stdin=mirrored))
        self.assertEqual((reply["state"], reply["colours"]), (AFTER_R, "WOGYRB"))
        self.assertIn("mirror", reply["notes"][0])


if __name__ == "__main__":
    unittest.main()
