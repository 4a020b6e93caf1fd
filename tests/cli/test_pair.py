import math
import unittest

from program import ProgramTest

HEAD_ON = "0,0,1,1,0 10,0,1,-1,0"


class Pair(ProgramTest):
    def says(self, arguments, *phrases):
        self.assert_says(self.carom("pair", *arguments.split()).stdout, *phrases)

    def test_an_overlap_is_told_with_distance_depth_point_and_normal(self):
        root = math.sqrt(13)
        along = (root - 3 + 2) / 2 / root
        self.says(
            "3,3,2 6,5,3",
            "The circles overlap.",
            "√13 ≈ 3.606 apart, and their radii add up to 5.",
            f"depth   {5 - root:.6g}",
            f"point   ({3 + 3 * along:.6g}, {3 + 2 * along:.6g})",
            f"normal  ({3 / root:.6g}, {2 / root:.6g})",
        )

    def test_a_touch_is_told_from_an_overlap(self):
        self.says("0,0,2 3,4,3", "The circles touch.", "are 5 apart")

    def test_a_touch_that_needs_the_tolerance_says_so(self):
        self.says("0,0,1 2.5,0,1 --tolerance 0.5", "touch, within the tolerance", "gap     0.5")

    def test_a_circle_inside_another_is_named(self):
        self.says("0,0,5 1,0,1", "the second is inside the first")
        self.says("1,0,1 0,0,5", "the first is inside the second")
        self.says("1,0,1 1,0,1", "the same circle")

    def test_close_lengths_get_enough_digits_to_differ(self):
        self.says("0,0,1 2.0000001,0,1", "2.0000001 apart, and their radii add up to 2.")

    def test_lengths_that_doubles_cannot_tell_apart_differ_by_a_hair(self):
        self.says("0,0,1 1,0,1e-30", "overlap", "a hair more than that", "depth   1e-30")

    def test_head_on_circles_meet_at_4_and_part_at_6(self):
        self.says(HEAD_ON, "apart now", "meet at time 4 and part at time 6", "point   (5, 0)")

    def test_the_window_includes_its_end(self):
        self.says(HEAD_ON + " --until 4", "point   (5, 0)")
        self.says(HEAD_ON + " --until 3.5", "do not meet by time 3.5")

    def test_an_exact_graze_is_called_one(self):
        self.says("0,0,1 -5,2,1,1,0", "graze at time 5")

    def test_an_overlap_briefer_than_an_ulp_is_not_called_a_graze(self):
        self.says("0,0,1 -1e30,0,1,1,0", "meet at time 1e+30 and part at time 1e+30")

    def test_a_miss_gives_the_closest_approach(self):
        self.says("0,0,1 -5,3,1,1,0", "never meet", "closest at time 5, with a gap of 1.")

    def test_a_meeting_in_the_past_is_no_hit(self):
        self.says("0,0,1 5,0,1,1,0", "will not meet", "met at time -7 and parted at time -3")

    def test_overlapping_circles_are_told_when_they_part(self):
        self.says("0,0,1 1,0,1,1,0", "overlap now", "met at time -3 and part at time 1")

    def test_equal_velocities_change_nothing(self):
        self.says("0,0,1,3,4 5,0,1,3,4", "same velocity")

    def test_a_circle_may_start_with_a_minus_sign(self):
        for circle, gap in [("-3,0,1", 1), ("-.5,0,1", -1.5), ("-1e1,0,1,-1,0", 8)]:
            for arguments in (
                [circle, "0,0,1"],
                ["0,0,1", circle],
                ["--as-doubles", circle, "0,0,1"],
            ):
                with self.subTest(arguments):
                    (row,) = self.rows("pair", *arguments, "--format", "csv")
                    self.assertEqual(float(row["gap"]), gap)

    def test_a_format_gives_one_row_of_figures(self):
        self.assertEqual(
            self.carom("pair", *HEAD_ON.split(), "--format", "csv").stdout,
            "relation,gap,enter,exit,time,x,y,nx,ny\nseparate,8,4,6,4,5,0,1,0\n",
        )

    def test_as_doubles_a_tenth_and_two_tenths_overlap(self):
        self.says("0,0,0.1 0.3,0,0.2 --as-doubles", "The circles overlap.")

    def test_check_fails_only_on_an_overlap_now(self):
        self.carom("pair", "0,0,1", "1,0,1", "--check", status=1)
        self.carom("pair", "0,0,1", "2,0,1", "--check")
        self.carom("pair", *HEAD_ON.split(), "--check")


if __name__ == "__main__":
    unittest.main()
