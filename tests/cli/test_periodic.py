"""Searches with --box and --wrap, against every image in rational arithmetic."""

from __future__ import annotations

import itertools
import math
import random
import unittest
from fractions import Fraction

from program import csv_text
from rational import hit_time, quadratic, relation
from test_plot import PlotTest

Circle = tuple[Fraction, ...]
WRAP = ("--box", "10,10", "--wrap")
ACROSS = "id,x,y,r\nwest,0.5,5,1\neast,9,5,1\n"


def tenths(rng: random.Random, count: int, speed: int) -> list[tuple[str, ...]]:
    """Decimals that no double holds, on a lattice where touches are common. Some lie outside."""
    ranges = [(-5, 25), (0, 12), (0, 3), (-speed, speed), (-speed, speed)]
    return [tuple(str(rng.randint(*each) / 10) for each in ranges) for _ in range(count)]


def images(circle: Circle, box: Circle, most: int) -> list[Circle]:
    shifts = [range(-most, most + 1) if period else [0] for period in box]
    return [
        (circle[0] + i * box[0], circle[1] + j * box[1], *circle[2:])
        for i, j in itertools.product(*shifts)
    ]


def exactly(texts: tuple[str, ...] | list[str], as_doubles: bool) -> Circle:
    return tuple(Fraction(float(text)) if as_doubles else Fraction(text) for text in texts)


class Periodic(PlotTest):
    def test_collisions_are_those_of_the_nearest_image(self) -> None:
        rows = tenths(random.Random(1), 24, 0)
        answers = []
        for size, as_doubles in itertools.product(["1.7,1.3", "1.7,0"], [False, True]):
            box = exactly(size.split(","), as_doubles)
            expected = []
            for (i, a), (j, b) in itertools.combinations(
                enumerate(exactly(row, as_doubles) for row in rows), 2
            ):
                nearest = min(images(b, box, 2), key=lambda image, a=a: quadratic(a, image)[2])
                if relation(a, nearest) != "separate":
                    expected.append((str(i), str(j), relation(a, nearest)))
            flags = ["--box", size, "--wrap", *["--as-doubles"] * as_doubles]
            found = self.rows("collisions", "-", *flags, stdin=csv_text("x,y,r,vx,vy", rows))
            self.assertEqual([(row["a"], row["b"], row["relation"]) for row in found], expected)
            answers.append(expected)
        self.assertNotEqual(answers[0], answers[1])

    def test_a_pair_hits_once_at_its_earliest_image(self) -> None:
        rows = tenths(random.Random(2), 8, 15)
        for start, as_doubles in itertools.product(["report", "skip"], [False, True]):
            box = exactly(["1.7", "1.3"], as_doubles)
            expected = {}
            for (i, a), (j, b) in itertools.combinations(
                enumerate(exactly(row, as_doubles) for row in rows), 2
            ):
                times = [
                    hit_time(a, image, 1)
                    for image in images(b, box, 4)
                    if start == "report" or relation(a, image) == "separate"
                ]
                if any(time is not None for time in times):
                    expected[i, j] = min(time for time in times if time is not None)
            flags = ["--box", "1.7,1.3", "--wrap", "--start", start, *["--as-doubles"] * as_doubles]
            found = self.rows(
                "hits", "-", "--until", "1", *flags, stdin=csv_text("x,y,r,vx,vy", rows)
            )
            self.assertEqual(
                sorted((int(row["a"]), int(row["b"])) for row in found), sorted(expected)
            )
            for row in found:
                self.assertAlmostEqual(
                    float(row["time"]), expected[int(row["a"]), int(row["b"])], places=9
                )

    def test_the_point_and_normal_are_beside_a(self) -> None:
        for flags in [[], ["--as-doubles"]]:
            result = self.carom("collisions", "-", *WRAP, *flags, stdin=ACROSS)
            self.assertEqual(
                result.stdout.splitlines()[1], "west,east,overlapping,-0.5,-0.25,5,-1,0"
            )

    def test_a_path_may_go_round_many_times(self) -> None:
        text = "x,y,r,vx,vy\n0,0,0.5,1000,0\n0,5,0.5,0,-1\n"
        for flags in [[], ["--as-doubles"]]:
            [row] = self.rows("hits", "-", "--until", "9", *WRAP, *flags, stdin=text)
            self.assertAlmostEqual(float(row["time"]), 4, places=5)

    def test_the_next_bounce_of_a_simulation_is_the_first_hit_in_its_output(self) -> None:
        start = self.file("start.csv", "x,y,r,vx,vy\n3,5,1,-1,0\n7,5.5,1,1,0\n")
        end = self.file("end.csv", self.carom("simulate", start, "--until", "1", *WRAP).stdout)
        [bounce] = self.rows("simulate", end, "--until", "2", *WRAP, "--events", "-")
        [hit] = self.rows("hits", end, "--until", "2", *WRAP)
        self.assertAlmostEqual(float(hit["time"]), 2 - math.sqrt(3.75) / 2, places=12)
        self.assertAlmostEqual(float(hit["time"]), float(bounce["time"]), places=12)

    def test_frames_and_two_files_wrap_too(self) -> None:
        first = self.file("first.csv", "frame,x,y,r\n0,5,5,1\n1,0.5,5,1\n")
        second = self.file("second.csv", "frame,x,y,r\n0,9,5,1\n1,9,5,1\n")
        self.assertEqual(
            self.names("collisions", first, second, "--by", "frame", *WRAP), [("1", "1")]
        )

    def test_what_cannot_be_exact_is_refused(self) -> None:
        for arguments, message in {
            "collisions - --wrap": "--wrap needs --box",
            "collisions - --box 9,9": "--box needs --wrap",
            "collisions - --box 0,0 --wrap": "not above 0",
            "collisions - --box 9,9 --wrap --inside 0,0,9,9": "takes no --inside",
            "hits - --until 1 --box 9,9 --wrap --curved": "takes no --curved",
            "hits - --until 1 --box 9,9 --wrap --walls w.csv": "takes no --walls",
            "hits - --until inf --box 9,9 --wrap": "needs a finite --until",
            "collisions - --box 1e-9,9 --wrap": "line 2: the circle is out of scale with the box",
        }.items():
            self.assert_refused(arguments.split(), message, stdin=ACROSS)
        arguments = "hits - --box 9,9 --wrap --until 1e12".split()
        self.assert_refused(arguments, "lower --until", stdin="x,y,r,vx,vy\n0,0,1,1,0\n5,5,1,0,0\n")

    def test_a_plot_shows_each_circle_beside_an_image_of_the_other(self) -> None:
        picture = self.plot("collisions", "-", *WRAP, stdin=ACROSS)
        places = {
            shape.find("title").text: round(picture.point([float(shape.get("cx")), 0])[0], 1)
            for shape in picture.shapes("image")
        }
        self.assertEqual(places, {"east": -1, "west": 10.5})
        self.assertEqual(len(picture.shapes("overlap-point")), 2)


if __name__ == "__main__":
    unittest.main()
