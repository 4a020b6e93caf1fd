import csv
import io
import itertools
import json
import re
import unittest
from xml.etree import ElementTree

from program import ROOT, ProgramTest

RACK = str(ROOT / "examples" / "data" / "rack.csv")
CRADLE = str(ROOT / "examples" / "data" / "cradle.csv")
HEAD_ON = "id,x,y,r,vx,mass\nheavy,0,0,1,4,3\nlight,6,0,1,0,1\n"


class Simulate(ProgramTest):
    def state(self, text, *flags, columns=("x", "vx")):
        rows = self.rows("simulate", "-", *flags, stdin=text)
        return [tuple(float(row[name]) for name in columns) for row in rows]

    def test_masses_and_restitution_give_the_textbook_velocities(self):
        self.assertEqual(self.state(HEAD_ON, "--until=2"), [(6, 2), (12, 6)])
        self.assertEqual(self.state(HEAD_ON, "--until=2", "--restitution=0"), [(7, 3), (9, 3)])
        own = "x,y,r,vx,mass,restitution\n0,0,1,4,3,0.5\n6,0,1,0,1,1\n"
        self.assertEqual(self.state(own, "--until=2"), [(6.5, 2.5), (10.5, 4.5)])
        fixed = "x,y,r,vx,mass\n0,0,1,4,1\n6,0,1,0,inf\n"
        self.assertEqual(self.state(fixed, "--until=2"), [(0, -4), (6, 0)])

    def test_a_cradle_passes_all_the_motion_to_the_last_ball(self):
        rows = self.rows("simulate", CRADLE, "--until=2")
        self.assertEqual([row["vx"] for row in rows], ["0", "0", "0", "0", "2"])

    def test_a_box_reflects_or_wraps_and_a_wall_reflects(self):
        disc = "x,y,r,vx\n5,5,1,1\n"
        self.assertEqual(self.state(disc, "--until=7", "--box=10,10"), [(6, -1)])
        self.assertEqual(self.state(disc, "--until=7", "--box=10,10", "--wrap"), [(2, 1)])
        walls = self.file("walls.csv", "x1,y1,x2,y2,r\n9,0,9,10,1\n")
        self.assertEqual(self.state(disc, "--until=7", "--walls", walls), [(2, -1)])

    def test_events_name_discs_walls_and_sides(self):
        walls = self.file("walls.csv", "9,0,9,10\n")
        text = "id,x,y,r,vx,layer\ndead,4,5,1,0,0\na,2,5,1,1,1\nb,5,5,1,0,1\n"
        run = ["simulate", "-", "--until=10", "--box=20,10", "--walls", walls]
        events = self.carom(*run, "--events=-", stdin=text).stdout
        self.assertEqual(
            events,
            "time,a,b,x,y,nx,ny,impulse\n1,a,b,4,5,1,0,1\n4,b,wall:0,9,5,1,0,2\n"
            "7,a,b,4,5,1,0,1\n9,a,box:left,0,5,-1,0,2\n",
        )
        self.carom(*run, "--events=log.csv", stdin=text)
        self.assertEqual((self.folder / "log.csv").read_text(), events)
        self.carom(*run, "--events=log.json", stdin=text)
        log = json.loads((self.folder / "log.json").read_text())
        self.assertEqual([event["b"] for event in log], ["b", "wall:0", "b", "box:left"])

    def test_the_summary_gives_energy_and_momentum(self):
        self.assert_says(
            self.carom("simulate", "-", "--until=2", "--restitution=0", stdin=HEAD_ON).stderr,
            "2 discs: 1 bounce by time 2",
            "Before: energy 24, momentum (12, 0)",
            "After:  energy 18, momentum (12, 0)",
        )

    def test_a_rack_keeps_its_energy_and_stays_in_the_box(self):
        rows = self.rows("simulate", RACK, "--until=20", "--box=24,12")
        energy = sum(float(row["vx"]) ** 2 + float(row["vy"]) ** 2 for row in rows)
        self.assertAlmostEqual(energy, 24**2 + 0.3**2, places=9)
        self.assertTrue(all(float(row["vx"]) != 0 for row in rows))
        text = json.dumps(rows)
        self.carom("collisions", "-", "--inside=0,0,24,12", "--check", stdin=text)

    def test_the_output_is_the_input_of_a_further_run(self):
        text = "id,x,y,r,vx,mass,restitution,group\na,0,0,1,4,inf,0.5,1\nb,6,0,1,0,1,1,2\n"
        for format in ("csv", "json"):
            start = self.carom("simulate", "-", "--until=0.5", "--format", format, stdin=text)
            self.assertEqual(self.state(start.stdout, "--until=1.5"), [(8, 4), (12, 6)])

    def test_the_collapse_time_makes_quick_bounces_elastic(self):
        def speed(collapse_time):
            flags = [f"--until={2**30}", "--box=2.5,9", "--restitution=0.5"]
            rattle = "x,y,r,vx\n1.25,5,1,1\n"
            return abs(self.state(rattle, *flags, "--collapse-time", collapse_time)[0][1])

        # Bounce k is at time 2^(k-1) - 0.75, so there are 31.
        self.assertEqual(speed("0"), 0.5**31)
        self.assertGreater(speed("1e9"), 0.5**31)

    def test_a_jam_exits_with_3_and_names_the_pair(self):
        text = "id,x,y,r,vx,mass\nnut,1,5,1,0,1\npress,5,5,1,-1,inf\n"
        flags = ["--until=9", "--box=10,10", "--jam-bounces=100", "--events=log.csv"]
        result = self.carom("simulate", "-", *flags, stdin=text, status=3)
        self.assertRegex(result.stderr, 'jammed at time 2: "nut" .* ("press"|box:left)')
        rows = list(csv.DictReader(io.StringIO(result.stdout)))
        self.assertEqual([row["x"] for row in rows], ["1", "3"])
        self.assertGreater(len((self.folder / "log.csv").read_text().splitlines()), 100)

    def test_the_plot_is_an_animation_that_passes_through_the_bounce(self):
        self.carom("simulate", "-", "--until=4", "--plot=run.svg", stdin=HEAD_ON)
        picture = ElementTree.parse(self.folder / "run.svg")
        heavy, _ = (node for node in picture.iter() if node.tag.endswith("}animateTransform"))
        times = [float(time) for time in heavy.attrib["keyTimes"].split(";")]
        xs = [float(place.split()[0]) for place in heavy.attrib["values"].split(";")]
        # It travels 4 until time 1, and then 6.
        self.assertAlmostEqual(times[1] / times[2], 1 / 4, places=3)
        self.assertAlmostEqual((xs[1] - xs[0]) / (xs[2] - xs[1]), 4 / 6, places=2)

    def test_bad_usage_and_input_name_the_cause(self):
        for flags, cause in {
            "": "finite --until",
            "--until=inf": "finite --until",
            "--until=1 --wrap": "--wrap needs --box",
            "--until=1 --box=5": "W,H",
            "--until=1 --box=5,0": "above 0",
            "--until=1 --restitution=2": "from 0 to 1",
            "--until=1 --box=5,5": "standard input, line ",
        }.items():
            with self.subTest(flags):
                self.assert_refused(["simulate", "-", *flags.split()], cause, stdin=HEAD_ON)
        arguments = ["simulate", "-", "--until=1"]
        self.assert_refused(arguments, "line 2, column 4 (mass)", stdin="x,y,r,mass\n0,0,1,0\n")


class RoundTrip(ProgramTest):
    def test_every_id_comes_back_from_csv_and_none_is_a_formula_there(self):
        ids = [
            "".join(letters)
            for size in range(5)
            for letters in itertools.product("'=-@ 1a#/\",\n", repeat=size)
        ]
        scene = json.dumps([{"id": name, "x": i, "y": 0, "r": 0} for i, name in enumerate(ids)])
        saved = self.carom("simulate", "-", "--until=0", stdin=scene).stdout
        cells = [row[0] for row in csv.reader(io.StringIO(saved, newline=""))]
        self.assertEqual([cell for cell in cells if re.match(r"\s*[=@]|-.*a", cell)], [])
        back = self.carom("simulate", "-", "--until=0", "--format=json", stdin=saved).stdout
        self.assertTrue([row["id"] for row in json.loads(back)] == ids)

    def test_only_a_formula_gains_an_apostrophe(self):
        scene = json.dumps([{"id": i, "x": 0, "y": 0, "r": 0} for i in ("=A1", "'=A1", "'tis")])
        rows = self.rows("simulate", "-", "--until=0", stdin=scene)
        self.assertEqual([row["id"] for row in rows], ["'=A1", "''=A1", "'tis"])


if __name__ == "__main__":
    unittest.main()
