import itertools
import math
import random
import unittest

import rational
from program import ARENA, ProgramTest, csv_text

HEADER = "x,y,r,vx,vy"
CROWD = rational.random_circles(random.Random(2), 120, 5)
HEAD_ON = f"{HEADER}\n0,0,1,1,0\n10,0,1,-1,0\n"


def brute_collisions(pairs):
    found = [(a, b, rational.relation(one, two)) for (a, one), (b, two) in pairs]
    return [row for row in found if row[2] != "separate"]


def brute_hits(pairs, until):
    found = [(rational.hit_time(one, two, until), a, b) for (a, one), (b, two) in pairs]
    return sorted(row for row in found if row[0] is not None)


class Search(ProgramTest):
    def collisions(self, *arguments):
        rows = self.rows("collisions", *arguments)
        return [(int(row["a"]), int(row["b"]), row["relation"]) for row in rows]

    def hits(self, *arguments):
        rows = self.rows("hits", *arguments)
        return [(float(row["time"]), int(row["a"]), int(row["b"])) for row in rows]

    def test_one_file_equals_brute_force(self):
        name = self.file("crowd.csv", csv_text(HEADER, CROWD))
        pairs = list(itertools.combinations(enumerate(CROWD), 2))
        self.assertEqual(self.collisions(name), brute_collisions(pairs))
        for until in (0, 1, math.inf):
            self.assertEqual(self.hits(name, "--until", str(until)), brute_hits(pairs, until))

    def test_two_files_equal_brute_force(self):
        first, second = CROWD[:30], CROWD[30:]
        names = (
            self.file("first.csv", csv_text(HEADER, first)),
            self.file("second.csv", csv_text(HEADER, second)),
        )
        pairs = list(itertools.product(enumerate(first), enumerate(second)))
        self.assertEqual(self.collisions(*names), brute_collisions(pairs))
        self.assertEqual(self.hits(*names, "--until", "1"), brute_hits(pairs, 1))

    def test_a_long_chain_touches_link_by_link_on_any_number_of_threads(self):
        count = 30_000
        text = csv_text("x,y,r", [(2 * i, 0, 1) for i in range(count)])
        links = [(i, i + 1, "touching", 0, 2 * i + 1, 0, 1, 0) for i in range(count - 1)]
        expected = csv_text("a,b,relation,gap,x,y,nx,ny", links)
        for threads in ("0", "1", "3"):
            result = self.carom("collisions", "-", "--threads", threads, stdin=text)
            self.assertTrue(result.stdout == expected, f"with {threads} threads")
            self.assertEqual(
                result.stderr.splitlines()[-1],
                "30,000 circles: 29,999 collisions (0 overlapping, 29,999 touching)",
            )

    def test_a_hit_has_its_times_point_and_normal(self):
        result = self.carom("hits", "-", "--until", "4", stdin=HEAD_ON)
        self.assertEqual(result.stdout, "a,b,time,exit,x,y,nx,ny\n0,1,4,6,5,0,1,0\n")

    def test_each_file_names_its_own_circles(self):
        named = self.file("named.csv", "id,x,y,r\nfar,9,9,1\nnear,0,0,1\n")
        self.assertEqual(self.names("collisions", named, "-", stdin=HEAD_ON), [("near", "0")])
        self.assertEqual(self.names("collisions", "-", named, stdin=HEAD_ON), [("0", "near")])

    def test_layers_masks_and_groups_choose_the_pairs(self):
        filters = list(itertools.product((0, 1, 2, 2**31), (1, 3, 2**32 - 1), (0, 7)))
        text = csv_text("x,y,r,layer,mask,group", [(0, 0, 1, *row) for row in filters])
        expected = [
            (str(a), str(b))
            for (a, one), (b, two) in itertools.combinations(enumerate(filters), 2)
            if one[0] & two[1] and two[0] & one[1] and not one[2] == two[2] != 0
        ]
        self.assertEqual(self.names("collisions", "-", stdin=text), expected)
        self.assertEqual(self.names("hits", "-", "--until", "1", stdin=text), expected)

    def test_start_chooses_among_pairs_already_in_contact(self):
        text = f"{HEADER}\n0,0,1,1,0\n1,0,1,0,0\n0,9,1,-1,0\n1,9,1,0,0\n"
        closing, parting = ("0", "1"), ("2", "3")
        cases = {"report": [closing, parting], "if-approaching": [closing], "skip": []}
        for start, expected in cases.items():
            found = self.names("hits", "-", "--until", "1", "--start", start, stdin=text)
            self.assertEqual(found, expected, start)

    def test_the_tolerance_makes_near_misses_and_slight_overlaps_touch(self):
        text = "x,y,r\n0,0,1\n2.25,0,1\n4,0,1\n"
        rows = self.rows("collisions", "-", "--tolerance", "0.25", "--check", stdin=text)
        found = [(row["relation"], row["gap"]) for row in rows]
        self.assertEqual(found, [("touching", "0.25"), ("touching", "-0.25")])
        (row,) = self.rows("hits", "-", "--tolerance", "2", "--until", "3", stdin=HEAD_ON)
        self.assertEqual((row["time"], row["exit"]), ("3", "7"))

    def test_check_fails_on_an_overlap_or_a_hit_and_still_prints(self):
        result = self.carom("collisions", "-", "--check", stdin="x,y,r\n0,0,1\n1,0,1\n", status=1)
        self.assertIn("0,1,overlapping", result.stdout)
        self.carom("collisions", "-", "--check", stdin="x,y,r\n0,0,1\n2,0,1\n")
        self.carom("hits", "-", "--check", "--until", "4", stdin=HEAD_ON, status=1)
        self.carom("hits", "-", "--check", "--until", "3", stdin=HEAD_ON)

    def test_one_pair_too_many_is_an_error_that_names_the_flag(self):
        text = "x,y,r\n" + "0,0,1\n" * 5
        for command in (["collisions", "-"], ["hits", "-", "--until", "1"]):
            self.assertEqual(len(self.rows(*command, "--max-pairs", "10", stdin=text)), 10)
            self.assert_refused([*command, "--max-pairs", "9"], "--max-pairs", stdin=text)

    def test_no_circles_give_no_pairs(self):
        self.assertEqual(self.rows("collisions", "-", stdin="x,y,r,layer\n"), [])
        self.assertEqual(self.rows("hits", ARENA, "-", "--until", "1", stdin="x,y,r"), [])

    def test_the_arena_has_an_overlap_a_touch_a_crossing_and_a_graze(self):
        now = [(row["a"], row["b"], row["relation"]) for row in self.rows("collisions", ARENA)]
        self.assertEqual(now, [("ada", "ben", "overlapping"), ("cleo", "dev", "touching")])
        rows = self.rows("hits", ARENA, "--until", "1", "--start", "skip")
        crossing = rational.contact_times((20, 20, 0.5, 20, 0), (30, 10, 0.5, 0, 20))
        self.assertEqual(
            [(row["a"], row["b"], float(row["time"]), float(row["exit"])) for row in rows],
            [
                ("hana", "ada-shot", 10.25 / 40, 12.75 / 40),
                ("finn", "gus", *crossing),
                ("eve", "dev-shot", 10 / 16, 10 / 16),
            ],
        )


if __name__ == "__main__":
    unittest.main()
