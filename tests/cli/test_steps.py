import itertools
import unittest

from program import ProgramTest


class Steps(ProgramTest):
    def steps(self, arguments):
        return self.carom("pair", *arguments.split(), "--steps").stdout

    def test_the_offsets_and_the_distance_are_shown(self):
        self.assert_says(
            self.steps("3,3,2 6,5,3"), "6 - 3 = 3", "5 - 3 = 2", "√(3² + 2²) = √13", "< 5, so"
        )

    def test_the_quadratic_has_the_textbooks_form(self):
        # (10 - 2t)² = 2² is 4t² - 40t + 96 = 0.
        lines = self.steps("0,0,1,1,0 10,0,1,-1,0").splitlines()
        results = {line.split()[0]: line.split()[-1] for line in lines if " = " in line}
        expected = {"a": "4", "b": "-40", "c": "96", "discriminant": "64", "t1": "4", "t2": "6"}
        self.assertEqual({name: results[name] for name in expected}, expected)

    def test_the_tolerance_widens_the_reach(self):
        text = self.steps("0,0,1,1,0 10,0,1,-1,0 --tolerance 2")
        self.assert_says(text, "tolerance = 4", "/ 8 = 3\n", "/ 8 = 7\n")

    def test_a_miss_has_no_root(self):
        self.assert_says(self.steps("0,0,1 -5,3,1,1,0"), "= -20\n", "no root")

    def test_equal_velocities_have_no_quadratic(self):
        self.assertNotIn("discriminant", self.steps("0,0,1,3,4 5,0,1,3,4"))

    def test_overflow_is_admitted_and_the_answer_still_given(self):
        text = self.steps("0,0,1e210 3e210,0,1e210,-1e210,0")
        self.assert_says(text, "doubles overflow", "meet at time 1 and part at time 5")

    def test_underflow_is_admitted_and_the_answer_still_given(self):
        text = self.steps("0,0,1e-210 3e-210,0,1e-210,-1e-210,0")
        self.assert_says(text, "doubles underflow", "meet at time 1 and part at time 5")

    def test_a_difference_too_small_to_show_is_given_by_itself(self):
        self.assert_says(self.steps("0,0,1 1,0,1e-30"), "R = -1e-30, so they are overlapping")

    def test_the_discriminant_is_exact_where_doubles_would_cancel(self):
        # D = (2e10)² - 4·(1e20 + 9 - 4).
        self.assert_says(self.steps("0,0,1 -1e10,3,1,1,0"), "= -20\n", "no root", "never meet")

    def test_written_ties_are_ties_in_the_working(self):
        self.assert_says(self.steps("0,0,0.1 0.3,0,0.2"), "0.3 = 0.3, so they are touching")
        graze = self.steps("-5,0.8,0.1,1,0 0,0,0.7")
        self.assert_says(graze, "4·1·25 = 0\n", "(10 - 0) / 2 = 5\n", "graze at time 5")

    def test_a_root_that_cancels_comes_with_a_warning(self):
        text = self.steps("0,0,1 2.000000000001,0,1,-3,1")
        self.assertIn("lose digits", text)

    def test_no_extreme_prints_nan_or_inf(self):
        for x, r, v in itertools.product(["5e-324", "1", "1.7e308"], repeat=3):
            with self.subTest(x=x, r=r, v=v):
                working = self.steps(f"-{x},0,{r},{v},0 {x},0,{r},-{v},0").split("The circles")[0]
                self.assertNotRegex(working, r"\b(nan|inf)\b")


if __name__ == "__main__":
    unittest.main()
