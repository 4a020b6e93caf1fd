"""Circles that accelerate, grow and stop. Expected times are worked out in closed form."""

import csv
import json
import math
import random
import unittest
from fractions import Fraction

from program import ARENA, ROOT, ProgramTest, csv_text
from test_plot import PlotTest, numbers

CASES = ROOT / "tests" / "curved" / "curved.csv"
THROWN = str(ROOT / "examples" / "data" / "thrown.csv")
FIELDS = ["x", "y", "r", "vx", "vy", "ax", "ay", "growth", "stop"]
HEADER = ",".join(FIELDS)
PAIR_HEADER = ",".join(field + part for part in "12" for field in FIELDS)
CAVEAT = "for the nearest doubles"

# Its height is 10t - t², which is 9 at times 1 and 9, and 13 at times 5 ± √12.
BALL, HOOP = "0,0,1,0,10,0,-2", "0,11,1"
BALL_AND_HOOP = "id,x,y,r,vy,ay\nball,0,0,1,10,-2\nhoop,0,11,1,0,0\n"


def times(row, *names):
    return [float(row[name]) if row[name] else None for name in names]


class RecordedCases(ProgramTest):
    def setUp(self):
        super().setUp()
        with CASES.open(encoding="utf-8") as file:
            self.cases = list(csv.DictReader(file))
        self.assertGreater(len(self.cases), 10)
        self.expected = {c["id"]: times(c, "expected_time", "expected_exit") for c in self.cases}

    def test_pairs_gives_the_first_contact(self):
        rows = self.rows("pairs", CASES, "--curved")
        self.assertEqual({row["id"]: times(row, "time", "exit") for row in rows}, self.expected)
        self.assertEqual([row["enter"] for row in rows], [row["time"] for row in rows])

    def test_hits_gives_it_with_each_case_as_a_frame(self):
        circles = [[c["id"], *(c[f + part] for f in FIELDS)] for part in "12" for c in self.cases]
        text = csv_text("case," + HEADER, circles)
        rows = self.rows("hits", "-", "--curved", "--until", "inf", "--by", "case", stdin=text)
        self.assertEqual(
            {row["case"]: times(row, "time", "exit") for row in rows},
            {name: pair for name, pair in self.expected.items() if pair[0] is not None},
        )

    def test_pair_gives_it(self):
        for case in self.cases:
            circles = [",".join(case[field + part] for field in FIELDS) for part in "12"]
            [row] = self.rows("pair", *circles, "--format", "csv")
            self.assertEqual(times(row, "time", "exit"), self.expected[case["id"]], case["id"])


class Reading(ProgramTest):
    def hits(self, text, *flags):
        rows = self.rows("hits", "-", "--curved", "--until", "inf", *flags, stdin=text)
        return [times(row, "time", "exit") for row in rows]

    def test_without_the_flag_the_columns_are_ignored_and_the_summary_names_it(self):
        for command, header, row, names in [
            ("hits", "x,y,r,vx,ax,ay", "0,0,1,1,9,junk\n4,0,1,0,0,0", '"ax", "ay"'),
            ("pairs", "x1,y1,r1,vx1,x2,y2,r2,ay1,stop2", "0,0,1,1,4,0,1,9,-1", '"ay1", "stop2"'),
        ]:
            arguments, text = (command, "-", "--until", "9"), f"{header}\n{row}\n"
            self.assertEqual(times(self.rows(*arguments, stdin=text)[0], "time", "exit"), [2, 6])
            summary = self.carom(*arguments, stdin=text).stderr
            self.assert_says(summary, f"ignored {names}; to follow curved motion, give --curved")
            self.assertNotIn(CAVEAT, summary)

    def test_the_flag_is_named_only_where_it_would_help(self):
        self.assertNotIn("--curved", self.carom("hits", ARENA, "--until", "1").stderr)
        self.assertNotIn("--curved", self.carom("collisions", THROWN).stderr)
        self.assertNotIn("--curved", self.carom("simulate", THROWN, "--until", "1").stderr)
        self.assertIn("--curved", self.carom("hits", ARENA, THROWN, "--until", "1").stderr)

    def test_without_the_flag_such_a_heading_may_hold_anything(self):
        text = "ax,ay,growth\n0,0,1\n1,0,1\n"
        for columns in ("x,y,r", "ax,ay,growth"):
            result = self.carom("hits", "-", "--until", "1", "--columns", columns, stdin=text)
            self.assertIn("1 hit", result.stderr)
            self.assertNotIn("--curved", result.stderr)

    def test_an_empty_infinite_or_missing_stop_is_never(self):
        for stop, expected in [("", [[9, math.inf]]), ("inf", [[9, math.inf]]), ("8", [])]:
            text = f"x,y,r,growth,stop\n0,0,0,1,{stop}\n10,0,1,0,{stop}\n"
            self.assertEqual(self.hits(text), expected)
        for stop in ({}, {"stop": None}, {"stop": math.inf}, {"stop": "Infinity"}):
            circles = [{"x": 0, "y": 0, "r": 0, "growth": 1, **stop}, {"x": 10, "y": 0, "r": 1}]
            self.assertEqual(self.hits(json.dumps(circles)), [[9, math.inf]])

    def test_columns_are_found_by_other_spellings_or_by_the_flag(self):
        rows = "0,0,1,2\n11,0,1,0\n"
        expected = [[3, math.sqrt(13)]]
        for heading in ("AX (m/s^2)", "accel_x", "Acceleration X"):
            self.assertEqual(self.hits(f"x,y,r,{heading}\n{rows}"), expected)
        self.assertEqual(self.hits("x,y,r,push\n" + rows, "--columns", "ax=push"), expected)
        self.assertEqual(self.hits(rows, "--columns", "x,y,r,ax"), expected)
        self.assertEqual(self.hits("x,y,r,ax\n" + rows, "--columns", "ax=_"), [])

    def test_growth_is_of_the_radius_and_is_scaled_with_it(self):
        text = "x,y,diameter,growth\n0,0,200,100\n10,0,200,0\n"
        self.assertEqual(self.hits(text, "--radius-scale", "0.01"), [[8, math.inf]])
        arguments = ["hits", "-", "--curved", "--until", "1", "--radius-scale", "1e9"]
        self.assert_refused(arguments, "column 4 (growth)", stdin="x,y,r,growth\n0,0,1,1e300\n")

    def test_the_summary_says_that_the_answers_are_for_doubles(self):
        text = "x1,y1,r1,x2,y2,r2\n0,0,0.1,0.3,0,0.2\n"
        result = self.carom("pairs", "-", "--curved", stdin=text)
        self.assert_says(result.stderr, CAVEAT, "1 overlapping")
        text = "x,y,r,ay\n0,0,1,-1\n"
        result = self.carom("hits", "-", "--curved", "--until", "1", stdin=text)
        self.assertIn(CAVEAT, result.stderr)
        self.assertNotIn("stand still", result.stderr)

    def test_a_bad_cell_is_refused_with_its_place(self):
        for cells, phrases in {
            "nan,0,1": ["column 4 (ax)"],
            ",0,1": ["column 4 (ax)", "empty"],
            "0,inf,1": ["column 5 (growth)"],
            "0,0,-1": ["column 6 (stop)", "negative"],
            "0,0,Main St": ["column 6 (stop)", "--columns stop=_"],
            "0,-2,": ["column 5 (growth)", "below 0", "at most 0.5"],
            "0,-2,0.75": ["column 5 (growth)", "below 0", "at most 0.5"],
        }.items():
            self.file("bad.csv", f"x,y,r,ax,growth,stop\n0,0,1,0,0,1\n5,0,1,{cells}\n")
            arguments = ["hits", "bad.csv", "--curved", "--until", "1"]
            self.assert_refused(arguments, "bad.csv, line 3", *phrases)
        text = "x1,y1,r1,x2,y2,r2,growth2\n0,0,1,5,0,1,-1\n"
        self.assert_refused(["pairs", "-", "--curved"], "line 2, column 7 (growth2)", stdin=text)

    def test_the_stop_that_an_error_suggests_is_the_latest_that_works(self):
        for r, rate in [(0.3, 0.1), (1, 0.1), (1, 3), (1e300, 1e-300)]:
            error = self.carom("pair", f"0,0,{r},0,0,0,0,{-rate}", "0,0,1", status=2).stderr
            self.assertIn("field 8 (growth)", error)
            stop = float(error.split()[-1])
            self.assertLessEqual(Fraction(stop) * Fraction(rate), Fraction(r))
            if (later := math.nextafter(stop, math.inf)) != math.inf:
                self.assertGreater(Fraction(later) * Fraction(rate), Fraction(r))
            self.carom("pair", f"0,0,{r},0,0,0,0,{-rate},{stop}", "0,0,1")

    def test_bad_usage_names_the_fix(self):
        self.assert_refused(["pair", "0,0,1,0,0,1", HOOP], "6 fields", "AX,AY")
        self.assert_refused(["pair", HOOP, "0,0,1,0,0,0,0,0,-1"], "second", "field 9 (stop)")
        self.assert_refused(["pair", BALL, HOOP, "--curved"], "AX,AY,GROWTH,STOP")
        self.assert_refused(["simulate", THROWN, "--until", "1", "--curved"], "--curved")
        self.assert_refused(["hits", THROWN, "--until", "1", "--columns", "ax=7"], "with --curved")


class OtherFlags(ProgramTest):
    def hits(self, *arguments, stdin):
        rows = self.rows("hits", "-", "--curved", *arguments, stdin=stdin)
        return [(row["a"], row["b"], *times(row, "time", "exit")) for row in rows]

    def test_until_is_inclusive_and_hides_a_later_contact(self):
        text = "x1,y1,r1,ax1,x2,y2,r2\n0,0,1,2,11,0,1\n"
        for until, expected in [("3", [3, math.sqrt(13), 3]), ("2.999", [None] * 3)]:
            [row] = self.rows("pairs", "-", "--curved", "--until", until, stdin=text)
            self.assertEqual(times(row, "enter", "exit", "time"), expected)

    def test_a_ball_that_leaves_the_floor_lands_again_unless_its_start_is_reported(self):
        floor = ["--walls", self.file("floor.csv", "x1,y1,x2,y2\n-99,0,99,0\n"), "--until", "9"]
        ball = "x,y,r,vx,vy,ay\n0,1,1,1,3,-2\n"
        self.assertEqual(self.hits(*floor, stdin=ball), [("0", "wall:0", 0, 0)])
        for start in ("skip", "if-approaching"):
            # Its height is 1 + 3t - t², which is 1 at time 3.
            [row] = self.rows("hits", "-", "--curved", *floor, "--start", start, stdin=ball)
            self.assertEqual(times(row, "time", "x", "y", "nx", "ny"), [3, 3, 0, 0, -1])

    def test_a_skipped_start_does_not_hide_the_next_contact(self):
        text = "x,y,r,vy,ay\n0,2,1,3,-2\n0,0,1,0,0\n"
        self.assertEqual(self.hits("--until", "9", stdin=text), [("0", "1", 0, 0)])
        hits = self.hits("--until", "9", "--start", "skip", stdin=text)
        self.assertEqual(hits, [("0", "1", 3, 4)])

    def test_a_tolerance_brings_contact_forward_for_circles_and_walls(self):
        fence = self.file("fence.csv", "x1,y1,x2,y2\n10,-5,10,5\n")
        text = "x,y,r,ax\n0,0,1,2\n23,0,1,0\n"
        self.assertEqual(
            self.hits("--until", "9", "--tolerance", "5", "--walls", fence, stdin=text),
            [("0", "wall:0", 2, 4), ("0", "1", 4, math.sqrt(30))],
        )

    def test_check_and_max_pairs_count_curved_hits(self):
        arguments = ["hits", "-", "--curved", "--until", "1"]
        self.carom(*arguments, "--check", stdin=BALL_AND_HOOP, status=1)
        self.assert_refused([*arguments, "--max-pairs", "0"], "--max-pairs", stdin=BALL_AND_HOOP)

    def test_straight_circles_get_the_answers_for_their_doubles(self):
        arguments = ["hits", ARENA, "--until", "1"]
        straight = self.carom(*arguments, "--as-doubles").stdout
        self.assertEqual(self.carom(*arguments, "--curved").stdout, straight)

    def test_searches_across_files_frames_and_groups_agree_with_pairs(self):
        rng = random.Random(16)

        def circle():
            motion = [rng.uniform(-3, 3) for _ in range(4)]
            place = [rng.uniform(0, 30), rng.uniform(0, 30), rng.random()]
            return [
                rng.randrange(3),
                rng.randrange(3),
                *place,
                *motion,
                rng.random(),
                3 * rng.random(),
            ]

        first, second = ([circle() for _ in range(50)] for _ in range(2))
        self.file("a.csv", csv_text("frame,group," + HEADER, first))
        self.file("b.csv", csv_text("frame,group," + HEADER, second))
        everything = [(i, j) for i in range(50) for j in range(50)]
        text = csv_text(PAIR_HEADER, [first[i][2:] + second[j][2:] for i, j in everything])
        answers = self.rows("pairs", "-", "--curved", "--until", "2", stdin=text)
        for by_frame in (True, False):
            flags = ["--by", "frame"] + ([] if by_frame else ["--by", "_"])
            rows = self.rows("hits", "a.csv", "b.csv", "--curved", "--until", "2", *flags)
            expected = [
                (i, j, row["time"], row["exit"])
                for (i, j), row in zip(everything, answers)
                if row["time"]
                and (not by_frame or first[i][0] == second[j][0])
                and (first[i][1] == 0 or first[i][1] != second[j][1])
            ]
            self.assertGreater(len(expected), 10)
            found = [(int(row["a"]), int(row["b"]), row["time"], row["exit"]) for row in rows]
            self.assertEqual(sorted(found), expected)


class Words(ProgramTest):
    def words(self, *arguments):
        return self.carom("pair", *arguments).stdout

    def test_every_contact_is_told(self):
        text = self.words(BALL, HOOP)
        self.assert_says(text, "meet at time 1 and part at time 1.53589838486", "(0, 10)")
        self.assert_says(text, "meet again at time 8.46410161513", "and part at time 9.\n")

    def test_each_outcome_has_its_words(self):
        for arguments, phrase in {
            "-4,0,1,1,4,0,-1 0,10,1": "graze at time 4, touching for an instant",
            "0,0,1,4,0,-1,0,0,4 10,0,1": "meet at time 4 and never part",
            "0,0,1,4,0,-1,0 11,0,1": "never meet. They are closest at time 4, with a gap of 1.",
            "0,0,0,0,0,0,0,1 10,0,1,1,0": "They never meet.\n",
            "0,0,4,0,0,0,0,-1,4 2,0,1": "They part at time 3.",
            "0,0,1,0,0,0,0,1 1,0,1": "They never part.",
            "0,2,1,0,3,0,-2 0,0,1": "part at once.\nThey meet again at time 3 and part at time 4.",
            f"{BALL} {HOOP} --until 0.5": "do not meet by time 0.5. They meet at time 1 ",
            f"{BALL} {HOOP} --until 1": "do not meet again by time 1. They meet again at time 8.4",
            "0,0,1,0,0,2,0 11,0,1 --tolerance 5": "meet at time 2 and part at time 4.",
        }.items():
            self.assertIn(phrase, self.words(*arguments.split()))

    def test_it_says_when_the_doubles_are_not_the_numbers_typed(self):
        self.assert_says(self.words("0,0,0.1,0,0,0,1", "0.3,0,0.2"), "overlap now", CAVEAT)
        self.assertIn(CAVEAT, self.words(BALL, HOOP, "--tolerance", "0.1"))
        self.assertNotIn(CAVEAT, self.words(BALL, "0,11.5,1"))
        self.assertNotIn(CAVEAT, self.words(BALL, "0,11.1,1", "--as-doubles"))
        result = self.carom("pair", BALL, "0,11.1,1", "--format", "json")
        self.assertEqual(len(json.loads(result.stdout)), 1)
        self.assertIn(CAVEAT, result.stderr)

    def test_the_steps_show_the_quartic_and_its_roots(self):
        # (t² - 10t + 11)² - 4
        self.assert_says(
            self.words(BALL, HOOP, "--steps"),
            "f(t) = t⁴ - 20·t³ + 122·t² - 220·t + 117\n",
            "t1 = 1, where they meet",
            "t2 = 1.535898385, where they part",
            "t3 = 8.464101615, where they meet",
            "t4 = 9, where they part",
        )

    def test_the_steps_start_a_new_polynomial_at_each_stop(self):
        # (10 - t²)² - (2 + t)², then 9² - (2 + t)², then 9² - 5².
        self.assert_says(
            self.words("0,0,1,0,0,2,0,0,1", "10,0,1,0,0,0,0,1,3", "--steps"),
            "From time 0 to 1:",
            "f(t) = t⁴ - 21·t² - 4·t + 96\nFrom time 1 to 3, with the first circle stopped:",
            "f(t) = -t² - 4·t + 77\nFrom time 3 on, with both circles stopped:",
            "f(t) = 56\nf has no root",
        )

    def test_the_steps_call_time_0_a_root_only_if_it_is_one(self):
        self.assertIn(
            "t1 = 3, where they part", self.words("0,0,4,0,0,0,0,-1,4", "2,0,1", "--steps")
        )
        self.assertIn("t1 = 0, where they meet", self.words("0,2,1,0,0,0,-2", "0,0,1", "--steps"))
        self.assertIn("overflow", self.words("0,0,1,0,0,1e200,0", "9,0,1", "--steps"))


class Plots(PlotTest):
    def arcs(self, picture):
        """The start, control point and end of each Bézier curve."""
        pixels = [n for shape in picture.shapes("path") for n in numbers(shape.get("d"))]
        return [picture.point(pixels[i : i + 2]) for i in range(0, len(pixels), 2)]

    def radii(self, picture, name):
        return [float(shape.get("r")) * picture.axis("x")[1] for shape in picture.shapes(name)]

    def test_a_path_is_its_parabola(self):
        picture = self.plot("pair", "0,0,1,3,4,0,-2", "14,0,1", "--until", "4")
        self.assert_at(picture, self.arcs(picture), [(0, 0), (6, 8), (12, 0)])
        self.assert_marks(picture, "ghost", (12, 0))

    def test_a_path_ends_at_its_stop(self):
        picture = self.plot("pair", "0,0,1,4,4,-1,-1,0,4", "10,8,1", "--until", "9")
        self.assert_at(picture, self.arcs(picture), [(0, 0), (4, 4), (8, 8)])
        picture = self.plot("pair", "0,0,1,4,4,0,0,0,2", "10,8,1", "--until", "9")
        self.assert_at(picture, self.arcs(picture), [(0, 0), (8, 8)])

    def test_a_ghost_has_the_radius_of_its_time(self):
        text = "x,y,r,growth\n0,0,1,2\n10,0,1,0\n"
        picture = self.plot("hits", "-", "--curved", "--until", "9", stdin=text)
        self.assert_marks(picture, "impact-point", (9, 0))
        self.assert_at(picture, [self.radii(picture, "ghost")], [[9]])

    def test_pair_draws_each_contact_in_the_window(self):
        self.assert_marks(self.plot("pair", BALL, HOOP), "ghost", (0, 9), (0, 13))
        self.assert_marks(self.plot("pair", BALL, HOOP, "--until", "8"), "ghost", (0, 9))

    def test_a_path_that_leaves_the_view_and_returns_is_drawn_in_two_parts(self):
        picture = self.plot("pair", "0,0,1,1,1e6,0,-2e5", "10,0,1", "--until", "20")
        start, _, _, *back = self.arcs(picture)
        self.assert_at(picture, [start], [(0, 0)])
        self.assertEqual([round(x) for x, _ in back], [10, 10, 10])
        self.assertIn("runs on out of view", picture.notes())

    def test_extreme_numbers_make_a_sound_picture(self):
        for circle in [
            "0,0,1,0,0,1e308,1e308",
            "0,0,1,1e308,0,-1e308,1",
            "0,0,1,0,0,0,1e-320,1e308",
        ]:
            for until in ("1e-300", "1", "1e308", "inf"):
                self.plot("pair", circle, "9,0,1", "--until", until)

    def test_the_fullest_picture_is_bounded(self):
        rng = random.Random(16)
        # Each is thrown out of the view and falls back through it, so its path has two parts.
        circles = [[rng.uniform(0, 99), rng.uniform(0, 99), 0, 0.5, 900, -900] for _ in range(3000)]
        walls = [[-0.5, y, -1.5, y] for y in (rng.uniform(0, 99) for _ in range(4000))]
        flags = ["--until", "3", "--walls", self.file("walls.csv", csv_text("x1,y1,x2,y2", walls))]
        text = csv_text("x,y,r,vx,vy,ay", circles)
        picture = self.plot("hits", "-", "--curved", *flags, stdin=text)
        self.assertEqual(len(picture.shapes("path")), 3000)

    def test_the_example_is_what_the_program_draws(self):
        """If this fails, run scripts/pictures."""
        self.plot("hits", THROWN, "--curved", "--until", "4")
        paths = (self.folder / "plot.svg", ROOT / "docs" / "images" / "thrown.svg")
        self.assertEqual(*(path.read_text(encoding="utf-8") for path in paths))


if __name__ == "__main__":
    unittest.main()
