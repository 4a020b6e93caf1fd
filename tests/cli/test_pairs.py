import random
import unittest

import rational
from program import ProgramTest, csv_text

HEADER = "x1,y1,r1,vx1,vy1,x2,y2,r2,vx2,vy2"
HEAD_ON = f"{HEADER}\n0,0,1,1,0,10,0,1,-1,0\n"


def number(cell):
    return float(cell) if cell else None


class Pairs(ProgramTest):
    def test_verdicts_and_times_equal_rational_arithmetic(self):
        # More rows than the program answers in one block, or prints in one write.
        circles = rational.random_circles(random.Random(1), 6000, 3)
        pairs = list(zip(circles[::2], circles[1::2]))
        text = csv_text(HEADER, [one + two for one, two in pairs])
        rows = self.rows("pairs", "-", "--until", "1", stdin=text)
        self.assertEqual(len(rows), len(pairs))
        for row, pair in zip(rows, pairs):
            enter, leave = rational.contact_times(*pair) or (None, None)
            self.assertEqual(
                (row["relation"], *(number(row[name]) for name in ("enter", "exit", "time"))),
                (rational.relation(*pair), enter, leave, rational.hit_time(*pair, until=1)),
                pair,
            )

    def test_the_window_is_endless_by_default(self):
        (row,) = self.rows("pairs", "-", stdin=f"{HEADER}\n0,0,1,0,0,1e300,0,1,-1,0\n")
        self.assertEqual(float(row["time"]), 1e300)

    def test_the_window_limits_only_the_time_column(self):
        result = self.carom("pairs", "-", "--until", "3", stdin=HEAD_ON)
        self.assertEqual(result.stdout, "relation,gap,enter,exit,time\nseparate,8,4,6,\n")

    def test_the_tolerance_starts_contact_early(self):
        (row,) = self.rows("pairs", "-", "--tolerance", "2", stdin=HEAD_ON)
        self.assertEqual((row["gap"], row["enter"], row["exit"]), ("8", "3", "7"))

    def test_an_id_comes_first_and_velocities_are_optional(self):
        result = self.carom("pairs", "-", stdin="r2,y2,x2,note,r1,y1,x1,id\n3,4,3,?,2,0,0,kiss\n")
        self.assertEqual(
            result.stdout, "id,relation,gap,enter,exit,time\nkiss,touching,0,-inf,inf,0\n"
        )

    def test_the_summary_counts_each_kind(self):
        rows = [(0, 0, 1, 0, 0, x, 0, 1, vx, 0) for x, vx in [(1, 0), (2, 0), (5, -1), (5, 1)]]
        result = self.carom("pairs", "-", stdin=csv_text(HEADER, rows))
        self.assertEqual(
            result.stderr.splitlines()[1:],
            [
                "4 pairs: 1 overlapping, 1 touching, 1 meeting later",
                "The deepest overlap is 1, in row 0.",
            ],
        )

    def test_check_fails_only_on_an_overlap_now(self):
        self.carom("pairs", "-", "--check", stdin=HEAD_ON + "0,0,1,0,0,2,0,1,0,0\n")
        self.carom("pairs", "-", "--check", stdin=HEAD_ON + "0,0,1,0,0,1,0,1,0,0\n", status=1)


if __name__ == "__main__":
    unittest.main()
