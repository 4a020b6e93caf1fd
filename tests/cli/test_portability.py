"""What Windows does otherwise by default: names of files, line ends, devices and pipes."""

import os
import subprocess
import unittest

from program import CAROM, NULL_DEVICE, RUNNER, ProgramTest

# They touch at (1, 0), and the second leaves at speed 1. No one code page has both ids.
CIRCLES = "id,x,y,r,vx,vy\nмяч,0,0,1,0,0\n球,2,0,1,1,0\n"
TOUCH = "a,b,relation,gap,x,y,nx,ny\nмяч,球,touching,0,1,0,1,0\n"


class Portability(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file("арена.csv", CIRCLES)

    def text_of(self, name):
        return (self.folder / name).read_bytes().decode()

    def test_a_name_in_any_script_is_read_and_lines_end_in_lf(self):
        result = self.carom("collisions", "арена.csv")
        self.assertEqual(result.stdout, TOUCH)
        self.assertIn("арена.csv", result.stderr)
        self.assertNotIn("\r", result.stderr)

    def test_each_command_answers(self):
        # A gap of 8 closes at speed 2. They meet at time 4 and swap velocities.
        self.file("два.csv", "x,y,r,vx,vy\n0,0,1,1,0\n10,0,1,-1,0\n")
        self.file("пара.csv", "x1,y1,r1,vx1,vy1,x2,y2,r2,vx2,vy2\n0,0,1,1,0,10,0,1,-1,0\n")
        for command in (
            ["pair", "0,0,1,1,0", "10,0,1,-1,0", "--format=csv"],
            ["pairs", "пара.csv"],
            ["hits", "два.csv", "--until=9"],
        ):
            self.assertEqual([(r["time"], r["exit"]) for r in self.rows(*command)], [("4", "6")])
        discs = self.rows("simulate", "два.csv", "--until=5")
        self.assertEqual([(disc["x"], disc["vx"]) for disc in discs], [("3", "-1"), ("7", "1")])

    def test_files_in_any_script_are_made_and_replaced(self):
        (self.folder / "図🎱").mkdir()
        self.file("図🎱/удары.csv", "old")
        outputs = ("--plot=図🎱/арена.svg", "--events=図🎱/удары.csv")
        rows = self.rows("simulate", "арена.csv", "--until=3", *outputs)
        self.assertEqual([row["x"] for row in rows], ["0", "5"])
        self.assertEqual(self.text_of("図🎱/удары.csv"), "time,a,b,x,y,nx,ny,impulse\n")
        self.assert_says(self.text_of("図🎱/арена.svg"), "арена.csv", "</svg>")
        self.assertEqual(sorted(os.listdir(self.folder / "図🎱")), ["арена.svg", "удары.csv"])

    def test_errors_name_the_file(self):
        self.assert_refused(["collisions", "нет.csv"], "cannot open нет.csv: No such file")
        self.assert_refused(
            ["collisions", "арена.csv", "--plot=нет/а.svg"], "cannot write нет/а.svg: No such file"
        )
        self.file("плохо.csv", "x,y,r\n0,0,-1\n")
        self.assert_refused(["collisions", "плохо.csv"], "плохо.csv, line 2")
        self.assert_refused(
            ["simulate", "арена.csv", "--until=1", "--events=./арена.csv"], "would be overwritten"
        )

    def test_a_failure_leaves_no_temporary_file(self):
        self.file("три.csv", "x,y,r\n0,0,1\n0,0,1\n0,0,1\n")
        self.assert_refused(["collisions", "три.csv", "--plot=а.svg", "--max-pairs=1"], "pairs")
        self.assertEqual(sorted(os.listdir(self.folder)), ["арена.csv", "три.csv"])

    def test_a_path_that_starts_with_a_slash_is_not_a_flag(self):
        self.assert_refused(["collisions", "/absent.csv"], "cannot open /absent.csv")

    def test_standard_input_is_not_read_as_text(self):
        # In UTF-16, К has the byte of Ctrl-Z, at which Windows' text mode would stop.
        stdin = CIRCLES.replace("мяч", "К").encode("utf-16")
        self.assertEqual(self.names("collisions", "-", stdin=stdin), [("К", "球")])

    def test_the_null_device_takes_output(self):
        self.carom("simulate", "арена.csv", "--until=1", f"--events={NULL_DEVICE}")
        self.assertEqual(os.listdir(self.folder), ["арена.csv"])

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        command = [*RUNNER, CAROM, "pair", "3,3,2", "6,5,3"]
        result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
        self.assertEqual(result.stderr, b"")
        self.assertNotEqual(result.returncode, 0)


if __name__ == "__main__":
    unittest.main()
