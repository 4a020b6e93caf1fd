"""--radius, --inside-circle, and sizes that are not in the terms of the positions."""

import random
import unittest
from decimal import Decimal
from fractions import Fraction

import rational
from program import ProgramTest, csv_text

CRATERS = "Lon,Lat,Diam_km\n10,20,3\n11,20,3\n"


class Radius(ProgramTest):
    def relations(self, text, *flags, command="collisions"):
        return [row["relation"] for row in self.rows(command, "-", *flags, stdin=text)]

    def test_it_is_exact_in_every_form_of_file(self):
        for text in ("0.1,0\n0.3,0\n", "y x\n0 0.1\n0 0.3\n", "[[0.1,0],[0.3,0]]", "0,1;0\n0,3;0"):
            self.assertEqual(self.relations(text, "--radius=0.1"), ["touching"])
            self.assertEqual(self.relations(text, "--radius=0.1" + "0" * 30 + "1"), ["overlapping"])
            self.assertEqual(self.relations(text, "--radius=0.0" + "9" * 30), [])
            self.assertEqual(
                self.relations(text, "--radius=0.1", "--as-doubles"),
                [rational.relation((0.1, 0, 0.1, 0, 0), (0.3, 0, 0.1, 0, 0))],
            )

    def test_it_acts_as_a_column_would(self):
        text = "0.1,0\n0.3,0\n"
        self.assertEqual(self.relations(text, "--radius=10", "--radius-scale=0.01"), ["touching"])
        (row,) = self.rows("collisions", "-", "--radius=2", "--corner", stdin="0,0\n4,0\n")
        self.assertEqual((row["x"], row["y"]), ("4", "2"))

    def test_every_command_that_reads_a_file_takes_it(self):
        self.assertEqual(
            self.relations("0.1,0,0.3,0", "--radius=0.1", command="pairs"), ["touching"]
        )
        text = "x,y,vx\n0,0,1\n5,0,0\n"
        (hit,) = self.rows("hits", "-", "--radius=1", "--until=9", stdin=text)
        self.assertEqual(hit["time"], "3")
        discs = self.rows("simulate", "-", "--radius=1", "--until=4", stdin=text)
        self.assertEqual([(disc["x"], disc["r"]) for disc in discs], [("3", "1"), ("6", "1")])

    def test_a_file_with_sizes_keeps_them(self):
        sized = "x,y,diameter\n3,0,4\n9,0,4\n"
        self.assertEqual(
            self.relations(sized, self.file("points.csv", "x,y\n0,0\n"), "--radius=1"), ["touching"]
        )
        self.assert_refused(["collisions", "-", "--radius=3"], "diameter=_", stdin=sized)
        self.assertEqual(self.relations(sized, "--radius=3", "--columns=diameter=_"), ["touching"])
        pair = "x1,y1,r1,x2,y2,r2\n0,0,1,2,0,1\n"
        self.assert_refused(["pairs", "-", "--radius=3"], "r1=_,r2=_", stdin=pair)

    def test_nothing_is_guessed(self):
        for text, flags, cause in (
            ("0,0\n5,5\n", [], "--radius R"),
            ("0,0\n5,5\n", ["--radius=-1"], "negative"),
            ("1,0,0\n2,5,5\n", ["--radius=1"], "--columns _,x,y"),
            ("0,1\n0.5,0.5\n", ["--radius=1"], "pandas"),
            ("# the order is y, x\n0,0\n5,5\n", ["--radius=1"], "--columns"),
        ):
            self.assert_refused(["collisions", "-", *flags], cause, stdin=text)


class InsideCircle(ProgramTest):
    def test_against_rational_arithmetic(self):
        rng = random.Random(1)
        circles = [
            [Decimal(rng.randint(*span)) / 10 for span in ((-8, 2), (-3, 7), (0, 7))]
            for _ in range(1500)
        ]
        text = csv_text("x,y,r,layer,mask", [(*circle, 1, 0) for circle in circles])
        for number, flags in ((Fraction, []), (lambda n: Fraction(float(n)), ["--as-doubles"])):
            for tolerance in ("0", "0.1"):
                x0, y0, radius = number("-0.3"), number("0.2"), number("0.6")
                gaps = {}
                for i, circle in enumerate(circles):
                    x, y, r = map(number, circle)
                    square, room = (x - x0) ** 2 + (y - y0) ** 2, radius - r + number(tolerance)
                    if room < 0 or square > room**2:
                        gaps[i] = float(radius - r - rational.square_root(square))
                arguments = ["--inside-circle", "-0.3,0.2,0.6", "--tolerance", tolerance, *flags]
                rows = self.rows("collisions", "-", *arguments, stdin=text)
                self.assertEqual([int(row["a"]) for row in rows], list(gaps))
                for row in rows:
                    self.assertAlmostEqual(float(row["gap"]) / gaps[int(row["a"])], 1, places=12)

    def test_the_row_gives_the_outermost_point_and_fails_the_check(self):
        flags = ["--inside-circle=0,0,8", "--check"]
        result = self.carom("collisions", "-", *flags, stdin="3,4,5\n", status=1)
        self.assertEqual(result.stdout.splitlines()[1], "0,circle:rim,overlapping,-2,6,8,0.6,0.8")
        self.assert_says(result.stderr, "1 leaving the circle", "row 0, by 2.")
        self.carom("collisions", "-", *flags, stdin="3,4,3\n")

    def test_what_makes_no_sense_is_refused(self):
        for flags, cause in (
            (["--inside-circle=0,0"], "X,Y,R"),
            (["--inside-circle=0,0,-1"], "negative"),
            (["--inside-circle=0,0,1", "--inside=0,0,1,1"], "not both"),
            (["--inside-circle=0,0,1", "other.csv"], "one file"),
        ):
            self.assert_refused(["collisions", "-", *flags], cause, stdin="0,0,1\n")


class Headings(ProgramTest):
    def said(self, text, *flags):
        return self.carom("collisions", "-", *flags, stdin=text).stderr

    def test_degrees_beside_a_length_are_refused(self):
        for text, flags in (
            (CRATERS, ["--columns=x=Lon,y=Lat"]),
            (CRATERS, []),
            ("decimalLongitude,decimalLatitude,r (m)\n0,0,1\n", ["--columns=1,2,3"]),
            ("x (°),y (°),r (m)\n0,0,1\n", []),
            ("x,y,r\ndeg,deg,km\n0,0,1\n", []),
        ):
            self.assert_refused(["collisions", "-", *flags], "projected first", stdin=text)

    def test_degrees_beside_a_size_with_no_unit_get_a_warning(self):
        for text, flags in (
            (CRATERS.replace("_km", ""), []),
            (CRATERS, ["--radius-scale=0.009"]),
            ("Lon,Lat\n0,0\n", ["--radius=1"]),
        ):
            said = self.said(text, "--columns=x=Lon,y=Lat", *flags)
            self.assert_says(said, 'warning: standard input: "Lon" is in degrees', "projected")

    def test_units_that_agree_get_none(self):
        for header in ("Long (m),Lat (m),r (m)", "x (deg),y (deg),r (deg)", "x,y,long axis"):
            self.assertNotIn("warning", self.said(header + "\n0,0,1\n", "--columns=1,2,3"))

    def test_the_hint_for_a_missing_size_offers_both_kinds(self):
        text = "TreeID,X,Y,DBH\n1,0,0,1\n2,1,0,1\n"
        self.assert_refused(["collisions", "-"], "r=NAME", "diameter=NAME", stdin=text)
        self.assert_refused(["pairs", "-"], "diameter1=NAME", stdin="x1,y1,a,x2,y2,b\n0,0,1,0,0,1")
        self.assertIn('"DBH" is read as a radius', self.said(text, "--columns=r=DBH"))
        said = self.said(text, "--columns=diameter=DBH")
        self.assertIn("0 overlapping, 1 touching", said)
        self.assertNotIn("warning", said)


if __name__ == "__main__":
    unittest.main()
