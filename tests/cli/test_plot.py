"""What --plot draws. Places are read off the picture's own axes, as a reader would."""

import random
import re
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from program import ARENA, CAROM, ROOT, ProgramTest, csv_text

NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
TAGS = {"svg", "title", "desc", "defs", "pattern", "marker", "g", "rect", "circle", "path", "text"}
TAGS |= {"animate", "animateTransform"}
MARKUP = ["<script>1</script>", "a&amp;b", "]]>", "x' onload='1", "{0}{", "-->", "名前"]


def numbers(text):
    return [float(number) for number in NUMBER.findall(text)]


class Picture:
    def __init__(self, path):
        self.size = path.stat().st_size
        self.root = ElementTree.parse(path).getroot()
        for element in self.root.iter():
            element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        self.summary = self.root.find("desc").text
        self.overview = self.root.find("g[@class='overview']")

    def texts(self, name):
        return [text.text for text in self.root.findall(f".//g[@class='{name}']//text")]

    def notes(self):
        return " ".join(self.texts("notes"))

    def shapes(self, name):
        return self.overview.findall(f".//g[@class='{name}']/*")

    def names(self, name):
        return {shape.find("title").text for shape in self.shapes(name)}

    def axis(self, name):
        """Its value at pixel 0, and its units in a pixel."""
        first, *_, last = self.shapes(f"{name}-ticks")
        scale = float(last.text) - float(first.text)
        scale /= float(last.get(name)) - float(first.get(name))
        return float(first.text) - scale * float(first.get(name)), scale

    def point(self, pixels):
        return tuple(
            start + scale * pixel for (start, scale), pixel in zip(map(self.axis, "xy"), pixels)
        )

    def places(self, name):
        """The middle of each circle or mark, or the start of each path."""
        return sorted(
            self.point(numbers(shape.get("d") or f"{shape.get('cx')} {shape.get('cy')}"))
            for shape in self.shapes(name)
        )


class PlotTest(ProgramTest):
    def plot(self, *arguments, stdin="", status=0):
        """Every picture is checked for what all of them promise."""
        self.carom(*arguments, "--plot", "plot.svg", stdin=stdin, status=status)
        picture = Picture(self.folder / "plot.svg")
        self.assertLess(picture.size, 1_000_000)
        for element in picture.root.iter():
            self.assertIn(element.tag, TAGS)
            for name, value in element.items():
                self.assertNotRegex(name, "^on|href")
                self.assertNotRegex(value, r"nan|inf\b")
        return picture

    def assert_at(self, picture, points, expected):
        self.assertEqual(len(points), len(expected), points)
        for point, place in zip(points, expected):
            for got, wanted in zip(point, place):
                self.assertAlmostEqual(got, wanted, delta=picture.axis("x")[1], msg=points)

    def assert_marks(self, picture, name, *expected):
        self.assert_at(picture, picture.places(name), expected)


class Marks(PlotTest):
    def test_each_circle_is_drawn_as_the_gravest_thing_that_befalls_it(self):
        picture = self.plot("hits", ARENA, "--until", "1")
        self.assertEqual(picture.names("overlapping"), {"ada", "ben"})
        self.assertEqual(picture.names("touching"), {"cleo", "dev"})
        self.assertEqual(picture.names("clear"), {"ben-shot", "cleo-shot"})
        self.assertEqual(len(picture.names("hit")), 6)
        self.assert_marks(picture, "overlap-point", (0.75, 0))
        self.assert_marks(picture, "touch-point", (11.2, 1.6))

    def test_verdicts_differ_in_more_than_colour(self):
        picture = self.plot("hits", ARENA, "--until", "1")
        looks = set()
        for name in ("clear", "hit", "touching", "overlapping"):
            group = picture.overview.find(f".//g[@class='{name}']")
            looks.add((re.sub("^#.*", "plain", group.get("fill")), group.get("stroke-width")))
        self.assertEqual(len(looks), 4)

    def test_the_legend_lists_only_what_is_drawn(self):
        picture = self.plot("pair", "0,0,0.1", "0.3,0,0.2")
        self.assertEqual(picture.texts("legend"), ["touching", "point of touch"])
        picture = self.plot("pair", "0,0,0.1", "0.3,0,0.2", "--as-doubles")
        self.assertEqual(picture.texts("legend"), ["overlapping", "middle of an overlap"])

    def test_ghosts_stand_where_the_circles_meet(self):
        picture = self.plot("pair", "0,1,1,3,0", "11,1,2,-1,0")
        self.assert_marks(picture, "ghost", (6, 1), (9, 1))
        self.assert_marks(picture, "impact-point", (7, 1))
        self.assert_marks(picture, "path", (0, 1), (11, 1))
        radii = [float(ghost.get("r")) * picture.axis("x")[1] for ghost in picture.shapes("ghost")]
        self.assert_at(picture, [radii], [(1, 2)])
        self.assertIn("t = 2", picture.texts("labels"))

    def test_a_miss_shows_its_closest_approach(self):
        picture = self.plot("pair", "0,0,1,2,0", "10,5,2")
        self.assert_marks(picture, "miss-ghost", (10, 0))
        self.assert_marks(picture, "gap", (10, 1))
        self.assertIn("gap 2 at t = 5", picture.texts("labels"))

    def test_y_down_turns_the_picture_over(self):
        for flags, sign in (((), -1), (("--y-down",), 1)):
            picture = self.plot("pair", "0,0,1", "3,4,4", *flags)
            self.assertGreater(sign * picture.axis("y")[1], 0)
            self.assert_marks(picture, "touching", (0, 0), (3, 4))

    def test_a_circle_that_leaves_the_box_is_marked_where_it_does(self):
        table = "x,y,r\n1,1,1\n3.5,2,1\n"
        picture = self.plot("collisions", "-", "--inside", "0,0,4,4", stdin=table)
        self.assert_marks(picture, "outside", (4.5, 2))

    def test_a_round_container_is_drawn_with_the_place_where_a_circle_leaves_it(self):
        picture = self.plot("collisions", "-", "--inside-circle=1,1,6", stdin="4,5,5\n-2,0,1\n")
        self.assert_marks(picture, "rim", (1, 1))
        self.assert_marks(picture, "outside", (7, 9))
        self.assertIn("leaves the circle", picture.texts("legend"))
        picture = self.plot("collisions", "-", "--inside-circle=0,0,1e9", stdin="0,0,1\n")
        self.assertIn("out of view", picture.notes())

    def test_only_the_frame_of_the_first_row_is_drawn(self):
        table = "t,x,y,r\n1,0,0,1\n<b>,5,0,1\n3,9,0,1\n<b>,6,0,1\n3,9,1,1\n"
        for command in (["collisions"], ["hits", "--until=1"]):
            picture = self.plot(*command, "-", "--by=t", stdin=table)
            self.assert_marks(picture, "overlapping", (5, 0), (6, 0))
            self.assert_marks(picture, "clear")
            self.assertIn("frame <b> (one of 3)", picture.root.find("title").text)
        other = self.file("b.csv", "t,x,y,r\n3,0,0,1\n1,0,4,1\n")
        picture = self.plot("collisions", "-", other, "--by=t", stdin=table)
        self.assert_marks(picture, "clear", (0, 0), (0, 4))

    def test_the_second_file_is_marked_and_named(self):
        first = self.file("players.csv", "x,y,r\n0,0,1\n")
        second = self.file("shots.csv", "x,y,r\n9,9,1\n1,0,1\n")
        picture = self.plot("collisions", first, second)
        self.assert_marks(picture, "second-set", (1, 0), (9, 9))
        self.assert_marks(picture, "overlapping", (0, 0), (1, 0))
        self.assertIn("from shots.csv", picture.texts("legend"))


class Text(PlotTest):
    def test_ids_and_file_names_stay_text(self):
        rows = [(name, 3 * i, 0, 1) for i, name in enumerate(MARKUP)]
        picture = self.plot("collisions", self.file("a&b.csv", csv_text("id,x,y,r", rows)))
        self.assertEqual(picture.names("clear"), set(MARKUP))
        self.assertEqual(picture.root.find("title").text, "a&b.csv")

    def test_what_xml_forbids_is_spelt_out_and_long_ids_are_cut(self):
        rows = [("a\x01b", 0, 0, 1), ("c\uffff", 3, 0, 1), ("w" * 5000, 6, 0, 1)]
        picture = self.plot("collisions", "-", stdin=csv_text("id,x,y,r", rows))
        self.assertEqual(picture.names("clear"), {r"a\x01b", r"c\uffff", "w" * 24 + "…"})


class Scale(PlotTest):
    def test_one_overlap_is_found_among_100000_circles(self):
        rows = [(3 * (i % 400), 3 * (i // 400), 1) for i in range(99_999)] + [(300.5, 600, 1)]
        picture = self.plot("collisions", "-", stdin=csv_text("x,y,r", rows))
        self.assertLess(picture.size, 250_000)
        self.assert_says(picture.summary, "100,000 circles", "1 overlapping pair")
        self.assertIn("80100 and 99999", picture.texts("close-up"))
        [(x, y)] = picture.places("overlap-point")
        self.assertLess(max(abs(x - 300), abs(y - 600)), 12 * picture.axis("x")[1])

    def test_the_fullest_pictures_are_bounded_and_say_what_they_leave_out(self):
        rng = random.Random(1)
        for count in (1000, 3000):
            rows = [
                ("&" * 30, rng.uniform(0, 50), rng.uniform(0, 50), 1.5, rng.uniform(-9, 9), 1)
                for _ in range(count)
            ]
            table = csv_text("id,x,y,r,vx,vy", rows)
            picture = self.plot("hits", "-", "--until", "1", stdin=table)
            self.assert_says(picture.notes(), "Only 3,000 of the", "earliest 50 hits")

    def test_a_stray_does_not_shrink_the_rest(self):
        picture = self.plot("collisions", "-", stdin="x,y,r\n0,0,1\n1,0,1\n5,5,1\n1e9,0,1\n")
        self.assertLess(picture.axis("x")[1], 0.1)
        self.assertIn("circle 3 at (1e+09, 0)", picture.notes())

    def test_any_finite_circles_are_drawn(self):
        for a, b in (
            ("0,0,0", "0,0,0"),
            ("0,0,5e-324", "1e-323,0,5e-324"),
            ("-1.7e308,0,1.7e308,1e308,0", "1.7e308,1e308,1e308,-1e308,0"),
            ("1e15,1e15,1", "1000000000000002,1e15,1"),
            ("0,0,1e300", "1e300,0,1e-300"),
            ("0,0,1,1e-300,0", "1e5,0,1"),
        ):
            with self.subTest(a=a, b=b):
                picture = self.plot("pair", "--as-doubles", a, b)
                kinds = ("clear", "hit", "touching", "overlapping")
                self.assertEqual(sum(len(picture.shapes(kind)) for kind in kinds), 2)

    def test_no_circles_make_an_empty_picture(self):
        self.assertIn("0 circles", self.plot("collisions", "-", stdin="x,y,r\n").summary)


class DocsPictures(PlotTest):
    """If one of these fails, run scripts/pictures."""

    def assert_current(self, made, name):
        kept = ROOT / "docs" / "images" / name
        self.assertEqual(*(path.read_text(encoding="utf-8") for path in (self.folder / made, kept)))

    def test_the_arena_is_what_the_program_draws(self):
        self.plot("hits", ARENA, "--until", "1")
        self.assert_current("plot.svg", "arena.svg")

    def test_the_textbook_errs_where_carom_does_not(self):
        script = ROOT / "tools" / "pictures" / "textbook.py"
        subprocess.run([sys.executable, "-B", script, CAROM, self.folder / "made.svg"], check=True)
        self.assert_current("made.svg", "textbook.svg")
        mistakes = re.findall(r"calls \w+: ([\d,]+)", (self.folder / "made.svg").read_text("utf-8"))
        self.assertEqual([count == "0" for count in mistakes], [False, False, True, True])


if __name__ == "__main__":
    unittest.main()
