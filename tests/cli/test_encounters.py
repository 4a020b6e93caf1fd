"""`carom encounters`: its answers, the files that it reads, and its plot."""

from __future__ import annotations

import itertools
import json
import math
import random
import unittest
from datetime import datetime, timedelta, timezone
from fractions import Fraction

from program import ROOT, ProgramTest, csv_text
from rational import square_root
from rational_tracks import Track, encounters
from test_plot import MARKUP, PlotTest, numbers

PLAN = str(ROOT / "examples" / "data" / "plan.csv")
WAREHOUSE = str(ROOT / "examples" / "data" / "warehouse.map")
HEAD_ON = "id,t,x,y\na,{0},0,0\na,{1},10,0\nb,{0},10,0\nb,{1},0,0\n"
READ = ("encounters", "-", "--radius", "1")
FREE_BUT_ONE = "type octile\nheight 3\nwidth 5\nmap\n.....\n...T.\nGS...\n"

Row = tuple[object, float, float, float]


def random_rows(rng: random.Random, names: str, times: list[float]) -> list[Row]:
    """On a lattice, so that touches at waypoints and waits are common."""
    rows: list[Row] = [
        (name, t, rng.randint(0, 4), rng.randint(0, 3))
        for name in names
        for t in rng.sample(times, rng.randint(1, 6))
    ]
    rows += rng.sample(rows, 2)
    rng.shuffle(rows)
    return rows


def tracks_of(rows: list[Row]) -> dict[str, Track]:
    tracks: dict[str, Track] = {}
    for name, t, x, y in rows:
        tracks.setdefault(str(name), []).append((Fraction(t), Fraction(x), Fraction(y)))
    return {name: sorted(set(track)) for name, track in tracks.items()}


class EncountersTest(ProgramTest):
    def lines(self, *arguments: str, stdin: str = "") -> list[str]:
        return self.carom(*arguments, stdin=stdin).stdout.splitlines()[1:]


class Answers(EncountersTest):
    def test_a_head_on_pair_is_one_encounter_whatever_its_waypoints(self) -> None:
        for more in ["", "a,4,4,0\nb,5,5,0\nb,6,4,0\n"]:
            lines = self.lines(*READ, stdin=HEAD_ON.format(0, 10) + more)
            self.assertEqual(lines, ["a,b,4,6,5,-2,overlapping"])

    def test_encounters_agree_with_fractions(self) -> None:
        rng = random.Random(1)
        clocks = [[i / 3 for i in range(12)], [1.7e9 + i * math.sqrt(2) for i in range(9)]]
        relations = set()
        for times, hold, max_gap, tolerance in itertools.product(
            [list(map(float, range(-4, 5))), *clocks], [False, True], [math.inf, 2], [0, 0.25]
        ):
            rows = random_rows(rng, "qwertyu", times)
            tracks = tracks_of(rows)
            order = list(tracks)
            expected = sorted(
                (float(e.enter), i, j, float(e.exit), float(e.time), e.squared_distance)
                for i, j in itertools.combinations(range(len(order)), 2)
                for e in encounters(
                    tracks[order[i]], tracks[order[j]], 1 + Fraction(tolerance), hold, max_gap
                )
            )
            flags = f"--radius 0.5 --tolerance {tolerance} --max-gap {max_gap}" + " --hold" * hold
            found = self.rows("encounters", "-", *flags.split(), stdin=csv_text("id,t,x,y", rows))
            self.assertEqual(len(found), len(expected))
            for row, (enter, i, j, leave, time, squared) in zip(found, expected):
                gap = square_root(squared) - 1
                relation = "overlapping" if gap < -tolerance else "touching"
                relations.add(relation)
                self.assertEqual((row["a"], row["b"]), (order[i], order[j]))
                figures = [float(row[name]) for name in ("enter", "exit", "time", "gap")]
                self.assertEqual(figures, [enter, leave, time, float(gap)])
                self.assertEqual(row["relation"], relation)
        self.assertEqual(len(relations), 2)

    def test_two_files_are_paired_across(self) -> None:
        first = self.file("first.csv", HEAD_ON.format(0, 10))
        second = self.file("second.csv", "id,t,x,y,diameter\na,0,2,2,2\na,10,2,2,2\n")
        self.assertEqual(
            self.lines("encounters", first, second, "--radius", "1"),
            ["a,a,2,2,2,0,touching", "b,a,8,8,8,0,touching"],
        )

    def test_check_fails_on_an_overlap_and_passes_a_touch(self) -> None:
        text = "id,t,x,y\na,0,0,0\na,2,2,0\nb,0,1,{0}\nb,2,1,{0}\n"
        self.carom(*READ, "--check", stdin=text.format(2))
        self.carom(*READ, "--check", stdin=text.format(1.999), status=1)
        self.carom(*READ, "--check", "--clearance", stdin=text.format(1.999), status=1)

    def test_the_least_clearance_is_in_the_summary_and_can_be_a_row(self) -> None:
        text = "id,t,x,y\na,0,0,0\na,2,2,0\nb,0,1,5\nb,2,1,5\nc,9,0,0\n"
        result = self.carom(*READ, "--clearance", "--format", "json", stdin=text)
        expected = {"a": "a", "b": "b", "time": 1, "gap": 3, "relation": "separate"}
        self.assertEqual(json.loads(result.stdout), [expected])
        self.assert_says(result.stderr, 'least clearance is 3, between "a" and "b", at time 1.')
        for text in ["id,t,x,y\n", "id,t,x,y\na,0,0,0\nb,1,0,0\n"]:
            result = self.carom(*READ, "--clearance", stdin=text)
            self.assertEqual(result.stdout, "a,b,time,gap,relation\n")
            self.assertIn("no least clearance", result.stderr)

    def test_too_many_encounters_are_refused(self) -> None:
        flags = ["encounters", PLAN, "--radius", "0.4", "--map", WAREHOUSE, "--max-encounters"]
        self.assertEqual(len(self.rows(*flags, "2")), 2)
        self.assert_refused([*flags, "1"], "raise --max-encounters")


class Obstacles(EncountersTest):
    def against_map(self, rows: str, *flags: str, radius: str = "0.25") -> list[str]:
        grid = self.file("grid.map", FREE_BUT_ONE)
        return self.lines(
            "encounters", "-", "--radius", radius, "--map", grid, *flags, stdin="id,t,x,y\n" + rows
        )

    def test_a_waypoint_is_the_centre_of_the_cell_in_column_x_and_row_y(self) -> None:
        self.assertEqual(
            self.against_map("a,0,0,1\na,4,4,1\n"), ["a,cell:3:1,2.25,3.75,2.5,-0.25,overlapping"]
        )
        self.assertEqual(self.against_map("a,0,0,2\na,4,4,2\n"), [])
        self.assertEqual(self.against_map("a,7,3,1\n"), ["a,cell:3:1,7,7,7,-0.25,overlapping"])

    def test_all_that_is_outside_the_map_is_blocked(self) -> None:
        rows = "a,0,-1,0\nb,1,1e6,0\nc,2,0,-1\nd,3,0,3\n"
        for radius in ["0.25", "0"]:
            found = [line.split(",") for line in self.against_map(rows, radius=radius)]
            self.assertEqual(
                [row[1] for row in found],
                [f"outside:{side}" for side in ("left", "right", "top", "bottom")],
            )
            self.assertEqual({row[-1] for row in found}, {"overlapping"})

    def test_walls_keep_their_rows_and_merge_in_order_of_time(self) -> None:
        walls = self.file("walls.csv", "x1,y1,x2,y2,layer\n0,0,0,2,0\n1,0.5,1,2,1\n")
        found = self.against_map("a,0,0,1\na,5,5,1\nb,2,2,1.5\n", "--walls", walls)
        self.assertEqual(
            [line.split(",")[1:3] for line in found],
            [["wall:1", "0.75"], ["b", "2"], ["cell:3:1", "2.25"], ["outside:right", "4.25"]],
        )

    def test_a_bad_map_is_refused_with_its_line(self) -> None:
        for old, new, message in [
            ("...T.", "...T", "line 6: the row has 4 cells, but the width is 5"),
            ("...T.", "...#.", 'line 6: "#" at x = 3 is neither'),
            ("height 3", "height 4", "ends after 3 rows, but the height is 4"),
            ("height 3", "height 2", "line 7: there are more rows than the height"),
            ("height 3", "height 0", 'line 2: "0" is not above 0'),
            ("width 5\n", "", 'line 3: the lines "height H" and "width W"'),
            ("map\n", "", 'line 4: "....." is not in a MovingAI map\'s header'),
        ]:
            grid = self.file("bad.map", FREE_BUT_ONE.replace(old, new))
            self.assert_refused(["encounters", PLAN, "--radius", "1", "--map", grid], message)


class Timestamps(EncountersTest):
    def times(self, start: str, end: str, *flags: str) -> list[str]:
        return self.lines(*READ, *flags, stdin=HEAD_ON.format(start, end))[0].split(",")[2:5]

    def test_times_are_printed_in_the_zone_of_the_file(self) -> None:
        for start, end, enter in [
            ("2024-02-29T23:59:58Z", "2024-03-01T00:00:08Z", "2024-03-01T00:00:02Z"),
            ("2024-05-01 12:00", "2024-05-01 12:10", "2024-05-01T12:04:00"),
            ("1969-12-22", "1970-01-01", "1969-12-26T00:00:00"),
            ("20240501T120000-0330", "20240501T120010-0330", "2024-05-01T12:00:04-03:30"),
            ("2024-03-31T01:59:55+01", "2024-03-31T03:00:05+02:00", "2024-03-31T00:59:59Z"),
            ("2024-05-01T23:59:50 UTC", "2024-05-01T24:00:00Z", "2024-05-01T23:59:54Z"),
        ]:
            self.assertEqual(self.times(start, end)[0], enter)

    def test_dates_agree_with_pythons_calendar(self) -> None:
        rng = random.Random(2)
        zone = timezone(timedelta(hours=5, minutes=45))
        start = datetime(1890, 1, 1, tzinfo=zone)
        dates = [start + timedelta(seconds=s) for s in sorted(rng.sample(range(10**10), 200))]
        rows = [
            (f"{name}{i}", date.isoformat(), 0, 0) for i, date in enumerate(dates) for name in "ab"
        ]
        found = self.rows(*READ, stdin=csv_text("id,t,x,y", rows))
        self.assertEqual([row["enter"] for row in found], [date.isoformat() for date in dates])

    def test_fractions_of_a_second_are_kept_or_their_loss_is_told(self) -> None:
        text = "id,t,x,y\na,{0},0,0\nb,{0},0,0\nb,{1},9,9\n"
        for instant in ["2024-05-01T12:00:00.000000001Z", "2024-05-31T12:00:00.123456789Z"]:
            result = self.carom(*READ, stdin=text.format(instant, "2024-05-01T12:00:00Z"))
            self.assertIn(f"a,b,{instant},{instant},{instant},", result.stdout)
            self.assertNotIn("warning", result.stderr)
        result = self.carom(*READ, stdin=text.format(instant, "2004-05-01T12:00:00Z"))
        self.assert_says(result.stderr, "warning", "rounded is at standard input, line 2")

    def test_an_irrational_time_keeps_every_digit_of_its_double(self) -> None:
        text = (
            HEAD_ON.format("2024-05-01T12:00:00Z", "2024-05-01T12:00:10Z")
            + "c,2024-05-01T12:00:00Z,5,1\n"
        )
        row = self.rows(*READ, "--hold", stdin=text)[0]
        self.assertEqual(row["enter"], f"2024-05-01T12:00:0{float(5 - square_root(Fraction(3)))}Z")

    def test_max_gap_is_in_seconds(self) -> None:
        text = HEAD_ON.format("2024-05-01T12:00Z", "2024-05-01T12:01Z")
        self.assertEqual(len(self.rows(*READ, "--max-gap", "60", stdin=text)), 1)
        self.assertEqual(len(self.rows(*READ, "--max-gap", "59", stdin=text)), 0)
        self.assertNotIn("leaves out", self.carom(*READ, "--max-gap", "60", stdin=text).stderr)
        summary = self.carom(*READ, "--max-gap", "59", stdin=text).stderr
        self.assert_says(summary, "--max-gap leaves out 2 legs.")

    def test_two_files_share_a_clock(self) -> None:
        first = self.file("first.csv", "id,t,x,y\na,2024-05-01T12:00:05+02:00,5,0\n")
        second = self.file(
            "second.csv", HEAD_ON.format("2024-05-01T10:00Z", "2024-05-01T10:00:10Z")
        )
        rows = self.rows("encounters", first, second, "--radius", "1")
        self.assertEqual([row["time"] for row in rows], ["2024-05-01T10:00:05Z"] * 2)
        self.assert_refused(
            ["encounters", first, PLAN, "--radius", "1"], "dates with a zone", "are numbers"
        )

    def test_a_time_that_would_be_a_guess_is_refused(self) -> None:
        for start, end, message in [
            ("2024-05-01T12:00Z", "2024-05-01T12:01", "has no zone, but"),
            ("2024-05-01T12:00Z", "7", "is not a time in ISO 8601"),
            ("7", "2024-05-01T12:00Z", "is a date, but"),
            ("7", "01/02/2024", "is neither a number nor a time"),
            ("2023-02-28", "2023-02-29", "is not a day of the calendar"),
            ("2016-12-31", "2016-12-31T23:59:60", "leap second"),
            ("2016-12-31", "2016-12-31T24:01", "is not a time of day"),
        ]:
            self.assert_refused(
                READ, "line 3, column 2 (t)", message, stdin=HEAD_ON.format(start, end)
            )


class Reading(EncountersTest):
    def test_rows_that_disagree_are_both_named(self) -> None:
        text = "id,t,x,y\n# A remark\nb,1,0,0\na,1,0,0\nb,2,0,0\n\na,1,0,3\n"
        self.assert_refused(READ, 'line 4 and line 7: "a" is in two places at time 1', stdin=text)
        second = self.file("second.csv", text)
        self.assert_refused(["encounters", PLAN, second, "--radius", "1"], "second.csv, line 4 and")
        text = "id,t,x,y,r\na,0,0,0,1\nb,0,0,0,2\na,1,0,0,2\n"
        self.assert_refused(READ[:2], 'line 2 and line 4: "a" has two radii', stdin=text)

    def test_usual_headings_and_other_formats_are_read(self) -> None:
        body = HEAD_ON.format(0, 10).split("\n", 1)[1]
        rows = [line.split(",") for line in body.splitlines()]
        for text, flags in [
            ("Agent,Time (s),pos_x,pos_y\n" + body, []),
            ("track_id,frame,x,y\n" + body, []),
            ("MMSI,BaseDateTime,easting,northing\n" + body, []),
            (
                "".join(f"{t}\t{name}\t{x}\t{y}\n" for name, t, x, y in rows),
                ["--columns", "t,id,x,y"],
            ),
            (json.dumps({"tracks": [dict(zip(["id", "t", "x", "y"], row)) for row in rows]}), []),
        ]:
            self.assertEqual(self.lines(*READ, *flags, stdin=text), ["a,b,4,6,5,-2,overlapping"])

    def test_what_would_be_a_guess_is_refused(self) -> None:
        self.assert_refused(READ, "--columns t,id,x,y", stdin="0 1 0 0\n0 2 5 5\n")
        self.assert_refused(READ, "could both be id", stdin="id,track,t,x,y\n0,0,0,0,0\n")
        self.assert_refused(READ, "line 2, column 1 (id)", "empty", stdin="id,t,x,y\n,0,0,0\n")
        self.assert_refused(["encounters", PLAN], "give --radius R")
        self.assert_refused(READ, "--radius is for a file with no", stdin="id,t,x,y,r\na,0,0,0,1\n")

    def test_a_track_that_a_misspelt_id_splits_is_pointed_out(self) -> None:
        for name, other in [("ada", "Ada"), ("1", "1.0")]:
            said = self.carom(*READ, stdin=f"id,t,x,y\n{name},0,0,0\n{other},1,9,0\n").stderr
            self.assert_says(
                said, f'"{name}" and "{other}" are read as two', "2 tracks have only one"
            )
        self.assertNotIn("warning", self.carom(*READ, stdin="id,t,x,y\n1,0,0,0\n10,1,9,0\n").stderr)

    def test_degrees_are_refused(self) -> None:
        text = "id,t,lon,lat\na,0,4.5,52\n"
        self.assert_refused(READ, "must be projected", stdin=text)
        self.assert_refused([*READ, "--columns", "x=lon,y=lat"], "must be projected", stdin=text)

    def test_the_other_searches_name_this_command(self) -> None:
        hint = "carom encounters"
        self.assert_refused(["hits", PLAN], hint)
        self.assert_refused(["hits", PLAN, "--until", "1"], hint)
        self.assert_refused(["hits", "-", "--until", "1"], hint, stdin="0 1 0 0\n0 2 5 5\n")
        for command in [["hits", "--until", "1"], ["collisions"], ["collisions", "--by", "t"]]:
            self.assertIn(hint, self.carom(*command, PLAN, "--radius", "1").stderr)
        one_time = "id,t,x,y,r\na,0,0,0,1\nb,0,5,0,1\n"
        self.assertNotIn(hint, self.carom("collisions", "-", stdin=one_time).stderr)


class Plot(PlotTest):
    def test_an_encounter_is_marked_where_it_happens(self) -> None:
        picture = self.plot(*READ, stdin="id,t,x,y\na,0,0,3\na,8,8,3\nb,0,4,0\nb,8,4,8\n")
        [mark] = picture.shapes("overlap-point")
        x, y = picture.point(numbers(mark.find("path").get("d"))[:2])
        self.assertLess(math.hypot(x - 3.75, y - 3.25), 0.02)
        self.assertIn("a and b, t = 3.5", picture.texts("labels"))

    def test_a_hole_in_a_track_is_left_open(self) -> None:
        text = "id,t,x,y\na,0,0,0\na,1,1,0\na,5,5,0\na,6,6,0\n"
        for flags, pieces in [([], 1), (["--max-gap", "2"], 2)]:
            [track] = self.plot(*READ, *flags, stdin=text).shapes("track")
            self.assertEqual(track.find("path").get("d").count("M"), pieces)

    def test_ids_stay_text(self) -> None:
        rows = [(name, t, 3 * i, t) for i, name in enumerate(MARKUP) for t in (0, 9)]
        self.assertEqual(
            self.plot(*READ, stdin=csv_text("id,t,x,y", rows)).names("track"), set(MARKUP)
        )

    def test_a_large_scene_stays_under_a_megabyte_and_says_what_it_leaves_out(self) -> None:
        rng = random.Random(3)
        rows: list[Row] = [
            (f"{'&' * 19}{i}", 100 * (i // 10) + t, rng.randrange(300), rng.randrange(300))
            for i in range(700)
            for t in range(40)
        ]
        cells = "".join("".join(rng.choices(".@", k=300)) + "\n" for _ in range(300))
        grid = self.file("grid.map", "type octile\nheight 300\nwidth 300\nmap\n" + cells)
        far = self.file("far.csv", "id,t,x,y\nfar,-1,0,0\n")
        crowd = self.plot("encounters", "-", "--radius", "9", stdin=csv_text("id,t,x,y", rows))
        self.assert_says(crowd.notes(), "deepest 1,000", "Only 600 tracks", "simplified")
        maze = self.plot("encounters", far, "--radius", "1", "--map", grid)
        self.assertIn("The map is drawn in squares", maze.notes())
        self.assertLess(crowd.size + maze.size, 900_000)

    def test_extreme_scenes_are_drawn_with_finite_numbers(self) -> None:
        for rows in [
            "",
            "a,0,0,0\n",
            "a,-1e308,-1e308,0\na,1e308,1e308,0\nb,0,0,0\n",
            "a,0,0,0\nb,0,1e300,0\n",
        ]:
            self.plot(*READ, "--map", WAREHOUSE, stdin="id,t,x,y\n" + rows)

    def test_the_picture_in_the_docs_is_current(self) -> None:
        """If it fails, run scripts/pictures."""
        self.plot("encounters", PLAN, "--radius", "0.4", "--hold", "--map", WAREHOUSE)
        kept = ROOT / "docs" / "images" / "encounters.svg"
        self.assertEqual((self.folder / "plot.svg").read_text("utf-8"), kept.read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
