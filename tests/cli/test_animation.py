"""Plays the animations of runs with forces, and compares them with the runs' own snapshots."""

import bisect
import csv
import math
import random
import re
import unittest
from xml.etree import ElementTree

from program import ProgramTest, csv_text

SVG = "{http://www.w3.org/2000/svg}"


def value_at(animation, share):
    """What a browser makes of a SMIL element at this share of its loop."""
    times = [float(time) for time in animation.get("keyTimes").split(";")]
    values = [[*map(float, value.split())] for value in animation.get("values").split(";")]
    i = bisect.bisect_right(times, share) - 1
    mix = (share - times[i]) / (times[i + 1] - times[i])
    return [a + (b - a) * mix for a, b in zip(values[i], values[i + 1])]


def circle_at(group, share):
    """A named disc's (x, y, r), in pixels."""
    circle = group.find(f"{SVG}circle")
    motion, growth = group.find(f"{SVG}animateTransform"), circle.find(f"{SVG}animate")
    start = [*map(float, re.findall(r"[-\d.]+", group.get("transform")))]
    centre = start if motion is None else value_at(motion, share)
    radius = [float(circle.get("r"))] if growth is None else value_at(growth, share)
    return [*centre, *radius]


class Animation(ProgramTest):
    def assert_follows(self, text, until, *flags, width=20, height=10):
        """Every disc in the box is drawn within a pixel of where it is, at 200 times."""
        run = [f"--until={until}", f"--box={width},{height}", f"--every={until / 200}", *flags]
        rows = self.rows("simulate", "-", *run, "--plot=run.svg", stdin=text)
        picture = ElementTree.parse(self.folder / "run.svg")
        outline = picture.find(f".//{SVG}g[@class='box']/*").get("d")
        left, bottom, right, *_ = map(float, re.findall(r"[\d.]+", outline))
        scale = (right - left) / width
        clock = picture.find(f".//{SVG}animate[@attributeName='width']")
        last_share = float(clock.get("keyTimes").split(";")[1])
        end = float(picture.findall(f".//{SVG}g[@class='clock']/{SVG}text")[-1].text.split()[1])
        groups = picture.findall(f".//{SVG}g[@class='followed']/{SVG}g")
        for row in rows:
            x, y, r, time = (float(row[key]) for key in ("x", "y", "r", "time"))
            if x < 0:
                continue
            expected = left + x * scale, bottom - y * scale, max(r * scale, 1.5)
            images = [group for group in groups if group.findtext(f"{SVG}title") == row["id"]]
            drawn = [circle_at(group, min(time / end, 0.9999) * last_share) for group in images]
            # The animation may end while a disc has just over a pixel left to creep.
            limit = 1 if time < end else 2
            self.assertLess(min(math.dist(circle, expected) for circle in drawn), limit, row)

    def test_it_follows_parabolas_to_rest(self):
        text = "id,x,y,r,vx,vy\nthrown,2,2,1,3,9\ndropped,17,8,1,0,0\n"
        self.assert_follows(text, 8, "--gravity=0,-10", "--restitution=0.6", "--friction=0.1")

    def test_it_follows_discs_that_slow_and_stop(self):
        self.assert_follows("id,x,y,r,vx\na,2,5,1,4\nb,10,5.5,1,0\n", 7, "--deceleration=1")

    def test_it_follows_radii_until_they_stop_changing(self):
        text = "id,x,y,r,vx,vy\na,4,5,1,2,1\nb,15,4,2,0,0\n"
        self.assert_follows(text, 8, "--growth=0.25")
        self.assert_follows(text, 6, "--growth=-0.25")

    def test_it_follows_a_disc_through_the_sides_of_a_wrapping_box(self):
        self.assert_follows("id,x,y,r,vx\na,4,5,1,7\n", 4, "--wrap", "--gravity=0,-3")

    def test_it_follows_a_sleeper_that_wakes_without_an_event(self):
        """The rider is asleep on the shelf when a bullet knocks that away. It then falls freely."""
        text = "id,x,y,r,vx,mass\nrider,10,5,1,0,1\nshelf,10,2,2,0,1\nbullet,-17,2.05,1,8,inf\n"
        flags = ["--gravity=0,-10", "--restitution=0.3"]
        self.assert_follows(text, 5, *flags, "--events=log.csv", width=40)
        log = csv.DictReader((self.folder / "log.csv").read_text().splitlines())
        times = [float(event["time"]) for event in log if event["a"] == "rider"]
        self.assertEqual([time for time in times if 1 < time < 3.3], [])

    def test_it_ends_once_nothing_moves(self):
        """The disc stops at time 4."""
        self.assert_follows("id,x,y,r,vx\na,2,5,1,4\n", 100, "--deceleration=1")
        text = (self.folder / "run.svg").read_text("utf-8")
        self.assertRegex(text, r"Nothing moves after time (3\.[89]|4|4\.1),")
        self.assertNotIn("Only the run's beginning", text)

    def test_a_long_fall_out_of_view_is_still_a_parabola_in_view(self):
        flags = ["--gravity=0,-10", "--until=1e9", "--plot=run.svg"]
        self.carom("simulate", "-", *flags, stdin="x,y,r,vx,vy\n0,0,1,4,8\n9,0,1,0,0\n")
        path = ElementTree.parse(self.folder / "run.svg").find(f".//{SVG}g[@class='path']/*")
        heights = [float(y) for y in re.findall(r" ([-\d.]+)", path.get("d"))]
        self.assertGreater(len(heights), 10)
        self.assertLess(min(heights), heights[0] - 20)

    def test_a_crowd_with_forces_stays_under_a_megabyte(self):
        generator = random.Random(2)
        for count, flags in [
            (30, ["--gravity=0,-1", "--until=400"]),
            (31, ["--growth=0.05", "--wrap", "--until=4"]),
            (40, ["--growth=0.05", "--gravity=0,-1", "--until=4"]),
        ]:
            discs = [
                (i + 0.5, j + 0.5, 0.2, generator.gauss(0, 2), generator.gauss(0, 2))
                for i in range(count)
                for j in range(count if count > 30 else 3)
            ]
            text = csv_text("x,y,r,vx,vy", discs)
            box = f"--box={count},{count}"
            self.carom("simulate", "-", box, *flags, "--plot=run.svg", stdin=text)
            self.assertLess((self.folder / "run.svg").stat().st_size, 1_000_000)
            self.assert_says((self.folder / "run.svg").read_text("utf-8"), "Only the run's begin")


if __name__ == "__main__":
    unittest.main()
