"""--by compares only rows of one frame, and a file that seems to need it gets a warning."""

import itertools
import json
import random
import unittest

import rational
from program import ProgramTest, csv_text

SPOTS = "ID,POSITION_X,POSITION_Y,FRAME,RADIUS\n1,5,5,0,2\n2,5.5,5,1,2\n"


def random_frames(seed, count, names):
    """Rows of (frame, x, y, r, vx, vy), with the frames interleaved."""
    rng = random.Random(seed)
    return [(rng.choice(names), *circle) for circle in rational.random_circles(rng, count, 12)]


def save(rows):
    return csv_text("shot,x,y,r,vx,vy", rows)


def pairs_by_frame(first, second=None):
    """Each frame in the order of first appearance, with its pairs of row numbers."""
    for frame in dict.fromkeys(row[0] for row in first):
        own = [i for i, row in enumerate(first) if row[0] == frame]
        if second is None:
            yield frame, itertools.combinations(own, 2)
        else:
            others = [i for i, row in enumerate(second) if row[0] in (frame, None)]
            yield frame, itertools.product(own, others)


class By(ProgramTest):
    def check_against_brute_force(self, first, second, *arguments):
        others = second or first
        collisions, hits = [], []
        for frame, pairs in pairs_by_frame(first, second):
            times = []
            for a, b in pairs:
                one, two = first[a][1:], others[b][1:]
                if (relation := rational.relation(one, two)) != "separate":
                    collisions.append((frame, a, b, relation))
                if (time := rational.hit_time(one, two, 1)) is not None:
                    times.append((time, a, b))
            hits += [(frame, a, b, time) for time, a, b in sorted(times)]
        self.assertGreater(len(collisions), 20)
        for flags in ([], ["--as-doubles"]):
            rows = self.rows("collisions", *arguments, *flags)
            found = [(r["shot"], int(r["a"]), int(r["b"]), r["relation"]) for r in rows]
            self.assertEqual(found, collisions)
            rows = self.rows("hits", *arguments, *flags, "--until=1")
            found = [(r["shot"], int(r["a"]), int(r["b"]), float(r["time"])) for r in rows]
            self.assertEqual(found, hits)

    def test_without_a_header_the_column_of_frames_is_no_coordinate(self):
        for text, *flags in (
            ("7 0 0 1\n7 1 0 1\n8 0 0 1\n", "--by=1"),
            ("0 0 1 7\n1 0 1 7\n0 0 1 8\n", "--by=4"),
            ("7 0 0\n7 1 0\n8 0 0\n", "--by=1", "--radius=1"),
        ):
            self.assertEqual(self.names("collisions", "-", *flags, stdin=text), [("0", "1")])
        self.assert_refused(
            ["collisions", "-", "--by=1"],
            "besides that of --by",
            "--radius",
            stdin="7 0 0\n7 1 0\n",
        )

    def test_one_file(self):
        rows = random_frames(1, 240, ["10", "9", "dawn", "-2.5"])
        self.check_against_brute_force(rows, None, self.file("a.csv", save(rows)), "--by=shot")

    def test_two_files_are_matched_by_value(self):
        first, second = random_frames(2, 150, "abcd"), random_frames(3, 150, "edcb")
        files = self.file("a.csv", save(first)), self.file("b.csv", save(second))
        self.check_against_brute_force(first, second, *files, "--by=shot")

    def test_a_second_file_without_frames_is_in_every_frame(self):
        first, second = random_frames(4, 150, "abc"), random_frames(5, 40, [None])
        files = self.file("a.csv", save(first)), self.file("b.csv", save(second))
        self.check_against_brute_force(first, second, *files, "--by=1", "--by=_")
        self.assert_refused(["collisions", *files, "--by=_", "--by=1"], "with frames first")

    def test_the_reported_overlap_between_frames_is_gone(self):
        result = self.carom("collisions", "-", "--by", "frame", "--check", stdin=SPOTS)
        self.assertEqual(result.stdout, "FRAME,a,b,relation,gap,x,y,nx,ny\n")
        self.assertIn("2 circles in 2 frames: 0 collisions", result.stderr)
        self.assertNotIn("warning", result.stderr)

    def test_numbers_are_compared_exactly_by_value(self):
        late = 1_700_000_000_000_000_000
        text = csv_text("t,x,y,r", [(t, 0, 0, 1) for t in (1, late, "1.0", late + 1, "10e-1")])
        result = self.carom("collisions", "-", "--by=t", stdin=text)
        self.assert_says(result.stderr, "in 3 frames", '"1" and "1.0" are one frame')
        self.assertEqual(
            self.names("collisions", "-", "--by=t", stdin=text),
            [("0", "2"), ("0", "4"), ("2", "4")],
        )

    def test_a_touch_as_written_is_settled_with_the_right_rows(self):
        text = "t;x;y;r\n0,5;9;9;1\n-1e-3;0;0;0,1\n0,5;11;9;0,9\n-1e-3;0,3;0;0,2\n"
        (row,) = self.rows("collisions", "-", "--by=t", stdin=text)
        self.assertEqual((row["t"], row["a"], row["relation"]), ("-1e-3", "1", "touching"))

    def test_filters_hold_within_a_frame_but_the_column_of_frames_is_no_filter(self):
        text = "group,layer,x,y,r\n1,1,0,0,1\n2,1,0,0,1\n1,0,0,0,1\n1,1,0,0,1\n"
        self.assertEqual(self.names("collisions", "-", "--by=group", stdin=text), [("0", "3")])
        self.assertEqual(
            self.names("collisions", "-", "--by=layer", stdin=text), [("0", "1"), ("1", "3")]
        )

    def test_walls_and_containers_are_in_every_frame(self):
        text = "t,x,y,r,vx\n0,0,0,1,1\n1,3,0,1,1\n0,8,0,1,0\n1,6,0,1,0\n"
        walls = self.file("walls.csv", "x1,y1,x2,y2\n4.5,-9,4.5,9\n")
        rows = self.rows("hits", "-", "--by=t", "--until=9", "--walls", walls, stdin=text)
        self.assertEqual(
            [(row["t"], row["b"], row["time"]) for row in rows],
            [("0", "wall:0", "3.5"), ("0", "2", "6"), ("1", "wall:0", "0.5"), ("1", "3", "1")],
        )
        rows = self.rows("collisions", "-", "--by=t", "--inside=-1,-1,6,1", stdin=text)
        self.assertEqual([(row["t"], row["a"]) for row in rows], [("0", "2"), ("1", "3")])

    def test_the_limit_is_on_the_true_pairs_of_all_frames(self):
        near_miss = "2.00000000000000000001"
        text = csv_text("t,x,y,r", [(t, x, 0, 1) for t in range(5) for x in (-1, 0, near_miss)])
        self.assertEqual(
            len(self.rows("collisions", "-", "--by=t", "--max-pairs=5", stdin=text)), 5
        )
        for command in (["collisions"], ["hits", "--until=1"]):
            self.assert_refused([*command, "-", "--by=t", "--max-pairs=4"], "4 pairs", stdin=text)

    def test_the_heading_and_the_value_stay_text(self):
        text = '"=say ""hi""",x,y,r\n@a,0,0,1\n@a,1,0,1\n'
        (row,) = self.rows("collisions", "-", "--by=1", stdin=text)
        self.assertEqual(row['\'=say "hi"'], "'@a")
        output = self.carom("collisions", "-", "--by=1", "--format=json", stdin=text).stdout
        self.assertEqual(json.loads(output)[0]['=say "hi"'], "@a")

    def test_a_column_with_no_name_of_its_own_is_headed_frame(self):
        (row,) = self.rows(
            "hits", "-", "--by=time", "--until=9", stdin="time,x,y,r,vx\n7,0,0,1,1\n7,5,0,1,0\n"
        )
        self.assertEqual((row["frame"], row["time"]), ("7", "3"))
        for text, flags in (("7 0 0 1\n", ["--columns=_,x,y,r"]), ("[]", [])):
            output = self.carom("collisions", "-", "--by=1", *flags, stdin=text).stdout
            self.assertRegex(output, "^frame,a,b,")

    def test_json_has_frames_too(self):
        rows = [{"x": 0, "y": 0, "r": 1, "shot": shot} for shot in (1, 2, "1")]
        found = self.names("collisions", "-", "--by=shot", stdin=json.dumps(rows))
        self.assertEqual(found, [("0", "2")])
        del rows[1]["shot"]
        self.assert_refused(["collisions", "-", "--by=shot"], "[1].shot", stdin=json.dumps(rows))

    def test_what_makes_no_sense_is_refused(self):
        for arguments, cause in (
            (["collisions", "--by=slice"], '--by asks for "slice"'),
            (["collisions", "--by=6"], "column 6"),
            (["collisions", "--by=0"], "count from 1"),
            (["collisions", "--by", " "], "needs a column"),
            (["collisions", "--by=1", "--by=4"], "once for each file"),
            (["pairs", "--by=frame"], "no --by"),
            (["simulate", "--until=1", "--by=frame"], "no --by"),
        ):
            self.assert_refused([*arguments, "-"], cause, stdin=SPOTS)
        self.assert_refused(
            ["collisions", "-", "--by=frame"], "line 4, column 4", stdin=SPOTS + "3,0,0,,1\n"
        )


class Warnings(ProgramTest):
    def warnings(self, text, *flags, command="collisions", status=0):
        lines = self.carom(command, "-", *flags, stdin=text, status=status).stderr.splitlines()
        return "\n".join(line for line in lines if line.startswith("warning: "))

    def test_a_varying_frame_is_named_and_the_answer_is_unchanged(self):
        self.assert_says(self.warnings(SPOTS), '"FRAME" varies', "--by FRAME")
        self.assertEqual(self.names("collisions", "-", stdin=SPOTS), [("1", "2")])

    def test_the_usual_names_are_known(self):
        for name in ("Slice", "t", "Time (s)", "time_ms", "POSITION_T", "frameId", "Frame no."):
            self.assertIn(f'"{name}" varies', self.warnings(SPOTS.replace("FRAME", name)))
        for name in ("type", "lifetime", "frame_width", "n"):
            self.assertEqual(self.warnings(SPOTS.replace("FRAME", name)), "")

    def test_a_constant_column_is_no_cause(self):
        self.assertEqual(self.warnings("frame,x,y,r\n3,0,0,1\n3.0,1,0,1\n"), "")

    def test_frames_are_preferred_to_times_and_a_second_sequence_is_named(self):
        text = "t,frame,slice,x,y,r\n0,0,1,0,0,1\n0.5,1,1,0,0,1\n"
        self.assertIn("--by frame", self.warnings(text))
        self.assertEqual(self.warnings(text, "--by=frame"), "")
        self.assertIn('"frame" varies within a frame', self.warnings(text, "--by=slice"))

    def test_a_repeated_id_is_found_among_many(self):
        ids = random.Random(6).sample(range(10**6), 5000)
        rows = [(name, i % 2, 3 * i, 0, 1) for i, name in enumerate(ids)]
        self.assertEqual(self.warnings(csv_text("id,shot,x,y,r", rows)), "")
        text = csv_text("id,shot,x,y,r", [*rows, (ids[10], 1, -9, 0, 1)])
        self.assert_says(self.warnings(text), f'"{ids[10]}" repeats', "--by")
        self.assertEqual(self.warnings(text, "--by=shot"), "")
        self.assertIn("within a frame", self.warnings(text, "--by=y"))

    def test_a_run_that_fails_still_warns(self):
        self.assertIn("--by FRAME", self.warnings(SPOTS, "--max-pairs=0", status=2))

    def test_simulate_warns_without_offering_the_flag(self):
        warning = self.warnings(SPOTS, "--until=0", command="simulate")
        self.assertIn('"FRAME" varies', warning)
        self.assertNotIn("--by", warning)

    def test_two_files_with_no_frame_in_common(self):
        other = self.file("b.csv", "frame,x,y,r\n7,5,5,1\n")
        self.assertIn("shares no frame", self.warnings(SPOTS, other, "--by=frame"))


if __name__ == "__main__":
    unittest.main()
