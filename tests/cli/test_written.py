"""Answers are for the decimals as written. Fractions of the same text give the expected ones."""

import math
import random
import unittest
from decimal import Context, Decimal, localcontext
from itertools import combinations, product

import rational
from program import ProgramTest, csv_text


def tenths(rng, count, side, offset=0, unit="0.1"):
    """On a decimal lattice, where touches and grazes are common and doubles miss them."""

    def draw(low, high):
        return rng.randint(low, high) * Decimal(unit)

    return [
        (offset + draw(0, side), draw(0, side), draw(0, 4), draw(-3, 3), draw(-3, 3))
        for _ in range(count)
    ]


def with_tolerance(circle, tolerance):
    return (*circle[:2], circle[2] + Decimal(tolerance), *circle[3:])


class Written(ProgramTest):
    def scene(self, circles, name="scene.csv"):
        return self.file(name, csv_text("x,y,r,vx,vy", circles))

    def assert_hits(self, circles, until, others=None, tolerance="0"):
        files = [self.scene(circles)] + ([self.scene(others, "others.csv")] if others else [])
        rows = self.rows("hits", *files, "--until", until, "--tolerance", tolerance)
        pairs = (
            product(enumerate(circles), enumerate(others))
            if others
            else combinations(enumerate(circles), 2)
        )
        times = {
            (a, b): rational.hit_time(one, with_tolerance(two, tolerance), float(until))
            for (a, one), (b, two) in pairs
        }
        expected = {pair: time for pair, time in times.items() if time is not None}
        found = [(float(row["time"]), int(row["a"]), int(row["b"])) for row in rows]
        self.assertEqual(sorted(expected), sorted((a, b) for _, a, b in found))
        self.assertEqual(found, sorted(found))
        for time, a, b in found:
            self.assertTrue(math.isclose(time, expected[a, b], rel_tol=1e-6), (a, b, time))
        return expected

    def test_short_decimals_give_the_rows_that_big_integers_give(self):
        """Leading zeros make a number look too long for fixed point, and change nothing else."""
        rng = random.Random(5)
        for offset, unit in ((0, "0.1"), (10**9, "0.001"), (0, "1.234567"), (0, "7E-13")):
            circles = tenths(rng, 150, 30, offset, unit)
            padded = [[f"{number:040f}" for number in circle] for circle in circles]
            files = self.scene(circles), self.scene(padded, "padded.csv")
            for command in (
                ("collisions",),
                ("collisions", "--tolerance", unit),
                ("hits", "--until", "2"),
                ("hits", "--until", "0.5", "--tolerance", unit, "--start", "if-approaching"),
            ):
                short, long = (self.rows(*command, name) for name in files)
                self.assertGreater(len(short), 100)
                self.assertEqual(short, long)

    def test_a_long_decimal_is_not_taken_for_the_short_one_with_its_double(self):
        long, zeros = "0.30000000000000001", "3.000000000000000000e-01"
        for header, other, flags, relations in (
            ("x,y,r", (zeros, 0, "0.2"), (), ["touching"]),
            ("x,y,r", (long, 0, "0.2"), (), []),
            ("x,y,r", ("3.000000000000000010e-01", 0, "0.2"), (), []),
            ("x,y,r", (0, long, "0.2"), (), []),
            ("x,y,r", ("0.4", 0, long), (), ["overlapping"]),
            ("x,y,diameter", ("0.2", 0, long), (), ["overlapping"]),
            ("x,y,_", ("0.6", 0, 0), ("--radius", long), ["overlapping"]),
            ("x,y,r", ("0.5", 0, "0.1"), ("--tolerance", "0.29999999999999999"), []),
            (
                "x,y,r",
                ("0.3", 0, "0.2"),
                ("--radius-scale", "1.00000000000000001"),
                ["overlapping"],
            ),
        ):
            rows = self.rows(
                "collisions", "-", *flags, stdin=csv_text(header, [(0, 0, "0.1"), other])
            )
            self.assertEqual([row["relation"] for row in rows], relations, (header, other))
        alike = [(0, 0, "0.1", "0.3", 0), ("0.3", 0, "0.2", long, 0)]
        self.assertEqual(self.rows("hits", self.scene(alike), "--until", "1")[0]["exit"], "0")

    def test_a_tenth_and_two_tenths_touch_at_three_tenths(self):
        pair = ("pair", "0,0,0.1", "0.3,0,0.2", "--format", "csv")
        row = self.rows(*pair)[0]
        self.assertEqual((row["relation"], row["gap"], row["x"]), ("touching", "0", "0.1"))
        self.assertEqual(self.rows(*pair, "--as-doubles")[0]["relation"], "overlapping")

    def test_a_written_graze_is_a_hit_of_one_instant(self):
        pair = ("pair", "-5,0.8,0.1,1,0", "0,0,0.7", "--format", "csv")
        row = self.rows(*pair)[0]
        self.assertEqual((row["enter"], row["exit"]), ("5", "5"))
        self.assertEqual(self.rows(*pair, "--as-doubles")[0]["enter"], "")

    def test_a_difference_in_the_ninetieth_digit_decides(self):
        for last, relation, gap in (("1", "separate", 1e-90), ("0", "touching", 0)):
            circles = [(0, 0, "0.1", 0, 0), ("0.3" + "0" * 88 + last, 0, "0.2", 0, 0)]
            rows = self.rows(
                "pairs",
                "-",
                stdin=csv_text("x1,y1,r1,vx1,vy1,x2,y2,r2,vx2,vy2", [circles[0] + circles[1]]),
            )
            self.assertEqual(rows[0]["relation"], relation)
            self.assertTrue(math.isclose(float(rows[0]["gap"]), gap, rel_tol=1e-12))

    def test_leading_zeros_and_exponents_are_decimal(self):
        row = self.rows("pair", "0,0,010e-2", "+.0003E+3,0e99999999999,0.20", "--format", "csv")[0]
        self.assertEqual(row["relation"], "touching")

    def test_collisions_equal_fractions_at_any_scale_and_place(self):
        for offset, unit in (
            (0, "0.1"),
            (10**9, "0.1"),
            (10**15, "0.1"),
            (0, "1e-321"),
            (0, "3e305"),
        ):
            circles = tenths(random.Random(1), 120, 40, offset, unit)
            expected = [
                (str(a), str(b), rational.relation(one, two))
                for (a, one), (b, two) in combinations(enumerate(circles), 2)
                if rational.relation(one, two) != "separate"
            ]
            rows = self.rows("collisions", self.scene(circles))
            self.assertEqual(expected, [(row["a"], row["b"], row["relation"]) for row in rows])
            touches = [row["gap"] for row in rows if row["relation"] == "touching"]
            self.assertGreater(len(touches), 10)
            self.assertEqual(set(touches), {"0"})

    def test_hits_equal_fractions_to_the_end_of_the_window(self):
        circles = tenths(random.Random(2), 90, 40)
        for until in ("0", "1", "0.5", "1e30", "inf"):
            expected = self.assert_hits(circles, until)
            if float(until) <= 1:
                self.assertIn(float(until), expected.values())
        self.assert_hits(circles, "2", tolerance="0.1")
        self.assert_hits(circles[:30], "inf", others=circles[30:])

    def test_hits_equal_fractions_where_doubles_lose_the_last_digits(self):
        def scene(rng):
            unit = rng.choice(["0.1", "1e-7", "7e20", "1e-200", "3e150"])
            place, drift = (Decimal(unit) * rng.choice([0, 10**8, 10**17, 10**30]) for _ in "xv")

            def hair():
                return Decimal(unit) * rng.choice([0, 0, 1, -1]) / 10 ** rng.choice([12, 17, 40])

            return [
                (x + hair(), y, r, drift + vx + hair(), vy)
                for x, y, r, vx, vy in tenths(rng, 20, 14, place, unit)
            ]

        rng = random.Random(3)
        with localcontext(Context(prec=100)):
            for until in ("0.5", "1", "100", "1e25", "inf") * 6:
                self.assertGreater(len(self.assert_hits(scene(rng), until)), 0)

    def test_a_tolerance_is_a_decimal_too(self):
        scene = self.scene([(0, 0, "0.1", 0, 0), ("0.9", 0, "0.1", 0, 0)])
        self.assertEqual(
            self.rows("collisions", scene, "--tolerance", "0.7")[0]["relation"], "touching"
        )
        self.assertEqual(self.rows("collisions", scene, "--tolerance", "0.7", "--as-doubles"), [])

    def test_the_end_of_the_window_is_a_decimal_too(self):
        # Each pair meets at exactly 0.3: head on, in a graze, and in and out within one double.
        for moving, still in (
            ("0,0,0.1,1,0", "0.5,0,0.1,0,0"),
            ("0,0.8,0.1,1,0", "0.3,0,0.7,0,0"),
            ("0,0,0,1,0", "0.3" + "0" * 28 + "1,0,1e-30,0,0"),
        ):
            scene = f"x,y,r,vx,vy\n{moving}\n{still}\n"
            row = f"x1,y1,r1,vx1,vy1,x2,y2,r2,vx2,vy2\n{moving},{still}\n"
            for until, time in (
                ("0.3", "0.3"),
                ("0.2" + "9" * 40, ""),
                ("0.3" + "0" * 20 + "1", "0.3"),
            ):
                with self.subTest(moving=moving, until=until):
                    hits = self.rows("hits", "-", "--until", until, stdin=scene)
                    self.assertEqual("".join(hit["time"] for hit in hits), time)
                    for command in (["pairs", "-"], ["pair", moving, still, "--format=csv"]):
                        (answer,) = self.rows(*command, "--until", until, stdin=row)
                        self.assertEqual(answer["time"], time)

    def test_a_hit_before_a_long_decimal_end_counts(self):
        for radius in ("0", "1e-30"):
            scene = f"x,y,r,vx\n0,0,0,1\n0.2{'9' * 19}8,0,{radius},0\n"
            self.assertEqual(len(self.rows("hits", "-", "--until=0.2" + "9" * 20, stdin=scene)), 1)

    def test_a_graze_at_the_end_of_the_window_is_called_one(self):
        words = self.carom("pair", "0,0.8,0.1,1,0", "0.3,0,0.7", "--until=0.3").stdout
        self.assertIn("They graze at time 0.3", words)

    def test_pairs_that_only_the_doubles_join_do_not_count_against_the_limit(self):
        hair = "0" * 30 + "1"
        scene = self.scene([(x, 0, 1, 0, 0) for x in (f"-2.{hair}", 0, 2, f"4.{hair}")])
        self.assertEqual(self.names("collisions", scene, "--max-pairs=1"), [("1", "2")])

    def test_velocities_that_doubles_cannot_tell_apart_meet_in_the_end(self):
        circles = [(0, 0, 1, "0.1" + "0" * 28 + "1", 1), (5, 0, 1, "0.1", 1), (9, 9, 1, "0.1", 1)]
        self.assertEqual(self.assert_hits(circles, "inf"), {(0, 1): 3e30})
        self.assertEqual(self.assert_hits(circles[:1], "4e30", others=circles[1:]), {(0, 0): 3e30})
        self.assertEqual(self.assert_hits(circles, "2e30"), {})

    def test_a_circle_that_touches_the_box_as_written_is_inside(self):
        scene = self.scene(
            [("0.2", "0.1", "0.1", 0, 0), ("0.2", "0.9", "0.1" + "0" * 30 + "1", 0, 0)]
        )
        rows = self.rows("collisions", scene, "--inside", "0,0,0.3,2")
        self.assertEqual(
            [(row["a"], row["gap"], row["nx"]) for row in rows], [("1", "-1e-32", "1")]
        )


if __name__ == "__main__":
    unittest.main()
