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
        big = 2.0**700
        text = self.steps(f"0,0,{big} {3 * big},0,{big},{-big},0")
        self.assert_says(text, "doubles overflow", "meet at time 1 and part at time 5")

    def test_underflow_is_admitted_and_the_answer_still_given(self):
        small = 2.0**-700
        text = self.steps(f"0,0,{small} {3 * small},0,{small},{-small},0")
        self.assert_says(text, "doubles underflow", "meet at time 1 and part at time 5")

    def test_a_wrong_plain_verdict_is_not_shown(self):
        text = self.steps("0,0,1 1,0,1e-30")
        self.assert_says(text, "wrong verdict", "The circles overlap")
        self.assertNotIn("touching", text)

    def test_a_wrong_plain_discriminant_gives_no_roots(self):
        # c = 1e20 + 9 - 4 rounds to 1e20, which turns a miss by 1 into a graze.
        text = self.steps("0,0,1 -1e10,3,1,1,0")
        self.assert_says(text, "wrong verdict", "never meet")
        self.assertNotIn("t1 =", text)

    def test_a_root_lost_to_cancellation_is_corrected(self):
        text = self.steps("0,0,1 2.000000000001,0,1,-3,1")
        self.assertIn("lose digits", text)

    def test_no_extreme_prints_nan_or_inf(self):
        for x, r, v in itertools.product(["5e-324", "1", "1.7e308"], repeat=3):
            with self.subTest(x=x, r=r, v=v):
                working = self.steps(f"-{x},0,{r},{v},0 {x},0,{r},-{v},0").split("The circles")[0]
                self.assertNotRegex(working, r"\b(nan|inf)\b")


if __name__ == "__main__":
    unittest.main()
