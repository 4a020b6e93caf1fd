"""`carom separate`. Its output is checked as written, in rational arithmetic."""

import csv
import io
import itertools
import json
import random
import unittest
from fractions import Fraction
from xml.etree import ElementTree

from program import ROOT, ProgramTest, csv_text

BUBBLES = str(ROOT / "examples" / "data" / "bubbles.csv")
SVG = "{http://www.w3.org/2000/svg}"


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def numbers_in(text):
    return [Fraction(item) for item in text.split(",")]


class Separating(ProgramTest):
    def separated(self, text, gap="0", box=None, rim=None):
        """Returns the output, once it has passed both the check here and `collisions --check`."""
        container = ["--inside=" + box] if box else ["--inside-circle=" + rim] if rim else []
        output = self.carom("separate", "-", "--gap", gap, *container, stdin=text).stdout
        circles = [[Fraction(row[name]) for name in "xyr"] for row in rows_of(output)]
        self.assertEqual([c[2] for c in circles], [Fraction(row["r"]) for row in rows_of(text)])
        for (x, y, r), (u, v, s) in itertools.combinations(circles, 2):
            self.assertGreaterEqual((x - u) ** 2 + (y - v) ** 2, (r + s + Fraction(gap)) ** 2)
        for x, y, r in circles:
            if box:
                x0, y0, x1, y1 = numbers_in(box)
                self.assertTrue(x0 + r <= x <= x1 - r and y0 + r <= y <= y1 - r)
            if rim:
                u, v, s = numbers_in(rim)
                self.assertTrue(r <= s and (x - u) ** 2 + (y - v) ** 2 <= (s - r) ** 2)
        self.carom("collisions", "-", "--check", *container, stdin=output)
        return output

    def test_random_layouts_pass_as_written_and_a_second_run_moves_nothing(self):
        for seed in range(40):
            rng = random.Random(seed)
            far = rng.choice([0, 0, 10**6, 10**13])

            def tenths(low, high, start=0, rng=rng):
                return f"{start * 10 + rng.randint(low, high)}e-1"

            rows = [
                (tenths(-9, 50, far), tenths(-9, 50), tenths(0, 4))
                for _ in range(rng.randint(1, 25))
            ]
            options = rng.choice(
                [{}, {"box": f"{far}.1,0.1,{far + 4}.3,4.7"}, {"rim": f"{far + 2}.1,2.2,2.7"}]
            )
            options["gap"] = rng.choice(["0", "0.1"])
            with self.subTest(seed=seed):
                output = self.separated(csv_text("x,y,r", rows), **options)
                self.assertEqual(self.separated(output, **options), output)

    def test_circles_that_touch_as_written_stay_though_their_doubles_overlap(self):
        touching = "x,y,r\n0,0,0.1\n0.3,0,0.2\n"
        self.assertEqual(self.separated(touching, box="-0.1,-0.2,0.5,0.2"), touching)
        self.assertTrue(self.separated(touching + "5,0,1\n6,0,1\n").startswith(touching))
        self.assertIn("none moved", self.carom("separate", "-", stdin=touching).stderr)

    def test_a_fault_too_small_for_doubles_is_mended(self):
        text = "x,y,r\n0,0,1\n3,0,1\n"
        self.assertEqual(self.separated(text, gap="1"), text)
        self.assertNotEqual(self.separated(text, gap="1.00000000000000000001"), text)
        self.assertNotEqual(self.separated(text, box="-0.99999999999999999999,-5,9,5"), text)

    def test_extreme_numbers(self):
        for row in ["0,0,5e-324", "1,1,1e-30", "1.7e+308,0,1e+307", "3,3,0"]:
            with self.subTest(row=row):
                self.separated("x,y,r\n" + f"{row}\n" * 5)

    def test_a_pile_with_too_many_pairs_to_list(self):
        for radius in "10":
            output = self.carom("separate", "-", stdin="x,y,r\n" + f"4,4,{radius}\n" * 3000).stdout
            self.carom("collisions", "-", "--check", "--max-pairs", "20000", stdin=output)

    def test_failure_prints_the_best_found_and_exits_with_3(self):
        pile = "x,y,r\n" + "1,1,1\n" * 9
        result = self.carom("separate", "-", "--inside", "0,0,5,5", stdin=pile, status=3)
        self.assertEqual(len(rows_of(result.stdout)), 9)
        self.assertIn("found no room", result.stderr)
        result = self.carom("separate", "-", "--max-iterations", "2", stdin=pile, status=3)
        self.assertIn("after 2 iterations; raise --max-iterations", result.stderr)

    def test_filters_and_dead_rows(self):
        text = "x,y,r,layer,group\n0,0,1,1,7\n0,0,1,1,7\n0.5,3,9,0,0\n"
        self.assertEqual(self.carom("separate", "-", stdin=text).stdout, text)

    def test_each_frame_is_separated_by_itself(self):
        text = "x,y,r,year\n0,0,1,1990\n0,0,1,2000\n1,0,1,1990\n"
        rows = self.rows("separate", "-", "--by", "year", stdin=text)
        self.assertEqual([row["year"] for row in rows], ["1990", "2000", "1990"])
        self.assertEqual([round(float(row["x"]), 2) for row in rows], [-0.5, 0, 1.5])

    def test_bad_usage(self):
        self.assert_refused(["separate"], "separate takes one file")
        self.assert_refused(["separate", BUBBLES, "--gap", "-1"], '--gap: "-1" is negative')
        self.assert_refused(["separate", BUBBLES, "--inside", "0,0,0,1"], "width and height")
        both = ["--inside", "0,0,1,1", "--inside-circle", "0,0,1"]
        self.assert_refused(["separate", BUBBLES, *both], "not both")
        self.assert_refused(["separate", "-"], "line 2, column 3", stdin="x,y,r\n0,0,-1\n")


class Columns(ProgramTest):
    def assert_prints(self, text, flags, expected):
        output = self.carom("separate", "-", *flags, stdin=text).stdout
        self.assertEqual(output, expected)
        if "table" not in flags:
            self.carom("collisions", "-", "--check", stdin=output)

    def test_other_columns_follow_those_that_were_read(self):
        self.assert_prints(
            'note;ID;cx;cy;diameter;vx;share\n"a;b";#1;0,5;0;3;2;-1,5\n=1;two;9;0;1;0;\n',
            ["--comments", "no"],
            'id,x,y,r,vx,note,share\n"#1",0.5,0,1.5,2,"a;b",-1.5\ntwo,9,0,0.5,0,"\'=1",\n',
        )

    def test_the_flags_for_sizes_are_applied(self):
        self.assert_prints(
            "1 2 a\n", ["--columns", "x,y", "--radius", "3"], "x,y,r,column_3\n1,2,3,a\n"
        )
        self.assert_prints(
            "x,y,w,h\n0,0,4,4\n", ["--corner", "--radius-scale", "2"], "x,y,r\n4,4,4\n"
        )

    def test_a_column_that_was_ignored_is_ignored_when_read_back(self):
        self.assert_prints(
            "x,y,size,group,r,g,b\n0,0,1,cats,255,0,0\n",
            ["--columns", "r=size,group=_"],
            "x,y,r,input_group,input_r,g,b\n0,0,1,cats,255,0,0\n",
        )

    def test_json_keeps_numbers_and_text_apart(self):
        rows = [{"x": 0, "y": 0, "r": 1, "code": "007", "n": -2.5}, {"x": 5, "y": 0, "r": 1}]
        output = self.carom("separate", "-", "--format", "json", stdin=json.dumps(rows)).stdout
        self.assertEqual(json.loads(output), [rows[0], {**rows[1], "code": None, "n": None}])

    def test_a_table_keeps_every_digit(self):
        output = self.carom("separate", BUBBLES, "--format", "table").stdout
        self.assertEqual(
            output.split(), self.carom("separate", BUBBLES).stdout.replace(",", " ").split()
        )

    def test_a_lammps_dump_keeps_its_time_steps(self):
        step = "ITEM: TIMESTEP\n{}\nITEM: NUMBER OF ATOMS\n1\nITEM: ATOMS id type x y radius\n1 4 0 0 1\n"
        output = self.carom("separate", "-", stdin=step.format(0) + step.format(5)).stdout
        self.assertEqual(output, "timestep,id,x,y,r,type\n0,1,0,0,1,4\n5,1,0,0,1,4\n")

    def test_no_rows(self):
        self.assert_prints("x,y,r\n", ["--plot", "empty.svg"], "x,y,r\n")
        self.assertEqual(
            self.carom("separate", "-", "--by", "1", stdin="[]").stdout, "frame,x,y,r\n"
        )


class Plots(ProgramTest):
    def draw(self, *arguments, stdin="", status=0):
        self.carom("separate", *arguments, "--plot", "plot.svg", stdin=stdin, status=status)
        return (self.folder / "plot.svg").read_bytes()

    def test_overlaps_show_before_and_not_after(self):
        page = ElementTree.fromstring(self.draw("-", stdin="x,y,r\n0,0,1\n1,0,1\n9,0,1\n"))

        def count(panel, mark):
            return len(page.findall(f"*[@class='{panel}']//*[@class='{mark}']/{SVG}circle"))

        self.assertEqual([count("before", "overlapping"), count("before", "clear")], [2, 1])
        self.assertEqual([count("after", "overlapping"), count("after", "clear")], [0, 3])

    def test_a_pile_is_not_said_to_be_clear(self):
        svg = self.draw("-", stdin="x,y,r\n" + "0,0,1\n" * 2000).decode()
        self.assertIn("Before, 2,000 circles: too many collisions to mark", svg)

    def test_the_file_stays_under_1_mb(self):
        rng = random.Random(1)
        for count in [1000, 3000, 5000]:
            rows = [("&" * 24, rng.uniform(0, 99), rng.uniform(0, 50), 1.5) for _ in range(count)]
            flags = ["--max-iterations", "0", "--inside", "20,20,80,40"]
            svg = self.draw("-", *flags, stdin=csv_text("id,x,y,r", rows), status=3)
            self.assertLess(len(svg), 1_000_000)

    def test_the_picture_in_the_docs_is_current(self):
        svg = self.draw(BUBBLES, "--gap", "0.5", "--inside", "0,0,100,36")
        kept = (ROOT / "docs" / "images" / "bubbles.svg").read_text(encoding="utf-8")
        self.assertEqual(svg.decode(), kept, "run scripts/pictures")


if __name__ == "__main__":
    unittest.main()
