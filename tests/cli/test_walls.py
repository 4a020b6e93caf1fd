"""`hits --walls` and `collisions --inside`."""

import json
import unittest

from program import ProgramTest

SHOTS = "id,x,y,r,vx,vy\nslow,0,0,1,1,0\nfast,0,5,1,4,0\npost,7,5,1,0,0\n"


class Walls(ProgramTest):
    def hits(self, walls, *flags, circles=SHOTS, until="20"):
        walls = self.file("walls.txt", walls)
        rows = self.rows("hits", "-", "--until", until, "--walls", walls, *flags, stdin=circles)
        return [(row["a"], row["b"], float(row["time"])) for row in rows]

    def test_walls_and_circles_come_in_one_order_of_time(self):
        self.assertEqual(
            self.hits("x1,y1,x2,y2,r\n4,-9,4,9,0\n12,-9,12,1,0.5\n"),
            [("fast", "wall:0", 0.75), ("fast", "post", 1.25)]
            + [("slow", "wall:0", 3), ("slow", "wall:1", 10.5)],
        )

    def test_a_hit_on_the_end_of_a_wall_has_its_point_normal_and_exit(self):
        walls = self.file("walls.txt", "10 3 10 9\n")
        (row,) = self.rows("hits", "-", "--until=inf", "--walls", walls, stdin="x,y,r,vx\n0,0,5,2")
        figures = [float(row[name]) for name in ("time", "exit", "x", "y", "nx", "ny")]
        for figure, right in zip(figures, [3, 7, 10, 3, 0.8, 0.6]):
            self.assertAlmostEqual(figure, right, places=12)

    def test_the_window_the_tolerance_and_the_start_apply(self):
        def times(*flags, x=0, until="20"):
            hits = self.hits("4,-9,4,9\n", *flags, circles=f"x,y,r,vx\n{x},0,1,1\n", until=until)
            return [time for _, _, time in hits]

        self.assertEqual((times(until="3"), times(until="2.9")), ([3], []))
        self.assertEqual(times("--tolerance=0.5"), [2.5])
        self.assertEqual((times(x=4.5), times("--start=if-approaching", x=4.5)), ([0], []))
        self.assertEqual(times("--start=skip", x=3.5), [])

    def test_filters_work_both_ways(self):
        circles = "x,y,r,vx,layer,mask,group\n0,0,1,1,1,2,0\n0,3,1,1,4,2,0\n0,6,1,1,1,1,0\n"
        circles += "0,9,1,1,1,2,7\n0,12,1,1,0,2,0\n"
        walls = "x1,y1,x2,y2,layer,mask,group\n4,-20,4,20,2,1,7\n"
        self.assertEqual(self.hits(walls, circles=circles), [("0", "wall:0", 3)])

    def test_walls_read_as_circles_do(self):
        right = self.hits("x1,y1,x2,y2\n4,-9,4,9\n")
        self.assertEqual(self.hits("End Y;End X;Start Y;Start X\n9;4,0;-9;4\n"), right)
        self.assertEqual(self.hits("a 4 -9 4 9\n", "--wall-columns=_,x1,y1,x2,y2"), right)
        scene = {"circles": [[0, 0, 1]], "walls": [[4, -9, 4, 9]]}
        self.assertEqual(self.hits(json.dumps(scene)), right)

    def test_a_bad_wall_is_named(self):
        walls = self.file("walls.csv", "x1,y1,x2,y2,r\n0,0,1,1,-1\n")
        arguments = ["hits", "-", "--until=1", "--walls", walls]
        self.assert_refused(arguments, "walls.csv, line 2, column 5 (r)", stdin=SHOTS)

    def test_a_wall_counts_for_the_check_and_is_drawn(self):
        walls = self.file("walls.txt", "4,-9,4,9\n")
        flags = ["--until=1", "--check", "--plot=plot.svg"]
        self.carom("hits", "-", *flags, stdin=SHOTS)
        self.carom("hits", "-", *flags, "--walls", walls, stdin=SHOTS, status=1)
        picture = (self.folder / "plot.svg").read_text(encoding="utf-8")
        self.assert_says(picture, 'class="wall"', 'class="impact-point"')


class Inside(ProgramTest):
    def test_each_side_is_named_with_how_far_the_circle_passes_it(self):
        text = "0,5,1\n9.5,5,1\n5,-3,1\n5,9.25,1\n1,1,1\n"
        rows = self.rows("collisions", "-", "--inside=0,0,10,10", stdin=text)
        self.assertEqual(
            [(row["a"], row["b"], row["gap"]) for row in rows],
            [("0", "box:left", "-1"), ("1", "box:right", "-0.5")]
            + [("2", "box:bottom", "-4"), ("3", "box:top", "-0.25")],
        )

    def test_leaving_fails_the_check_unless_within_the_tolerance(self):
        arguments = ["collisions", "-", "--inside", "-1,-1,1,0.9", "--check"]
        self.assertIn("1 leaving the box", self.carom(*arguments, stdin="0,0,1", status=1).stderr)
        self.carom(*arguments, "--tolerance=0.1", stdin="0,0,1")


if __name__ == "__main__":
    unittest.main()
