"""`carom simulate` with forces, collapse and snapshots, on cases with closed forms."""

import csv
import io
import json
import math
import random
import re
import subprocess
import unittest

from program import CAROM, RUNNER, ProgramTest, csv_text

BALL = "x,y,r\n5,6,1\n"
DROP = ["--box=10,10", "--gravity", "0,-10", "--restitution=0.5"]
POOL = "id,x,y,r,vx\ncue,2,5,1,4\nred,10,5,1,0\n"


class SimulateTest(ProgramTest):
    def simulate(self, text, *flags, status=0):
        result = self.carom("simulate", "-", *flags, stdin=text, status=status)
        return list(csv.DictReader(io.StringIO(result.stdout))), result.stderr

    def assert_column(self, rows, name, expected, delta=1e-9):
        self.assertEqual(len(rows), len(expected))
        for row, value in zip(rows, expected):
            self.assertAlmostEqual(float(row[name]), value, delta=delta)


class Collapse(SimulateTest):
    def test_a_disc_comes_to_rest_in_a_wedge(self):
        walls = self.file("wedge.csv", "0,0,-40,2\n0,0,-40,-2\n")
        flags = ["--until=20", "--restitution=0", "--walls", walls]
        rows, _ = self.simulate("x,y,r,vx\n-15,0,0.5,1\n", *flags)
        self.assert_column(rows, "x", [-0.5 * math.hypot(40, 2) / 2], delta=1e-6)
        self.assert_column(rows, "vx", [0])

    def test_a_heavy_disc_and_the_one_that_it_pushes_both_stop(self):
        text = "x,y,r,vx,mass\n1,5,1,1,100\n5,5,1,0,1\n"
        rows, _ = self.simulate(text, "--until=20", "--box=10,10", "--restitution=0")
        self.assert_column(rows, "x", [7, 9], delta=1e-6)
        self.assert_column(rows, "vx", [0, 0])

    def test_grains_in_si_units_follow_haffs_law(self):
        across, radius, cover, restitution, until = 32, 5e-5, 0.3, 0.99, 0.01
        spacing = radius * math.sqrt(math.pi / cover)
        generator = random.Random(1)
        angles = [generator.uniform(0, math.tau) for _ in range(across**2 // 2)]
        velocities = [(s * math.cos(a), s * math.sin(a)) for a in angles for s in (1, -1)]
        generator.shuffle(velocities)
        grains = [
            (i % across * spacing, i // across * spacing, radius, *velocity)
            for i, velocity in enumerate(velocities)
        ]
        side = across * spacing
        flags = [f"--until={until}", f"--box={side},{side}", "--wrap"]
        text = csv_text("x,y,r,vx,vy", grains)
        rows, summary = self.simulate(text, *flags, f"--restitution={restitution}")

        # Enskog's rate of collisions at the temperature 1/2, with Henderson's value at contact.
        at_contact = (1 - 7 * cover / 16) / (1 - cover) ** 2
        rate = 4 * radius / spacing**2 * at_contact * math.sqrt(math.pi / 2)
        haff = (1 + (1 - restitution**2) * rate * until / 4) ** -2
        kept = sum(float(row["vx"]) ** 2 + float(row["vy"]) ** 2 for row in rows) / len(rows)
        self.assertLess(haff, 0.3)
        self.assertAlmostEqual(kept / haff, 1, delta=0.05)
        self.assertNotIn("slow", summary)


class Forces(SimulateTest):
    def test_a_dropped_disc_bounces_ever_lower_and_falls_asleep(self):
        events, summary = self.simulate(BALL, "--until=9", *DROP, "--events=-")
        self.assert_column(events[:4], "time", [1, 2, 2.5, 2.75])
        self.assert_says(summary, f"{len(events)} bounces", "1 of 1 disc is asleep")
        self.assert_says(summary, "potential energy 60\n", "(0, 0), potential energy 10\n")
        self.assertNotIn("stand still", summary)
        slow = re.search(r"^(\d+) slow bounces were made more elastic", summary, re.MULTILINE)
        self.assertLess(int(slow[1]), len(events) - 4)
        rows, _ = self.simulate(BALL, "--until=9", *DROP)
        self.assert_column(rows, "y", [1])

    def test_gravity_may_be_negative_however_it_is_written(self):
        for flags, x in [
            (["--gravity", "-1,0"], 3),
            (["--gravity=-1,0"], 3),
            (["--gravity", "-.5,-0"], 4),
        ]:
            rows, summary = self.simulate(BALL, *flags, "--until=2")
            self.assert_column(rows, "x", [x])
            self.assert_says(summary, "0 of 1 disc is asleep")

    def test_slowing_discs_meet_and_stop(self):
        rows, summary = self.simulate(POOL, "--until=9", "--deceleration=1")
        self.assert_column(rows, "x", [8, 12])
        self.assert_says(summary, "1 bounce", "2 of 2 discs are asleep")
        events, _ = self.simulate(POOL, "--until=9", "--deceleration=1", "--events=-")
        self.assert_column(events, "time", [2])

    def test_friction_takes_speed_along_the_surface(self):
        text = "x,y,r,vx,vy\n2,2,1,2,-1\n"
        rows, summary = self.simulate(text, "--until=2", "--box=10,10", "--friction=0.25")
        self.assert_column(rows, "vx", [2 - 0.25 * 2])
        self.assertNotRegex(summary, "asleep|slow|area|potential")

    def test_radii_grow_and_shrink(self):
        rows, summary = self.simulate(BALL, "--until=2", "--box=10,10", "--growth=0.5")
        self.assert_column(rows, "r", [2])
        self.assert_says(summary, f"The area fraction in the box is {math.pi * 4 / 100:.6f}")
        rows, _ = self.simulate(BALL, "--until=9", "--growth", "-0.5")
        self.assert_column(rows, "r", [0])

    def test_two_growing_discs_jam_on_the_diagonal_of_their_box(self):
        text = "x,y,r,vx,vy\n2,2,1,1,0.3\n7,7,1,-1,0.5\n"
        rows, summary = self.simulate(text, "--until=99", "--box=10,10", "--growth=0.1", status=3)
        self.assert_column(rows, "r", [10 / (2 + math.sqrt(2))] * 2, delta=1e-4)
        self.assert_says(summary, "the packing jammed at time 19.2", "in the box is 0.539")

    def test_a_pusher_can_stop(self):
        text = "x,y,r,vx,mass\n2,5,1,0,1\n6,5,1,-1,inf\n"
        rows, _ = self.simulate(text, "--until=9", "--box=10,10", "--stop-pushers")
        self.assert_column(rows, "x", [1, 3], delta=0.01)

    def test_no_bounce_is_slower_than_the_rest_speed(self):
        events, _ = self.simulate(BALL, "--until=9", *DROP, "--rest-speed=2", "--events=-")
        # It leaves the floor at 5 and 2.5, and then at 2 in place of 1.25.
        self.assert_column(events[:4], "time", [1, 2, 2.5, 2.9])

    def test_bad_usage_names_the_cause(self):
        for flags, cause in {
            "--gravity=-10": "is not GX,GY",
            "--gravity=0,x": "--gravity",
            "--gravity=0,1e60": "gravity.y is beyond 1e50",
            "--deceleration=-1": "is negative",
            "--friction=-1": "is negative",
            "--growth=inf": "--growth",
            "--gravity=0,-1 --deceleration=1": "not both",
            "--every=0": "is not above 0",
            "--every=1 --events=-": "give --events a file",
        }.items():
            with self.subTest(flags):
                self.assert_refused(
                    ["simulate", "-", "--until=1", *flags.split()], cause, stdin=BALL
                )


class Snapshots(SimulateTest):
    def times(self, *flags):
        return [row["time"] for row in self.simulate(BALL, *flags)[0]]

    def test_the_times_are_multiples_of_the_decimal_and_then_the_end(self):
        self.assertEqual(self.times("--until=0.9", "--every=0.3"), ["0", "0.3", "0.6", "0.9"])
        self.assertEqual(self.times("--until=0.35", "--every=0.1")[-2:], ["0.3", "0.35"])
        self.assertEqual(self.times("--until=1", "--every=5"), ["0", "1"])
        self.assertEqual(self.times("--until=0", "--every=5"), ["0"])

    def test_each_is_the_output_of_a_run_to_its_time(self):
        flags = ["--box=14,10", "--gravity=1,-10", "--restitution=0.7"]
        rows, _ = self.simulate(POOL, *flags, "--until=5", "--every=2", "--events=cut.csv")
        self.assertEqual(list(rows[0])[:3], ["time", "id", "x"])
        for time in "0", "2", "4", "5":
            alone, _ = self.simulate(POOL, *flags, f"--until={time}", "--events=whole.csv")
            self.assertEqual(
                [row for row in rows if row["time"] == time], [{"time": time} | r for r in alone]
            )
        self.assertEqual(*((self.folder / f).read_text() for f in ("cut.csv", "whole.csv")))

    def test_every_format_has_one_heading_and_all_the_rows(self):
        run = ["simulate", "-", "--until=5000", "--every=1", "--box=20,10"]
        rows = json.loads(self.carom(*run, "--format=json", stdin=POOL).stdout)
        self.assertEqual([row["time"] for row in rows], [i // 2 for i in range(10_002)])
        heading, *lines = self.carom(*run, "--format=table", stdin=POOL).stdout.splitlines()
        self.assertEqual(heading.split(), list(rows[0]))
        self.assertEqual([line.split() for line in lines], [[*map(str, r.values())] for r in rows])

    def test_a_jam_is_the_last_snapshot(self):
        text = "x,y,r,vx,mass\n1,5,1,0,1\n5,5,1,-1,inf\n"
        flags = ["--until=9", "--box=10,10", "--jam-bounces=100"]
        for every, times in ("1.5", [0, 1.5, 2]), ("1", [0, 1, 2]):
            rows, _ = self.simulate(text, *flags, "--every", every, status=3)
            self.assert_column(rows[::2], "time", times)

    def test_other_commands_read_them_as_frames(self):
        film = self.carom("simulate", "-", "--until=3", "--every=1", stdin=POOL).stdout
        summary = self.carom("collisions", "-", "--by=time", "--check", stdin=film).stderr
        self.assert_says(summary, "8 circles in 4 frames")

    def test_they_are_printed_while_the_run_goes_on(self):
        for format in "csv", "json", "table":
            run = ["simulate", self.file("ball.csv", BALL), "--until=1e15", "--every=1"]
            with subprocess.Popen(
                [*RUNNER, CAROM, *run, "--format", format], cwd=self.folder, stdout=subprocess.PIPE
            ) as process:
                try:
                    self.assertIn(b"time", process.stdout.read(100))
                finally:
                    process.kill()


if __name__ == "__main__":
    unittest.main()
