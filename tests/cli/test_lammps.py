"""A LAMMPS dump is read with its time steps as frames."""

import unittest

from program import ProgramTest


def step(time, *atoms, columns="id type x y radius", bounds="ff ff pp", count=None):
    return (
        f"ITEM: TIMESTEP\n{time}\nITEM: NUMBER OF ATOMS\n{len(atoms) if count is None else count}\n"
        f"ITEM: BOX BOUNDS {bounds}\n0 10\n0 10\n-0.5 0.5\nITEM: ATOMS {columns} \n"
    ) + "".join(f"{atom} \n" for atom in atoms)


FIRST = step(0, "1 1 0 0 0.1", "2 1 0.3 0 0.2")
DUMP = FIRST + step(50) + step(100, "2 1 0 0 1", "3 1 9 9 1", "1 1 1 0 1")
FOUND = [("0", "1", "2", "touching"), ("100", "2", "1", "overlapping")]


class Lammps(ProgramTest):
    def found(self, text, *flags):
        rows = self.rows("collisions", "-", *flags, stdin=text)
        return [(row["timestep"], row["a"], row["b"], row["relation"]) for row in rows]

    def said(self, text):
        return self.carom("collisions", "-", stdin=text).stderr

    def test_time_steps_are_frames(self):
        self.assertEqual(self.found(DUMP), FOUND)
        self.assertEqual(self.found(DUMP, "--by=timestep"), FOUND)
        self.assertNotIn("warning", self.said(DUMP))

    def test_other_items_and_line_endings_do_no_harm(self):
        timed = "ITEM: UNITS\nsi\n" + DUMP.replace("ITEM: TIMES", "ITEM: TIME\n0.5\nITEM: TIMES")
        self.assertEqual(self.found(timed.replace("\n", "\r\n") + "\r\n"), FOUND)

    def test_columns_and_a_radius_may_be_given(self):
        text = step(7, "4 0 0", "5 1 0", columns="id xu yu")
        found = self.found(text, "--columns=x=xu,y=yu", "--radius=0.5")
        self.assertEqual(found, [("7", "4", "5", "touching")])

    def test_a_file_without_frames_meets_every_time_step(self):
        self.assertEqual(
            self.found(DUMP, self.file("post.csv", "x,y,r\n-1,0,0.9\n")),
            [("0", "1", "0", "touching"), ("100", "2", "0", "overlapping")],
        )

    def test_skipping_the_items_still_reads_plain_rows(self):
        result = self.carom("collisions", "-", "--skip=9", "--columns=id,_,x,y,r", stdin=FIRST)
        self.assertRegex(result.stdout, "^a,b,.*\n1,2,touching")

    def test_simulate_takes_one_time_step(self):
        rows = self.rows("simulate", "-", "--until=0", stdin=FIRST)
        self.assertEqual([(row["id"], row["r"]) for row in rows], [("1", "0.1"), ("2", "0.2")])
        self.assert_refused(["simulate", "-", "--until=0"], "line 30", "time step", stdin=DUMP)

    def test_what_is_left_out_is_said(self):
        columns = "x y z radius"
        self.assertIn("z varies", self.said(step(0, "0 0 0 1", "0 0 5 1", columns=columns)))
        self.assertNotIn("z varies", self.said(step(0, "0 0 0 1", "5 0 0 1", columns=columns)))
        self.assertNotIn("z varies", self.said(step(0, "0 0 0 1", "5 0 -0 1", columns=columns)))
        self.assertIn("periodic", self.said(step(0, "1 1 0 0 1", bounds="pp ff pp")))
        self.assertNotIn("periodic", self.said(FIRST))
        self.assertIn("time step 0 comes more than once", self.said(FIRST + FIRST))

    def test_a_damaged_dump_is_refused_with_its_place(self):
        for text, *phrases in (
            (step(5, "1 1 0 0 1", count=2), "time step 5 should have 2 atoms, but has only 1"),
            (step(5, "1 1 0 0 1", count=2) + FIRST, "line 11", "only 1"),
            (step(5, "1 1 0 0 1", count=0), "line 10", "has more"),
            (step(5, count="many"), "line 4", "whole number"),
            (step(5, "1 1 0 0"), "line 10", "4 fields"),
            (step(5, "1 1 0 nan 1"), "line 10, column 4 (y)"),
            (FIRST + step(5, columns="id type y x radius"), "line 20", "columns differ"),
            (FIRST + "ITEM: TIMESTEP\n5\n", "line 12", "cut short"),
            (FIRST + "ITEM: ATOMS id type x y radius\n", "line 12", "must come before"),
        ):
            self.assert_refused(["collisions", "-"], *phrases, stdin=text)

    def test_scaled_coordinates_are_no_lengths(self):
        text = step(0, "0.5 0.5 1", columns="xs ys radius")
        self.assert_refused(["collisions", "-", "--columns=x=xs,y=ys"], "fraction", stdin=text)
        self.assert_refused(["collisions", "-"], "fraction", "dump x and y", stdin=text)


if __name__ == "__main__":
    unittest.main()
